package numeric

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/fastmath"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// Math applies the math op with this mnemonic, such as "exp", to operands of which the first has type t. flags are the
// attributes of an op, of which fastmath counts; they may be nil.
func Math(b *llbuild.Builder, name string, t ir.Type, args []llbuild.Value, flags ir.Dict) llbuild.Value {
	format, ok := t.(*ir.FloatType)
	if !ok {
		return integerMath(b, name, args)
	}
	c := calculator{b, scalar.Computed(format), flags}
	if name == "fma" && c.t != format {
		return narrowFMA(b, format, args[0], args[1], args[2])
	}
	wide := make([]value, len(args))
	for i, arg := range args {
		wide[i] = arg
		if i == 0 || name != "fpowi" {
			wide[i] = scalar.Round(b, arg, format, c.t, scalar.NearestEven)
		}
	}
	switch name {
	case "isnan":
		return c.isNaN(wide[0])
	case "isinf":
		return c.isInfinite(wide[0])
	case "isfinite":
		return c.isFinite(wide[0])
	case "isnormal":
		return c.isNormal(wide[0], format)
	}
	return scalar.Round(b, c.floatMath(name, wide), c.t, format, scalar.NearestEven)
}

func (c calculator) floatMath(name string, args []value) value {
	if scalar.MayApproximate(c.Program, c.flags) {
		if result := fastmath.Apply(c.Builder, name, c.t, args); result != nil {
			return result
		}
	}
	switch name {
	case "absf":
		return c.abs(args[0])
	case "powf":
		return c.call("pow", args...)
	case "rsqrt":
		return c.rsqrt(args[0])
	case "clampf":
		return c.max(c.min(args[0], args[2]), args[1])
	case "fpowi":
		return c.powerByInteger(args[0], args[1])
	}
	return c.call(name, args...)
}

// isNormal classifies x as a value of the type that it was widened from.
func (c calculator) isNormal(x value, original *ir.FloatType) value {
	least := 1 - original.Bias
	if original == ir.E8M0 {
		least--
	}
	return c.And(c.isFinite(x), c.compare(enum.FPredOGE, c.abs(x), c.powerOfTwo(least)))
}

func integerMath(b *llbuild.Builder, name string, args []value) value {
	switch name {
	case "absi":
		return magnitude(b, args[0])
	case "ctpop":
		return b.Intrinsic("llvm.ctpop", args[0])
	case "ctlz", "cttz":
		return b.Intrinsic("llvm."+name, args[0], llbuild.Bool(false))
	case "ipowi":
		return integerPower(b, args[0], args[1])
	}
	panic("no integer function named " + name)
}

func isNegative(b *llbuild.Builder, n value) value {
	return b.Compare(enum.IPredSLT, n, llbuild.Zero(n.Type()))
}

// magnitude returns |n|, which is right for every n when read as unsigned.
func magnitude(b *llbuild.Builder, n value) value {
	return b.Intrinsic("llvm.abs", n, llbuild.Bool(false))
}

// integerPower returns base ** exponent, which for a negative exponent is rounded toward zero.
func integerPower(b *llbuild.Builder, base, exponent value) value {
	if b.Checking() {
		defined := b.Or(b.NonZero(base), b.Compare(enum.IPredSGE, exponent, llbuild.Zero(exponent.Type())))
		b.Check(defined, "division by zero: 0 is raised to a negative power")
	}
	t := base.Type()
	name, sig := llbuild.Overloaded("ipowi", t), types.NewFunc(t, t, t)
	return b.Call(b.Helper(name, sig, func(b *llbuild.Builder, params []value) {
		base, exponent, one := params[0], params[1], llbuild.Int(t, 1)
		power := squareAndMultiply(b, one, base, exponent, func(x, y value) value { return b.Mul(x, y) })
		fraction := b.And(isNegative(b, exponent), b.Compare(enum.IPredNE, magnitude(b, base), one))
		b.Return(b.Select(fraction, llbuild.Zero(t), power))
	}), base, exponent)
}

// powerByInteger multiplies in the order that llvm.powi does, which takes only an i32 and needs more than libm.
func (c calculator) powerByInteger(base, exponent value) value {
	name := llbuild.Overloaded("fpowi", base.Type(), exponent.Type())
	sig := types.NewFunc(base.Type(), base.Type(), exponent.Type())
	return c.Call(c.Helper(name, sig, func(b *llbuild.Builder, params []value) {
		c := calculator{b, c.t, nil}
		power := squareAndMultiply(b, c.number(1), params[0], params[1], c.mul)
		b.Return(b.Select(isNegative(b, params[1]), c.div(c.number(1), power), power))
	}), base, exponent)
}

// squareAndMultiply returns base ** |exponent|.
func squareAndMultiply(b *llbuild.Builder, one, base, exponent value, multiply func(x, y value) value) value {
	t, bits := exponent.Type(), magnitude(b, exponent)
	length := b.Sub(llbuild.Int(t, int64(llbuild.Width(t))), b.Intrinsic("llvm.ctlz", bits, llbuild.Bool(false)))
	return b.Fold(length, []value{one, base}, func(place value, carried []value) []value {
		power, square := carried[0], carried[1]
		set := b.Resize(b.Emit(llvm.NewLShr(bits, place)), types.I1, false)
		return []value{b.Select(set, multiply(power, square), power), multiply(square, square)}
	})[0]
}
