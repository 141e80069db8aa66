// Package descriptor is the one place that does view arithmetic and knows where a descriptor keeps its fields.
//
// A View is a base address with a size and a stride for each dimension, held as separate values. Slice, Permute, the
// reshapes and Address are written once, on views, for memrefs and Fortran boxes alike. The verifier runs the same
// code on a builder that emits nothing to learn an op's result type.
package descriptor

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/llbuild"
)

// Value is an LLVM value. Sizes, strides and offsets are indices, and constant where they are known.
type Value = llbuild.Value

// A View is immutable: its operations return new ones.
type View struct {
	b *llbuild.Builder
	// unit is what the offset and strides count: the element for a memref, the byte for a Fortran box.
	unit               llbuild.Type
	allocated, aligned Value
	offset             Value
	sizes, strides     []Value
}

// At returns the view of rank 0 at aligned, in the buffer that is freed through allocated.
func At(b *llbuild.Builder, unit llbuild.Type, allocated, aligned Value) *View {
	return &View{b: b, unit: unit, allocated: allocated, aligned: aligned, offset: b.Index(0)}
}

// Unit returns the type that the offset and strides count.
func (v *View) Unit() llbuild.Type { return v.unit }

// Allocated returns the pointer that frees the buffer.
func (v *View) Allocated() Value { return v.allocated }

// Aligned returns the pointer from which the offset counts.
func (v *View) Aligned() Value { return v.aligned }

// Offset returns the place of the first element.
func (v *View) Offset() Value { return v.offset }

// Rank returns the number of dimensions.
func (v *View) Rank() int { return len(v.sizes) }

// Size returns the size of a dimension.
func (v *View) Size(dim int) Value { return v.sizes[dim] }

// Sizes returns the size of every dimension.
func (v *View) Sizes() []Value { return slices.Clone(v.sizes) }

// Stride returns the stride of a dimension.
func (v *View) Stride(dim int) Value { return v.strides[dim] }

// Strides returns the stride of every dimension.
func (v *View) Strides() []Value { return slices.Clone(v.strides) }

// SizeAt returns the size of a dimension that may be chosen at run time.
func (v *View) SizeAt(dim Value) Value { return pick(v.b, v.sizes, dim) }

func pick(b *llbuild.Builder, choices []Value, n Value) Value {
	if known, ok := llbuild.Known(n); ok && uint64(known) < uint64(len(choices)) {
		return choices[known]
	}
	chosen := choices[0]
	for i, choice := range choices[1:] {
		chosen = b.Select(b.Compare(enum.IPredEQ, n, b.Index(int64(i+1))), choice, chosen)
	}
	return chosen
}

// Elements returns the number of elements.
func (v *View) Elements() Value { return Product(v.b, v.sizes) }

// Product multiplies sizes.
func Product(b *llbuild.Builder, sizes []Value) Value {
	product := b.Index(1)
	for _, size := range sizes {
		product = b.Mul(product, size)
	}
	return product
}

// Address returns a pointer to the element at these zero-based indices. With none, it is the first element.
func (v *View) Address(indices ...Value) Value {
	return v.b.Advance(v.unit, v.aligned, v.Place(indices))
}

// Place returns how many units from the aligned pointer an element is. It carries no overflow flags: strides may be
// negative, and an empty view may start anywhere.
func (v *View) Place(indices []Value) Value { return v.place(indices) }

// Inside is Address for an element that exists, so that neither the arithmetic wraps nor the pointer leaves the buffer.
func (v *View) Inside(indices ...Value) Value {
	return v.b.AdvanceInside(v.unit, v.aligned, v.place(indices, enum.OverflowFlagNSW))
}

func (v *View) place(indices []Value, flags ...enum.OverflowFlag) Value {
	place := v.offset
	for dim, index := range indices {
		place = v.b.Add(place, v.b.Mul(index, v.strides[dim], flags...), flags...)
	}
	return place
}

// Restride returns another view of the same buffer.
func (v *View) Restride(offset Value, sizes, strides []Value) *View {
	return &View{v.b, v.unit, v.allocated, v.aligned, offset, sizes, strides}
}

// A Cut selects part of one dimension: Size elements, Step apart, from the zero-based Start on.
// With no Size it is the single index Start, and the dimension is dropped.
type Cut struct{ Start, Size, Step Value }

// Index returns the place in the dimension of the nth element that c selects.
func (c Cut) Index(b *llbuild.Builder, n Value) Value { return b.Add(c.Start, b.Mul(n, c.Step)) }

// Range returns the Cut for start:end:step of a dimension. The end is exclusive and is cut back to the size.
func (v *View) Range(dim int, start, end, step Value) Cut {
	return Cut{start, v.b.Trips(enum.IPredSLT, start, v.b.Min(end, v.sizes[dim]), step), step}
}

// TripleExtent counts the indices of Fortran's first:last:step, whose end is inclusive and whose step may be negative.
func TripleExtent(b *llbuild.Builder, first, last, step Value) Value {
	return b.Max(b.SDiv(b.Add(b.Sub(last, first), step), step), b.Index(0))
}

// Within returns the view of what lies offset units into each element.
func (v *View) Within(offset Value) *View {
	return v.Restride(v.b.Add(v.offset, offset), v.sizes, v.strides)
}

// Slice applies one Cut to each dimension.
func (v *View) Slice(cuts []Cut) *View {
	rank, room := len(cuts), make([]Value, 3*len(cuts))
	starts, sizes, strides := room[:rank], room[rank:rank:2*rank], room[2*rank:2*rank]
	for dim, cut := range cuts {
		starts[dim] = cut.Start
		if cut.Size != nil {
			sizes = append(sizes, cut.Size)
			strides = append(strides, v.b.Mul(v.strides[dim], cut.Step))
		}
	}
	return v.Restride(v.Place(starts), slices.Clip(sizes), slices.Clip(strides))
}

// Permute returns the view whose dimension n is dimension order[n] of v.
func (v *View) Permute(order []int) *View {
	return v.Restride(v.offset, permuted(v.sizes, order), permuted(v.strides, order))
}

// permuted returns the list whose entry n is list[order[n]].
func permuted[T any](list []T, order []int) []T {
	result := make([]T, len(order))
	for n, place := range order {
		result[n] = list[place]
	}
	return result
}

// unpermuted undoes permuted.
func unpermuted[T any](list []T, order []int) []T {
	result := make([]T, len(order))
	for n, place := range order {
		result[place] = list[n]
	}
	return result
}
