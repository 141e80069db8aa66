package descriptor

import (
	"iter"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/llbuild"
)

// This file gives a view one dimension for each loop of a nest.

// A Progression is an index that starts at First, and goes on by one of Steps with each trip of that loop.
type Progression struct {
	First Value
	Steps []int64
}

// Along returns v as loops of these extents see it, given its index in each dimension. A loop that no index follows has
// stride 0.
func (v *View) Along(indices []Progression, extents []Value) *View {
	b := v.b
	offset, strides := v.offset, slices.Repeat([]Value{b.Index(0)}, len(extents))
	for dim, index := range indices {
		offset = b.Add(offset, b.Mul(index.First, v.strides[dim]))
		for loop, step := range index.Steps {
			strides[loop] = b.Add(strides[loop], b.Mul(b.Index(step), v.strides[dim]))
		}
	}
	return v.Restride(offset, extents, strides)
}

// Covers returns whether Along would lead only to elements of v. It may say no if a loop is empty.
func (v *View) Covers(indices []Progression, extents []Value) Value {
	b, all := v.b, Value(llbuild.Bool(true))
	for dim, index := range indices {
		// These tests keep the extremes from overflowing.
		all = b.And(all, v.Has(dim, index.First))
		for loop, step := range index.Steps {
			if step != 0 {
				room := b.UDiv(v.sizes[dim], b.Index(max(step, -step)))
				all = b.And(all, b.Compare(enum.IPredULE, b.Sub(extents[loop], b.Index(1)), room))
			}
		}
		least, most := Counter(b, index, extents).Extremes()
		all = b.And(all, b.And(v.Has(dim, least), v.Has(dim, most)))
	}
	return all
}

// Counter returns a view of no memory, whose Place at any point is the index there.
func Counter(b *llbuild.Builder, index Progression, extents []Value) *View {
	return At(b, nil, nil, nil).Restride(index.First, extents, b.Indices(index.Steps))
}

// NotNegative returns the range of a dimension, whose stride is a constant other than 0, where a Counter is at least 0.
func (v *View) NotNegative(dim int) (start, length Value) {
	b, zero, size := v.b, v.b.Index(0), v.sizes[dim]
	step, _ := llbuild.Known(v.strides[dim])
	if step < 0 {
		return zero, b.Min(b.UDiv(b.Max(b.Sub(v.offset, v.strides[dim]), zero), b.Index(-step)), size)
	}
	start = b.Min(b.UDiv(b.Max(b.Sub(b.Index(step-1), v.offset), zero), v.strides[dim]), size)
	return start, b.Sub(size, start)
}

// Moving returns v without the dimensions whose stride is known to be 0.
func (v *View) Moving() *View {
	var kept []int
	for dim, stride := range v.strides {
		if !llbuild.Is(stride, 0) {
			kept = append(kept, dim)
		}
	}
	return v.Permute(kept)
}

// Rebased returns v with an offset of 0, and no pointer to free. A Counter stays as it is.
func (v *View) Rebased() *View {
	if v.aligned == nil {
		return v
	}
	return At(v.b, v.unit, nil, v.b.Cast(v.Address(), v.unit)).Restride(v.b.Index(0), v.sizes, v.strides)
}

// Values returns what another function needs to have of v to reach its elements.
func (v *View) Values() []Value {
	start := v.offset
	if v.aligned != nil {
		start = v.Rebased().aligned
	}
	return slices.Concat([]Value{start}, v.sizes, v.strides)
}

// Detached returns a view that is good only for Attach, and refers to no function.
func (v *View) Detached() *View { return &View{unit: v.unit, sizes: make([]Value, v.Rank())} }

// Attach undoes Values in another function, and returns the values that are left.
func (v *View) Attach(b *llbuild.Builder, values []Value) (view *View, rest []Value) {
	rank := v.Rank()
	start, sizes, strides, rest := values[0], values[1:][:rank], values[1+rank:][:rank], values[1+2*rank:]
	if v.unit == nil {
		return At(b, nil, nil, nil).Restride(start, sizes, strides), rest
	}
	return At(b, v.unit, nil, start).Restride(b.Index(0), sizes, strides), rest
}

// Places yields where the elements of some dimensions lie, in row-major order, if the first lies at start. Their sizes
// and strides are known.
func (s Static) Places(start int64, dims []int) iter.Seq[int64] {
	return func(yield func(int64) bool) { s.places(start, dims, yield) }
}

func (s Static) places(start int64, dims []int, yield func(int64) bool) bool {
	if len(dims) == 0 {
		return yield(start)
	}
	for index := range s.Sizes[dims[0]] {
		if !s.places(start+index*s.Strides[dims[0]], dims[1:], yield) {
			return false
		}
	}
	return true
}
