package linalg

import (
	"strconv"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/build"
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

// An iterator is the kind of a loop, as MLIR spells it.
type iterator string

const (
	parallel  iterator = "parallel"  // its trips are independent
	reduction iterator = "reduction" // its trips update the same elements, so their order shows in the rounding
)

// An access is an operand as the loops see it: a view and the map from a point to its indices, or one scalar.
type access struct {
	view   *descriptor.View
	elem   ir.Type
	at     *ir.AffineMap
	scalar ops.Value // set in place of view
}

// A nest is the loops of one structured op. Every such op is emitted here, so this file alone decides their order.
type nest struct {
	extents         []build.Value
	iterators       []iterator
	inputs, outputs []access
	// body takes a point and the element of each input and output there. It returns the outputs' new elements.
	body func(point []build.Value, elements []ops.Value) []ops.Value
}

// emit visits every point in row-major order.
func (n *nest) emit(f *ops.Function) {
	n.guardShapes(f)
	n.loop(f, nil)
}

func (n *nest) loop(f *ops.Function, outer []build.Value) {
	dim := len(outer)
	if dim == len(n.extents) {
		f.StackScope(func() { n.visit(f, outer) })
		return
	}
	f.For(enum.IPredSLT, f.Index(0), n.extents[dim], f.Index(1), ops.Carried{}, func(i build.Value, _ []ops.Value) []ops.Value {
		n.loop(f, append(outer, f.Name(i, string(n.iterators[dim])+strconv.Itoa(dim))))
		return nil
	})
}

func (n *nest) visit(f *ops.Function, point []build.Value) {
	var elements []ops.Value
	for _, in := range n.inputs {
		element := in.scalar
		if in.view != nil {
			element = f.LoadElement(in.view, in.elem, f.Affine(in.at, point))
		}
		elements = append(elements, element)
	}
	places := make([][]build.Value, len(n.outputs))
	for i, out := range n.outputs {
		places[i] = f.Affine(out.at, point)
		elements = append(elements, f.LoadElement(out.view, out.elem, places[i]))
	}
	for i, element := range n.body(point, elements) {
		f.StoreElement(n.outputs[i].view, n.outputs[i].elem, places[i], element)
	}
}
