package llvm

import (
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func intrinsicOps() ops.Table {
	volatile := ops.Attrs{ops.Required("isVolatile", ops.BoolAttr)}
	wholeHalfwords := ops.Class{Name: "an integer with an even number of bytes", Has: func(t ir.Type) bool {
		return integer.Has(t) && ir.BitWidth(t)%16 == 0
	}}
	i32 := ops.Exactly("an i32", ir.I32)
	table := ops.Table{
		"llvm.intr.stacksave": {
			Summary: "Marks the top of the stack.", Results: ops.Groups{pointer},
			Lower: func(f *ops.Function, op *ir.Op) {
				f.Set(op.Result(), f.Coerce(f.CallExtern("llvm.stacksave", f.BytePointer()), f.LLVM(op.Result().Type)))
			},
		},
		"llvm.intr.stackrestore": {
			Summary: "Frees the stack memory above a mark.", Operands: ops.Groups{pointer},
			Lower: func(f *ops.Function, op *ir.Op) { f.CallExtern("llvm.stackrestore", types.Void, operand(f, op, 0)) },
		},
		"llvm.intr.memcpy": {
			Summary:  "Copies bytes between blocks that are the same or do not overlap.",
			Operands: ops.Groups{pointer, pointer, integer}, Attrs: volatile, Lower: lowerBlockWrite,
		},
		"llvm.intr.memmove": {
			Summary:  "Copies bytes between blocks that may overlap.",
			Operands: ops.Groups{pointer, pointer, integer}, Attrs: volatile, Lower: lowerBlockWrite,
		},
		"llvm.intr.memset": {
			Summary:  "Fills a block with a byte.",
			Operands: ops.Groups{pointer, ops.Exactly("an i8", ir.I8), integer}, Attrs: volatile, Lower: lowerBlockWrite,
		},
		"llvm.intr.trap": {
			Summary: "Stops the program.",
			Lower:   func(f *ops.Function, _ *ir.Op) { f.CallExtern("llvm.trap", types.Void) },
		},
		"llvm.intr.lifetime.start": hint(pointer),
		"llvm.intr.lifetime.end":   hint(pointer),
		"llvm.intr.assume":         hint(ops.Bool, value.Many()),
		"llvm.intr.expect": {
			Summary:  "Its first operand. The hint is dropped.",
			Operands: ops.Groups{integer, integer}, Results: ops.Groups{integer}, Verify: ops.SameTypes,
			Lower: func(f *ops.Function, op *ir.Op) { f.Set(op.Result(), operand(f, op, 0)) },
		},
		"llvm.intr.is.fpclass": {
			Summary:  "Tests whether a float is in any of a set of classes, from its bits.",
			Operands: ops.Groups{float}, Results: ops.Groups{ops.Bool}, Attrs: ops.Attrs{ops.Required("bit", ops.IntAttr)},
			Lower: lowerClassTest,
		},

		"llvm.intr.bswap":      direct("Reverses the bytes of an integer.", uniform(wholeHalfwords, 1)),
		"llvm.intr.bitreverse": direct("Reverses the bits of an integer.", uniform(integer, 1)),
		"llvm.intr.fshl":       direct("The high half of two joined integers, shifted left.", uniform(integer, 3)),
		"llvm.intr.fshr":       direct("The low half of two joined integers, shifted right.", uniform(integer, 3)),
		"llvm.intr.sshl.sat":   direct("Shifts a signed integer left, held within the range of its type.", uniform(integer, 2)),
		"llvm.intr.ushl.sat":   direct("Shifts an unsigned integer left, held within the range of its type.", uniform(integer, 2)),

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
		"llvm.intr.powi": as("math.fpowi", ops.Def{
			Operands: ops.Groups{float, i32}, Results: ops.Groups{float},
			Verify: func(_ *ops.Module, op *ir.Op) error { return ops.ResultIs(op, op.Operands[0].Type) },
		}),
	}
	for name := range strings.FieldsSeq("sqrt exp exp2 log log2 log10 ceil floor trunc round roundeven sin cos tan asin acos atan sinh cosh tanh") {
		table["llvm.intr."+name] = as("math."+name, uniform(float, 1))
	}
	for sign, reading := range map[string]string{"s": "signed", "u": "unsigned"} {
		for name, result := range map[string]string{"add": "sum", "sub": "difference", "mul": "product"} {
			what := "The " + reading + " " + result
			table["llvm.intr."+sign+name+".with.overflow"] = direct(what+", and whether it overflowed.", ops.Def{
				Operands: ops.Groups{integer, integer}, Results: ops.Groups{value}, Verify: verifyWithOverflow,
			})
			if name != "mul" {
				table["llvm.intr."+sign+name+".sat"] = direct(what+", held within the range of its type.", uniform(integer, 2))
			}
		}
	}
	return table
}

func hint(operands ...ops.Class) ops.Def {
	return ops.Def{Summary: "A hint for the optimiser, which is dropped.", Operands: operands, Lower: func(*ops.Function, *ir.Op) {}}
}

func intrinsicName(op *ir.Op) string { return strings.Replace(op.Name, ".intr", "", 1) }

// direct completes a row for an intrinsic that LLVM 14 has, and overloads on its first operand.
func direct(summary string, def ops.Def) ops.Def {
	def.Summary = summary
	def.Lower = func(f *ops.Function, op *ir.Op) {
		args := f.Scalars(op.Operands)
		f.Set(op.Result(), f.CallExtern(llbuild.Overloaded(intrinsicName(op), args[0].Type()), f.LLVM(op.Result().Type), args...))
	}
	return def
}

func verifyWithOverflow(m *ops.Module, op *ir.Op) error {
	if err := ops.AllSame(op.Operands); err != nil {
		return err
	}
	return ops.ResultIs(op, m.Types.LLVMStruct("", []ir.Type{op.Operands[0].Type, ir.I1}, false))
}

func lowerBlockWrite(f *ops.Function, op *ir.Op) {
	overloads := []llbuild.Type{f.BytePointer(), f.BytePointer(), f.IndexType}
	if op.Name == "llvm.intr.memset" {
		overloads = overloads[1:]
	}
	f.CallExtern(llbuild.Overloaded(intrinsicName(op), overloads...), types.Void, operand(f, op, 0), operand(f, op, 1),
		f.Resize(operand(f, op, 2), f.IndexType, false), llbuild.Bool(op.Attrs.Bool("isVolatile")))
}
