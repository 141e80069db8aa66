package scalar

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// followsEnvironment reports whether rounding to a narrow type must obey the processor's rounding mode and raise its
// flags, as Fortran's IEEE modules promise.
func followsEnvironment(b *llbuild.Builder, to *ir.FloatType) bool {
	return (to == ir.F16 || to == ir.BF16) && b.Input != nil && b.Input.IsFromFlang()
}

// roundByProcessor narrows x with arithmetic that is inexact, underflows or overflows just when the conversion does.
func roundByProcessor(b *llbuild.Builder, x llbuild.Value, from, to *ir.FloatType) llbuild.Value {
	if from == ir.F32 { // which has no range to spare for a bf16
		x, from = Round(b, x, from, ir.F64, NearestEven), ir.F64
	}
	w := wordOf(b, from.Width)
	bitsOfPower := func(exponent int) llbuild.Value { return w.shifted(from.Bias+exponent, from.Fraction) }
	power := func(exponent int) llbuild.Value { return b.Coerce(bitsOfPower(exponent), x.Type()) }
	times := func(x, y llbuild.Value) llbuild.Value { return b.Emit(&llvm.InstFMul{X: x, Y: y}) }
	negative, magnitude := disassemble(w, from, x)

	// A tiny number is scaled until the least values of the two types meet, and back. That takes two factors.
	tiny := b.Compare(enum.IPredULT, magnitude, bitsOfPower(1-to.Bias))
	gap := from.Bias + from.Fraction - to.Bias - to.Fraction
	for _, exponent := range []int{-gap / 2, gap/2 - gap, gap / 2, gap - gap/2} {
		x = times(x, b.Select(tiny, power(exponent), power(0)))
	}

	// Any other loses its low bits in a sum with a larger number of its sign.
	inRange := b.Compare(enum.IPredULT, magnitude, bitsOfPower(to.Bias+1))
	raised := b.Add(b.And(magnitude, w.constant(from.Overflow())), w.shifted(from.Fraction-to.Fraction, from.Fraction))
	larger := assemble(w, from, negative, b.Select(inRange, raised, w.number(0)))
	x = b.Emit(&llvm.InstFSub{X: b.Emit(&llvm.InstFAdd{X: x, Y: larger}), Y: larger})

	// Where the greatest values meet, one that is too large becomes an infinity or stays finite, as the mode says.
	x = times(times(x, power(from.Bias-to.Bias)), power(to.Bias-from.Bias))
	_, magnitude = disassemble(w, from, x)
	return encode(w, assemble(w, from, negative, magnitude), from, to, TowardZero)
}
