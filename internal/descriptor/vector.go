package descriptor

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

// LoadVector returns the first elements of a dimension, from v's first element on.
func (v *View) LoadVector(dim, lanes int) Value {
	b := v.b
	if llbuild.Is(v.strides[dim], 0) {
		return b.Splat(b.Load(v.unit, v.Inside()), uint64(lanes))
	}
	if align, ok := v.holdsVector(dim); ok {
		load := b.Load(types.NewVector(uint64(lanes), v.unit), v.Inside())
		load.Align = align
		return load
	}
	scalars := make([]Value, lanes)
	for lane := range scalars {
		scalars[lane] = b.Load(v.unit, v.lane(dim, lane))
	}
	return b.Vector(scalars)
}

// StoreVector undoes LoadVector.
func (v *View) StoreVector(dim int, vector Value) {
	if align, ok := v.holdsVector(dim); ok {
		v.b.Store(vector, v.Inside()).Align = align
		return
	}
	for lane := range int(vector.Type().(*types.VectorType).Len) {
		v.b.Store(v.b.Lane(vector, lane), v.lane(dim, lane))
	}
}

// holdsVector reports whether a dimension lies in memory as a vector does: one of i1, say, has no padding.
func (v *View) holdsVector(dim int) (llvm.Align, bool) {
	_, align := v.b.Layout(v.unit)
	return llvm.Align(align), llbuild.Is(v.strides[dim], 1) && v.b.HasNoPadding(v.unit)
}

func (v *View) lane(dim, lane int) Value {
	return v.Permute([]int{dim}).Inside(v.b.Index(int64(lane)))
}
