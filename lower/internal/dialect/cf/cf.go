// Package cf lowers the cf dialect: branches between the blocks of a region.
package cf

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

// Dialect is cf.
var Dialect = &ops.Dialect{Prefixes: []string{"cf"}, Ops: func() ops.Table {
	return ops.Table{
		"cf.br":      ops.Branch(ops.Any),
		"cf.cond_br": ops.CondBranch(ops.Any),
		"cf.switch":  ops.SwitchBranch(ops.Any),
		"cf.assert": {
			Summary:  "Prints a message and aborts unless a condition holds.",
			Operands: ops.Groups{ops.Bool}, Attrs: ops.Attrs{ops.Required("msg", ops.StringAttr)},
			Lower: func(f *ops.Function, op *ir.Op) { f.AbortUnless(f.Scalar(op.Operands[0]), op.Attrs.Text("msg")) },
		},
	}
}}
