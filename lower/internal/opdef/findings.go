package opdef

import (
	"errors"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// Findings are what a check has to say.
type Findings struct {
	Errors, Warnings []*diag.Diagnostic
	// Failed can hold with no Errors, if the mistake is reported elsewhere.
	Failed bool
	// Tensors says that the verifier has seen one.
	Tensors bool
}

// report records err, and says whether op is sound.
func (f *Findings) report(op *ir.Op, err error) bool {
	if err == nil {
		return true
	}
	placed, isPlaced := err.(*diag.Diagnostic)
	switch {
	case isPlaced && placed.Warning:
		f.Warnings = append(f.Warnings, placed)
		return true
	case isPlaced:
		f.Errors = append(f.Errors, placed)
	case !errors.Is(err, ir.ErrReported):
		f.Errors = append(f.Errors, op.Errorf("%v", err))
	}
	f.Failed = true
	return false
}

func (f *Findings) warn(op *ir.Op, messages ...string) {
	for _, message := range messages {
		warning := op.Errorf("%s", message)
		warning.Warning = true
		f.Warnings = append(f.Warnings, warning)
	}
}

// guard is report for a check that may give up by panicking.
func (f *Findings) guard(op *ir.Op, check func() error) bool {
	var err error
	where := func() (diag.Pos, string) { return op.Pos, "verifying " + op.Name }
	fault := diag.Catch(where, func() { err = check() })
	if fault != nil {
		err = fault
	}
	return f.report(op, err)
}
