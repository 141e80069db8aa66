package descriptor

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// LayOut returns a view of the type, with no buffer yet. An offset that the type leaves open is 0. Open strides are
// row-major, and step over all that the fixed ones reach, so that they make no two elements meet.
func (r *Ranked) LayOut(b *llbuild.Builder, sizes []Value) *View {
	orZero := func(n int64) Value {
		if n == ir.Dynamic {
			return b.Index(0)
		}
		return b.Index(n)
	}
	strides := make([]Value, len(sizes))
	for dim, stride := range r.static.Strides {
		strides[dim] = orZero(stride)
	}
	start := At(b, r.elem, nil, nil)
	before, after := start.Restride(b.Index(0), sizes, strides).Reach()
	span := b.Add(before, after)
	for dim, stride := range slices.Backward(r.static.Strides) {
		if stride == ir.Dynamic {
			strides[dim], span = span, b.Mul(span, sizes[dim])
		}
	}
	return start.Restride(orZero(r.static.Offset), sizes, strides)
}
