package math

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/numeric"
)

// lowerPower multiplies out the powers in a module from flang that flang would.
func lowerPower(f *codegen.Function, op *ir.Op) {
	exponent, small := smallExponent(op.Operands[1])
	if !small || !f.Input.IsFromFlang() {
		lower(f, op)
		return
	}
	f.Set(op.Result(), numeric.SmallPower(f.Builder, op.Result().Type, f.Scalar(op.Operands[0]), exponent, op.Attrs))
}

func smallExponent(v *ir.Value) (exponent int64, small bool) {
	t, isFloat := v.Type.(*ir.FloatType)
	if !isFloat {
		exponent, known := v.ConstantInt()
		return exponent, known && numeric.IsSmallPower(exponent)
	}
	if v.Def.Is(ir.ConstantLike) {
		for _, exponent := range []int64{-1, 1, 2, 3} {
			if v.Def.Attrs.Get("value") == ir.Attr(t.Encode(float64(exponent))) {
				return exponent, true
			}
		}
	}
	return 0, false
}
