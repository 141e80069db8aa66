// Package numeric computes the ops of the math and complex dialects, for all dialects to share.
//
// Floats narrower than f32 are widened once for a whole op, and its result is rounded once.
package numeric

import (
	"math"
	"math/big"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/scalar"
)

type value = llbuild.Value

// A calculator does arithmetic in one of f32, f64, f80 and f128.
type calculator struct {
	*llbuild.Builder
	t     *ir.FloatType
	flags ir.Dict
}

func (c calculator) number(x float64) value { return llbuild.Float(scalar.FloatType(c.t), x) }
func (c calculator) infinity() value        { return c.number(math.Inf(1)) }
func (c calculator) nan() value             { return c.abs(c.sub(c.infinity(), c.infinity())) }

func (c calculator) powerOfTwo(exponent int) value {
	return llbuild.Constant(scalar.FloatType(c.t), c.t.EncodeBig(new(big.Float).SetMantExp(big.NewFloat(1), exponent)))
}

func (c calculator) binary(name string, x, y value) value {
	return scalar.StrictBinary(c.Builder, name, c.t, x, y, c.flags)
}

func (c calculator) add(x, y value) value      { return c.binary("addf", x, y) }
func (c calculator) sub(x, y value) value      { return c.binary("subf", x, y) }
func (c calculator) mul(x, y value) value      { return c.binary("mulf", x, y) }
func (c calculator) div(x, y value) value      { return c.binary("divf", x, y) }
func (c calculator) max(x, y value) value      { return c.binary("maximumf", x, y) }
func (c calculator) min(x, y value) value      { return c.binary("minimumf", x, y) }
func (c calculator) neg(x value) value         { return scalar.Negate(c.Builder, c.t, x, c.flags) }
func (c calculator) half(x value) value        { return c.mul(x, c.number(0.5)) }
func (c calculator) abs(x value) value         { return c.call("fabs", x) }
func (c calculator) rsqrt(x value) value       { return c.div(c.number(1), c.call("sqrt", x)) }
func (c calculator) withSign(x, y value) value { return c.call("copysign", x, y) }

func (c calculator) compare(predicate enum.FPred, x, y value) value {
	return scalar.CompareFloats(c.Builder, predicate, c.t, x, y, nil)
}

func (c calculator) less(x, y value) value           { return c.compare(enum.FPredOLT, x, y) }
func (c calculator) equals(x value, n float64) value { return c.compare(enum.FPredOEQ, x, c.number(n)) }
func (c calculator) isNaN(x value) value             { return c.compare(enum.FPredUNO, x, x) }
func (c calculator) isInfinite(x value) value        { return c.equals(c.abs(x), math.Inf(1)) }
func (c calculator) isFinite(x value) value          { return c.less(c.abs(x), c.infinity()) }
func (c calculator) not(truth value) value           { return c.Emit(llvm.NewXor(truth, llbuild.Bool(true))) }

// call applies the libm function that has this name for double.
func (c calculator) call(name string, args ...value) value {
	var call *llvm.InstCall
	if c.hasIntrinsic(name) {
		call = c.Intrinsic("llvm."+name, args...)
	} else {
		call = c.CallExtern(name+scalar.LibmSuffix(c.Builder, c.t), args[0].Type(), args...)
		// The ops know nothing of errno, so a call may be moved or dropped.
		call.FuncAttrs = []llvm.FuncAttribute{enum.FuncAttrNoUnwind, enum.FuncAttrReadNone}
	}
	call.FastMathFlags = scalar.FastMath(c.flags)
	return call
}

// hasIntrinsic reports whether LLVM 14 has the function and compiles it correctly. For an f128 or an f80 it calls the
// function for long double, which may be another type.
func (c calculator) hasIntrinsic(name string) bool {
	switch name {
	case "fabs", "copysign":
		return true
	case "sqrt":
		return c.t != ir.F128
	case "sin", "cos", "pow", "exp", "exp2", "log", "log2", "log10", "fma",
		"floor", "ceil", "trunc", "round", "roundeven", "rint", "nearbyint":
		return c.t != ir.F128 && (c.t != ir.F80 || c.LongDoubleBits == c.t.Width)
	}
	return false
}
