package scalar

import (
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

func floatBinary(b *llbuild.Builder, name string, x, y llbuild.Value, flags []enum.FastMathFlag) llbuild.Value {
	// Where LLVM needs libm for an fp128, some versions call that for long double, which is another type on x86.
	quad := x.Type().Equal(types.FP128)
	switch name {
	case "addf":
		return b.Emit(&llvm.InstFAdd{X: x, Y: y, FastMathFlags: flags})
	case "subf":
		return b.Emit(&llvm.InstFSub{X: x, Y: y, FastMathFlags: flags})
	case "mulf":
		return b.Emit(&llvm.InstFMul{X: x, Y: y, FastMathFlags: flags})
	case "divf":
		return b.Emit(&llvm.InstFDiv{X: x, Y: y, FastMathFlags: flags})
	case "remf":
		if quad {
			return b.CallExtern("fmod"+LibmSuffix(b, ir.F128), x.Type(), x, y)
		}
		if x.Type().Equal(types.X86_FP80) {
			RequireLibc(b, ir.F80)
		}
		return b.Emit(&llvm.InstFRem{X: x, Y: y, FastMathFlags: flags})
	case "maximumf":
		return extremum(b, enum.FPredOGT, b.And, x, y)
	case "minimumf":
		return extremum(b, enum.FPredOLT, b.Or, x, y)
	case "maxnumf":
		return extremeNumber(b, enum.FPredOGT, x, y, flags)
	case "minnumf":
		return extremeNumber(b, enum.FPredOLT, x, y, flags)
	}
	panic("no float operation named " + name)
}

func fcmp(b *llbuild.Builder, predicate enum.FPred, x, y llbuild.Value, flags ...enum.FastMathFlag) llbuild.Value {
	return b.Emit(&llvm.InstFCmp{Pred: predicate, X: x, Y: y, FastMathFlags: flags, Typ: types.I1})
}

// extremum returns whichever of x and y beats the other, or a NaN if either is one. Equal numbers differ at most in
// the sign of a zero, which merging their bits settles. LLVM 14 has llvm.maximum, but cannot compile it for x86.
func extremum(
	b *llbuild.Builder, beats enum.FPred, merge func(x, y llbuild.Value) llbuild.Value, x, y llbuild.Value,
) llbuild.Value {
	bits := llbuild.IntType(llbuild.Width(x.Type()))
	tie := b.Coerce(merge(b.Coerce(x, bits), b.Coerce(y, bits)), x.Type())
	winner := b.Select(b.Or(fcmp(b, beats, x, y), fcmp(b, enum.FPredUNO, x, x)), x, y)
	return b.Select(fcmp(b, enum.FPredOEQ, x, y), tie, winner)
}

// extremeNumber returns whichever of x and y beats the other, where any number beats a NaN. llvm.maxnum is not sure
// to do that for a signalling NaN.
func extremeNumber(b *llbuild.Builder, beats enum.FPred, x, y llbuild.Value, flags []enum.FastMathFlag) llbuild.Value {
	return b.Select(b.Or(fcmp(b, beats, x, y, flags...), fcmp(b, enum.FPredUNO, y, y, flags...)), x, y)
}

// Negate returns -x. flags are as for Binary.
func Negate(b *llbuild.Builder, t *ir.FloatType, x llbuild.Value, flags ir.Dict) llbuild.Value {
	if t != Computed(t) && t.Specials == ir.IEEE {
		w := wordOf(b, t.Width)
		return b.Coerce(w.xor(b.Coerce(x, w.typ), w.shifted(1, t.Width-1)), x.Type())
	}
	return Demote(b, t, b.Emit(&llvm.InstFNeg{X: Promote(b, t, x), FastMathFlags: FastMath(flags)}))
}

// CompareFloats compares two values of type t. flags are as for Binary.
func CompareFloats(
	b *llbuild.Builder, predicate enum.FPred, t *ir.FloatType, x, y llbuild.Value, flags ir.Dict,
) llbuild.Value {
	return fcmp(b, predicate, Promote(b, t, x), Promote(b, t, y), FastMath(flags)...)
}

// FloatPredicate returns LLVM's name for one of ir.FloatPredicates, given by its number.
func FloatPredicate(n int64) enum.FPred {
	return [...]enum.FPred{enum.FPredFalse, enum.FPredOEQ, enum.FPredOGT, enum.FPredOGE, enum.FPredOLT, enum.FPredOLE,
		enum.FPredONE, enum.FPredORD, enum.FPredUEQ, enum.FPredUGT, enum.FPredUGE, enum.FPredULT, enum.FPredULE,
		enum.FPredUNE, enum.FPredUNO, enum.FPredTrue}[n]
}

// LibmSuffix returns what ends the names of libm's functions for f32, f64, f80 or f128.
func LibmSuffix(b *llbuild.Builder, t *ir.FloatType) string {
	switch {
	case t == ir.F32:
		return "f"
	case t == ir.F64:
		return ""
	case t.Width == b.LongDoubleBits:
		return "l"
	}
	RequireLibc(b, t)
	return "f128"
}

// RequireLibc refuses the op being lowered if t is f80 and the C library's functions take another long double.
func RequireLibc(b *llbuild.Builder, t *ir.FloatType) {
	if t != ir.F80 || b.LongDoubleBits == t.Width {
		return
	}
	why := fmt.Sprintf("the C library of %s has no functions for f80, which is not its long double; use f64", b.Triple)
	if b.Op == nil {
		panic(diag.Errorf(diag.Here, "%s", why))
	}
	panic(b.Op.Errorf("%s", why))
}
