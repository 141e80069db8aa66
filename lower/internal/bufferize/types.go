package bufferize

import (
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

// isRowMajor reports whether the type of a memref promises that layout.
func isRowMajor(memref *ir.Value) bool {
	t, ranked := memref.Type.(*ir.MemRefType)
	return ranked && t.Layout == nil
}
