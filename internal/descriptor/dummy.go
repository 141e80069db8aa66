package descriptor

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Dummy is an array that Fortran passes to a bind(c) procedure, on its way to becoming a memref with the dimensions
// reversed. Compilers order and number the type and attribute of a C descriptor differently, so those are not read.
// Its checks are always made: what fails them would be read at the wrong addresses.
type Dummy struct {
	b    *llbuild.Builder
	box  *Box
	elem llbuild.Type
	name string // for messages
}

// NewDummy prepares to read the C descriptor at an address. Messages call the array name.
func NewDummy(b *llbuild.Builder, address Value, elem llbuild.Type, name string) Dummy {
	d := Dummy{b, BoxLayout{Rank: AssumedRank}.Open(b, address), elem, llbuild.Verbatim(name)}
	size := d.box.ElemSize()
	message := fmt.Sprintf("%s has elements of %%lld bytes, but needs %d", d.name, b.SizeOf(elem))
	b.Check(b.Equal(size, d.elemSize()), message, size)
	return d
}

func (d Dummy) elemSize() Value { return llbuild.Int(d.b.SizeType(), d.b.SizeOf(d.elem)) }

// index converts a field, which may be wider than an index.
func (d Dummy) index(field Value) Value {
	n := d.b.ToIndex(field)
	fits := d.b.Equal(d.b.Resize(n, field.Type(), true), field)
	d.b.Check(fits, d.name+" has a size or stride of %lld, which does not fit an index", field)
	return n
}

// size returns that of a dimension. gfortran can give an empty one a negative extent.
func (d Dummy) size(dim Value) Value { return d.b.Max(d.index(d.box.Extent(dim)), d.b.Index(0)) }

// unused reports whether no element is reached by stepping along a dimension of this size.
func (d Dummy) unused(size, elements Value) Value {
	return d.b.Or(d.b.Equal(size, d.b.Index(1)), d.b.Equal(elements, d.b.Index(0)))
}

// stride returns that of a dimension, in elements.
func (d Dummy) stride(dim, unused Value) Value {
	b, bytes := d.b, d.box.Stride(dim)
	stride := b.SDiv(bytes, d.elemSize())
	b.Check(b.Or(unused, b.Equal(b.Mul(stride, d.elemSize()), bytes)),
		fmt.Sprintf("%s has a stride of %%lld bytes in dimension %%lld, which is no multiple of its element's %d",
			d.name, b.SizeOf(d.elem)),
		bytes, b.Add(dim, b.Index(1)))
	return d.index(stride)
}

// Ranked returns the array as a view of type r, whose layout is the identity if contiguous is set.
func (d Dummy) Ranked(r *Ranked, contiguous bool) *View {
	b, rank := d.b, len(r.static.Sizes)
	stored := b.ToIndex(d.box.Rank())
	b.Check(b.Equal(stored, b.Index(int64(rank))), fmt.Sprintf("%s has rank %%lld, but needs %d", d.name, rank), stored)
	require := func(field string, dim int, got, want, excused Value) {
		message := fmt.Sprintf("%s has %s %%lld in dimension %d, but needs %%lld", d.name, field, rank-dim)
		b.Check(b.Or(excused, b.Equal(got, want)), message, got, want)
	}
	theirs := func(dim int) Value { return b.Index(int64(rank - 1 - dim)) }

	sizes := make([]Value, rank)
	for dim, static := range slices.Backward(r.static.Sizes) {
		sizes[dim] = d.size(theirs(dim))
		if static != ir.Dynamic {
			require("size", dim, sizes[dim], b.Index(static), llbuild.Bool(false))
			sizes[dim] = b.Index(static)
		}
	}
	elements, strides := Product(b, sizes), make([]Value, rank)
	if contiguous {
		strides = packedStrides(b, sizes, b.Index(1))
	}
	for dim, static := range slices.Backward(r.static.Strides) {
		if static != ir.Dynamic {
			strides[dim] = b.Index(static)
		}
		unused := d.unused(sizes[dim], elements)
		stride := d.stride(theirs(dim), unused)
		if strides[dim] == nil {
			strides[dim] = stride
		} else {
			require("stride", dim, stride, strides[dim], unused)
		}
	}
	return r.StartingAt(b, d.box.Address(), sizes, strides)
}

// StartingAt returns the view of type r whose first element is at an address, whatever offset the type states.
func (r *Ranked) StartingAt(b *llbuild.Builder, first Value, sizes, strides []Value) *View {
	offset := b.Index(0)
	if r.static.Offset != ir.Dynamic {
		offset = b.Index(r.static.Offset)
	}
	first = b.Coerce(first, r.pointer)
	return At(b, r.elem, first, b.Advance(r.elem, first, b.Sub(b.Index(0), offset))).Restride(offset, sizes, strides)
}

// Unranked returns an array of assumed rank as a memref.
func (d Dummy) Unranked() *Unranked {
	b, first := d.b, d.box.Address()
	rank := b.ToIndex(d.box.Rank())
	last := b.Sub(rank, b.Index(1))
	b.If(b.Compare(enum.IPredSGE, last, b.Index(0)), func() {
		extent := d.box.Extent(last)
		sized := b.Compare(enum.IPredNE, extent, llbuild.Int(extent.Type(), -1))
		b.Check(sized, d.name+" is an assumed-size array, whose last size is unknown")
	})
	u := At(b, d.elem, first, first).RowMajorUnranked(rank, func(dim Value) Value { return d.size(b.Sub(last, dim)) })
	elements := u.Elements()
	b.Repeat(rank, func(dim Value) {
		b.Store(d.stride(b.Sub(last, dim), d.unused(u.Size(dim), elements)), u.strideField(dim))
	})
	return u
}
