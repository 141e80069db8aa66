package descriptor

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/llbuild"
)

// These tests are for views that have elements. They may answer false for views that interleave.

// Disjoint returns whether no byte belongs to both views.
func Disjoint(v, w *View) Value {
	b := v.b
	vFirst, vEnd := v.span()
	wFirst, wEnd := w.span()
	return b.Or(b.Compare(enum.IPredULE, vEnd, wFirst), b.Compare(enum.IPredULE, wEnd, vFirst))
}

// span returns the address of v's lowest byte, and that after its highest.
func (v *View) span() (first, end Value) {
	b := v.b
	lowest, highest := v.Extremes()
	return v.number(lowest), v.number(b.Add(highest, b.Index(1)))
}

// number returns the address of a place as an integer.
func (v *View) number(place Value) Value {
	return v.b.PointerToInt(v.b.Advance(v.unit, v.aligned, place), v.b.SizeType())
}

// Extremes returns the lowest and the highest place of an element.
func (v *View) Extremes() (lowest, highest Value) {
	b, zero := v.b, v.b.Index(0)
	lowest, highest = v.offset, v.offset
	for dim, size := range v.sizes {
		switch stride, known := llbuild.Known(v.strides[dim]); {
		case known && stride == 0:
		case known && stride > 0:
			highest = b.Add(highest, b.Mul(b.Sub(size, b.Index(1)), v.strides[dim]))
		default:
			last := b.Mul(b.Sub(size, b.Index(1)), v.strides[dim])
			lowest, highest = b.Add(lowest, b.Min(last, zero)), b.Add(highest, b.Max(last, zero))
		}
	}
	return lowest, highest
}

// Injective returns whether each element has a place of its own, as it has if every dimension steps over all
// that the closer ones cover.
func (v *View) Injective() Value {
	b := v.b
	distances, covered := make([]Value, v.Rank()), make([]Value, v.Rank())
	for dim, size := range v.sizes {
		distances[dim] = v.Distance(dim)
		covered[dim] = b.Mul(b.Sub(size, b.Index(1)), distances[dim])
	}
	all := Value(llbuild.Bool(true))
	for dim, distance := range distances {
		within := b.Index(0)
		for other := range distances {
			if other != dim {
				nearer := b.Compare(enum.IPredULE, distances[other], distance)
				within = b.Add(within, b.Select(nearer, covered[other], b.Index(0)))
			}
		}
		all = b.And(all, b.Or(b.Equal(v.sizes[dim], b.Index(1)), b.Compare(enum.IPredUGT, distance, within)))
	}
	return all
}

// CopiesAsBlock returns whether moving this many bytes at once, from the first element of source to that of target,
// equals copying them one by one in rising order.
func CopiesAsBlock(source, target *View, bytes Value) Value {
	b := source.b
	return b.Compare(enum.IPredUGE, b.Sub(target.number(target.offset), source.number(source.offset)), b.ToSize(bytes))
}
