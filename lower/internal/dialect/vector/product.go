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
			Summary:  "Multiplies each lane by each of another vector, or by a scalar, and combines with any accumulator.",
			Operands: opdef.Groups{opdef.Vector, opdef.Any, opdef.Vector.Optional()}, Results: opdef.Groups{opdef.Vector},
			Attrs:   opdef.Attrs{opdef.Optional("kind", kindAttr)},
			Effects: ir.Pure, Traits: ir.Maskable,
			Verify: verifyOuterProduct, Lower: lowerOuterProduct,
		},
		"vector.contract": {
			Summary:  "Combines an accumulator with the products of two vectors, along the loops that its maps describe.",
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
	x, y, z := lanes.Of(f, op.Operands[0]), lanes.Of(f, op.Operands[1]), lanes.Of(f, op.Operands[2])
	f.Set(op.Result(), lanes.Map1(f.Builder, x.Type, []*lanes.Vector{x, y, z}, func(lane []llbuild.Value) llbuild.Value {
		return multiplyAdd(f.Builder, ir.ElemOf(op.Result().Type), lane[0], lane[1], lane[2])
	}))
}

func verifyOuterProduct(m *ir.Module, op *ir.Op) error {
	left, right := typeOf(op.Operands[0]), op.Operands[1].Type
	if left.Rank() != 1 {
		return fmt.Errorf("the first operand must have rank 1, but is %s", left)
	}
	shape := left.Shape
	switch {
	case right == left.Elem:
	case ir.IsVector(right) && ir.ElemOf(right) == left.Elem && typeOf(op.Operands[1]).Rank() == 1:
		shape = slices.Concat(shape, typeOf(op.Operands[1]).Shape)
	default:
		return fmt.Errorf("the second operand must be %s or a vector of it with rank 1, not %s", left.Elem, right)
	}
	return checkFolded(m, op, left.Elem, shape, shape, op.Operands[2:])
}

func lowerOuterProduct(f *codegen.Function, op *ir.Op) {
	b, c, t := f.Builder, combinerOf(op), lanes.TypeOf(f, op.Result().Type)
	loops := allLoops(len(t.Shape))
	d := newFold(f, op, t.Shape, loops)
	d.inputs = []foldInput{{lanes.Of(f, op.Operands[0]), loops[:1]}, {asVector(f, op.Operands[1]), loops[1:]}}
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
