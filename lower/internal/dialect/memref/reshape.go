package memref

import (
	"fmt"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func reshapeOps() opdef.Table {
	return opdef.Table{
		"memref.collapse_shape": {
			Summary: "Merges neighbouring dimensions. " +
				"Each takes the stride of its innermost part whose size is not 1, at run time if need be.",
			Operands: ranked, Results: ranked, Attrs: opdef.Attrs{common.Reassociation},
			Effects: ir.Pure, Traits: ir.NewView | ir.Regroups,
			Verify: verifyCollapse, Lower: lowerCollapse,
		},
		"memref.expand_shape": {
			Summary:  "Splits dimensions, into any number of dynamic ones.",
			Operands: opdef.Groups{opdef.Ranked, opdef.Index.Many()}, Results: ranked,
			Attrs:   opdef.Attrs{common.Reassociation, common.OutputShape},
			Effects: ir.Pure, Traits: ir.NewView | ir.Regroups,
			Verify: verifyExpand, Lower: lowerExpand,
		},
		"memref.reshape": {
			Summary: "The same elements in a shape that is read from a buffer. " +
				"A shape of dynamic length gives an unranked result.",
			Operands: opdef.Groups{opdef.MemRef, opdef.Ranked}, Results: anyMemRef,
			Effects: ir.Reads, Traits: ir.NewView,
			Verify: verifyReshape, Lower: lowerReshape,
		},
	}
}

func checkRegrouped(m *ir.Module, op *ir.Op, inferred descriptor.Static) error {
	return opdef.ResultIs(op, common.RegroupedType(m.Types, common.MemRefOf(op.Operands[0]), inferred))
}

func verifyCollapse(m *ir.Module, op *ir.Op) error {
	source, groups := common.Static(op.Operands[0]), common.GroupsOf(op)
	merged, err := common.MergedShape(groups, source.Sizes)
	if err != nil {
		return err
	}
	collapsed := source.Abstract().Collapse(groups)
	for dim, stride := range collapsed.Expand(groups, descriptor.AbstractAll(source.Sizes)).Static().Strides {
		if source.Sizes[dim] != 1 && !ir.Compatible(stride, source.Strides[dim]) {
			return fmt.Errorf("dimension %d has stride %d, and would need %d to merge with the next; "+
				"copy the view first", dim, source.Strides[dim], stride)
		}
	}
	return checkRegrouped(m, op, common.Collapsed(source, groups, merged))
}

func lowerCollapse(f *codegen.Function, op *ir.Op) {
	source, groups := f.View(op.Operands[0]), common.GroupsOf(op)
	source.CheckCollapse(groups)
	f.SetView(op.Result(), source.Collapse(groups))
}

func verifyExpand(m *ir.Module, op *ir.Op) error {
	source, shape, groups := common.Static(op.Operands[0]), common.MemRefOf(op.Result()).Shape, common.GroupsOf(op)
	if err := common.CheckExpansion(op, source.Sizes, shape); err != nil {
		return err
	}
	return checkRegrouped(m, op, source.Abstract().Expand(groups, descriptor.AbstractAll(shape)).Static())
}

func lowerExpand(f *codegen.Function, op *ir.Op) {
	sizes := f.Mixed(op.Attrs.Ints("static_output_shape"), op.Operands[1:])
	source, groups := f.View(op.Operands[0]), common.GroupsOf(op)
	source.CheckExpand(groups, sizes)
	f.SetView(op.Result(), source.Expand(groups, sizes))
}

func verifyReshape(_ *ir.Module, op *ir.Op) error {
	source, shape := op.Operands[0], common.MemRefOf(op.Operands[1])
	if shape.Rank() != 1 || !opdef.SignlessOrIndex.Has(shape.Elem) {
		return fmt.Errorf("the shape must be a memref of integers with one dimension, not %s", shape)
	}
	if err := checkContents(source, op.Result()); err != nil {
		return err
	}
	if result, ok := op.Result().Type.(*ir.MemRefType); ok && shape.Shape[0] != int64(result.Rank()) {
		return fmt.Errorf("%s needs a shape of length %d, not %s", result, result.Rank(), ir.Spell(shape.Shape[0]))
	}
	return checkIdentity(source, op.Result())
}

func lowerReshape(f *codegen.Function, op *ir.Op) {
	start, shape := first(f, op.Operands[0]).Rebase(f.LLVM(elemOf(op.Result()))), f.View(op.Operands[1])
	size := func(dim llbuild.Value) llbuild.Value {
		return f.Resize(f.Load(shape.Unit(), shape.Address(dim)), f.IndexType, false)
	}
	result, isRanked := op.Result().Type.(*ir.MemRefType)
	if !isRanked {
		reshaped := start.RowMajorUnranked(shape.Size(0), size)
		reshaped.CheckSizes()
		guardElementCount(f, op.Operands[0], reshaped)
		f.Set(op.Result(), reshaped)
		return
	}
	sizes := make([]llbuild.Value, result.Rank())
	for dim, stated := range result.Shape {
		sizes[dim] = f.Index(stated)
		if stated == ir.Dynamic || f.Checking() {
			sizes[dim] = size(f.Index(int64(dim)))
		}
	}
	descriptor.CheckedBytes(f.Builder, sizes, 1)
	reshaped := start.RowMajor(sizes)
	guardElementCount(f, op.Operands[0], reshaped)
	f.SetView(op.Result(), reshaped)
}
