package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/schedule"
)

const (
	// Below these numbers of points, looking for a better order costs more than it can save.
	fewestToStream = 32
	fewestToSort   = 1024
	fewestToBlock  = 4096
	// A shorter run is copied faster by a loop than by a call.
	shortestRunBytes = 64
	// Sorting at run time takes code for every pair of loops.
	mostSortedLoops = 6
	// The length of a row that runs as one vector. LLVM does well by a shorter one, which it interleaves with the next.
	fewestRowLanes = 6
	mostRowVectors = 4
)

func (s space) pointwise(plan schedule.Pointwise) {
	f, last := s.f, s.rank()-1
	if last == 0 || last >= mostSortedLoops || s.settled() {
		s.version(last, plan.AsWritten, space.stream, space.inOrder)
		return
	}
	fewest := int64(fewestToSort)
	switch {
	case s.apart && s.distinct && plan.Squares != nil:
		fewest = fewestToStream
	case plan.Expected == nil && plan.Squares == nil:
		fewest = fewestToBlock
	}
	// Where the order written is the best, overlap does not matter.
	asWritten := f.And(s.meets(last, plan.Expected), s.atLeast(fewestToStream))
	either(f, f.Or(asWritten, s.atLeast(fewest)), func() {
		allowed := llbuild.Value(llbuild.Bool(true))
		if !s.apart || !s.distinct {
			allowed = andThen(f, f.Equal(asWritten, llbuild.Bool(false)), s.independent)
		}
		s.sort(allowed).version(last, plan.Expected, space.stream, func(s space) { s.blocked(allowed, plan.Squares) })
	}, s.inOrder)
}

// settled reports whether the innermost loop is known to step through every operand in short strides.
func (s space) settled() bool {
	for _, view := range s.views {
		if stride, known := llbuild.Known(view.Stride(s.rank() - 1)); !known || !schedule.Near(stride) {
			return false
		}
	}
	return true
}

// sort orders the loops, if that is allowed, so that the first output's strides fall from the outermost inward.
func (s space) sort(allowed llbuild.Value) space {
	if s.sorted {
		return s
	}
	for end := s.rank() - 1; end > 0; end-- {
		for loop := range end {
			s = s.exchange(allowed, loop, func(s space) []*descriptor.View { return []*descriptor.View{s.output()} })
		}
	}
	return s
}

// exchange swaps a loop with the next, if that is allowed and it moves a shorter distance in one of some views.
func (s space) exchange(allowed llbuild.Value, loop int, views func(space) []*descriptor.View) space {
	shorter := s.f.Compare(enum.IPredULT, s.shortestDistance(views(s), loop), s.shortestDistance(views(s), loop+1))
	return s.withAll(descriptor.SwapIf(s.f.And(allowed, shorter), s.all(), loop, loop+1))
}

// shortestDistance ranks a loop, as an unsigned number, by the least distance that it moves in any of the views.
// A loop that moves in none, or has one trip, ranks last.
func (s space) shortestDistance(views []*descriptor.View, loop int) llbuild.Value {
	f := s.f
	shortest := f.Index(-1)
	for i, view := range views {
		distance := f.Sub(view.Distance(loop), f.Index(1))
		if i == 0 {
			shortest = distance
		} else {
			shortest = f.Select(f.Compare(enum.IPredULT, distance, shortest), distance, shortest)
		}
	}
	return f.Select(f.Equal(s.extent(loop), f.Index(1)), f.Index(-1), shortest)
}

// stream visits the points in order, in an inner loop that is as long as it can be made.
func (s space) stream() {
	s = s.merged()
	last := s.rank() - 1
	if s.hasShortRows() {
		either(s.f, andThen(s.f, s.atLeast(fewestToSort), s.independent), s.inRows, s.inOrder)
		return
	}
	if s.body != nil || !llbuild.Is(s.views[0].Stride(last), 1) || !llbuild.Is(s.views[1].Stride(last), 1) {
		s.inOrder()
		return
	}
	f := s.f
	bytes := f.Mul(s.extent(last), f.Index(f.SizeOf(s.output().Unit())))
	// LLVM expands a move of a known length in place.
	long := f.Or(llbuild.Bool(llbuild.IsConstant(bytes)), f.Compare(enum.IPredSGE, bytes, f.Index(shortestRunBytes)))
	s.sweep(0, last, func(run space) {
		from, to := run.views[0], run.views[1]
		either(f, f.And(long, descriptor.CopiesAsBlock(from, to, bytes)),
			func() { f.Memmove(to.Address(), from.Address(), bytes) }, func() { run.visitAll(last) })
	})
}

// hasShortRows reports whether a few vectors hold the innermost of several loops. LLVM would unroll that one, and then
// vectorise the next with gathers and scatters.
func (s space) hasShortRows() bool {
	last := s.rank() - 1
	trips, known := llbuild.Known(s.extent(last))
	if s.body == nil || last == 0 || !known || trips < fewestRowLanes {
		return false
	}
	fits := func(view *descriptor.View) bool {
		isAdjacent := view.HoldsVector(last) || !moves(view, last)
		return isAdjacent && trips <= mostRowVectors*s.f.CPU.VectorBytes/max(s.f.SizeOf(view.Unit()), 1)
	}
	return !slices.ContainsFunc(s.views, func(view *descriptor.View) bool { return !fits(view) }) && s.formula() != nil
}

// inRows runs the innermost loop, whose trips are known and independent, as one vector.
func (s space) inRows() {
	last, formula := s.rank()-1, s.formula()
	lanes, _ := llbuild.Known(s.extent(last))
	s.sweep(0, last, func(row space) {
		var args []llbuild.Value
		for _, view := range row.views {
			args = append(args, view.LoadVector(last, int(lanes)))
		}
		row.output().StoreVector(last, s.f.Vectorize(formula, args)[0])
	})
}

// merged lets the innermost loop take over the trips of those around it that go on where it ends.
func (s space) merged() space {
	f, last := s.f, s.rank()-1
	extents, merges := s.views[0].Sizes(), llbuild.Value(llbuild.Bool(true))
	for loop := last - 1; loop >= 0; loop-- {
		// A view that stands still in one of the two loops would only let them merge by chance.
		broadcastsOne := func(v *descriptor.View) bool {
			return llbuild.Is(v.Stride(loop), 0) != llbuild.Is(v.Stride(last), 0)
		}
		if slices.ContainsFunc(s.all(), broadcastsOne) {
			break
		}
		for _, view := range s.all() {
			merges = f.And(merges, view.Continues(loop, extents[last]))
		}
		extents[last] = f.Select(merges, f.Mul(extents[last], extents[loop]), extents[last])
		extents[loop] = f.Select(merges, f.Index(1), extents[loop])
	}
	return s.resized(extents)
}
