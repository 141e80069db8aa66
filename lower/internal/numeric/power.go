package numeric

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// IsSmallPower reports whether flang -O2 multiplies out a power with this constant exponent.
func IsSmallPower(exponent int64) bool { return -8 <= exponent && exponent <= 8 }

// SmallPower multiplies a float or a complex number by itself from left to right, which gives the bits of flang -O2.
func SmallPower(b *llbuild.Builder, t ir.Type, base value, exponent int64, flags ir.Dict) value {
	one, apply := arithmeticOf(b, t, flags)
	if exponent == 0 {
		return one
	}
	power := base
	for range max(exponent, -exponent) - 1 {
		power = apply("mul", power, base)
	}
	if exponent < 0 {
		return apply("div", one, power)
	}
	return power
}

// arithmeticOf returns the 1 of a float or complex type, and how to apply an operator such as "mul" in it.
func arithmeticOf(b *llbuild.Builder, t ir.Type, flags ir.Dict) (one value, apply func(string, value, value) value) {
	if real, ok := t.(*ir.FloatType); ok {
		one = llbuild.Constant(scalar.FloatType(real), real.Encode(1))
		return one, func(name string, x, y value) value { return scalar.Binary(b, name+"f", real, x, y, nil) }
	}
	complex := t.(*ir.ComplexType)
	re, _ := arithmeticOf(b, complex.Elem, nil)
	one = b.Struct(types.NewStruct(re.Type(), re.Type()), re, llbuild.Zero(re.Type()))
	return one, func(name string, x, y value) value { return Complex(b, name, complex, []value{x, y}, flags) }
}
