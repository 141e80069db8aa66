package tensor

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func reshapeOps() opdef.Table {
	return opdef.Table{
		"tensor.collapse_shape": {
			Summary:  "Merges neighbouring dimensions. It is a view, unless the strides may have gaps.",
			Operands: ranked, Results: ranked, Attrs: opdef.Attrs{common.Reassociation},
			Verify:  verifyCollapse,
			Tensors: &bufferize.Rule{Use: bufferize.Reshapes, Rewrite: rewriteCollapse},
		},
		"tensor.expand_shape": {
			Summary:  "Splits dimensions. It is a view, and copies nothing.",
			Operands: opdef.Groups{opdef.Tensor, indices}, Results: ranked,
			Attrs:   opdef.Attrs{common.Reassociation, common.OutputShape},
			Verify:  verifyExpand,
			Tensors: &bufferize.Rule{Use: bufferize.Reshapes, Rewrite: rewriteExpand},
		},
		"tensor.reshape": {
			Summary:  "The same elements in a shape that a tensor gives. It is a view, unless there may be gaps.",
			Operands: opdef.Groups{opdef.AnyTensor, integers}, Results: anyTensor,
			Verify:  verifyReshape,
			Tensors: &bufferize.Rule{Rewrite: rewriteReshape},
		},
	}
}

func verifyCollapse(m *ir.Module, op *ir.Op) error {
	source := typeOf(op.Operands[0])
	merged, err := common.MergedShape(common.GroupsOf(op), source.Shape)
	if err != nil {
		return err
	}
	return checkIs("the result", op.Result(), m.Types.Tensor(merged, source.Elem))
}

func rewriteCollapse(p *bufferize.Pass, op *ir.Op) {
	source, result, groups := op.Operands[0], op.Result(), common.GroupsOf(op)
	if p.IsEmpty(source) {
		p.BindEmpty(result, openSizes(result, func(n int) *ir.Value { return mergedSize(p, source, groups[n]) }))
		return
	}
	buffer := p.Source(source)
	if !isSureToMerge(common.Static(buffer.MemRef), groups) {
		buffer = p.RowMajor(source)
	}
	inferred := common.Collapsed(common.Static(buffer.MemRef), groups, typeOf(result).Shape)
	t := common.RegroupedType(p.Types, common.MemRefOf(buffer.MemRef), inferred)
	view := p.Value("memref.collapse_shape", t, []*ir.Value{buffer.MemRef}, attrsOf(op, common.Reassociation)...)
	p.Bind(result, buffer.As(view))
}

func mergedSize(p *bufferize.Pass, source *ir.Value, group []int) *ir.Value {
	size := p.Size(source, group[0])
	for _, dim := range group[1:] {
		size = p.Value("arith.muli", ir.Index, []*ir.Value{size, p.Size(source, dim)})
	}
	return size
}

// isSureToMerge reports whether the dimensions of each group are known to follow each other with no gap.
func isSureToMerge(source descriptor.Static, groups [][]int) bool {
	merged := source.Abstract().Collapse(groups)
	needed := merged.Expand(groups, descriptor.AbstractAll(source.Sizes)).Static().Strides
	isUnit := func(dim int) bool { return source.Sizes[dim] == 1 }
	isInDoubt := func(dim int) bool { return needed[dim] == ir.Dynamic || needed[dim] != source.Strides[dim] }
	return !slices.ContainsFunc(groups, func(group []int) bool {
		long := slices.DeleteFunc(slices.Clone(group), isUnit)
		return len(long) > 1 && slices.ContainsFunc(long, isInDoubt)
	})
}

func verifyExpand(_ *ir.Module, op *ir.Op) error {
	if err := checkElems(op.Operands[0], op.Result()); err != nil {
		return err
	}
	return common.CheckExpansion(op, typeOf(op.Operands[0]).Shape, typeOf(op.Result()).Shape)
}

func rewriteExpand(p *bufferize.Pass, op *ir.Op) {
	source, result := op.Operands[0], op.Result()
	if p.IsEmpty(source) {
		sizes := mixed(p, op.Attrs.Ints(common.OutputShape.Name), op.Operands[1:])
		p.BindEmpty(result, openSizes(result, func(dim int) *ir.Value { return sizes[dim] }))
		return
	}
	buffer, sizes := p.Source(source), descriptor.AbstractAll(typeOf(result).Shape)
	inferred := common.Static(buffer.MemRef).Abstract().Expand(common.GroupsOf(op), sizes).Static()
	t := common.RegroupedType(p.Types, common.MemRefOf(buffer.MemRef), inferred)
	operands := slices.Concat([]*ir.Value{buffer.MemRef}, op.Operands[1:])
	view := p.Value("memref.expand_shape", t, operands, attrsOf(op, common.Reassociation, common.OutputShape)...)
	p.Bind(result, buffer.As(view))
}

func attrsOf(op *ir.Op, wanted ...opdef.Attr) (attrs ir.Dict) {
	for _, attr := range wanted {
		attrs = append(attrs, ir.NamedAttr{Name: attr.Name, Value: op.Attrs.Get(attr.Name)})
	}
	return attrs
}

func verifyReshape(_ *ir.Module, op *ir.Op) error {
	source, shape, result := op.Operands[0], typeOf(op.Operands[1]), op.Result()
	if shape.Rank() != 1 {
		return fmt.Errorf("the shape must have one dimension, unlike %s", shape)
	}
	if err := checkElems(source, result); err != nil || !ir.IsTensor(result.Type) {
		return err
	}
	if rank := typeOf(result).Rank(); shape.Shape[0] != int64(rank) {
		return fmt.Errorf("%s needs a shape of length %d, not %s", result.Type, rank, ir.Spell(shape.Shape[0]))
	}
	if !ir.IsTensor(source.Type) || !typeOf(source).Shape.Static() || !typeOf(result).Shape.Static() {
		return nil
	}
	before, _ := typeOf(source).Shape.Elements()
	after, _ := typeOf(result).Shape.Elements()
	if before != after {
		return fmt.Errorf("%s has %d elements, but %s has %d", source.Type, before, result.Type, after)
	}
	return nil
}

func rewriteReshape(p *bufferize.Pass, op *ir.Op) {
	buffer := p.RowMajor(op.Operands[0])
	operands := []*ir.Value{buffer.MemRef, p.Read(op.Operands[1])}
	p.Bind(op.Result(), buffer.As(p.Value("memref.reshape", bufferize.OwnedType(p.Types, op.Result().Type), operands)))
}
