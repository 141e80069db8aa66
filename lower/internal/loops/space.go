package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A space is a nest in which every operand is a view with one dimension for each loop. To reorder the loops is then to
// permute the views, and to block them is to slice the views.
type space struct {
	f *codegen.Function
	// views has the inputs, of which there are so many, and then the outputs.
	views  []*descriptor.View
	inputs int
	// counters and constraints are views of no memory, whose offset is their value at the first point.
	counters, constraints []*descriptor.View

	body     *body
	captured []llbuild.Value

	// typical has the strides to expect of each view. It follows the permutations that are known now.
	typical [][]int64
	// constants has what each view leads to, if that is known. It may be left off.
	constants []*constant
	// These are known to hold of the outputs, which otherwise is found out at run time: they share no memory with other
	// operands; they give each point of the free loops its own element; the first has its loops in the best order.
	apart, distinct, sorted bool
	// serial says that the space is not to be shared out among threads.
	serial bool
}

func (s space) rank() int                      { return s.views[0].Rank() }
func (s space) extent(loop int) llbuild.Value  { return s.views[0].Size(loop) }
func (s space) inputViews() []*descriptor.View { return s.views[:s.inputs] }
func (s space) outputs() []*descriptor.View    { return s.views[s.inputs:] }
func (s space) output() *descriptor.View       { return s.views[s.inputs] }

// points counts in 64 bits, since a product of matrices can have more points than an index of 32 can count.
func (s space) points() llbuild.Value {
	points := llbuild.Value(llbuild.Int(types.I64, 1))
	for loop := range s.rank() {
		points = s.f.Mul(points, s.f.Resize(s.extent(loop), types.I64, true))
	}
	return points
}

func (s space) hasKnownSize() bool { return ir.Shape(s.views[0].Static().Sizes).Static() }

// atLeast returns whether the space has this many points.
func (s space) atLeast(points int64) llbuild.Value {
	return s.f.Compare(enum.IPredSGE, s.points(), llbuild.Int(types.I64, points))
}

// all returns the views, counters and constraints.
func (s space) all() []*descriptor.View { return slices.Concat(s.views, s.counters, s.constraints) }

// withAll undoes all.
func (s space) withAll(all []*descriptor.View) space {
	views, counters := len(s.views), len(s.views)+len(s.counters)
	s.views, s.counters, s.constraints = all[:views:views], all[views:counters:counters], all[counters:]
	return s
}

func (s space) each(change func(view *descriptor.View) *descriptor.View) space {
	all := s.all()
	for i, view := range all {
		all[i] = change(view)
	}
	return s.withAll(all)
}

// with returns the space that has another view for one operand.
func (s space) with(operand int, view *descriptor.View) space {
	s.views = slices.Clone(s.views)
	s.views[operand] = view
	return s
}

// permute returns the space whose loop n is loop order[n] of s. A loop that is left out stays at its first trip.
func (s space) permute(order []int) space {
	old := s.typical
	s.typical = make([][]int64, len(old))
	for i, strides := range old {
		for _, loop := range order {
			s.typical[i] = append(s.typical[i], strides[loop])
		}
	}
	return s.each(func(view *descriptor.View) *descriptor.View { return view.Permute(order) })
}

// window narrows one loop to length trips from start on.
func (s space) window(loop int, start, length llbuild.Value) space {
	return s.each(func(view *descriptor.View) *descriptor.View { return view.Window(loop, start, length) })
}

// trip narrows one loop to one trip.
func (s space) trip(loop int, i llbuild.Value) space { return s.window(loop, i, s.f.Index(1)) }

// resized returns the space with other extents.
func (s space) resized(extents []llbuild.Value) space {
	return s.each(func(view *descriptor.View) *descriptor.View { return view.WithSizes(extents) })
}

// simplified drops the loops of one trip, and merges each loop with the next where it is known to go on as that ends.
func (s space) simplified() space {
	var kept []int
	extents := s.views[0].Sizes()
	for loop, extent := range extents {
		if llbuild.Is(extent, 1) {
			continue
		}
		if last := len(kept) - 1; last >= 0 && s.continues(kept[last], loop) {
			extents[loop], kept = s.f.Mul(extents[kept[last]], extent), kept[:last]
		}
		kept = append(kept, loop)
	}
	return s.resized(extents).permute(kept)
}

func (s space) continues(outer, inner int) bool {
	extent, isExtentKnown := llbuild.Known(s.extent(inner))
	return !slices.ContainsFunc(s.all(), func(view *descriptor.View) bool {
		stride, isStrideKnown := llbuild.Known(view.Stride(inner))
		return !isStrideKnown || !isExtentKnown && stride != 0 || !llbuild.Is(view.Stride(outer), stride*extent)
	})
}

// blocks cuts one loop into blocks of a size, of which the last may be shorter.
func (s space) blocks(loop int, size llbuild.Value, body func(space)) {
	blocks(s.f, s.extent(loop), size, func(start, length llbuild.Value) { body(s.window(loop, start, length)) })
}

// sweep runs body for each setting of the loops from first up to end, with those loops narrowed to that one trip.
func (s space) sweep(first, end int, body func(space)) {
	if first >= end {
		body(s)
		return
	}
	count(s.f, first, s.extent(first), func(i llbuild.Value) { s.trip(first, i).sweep(first+1, end, body) })
}

// A step hands some values on from one trip to the next.
type step func(s space, carried []llbuild.Value) []llbuild.Value

// fold is sweep with values that each trip hands to the next.
func (s space) fold(first, end int, initial []llbuild.Value, body step) []llbuild.Value {
	switch {
	case first >= end:
		return body(s, initial)
	case llbuild.Is(s.extent(first), 1):
		return s.fold(first+1, end, initial, body)
	}
	return s.f.Fold(s.extent(first), initial, func(i llbuild.Value, carried []llbuild.Value) []llbuild.Value {
		return s.trip(first, i).fold(first+1, end, carried, body)
	})
}

// visitAll visits the points of the loops from first on, in order.
func (s space) visitAll(first int) { s.sweep(first, s.rank(), space.visitFirst) }

func (s space) inOrder() { s.visitAll(0) }

// visitFirst visits the first point, if that meets the constraints.
func (s space) visitFirst() {
	inside := llbuild.Value(llbuild.Bool(true))
	for _, constraint := range s.constraints {
		inside = s.f.And(inside, s.f.Compare(enum.IPredSGE, constraint.Offset(), s.f.Index(0)))
	}
	when(s.f, inside, func() { s.storeFirst(s.compute(s.loadFirst(s.outputs()))) })
}

func (s space) loadFirst(views []*descriptor.View) (elements []llbuild.Value) {
	for _, view := range views {
		elements = append(elements, s.f.Load(view.Unit(), view.Inside()))
	}
	return elements
}

func (s space) storeFirst(elements []llbuild.Value) {
	for i, output := range s.outputs() {
		s.f.Store(elements[i], output.Inside())
	}
}

// compute runs the body at the first point, where the outputs have these elements.
func (s space) compute(outputs []llbuild.Value) []llbuild.Value {
	args := append(s.loadFirst(s.inputViews()), outputs...)
	for _, counter := range s.counters {
		args = append(args, counter.Offset())
	}
	return s.body.run(s.f, append(args, s.captured...))
}

// formula returns the body as one that can run on a vector of each operand, or nil.
func (s space) formula() *llbuild.Formula {
	if len(s.outputs()) != 1 || len(s.counters) > 0 {
		return nil
	}
	var elements []llbuild.Type
	for _, view := range s.views {
		elements = append(elements, view.Unit())
	}
	return s.body.formula(s.f, elements, s.captured)
}

// independent returns whether no two points that differ in a free loop touch an element that one of them writes.
func (s space) independent() llbuild.Value {
	all := llbuild.Value(llbuild.Bool(true))
	for i, output := range s.outputs() {
		if !s.distinct {
			all = s.f.And(all, output.Moving().Injective())
		}
		for _, other := range s.views[:s.inputs+i] {
			if !s.apart {
				all = s.f.And(all, descriptor.Disjoint(output, other))
			}
		}
	}
	return all
}

// meets returns whether the operands have the expected strides in a loop.
func (s space) meets(loop int, expected []int64) llbuild.Value {
	met := llbuild.Value(llbuild.Bool(expected != nil))
	for i, stride := range expected {
		met = s.f.And(met, s.views[i].HasStride(loop, stride))
	}
	return met
}

// version runs then with constant strides in a loop if the operands have the expected ones, and else otherwise.
func (s space) version(loop int, expected []int64, then, otherwise func(space)) {
	either(s.f, s.meets(loop, expected), func() {
		known := s
		for i, stride := range expected {
			known = known.with(i, s.views[i].WithStride(loop, stride))
		}
		then(known)
	}, func() { otherwise(s) })
}
