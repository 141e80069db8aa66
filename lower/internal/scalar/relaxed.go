package scalar

import (
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// This file has what Program.FastMath changes in arithmetic.

// MayReorder reports whether a sum of floats with these attributes may be regrouped.
func MayReorder(p *llbuild.Program, attrs ir.Dict) bool { return p.FastMath || hasReassoc(attrs) }

func hasReassoc(attrs ir.Dict) bool {
	return named(attrs, "fastmath", enum.FastMathFlagFast, enum.FastMathFlagReassoc) != nil
}

// MayApproximate reports whether an elementary function with these attributes may be a few ulp off.
func MayApproximate(p *llbuild.Program, attrs ir.Dict) bool {
	return p.FastMath || named(attrs, "fastmath", enum.FastMathFlagFast, enum.FastMathFlagAFn) != nil
}

// StrictBinary is Binary for a step of a formula that depends on how it rounds: only its own flags count.
func StrictBinary(b *llbuild.Builder, name string, t *ir.FloatType, x, y llbuild.Value, flags ir.Dict) llbuild.Value {
	return Demote(b, t, floatBinary(b, name, Promote(b, t, x), Promote(b, t, y), FastMath(flags)))
}

// relaxedBinary lets LLVM split a sum among lanes and fuse it with products. It cancels no terms, for which it would
// need nsz too. Products keep their order, since another could overflow.
func relaxedBinary(b *llbuild.Builder, name string, x, y llbuild.Value, flags []enum.FastMathFlag) llbuild.Value {
	inRegister := llbuild.Width(x.Type()) <= ir.F64.Width
	switch {
	case name == "addf", name == "subf":
		flags = with(with(flags, enum.FastMathFlagReassoc), enum.FastMathFlagContract)
	case name == "mulf":
		flags = with(flags, enum.FastMathFlagContract)
	case name == "maximumf" && inRegister:
		return quickExtremum(b, enum.FPredOGT, x, y)
	case name == "minimumf" && inRegister:
		return quickExtremum(b, enum.FPredOLT, x, y)
	}
	return floatBinary(b, name, x, y, flags)
}

func with(flags []enum.FastMathFlag, flag enum.FastMathFlag) []enum.FastMathFlag {
	if slices.Contains(flags, flag) || slices.Contains(flags, enum.FastMathFlagFast) {
		return flags
	}
	return append(flags, flag)
}

// quickExtremum is extremum, but for the bits of a NaN. A select that favours one operand is a single instruction on
// x86. The two such selects differ only for zeros of both signs, or if one gives a NaN, which more bits leave a NaN.
func quickExtremum(b *llbuild.Builder, beats enum.FPred, x, y llbuild.Value) llbuild.Value {
	t := x.Type()
	if beats == enum.FPredOGT && llbuild.IsConstant(y) && y.Ident() == llbuild.Float(t, 0).Ident() {
		return b.Select(fcmp(b, enum.FPredOLE, x, y), y, x)
	}
	w := wordOf(b, llbuild.Width(t))
	first := b.Coerce(b.Select(fcmp(b, beats, x, y), x, y), w.typ)
	second := b.Coerce(b.Select(fcmp(b, beats, y, x), y, x), w.typ)
	merged := b.Or(first, second)
	if beats == enum.FPredOGT { // which is negative only if both are
		merged = w.xor(merged, b.And(w.xor(first, second), w.shifted(1, llbuild.Width(t)-1)))
	}
	return b.Coerce(merged, t)
}

// Parenthesize keeps a sum from being regrouped with whatever uses it.
func Parenthesize(x llbuild.Value) {
	isReassoc := func(flag enum.FastMathFlag) bool { return flag == enum.FastMathFlagReassoc }
	switch sum := x.(type) {
	case *llvm.InstFAdd:
		sum.FastMathFlags = slices.DeleteFunc(sum.FastMathFlags, isReassoc)
	case *llvm.InstFSub:
		sum.FastMathFlags = slices.DeleteFunc(sum.FastMathFlags, isReassoc)
	}
}
