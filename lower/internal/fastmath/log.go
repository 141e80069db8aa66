package fastmath

import (
	"math"

	"github.com/llir/llvm/ir/enum"
)

// log splits x into 2ⁿ (1 + f), and returns n ln 2 + 2 atanh(s), where s is f / (2 + f).
func (c calculator) log(x value) value {
	n, f := c.split(x)
	s := c.div(f, c.add(f, c.number(2)))
	square := c.mul(s, s)
	// 2s is f - fs. So the leading term is exact, and the error of s counts for little.
	rest := c.mulAdd(c.polynomial(square, c.logTail), square, c.neg(f))
	usual := c.mulAdd(n, c.number(math.Ln2), c.mulAdd(s, rest, f))
	ofNonPositive := c.Select(c.equals(x, 0), c.number(math.Inf(-1)), c.number(math.NaN()))
	return c.Select(c.compare(enum.FPredOLE, x, c.number(0)), ofNonPositive, c.ifFinite(x, usual))
}

// ifFinite returns y, or x if that is NaN or +∞.
func (c calculator) ifFinite(x, y value) value { return c.Select(c.below(x, math.Inf(1)), y, x) }

// split returns n and f such that a positive, finite x is 2ⁿ (1 + f), and 1 + f lies between √½ and √2.
func (c calculator) split(x value) (n, f value) {
	subnormal, unit := c.below(x, math.Ldexp(1, 1-c.bias)), math.Ldexp(1, c.fraction)
	n, f = c.splitNormal(c.Select(subnormal, c.mul(x, c.number(unit)), x))
	return c.Select(subnormal, c.sub(n, c.number(float64(c.fraction))), n), f
}

func (c calculator) splitNormal(x value) (n, f value) {
	unit := int64(1) << c.fraction
	one := int64(c.bias) * unit
	gap := int64((2 - math.Sqrt2) * float64(unit)) // from the bits of √½ to those of 1
	moved := c.Add(c.bits(x), c.integer(gap))
	significand := c.fromBits(c.Add(c.And(moved, c.integer(unit-1)), c.integer(one-gap)))
	// Few processors convert vectors of i64, so the exponent is made the low bits of a large float.
	exponent := c.fromBits(c.Or(c.shiftRight(moved, c.fraction), c.integer(one+int64(c.fraction)*unit)))
	large := c.number(float64(unit + int64(c.bias)))
	return c.sub(exponent, large), c.sub(significand, c.number(1))
}
