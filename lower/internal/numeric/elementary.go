package numeric

import (
	"math"

	"github.com/llir/llvm/ir/enum"
)

// The elementary functions of a complex number. Their values at zeros, infinities and NaNs are MLIR's, which are not
// always those of C's csqrt and its kin.

func (c calculator) complexSqrt(z pair) pair {
	zero, infinity := c.number(0), c.infinity()
	long, short, slope := c.sides(z)
	length := c.unlessNaN(c.mul(c.call("sqrt", long), c.call("pow", c.add(slope, c.number(1)), c.number(0.25))), short)
	direction := c.unit(c.half(c.angle(z)))
	root := c.scale(direction, length)
	root.im = c.Select(c.equals(direction.im, 0), zero, root.im)

	farLeft, farRight, farOffAxis := c.equals(z.re, math.Inf(-1)), c.equals(z.re, math.Inf(1)), c.isInfinite(z.im)
	root.re = c.Select(c.Or(farRight, farOffAxis), infinity, c.Select(c.And(farLeft, c.isFinite(z.im)), zero, root.re))
	root.im = c.Select(c.Or(farLeft, farOffAxis), c.withSign(infinity, z.im), root.im)
	return c.choose(c.isZero(z), c.real(zero), root)
}

func (c calculator) complexRsqrt(z pair) pair {
	zero := c.number(0)
	long, short, slope := c.sides(z)
	length := c.unlessNaN(c.mul(c.rsqrt(long), c.call("sqrt", c.rsqrt(c.add(slope, c.number(1))))), c.rsqrt(short))
	root := c.scale(c.unit(c.mul(c.angle(z), c.number(-0.5))), length)
	vanishes := c.Or(c.isInfinite(z.re), c.And(c.isNaN(z.re), c.isInfinite(z.im)))
	root = c.choose(vanishes, pair{c.withSign(zero, z.re), c.neg(c.withSign(zero, z.im))}, root)
	return c.choose(c.isZero(z), pair{c.infinity(), c.nan()}, root)
}

// keepReal returns w, with no imaginary part if z has none. An infinity times that zero would be a NaN.
func (c calculator) keepReal(z, w pair) pair {
	return pair{w.re, c.Select(c.equals(z.im, 0), c.number(0), w.im)}
}

func (c calculator) complexExp(z pair) pair {
	// A part may be finite though the length is not, so such a length is applied in two steps.
	direction, length, root := c.unit(z.im), c.call("exp", z.re), c.call("exp", c.half(z.re))
	scaled := c.choose(c.isInfinite(length), c.scale(c.scale(direction, root), root), c.scale(direction, length))
	return c.keepReal(z, scaled)
}

func (c calculator) complexExpm1(z pair) pair {
	one, growth, halfSine := c.number(1), c.call("expm1", z.re), c.call("sin", c.half(z.im))
	// Near an angle of 0, cos - 1 cancels and -2 sin²(angle/2) does not.
	near := c.mul(c.mul(halfSine, halfSine), c.number(-2))
	direction := c.unit(z.im)
	shortfall := c.Select(c.less(c.abs(z.im), c.number(math.Pi/4)), c.add(near, c.number(0)), c.sub(direction.re, one))
	re := c.add(c.mul(growth, c.add(shortfall, one)), shortfall)
	im := c.mul(c.add(growth, one), direction.im)
	return c.keepReal(z, pair{re, im})
}

func (c calculator) complexLog(z pair) pair { return pair{c.call("log", c.modulus(z)), c.angle(z)} }

func (c calculator) complexLog1p(z pair) pair {
	one := c.number(1)
	shifted := pair{c.add(z.re, one), z.im}
	long, short, slope := c.sides(shifted)
	// Where long is 1 + z.re, z.re still has the digits that the sum lost.
	excess := c.Select(c.less(c.abs(z.im), shifted.re), z.re, c.sub(long, one))
	return pair{c.unlessNaN(c.add(c.half(c.call("log1p", slope)), c.call("log1p", excess)), short), c.angle(shifted)}
}

func (c calculator) complexPow(base, exponent pair) pair {
	zero, one := c.real(c.number(0)), c.real(c.number(1))
	modulus, angle := c.modulus(base), c.angle(base)
	length := c.mul(c.call("pow", modulus, exponent.re), c.call("exp", c.mul(c.neg(exponent.im), angle)))
	power := c.scale(c.unit(c.add(c.mul(exponent.re, angle), c.mul(exponent.im, c.call("log", modulus)))), length)

	baseIs := func(n float64) value { return c.And(c.equals(base.re, n), c.equals(base.im, 0)) }
	exponentIs := func(side enum.FPred) value {
		return c.And(c.compare(side, exponent.re, zero.re), c.equals(exponent.im, 0))
	}
	positive, negative, infinite := exponentIs(enum.FPredOGT), exponentIs(enum.FPredOLT), baseIs(math.Inf(1))
	power = c.choose(c.Or(c.And(baseIs(0), positive), c.And(infinite, negative)), zero, power)
	power = c.choose(c.And(infinite, positive), c.real(c.infinity()), power)
	return c.choose(c.Or(baseIs(1), c.isZero(exponent)), one, power)
}

// exponentials returns e^x / 2 and e^-x / 2, whose sum is cosh x and whose difference is sinh x.
func (c calculator) exponentials(x value) (rising, falling value) {
	power := c.call("exp", x)
	return c.half(power), c.div(c.number(0.5), power)
}

func (c calculator) complexSin(z pair) pair {
	rising, falling := c.exponentials(z.im)
	return pair{c.mul(c.add(rising, falling), c.call("sin", z.re)), c.mul(c.sub(rising, falling), c.call("cos", z.re))}
}

func (c calculator) complexCos(z pair) pair {
	rising, falling := c.exponentials(z.im)
	return pair{c.mul(c.add(rising, falling), c.call("cos", z.re)), c.mul(c.sub(falling, rising), c.call("sin", z.re))}
}

// complexTan returns -i tanh(iz).
func (c calculator) complexTan(z pair) pair {
	w := c.outOfLine("tanh", pair{c.neg(z.im), z.re})
	return pair{w.im, c.neg(w.re)}
}

// complexTanh returns (sinh 2x + i sin 2y) / (cosh 2x + cos 2y), written with expm1 and cos² so that nothing cancels.
func (c calculator) complexTanh(z pair) pair {
	twice, four, direction := c.add(z.re, z.re), c.number(4), c.unit(z.im)
	rising, falling := c.call("expm1", twice), c.call("expm1", c.neg(twice))
	both := c.add(rising, falling)
	numerator := pair{c.sub(rising, falling), c.mul(four, c.mul(direction.re, direction.im))}
	w := c.divide(numerator, c.add(both, c.mul(four, c.mul(direction.re, direction.re))))

	saturated, noAngle := c.withSign(c.number(1), z.re), c.not(c.isFinite(z.im))
	w.re = c.Select(c.And(c.isInfinite(both), c.not(noAngle)), saturated, w.re)
	return c.choose(c.And(c.isInfinite(z.re), noAngle), c.real(saturated), c.keepReal(z, w))
}

// complexAtan2 returns -i log((x + iy) / sqrt(x² + y²)).
func (c calculator) complexAtan2(y, x pair) pair {
	timesI := func(sign float64, z pair) pair { return c.product(pair{c.number(0), c.number(sign)}, z) }
	radius := c.outOfLine("sqrt", c.sum(c.product(x, x), c.product(y, y)))
	return timesI(-1, c.outOfLine("log", c.outOfLine("div", c.sum(x, timesI(1, y)), radius)))
}
