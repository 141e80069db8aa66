package llvm

import (
	"fmt"
	"math"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/numeric"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// An expansion computes the one result of an op from its operands.
type expansion func(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value

func lowerWith(expand expansion) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) { f.Set(op.Result(), expand(f, op, f.Scalars(op.Operands))) }
}

// expanded completes a row for an intrinsic that LLVM 14 lacks, or cannot compile for every type.
func expanded(summary string, row opdef.Row, expand expansion) opdef.Row {
	row.Summary, row.Effects, row.Lower = summary, ir.Pure, lowerWith(expand)
	return onLanes(row)
}

func expandedOps() opdef.Table {
	scaling := opdef.Row{Operands: opdef.Groups{float, integer}, Results: opdef.Groups{float}, Verify: verifyLikeFirst}
	masking := opdef.Row{
		Operands: opdef.Groups{pointer, integer}, Results: opdef.Groups{pointer}, Verify: verifyLikeFirst,
	}
	const nearest = "The nearest integer, with ties away from zero."
	const current = "The nearest integer, with ties to even."
	return opdef.Table{
		"llvm.intr.rint":      expanded(current, uniform(float, 1), calling("rint")),
		"llvm.intr.nearbyint": expanded(current, uniform(float, 1), calling("nearbyint")),
		"llvm.intr.lrint":     expanded(current, cast(float, integer), toInteger("rint")),
		"llvm.intr.llrint":    expanded(current, cast(float, integer), toInteger("rint")),
		"llvm.intr.lround":    expanded(nearest, cast(float, integer), toInteger("round")),
		"llvm.intr.llround":   expanded(nearest, cast(float, integer), toInteger("round")),
		"llvm.intr.exp10":     expanded("Ten to a power.", uniform(float, 1), powerOfTen),
		"llvm.intr.fmuladd":   expanded("Multiplies and adds, fused where that is faster.", uniform(float, 3), mulAdd),
		"llvm.intr.ldexp":     expanded("Multiplies by two to a power.", scaling, scale),
		"llvm.intr.frexp":     lanewise(expanded("A float's fraction and exponent.", splitting(integer), decompose)),
		"llvm.intr.sincos":    lanewise(expanded("The sine and the cosine.", splitting(float), sineAndCosine)),
		"llvm.intr.ptrmask":   expanded("Clears bits of an address.", masking, maskPointer),
		"llvm.intr.scmp":      threeWay("signed", enum.IPredSGT),
		"llvm.intr.ucmp":      threeWay("unsigned", enum.IPredUGT),

		"llvm.intr.experimental.constrained.fptrunc": directedTruncation(),
	}
}

// splitting is the row of an op that makes a pair of a float: one more of its type, and a second part.
func splitting(second opdef.Class) opdef.Row {
	row := cast(float, value)
	row.Verify = func(_ *ir.Module, op *ir.Op) error {
		t := op.Operands[0].Type
		pair, ok := op.Result().Type.(*ir.LLVMStructType)
		if !ok || len(pair.Fields) != 2 || pair.Fields[0] != t || !second.Has(pair.Fields[1]) ||
			float.Has(pair.Fields[1]) && pair.Fields[1] != t {
			return fmt.Errorf("the result must be a struct of %s and %s, not %s", t, second.Name, op.Result().Type)
		}
		return nil
	}
	return row
}

// formatOf returns the type of the first operand, which is a float.
func formatOf(op *ir.Op) *ir.FloatType { return op.Operands[0].Type.(*ir.FloatType) }

// apply calls a function of libm on numbers of the type of op's first operand.
func apply(f *codegen.Function, op *ir.Op, name string, args ...llbuild.Value) llbuild.Value {
	return numeric.Math(f.Builder, name, formatOf(op), args, arithFlags(op.Attrs))
}

func number(op *ir.Op, x float64) llbuild.Value {
	return llbuild.Constant(scalar.FloatType(formatOf(op)), formatOf(op).Encode(x))
}

func calling(name string) expansion {
	return func(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
		return apply(f, op, name, args...)
	}
}

// toInteger rounds with a function. What is out of range gives an unspecified value, but no poison.
func toInteger(rounding string) expansion {
	return func(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
		n := scalar.Convert(f.Builder, apply(f, op, rounding, args...), formatOf(op), op.Result().Type, true)
		return f.Emit(&llvm.InstFreeze{X: n, Typ: n.Type()})
	}
}

// powerOfTen does without exp10, which not every libm has.
func powerOfTen(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
	return apply(f, op, "powf", number(op, 10), args[0])
}

func mulAdd(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
	if t := formatOf(op); t != scalar.Computed(t) {
		return apply(f, op, "fma", args...)
	}
	call := f.Intrinsic("llvm.fmuladd", args...)
	call.FastMathFlags = scalar.FastMath(arithFlags(op.Attrs))
	return call
}

func sineAndCosine(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
	return f.Struct(f.LLVM(op.Result().Type), apply(f, op, "sin", args...), apply(f, op, "cos", args...))
}

// callWide calls a function of libm that takes a float and something else. A narrow float is widened so far that the
// call is exact, and the result is rounded once.
func callWide(f *codegen.Function, op *ir.Op, name string, x, other llbuild.Value) llbuild.Value {
	t, wide := formatOf(op), formatOf(op)
	if t != scalar.Computed(t) {
		wide = ir.F64
	}
	x = scalar.Convert(f.Builder, x, t, wide, true)
	result := f.CallExtern(name+scalar.LibmSuffix(f.Builder, wide), x.Type(), x, other)
	return scalar.Convert(f.Builder, result, wide, t, true)
}

func scale(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
	exponent := args[1]
	if t := exponent.Type(); llbuild.Width(t) > 32 {
		exponent = f.Max(f.Min(exponent, llbuild.Int(t, math.MaxInt32)), llbuild.Int(t, math.MinInt32))
	}
	return callWide(f, op, "ldexp", args[0], f.Resize(exponent, types.I32, true))
}

func decompose(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
	pair, slot := op.Result().Type, f.Slot(types.I32, 0)
	fraction := callWide(f, op, "frexp", args[0], slot)
	return f.Struct(f.LLVM(pair), fraction, f.Resize(f.Load(types.I32, slot), f.LLVM(ir.LLVMMember(pair, 1)), true))
}

func fractionAndWhole(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
	x := args[0]
	whole := apply(f, op, "trunc", x)
	rest := scalar.Binary(f.Builder, "subf", formatOf(op), x, whole, nil)
	rest = f.Select(apply(f, op, "isinf", x), number(op, 0), rest)
	return f.Struct(f.LLVM(op.Result().Type), apply(f, op, "copysign", rest, x), whole)
}

// maskPointer moves the pointer, so that it keeps its provenance.
func maskPointer(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
	address := f.PointerToInt(args[0], f.SizeType())
	masked := f.And(address, f.Resize(args[1], address.Type(), false))
	return f.Advance(types.I8, args[0], f.Sub(masked, address))
}

func threeWay(reading string, greater enum.IPred) opdef.Row {
	twoBits := opdef.Class{Name: "an integer of at least 2 bits", Has: func(t ir.Type) bool {
		return integer.Has(t) && ir.BitWidth(t) > 1
	}}
	row := opdef.Row{
		Operands: opdef.Groups{integer, integer}, Results: opdef.Groups{twoBits},
		Verify: func(_ *ir.Module, op *ir.Op) error { return opdef.AllSame(op.Operands) },
	}
	compare := func(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
		t := f.LLVM(op.Result().Type)
		above, below := f.Compare(greater, args[0], args[1]), f.Compare(greater, args[1], args[0])
		return f.Sub(f.Resize(above, t, false), f.Resize(below, t, false))
	}
	return expanded("Compares "+reading+" integers, and gives -1, 0 or 1.", row, compare)
}
