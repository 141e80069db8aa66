package vector

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func productOps() opdef.Table {
	floats := opdef.VectorOf("a vector of floats", opdef.Float)
	return opdef.Table{
		"vector.fma": {
			Summary:  "Multiplies floats and adds a third, lane by lane.",
			Operands: opdef.Groups{floats, floats, floats}, Results: opdef.Groups{floats},
			Effects: ir.Pure,
			Verify:  opdef.SameTypes, Lower: lowerFMA,
		},
		"vector.outerproduct": {
			Summary:  "Multiplies each lane by each of a vector, or by a scalar, into any accumulator.",
			Operands: opdef.Groups{opdef.Vector, opdef.Any, opdef.Vector.Optional()},
			Results:  opdef.Groups{opdef.Vector},
			Attrs:    opdef.Attrs{opdef.Optional("kind", kindAttr)},
			Effects:  ir.Pure, Traits: ir.Maskable,
			Verify: verifyOuterProduct, Lower: lowerOuterProduct,
		},
		"vector.contract": {
			Summary:  "Combines an accumulator with the products of two vectors, along the loops of its maps.",
			Operands: opdef.Groups{withDimensions, withDimensions, opdef.Any}, Results: opdef.Groups{opdef.Any},
			Attrs: opdef.Attrs{
				opdef.Required("indexing_maps", opdef.ListOf("a list of affine maps", opdef.MapAttr)),
				opdef.Required("iterator_types", opdef.IteratorsAttr("vector.iterator_type")),
				opdef.Optional("kind", kindAttr),
			},
			Effects: ir.Pure, Traits: ir.Maskable,
			Verify: verifyContract, Lowerable: lowerableContract, Lower: lowerContract,
		},
	}
}

func lowerFMA(f *codegen.Function, op *ir.Op) {
	lanes.Elementwise(f, op, func(f *codegen.Function, lane *ir.Op) {
		xs := f.Scalars(lane.Operands)
		f.Set(lane.Result(), multiplyAdd(f.Builder, lane.Result().Type, xs[0], xs[1], xs[2]))
	})
}

func verifyOuterProduct(m *ir.Module, op *ir.Op) error {
	left, right := typeOf(op.Operands[0]), op.Operands[1].Type
	if left.Rank() != 1 {
		return fmt.Errorf("the first operand must have rank 1, but is %s", left)
	}
	shape := left.Shape
	switch {
	case right == left.Elem:
	case laneType(right) == left.Elem && len(laneShape(right)) == 1:
		shape = slices.Concat(shape, laneShape(right))
	default:
		return fmt.Errorf("the second operand must be %s or a vector of it with rank 1, not %s", left.Elem, right)
	}
	return checkFolded(m, op, left.Elem, shape, shape, op.Operands[2:])
}

func lowerOuterProduct(f *codegen.Function, op *ir.Op) {
	b, c, t := f.Builder, combinerOf(op), resultLanes(f, op)
	loops := countTo(len(t.Shape))
	d := newFold(f, op, t.Shape, loops)
	d.inputs = []foldInput{{lanes.Of(f, op.Operands[0]), loops[:1]}, {vectorOrLane(f, op.Operands[1]), loops[1:]}}
	if len(op.Operands) == 2 {
		// As in upstream, a mask does nothing where there is no accumulator to keep.
		d.mask = nil
		d.update = func(_ llbuild.Value, pair []llbuild.Value) llbuild.Value { return c.multiply(b, pair[0], pair[1]) }
		f.Set(op.Result(), d.run(t.Undefined(b).(*lanes.Vector)))
		return
	}
	d.update = func(acc llbuild.Value, pair []llbuild.Value) llbuild.Value {
		if c.arith() == "addf" {
			return multiplyAdd(b, c.elem, pair[0], pair[1], acc)
		}
		return c.combine(b, acc, c.multiply(b, pair[0], pair[1]))
	}
	f.Set(op.Result(), d.run(lanes.Of(f, op.Operands[2])))
}
