package loops

import (
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// The vectors here are spelled out, because whether LLVM finds them in unrolled loops depends on its version.

func (s space) interchanged(plan schedule.Interchange) {
	last := s.rank() - 1
	s.parallel(always, grains{last: cacheLine}, func(s space) {
		s.version(last, plan.Expected, space.inOrder, space.inOrder)
	})
}

// cacheLine is in elements, of a usual size.
const cacheLine = 16

var scalars = []schedule.Strip{{1}}

func (s space) sideBySide(plan schedule.SideBySide) {
	lane, first := plan.Lane, plan.Lane+1
	if lane < 0 {
		s.accumulate(first)
		return
	}
	cover := func(s space, strips []schedule.Strip) {
		s.strips(lane, strips, nil, func(s space, strip schedule.Strip, _ []llbuild.Value) []llbuild.Value {
			s.updateStrip(plan, strip)
			return nil
		})
	}
	inVectors := func(s space) {
		depth := s.extent(first)
		if plan.Depth > 0 {
			depth = s.f.Index(plan.Depth)
		}
		s.sweep(0, lane, func(s space) { s.blocks(first, depth, func(s space) { cover(s, plan.Strips) }) })
	}
	oneByOne := func(s space) { s.sweep(0, first, func(s space) { s.accumulate(first) }) }
	s.parallel(always, grains{lane: plan.Strips[0].Width()}, func(s space) {
		switch {
		case plan.Expected == nil:
			inVectors(s)
		case plan.Turned:
			s.version(s.rank()-1, plan.Expected, inVectors, oneByOne)
		default:
			s.version(lane, plan.Expected, inVectors, oneByOne)
		}
	})
}

// strips covers one loop with strips, and hands some values on from each to the next.
func (s space) strips(
	loop int, strips []schedule.Strip, carried []llbuild.Value,
	body func(s space, strip schedule.Strip, carried []llbuild.Value) []llbuild.Value,
) []llbuild.Value {
	for _, strip := range strips {
		var whole space
		whole, s = s.cut(loop, strip.Width())
		carried = whole.foldBy(loop, strip.Width(), carried, func(s space, carried []llbuild.Value) []llbuild.Value {
			return body(s, strip, carried)
		})
	}
	return carried
}

// cut parts a loop after the last multiple of width.
func (s space) cut(loop int, width int64) (whole, rest space) {
	f := s.f
	length := f.Mul(f.UDiv(s.extent(loop), f.Index(width)), f.Index(width))
	return s.window(loop, f.Index(0), length), s.window(loop, length, f.Sub(s.extent(loop), length))
}

// foldBy is fold for one loop, whose extent is a multiple of width, in blocks of that many trips.
func (s space) foldBy(loop int, width int64, initial []llbuild.Value, body step) []llbuild.Value {
	f, size := s.f, s.f.Index(width)
	switch count := f.UDiv(s.extent(loop), size); {
	case llbuild.Is(count, 0):
		return initial
	case llbuild.Is(count, 1):
		return body(s, initial)
	default:
		return f.Fold(count, initial, func(i llbuild.Value, carried []llbuild.Value) []llbuild.Value {
			return body(s.window(loop, f.Mul(i, size), size), carried)
		})
	}
}

// parts returns the space of each vector of a strip.
func (s space) parts(loop int, strip schedule.Strip) (parts []space) {
	var start int64
	for _, lanes := range strip {
		parts = append(parts, s.window(loop, s.f.Index(start), s.f.Index(lanes)))
		start += lanes
	}
	return parts
}

// accumulate keeps the outputs' first elements in registers while the loops from first on run.
func (s space) accumulate(first int) {
	s.storeFirst(s.fold(first, s.rank(), s.loadFirst(s.outputs()), space.compute))
}

// updateStrip is accumulate for a strip of the one output.
func (s space) updateStrip(plan schedule.SideBySide, strip schedule.Strip) {
	lane, last := plan.Lane, s.rank()-1
	if strip.Width() == 1 {
		s.accumulate(lane + 1)
		return
	}
	var sums []llbuild.Value
	parts, formula := s.parts(lane, strip), s.formula()
	for i, part := range parts {
		sums = append(sums, part.output().LoadVector(lane, int(strip[i])))
	}
	update := func(s space, sums []llbuild.Value) []llbuild.Value { return s.computeStrip(formula, lane, strip, sums) }
	sums = s.fold(lane+1, last, sums, func(s space, sums []llbuild.Value) []llbuild.Value {
		if plan.Turned {
			var squares space
			squares, s = s.cut(last, strip.Width())
			sums = squares.foldBy(last, strip.Width(), sums, func(s space, sums []llbuild.Value) []llbuild.Value {
				return []llbuild.Value{s.computeSquare(formula, lane, sums[0])}
			})
		}
		return s.foldBy(last, 1, sums, update)
	})
	for i, part := range parts {
		part.output().StoreVector(lane, sums[i])
	}
}

// computeStrip runs the body once on each vector of a strip that lies along a loop.
func (s space) computeStrip(
	formula *llbuild.Formula, loop int, strip schedule.Strip, sums []llbuild.Value,
) (next []llbuild.Value) {
	for i, part := range s.parts(loop, strip) {
		var args []llbuild.Value
		for _, input := range part.inputViews() {
			args = append(args, input.LoadLanes(loop, int(strip[i])))
		}
		next = append(next, s.f.Vectorize(formula, append(args, sums[i]))[0])
	}
	return next
}

// computeSquare runs the body for as many trips of the last loop as a sum has lanes, and loads along that loop.
func (s space) computeSquare(formula *llbuild.Formula, lane int, sum llbuild.Value) llbuild.Value {
	f, last, side := s.f, s.rank()-1, llbuild.LanesOf(sum)
	args := make([][]llbuild.Value, side) // by trip, then by input
	for _, input := range s.inputViews() {
		turned := moves(input, lane) && moves(input, last)
		for n, vector := range loadSquare(f, input, last, lane, side, side, turned) {
			args[n] = append(args[n], vector)
		}
	}
	for _, inputs := range args {
		sum = f.Vectorize(formula, append(inputs, sum))[0]
	}
	return sum
}
