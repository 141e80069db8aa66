package lanes

import (
	"slices"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A window is a Transfer in the order of memory. This file has the loops that can read and write any.
type window struct {
	Transfer
	*Type // of the lanes in that order
	b     *llbuild.Builder
	// along holds the dimensions of Memory that the window extends in, and extents how far.
	along   []int
	extents ir.Shape
}

// indices returns those in Memory of a point in the window.
func (w *window) indices(point []llbuild.Value) []llbuild.Value {
	indices := slices.Clone(w.Start)
	for n, i := range point {
		if dim := w.along[n]; dim != Repeated {
			indices[dim] = w.b.Add(indices[dim], i)
		}
	}
	return indices
}

func (w *window) isClipped(n int) bool { return slices.Contains(w.Clipped, w.along[n]) }

// fits returns whether dimension n of the window meets no edge.
func (w *window) fits(n int) llbuild.Value {
	if !w.isClipped(n) {
		return llbuild.Bool(true)
	}
	return w.Memory.Fits(w.along[n], w.Start[w.along[n]], w.b.Index(w.extents[n]))
}

// clip returns the part of dimension n of the window that lies between the edges.
func (w *window) clip(n int) (skipped, kept llbuild.Value) {
	if !w.isClipped(n) {
		return w.b.Index(0), w.b.Index(w.extents[n])
	}
	return w.Memory.Clip(w.along[n], w.Start[w.along[n]], w.b.Index(w.extents[n]))
}

// whole returns whether every element of the window is sure to be touched.
func (w *window) whole() llbuild.Value {
	whole := llbuild.Value(llbuild.Bool(w.Mask == nil))
	if w.Mask == nil {
		for n := range w.along {
			whole = w.b.And(whole, w.fits(n))
		}
	}
	return whole
}

// eachActive runs body in loops, for each element that is neither clipped nor masked off.
func (w *window) eachActive(body func(point []llbuild.Value, address llbuild.Value)) {
	b := w.b
	skipped, kept := make([]llbuild.Value, len(w.along)), make([]llbuild.Value, len(w.along))
	for n := range w.along {
		skipped[n], kept[n] = w.clip(n)
	}
	visit := func(point []llbuild.Value) {
		if w.RunsOn {
			body(point, w.Memory.RunOn(w.indices(point)...))
		} else {
			body(point, w.Memory.Element(w.indices(point)...))
		}
	}
	if w.Mask != nil {
		isSet, unmasked := w.Mask.Reader(), visit
		visit = func(point []llbuild.Value) { b.If(isSet(point), func() { unmasked(point) }) }
	}
	Loop(b, kept, func(trips []llbuild.Value) {
		point := make([]llbuild.Value, len(trips))
		for n, trip := range trips {
			point[n] = b.Add(skipped[n], trip)
		}
		visit(point)
	})
}

// spread returns the view of the padding's lanes that repeats them over the window.
func (w *window) spread(padding *descriptor.View) *descriptor.View {
	from := make([]int, len(w.Shape))
	for n := range from {
		from[n] = padding.Rank() - len(from) + n
	}
	return padding.Broadcast(Sizes(w.b, w.Shape), from)
}

// element returns the lanes of the vector that is the element at a point of the window.
func (w *window) element(lanes *descriptor.View, point []llbuild.Value) *descriptor.View {
	address := lanes.Inside(point...)
	return w.Element.in(w.b, address)
}

func (w *window) readInLoops(padding *Vector) *Vector {
	b := w.b
	return w.Fill(b, func(lanes *descriptor.View) {
		if whole := w.whole(); !llbuild.Is(whole, -1) {
			b.If(b.Equal(whole, llbuild.Bool(false)), func() { copyLanes(b, lanes, w.spread(padding.Memory())) })
		}
		w.eachActive(func(point []llbuild.Value, address llbuild.Value) {
			if w.Element != nil {
				copyLanes(b, w.element(lanes, point), w.Element.Load(b, address).(*Vector).Memory())
				return
			}
			load := b.Load(w.Elem, address)
			load.Align = LaneAlign(b, w.Elem, w.Align)
			b.Store(load, lanes.Inside(point...))
		})
	})
}

func (w *window) writeInLoops(v *Vector) {
	b, lanes := w.b, v.Memory()
	w.eachActive(func(point []llbuild.Value, address llbuild.Value) {
		if w.Element != nil {
			w.Element.Store(b, w.Element.adopt(b, w.element(lanes, point)), address)
			return
		}
		b.Store(b.Load(w.Elem, lanes.Inside(point...)), address).Align = LaneAlign(b, w.Elem, w.Align)
	})
}

// LaneAlign returns the alignment of any lane of an access. It is 0, for LLVM's own, unless the op promises less.
func LaneAlign(b *llbuild.Builder, elem llbuild.Type, promised int64) llvm.Align {
	if _, natural := b.Layout(elem); promised < natural {
		return llvm.Align(promised)
	}
	return 0
}
