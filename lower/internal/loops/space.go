package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A space is a nest in which every operand is a view with one dimension for each loop. To reorder the loops is then to
// permute the views, and to block them is to slice the views.
type space struct {
	*Nest
	f *codegen.Function
	// views has the inputs, the outputs and then the counters that the body reads.
	views []*descriptor.View
	// typical has the strides to expect of each input and output. It follows permutations that are known now.
	typical [][]int64
}

// linear returns the nest's space, without its loops of one trip, and which of the others are free: two points that
// differ in a free loop update different elements. It returns no list if the nest has to stay plain.
func (n *Nest) linear(f *codegen.Function) (s space, free []bool) {
	operands := n.operands()
	if f.PlainLoops || !n.Pure || len(n.Outputs) == 0 || len(n.Extents) > mostLoops || len(operands) > mostOperands {
		return s, nil
	}
	s = space{Nest: n, f: f}
	for _, operand := range operands {
		// The caller checks the dimensions that a loop indexes directly. Any other index is checked at each point.
		isComputed := func(e *ir.AffineExpr) bool { return e.Kind != ir.AffineDim }
		if f.Checking() && slices.ContainsFunc(operand.At.Results, isComputed) {
			return s, nil
		}
		typical, linear := typicalOf(operand.View).Along(operand.At, n.Extents)
		if !linear {
			return s, nil
		}
		s.typical = append(s.typical, typical.Static().Strides)
	}
	var kept []int
	for loop, extent := range n.Extents {
		if !llbuild.Is(extent, 1) {
			kept = append(kept, loop)
			ignoresLoop := func(output Operand) bool { return !output.indexedBy(loop) }
			free = append(free, !slices.ContainsFunc(n.Outputs, ignoresLoop))
		}
	}
	if kept == nil {
		return s, nil
	}
	for _, operand := range operands {
		view, _ := operand.View.Along(operand.At, n.Extents)
		s.views = append(s.views, view)
	}
	for _, loop := range n.Counted {
		s.views = append(s.views, descriptor.Counter(f.Builder, n.Extents, loop))
	}
	return s.permute(kept), free
}

func (o Operand) indexedBy(loop int) bool {
	return slices.ContainsFunc(o.At.Results, func(e *ir.AffineExpr) bool {
		return e.Kind == ir.AffineDim && e.Value == int64(loop)
	})
}

func (s space) rank() int                     { return s.views[0].Rank() }
func (s space) extent(loop int) llbuild.Value { return s.views[0].Size(loop) }
func (s space) inputs() []*descriptor.View    { return s.views[:len(s.Inputs)] }
func (s space) outputs() []*descriptor.View   { return s.views[len(s.Inputs):len(s.typical)] }
func (s space) output() *descriptor.View      { return s.views[len(s.Inputs)] }

// atLeast returns whether the space has this many points.
func (s space) atLeast(points int64) llbuild.Value {
	return s.f.Compare(enum.IPredSGE, s.views[0].Elements(), s.f.Index(points))
}

func (s space) each(change func(i int, view *descriptor.View) *descriptor.View) space {
	s.views = slices.Clone(s.views)
	for i, view := range s.views {
		s.views[i] = change(i, view)
	}
	return s
}

// permute returns the space whose loop n is loop order[n] of s.
func (s space) permute(order []int) space {
	old := s.typical
	s.typical = make([][]int64, len(old))
	for i, strides := range old {
		for _, loop := range order {
			s.typical[i] = append(s.typical[i], strides[loop])
		}
	}
	return s.each(func(_ int, view *descriptor.View) *descriptor.View { return view.Permute(order) })
}

// window narrows one loop to length trips from start on.
func (s space) window(loop int, start, length llbuild.Value) space {
	return s.each(func(_ int, view *descriptor.View) *descriptor.View { return view.Window(loop, start, length) })
}

// sweep runs body for each setting of the loops from first up to end, with those loops narrowed to that one trip.
func (s space) sweep(first, end int, body func(space)) {
	if first == end {
		body(s)
		return
	}
	count(s.f, first, s.extent(first), func(i llbuild.Value) {
		s.window(first, i, s.f.Index(1)).sweep(first+1, end, body)
	})
}

// fold is sweep for the loops from first on, with values that each trip hands to the next.
func (s space) fold(
	first int, initial []llbuild.Value, body func(space, []llbuild.Value) []llbuild.Value,
) []llbuild.Value {
	if first == s.rank() {
		return body(s, initial)
	}
	return s.f.Fold(s.extent(first), initial, func(i llbuild.Value, carried []llbuild.Value) []llbuild.Value {
		return s.window(first, i, s.f.Index(1)).fold(first+1, carried, body)
	})
}

// visitAll visits the points of the loops from first on, in order.
func (s space) visitAll(first int) { s.sweep(first, s.rank(), space.visitFirst) }

func (s space) inOrder() { s.visitAll(0) }

// visitFirst visits the first point.
func (s space) visitFirst() {
	addresses := make([]llbuild.Value, len(s.typical))
	for i := range addresses {
		addresses[i] = s.views[i].Inside()
	}
	s.visit(s.f, s.firstPoint(), addresses)
}

func (s space) firstPoint() []llbuild.Value {
	point := make([]llbuild.Value, len(s.Extents))
	for i, loop := range s.Counted {
		point[loop] = s.views[len(s.typical)+i].Offset()
	}
	return point
}

// independent returns whether no two points that differ in a free loop touch an element that one of them writes.
// With inPlace, an operand may be an output over again.
func (s space) independent(inPlace bool) llbuild.Value {
	operands, all := s.operands(), llbuild.Value(llbuild.Bool(true))
	for i := len(s.Inputs); i < len(operands); i++ {
		output := operands[i]
		if !output.Packed {
			all = s.f.And(all, output.View.Injective())
		}
		for j, other := range operands[:i] {
			if !inPlace || other.View != output.View || other.At.String() != output.At.String() {
				all = s.f.And(all, descriptor.Disjoint(s.views[i], s.views[j]))
			}
		}
	}
	return all
}

// near reports whether a typical stride keeps to one cache line for a few trips.
func near(stride int64) bool { return -far/2 < stride && stride < far/2 }

// expected returns each operand's typical stride in a loop, or nil unless all of them are near.
func (s space) expected(loop int) (strides []int64) {
	for _, typical := range s.typical {
		if !near(typical[loop]) {
			return nil
		}
		strides = append(strides, typical[loop])
	}
	return strides
}

// meets returns whether the operands have the expected strides in a loop.
func (s space) meets(loop int, expected []int64) llbuild.Value {
	met := llbuild.Value(llbuild.Bool(expected != nil))
	for i, stride := range expected {
		met = s.f.And(met, s.views[i].HasStride(loop, stride))
	}
	return met
}

// versioned runs visit, in a version of its own if the innermost loop has the expected strides.
func (s space) versioned(visit func(space)) {
	s.version(s.rank()-1, s.expected(s.rank()-1), visit, visit)
}

// version runs then with constant strides in a loop if the operands have the expected ones, and else otherwise.
func (s space) version(loop int, expected []int64, then, otherwise func(space)) {
	either(s.f, s.meets(loop, expected), func() {
		then(s.each(func(i int, view *descriptor.View) *descriptor.View {
			if i >= len(expected) {
				return view
			}
			return view.WithStride(loop, expected[i])
		}))
	}, func() { otherwise(s) })
}

// formula returns the body as one that can run on vectors, or nil.
func (s space) formula() *llbuild.Formula {
	if len(s.Outputs) != 1 || len(s.Counted) > 0 {
		return nil
	}
	var elements []llbuild.Type
	for _, view := range s.views {
		elements = append(elements, view.Unit())
	}
	formula := s.f.Record(elements, func(elements []llbuild.Value) []llbuild.Value {
		if s.Body == nil {
			return elements[:1]
		}
		return s.Body(nil, elements)
	})
	if formula == nil || !formula.Harmless {
		return nil
	}
	return formula
}
