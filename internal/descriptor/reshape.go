package descriptor

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/llbuild"
)

// packedStrides returns the strides of dimensions that follow each other with no gap, the last one fastest.
func packedStrides(b *llbuild.Builder, sizes []Value, innermost Value) []Value {
	strides := make([]Value, len(sizes))
	for dim := len(sizes) - 1; dim >= 0; dim-- {
		strides[dim] = innermost
		if dim > 0 {
			innermost = b.Mul(innermost, sizes[dim])
		}
	}
	return strides
}

// RowMajor lays sizes out from v's first element on, with the last index fastest.
func (v *View) RowMajor(sizes []Value) *View {
	return v.Restride(v.offset, sizes, packedStrides(v.b, sizes, v.b.Index(1)))
}

// ColumnMajor lays sizes out from v's first element on, with the first index fastest and stepping by innermost.
func (v *View) ColumnMajor(sizes []Value, innermost Value) *View {
	reversed := slices.Clone(sizes)
	slices.Reverse(reversed)
	strides := packedStrides(v.b, reversed, innermost)
	slices.Reverse(strides)
	return v.Restride(v.offset, sizes, strides)
}

// Collapse merges each group of neighbouring dimensions into one. With no groups, all sizes are 1 and none is left.
func (v *View) Collapse(groups [][]int) *View {
	sizes, strides := make([]Value, len(groups)), make([]Value, len(groups))
	for n, group := range groups {
		sizes[n] = Product(v.b, v.sizes[group[0]:group[0]+len(group)])
		// The stride of a dimension of size 1 means nothing, so take that of the innermost other one.
		strides[n] = v.strides[group[0]]
		for _, dim := range group[1:] {
			strides[n] = v.b.Select(v.b.Compare(enum.IPredEQ, v.sizes[dim], v.b.Index(1)), strides[n], v.strides[dim])
		}
	}
	return v.Restride(v.offset, sizes, strides)
}

// Expand splits dimension n into the dimensions groups[n] of a view with these sizes.
func (v *View) Expand(groups [][]int, sizes []Value) *View {
	if v.Rank() == 0 {
		return v.RowMajor(sizes)
	}
	var strides []Value
	for n, group := range groups {
		strides = append(strides, packedStrides(v.b, sizes[group[0]:group[0]+len(group)], v.strides[n])...)
	}
	return v.Restride(v.offset, sizes, strides)
}

// Rebase returns the view of rank 0 that has v's first element at offset 0, and reads the memory there as unit.
func (v *View) Rebase(unit llbuild.Type) *View { return At(v.b, unit, v.allocated, v.Address()) }

// Linear returns the view of v's buffer whose element at any indices is at place(indices), a linear function.
func (v *View) Linear(sizes []Value, place func(indices []Value) Value) *View {
	origin := slices.Repeat([]Value{v.b.Index(0)}, len(sizes))
	offset, strides := place(origin), make([]Value, len(sizes))
	for dim := range sizes {
		neighbour := slices.Clone(origin)
		neighbour[dim] = v.b.Index(1)
		strides[dim] = v.b.Sub(place(neighbour), offset)
	}
	return v.Restride(offset, sizes, strides)
}

// Reach returns how many units a buffer needs before its aligned pointer and from there on, to hold v.
func (v *View) Reach() (before, after Value) {
	b, zero, sizes := v.b, v.b.Index(0), v.Sizes()
	for dim, size := range sizes {
		sizes[dim] = b.Max(size, b.Index(1))
	}
	lowest, highest := v.WithSizes(sizes).Extremes()
	return b.Max(b.Sub(zero, lowest), zero), b.Max(b.Add(highest, b.Index(1)), zero)
}

// In returns v's shape in another buffer.
func (v *View) In(allocated, aligned Value) *View {
	return At(v.b, v.unit, allocated, aligned).Restride(v.offset, v.sizes, v.strides)
}

// Dense is RowMajor for dimensions that are stored in this order, the slowest first.
func (v *View) Dense(sizes []Value, order []int) *View {
	stored := v.RowMajor(permuted(sizes, order))
	return v.Restride(stored.offset, sizes, unpermuted(stored.strides, order))
}
