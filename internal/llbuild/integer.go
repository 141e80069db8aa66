package llbuild

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// both returns two constants, if x and y are that and their arithmetic can be done in an int64.
func both(x, y Value) (m, n int64, known bool) {
	m, knownX := Known(x)
	n, knownY := Known(y)
	return m, n, knownX && knownY && Width(x.Type()) <= 64
}

// zeroExtended reads a constant of type t as unsigned.
func zeroExtended(n int64, t Type) uint64 { return uint64(n) << (64 - Width(t)) >> (64 - Width(t)) }

// Add returns x + y.
func (b *Builder) Add(x, y Value, flags ...enum.OverflowFlag) Value {
	switch m, n, known := both(x, y); {
	case known:
		return Int(x.Type(), m+n)
	case Is(x, 0):
		return y
	case Is(y, 0):
		return x
	}
	return b.Emit(&llvm.InstAdd{X: x, Y: y, OverflowFlags: flags})
}

// Sub returns x - y.
func (b *Builder) Sub(x, y Value, flags ...enum.OverflowFlag) Value {
	switch m, n, known := both(x, y); {
	case known:
		return Int(x.Type(), m-n)
	case Is(y, 0):
		return x
	}
	return b.Emit(&llvm.InstSub{X: x, Y: y, OverflowFlags: flags})
}

// Mul returns x * y.
func (b *Builder) Mul(x, y Value, flags ...enum.OverflowFlag) Value {
	switch m, n, known := both(x, y); {
	case known:
		return Int(x.Type(), m*n)
	case Is(x, 1), Is(y, 0):
		return y
	case Is(y, 1), Is(x, 0):
		return x
	}
	return b.Emit(&llvm.InstMul{X: x, Y: y, OverflowFlags: flags})
}

// SDiv returns x / y, signed and rounded toward zero.
func (b *Builder) SDiv(x, y Value) Value {
	switch m, n, known := both(x, y); {
	case known && n != 0:
		return Int(x.Type(), m/n)
	case Is(y, 1):
		return x
	}
	return b.Emit(&llvm.InstSDiv{X: x, Y: y})
}

// UDiv returns x / y, unsigned.
func (b *Builder) UDiv(x, y Value) Value {
	switch m, n, known := both(x, y); {
	case known && n != 0:
		return Int(x.Type(), int64(zeroExtended(m, x.Type())/zeroExtended(n, x.Type())))
	case Is(y, 1):
		return x
	}
	return b.Emit(&llvm.InstUDiv{X: x, Y: y})
}

// And returns x & y.
func (b *Builder) And(x, y Value) Value {
	switch m, n, known := both(x, y); {
	case known:
		return Int(x.Type(), m&n)
	case Is(x, -1), Is(y, 0):
		return y
	case Is(y, -1), Is(x, 0):
		return x
	}
	return b.Emit(&llvm.InstAnd{X: x, Y: y})
}

// Or returns x | y.
func (b *Builder) Or(x, y Value) Value {
	switch m, n, known := both(x, y); {
	case known:
		return Int(x.Type(), m|n)
	case Is(x, 0), Is(y, -1):
		return y
	case Is(y, 0), Is(x, -1):
		return x
	}
	return b.Emit(&llvm.InstOr{X: x, Y: y})
}

// Compare compares two integers or two pointers.
func (b *Builder) Compare(predicate enum.IPred, x, y Value) Value {
	m, n, known := both(x, y)
	if !known {
		return b.Emit(&llvm.InstICmp{Pred: predicate, X: x, Y: b.Coerce(y, x.Type()), Typ: types.I1})
	}
	// Sign extension keeps the unsigned order too.
	p, q := uint64(m), uint64(n)
	return Bool([...]bool{
		enum.IPredEQ: m == n, enum.IPredNE: m != n,
		enum.IPredSLT: m < n, enum.IPredSLE: m <= n, enum.IPredSGT: m > n, enum.IPredSGE: m >= n,
		enum.IPredULT: p < q, enum.IPredULE: p <= q, enum.IPredUGT: p > q, enum.IPredUGE: p >= q,
	}[predicate])
}

// Select returns x if condition holds, else y.
func (b *Builder) Select(condition, x, y Value) Value {
	switch m, n, known := both(x, y); {
	case Is(condition, 0):
		return y
	case Is(condition, -1), x == y, known && m == n:
		return x
	}
	return b.Emit(&llvm.InstSelect{Cond: condition, ValueTrue: x, ValueFalse: b.Coerce(y, x.Type())})
}

// Freeze returns x, or any one number if x is poison or unspecified.
func (b *Builder) Freeze(x Value) Value {
	if _, known := Known(x); known {
		return x
	}
	return b.Emit(&llvm.InstFreeze{X: x, Typ: x.Type()})
}

// Min returns the lesser of two signed integers.
func (b *Builder) Min(x, y Value) Value { return b.Select(b.Compare(enum.IPredSLT, x, y), x, y) }

// Max returns the greater of two signed integers.
func (b *Builder) Max(x, y Value) Value { return b.Select(b.Compare(enum.IPredSGT, x, y), x, y) }

// Resize truncates or extends an integer to type t.
func (b *Builder) Resize(x Value, t Type, signed bool) Value {
	from, to := Width(x.Type()), Width(t)
	switch n, known := Known(x); {
	case from == to:
		return x
	case known && (signed || n >= 0 || to < from):
		return Int(t, n)
	case known && from < 64:
		return Int(t, int64(zeroExtended(n, x.Type())))
	case to < from:
		return b.Emit(&llvm.InstTrunc{From: x, To: t})
	case signed:
		return b.Emit(&llvm.InstSExt{From: x, To: t})
	}
	return b.Emit(&llvm.InstZExt{From: x, To: t})
}

// ToIndex converts a signed integer to an index.
func (b *Builder) ToIndex(x Value) Value { return b.Resize(x, b.IndexType, true) }

// Trips counts the numbers start, start + step, ... that are less than end, for a positive step. The count is
// unsigned and exact for all values. less is the comparison to use: signed or unsigned.
func (b *Builder) Trips(less enum.IPred, start, end, step Value) Value {
	count := b.Sub(end, start)
	if one := Int(step.Type(), 1); !Is(step, 1) {
		count = b.Add(b.UDiv(b.Sub(count, one), step), one)
	}
	return b.Select(b.Compare(less, start, end), count, Zero(count.Type()))
}
