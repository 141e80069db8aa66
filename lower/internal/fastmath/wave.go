package fastmath

import (
	"math"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/llbuild"
)

// wave returns the sine of x plus some quarter turns. Reducing a huge angle takes a table of π's bits, so it is left to
// libm's function of this name.
func (c calculator) wave(name string, x value, quarters int) value {
	if llbuild.HasOwnCPU(c.Func) { // it might not pass vectors as the helpers do
		return nil
	}
	format := c.format
	usual := func(b *llbuild.Builder, x value) (result, huge value) {
		return calculator{b, format}.moderateWave(x, quarters)
	}
	return c.CallLaneFunction(&llbuild.LaneFunction{Name: name, Usual: usual}, x)
}

// moderateWave splits |x| into n π/2 + r, and returns ±sin(r) or ±cos(r).
func (c calculator) moderateWave(x value, quarters int) (result, huge value) {
	how, size := c.unfused, c.abs(x)
	mulAdd := c.mulAdd
	if c.CPU.FMA {
		how, mulAdd = c.fused, c.fma
	}
	n, quadrant := c.nearest(size, 2/math.Pi, quarters)
	r := size
	for _, part := range how.halfPi {
		r = mulAdd(n, c.number(-part), r)
	}
	square := c.mul(r, r)
	sine := c.mulAdd(c.polynomial(square, c.sinTail), c.mul(square, r), r)
	cosine := c.mulAdd(c.polynomial(square, c.cosTail), square, c.number(1))

	even := c.Compare(enum.IPredEQ, c.And(quadrant, c.integer(1)), c.integer(0))
	secondHalf := c.signBit(c.shiftLeft(quadrant, c.width()-2))
	result = c.flipSign(c.Select(even, sine, cosine), secondHalf)
	if quarters == 0 {
		result = c.flipSign(result, c.signBit(x))
	}
	return result, c.above(size, how.limit)
}
