package scf

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file describes the counted loops, so that they can become nests.

func loopOfFor(op *ir.Op) (nest.Loop, bool) {
	bounds := nest.Symbols(op.Operands[:3])
	loop := nest.Loop{Ranges: ranges(bounds[:1], bounds[1:2], bounds[2:]), Initial: op.Operands[3:]}
	return loop, !op.Attrs.Has("unsignedCmp")
}

func loopOfParallel(op *ir.Op) (nest.Loop, bool) {
	list := func(n int) []nest.Linear { return nest.Symbols(op.Segment(n)) }
	loop := nest.Loop{Ranges: ranges(list(0), list(1), list(2)), Initial: op.Segment(3)}
	for _, reduction := range op.Body().Terminator().Regions {
		loop.Combiners = append(loop.Combiners, reduction.Entry())
	}
	return loop, true
}

func loopOfForall(op *ir.Op) (nest.Loop, bool) {
	list := func(n int) (sums []nest.Linear) {
		dynamic := op.Segment(n)
		for _, static := range op.Attrs.Ints(forallLists[n]) {
			sum := nest.Number(static)
			if static == ir.Dynamic {
				sum, dynamic = nest.Symbol(dynamic[0]), dynamic[1:]
			}
			sums = append(sums, sum)
		}
		return sums
	}
	return nest.Loop{Ranges: ranges(list(0), list(1), list(2))}, true
}

func ranges(starts, ends, steps []nest.Linear) (all []nest.Range) {
	for dim := range starts {
		all = append(all, nest.Between(starts[dim], ends[dim], steps[dim]))
	}
	return all
}
