package llvm

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// hintOps are the intrinsics that speak to the optimiser or a debugger, and change no result.
func hintOps() opdef.Table {
	bit := opdef.IntAttrWhere("0 or 1", func(n int64) bool { return n == 0 || n == 1 })
	// An annotation has a text, a file and a line, and on a pointer further arguments.
	annotated := opdef.Groups{pointer, pointer, pointer, integer, pointer}
	return opdef.Table{
		"llvm.intr.lifetime.start":                  hint(pointer),
		"llvm.intr.lifetime.end":                    hint(pointer),
		"llvm.intr.assume":                          hint(opdef.Bool, value.Many()),
		"llvm.intr.experimental.noalias.scope.decl": hint(),
		"llvm.intr.var.annotation":                  hint(annotated...),
		"llvm.intr.dbg.declare":                     debugHint(pointer),
		"llvm.intr.dbg.value":                       debugHint(value),
		"llvm.intr.dbg.label":                       debugHint(),
		"llvm.intr.expect":                          expectation(),
		"llvm.intr.expect.with.probability":         expectation(),
		"llvm.intr.ptr.annotation":                  identity(hintDropped, annotated...),
		"llvm.intr.annotation":                      identity(hintDropped, integer, pointer, pointer, integer),
		"llvm.intr.threadlocal.address":             identity("This thread's copy of a thread-local global.", pointer),
		"llvm.intr.is.constant": {
			Summary:  "Whether the optimiser knows a value.",
			Operands: opdef.Groups{integer.Or(float).Or(pointer)}, Results: opdef.Groups{opdef.Bool},
			Effects: ir.Pure, Lower: lowerDirect,
		},
		"llvm.intr.prefetch": {
			Summary: "Hints that an address is about to be used.", Operands: opdef.Groups{pointer},
			Attrs: opdef.Attrs{
				opdef.Required("rw", bit).Of(ir.I32), opdef.Required("hint", common.LocalityAttr).Of(ir.I32),
				opdef.Required("cache", bit).Of(ir.I32),
			},
			Effects: ir.Reads,
			Lower: func(f *codegen.Function, op *ir.Op) {
				common.Prefetch(f, operand(f, op, 0), ir.Dict{
					{Name: "isWrite", Value: ir.Bool(op.Attrs.Int("rw") == 1)},
					{Name: "localityHint", Value: op.Attrs.Get("hint")},
					{Name: "isDataCache", Value: ir.Bool(op.Attrs.Int("cache") == 1)},
				})
			},
		},
	}
}

func hint(operands ...opdef.Class) opdef.Row {
	return opdef.Row{
		Summary: "A hint for the optimiser, which is dropped.", Operands: operands,
		Effects: ir.Pure, Lower: func(*codegen.Function, *ir.Op) {},
	}
}

func debugHint(operands ...opdef.Class) opdef.Row {
	row := hint(operands...)
	row.Summary = "Information for a debugger, which is dropped."
	return row
}

const hintDropped = "Its first operand. The hint is dropped."

// identity is the row of an op whose result is its first operand.
func identity(summary string, operands ...opdef.Class) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: operands, Results: operands[:1],
		Effects: ir.Pure,
		Verify:  verifyLikeFirst,
		Lower:   lowerWith(func(_ *codegen.Function, _ *ir.Op, args []llbuild.Value) llbuild.Value { return args[0] }),
	}
}

func expectation() opdef.Row {
	row := identity(hintDropped, integer, integer)
	row.Verify = opdef.SameTypes
	return row
}

func verifyLikeFirst(_ *ir.Module, op *ir.Op) error { return opdef.ResultIs(op, op.Operands[0].Type) }
