package numeric

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// narrowFMA returns x * y + z for a type narrower than f32, rounded once. The product is exact in f64. The sum need not
// be, and rounding it to the nearest f64 could make a tie of what is none.
func narrowFMA(b *llbuild.Builder, t *ir.FloatType, x, y, z value) value {
	c := calculator{b, ir.F64, nil} // fast-math flags would let LLVM cancel the error of the sum
	widen := func(v value) value { return scalar.Round(b, v, t, c.t, scalar.NearestEven) }
	sum := c.addToOdd(c.mul(widen(x), widen(y)), widen(z))
	return scalar.Round(b, sum, c.t, t, scalar.NearestEven)
}

// addToOdd adds two f64s. An inexact sum becomes whichever neighbour is odd, and so rounds to a narrower type as the
// exact one would.
func (c calculator) addToOdd(x, y value) value {
	// This is Knuth's two-sum. What was lost is a NaN if the sum is not finite.
	sum := c.add(x, y)
	ofY := c.sub(sum, x)
	ofX := c.sub(sum, ofY)
	lost := c.add(c.sub(x, ofX), c.sub(y, ofY))

	zero, bits := c.number(0), c.Coerce(sum, types.I64)
	roundedOutward := c.Compare(enum.IPredNE, c.less(sum, zero), c.less(lost, zero))
	truncated := c.Sub(bits, c.Resize(roundedOutward, types.I64, false))
	odd := c.Coerce(c.Or(truncated, llbuild.Int(types.I64, 1)), types.Double)
	return c.Select(c.compare(enum.FPredONE, lost, zero), odd, sum)
}
