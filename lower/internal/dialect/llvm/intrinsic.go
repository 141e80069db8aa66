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
			Lower:   callVoid("llvm.trap"),
		},
		"llvm.intr.debugtrap": {
			Summary: "Stops in the debugger.",
			Effects: ir.Observable, Lower: callVoid("llvm.debugtrap"),
		},
		"llvm.intr.is.fpclass": onLanes(opdef.Row{
			Summary:  "Tests whether a float is in any of a set of classes, from its bits.",
			Operands: opdef.Groups{float}, Results: opdef.Groups{opdef.Bool},
			Attrs:   opdef.Attrs{opdef.Required("bit", opdef.IntAttr)},
			Effects: ir.Pure,
			Lower:   lowerClassTest,
		}),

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
		"llvm.intr.powi": lanewise(as("math.fpowi", opdef.Row{
			Operands: opdef.Groups{float, i32}, Results: opdef.Groups{float},
			Verify: verifyLikeFirst,
		})),
	}
	for _, name := range [...]string{"llvm.intr.memcpy", "llvm.intr.memset"} {
		row := table[name]
		row.Summary = "`" + name + "` with a fixed length. It may still call libc."
		row.Operands = row.Operands[:2]
		row.Attrs = opdef.Attrs{volatile[0], opdef.Required("len", opdef.IntAttr)}
		table[name+".inline"] = row
	}
	sameNames := "sqrt exp exp2 log log2 log10 ceil floor trunc round roundeven " +
		"sin cos tan asin acos atan sinh cosh tanh"
	for name := range strings.FieldsSeq(sameNames) {
		table["llvm.intr."+name] = as("math."+name, uniform(float, 1))
	}
	for sign, reading := range map[string]string{"s": "signed", "u": "unsigned"} {
		for name, result := range map[string]string{"add": "sum", "sub": "difference", "mul": "product"} {
			what := "The " + reading + " " + result
			checked := direct(what+", and whether it overflowed.", opdef.Row{
				Operands: opdef.Groups{integer, integer}, Results: opdef.Groups{value}, Verify: verifyWithOverflow,
			})
			table["llvm.intr."+sign+name+".with.overflow"] = lanewise(checked)
			if name != "mul" {
				summary := what + ", held within the range of its type."
				table["llvm.intr."+sign+name+".sat"] = direct(summary, uniform(integer, 2))
			}
		}
	}
	return table
}

func isVolatile(op *ir.Op) bool { return op.Attrs.Bool("isVolatile") }

func stripIntr(name string) string { return strings.Replace(name, ".intr.", ".", 1) }

// direct completes a row for an intrinsic that LLVM 14 has, and overloads on its first operand.
func direct(summary string, row opdef.Row) opdef.Row {
	row.Summary, row.Effects, row.Lower = summary, ir.Pure, lowerDirect
	return onLanes(row)
}

func lowerDirect(f *codegen.Function, op *ir.Op) {
	args := f.Scalars(op.Operands)
	overload := args[0].Type()
	if pointer.Has(op.Operands[0].Type) {
		overload = f.BytePointer()
	}
	f.Set(op.Result(), f.CallExtern(llbuild.Overloaded(intrinsicName(op), overload), f.LLVM(op.Result().Type), args...))
}

func verifyWithOverflow(m *ir.Module, op *ir.Op) error {
	if err := opdef.AllSame(op.Operands); err != nil {
		return err
	}
	return opdef.ResultIs(op, m.Types.LLVMStruct("", []ir.Type{op.Operands[0].Type, ir.I1}, false))
}

func lowerBlockWrite(f *codegen.Function, op *ir.Op) {
	name, inline := strings.CutSuffix(intrinsicName(op), ".inline")
	overloads := []llbuild.Type{f.BytePointer(), f.BytePointer(), f.IndexType}
	if name == "llvm.memset" {
		overloads = overloads[1:]
	}
	length := f.Index(op.Attrs.Int("len"))
	if !inline {
		length = f.Resize(operand(f, op, 2), f.IndexType, false)
	}
	f.CallExtern(llbuild.Overloaded(name, overloads...), types.Void, operand(f, op, 0), operand(f, op, 1),
		length, llbuild.Bool(isVolatile(op)))
}
