package bufferize

import (
	"github.com/memlower/memlower/internal/ir"
)

// This file is for ops that give the elements of their first operand another type or shape.

// Reshapes is the Use of such an op. It needs no buffer for an operand that IsEmpty.
var Reshapes = Uses(0, Updates)

// IsEmpty reports whether v has unspecified elements and no buffer.
func (p *Pass) IsEmpty(v *ir.Value) bool { return p.tensorOf(v).in == nil }

// isWhole reports whether b is known to be in row-major order, whatever its type says.
func (b Buffer) isWhole() bool { return b.in.access == owned && b.window == nil }

// Retyped returns the buffer of a tensor as that of a tensor of type t, which differs only in what it leaves open.
func (p *Pass) Retyped(b Buffer, t ir.Type) Buffer {
	from, ranked := b.MemRef.Type.(*ir.MemRefType)
	switch {
	case !ir.IsTensor(t) || b.isWhole():
		return b.As(p.Cast(b.MemRef, OwnedType(p.Types, t)))
	case ranked:
		return b.As(p.Cast(b.MemRef, p.Types.MemRef(t.(*ir.ShapedType).Shape, from.Elem, from.Layout, nil)))
	}
	return b.As(p.Cast(b.MemRef, ArgumentType(p.Types, t)))
}
