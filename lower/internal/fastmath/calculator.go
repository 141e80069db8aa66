package fastmath

import (
	"math"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

type value = llbuild.Value

// A calculator does arithmetic in one format, and on the integers that hold its bits.
type calculator struct {
	*llbuild.Builder
	*format
}

func (c calculator) number(x float64) value { return llbuild.Float(c.float, x) }
func (c calculator) add(x, y value) value   { return c.Emit(&llvm.InstFAdd{X: x, Y: y}) }
func (c calculator) sub(x, y value) value   { return c.Emit(&llvm.InstFSub{X: x, Y: y}) }
func (c calculator) mul(x, y value) value   { return c.Emit(&llvm.InstFMul{X: x, Y: y}) }
func (c calculator) div(x, y value) value   { return c.Emit(&llvm.InstFDiv{X: x, Y: y}) }
func (c calculator) neg(x value) value      { return c.Emit(&llvm.InstFNeg{X: x}) }
func (c calculator) abs(x value) value      { return c.Intrinsic("llvm.fabs", x) }

func (c calculator) withSign(x, sign value) value { return c.Intrinsic("llvm.copysign", x, sign) }

// mulAdd returns x * y + z, rounded once or twice.
func (c calculator) mulAdd(x, y, z value) value { return c.Intrinsic("llvm.fmuladd", x, y, z) }

// fma returns x * y + z, rounded once. It is slow unless the CPU has FMA.
func (c calculator) fma(x, y, z value) value { return c.Intrinsic("llvm.fma", x, y, z) }

// minusMultiple returns x - n * k, for the constant k that is the sum of parts.
func (c calculator) minusMultiple(x, n value, parts []float64) value {
	for _, part := range parts {
		x = c.mulAdd(n, c.number(-part), x)
	}
	return x
}

func (c calculator) compare(predicate enum.FPred, x, y value) value {
	return c.Emit(&llvm.InstFCmp{Pred: predicate, X: x, Y: y, Typ: types.I1})
}

// These are false for a NaN.
func (c calculator) below(x value, n float64) value  { return c.compare(enum.FPredOLT, x, c.number(n)) }
func (c calculator) above(x value, n float64) value  { return c.compare(enum.FPredOGT, x, c.number(n)) }
func (c calculator) equals(x value, n float64) value { return c.compare(enum.FPredOEQ, x, c.number(n)) }

// These keep a NaN.
func (c calculator) atMost(x value, n float64) value  { return c.Select(c.above(x, n), c.number(n), x) }
func (c calculator) atLeast(x value, n float64) value { return c.Select(c.below(x, n), c.number(n), x) }

func (c calculator) integer(n int64) value     { return llbuild.Int(c.word, n) }
func (c calculator) bits(x value) value        { return c.Coerce(x, c.word) }
func (c calculator) fromBits(bits value) value { return c.Coerce(bits, c.float) }
func (c calculator) signBit(x value) value     { return c.And(c.bits(x), c.integer(-1<<(c.width()-1))) }

func (c calculator) shiftLeft(bits value, n int) value {
	return c.Emit(llvm.NewShl(bits, c.integer(int64(n))))
}

func (c calculator) shiftRight(bits value, n int) value {
	return c.Emit(llvm.NewLShr(bits, c.integer(int64(n))))
}

// flipSign changes the sign of x if the top bit of sign, which has no other, is set.
func (c calculator) flipSign(x, sign value) value {
	return c.fromBits(c.Emit(llvm.NewXor(c.bits(x), sign)))
}

// powerOfTwo returns the number whose biased exponent is in the low bits of biased.
func (c calculator) powerOfTwo(biased value) value {
	return c.fromBits(c.shiftLeft(biased, c.fraction))
}

// nearest rounds x * scale to a whole number n, by adding a number so large that no fraction is left. The low bits of
// count are n + offset.
func (c calculator) nearest(x value, scale float64, offset int) (n, count value) {
	large := c.number(math.Ldexp(1.5, c.fraction) + float64(offset))
	sum := c.mulAdd(x, c.number(scale), large)
	return c.sub(sum, large), c.bits(sum)
}

// polynomial evaluates the coefficients, the constant first, at x.
func (c calculator) polynomial(x value, coefficients []float64) value {
	const longChain = 7
	var terms []value
	for _, k := range coefficients {
		terms = append(terms, c.number(k))
	}
	if len(terms) < longChain {
		return c.horner(x, terms)
	}
	// Taking the terms in pairs halves the chain of steps that wait for each other.
	var pairs []value
	for i := 1; i < len(terms); i += 2 {
		pairs = append(pairs, c.horner(x, terms[i:min(i+2, len(terms))]))
	}
	return c.mulAdd(c.horner(c.mul(x, x), pairs), x, terms[0])
}

func (c calculator) horner(x value, terms []value) value {
	sum := terms[len(terms)-1]
	for i := len(terms) - 2; i >= 0; i-- {
		sum = c.mulAdd(sum, x, terms[i])
	}
	return sum
}
