package memref

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func reshapeOps() opdef.Table {
	reassociation := opdef.Required("reassociation", opdef.AttrKind{
		Name: "a list of lists of dimensions",
		Has: func(a ir.Attr) bool {
			groups, ok := a.(ir.Array)
			return ok && !slices.ContainsFunc(groups, func(group ir.Attr) bool { return !opdef.IntsAttr.Has(group) })
		},
	}).Of(ir.I64)
	return opdef.Table{
		"memref.collapse_shape": {
			Summary: "Merges neighbouring dimensions. " +
				"Each takes the stride of its innermost part whose size is not 1, at run time if need be.",
			Operands: ranked, Results: ranked, Attrs: opdef.Attrs{reassociation},
			Effects: ir.Pure, Traits: ir.NewView,
			Verify: verifyCollapse, Lower: lowerCollapse,
		},
		"memref.expand_shape": {
			Summary:  "Splits dimensions, into any number of dynamic ones.",
			Operands: opdef.Groups{opdef.Ranked, opdef.Index.Many()}, Results: ranked,
			Attrs:   opdef.Attrs{reassociation, opdef.Required("static_output_shape", opdef.IntsAttr).Of(ir.I64)},
			Effects: ir.Pure, Traits: ir.NewView,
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

func groupsOf(op *ir.Op) [][]int {
	lists := ir.Get[ir.Array](op.Attrs, "reassociation")
	groups := make([][]int, len(lists))
	for n, list := range lists {
		dims, _ := ir.AsInts(list)
		for _, dim := range dims {
			groups[n] = append(groups[n], int(dim))
		}
	}
	return groups
}

// mergedShape checks that groups partition the dimensions of expanded in order, and returns each group's size.
func mergedShape(groups [][]int, expanded ir.Shape) (ir.Shape, error) {
	if len(groups) == 0 {
		if slices.ContainsFunc(expanded, func(size int64) bool { return size != 1 }) {
			return nil, errors.New("only dimensions of size 1 can become, or come from, a memref of rank 0")
		}
		return nil, nil
	}
	misordered := func() error {
		return fmt.Errorf("the groups must list the dimensions 0 to %d in order, and none may be empty",
			len(expanded)-1)
	}
	merged, next := make(ir.Shape, len(groups)), 0
	for n, group := range groups {
		if len(group) == 0 {
			return nil, misordered()
		}
		for _, dim := range group {
			if dim != next || dim >= len(expanded) {
				return nil, misordered()
			}
			next++
		}
		if sizes := expanded[group[0]:next]; sizes.Static() {
			merged[n], _ = sizes.Elements()
		} else {
			merged[n] = ir.Dynamic
		}
	}
	if next != len(expanded) {
		return nil, misordered()
	}
	return merged, nil
}

// checkRegrouped checks a result type. As upstream has it, it has the identity layout exactly if the source does.
func checkRegrouped(m *ir.Module, op *ir.Op, inferred descriptor.Static) error {
	source := common.MemRefOf(op.Operands[0])
	if source.HasIdentityLayout() {
		return opdef.ResultIs(op, m.Types.MemRef(inferred.Sizes, source.Elem, nil, source.Space))
	}
	return opdef.ResultIs(op, inferred.Type(m.Types, source))
}

func verifyCollapse(m *ir.Module, op *ir.Op) error {
	source, groups := common.Static(op.Operands[0]), groupsOf(op)
	merged, err := mergedShape(groups, source.Sizes)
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
	inferred := collapsed.Static()
	inferred.Sizes = merged
	for n, group := range groups {
		// Upstream's types leave the stride open wherever the choice is made at run time, even between equals.
		isUnit := func(size int64) bool { return size == 1 }
		inner := slices.DeleteFunc(slices.Clone(source.Sizes[group[0]+1:group[0]+len(group)]), isUnit)
		if len(inner) > 0 && inner[len(inner)-1] == ir.Dynamic {
			inferred.Strides[n] = ir.Dynamic
		}
	}
	return checkRegrouped(m, op, inferred)
}

func lowerCollapse(f *codegen.Function, op *ir.Op) {
	source, groups := f.View(op.Operands[0]), groupsOf(op)
	source.CheckCollapse(groups)
	f.SetView(op.Result(), source.Collapse(groups))
}

func verifyExpand(m *ir.Module, op *ir.Op) error {
	source, shape, groups := common.Static(op.Operands[0]), common.MemRefOf(op.Result()).Shape, groupsOf(op)
	if len(groups) != len(source.Sizes) {
		return fmt.Errorf("expected %s, one for each dimension of the source, found %d",
			diag.Count(len(source.Sizes), "group"), len(groups))
	}
	merged, err := mergedShape(groups, shape)
	if err != nil {
		return err
	}
	for n, size := range merged {
		if size != source.Sizes[n] {
			return fmt.Errorf("dimension %d has size %s, but its parts multiply to %s",
				n, ir.Spell(source.Sizes[n]), ir.Spell(size))
		}
	}
	sizes := op.Attrs.Ints("static_output_shape")
	if err := common.CheckMixed("output size", sizes, op.Operands[1:], len(shape)); err != nil {
		return err
	}
	for dim, size := range shape {
		if size != ir.Dynamic && size != sizes[dim] {
			return fmt.Errorf("the result type gives dimension %d size %d, so output_shape must say %d there",
				dim, size, size)
		}
	}
	return checkRegrouped(m, op, source.Abstract().Expand(groups, descriptor.AbstractAll(shape)).Static())
}

func lowerExpand(f *codegen.Function, op *ir.Op) {
	sizes := f.Mixed(op.Attrs.Ints("static_output_shape"), op.Operands[1:])
	source, groups := f.View(op.Operands[0]), groupsOf(op)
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
