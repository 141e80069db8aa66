package codegen

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Domain is the points of a loop nest: in each dimension, from Start up to but not including End, Step apart.
type Domain struct{ Start, End, Step []llbuild.Value }

// A Range is the numbers that one counter of a loop takes: Trips of them, Step apart from First on. Trips is an
// unsigned i64, whatever the type of the counter.
type Range struct{ First, Step, Trips llbuild.Value }

// RangeBelow returns the Range that For runs over. Whatever the step, it does not trap.
func (f *Function) RangeBelow(less enum.IPred, start, end, step llbuild.Value) Range {
	return Range{start, step, f.Resize(f.Trips(less, start, end, f.Divisor(step)), types.I64, false)}
}

// Divisor returns a step, but 1 for 0, which a loop that is empty anyway may have.
func (f *Function) Divisor(step llbuild.Value) llbuild.Value {
	return f.Select(f.Compare(enum.IPredEQ, step, llbuild.Zero(step.Type())), llbuild.Int(step.Type(), 1), step)
}

// Ranges returns that of each dimension.
func (d Domain) Ranges(f *Function) []Range {
	ranges := make([]Range, len(d.Start))
	for dim := range ranges {
		ranges[dim] = f.RangeBelow(enum.IPredSLT, d.Start[dim], d.End[dim], d.Step[dim])
	}
	return ranges
}

// ForEachPoint runs body for the points of a domain, the last dimension fastest. Each run is a TripScope of region.
func (f *Function) ForEachPoint(
	region *ir.Region, domain Domain, carried Carried, body func(point []Value, carried []Value) []Value,
) []Value {
	var nest func(point, state []Value) []Value
	nest = func(point, state []Value) (next []Value) {
		dim := len(point)
		if dim == len(domain.Start) {
			f.TripScope(region, carried.Types, func() { next = body(point, state) })
			return next
		}
		return f.For(enum.IPredSLT, domain.Start[dim], domain.End[dim], domain.Step[dim], Carried{carried.Types, state},
			func(i llbuild.Value, state []Value) []Value { return nest(append(point, i), state) })
	}
	return nest(nil, carried.Initial)
}
