package fastmath

import (
	"math"

	"github.com/llir/llvm/ir/enum"
)

func (c calculator) sin(args []value) (result, huge value) {
	ofSize, huge := c.wave(args[0], 0)
	return c.flipSign(ofSize, c.signBit(args[0])), huge
}

func (c calculator) cos(args []value) (result, huge value) { return c.wave(args[0], 1) }

// wave returns the sine of |x| plus some quarter turns. It splits that into n π/2 + r, and takes ±sin(r) or ±cos(r).
// Reducing a huge angle needs a table of π's bits, and is left to libm.
func (c calculator) wave(x value, quarters int) (result, huge value) {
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
	return c.flipSign(c.Select(even, sine, cosine), secondHalf), c.above(size, how.limit)
}
