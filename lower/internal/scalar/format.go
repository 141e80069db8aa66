package scalar

import (
	"math"
	"math/big"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Rounding is one of ir.RoundingModes, by its number.
type Rounding int

// The rounding modes.
const (
	NearestEven Rounding = iota
	Downward
	Upward
	TowardZero
	NearestAway
)

// Promote converts a t to the type that it computes in, exactly.
func Promote(b *llbuild.Builder, t *ir.FloatType, x llbuild.Value) llbuild.Value {
	if t == Computed(t) {
		return x
	}
	return callConversion(b, x, t, ir.F32, "", func(b *llbuild.Builder, x llbuild.Value) llbuild.Value {
		return decode(b, t, x)
	})
}

// Demote rounds a value of the type that t computes in to a t.
func Demote(b *llbuild.Builder, t *ir.FloatType, x llbuild.Value) llbuild.Value {
	return Round(b, x, Computed(t), t, NearestEven)
}

// Round converts between any two float types, and rounds at most once.
func Round(b *llbuild.Builder, x llbuild.Value, from, to *ir.FloatType, mode Rounding) llbuild.Value {
	if from == to {
		return x
	}
	x, from = Promote(b, from, x), Computed(from)
	switch {
	case from == to:
		return x
	case from.Width < to.Width:
		return b.Emit(&llvm.InstFPExt{From: x, To: FloatType(to)})
	case to == Computed(to) && mode == NearestEven:
		return b.Emit(&llvm.InstFPTrunc{From: x, To: FloatType(to)})
	case from == ir.F80: // whose bits are irregular
		return Round(b, Round(b, x, from, ir.F128, mode), ir.F128, to, mode)
	case from == ir.F32 && to == ir.E8M0: // whose least value is subnormal as an f32
		return Round(b, Round(b, x, from, ir.F64, mode), ir.F64, to, mode)
	case mode == NearestEven && followsEnvironment(b, to):
		return callConversion(b, x, from, to, ".dynamic", func(b *llbuild.Builder, x llbuild.Value) llbuild.Value {
			return roundByProcessor(b, x, from, to)
		})
	}
	suffix := "." + ir.RoundingModes[mode]
	return callConversion(b, x, from, to, suffix, func(b *llbuild.Builder, x llbuild.Value) llbuild.Value {
		return encode(wordOf(b, from.Width), x, from, to, mode)
	})
}

// callConversion keeps the code of a conversion in a function, so that the output holds it once.
func callConversion(
	b *llbuild.Builder, x llbuild.Value, from, to *ir.FloatType, suffix string,
	convert func(*llbuild.Builder, llbuild.Value) llbuild.Value,
) llbuild.Value {
	name, sig := from.String()+"_to_"+to.String()+suffix, types.NewFunc(FloatType(to), FloatType(from))
	helper := b.Helper(name, sig, func(b *llbuild.Builder, params []llbuild.Value) { b.Return(convert(b, params[0])) })
	return b.Call(helper, x)
}

// disassemble splits a float other than f80 into its sign and its other bits.
func disassemble(w word, t *ir.FloatType, x llbuild.Value) (negative, magnitude llbuild.Value) {
	own := wordOf(w.Builder, t.Width)
	bits := w.Coerce(x, own.typ)
	if t == ir.E8M0 {
		return llbuild.Bool(false), w.fit(bits)
	}
	return own.isNegative(bits), w.And(w.fit(bits), w.ones(t.Width-1))
}

// assemble makes a float from its sign and its exponent and fraction fields.
func assemble(w word, t *ir.FloatType, negative, magnitude llbuild.Value) llbuild.Value {
	if t == ir.F80 {
		exponent := w.right(magnitude, w.number(t.Fraction))
		upper := w.Or(w.left(exponent, w.number(1)), w.fit(w.isNonzero(exponent))) // with the leading one
		magnitude = w.Or(w.left(upper, w.number(t.Fraction)), w.And(magnitude, w.ones(t.Fraction)))
	}
	if t != ir.E8M0 {
		magnitude = w.Or(magnitude, w.Select(negative, w.shifted(1, t.Width-1), w.number(0)))
	}
	return w.Coerce(wordOf(w.Builder, t.Width).fit(magnitude), FloatType(t))
}

// decode converts a narrow float to f32.
func decode(b *llbuild.Builder, t *ir.FloatType, x llbuild.Value) llbuild.Value {
	f32, w := ir.F32, wordOf(b, ir.F32.Width)
	padding := w.number(f32.Fraction - t.Fraction)
	if t.Exponent == f32.Exponent && t.Specials == ir.IEEE {
		return b.Coerce(w.left(w.fit(x), padding), types.Float)
	}
	negative, magnitude := disassemble(w, t, x)
	aligned := w.left(magnitude, padding)
	normal := b.Add(aligned, w.shifted(f32.Bias-t.Bias, f32.Fraction))
	tiny := w.shifted(1, f32.Fraction-1) // the least E8M0
	if t != ir.E8M0 {
		unit := llbuild.Float(types.Float, math.Ldexp(1, 1-t.Bias-t.Fraction))
		units := b.Emit(&llvm.InstSIToFP{From: magnitude, To: types.Float})
		tiny = b.Coerce(b.Emit(&llvm.InstFMul{X: units, Y: unit}), w.typ)
	}
	bits := b.Select(b.Compare(enum.IPredULT, magnitude, w.shifted(1, t.Fraction)), tiny, normal)
	special := b.Compare(enum.IPredUGE, magnitude, w.constant(t.Overflow()))
	switch t.Specials {
	case ir.IEEE:
		bits = b.Select(special, b.Or(aligned, w.constant(f32.Overflow())), bits)
	case ir.NaNAllOnes:
		bits = b.Select(special, quietNaN(w, f32), bits)
	case ir.NaNNegativeZero:
		negativeZero := b.And(negative, w.isZero(magnitude))
		return b.Select(negativeZero, b.Coerce(quietNaN(w, f32), types.Float), assemble(w, f32, negative, bits))
	}
	return assemble(w, f32, negative, bits)
}

// quietNaN returns the exponent and fraction fields of what a NaN becomes as a t.
func quietNaN(w word, t *ir.FloatType) llbuild.Value {
	bits := t.Overflow()
	if t.Specials == ir.IEEE {
		bits.SetBit(bits, t.Fraction-1, 1)
	}
	return w.constant(bits)
}

// encode rounds x to a type with a shorter fraction and no greater range.
func encode(w word, x llbuild.Value, from, to *ir.FloatType, mode Rounding) llbuild.Value {
	negative, magnitude := disassemble(w, from, x)
	outward := llbuild.Value(llbuild.Bool(mode != TowardZero)) // whether the magnitude may grow
	switch mode {
	case Downward:
		outward = negative
	case Upward:
		outward = w.Compare(enum.IPredEQ, negative, llbuild.Bool(false))
	}
	bits := roundMagnitude(w, magnitude, from, to, mode, outward)

	infinity, limit := w.constant(from.Overflow()), w.constant(to.Overflow())
	if to.Specials != ir.FiniteOnly && !llbuild.Is(outward, -1) {
		largest := w.constant(new(big.Int).Sub(to.Overflow(), big.NewInt(1)))
		limit = w.Select(w.Or(outward, w.Compare(enum.IPredEQ, magnitude, infinity)), limit, largest)
	}
	bits = w.Select(w.Compare(enum.IPredUGT, magnitude, infinity), quietNaN(w, to), w.Min(bits, limit))
	if to.Specials == ir.NaNNegativeZero {
		negative = w.And(negative, w.isNonzero(bits))
	}
	return assemble(w, to, negative, bits)
}

// roundMagnitude returns the exponent and fraction fields of the result, as if its exponent had no upper limit.
func roundMagnitude(
	w word, magnitude llbuild.Value, from, to *ir.FloatType, mode Rounding, outward llbuild.Value,
) llbuild.Value {
	places := w.number(from.Fraction - to.Fraction)
	lowest := from.Bias - to.Bias + 1 // the exponent field that the target's least normal number has in the source
	if to == ir.E8M0 {
		lowest--
	}
	if lowest == 1 {
		return roundOff(w, magnitude, places, mode, outward)
	}
	one := w.number(1)
	exponent := w.Max(w.right(magnitude, w.number(from.Fraction)), one)
	significand := w.Sub(magnitude, w.left(w.Sub(exponent, one), w.number(from.Fraction)))
	// A subnormal result loses more bits. Beyond two more than there are, further shifting changes nothing.
	raised := w.Max(exponent, w.number(lowest))
	places = w.Min(w.Add(w.Sub(raised, exponent), places), w.number(from.Fraction+2))
	// The leading one adds itself to the exponent field, and so does a carry out of the fraction.
	exponentField := w.left(w.Sub(raised, w.number(lowest)), w.number(to.Fraction))
	bits := w.Add(exponentField, roundOff(w, significand, places, mode, outward))
	if to == ir.E8M0 {
		return w.Max(w.Sub(bits, one), w.number(0))
	}
	return bits
}

// roundOff drops the low bits of x.
func roundOff(w word, x, places llbuild.Value, mode Rounding, outward llbuild.Value) llbuild.Value {
	one := w.number(1)
	var increment llbuild.Value
	switch mode {
	case NearestEven:
		increment = w.Add(w.Sub(w.left(one, w.Sub(places, one)), one), w.And(w.right(x, places), one))
	case NearestAway:
		increment = w.left(one, w.Sub(places, one))
	default:
		increment = w.Select(outward, w.Sub(w.left(one, places), one), w.number(0))
	}
	return w.right(w.Add(x, increment), places)
}
