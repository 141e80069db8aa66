// Package loops emits the loop nests of linalg and memref.copy, and versions the input's own inner loops.
//
// Whatever order it picks gives the bits of the plain, row-major one. Points that update the same element keep their
// order, and so do all points unless the views are found not to overlap. A body has at most four versions.
package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/scalar"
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
	Extents         []llbuild.Value
	Inputs, Outputs []Operand
	// Body takes a point and the element of each input and output there. It returns the outputs' new elements.
	// If it is nil, the one input is copied to the one output.
	Body func(point, elements []llbuild.Value) []llbuild.Value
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
func (n *Nest) Emit(f *codegen.Function) {
	s, free := n.linear(f)
	switch {
	case free == nil:
		n.plain(f)
	case slices.Contains(free, false):
		s.reduce(free)
	default:
		s.pointwise()
	}
}

// plain visits the points in row-major order.
func (n *Nest) plain(f *codegen.Function) {
	countAll(f, n.Extents, nil, func(point []llbuild.Value) { n.visitPoint(f, point) })
}

// mostWrittenOut is the most trips that cost less one after another than in the unrolled loop that LLVM would make.
const mostWrittenOut = 4

// plainOrWrittenOut is plain, with a version that has no last loop if that one turns out to be short.
func (n *Nest) plainOrWrittenOut(f *codegen.Function) {
	last := len(n.Extents) - 1
	if llbuild.IsConstant(n.Extents[last]) {
		n.plain(f)
		return
	}
	var tripsFrom func(outer []llbuild.Value, trip int64)
	tripsFrom = func(outer []llbuild.Value, trip int64) {
		if trip == mostWrittenOut {
			return
		}
		f.IfElse(f.Compare(enum.IPredSGT, n.Extents[last], f.Index(trip)), func() []llbuild.Value {
			n.visitPoint(f, append(outer, f.Index(trip)))
			tripsFrom(outer, trip+1)
			return nil
		}, nil)
	}
	either(f, f.Compare(enum.IPredSLE, n.Extents[last], f.Index(mostWrittenOut)),
		func() { countAll(f, n.Extents[:last], nil, func(outer []llbuild.Value) { tripsFrom(outer, 0) }) },
		func() { n.plain(f) })
}

func (n *Nest) visitPoint(f *codegen.Function, point []llbuild.Value) {
	var addresses []llbuild.Value
	for _, operand := range n.operands() {
		addresses = append(addresses, operand.View.Element(scalar.Affine(f.Builder, operand.At, point)...))
	}
	f.StackScope(func() { n.visit(f, point, addresses) })
}

func (n *Nest) operands() []Operand { return slices.Concat(n.Inputs, n.Outputs) }

// visit runs the body on the elements at these addresses, one for each operand.
func (n *Nest) visit(f *codegen.Function, point, addresses []llbuild.Value) {
	if n.Body == nil {
		f.Store(f.Load(n.Inputs[0].View.Unit(), addresses[0]), addresses[1])
		return
	}
	elements := make([]llbuild.Value, len(addresses))
	for i, operand := range n.operands() {
		elements[i] = f.Load(operand.View.Unit(), addresses[i])
	}
	for i, element := range n.Body(point, elements) {
		f.Store(element, addresses[len(n.Inputs)+i])
	}
}
