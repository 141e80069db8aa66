// Package cf lowers the cf dialect: branches between the blocks of a region.
package cf

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is cf.
var Dialect = &opdef.Dialect{Prefixes: []string{"cf"}, Ops: func() opdef.Table {
	return opdef.Table{
		"cf.br":      common.Branch(opdef.Any),
		"cf.cond_br": common.CondBranch(opdef.Any),
		"cf.switch":  common.SwitchBranch(opdef.Any),
		"cf.assert": {
			Summary:  "Prints a message and aborts unless a condition holds.",
			Operands: opdef.Groups{opdef.Bool}, Attrs: opdef.Attrs{opdef.Required("msg", opdef.StringAttr)},
			Effects: ir.Observable,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.AbortUnless(f.Scalar(op.Operands[0]), op.Attrs.Text("msg"))
			},
		},
	}
}}
