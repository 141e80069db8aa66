package descriptor

import (
	"slices"

	"github.com/memlower/memlower/internal/llbuild"
)

// Distance returns how far apart the neighbours in a dimension are.
func (v *View) Distance(dim int) Value {
	return v.b.Max(v.strides[dim], v.b.Sub(v.b.Index(0), v.strides[dim]))
}

// Window narrows one dimension to size elements from start on.
func (v *View) Window(dim int, start, size Value) *View {
	cuts := make([]Cut, v.Rank())
	for n := range cuts {
		cuts[n] = Cut{v.b.Index(0), v.sizes[n], v.b.Index(1)}
	}
	cuts[dim].Start, cuts[dim].Size = start, size
	return v.Slice(cuts)
}

// WithSizes returns v with other sizes.
func (v *View) WithSizes(sizes []Value) *View { return v.Restride(v.offset, sizes, v.strides) }

// HasStride returns whether a dimension has this stride.
func (v *View) HasStride(dim int, stride int64) Value {
	return v.b.Equal(v.strides[dim], v.b.Index(stride))
}

// WithStride returns v for code that only runs if HasStride holds.
func (v *View) WithStride(dim int, stride int64) *View {
	strides := slices.Clone(v.strides)
	strides[dim] = v.b.Index(stride)
	return v.Restride(v.offset, v.sizes, strides)
}

// Continues returns whether a step in dimension dim goes as far as count steps in the last one.
func (v *View) Continues(dim int, count Value) Value {
	return v.b.Equal(v.strides[dim], v.b.Mul(count, v.strides[v.Rank()-1]))
}

// SwapIf returns the views, which have the same sizes, with two dimensions exchanged if condition holds.
func SwapIf(condition Value, views []*View, dim, other int) []*View {
	b := views[0].b
	swap := func(list []Value) []Value {
		swapped := slices.Clone(list)
		swapped[dim] = b.Select(condition, list[other], list[dim])
		swapped[other] = b.Select(condition, list[dim], list[other])
		return swapped
	}
	sizes, result := swap(views[0].sizes), make([]*View, len(views))
	for i, v := range views {
		result[i] = v.Restride(v.offset, sizes, swap(v.strides))
	}
	return result
}

// Broadcast returns the view of these sizes whose dimension n is dimension from[n] of v. Where from[n] is negative, or
// that dimension is known to have size 1, the same elements repeat.
func (v *View) Broadcast(sizes []Value, from []int) *View {
	strides := slices.Repeat([]Value{v.b.Index(0)}, len(sizes))
	for n, dim := range from {
		if dim >= 0 && !llbuild.Is(v.sizes[dim], 1) {
			strides[n] = v.strides[dim]
		}
	}
	return v.Restride(v.offset, sizes, strides)
}
