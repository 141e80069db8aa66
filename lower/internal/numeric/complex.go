package numeric

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// A pair is a complex number.
type pair struct{ re, im value }

// Complex applies the complex op with this mnemonic, such as "mul", to operands of which the first has type t. Its
// parts are floats. flags are as for Math.
func Complex(b *llbuild.Builder, name string, t *ir.ComplexType, args []llbuild.Value, flags ir.Dict) llbuild.Value {
	part := t.Elem.(*ir.FloatType)
	c := calculator{b, scalar.Computed(part), flags}
	var operands []pair
	for i, arg := range args {
		if name == "powi" && i == 1 {
			name, operands = "pow", append(operands, c.real(scalar.Convert(b, arg, ir.I64, c.t, true)))
		} else {
			re := scalar.Promote(b, part, b.Extract(arg, 0))
			im := scalar.Promote(b, part, b.Extract(arg, 1))
			operands = append(operands, pair{re, im})
		}
	}
	x, y := operands[0], operands[len(operands)-1]
	switch name {
	case "eq":
		return b.And(c.compare(enum.FPredOEQ, x.re, y.re), c.compare(enum.FPredOEQ, x.im, y.im))
	case "neq":
		return b.Or(c.compare(enum.FPredUNE, x.re, y.re), c.compare(enum.FPredUNE, x.im, y.im))
	case "abs":
		return scalar.Demote(b, part, c.modulus(x))
	case "angle":
		return scalar.Demote(b, part, c.angle(x))
	}
	result := c.complexMath(name, operands)
	return b.Struct(args[0].Type(), scalar.Demote(b, part, result.re), scalar.Demote(b, part, result.im))
}

func (c calculator) complexMath(name string, operands []pair) pair {
	x, y := operands[0], operands[len(operands)-1]
	switch name {
	case "add":
		return c.sum(x, y)
	case "sub":
		return pair{c.sub(x.re, y.re), c.sub(x.im, y.im)}
	case "mul":
		return c.product(x, y)
	case "neg":
		return pair{c.neg(x.re), c.neg(x.im)}
	case "conj":
		return pair{x.re, c.neg(x.im)}
	}
	return c.outOfLine(name, operands...)
}

// outOfLine calls a function for one of the longer formulas, so that the output holds it once. They rely on
// infinities and NaNs, so no fast-math flag applies.
func (c calculator) outOfLine(name string, operands ...pair) pair {
	var args []value
	for _, z := range operands {
		args = append(args, z.re, z.im)
	}
	part := scalar.FloatType(c.t)
	sig := types.NewFunc(types.NewStruct(part, part), slices.Repeat([]llbuild.Type{part}, len(args))...)
	result := c.Call(c.Helper("complex."+name+"."+c.t.String(), sig, func(b *llbuild.Builder, params []value) {
		last := params[len(params)-2:]
		z := calculator{b, c.t, nil}.formula(name, pair{params[0], params[1]}, pair{last[0], last[1]})
		b.Return(b.Struct(sig.RetType, z.re, z.im))
	}), args...)
	return pair{c.Extract(result, 0), c.Extract(result, 1)}
}

func (c calculator) formula(name string, x, y pair) pair {
	switch name {
	case "div":
		return c.quotient(x, y)
	case "pow":
		return c.complexPow(x, y)
	case "atan2":
		return c.complexAtan2(x, y)
	}
	return map[string]func(pair) pair{
		"sign": c.complexSign, "sqrt": c.complexSqrt, "rsqrt": c.complexRsqrt,
		"exp": c.complexExp, "expm1": c.complexExpm1, "log": c.complexLog, "log1p": c.complexLog1p,
		"sin": c.complexSin, "cos": c.complexCos, "tan": c.complexTan, "tanh": c.complexTanh,
	}[name](x)
}

func (c calculator) real(x value) pair            { return pair{x, c.number(0)} }
func (c calculator) isZero(z pair) value          { return c.And(c.equals(z.re, 0), c.equals(z.im, 0)) }
func (c calculator) angle(z pair) value           { return c.call("atan2", z.im, z.re) }
func (c calculator) sum(x, y pair) pair           { return pair{c.add(x.re, y.re), c.add(x.im, y.im)} }
func (c calculator) scale(z pair, by value) pair  { return pair{c.mul(z.re, by), c.mul(z.im, by)} }
func (c calculator) divide(z pair, by value) pair { return pair{c.div(z.re, by), c.div(z.im, by)} }

// unit returns the number of modulus 1 at an angle.
func (c calculator) unit(angle value) pair { return pair{c.call("cos", angle), c.call("sin", angle)} }

func (c calculator) choose(condition value, x, y pair) pair {
	return pair{c.Select(condition, x.re, y.re), c.Select(condition, x.im, y.im)}
}

// unlessNaN returns x, or otherwise if x is a NaN.
func (c calculator) unlessNaN(x, otherwise value) value { return c.Select(c.isNaN(x), otherwise, x) }

func (c calculator) product(x, y pair) pair {
	return pair{c.sub(c.mul(x.re, y.re), c.mul(x.im, y.im)), c.add(c.mul(x.im, y.re), c.mul(x.re, y.im))}
}

// sides returns the larger and the smaller magnitude of z's parts, and the square of their ratio. Then
// |z| = long * sqrt(1 + slope), in which nothing overflows. slope is a NaN if both parts are 0 or both are infinite.
func (c calculator) sides(z pair) (long, short, slope value) {
	re, im := c.abs(z.re), c.abs(z.im)
	long, short = c.max(re, im), c.min(re, im)
	ratio := c.div(short, long)
	return long, short, c.mul(ratio, ratio)
}

func (c calculator) modulus(z pair) value {
	c.flags = nil // slope can be a NaN where no operand is
	long, short, slope := c.sides(z)
	return c.unlessNaN(c.mul(long, c.call("sqrt", c.add(slope, c.number(1)))), short)
}

func (c calculator) complexSign(z pair) pair {
	return c.choose(c.isZero(z), z, c.divide(z, c.modulus(z)))
}
