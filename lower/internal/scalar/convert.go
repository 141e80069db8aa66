package scalar

import (
	"math"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Convert converts between any two integer, index or float types. signed says how to read an integer. A float is
// rounded once, to the nearest; an integer made from a float is rounded toward zero.
func Convert(b *llbuild.Builder, x llbuild.Value, from, to ir.Type, signed bool) llbuild.Value {
	source, fromFloat := from.(*ir.FloatType)
	target, toFloat := to.(*ir.FloatType)
	switch {
	case fromFloat && toFloat:
		return Round(b, x, source, target, NearestEven)
	case toFloat:
		return intToFloat(b, x, target, signed)
	}
	integer := b.IndexType
	if to != ir.Index {
		integer = llbuild.IntType(ir.BitWidth(to))
	}
	if fromFloat {
		return floatToInt(word{b, integer}, Promote(b, source, x), Computed(source), signed)
	}
	return b.Resize(x, integer, signed)
}

func intToFloat(b *llbuild.Builder, x llbuild.Value, t *ir.FloatType, signed bool) llbuild.Value {
	// A narrow float is reached through one that holds the integer exactly, or else enough of it to round right.
	via, fits := t, b.WidestDivision
	if t != Computed(t) {
		via = ir.F32
		if llbuild.Width(x.Type()) > via.Fraction+1 {
			via = ir.F64
		}
		fits = via.Fraction + 1
	} else if t.Width > fits {
		fits *= 2
	}
	switch {
	case llbuild.Width(x.Type()) > min(fits, b.WidestDivision):
		x = leadingBitsToFloat(word{b, x.Type()}, x, via, fits, signed)
	case signed:
		x = b.Emit(&llvm.InstSIToFP{From: x, To: FloatType(via)})
	default:
		x = b.Emit(&llvm.InstUIToFP{From: x, To: FloatType(via)})
	}
	return Round(b, x, via, t, NearestEven)
}

// leadingBitsToFloat converts the first count significant bits of x, and scales the result. The last of those bits is
// set if any after it is, which is all that rounding needs to know of them.
func leadingBitsToFloat(w word, x llbuild.Value, t *ir.FloatType, count int, signed bool) llbuild.Value {
	negative := llbuild.Value(llbuild.Bool(false))
	if signed {
		negative = w.isNegative(x)
		x = w.negateIf(negative, x)
	}
	dropped := w.Max(w.Sub(w.length(x), w.number(count)), w.number(0))
	leading := w.right(x, dropped)
	leading = w.Or(leading, w.fit(w.Compare(enum.IPredNE, w.left(leading, dropped), x)))
	magnitude := unsignedToFloat(wordOf(w.Builder, count), leading, FloatType(t))

	bits := wordOf(w.Builder, t.Width)
	exponent := bits.Add(bits.Min(bits.fit(dropped), bits.number(t.Bias)), bits.number(t.Bias))
	scale := assemble(bits, t, negative, bits.left(exponent, bits.number(t.Fraction)))
	return w.Emit(&llvm.InstFMul{X: magnitude, Y: scale})
}

// unsignedToFloat converts x, which fits w. If LLVM cannot, t has to hold each half exactly, so that only their sum is
// rounded.
func unsignedToFloat(w word, x llbuild.Value, t llbuild.Type) llbuild.Value {
	width := llbuild.Width(w.typ)
	x = w.fit(x)
	if width <= w.WidestDivision {
		return w.Emit(&llvm.InstUIToFP{From: x, To: t})
	}
	half := wordOf(w.Builder, width/2)
	high := unsignedToFloat(half, w.right(x, w.number(width/2)), t)
	high = w.Emit(&llvm.InstFMul{X: high, Y: llbuild.Float(t, math.Ldexp(1, width/2))})
	return w.Emit(&llvm.InstFAdd{X: high, Y: unsignedToFloat(half, x, t)})
}

func floatToInt(w word, x llbuild.Value, t *ir.FloatType, signed bool) llbuild.Value {
	switch {
	case llbuild.Width(w.typ) > w.WidestDivision:
		return w.fit(floatToWideInt(wordOf(w.Builder, max(llbuild.Width(w.typ), ir.F128.Width)), x, t))
	case signed:
		return w.Emit(&llvm.InstFPToSI{From: x, To: w.typ})
	}
	return w.Emit(&llvm.InstFPToUI{From: x, To: w.typ})
}

// floatToWideInt shifts the significand of x into place.
func floatToWideInt(w word, x llbuild.Value, t *ir.FloatType) llbuild.Value {
	if t == ir.F80 {
		x, t = Round(w.Builder, x, t, ir.F128, NearestEven), ir.F128
	}
	negative, magnitude := disassemble(wordOf(w.Builder, t.Width), t, x)
	magnitude = w.fit(magnitude)
	significand := w.Or(w.And(magnitude, w.ones(t.Fraction)), w.shifted(1, t.Fraction))
	exponent := w.Sub(w.right(magnitude, w.number(t.Fraction)), w.number(t.Bias+t.Fraction))
	whole := w.right(significand, w.Min(w.abs(exponent), w.number(t.Fraction+1)))
	return w.negateIf(negative, w.Select(w.isNegative(exponent), whole, w.left(significand, exponent)))
}
