package descriptor

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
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

// LoadLanes is LoadVector for an operand of Vectorize, which is a scalar if it is the same in all lanes. It may read the
// gaps between the elements. The number of lanes is a power of two.
func (v *View) LoadLanes(dim, lanes int) Value {
	b, adjacent := v.b, v.WithStride(dim, 1)
	stride, isKnown := llbuild.Known(v.strides[dim])
	switch {
	case isKnown && stride == 0:
		return b.Load(v.unit, v.Inside())
	case !isKnown || stride < 2 || stride > longestShuffledStride || lanes == 1 || !adjacent.HoldsVector(dim):
		return v.LoadVector(dim, lanes)
	}
	// The second half starts early, so as to end with the last element.
	half, gap := lanes*int(stride)/2, int(stride)-1
	picks := make([]int, lanes)
	for lane := range picks {
		picks[lane] = lane * int(stride)
		if lane >= lanes/2 {
			picks[lane] += gap
		}
	}
	late := adjacent.Within(b.Index(int64(half - gap)))
	return b.Shuffle(adjacent.LoadVector(dim, half), late.LoadVector(dim, half), picks)
}

// Up to this stride, to load the gaps as well is faster than to load each lane by itself.
const longestShuffledStride = 4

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

// HoldsVector reports whether a dimension can be read and written as one LLVM vector.
func (v *View) HoldsVector(dim int) bool {
	_, holds := v.holdsVector(dim)
	return holds
}

// Fits returns whether the count indices from start on all lie in a dimension.
func (v *View) Fits(dim int, start, count Value) Value {
	b, latest := v.b, v.b.Sub(v.sizes[dim], count)
	return b.And(b.Compare(enum.IPredSGE, start, b.Index(0)), b.Compare(enum.IPredSLE, start, latest))
}

// Has returns whether an index lies in a dimension.
func (v *View) Has(dim int, index Value) Value {
	return v.b.Compare(enum.IPredULT, index, v.sizes[dim])
}

// Clip returns how many of the count indices from start on lie before a dimension, and how many in it. No start makes
// it overflow.
func (v *View) Clip(dim int, start, count Value) (skipped, kept Value) {
	b, zero := v.b, v.b.Index(0)
	first := b.Max(start, zero)
	skipped = b.Sub(first, b.Max(start, b.Sub(zero, count)))
	return skipped, b.Max(b.Min(b.Sub(v.sizes[dim], first), b.Sub(count, skipped)), zero)
}

// RunOn is Element for an access whose last index may run on into other rows, if the view has no gaps.
func (v *View) RunOn(indices ...Value) Value {
	b, last := v.b, v.Rank()-1
	if b.Checking() && last >= 0 {
		v.Bounds().CheckIndices(indices[:last])
		packed := At(b, v.unit, nil, nil).RowMajor(v.sizes)
		excused := b.And(v.HasStride(last, 1), b.Compare(enum.IPredULT, packed.Place(indices), v.Elements()))
		for dim, size := range v.sizes[:last] {
			excused = b.And(excused, b.Or(b.Equal(v.strides[dim], packed.strides[dim]), b.Equal(size, b.Index(1))))
		}
		v.Bounds().check(last, "index", indices[last], excused)
	}
	return v.Address(indices...)
}

// Wrapped is RunOn for any strides: what is too much for a dimension is carried into the one before.
func (v *View) Wrapped(indices ...Value) Value {
	b, wrapped := v.b, make([]Value, v.Rank())
	rest := At(b, v.unit, nil, nil).RowMajor(v.sizes).Place(indices)
	for dim := v.Rank() - 1; dim > 0; dim-- {
		carried := b.UDiv(rest, v.sizes[dim])
		wrapped[dim], rest = b.Sub(rest, b.Mul(carried, v.sizes[dim])), carried
	}
	wrapped[0] = rest
	return v.Element(wrapped...)
}
