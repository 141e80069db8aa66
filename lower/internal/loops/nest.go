// Package loops emits the loop nests of linalg and memref.copy, and versions the input's own inner loops.
//
// Whatever order it picks gives the bits of the plain, row-major one. Points that update the same element keep their
// order, and so do all points unless the views are found not to overlap. A body has at most three versions.
package loops

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/build"
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

// An Operand is a view and the map from a point of the loops to its indices.
type Operand struct {
	View *descriptor.View
	At   *ir.AffineMap
	// Packed says that its type promises row-major order with no gaps.
	Packed bool
}

// Identity returns the map that indexes each dimension by the loop at its place.
func Identity(rank int) *ir.AffineMap {
	m := &ir.AffineMap{Dims: rank}
	for loop := range rank {
		m.Results = append(m.Results, ir.Dim(loop))
	}
	return m
}

// A Nest runs a body at every point of some loops.
type Nest struct {
	Extents         []build.Value
	Inputs, Outputs []Operand
	// Body takes a point and the element of each input and output there. It returns the outputs' new elements.
	// If it is nil, the one input is copied to the one output.
	Body func(point, elements []build.Value) []build.Value
	// Counted lists the loops whose counters Body reads. The others may be nil in a point.
	Counted []int
	// Pure says that Body touches no memory, and is small enough to be emitted several times.
	Pure bool
}

// Nests beyond these limits stay plain, since comparing their operands takes code for every pair.
const (
	mostLoops    = 12
	mostOperands = 16
)

// Emit emits the nest.
func (n *Nest) Emit(f *ops.Function) {
	s, free := n.linear(f)
	switch {
	case free == nil:
		n.plain(f, nil)
	case slices.Contains(free, false):
		s.reduce(free)
	default:
		s.pointwise()
	}
}

// plain visits the points that start with outer, in row-major order.
func (n *Nest) plain(f *ops.Function, outer []build.Value) {
	if dim := len(outer); dim < len(n.Extents) {
		count(f, dim, n.Extents[dim], func(i build.Value) { n.plain(f, append(outer, i)) })
		return
	}
	var addresses []build.Value
	for _, operand := range n.operands() {
		addresses = append(addresses, operand.View.Element(f.Affine(operand.At, outer)...))
	}
	f.StackScope(func() { n.visit(f, outer, addresses) })
}

func (n *Nest) operands() []Operand { return slices.Concat(n.Inputs, n.Outputs) }

// visit runs the body on the elements at these addresses, one for each operand.
func (n *Nest) visit(f *ops.Function, point, addresses []build.Value) {
	if n.Body == nil {
		f.Store(f.Load(n.Inputs[0].View.Unit(), addresses[0]), addresses[1])
		return
	}
	elements := make([]build.Value, len(addresses))
	for i, operand := range n.operands() {
		elements[i] = f.Load(operand.View.Unit(), addresses[i])
	}
	for i, element := range n.Body(point, elements) {
		f.Store(element, addresses[len(n.Inputs)+i])
	}
}

// count runs body for 0, 1, ... up to the extent of the loop at this depth.
func count(f *ops.Function, depth int, extent build.Value, body func(i build.Value)) {
	if build.Is(extent, 1) {
		body(f.Index(0))
		return
	}
	f.For(enum.IPredSLT, f.Index(0), extent, f.Index(1), ops.Carried{}, func(i build.Value, _ []ops.Value) []ops.Value {
		body(f.Name(i, "d"+strconv.Itoa(depth)))
		return nil
	})
}

// blocks cuts an extent into blocks of a positive size, of which the last may be shorter.
func blocks(f *ops.Function, extent, size build.Value, body func(start, length build.Value)) {
	whole, knownExtent := build.Known(extent)
	part, knownSize := build.Known(size)
	if knownExtent && whole <= 0 {
		return
	}
	if extent == size || knownExtent && knownSize && whole <= part {
		body(f.Index(0), extent)
		return
	}
	f.While(ops.Carried{Types: []ir.Type{ir.Index}, Initial: []ops.Value{f.Index(0)}},
		func(state []ops.Value) build.Value {
			return f.Compare(enum.IPredSLT, f.Name(state[0].(build.Value), "block"), extent)
		},
		func(state []ops.Value) []ops.Value {
			start, length := state[0].(build.Value), size
			if !knownExtent || !knownSize || whole%part != 0 {
				length = f.Min(size, f.Sub(extent, start))
			}
			body(start, length)
			return []ops.Value{f.Add(start, size, enum.OverflowFlagNSW)}
		})
}

// either runs one of two arms, and emits only that one if the condition is known.
func either(f *ops.Function, condition build.Value, then, otherwise func()) {
	switch truth, known := build.Known(condition); {
	case !known:
		f.IfElse(condition, func() []build.Value { then(); return nil }, func() []build.Value { otherwise(); return nil })
	case truth != 0:
		then()
	default:
		otherwise()
	}
}

// andThen returns whether both conditions hold, and computes the second only if the first does.
func andThen(f *ops.Function, first build.Value, second func() build.Value) build.Value {
	switch {
	case build.Is(first, 0):
		return first
	case build.IsConstant(first):
		return second()
	}
	return f.IfElse(first, func() []build.Value { return []build.Value{second()} }, func() []build.Value { return []build.Value{build.Bool(false)} })[0]
}
