package numeric

// quotient returns x / y. Zeros and infinities give what Annex G of the C standard asks for.
func (c calculator) quotient(x, y pair) pair {
	xScale, yScale := c.headroom(x), c.headroom(y)
	z := c.scale(c.smith(c.scale(x, xScale), c.scale(y, yScale)), c.div(yScale, xScale))
	parts := c.IfElse(c.And(c.isNaN(z.re), c.isNaN(z.im)), func() []value {
		limit := c.limitOfQuotient(x, y, z)
		return []value{limit.re, limit.im}
	}, func() []value { return []value{z.re, z.im} })
	return pair{parts[0], parts[1]}
}

// headroom returns 1/2 if the sum of z's parts could overflow, and otherwise 1.
func (c calculator) headroom(z pair) value {
	safe := c.powerOfTwo(c.t.Bias)
	return c.Select(c.And(c.less(c.abs(z.re), safe), c.less(c.abs(z.im), safe)), c.number(1), c.number(0.5))
}

// smith divides by Smith's method, which cancels the larger part of y so that nothing is squared.
func (c calculator) smith(x, y pair) pair {
	steep := c.less(c.abs(y.re), c.abs(y.im))
	long, short := c.Select(steep, y.im, y.re), c.Select(steep, y.re, y.im)
	ratio := c.div(short, long)
	scaled := c.scale(x, ratio)
	numerator := c.choose(steep,
		pair{c.add(scaled.re, x.im), c.sub(scaled.im, x.re)},
		pair{c.add(x.re, scaled.im), c.sub(x.im, scaled.re)})
	return c.divide(numerator, c.add(long, c.mul(ratio, short)))
}

// limitOfQuotient returns x / y where that is infinite or zero because an operand is, and otherwise undefined.
func (c calculator) limitOfQuotient(x, y, undefined pair) pair {
	finite := func(z pair) value { return c.And(c.isFinite(z.re), c.isFinite(z.im)) }
	infinite := func(z pair) value { return c.Or(c.isInfinite(z.re), c.isInfinite(z.im)) }
	direction := func(z pair) pair {
		unit := func(x value) value { return c.withSign(c.Select(c.isInfinite(x), c.number(1), c.number(0)), x) }
		return pair{unit(z.re), unit(z.im)}
	}
	along := func(x, y pair, length value) pair { return c.scale(c.product(x, pair{y.re, c.neg(y.im)}), length) }

	z := c.choose(c.And(finite(x), infinite(y)), along(x, direction(y), c.number(0)), undefined)
	z = c.choose(c.And(infinite(x), finite(y)), along(direction(x), y, c.infinity()), z)
	return c.choose(c.isZero(y), c.scale(x, c.withSign(c.infinity(), y.re)), z)
}
