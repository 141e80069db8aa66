package scalar

import (
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

func integerBinary(b *llbuild.Builder, name string, x, y llbuild.Value, flags ir.Dict) llbuild.Value {
	w, exact := word{b, x.Type()}, flags.Has("isExact")
	if strings.Contains(name, "div") || strings.HasPrefix(name, "rem") {
		b.CheckDivisor(y)
	}
	switch name {
	case "addi":
		return b.Add(x, y, overflowFlags(flags)...)
	case "subi":
		return b.Sub(x, y, overflowFlags(flags)...)
	case "muli":
		return b.Mul(x, y, overflowFlags(flags)...)
	case "divsi", "divui":
		return w.quotient(x, y, name == "divsi", exact)
	case "remsi":
		return w.signedRemainder(x, y)
	case "remui":
		return w.remainder(x, y, false)
	case "ceildivui":
		return b.Add(w.quotient(x, y, false, false), w.fit(w.isNonzero(w.remainder(x, y, false))))
	case "ceildivsi":
		return b.Add(w.quotient(x, y, true, false), w.fit(w.isTruncated(x, y, enum.IPredSGE)))
	case "floordivsi":
		return b.Sub(w.quotient(x, y, true, false), w.fit(w.isTruncated(x, y, enum.IPredSLT)))
	case "andi":
		return b.And(x, y)
	case "ori":
		return b.Or(x, y)
	case "xori":
		return w.xor(x, y)
	case "shli":
		return b.Emit(&llvm.InstShl{X: x, Y: y, OverflowFlags: overflowFlags(flags)})
	case "shrsi":
		return b.Emit(&llvm.InstAShr{X: x, Y: y, Exact: exact})
	case "shrui":
		return b.Emit(&llvm.InstLShr{X: x, Y: y, Exact: exact})
	case "maxsi":
		return b.Max(x, y)
	case "minsi":
		return b.Min(x, y)
	case "maxui":
		return b.Select(b.Compare(enum.IPredUGT, x, y), x, y)
	case "minui":
		return b.Select(b.Compare(enum.IPredULT, x, y), x, y)
	}
	panic("no integer operation named " + name)
}

// isTruncated reports whether x / y is no whole number, and lies on the given side of zero.
func (w word) isTruncated(x, y llbuild.Value, side enum.IPred) llbuild.Value {
	return w.And(w.isNonzero(w.remainder(x, y, true)), w.Compare(side, w.xor(x, y), w.number(0)))
}

func (w word) quotient(x, y llbuild.Value, signed, exact bool) llbuild.Value {
	switch wide := llbuild.Width(w.typ) > w.WidestDivision; {
	case wide && signed:
		return w.negateIf(w.isNegative(w.xor(x, y)), w.longDivision(w.abs(x), w.abs(y)))
	case wide:
		return w.longDivision(x, y)
	case exact && signed:
		return w.Emit(&llvm.InstSDiv{X: x, Y: y, Exact: true})
	case exact:
		return w.Emit(&llvm.InstUDiv{X: x, Y: y, Exact: true})
	case signed:
		return w.SDiv(x, y)
	}
	return w.UDiv(x, y)
}

func (w word) remainder(x, y llbuild.Value, signed bool) llbuild.Value {
	switch {
	case llbuild.Width(w.typ) > w.WidestDivision:
		return w.Sub(x, w.Mul(w.quotient(x, y, signed, false), y))
	case signed:
		return w.Emit(&llvm.InstSRem{X: x, Y: y})
	}
	return w.Emit(&llvm.InstURem{X: x, Y: y})
}

// signedRemainder is defined for the least integer and -1, on which srem traps. Dividing by 1 leaves the same 0.
func (w word) signedRemainder(x, y llbuild.Value) llbuild.Value {
	if llbuild.Width(w.typ) == 1 {
		return w.number(0)
	}
	return w.remainder(x, w.Select(w.Compare(enum.IPredEQ, y, w.number(-1)), w.number(1), y), true)
}

// longDivision divides unsigned integers one bit at a time. The dividend leaves a word at the top as the quotient
// enters it at the bottom.
func (w word) longDivision(x, y llbuild.Value) llbuild.Value {
	t := w.typ
	name, sig := llbuild.Overloaded("udiv", t), types.NewFunc(t, t, t)
	return w.Call(w.Helper(name, sig, func(b *llbuild.Builder, params []llbuild.Value) {
		w, divisor := word{b, t}, params[1]
		shiftIn := func(x, bit llbuild.Value) llbuild.Value { return b.Or(w.left(x, w.number(1)), w.fit(bit)) }
		trips := llbuild.Int(types.I32, int64(llbuild.Width(t)))
		initial := []llbuild.Value{params[0], w.number(0)}
		final := b.Fold(trips, initial, func(_ llbuild.Value, state []llbuild.Value) []llbuild.Value {
			rest := shiftIn(state[1], w.isNegative(state[0]))
			fits := b.Compare(enum.IPredUGE, rest, divisor)
			return []llbuild.Value{shiftIn(state[0], fits), b.Select(fits, b.Sub(rest, divisor), rest)}
		})
		b.Return(final[0])
	}), x, y)
}

// IntPredicate returns LLVM's name for one of ir.IntPredicates, given by its number.
func IntPredicate(n int64) enum.IPred {
	return [...]enum.IPred{enum.IPredEQ, enum.IPredNE, enum.IPredSLT, enum.IPredSLE, enum.IPredSGT, enum.IPredSGE,
		enum.IPredULT, enum.IPredULE, enum.IPredUGT, enum.IPredUGE}[n]
}
