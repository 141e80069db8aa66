package vector

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

// An integer wider than printf's is divided in memory, a limb at a time, since LLVM 14 cannot divide beyond 128 bits.
const (
	limbBits    = 32
	groupBase   = 1_000_000_000
	groupFormat = "%09llu"
)

func printWide(b *llbuild.Builder, x llbuild.Value, signed bool) {
	if signed {
		zero := llbuild.Zero(x.Type())
		negative := b.Compare(enum.IPredSLT, x, zero)
		b.If(negative, func() { b.Printf("-") })
		x = b.Select(negative, b.Sub(zero, x), x)
	}
	bits := llbuild.RoundUp(int64(llbuild.Width(x.Type())), limbBits)
	magnitude := b.Resize(x, llbuild.IntType(int(bits)), false)
	limbs := b.Slot(magnitude.Type(), 0)
	b.Store(magnitude, limbs)
	b.Call(digitPrinter(b), limbs, b.Index(bits/limbBits))
}

// digitPrinter returns the function that prints a little-endian array of limbs in decimal, and clears it.
func digitPrinter(b *llbuild.Builder) llbuild.Callee {
	sig := types.NewFunc(types.Void, b.BytePointer(), b.IndexType)
	return b.Helper("print_digits", sig, func(b *llbuild.Builder, params []llbuild.Value) {
		group, more := divideLimbs(b, params[0], params[1])
		b.If(more, func() { b.Call(digitPrinter(b), params...) })
		b.IfElse(more,
			func() []llbuild.Value { b.Printf(groupFormat, group); return nil },
			func() []llbuild.Value { b.Printf("%llu", group); return nil })
		b.Return(nil)
	})
}

// divideLimbs divides a number in place by groupBase. It returns the remainder, and whether the quotient is not 0.
func divideLimbs(b *llbuild.Builder, limbs, count llbuild.Value) (remainder, nonzero llbuild.Value) {
	limb, base, zero := llbuild.IntType(limbBits), llbuild.Int(types.I64, groupBase), llbuild.Zero(types.I64)
	last := b.Sub(count, b.Index(1))
	final := b.Fold(count, []llbuild.Value{zero, zero}, func(i llbuild.Value, carried []llbuild.Value) []llbuild.Value {
		at := b.Advance(limb, limbs, b.Sub(last, i))
		high := b.Mul(carried[0], llbuild.Int(types.I64, 1<<limbBits))
		dividend := b.Add(high, b.Resize(b.Load(limb, at), types.I64, false))
		quotient := b.UDiv(dividend, base)
		b.Store(b.Resize(quotient, limb, false), at)
		return []llbuild.Value{b.Sub(dividend, b.Mul(quotient, base)), b.Or(carried[1], quotient)}
	})
	return final[0], b.Compare(enum.IPredNE, final[1], zero)
}
