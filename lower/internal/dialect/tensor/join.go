package tensor

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// joinOps put their operands into a larger tensor.
func joinOps() opdef.Table {
	return opdef.Table{
		"tensor.concat": {
			Summary:  "Tensors one after the other along a dimension.",
			Operands: opdef.Groups{opdef.Tensor, opdef.Tensor.Many()}, Results: ranked,
			Attrs:   opdef.Attrs{opdef.Required("dim", opdef.IntAttr).Of(ir.I64)},
			Verify:  verifyConcat,
			Tensors: &bufferize.Rule{Rewrite: rewriteConcat},
		},
		"tensor.pad": {
			Summary:  "A tensor with a border, whose elements a region computes from their indices.",
			Operands: opdef.Groups{opdef.Tensor, indices.As("low"), indices.As("high")}, Results: ranked,
			Attrs: opdef.Attrs{
				opdef.Required("static_low", opdef.IntsAttr).Of(ir.I64),
				opdef.Required("static_high", opdef.IntsAttr).Of(ir.I64),
				opdef.Optional("nofold", opdef.UnitAttr),
			},
			Regions: elementRegion, Traits: ir.Repeats,
			Verify:  verifyPad,
			Tensors: &bufferize.Rule{Rewrite: rewritePad},
		},
	}
}

// place copies a tensor into a larger memref, with its first element at these offsets.
func place(p *bufferize.Pass, part, whole *ir.Value, offsets []*ir.Value) {
	shape := typeOf(part).Shape
	open, ones := slices.Repeat([]int64{ir.Dynamic}, len(shape)), slices.Repeat([]int64{1}, len(shape))
	s := bufferize.Slice{
		Static:  [3][]int64{open, shape, ones},
		Dynamic: [3][]*ir.Value{offsets, p.DynamicSizes(part)},
	}
	p.Copy(p.Read(part), p.Subview(whole, s, shape), fmt.Sprintf("%%%s is part of the result", part.Name))
}

func add(p *bufferize.Pass, a, b *ir.Value) *ir.Value {
	return p.Value("arith.addi", ir.Index, []*ir.Value{a, b})
}

func or(p *bufferize.Pass, a, b *ir.Value) *ir.Value {
	return p.Value("arith.ori", ir.I1, []*ir.Value{a, b})
}

// staticSum adds sizes that are not negative. It fails if the sum is too large.
func staticSum(sizes ...int64) (sum int64, err error) {
	if slices.Contains(sizes, ir.Dynamic) {
		return ir.Dynamic, nil
	}
	for _, size := range sizes {
		if sum += size; sum < 0 {
			return 0, errTooLarge
		}
	}
	return sum, nil
}

func verifyConcat(m *ir.Module, op *ir.Op) (err error) {
	first, along := op.Operands[0], op.Attrs.Int("dim")
	joined := slices.Clone(typeOf(first).Shape)
	if along < 0 || along >= int64(len(joined)) {
		return fmt.Errorf("%s has no dimension %d", first.Type, along)
	}
	for _, part := range op.Operands[1:] {
		if err := checkElems(first, part); err != nil {
			return err
		}
		if typeOf(part).Rank() != len(joined) {
			return fmt.Errorf("%s and %s differ in rank", first.Type, part.Type)
		}
		for dim, size := range typeOf(part).Shape {
			switch {
			case int64(dim) == along:
				joined[dim], err = staticSum(joined[dim], size)
			case !ir.Compatible(joined[dim], size):
				err = fmt.Errorf("dimension %d has size %d in one operand and %d in another", dim, joined[dim], size)
			case size != ir.Dynamic:
				joined[dim] = size
			}
			if err != nil {
				return err
			}
		}
	}
	result := typeOf(op.Result())
	if result.Elem == typeOf(first).Elem && slices.EqualFunc(result.Shape, joined, ir.Compatible) {
		return nil
	}
	return opdef.ResultIs(op, m.Types.Tensor(joined, typeOf(first).Elem))
}

func rewriteConcat(p *bufferize.Pass, op *ir.Op) {
	along, starts := int(op.Attrs.Int("dim")), []*ir.Value{p.Index(0)}
	for n, part := range op.Operands {
		starts = append(starts, add(p, starts[n], p.Size(part, along)))
	}
	buffer := p.Fresh(op.Result().Type, openSizes(op.Result(), func(dim int) *ir.Value {
		if dim == along {
			return starts[len(op.Operands)]
		}
		return p.Size(op.Operands[0], dim)
	}))
	offsets := slices.Repeat(starts[:1], typeOf(op.Result()).Rank())
	for n, part := range op.Operands {
		offsets[along] = starts[n]
		place(p, part, buffer.MemRef, offsets)
	}
	p.Bind(op.Result(), buffer)
}

func verifyPad(m *ir.Module, op *ir.Op) (err error) {
	source, result := typeOf(op.Operands[0]), typeOf(op.Result())
	for _, side := range [...]string{"low", "high"} {
		err := common.CheckMixed(side+" padding", op.Attrs.Ints("static_"+side), op.Group(side), source.Rank())
		if err != nil {
			return err
		}
	}
	low, high, padded := op.Attrs.Ints("static_low"), op.Attrs.Ints("static_high"), make(ir.Shape, source.Rank())
	for dim, size := range source.Shape {
		padded[dim], err = staticSum(low[dim], size, high[dim])
		if err != nil {
			return err
		}
		if padded[dim] == ir.Dynamic && dim < result.Rank() {
			padded[dim] = result.Shape[dim]
		}
	}
	if err := checkIs("the result", op.Result(), m.Types.Tensor(padded, source.Elem)); err != nil {
		return err
	}
	return checkElementRegion(op)
}

func rewritePad(p *bufferize.Pass, op *ir.Op) {
	source, result := op.Operands[0], op.Result()
	starts := mixed(p, op.Attrs.Ints("static_low"), op.Group("low"))
	high := mixed(p, op.Attrs.Ints("static_high"), op.Group("high"))
	end := func(dim int) *ir.Value { return add(p, starts[dim], p.Size(source, dim)) }
	sizes := openSizes(result, func(dim int) *ir.Value { return add(p, end(dim), high[dim]) })
	buffer := p.Fresh(result.Type, sizes)
	if isUniform(op.Body()) {
		p.Fill(buffer.MemRef, p.Inline(starts)[0])
	} else {
		// The region may be undefined for an index that is not in the border.
		p.ForEachIndex(mixed(p, typeOf(result).Shape, sizes), func(at []*ir.Value) {
			outside := p.Bool(false)
			for dim, index := range at {
				outside = or(p, outside, p.Compare("slt", index, starts[dim]))
				outside = or(p, outside, p.Compare("sge", index, end(dim)))
			}
			p.When(outside, func() { p.Store(p.Inline(at)[0], buffer.MemRef, at) })
		})
	}
	place(p, source, buffer.MemRef, starts)
	p.Bind(result, buffer)
}

// isUniform reports whether a region does nothing but yield a constant, or a value from outside.
func isUniform(body *ir.Block) bool {
	computes := func(op *ir.Op) bool { return op != body.Terminator() && !op.Is(ir.ConstantLike) }
	return !slices.ContainsFunc(body.Ops, computes) && body.Terminator().Operands[0].Block != body
}
