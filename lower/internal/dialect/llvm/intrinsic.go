package llvm

import (
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func intrinsicOps() opdef.Table {
	volatile := opdef.Attrs{opdef.Required("isVolatile", opdef.BoolAttr)}
	wholeHalfwords := opdef.Class{Name: "an integer with an even number of bytes", Has: func(t ir.Type) bool {
		return integer.Has(t) && ir.BitWidth(t)%16 == 0
	}}
	i32 := opdef.Exactly("an i32", ir.I32)
	table := opdef.Table{
		"llvm.intr.stacksave": {
			Summary: "Marks the top of the stack.", Results: opdef.Groups{pointer},
			Effects: ir.Allocates,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), f.Coerce(f.CallExtern("llvm.stacksave", f.BytePointer()), f.LLVM(op.Result().Type)))
			},
		},
		"llvm.intr.stackrestore": {
			Summary: "Frees the stack memory above a mark.", Operands: opdef.Groups{pointer},
			Effects: ir.Frees,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.CallExtern("llvm.stackrestore", types.Void, operand(f, op, 0))
			},
		},
		"llvm.intr.memcpy": {
			Summary:  "Copies bytes between blocks that are the same or do not overlap.",
			Operands: opdef.Groups{pointer, pointer, integer}, Attrs: volatile, Lower: lowerBlockWrite,
			Effects: ir.Reads | ir.Writes, Volatile: isVolatile,
		},
		"llvm.intr.memmove": {
			Summary:  "Copies bytes between blocks that may overlap.",
			Operands: opdef.Groups{pointer, pointer, integer}, Attrs: volatile, Lower: lowerBlockWrite,
			Effects: ir.Reads | ir.Writes, Volatile: isVolatile,
		},
		"llvm.intr.memset": {
			Summary:  "Fills a block with a byte.",
			Operands: opdef.Groups{pointer, opdef.Exactly("an i8", ir.I8), integer},
			Attrs:    volatile, Lower: lowerBlockWrite,
			Effects: ir.Writes, Volatile: isVolatile,
		},
		"llvm.intr.trap": {
			Summary: "Stops the program.",
			Effects: ir.Observable,
			Lower:   func(f *codegen.Function, _ *ir.Op) { f.CallExtern("llvm.trap", types.Void) },
		},
		"llvm.intr.lifetime.start": hint(pointer),
		"llvm.intr.lifetime.end":   hint(pointer),
		"llvm.intr.assume":         hint(opdef.Bool, value.Many()),
		"llvm.intr.expect": {
			Summary:  "Its first operand. The hint is dropped.",
			Operands: opdef.Groups{integer, integer}, Results: opdef.Groups{integer}, Verify: opdef.SameTypes,
			Effects: ir.Pure,
			Lower:   func(f *codegen.Function, op *ir.Op) { f.Set(op.Result(), operand(f, op, 0)) },
		},
		"llvm.intr.is.fpclass": {
			Summary:  "Tests whether a float is in any of a set of classes, from its bits.",
			Operands: opdef.Groups{float}, Results: opdef.Groups{opdef.Bool},
			Attrs:   opdef.Attrs{opdef.Required("bit", opdef.IntAttr)},
			Effects: ir.Pure,
			Lower:   lowerClassTest,
		},

		"llvm.intr.bswap":      direct("Reverses the bytes of an integer.", uniform(wholeHalfwords, 1)),
		"llvm.intr.bitreverse": direct("Reverses the bits of an integer.", uniform(integer, 1)),
		"llvm.intr.fshl":       direct("The high half of two joined integers, shifted left.", uniform(integer, 3)),
		"llvm.intr.fshr":       direct("The low half of two joined integers, shifted right.", uniform(integer, 3)),
		"llvm.intr.sshl.sat": direct("Shifts a signed integer left, held within the range of its type.",
			uniform(integer, 2)),
		"llvm.intr.ushl.sat": direct("Shifts an unsigned integer left, held within the range of its type.",
			uniform(integer, 2)),

		"llvm.intr.smax":     as("arith.maxsi", uniform(integer, 2)),
		"llvm.intr.smin":     as("arith.minsi", uniform(integer, 2)),
		"llvm.intr.umax":     as("arith.maxui", uniform(integer, 2)),
		"llvm.intr.umin":     as("arith.minui", uniform(integer, 2)),
		"llvm.intr.maxnum":   as("arith.maxnumf", uniform(float, 2)),
		"llvm.intr.minnum":   as("arith.minnumf", uniform(float, 2)),
		"llvm.intr.maximum":  as("arith.maximumf", uniform(float, 2)),
		"llvm.intr.minimum":  as("arith.minimumf", uniform(float, 2)),
		"llvm.intr.abs":      as("math.absi", uniform(integer, 1)),
		"llvm.intr.ctlz":     as("math.ctlz", uniform(integer, 1)),
		"llvm.intr.cttz":     as("math.cttz", uniform(integer, 1)),
		"llvm.intr.ctpop":    as("math.ctpop", uniform(integer, 1)),
		"llvm.intr.fabs":     as("math.absf", uniform(float, 1)),
		"llvm.intr.copysign": as("math.copysign", uniform(float, 2)),
		"llvm.intr.atan2":    as("math.atan2", uniform(float, 2)),
		"llvm.intr.pow":      as("math.powf", uniform(float, 2)),
		"llvm.intr.fma":      as("math.fma", uniform(float, 3)),
		"llvm.intr.fmuladd":  as("math.fma", uniform(float, 3)),
		"llvm.intr.powi": as("math.fpowi", opdef.Row{
			Operands: opdef.Groups{float, i32}, Results: opdef.Groups{float},
			Verify: func(_ *ir.Module, op *ir.Op) error { return opdef.ResultIs(op, op.Operands[0].Type) },
		}),
	}
	sameNames := "sqrt exp exp2 log log2 log10 ceil floor trunc round roundeven " +
		"sin cos tan asin acos atan sinh cosh tanh"
	for name := range strings.FieldsSeq(sameNames) {
		table["llvm.intr."+name] = as("math."+name, uniform(float, 1))
	}
	for sign, reading := range map[string]string{"s": "signed", "u": "unsigned"} {
		for name, result := range map[string]string{"add": "sum", "sub": "difference", "mul": "product"} {
			what := "The " + reading + " " + result
			table["llvm.intr."+sign+name+".with.overflow"] = direct(what+", and whether it overflowed.", opdef.Row{
				Operands: opdef.Groups{integer, integer}, Results: opdef.Groups{value}, Verify: verifyWithOverflow,
			})
			if name != "mul" {
				summary := what + ", held within the range of its type."
				table["llvm.intr."+sign+name+".sat"] = direct(summary, uniform(integer, 2))
			}
		}
	}
	return table
}

func hint(operands ...opdef.Class) opdef.Row {
	return opdef.Row{
		Summary: "A hint for the optimiser, which is dropped.", Operands: operands,
		Effects: ir.Pure, Lower: func(*codegen.Function, *ir.Op) {},
	}
}

func isVolatile(op *ir.Op) bool { return op.Attrs.Bool("isVolatile") }

func intrinsicName(op *ir.Op) string { return strings.Replace(op.Name, ".intr", "", 1) }

// direct completes a row for an intrinsic that LLVM 14 has, and overloads on its first operand.
func direct(summary string, row opdef.Row) opdef.Row {
	row.Summary, row.Effects = summary, ir.Pure
	row.Lower = func(f *codegen.Function, op *ir.Op) {
		args := f.Scalars(op.Operands)
		intrinsic := llbuild.Overloaded(intrinsicName(op), args[0].Type())
		f.Set(op.Result(), f.CallExtern(intrinsic, f.LLVM(op.Result().Type), args...))
	}
	return row
}

func verifyWithOverflow(m *ir.Module, op *ir.Op) error {
	if err := opdef.AllSame(op.Operands); err != nil {
		return err
	}
	return opdef.ResultIs(op, m.Types.LLVMStruct("", []ir.Type{op.Operands[0].Type, ir.I1}, false))
}

func lowerBlockWrite(f *codegen.Function, op *ir.Op) {
	overloads := []llbuild.Type{f.BytePointer(), f.BytePointer(), f.IndexType}
	if op.Name == "llvm.intr.memset" {
		overloads = overloads[1:]
	}
	f.CallExtern(llbuild.Overloaded(intrinsicName(op), overloads...), types.Void, operand(f, op, 0), operand(f, op, 1),
		f.Resize(operand(f, op, 2), f.IndexType, false), llbuild.Bool(isVolatile(op)))
}
