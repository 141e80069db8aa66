package scalar

import (
	"math"
	"math/big"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Reduce combines an accumulator x with a new value y, by one of ir.ReductionKinds.
func Reduce(b *llbuild.Builder, kind string, t ir.Type, x, y llbuild.Value) llbuild.Value {
	switch kind {
	case "assign":
		return y
	case "maxs", "maxu", "mins", "minu":
		kind += "i"
	}
	return Binary(b, kind, t, x, y, nil)
}

// Identity returns the value that a reduction starts from. held is the LLVM type of t.
func Identity(t ir.Type, held llbuild.Type, kind string) llbuild.Value {
	if format, ok := t.(*ir.FloatType); ok {
		return llbuild.Constant(held, FloatIdentity(format, kind))
	}
	w := word{typ: held}
	switch kind {
	case "muli":
		return w.number(1)
	case "andi", "minu":
		return w.number(-1)
	case "maxs":
		return w.shifted(1, llbuild.Width(held)-1)
	case "mins":
		return w.ones(llbuild.Width(held) - 1)
	}
	return w.number(0)
}

// FloatIdentity is Identity for a float.
func FloatIdentity(t *ir.FloatType, kind string) ir.Float {
	switch kind {
	case "mulf":
		return t.Encode(1)
	case "maximumf":
		return farthest(t, -1)
	case "minimumf":
		return farthest(t, 1)
	case "maxnumf", "minnumf":
		if t.Specials == ir.FiniteOnly {
			return FloatIdentity(t, kind[:3]+"imumf")
		}
		nan := t.Encode(math.Inf(1))
		if t.Specials == ir.IEEE {
			quiet := t.FromBits(new(big.Int).SetBit(new(big.Int), t.Fraction-1, 1))
			nan.Low, nan.High = nan.Low|quiet.Low, nan.High|quiet.High
		}
		return nan
	}
	return t.Encode(0)
}

// farthest returns the least value of t for a negative sign, and otherwise the greatest.
func farthest(t *ir.FloatType, sign int) ir.Float {
	switch {
	case t.Specials == ir.IEEE || t.Specials == ir.FiniteOnly:
		return t.Encode(math.Inf(sign))
	case sign > 0:
		return ir.Float{Low: t.Overflow().Uint64() - 1, Type: t}
	case t == ir.E8M0:
		return t.Encode(0)
	}
	return ir.Float{Low: farthest(t, 1).Low | 1<<(t.Width-1), Type: t}
}

// Neutral returns what a partial result starts from, if it will be combined with sum. It changes not even the sign of a
// zero, and is no NaN or infinity that the flags of an op could rule out.
func Neutral(t ir.Type, kind string, sum llbuild.Value) llbuild.Value {
	switch kind {
	case "addf":
		return llbuild.Constant(sum.Type(), t.(*ir.FloatType).Encode(math.Copysign(0, -1)))
	case "maximumf", "minimumf", "maxnumf", "minnumf":
		return sum
	}
	return Identity(t, sum.Type(), kind)
}

// MayRegroup reports whether the steps of a reduction of t, by an op with these attributes, may be done in any order.
// Another order could break an integer op's promise not to overflow. It could make a product of floats overflow too, so
// that takes the op's own flags.
func MayRegroup(p *llbuild.Program, kind string, t ir.Type, attrs ir.Dict) bool {
	switch {
	case kind == "mulf":
		return hasReassoc(attrs)
	case ir.Is[*ir.FloatType](t):
		return MayReorder(p, attrs)
	}
	return overflowFlags(attrs) == nil
}
