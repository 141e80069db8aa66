package fastmath

import "math"

// exp splits x into n ln 2 + r, and returns 2ⁿ exp(r).
func (c calculator) exp(x value) value {
	r, count := c.reduceExponent(x)
	return c.scaledExp(r, count)
}

// reduceExponent returns r, and n in the form that scaledExp takes.
func (c calculator) reduceExponent(x value) (r, count value) {
	x = c.atLeast(c.atMost(x, c.expMost), c.expLeast)
	n, count := c.nearest(x, math.Log2E, 2*c.bias)
	return c.minusMultiple(x, n, c.ln2), count
}

// scaledExp returns 2ⁿ exp(r). The low bits of count are n and twice the bias. 2ⁿ itself may be out of range, so
// it is applied in halves, of which the second rounds to a subnormal number or to infinity as it should.
func (c calculator) scaledExp(r, count value) value {
	one, half := c.number(1), c.shiftRight(count, 1)
	power := c.mulAdd(c.mulAdd(c.polynomial(r, c.expTail), r, one), r, one)
	return c.mul(c.mul(power, c.powerOfTwo(half)), c.powerOfTwo(c.Sub(count, half)))
}

// expm1 returns exp(x) - 1 for a moderate x. It takes ln 2 in one part, whose error grows with n: tanh and erf come
// close to 1 much faster than that.
func (c calculator) expm1(x value) value {
	n, count := c.nearest(x, math.Log2E, c.bias)
	r, scale := c.mulAdd(n, c.number(-math.Ln2), x), c.powerOfTwo(count)
	reduced := c.mulAdd(c.polynomial(r, c.expTail), c.mul(r, r), r)
	return c.mulAdd(reduced, scale, c.sub(scale, c.number(1)))
}

// tanh is e / (e + 2), where e is exp(2x) - 1.
func (c calculator) tanh(x value) value {
	size := c.atMost(c.abs(x), c.tanhMost)
	e := c.expm1(c.add(size, size))
	return c.withSign(c.div(e, c.add(e, c.number(2))), x)
}

// erf is 1 - exp(log(erfc(x))). That logarithm is smooth, and matters less and less as x grows, so one polynomial does.
func (c calculator) erf(x value) value {
	size := c.atMost(c.abs(x), c.erfMost)
	exponent := c.mulAdd(c.polynomial(size, c.erfExponent), size, size)
	return c.withSign(c.expm1(c.neg(exponent)), x)
}
