package codegen

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Domain is the points of a loop nest: in each dimension, from Start up to but not including End, Step apart.
type Domain struct{ Start, End, Step []llbuild.Value }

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
