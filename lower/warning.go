package lower

import (
	"fmt"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A Warning names something in the input that the output leaves out or renames.
type Warning struct {
	File string
	// Line and Column count from 1. Column counts bytes.
	Line, Column int
	Message      string
}

// String returns the line that the command prints.
func (w Warning) String() string {
	return fmt.Sprintf("%s:%d:%d: warning: %s", w.File, w.Line, w.Column, w.Message)
}

func (o Options) warn(input *ir.Module, pos diag.Pos, message string) {
	if o.Warn != nil {
		line, column := input.Source.Locate(pos)
		o.Warn(Warning{input.Source.Name, line, column, message})
	}
}

func refuse(input *ir.Module, op *ir.Op, why error) error {
	return diag.NewReport(input.Source, op.Errorf("%v", why))
}
