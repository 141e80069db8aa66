package ops

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/build"
)

// A Box is the points of a loop nest: in each dimension, from Start up to but not including End, Step apart.
type Box struct{ Start, End, Step []build.Value }

// ForEachPoint runs body for the points of a box, the last dimension fastest. Each run is a TripScope.
func (f *Function) ForEachPoint(box Box, carried Carried, body func(point []Value, carried []Value) []Value) []Value {
	var nest func(point, state []Value) []Value
	nest = func(point, state []Value) (next []Value) {
		dim := len(point)
		if dim == len(box.Start) {
			f.TripScope(carried.Types, func() { next = body(point, state) })
			return next
		}
		return f.For(enum.IPredSLT, box.Start[dim], box.End[dim], box.Step[dim], Carried{carried.Types, state},
			func(i build.Value, state []Value) []Value { return nest(append(point, i), state) })
	}
	return nest(nil, carried.Initial)
}
