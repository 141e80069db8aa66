package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
)

// OwnedType returns the memref that a tensor is where it has one owner: a whole buffer in row-major order. Any other
// type stays as it is.
func OwnedType(types *ir.Types, t ir.Type) ir.Type {
	switch {
	case ir.IsTensor(t):
		return types.MemRef(t.(*ir.ShapedType).Shape, ir.ElemOf(t), nil, nil)
	case ir.IsAnyTensor(t):
		return types.Unranked(ir.ElemOf(t), nil)
	}
	return t
}

// ArgumentType is OwnedType for the argument of a function, which may have any strides.
func ArgumentType(types *ir.Types, t ir.Type) ir.Type {
	owned, ranked := OwnedType(types, t).(*ir.MemRefType)
	if !ranked || !ir.IsTensor(t) {
		return OwnedType(types, t)
	}
	static := descriptor.Unknown(owned.Rank())
	static.Sizes = owned.Shape
	return static.Type(types, owned)
}

// Conforms reports whether each memref of one type has the layout and the memory space that another type states.
func Conforms(have, want ir.Type) bool {
	_, haveSpace := ir.Contents(have)
	_, wantSpace := ir.Contents(want)
	if !ir.SameAttr(haveSpace, wantSpace) {
		return false
	}
	to, ranked := want.(*ir.MemRefType)
	if !ranked {
		return true
	}
	from, ranked := have.(*ir.MemRefType)
	if !ranked || to.Layout == nil {
		return ranked && from.Layout == nil
	}
	known, _ := descriptor.StaticOf(from)
	stated, strided := descriptor.StaticOf(to)
	implies := func(known, stated int64) bool { return stated == ir.Dynamic || stated == known }
	return strided && implies(known.Offset, stated.Offset) && slices.EqualFunc(known.Strides, stated.Strides, implies)
}

// isRowMajor reports whether the type of a memref promises that layout.
func isRowMajor(memref *ir.Value) bool {
	t, ranked := memref.Type.(*ir.MemRefType)
	return ranked && t.Layout == nil
}
