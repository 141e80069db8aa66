package linalg

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// genericOps returns the ops that take operands of any rank.
func genericOps() map[string]structured {
	dimensions := opdef.Attrs{opdef.Required("dimensions", opdef.IntsAttr).Of(ir.I64)}
	iterators := opdef.IteratorsAttr("linalg.iterator_type")
	return map[string]structured{
		"linalg.generic": {
			summary: "Runs its region at every point of a loop nest, on the elements that `indexing_maps` pick.",
			attrs: opdef.Attrs{
				opdef.Required("indexing_maps", mapsAttr), opdef.Required("iterator_types", iterators),
				opdef.Optional("doc", opdef.StringAttr), opdef.Optional("library_call", opdef.StringAttr),
			},
			space: genericSpace,
		},
		"linalg.map": {
			summary:  "Runs its region on the corresponding elements of operands of one shape.",
			operands: opdef.Groups{shaped.Many(), shaped}, space: mapSpace,
		},
		"linalg.reduce": {
			summary:  "Folds `dimensions` of the inputs into the outputs with its region.",
			operands: opdef.Groups{shaped, shaped, shaped.Many()}, attrs: dimensions, space: reduceSpace,
		},
		"linalg.broadcast": {
			summary:  "Repeats the input along `dimensions` of the output.",
			operands: opdef.Groups{shaped, shaped}, attrs: dimensions, space: broadcastSpace, body: firstInput,
		},
		"linalg.transpose": {
			summary:  "Copies the input so that dimension n of the output is its dimension `permutation[n]`.",
			operands: opdef.Groups{shaped, shaped},
			attrs:    opdef.Attrs{opdef.Required("permutation", opdef.IntsAttr).Of(ir.I64)},
			space:    transposeSpace, body: firstInput,
		},
	}
}

func genericSpace(op *ir.Op) (s space, err error) {
	for _, kind := range ir.Get[ir.Array](op.Attrs, "iterator_types") {
		s.iterators = append(s.iterators, iterator(kind.(ir.Dialect).Body))
	}
	s.inputs = len(op.Segment(0))
	s.maps, err = givenMaps(op)
	return s, err
}

func mapSpace(op *ir.Op) (space, error) {
	inputs := len(op.Operands) - 1
	all := dropping(len(shapeOf(op.Operands[inputs])))
	return exactSpace(op, inputs, inputs, slices.Repeat([]*ir.AffineMap{all}, inputs+1))
}

func reduceSpace(op *ir.Op) (space, error) {
	inputs, rank, reduced := len(op.Operands)/2, len(shapeOf(op.Operands[0])), op.Attrs.Ints("dimensions")
	if len(op.Operands)%2 != 0 {
		return space{}, errors.New("it needs as many outputs as inputs")
	}
	if err := checkDimensions(op, "dimensions", rank); err != nil {
		return space{}, err
	}
	if !slices.IsSorted(reduced) {
		return space{}, fmt.Errorf("'dimensions' must be in increasing order, but is %s", ir.Ints(reduced))
	}
	in, out := []*ir.AffineMap{dropping(rank)}, []*ir.AffineMap{dropping(rank, reduced...)}
	return exactSpace(op, inputs, 0, append(slices.Repeat(in, inputs), slices.Repeat(out, inputs)...))
}

func broadcastSpace(op *ir.Op) (space, error) {
	rank := len(shapeOf(op.Operands[1]))
	if err := checkDimensions(op, "dimensions", rank); err != nil {
		return space{}, err
	}
	return exactSpace(op, 1, 1, []*ir.AffineMap{dropping(rank, op.Attrs.Ints("dimensions")...), dropping(rank)})
}

func transposeSpace(op *ir.Op) (space, error) {
	rank, order := len(shapeOf(op.Operands[0])), op.Attrs.Ints("permutation")
	if err := checkDimensions(op, "permutation", rank); err != nil {
		return space{}, err
	}
	if len(order) != rank {
		return space{}, fmt.Errorf("'permutation' must name all %d dimensions, but is %s", rank, ir.Ints(order))
	}
	// The loops follow the output.
	inverse := make([]int64, rank)
	for loop, dim := range order {
		inverse[dim] = int64(loop)
	}
	return exactSpace(op, 1, 0, []*ir.AffineMap{projection(rank, inverse), dropping(rank)})
}

// checkDimensions verifies that an attribute lists distinct dimensions.
func checkDimensions(op *ir.Op, attr string, rank int) error {
	dims := op.Attrs.Ints(attr)
	for i, dim := range dims {
		if dim < 0 || dim >= int64(rank) {
			return fmt.Errorf("'%s' names dimension %d, but the rank is %d", attr, dim, rank)
		}
		if slices.Contains(dims[:i], dim) {
			return fmt.Errorf("'%s' names dimension %d twice", attr, dim)
		}
	}
	return nil
}

// exactSpace is inferSpace for an op whose shapes all follow from that of one operand, which every loop indexes.
// They must agree even in which sizes are dynamic.
func exactSpace(op *ir.Op, inputs, leader int, maps []*ir.AffineMap) (space, error) {
	extents := make(ir.Shape, maps[leader].Dims)
	for dim, index := range maps[leader].Results {
		extents[index.Value] = shapeOf(op.Operands[leader])[dim]
	}
	for i, operand := range op.Operands {
		var want ir.Ints
		for _, index := range maps[i].Results {
			want = append(want, extents[index.Value])
		}
		if got := ir.Ints(shapeOf(operand)); !slices.Equal(got, want) {
			return space{}, fmt.Errorf("to match %%%s, the shape of %%%s must be %s, not %s", op.Operands[leader].Name, operand.Name, want, got)
		}
	}
	return inferSpace(inputs, maps...), nil
}
