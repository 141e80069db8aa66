package fastmath

import (
	"math"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/llbuild"
)

// pow only beats libm's tables on vectors, and with FMA.
func (c calculator) pow(x, y value) value {
	if llbuild.IsConstant(y) && y.Ident() == c.number(3).Ident() {
		return c.mul(c.mul(x, x), x)
	}
	if !c.CPU.FMA {
		return nil
	}
	function := c.laneFunction("pow", 2, func(c calculator, args []value) (result, rare value) {
		return c.signedPower(args[0], args[1]), nil
	})
	function.VectorsOnly, function.Simplified = true, []float64{-1, 0, 0.5, 1, 2}
	return c.CallLaneFunction(function, x, y)
}

// signedPower is exp(y log |x|), with C's rules for signs and special values.
func (c calculator) signedPower(x, y value) value {
	power := c.doublePower
	if c.format == single {
		power = c.singlePower
	}
	base, unit := c.abs(x), math.Ldexp(1, c.fraction)
	isOne := c.Or(c.equals(y, 0), c.equals(x, 1))
	// From unit on all numbers are whole, and from twice that they are even. Adding it to others rounds them.
	size := c.atMost(c.abs(y), 2*unit)
	rounder := c.Select(c.below(size, unit), c.number(unit), c.number(0))
	rounded := c.add(size, rounder)
	whole := c.compare(enum.FPredOEQ, c.sub(rounded, rounder), size)

	// A finite exponent has the same effect as an infinite one, except that 1 to its power is 1.
	huge := math.Ldexp(1, c.bias)
	magnitude := power(base, c.atLeast(c.atMost(y, huge), -huge))
	signed := c.flipSign(magnitude, c.And(c.bits(x), c.shiftLeft(c.bits(rounded), c.width()-1)))
	noRoot := c.And(c.below(x, 0), c.above(x, math.Inf(-1)))
	ofFraction := c.Select(noRoot, c.number(math.NaN()), magnitude)
	return c.Select(isOne, c.number(1), c.Select(whole, signed, ofFraction))
}

// withLogOfEdges returns y, or the logarithm of a base that is 0, infinite or NaN.
func (c calculator) withLogOfEdges(base, y value) value {
	return c.Select(c.equals(base, 0), c.number(math.Inf(-1)), c.ifFinite(base, y))
}

// singlePower finds the exponent in f64.
func (c calculator) singlePower(base, y value) value {
	d := calculator{c.Builder, double}
	widen := func(x value) value { return c.Emit(llvm.NewFPExt(x, d.float)) }
	narrow := func(x value) value { return c.Emit(llvm.NewFPTrunc(x, c.float)) }

	narrowN, narrowF := c.split(base)
	n, f := widen(c.withLogOfEdges(base, narrowN)), widen(narrowF)
	s := d.div(f, d.add(f, d.number(2)))
	log := d.mul(s, d.polynomial(d.mul(s, s), append([]float64{2}, singlePowTail...)))
	exponent := d.mul(d.mulAdd(n, d.number(math.Ln2), log), widen(y))

	rough := narrow(exponent)
	r, count := c.reduceExponent(rough)
	return c.scaledExp(c.add(r, c.ifInRange(rough, narrow(d.sub(exponent, widen(rough))))), count)
}

// ifInRange returns the correction to an exponent, or 0 if that is so large that the correction may be anything.
func (c calculator) ifInRange(exponent, correction value) value {
	return c.Select(c.below(c.abs(exponent), -c.expLeast), correction, c.number(0))
}

// doublePower finds the exponent as a pair of f64s.
func (c calculator) doublePower(base, y value) value {
	log := c.longLog(base)
	exponent := c.product(c.withLogOfEdges(base, log.high), y)
	correction := c.fma(log.low, y, exponent.low)
	r, count := c.reduceExponent(exponent.high)
	return c.scaledExp(c.add(r, c.ifInRange(exponent.high, correction)), count)
}

// A pair is a number with more bits than a float has: the sum of one and a much smaller one.
type pair struct{ high, low value }

// product is exact.
func (c calculator) product(x, y value) pair {
	high := c.mul(x, y)
	return pair{high, c.fma(x, y, c.neg(high))}
}

// sum is exact, if large is 0 or no smaller than small.
func (c calculator) sum(large, small value) pair {
	high := c.add(large, small)
	return pair{high, c.add(c.sub(large, high), small)}
}

// longLog returns n ln 2 + 2s + s³ (2/3 + s² tail), as log does, to about 64 bits.
func (c calculator) longLog(x value) pair {
	const twoThirds, twoThirdsLow = 0x1.5555555555555p-1, 0x1.5555555555555p-55
	n, f := c.split(x)
	inverse := c.div(c.number(1), c.add(f, c.number(2)))
	s := c.mul(f, inverse)
	twice := c.add(s, s)
	lostOfS := c.mul(c.fma(c.neg(s), f, c.sub(f, twice)), inverse)

	square := c.product(s, s)
	cube := c.product(square.high, s)
	factor := c.sum(c.number(twoThirds), c.mul(square.high, c.polynomial(square.high, doublePowTail)))
	tail := c.product(cube.high, factor.high)
	head := c.sum(c.mul(n, c.number(c.ln2[0])), twice)
	total := c.sum(head.high, tail.high)

	low := c.fma(c.fma(square.low, s, cube.low), factor.high, tail.low)
	low = c.fma(c.add(factor.low, c.number(twoThirdsLow)), cube.high, low)
	slope := c.polynomial(square.high, []float64{2, 2, 2}) // of 2 atanh(s)
	low = c.fma(lostOfS, slope, low)
	low = c.fma(n, c.number(c.ln2[1]), low)
	return pair{total.high, c.add(low, c.add(head.low, total.low))}
}
