package linalg

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// An iterator is the kind of a loop, as MLIR spells it. The order of loops follows from the maps alone.
type iterator string

const (
	parallel  iterator = "parallel"
	reduction iterator = "reduction"
)

// A space is the loops of a structured op, and for each operand the map from a point in them to an element.
type space struct {
	iterators []iterator
	maps      []*ir.AffineMap
	inputs    int // the operands after these are outputs
}

// inferSpace returns the space whose last operand is an output, and whose reductions are the loops that it ignores.
func inferSpace(inputs int, maps ...*ir.AffineMap) space {
	output := maps[len(maps)-1]
	iterators := slices.Repeat([]iterator{reduction}, output.Dims)
	for _, index := range output.Results {
		if index.Kind == ir.AffineDim {
			iterators[index.Value] = parallel
		}
	}
	return space{iterators, maps, inputs}
}

// projection returns the map that picks some of the loops.
func projection(loops int, picked []int64) *ir.AffineMap {
	m := &ir.AffineMap{Dims: loops}
	for _, loop := range picked {
		m.Results = append(m.Results, ir.Dim(int(loop)))
	}
	return m
}

// dropping returns the map that picks all loops but some.
func dropping(loops int, dropped ...int64) *ir.AffineMap {
	var kept []int64
	for loop := range int64(loops) {
		if !slices.Contains(dropped, loop) {
			kept = append(kept, loop)
		}
	}
	return projection(loops, kept)
}

var mapsAttr = opdef.ListOf("a list of affine maps", opdef.MapAttr)

// givenMaps reads the attribute indexing_maps.
func givenMaps(op *ir.Op) (maps []*ir.AffineMap, err error) {
	for _, m := range ir.Get[ir.Array](op.Attrs, "indexing_maps") {
		maps = append(maps, m.(*ir.AffineMap))
	}
	if len(maps) != len(op.Operands) {
		return nil, fmt.Errorf("it has %s, but %s", diag.Count(len(op.Operands), "operand"), diag.Count(len(maps), "indexing map"))
	}
	return maps, nil
}

// shapeOf returns an operand's shape. A scalar has that of rank 0.
func shapeOf(operand *ir.Value) ir.Shape {
	if t, ok := operand.Type.(*ir.MemRefType); ok {
		return t.Shape
	}
	if ir.IsTensor(operand.Type) {
		return operand.Type.(*ir.ShapedType).Shape
	}
	return nil
}

// elemOf returns the type of what the body sees of an operand.
func elemOf(operand *ir.Value) ir.Type {
	if t, ok := operand.Type.(*ir.MemRefType); ok {
		return t.Elem
	}
	if ir.IsTensor(operand.Type) {
		return ir.ElemOf(operand.Type)
	}
	return operand.Type
}

// extent returns the operand and dimension whose size is a loop's extent: the first that the loop indexes directly.
func (s space) extent(loop int) (operand, dim int, found bool) {
	for operand, m := range s.maps {
		for dim, index := range m.Results {
			if index.Kind == ir.AffineDim && index.Value == int64(loop) {
				return operand, dim, true
			}
		}
	}
	return 0, 0, false
}

// check verifies that the maps fit the loops and the operands.
func (s space) check(operands []*ir.Value) error {
	for i, m := range s.maps {
		switch rank := len(shapeOf(operands[i])); {
		case m.Symbols > 0:
			return fmt.Errorf("an indexing map cannot have symbols, but %s does", m)
		case m.Dims != len(s.iterators):
			return fmt.Errorf("it has %s, but %s has %s", diag.Count(len(s.iterators), "loop"), m, diag.Count(m.Dims, "dimension"))
		case rank != len(m.Results):
			return fmt.Errorf("%%%s must have rank %d to be indexed by %s, but is %s", operands[i].Name, len(m.Results), m, operands[i].Type)
		}
	}
	extents := make(ir.Shape, len(s.iterators))
	for loop := range extents {
		operand, dim, found := s.extent(loop)
		if !found {
			return fmt.Errorf("the extent of loop d%d is unknown, because no indexing map has d%[1]d alone as a result", loop)
		}
		extents[loop] = shapeOf(operands[operand])[dim]
	}
	if !extents.Static() {
		return nil
	}
	for i, m := range s.maps {
		for dim, size := range shapeOf(operands[i]) {
			if err := checkReach(m.Results[dim], extents, size); err != nil {
				return fmt.Errorf("dimension %d of %%%s has size %d, but %w", dim, operands[i].Name, size, err)
			}
		}
	}
	return nil
}

// checkReach compares an index at the first and the last point of the loops with the size of its dimension.
func checkReach(index *ir.AffineExpr, extents ir.Shape, size int64) error {
	first := substitute(index, func(int64) int64 { return 0 })
	last := substitute(index, func(loop int64) int64 { return extents[loop] - 1 })
	switch low, high := min(first.Value, last.Value), max(first.Value, last.Value); {
	case size == ir.Dynamic || size == 0 || first.Kind != ir.AffineConstant || last.Kind != ir.AffineConstant:
	case index.Kind == ir.AffineDim && extents[index.Value] != size:
		return fmt.Errorf("an earlier dimension gives its loop %s the extent %d", index, extents[index.Value])
	case low < 0 || high >= size:
		return fmt.Errorf("its index %s runs from %d to %d", index, first.Value, last.Value)
	}
	return nil
}

func substitute(e *ir.AffineExpr, value func(loop int64) int64) *ir.AffineExpr {
	switch e.Kind {
	case ir.AffineConstant:
		return e
	case ir.AffineDim:
		return ir.Constant(value(e.Value))
	}
	return ir.Combine(e.Kind, substitute(e.Left, value), substitute(e.Right, value))
}
