package fuse

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file finds the point at which one step visits the element that another wants.

// A visit is an access of a step.
type visit struct {
	*step
	nest.Access
}

// comparable returns sums that are equal exactly where two accesses pick the same element: their indices or, across a
// reshape, their places in row-major order.
func (f *function) comparable(x, y nest.Access) (ofX, ofY []nest.Linear, ok bool) {
	viewX, viewY := f.viewOf(x.MemRef), f.viewOf(y.MemRef)
	if viewX.shaped == viewY.shaped {
		return x.Indices, y.Indices, true
	}
	if viewX.whole != viewY.whole {
		return nil, nil, false
	}
	placeX, isLinearX := rowMajorPlace(x)
	placeY, isLinearY := rowMajorPlace(y)
	return []nest.Linear{placeX}, []nest.Linear{placeY}, isLinearX && isLinearY
}

func rowMajorPlace(access nest.Access) (place nest.Linear, linear bool) {
	for dim, size := range typeOf(access.MemRef).Shape {
		if dim > 0 && size == ir.Dynamic {
			return place, false
		}
		place = access.Indices[dim].PlusTimes(place, size)
	}
	return place, true
}

// sameElement reports whether two accesses pick the same element at each point of s.
func (f *function) sameElement(s *step, x, y nest.Access) bool {
	ofX, ofY, ok := f.comparable(x, y)
	return ok && slices.EqualFunc(ofX, ofY, func(x, y nest.Linear) bool {
		difference := x.Minus(y)
		return difference.Constant == 0 && len(difference.Terms) == 0 && len(s.digits(difference)) == 0
	})
}

// locate returns the point of the owner's box at which it visits the element that the seeker does, in terms of the
// seeker's counters. It fails unless there always is one. The owner must visit each element once.
func (t *trial) locate(owner, seeker visit) (point []nest.Linear, found bool) {
	offered, wanted, ok := t.comparable(owner.Access, seeker.Access)
	if !ok {
		return nil, false
	}
	point = make([]nest.Linear, len(owner.extents))
	solved := make([]bool, len(point))
	for dim, sum := range offered {
		rest := wanted[dim].Minus(fixedPart(sum))
		digits := owner.digits(sum)
		if isCounter(sum) {
			digits = []int{slices.Index(sum.Factors, 1)}
		}
		for _, loop := range digits {
			if solved[loop] || sum.Factors[loop] < 0 {
				return nil, false
			}
			point[loop], rest = divide(rest, sum.Factors[loop])
			solved[loop] = true
			if !t.staysInside(point[loop], owner, loop, seeker.step) {
				return nil, false
			}
		}
		if !seeker.staysBelow(rest, nest.Number(1)) {
			return nil, false
		}
	}
	return point, true
}

// divide takes from a sum the terms that are multiples of a number, and as much of the constant as is.
func divide(sum nest.Linear, by int64) (quotient, rest nest.Linear) {
	if by == 1 {
		return sum, rest
	}
	quotient = nest.Linear{Constant: sum.Constant / by, Factors: make([]int64, len(sum.Factors))}
	for loop, factor := range sum.Factors {
		if factor%by == 0 {
			quotient.Factors[loop] = factor / by
		}
	}
	return quotient, sum.PlusTimes(quotient, -by)
}

// staysInside asks whether a sum of the seeker's counters is always a trip of one of the owner's loops.
func (t *trial) staysInside(trip nest.Linear, owner visit, loop int, seeker *step) bool {
	extent := owner.extents[loop]
	if seeker.staysBelow(trip, extent) || t.spansDimension(owner, loop, seeker) {
		return true
	}
	return isCounter(trip) && len(seeker.constraints) == 0 &&
		t.atMost(seeker.extents[slices.Index(trip.Factors, 1)], extent)
}

// spansDimension reports whether a loop runs over all of a dimension, which no index of the seeker may leave.
func (s *stretch) spansDimension(owner visit, loop int, seeker *step) bool {
	shaped := s.viewOf(owner.MemRef).shaped
	for _, access := range s.on(s.bufferOf(shaped), seeker.accesses()) {
		if s.viewOf(access.MemRef).shaped != shaped {
			return false
		}
	}
	dim := slices.IndexFunc(owner.Indices, nest.Counter(loop).Equal)
	return dim >= 0 && s.hasSize(owner.MemRef, dim, owner.extents[loop])
}

// aligned returns a step with each loop split that runs over several of the owner's, as it may after a reshape. A
// contraction keeps its loops.
func (s *stretch) aligned(owner visit, seeker *step) *step {
	for len(seeker.extents) < mostLoops {
		loop, inner := s.findSplit(owner, seeker)
		if inner == 0 || seeker.isContraction() {
			break
		}
		seeker = seeker.split(loop, inner)
	}
	return seeker
}

// findSplit returns a loop of the seeker that moves a loop of the owner every so many trips, or 0 trips.
func (s *stretch) findSplit(owner visit, seeker *step) (loop int, trips int64) {
	for _, access := range seeker.accesses() {
		offered, wanted, ok := s.comparable(owner.Access, access)
		if !ok {
			continue
		}
		for dim, sum := range offered {
			for _, digit := range owner.digits(sum) {
				for loop, factor := range wanted[dim].Factors {
					extent, known := seeker.extents[loop].Known()
					if !known || factor <= 0 || sum.Factors[digit]%factor != 0 {
						continue
					}
					if trips := sum.Factors[digit] / factor; trips > 1 && trips < extent && extent%trips == 0 {
						return loop, trips
					}
				}
			}
		}
	}
	return 0, 0
}

// split returns s with a loop made into two, of which the inner has this many trips. The order of points stays.
func (s *step) split(loop int, inner int64) *step {
	counters := nest.Counters(len(s.extents) + 1)
	both := counters[loop+1].PlusTimes(counters[loop], inner)
	split := *s.at(slices.Replace(counters, loop, loop+2, both))
	outer := nest.Number(s.extents[loop].Constant / inner)
	split.extents = slices.Replace(slices.Clone(s.extents), loop, loop+1, outer, nest.Number(inner))
	return &split
}
