package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// This file cuts a domain that has constraints into parts that have none.

// inBands runs a few trips of a free loop at a time: the part of the depth that all of them have as one rectangle, and
// what lies before and after that trip by trip.
func (s space) inBands(plan schedule.Bands) {
	f, zero := s.f, s.f.Index(0)
	byTrips := func(s space) { s.sweep(plan.Free, plan.Free+1, space.emit) }
	cutDepth := func(band space) {
		constraint := band.constraints[0]
		least, _ := constraint.Permute([]int{plan.Free}).Extremes()
		atTightestTrip := constraint.Restride(least, constraint.Sizes(), constraint.Strides())
		start, length := atTightestTrip.NotNegative(plan.Depth)
		end := f.Add(start, length)

		shared := band.window(plan.Depth, start, length)
		shared.constraints = nil
		when(f, f.NonZero(start), func() { byTrips(band.window(plan.Depth, zero, start)) })
		when(f, f.NonZero(length), shared.emit)
		left := f.Sub(band.extent(plan.Depth), end)
		when(f, f.NonZero(left), func() { byTrips(band.window(plan.Depth, end, left)) })
	}
	hasSeveral := f.Compare(enum.IPredSGT, s.extent(plan.Free), f.Index(2*plan.Trips))
	either(f, andThen(f, hasSeveral, s.mayReduce), func() {
		tested := s
		tested.apart, tested.distinct = true, true
		tested.blocks(plan.Free, f.Index(plan.Trips), cutDepth)
	}, func() { s.rectangles(0, space.emit) })
}

// rectangles runs body, in order, on parts that have no constraints and together make up the domain. It leaves the
// loops before first as they are.
func (s space) rectangles(first int, body func(space)) {
	f, constraints := s.f, s.constraints
	loopsOf := func(c *descriptor.View) (loops []int) {
		for loop := first; loop < s.rank(); loop++ {
			if moves(c, loop) {
				loops = append(loops, loop)
			}
		}
		return loops
	}
	if slices.ContainsFunc(constraints, func(c *descriptor.View) bool { return len(loopsOf(c)) > 1 }) {
		s.sweep(first, first+1, func(s space) { s.rectangles(first+1, body) })
		return
	}
	some := llbuild.Value(llbuild.Bool(true))
	for i := range constraints {
		c := s.constraints[i]
		if loops := loopsOf(c); loops == nil {
			some = f.And(some, f.Compare(enum.IPredSGE, c.Offset(), f.Index(0)))
		} else {
			start, length := c.NotNegative(loops[0])
			s = s.window(loops[0], start, length)
		}
	}
	s.constraints = nil
	when(f, some, func() { body(s) })
}
