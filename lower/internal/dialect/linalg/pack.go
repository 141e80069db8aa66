package linalg

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func packOps() opdef.Table {
	tiles, result := opdef.Index.Many().As("tiles"), opdef.Groups{opdef.Tensor}
	attrs := opdef.Attrs{
		opdef.Optional("outer_dims_perm", opdef.IntsAttr).Of(ir.I64),
		opdef.Required("inner_dims_pos", opdef.IntsAttr).Of(ir.I64),
		opdef.Required("static_inner_tiles", opdef.IntsAttr).Of(ir.I64),
	}
	rule := func(rewrite func(*bufferize.Pass, *ir.Op)) *bufferize.Rule {
		return &bufferize.Rule{Use: bufferize.Uses(1, bufferize.Overwrites), Origin: bufferize.Into(1), Rewrite: rewrite}
	}
	plain, packed := opdef.Tensor.As("plain"), opdef.Tensor.As("packed")
	return opdef.Table{
		"linalg.pack": {
			Summary:  "Cuts a tensor into tiles, its new last dimensions. The padding or zero fills incomplete ones.",
			Operands: opdef.Groups{plain, packed, opdef.Any.Optional().As("padding"), tiles},
			Results:  result, Attrs: attrs,
			Effects: ir.Pure,
			Verify:  verifyPack, Tensors: rule(rewritePack),
		},
		"linalg.unpack": {
			Summary:  "Joins the tiles of a packed tensor, and drops their padding.",
			Operands: opdef.Groups{packed, plain, tiles}, Results: result, Attrs: attrs,
			Effects: ir.Pure,
			Verify:  verifyTiling, Tensors: rule(rewriteUnpack),
		},
	}
}

// A tiling relates a plain tensor to a packed one, whose dimensions count the tiles and then run within one.
type tiling struct {
	plain, packed *ir.Value
	outer, inner  []int64 // the plain dimension that each of those stands for
	sizes         []int64 // of a tile
	dynamicSizes  []*ir.Value
}

func tilingOf(op *ir.Op) tiling {
	t := tiling{
		plain: op.Group("plain")[0], packed: op.Group("packed")[0],
		outer: op.Attrs.Ints("outer_dims_perm"), inner: op.Attrs.Ints("inner_dims_pos"),
		sizes: op.Attrs.Ints("static_inner_tiles"), dynamicSizes: op.Group("tiles"),
	}
	if len(t.outer) == 0 {
		for dim := range shapeOf(t.plain) {
			t.outer = append(t.outer, int64(dim))
		}
	}
	return t
}

func (t tiling) dynamicSize(tile int) *ir.Value {
	return t.dynamicSizes[ir.CountDynamic(t.sizes[:tile])]
}

// packedShape returns as much of that shape as follows from the plain one.
func (t tiling) packedShape() (shape ir.Shape) {
	for _, dim := range t.outer {
		switch size, tile := shapeOf(t.plain)[dim], slices.Index(t.inner, dim); {
		case tile < 0 || size == ir.Dynamic:
			shape = append(shape, size)
		case t.sizes[tile] == ir.Dynamic:
			shape = append(shape, ir.Dynamic)
		default:
			shape = append(shape, size/t.sizes[tile]+min(size%t.sizes[tile], 1))
		}
	}
	return append(shape, t.sizes...)
}

func verifyTiling(m *ir.Module, op *ir.Op) error {
	t := tilingOf(op)
	rank := len(shapeOf(t.plain))
	for _, attr := range [...]string{"inner_dims_pos", "outer_dims_perm"} {
		if err := checkDimensions(op, attr, rank); err != nil {
			return err
		}
	}
	if err := common.CheckMixed("tile size", t.sizes, t.dynamicSizes, len(t.inner)); err != nil {
		return err
	}
	switch {
	case len(t.outer) != rank:
		return fmt.Errorf("'outer_dims_perm' must name all %d dimensions, but is %s", rank, ir.Ints(t.outer))
	case slices.Contains(t.sizes, 0):
		return fmt.Errorf("no tile size can be 0, but they are %s", ir.Ints(t.sizes))
	}
	want, got := m.Types.Tensor(t.packedShape(), elemOf(t.plain)), shapeOf(t.packed)
	fits := slices.EqualFunc(want.Shape, got, ir.Compatible) && slices.Equal(t.sizes, got[rank:])
	if !fits || want.Elem != elemOf(t.packed) {
		return fmt.Errorf("in these tiles %s is a %s, not a %s", t.plain.Type, want, t.packed.Type)
	}
	return opdef.ResultIs(op, op.Operands[1].Type)
}

func verifyPack(m *ir.Module, op *ir.Op) error {
	if err := verifyTiling(m, op); err != nil {
		return err
	}
	t := tilingOf(op)
	if padding := op.Group("padding"); len(padding) > 0 {
		return opdef.Match("the elements are", []ir.Type{elemOf(t.plain)}, "the padding is", padding)
	}
	for tile, dim := range t.inner {
		size, divisor := shapeOf(t.plain)[dim], t.sizes[tile]
		known := divisor != ir.Dynamic
		if !known {
			divisor, known = t.dynamicSize(tile).ConstantInt()
		}
		if !known {
			divisor = shapeOf(t.packed)[slices.Index(t.outer, dim)] // the number of tiles
		}
		if size != ir.Dynamic && divisor > 0 && size%divisor != 0 {
			return fmt.Errorf("the tiles do not divide dimension %d of size %d, so it needs a padding_value", dim, size)
		}
	}
	return nil
}

// mayOverhang reports whether the last tile may pass the end of the plain dimension inner[tile].
func (t tiling) mayOverhang(tile int) bool {
	size, count := shapeOf(t.plain)[t.inner[tile]], shapeOf(t.packed)[slices.Index(t.outer, t.inner[tile])]
	return ir.CountDynamic([]int64{size, count, t.sizes[tile]}) > 0 || size%t.sizes[tile] != 0
}

func intAttr(name string, n int) ir.NamedAttr {
	return ir.NamedAttr{Name: name, Value: ir.Int{Value: int64(n), Type: ir.I64}}
}

// locate is for the body of a linalg.generic over the packed tensor. It returns the plain indices of the element.
func (t tiling) locate(p *bufferize.Pass) []*ir.Value {
	counter := func(loop int) *ir.Value { return p.Value("linalg.index", ir.Index, nil, intAttr("dim", loop)) }
	indices := make([]*ir.Value, len(t.outer))
	for loop, dim := range t.outer {
		indices[dim] = counter(loop)
	}
	for tile, dim := range t.inner {
		var size *ir.Value
		if t.sizes[tile] == ir.Dynamic {
			size = t.dynamicSize(tile)
		} else {
			size = p.Index(t.sizes[tile])
		}
		start := p.Value("arith.muli", ir.Index, []*ir.Value{indices[dim], size})
		indices[dim] = p.Value("arith.addi", ir.Index, []*ir.Value{start, counter(len(t.outer) + tile)})
	}
	return indices
}

// isInside returns whether indices pick an element of the plain tensor, or nil if they are sure to.
func (t tiling) isInside(p *bufferize.Pass, indices []*ir.Value) (all *ir.Value) {
	less := intAttr("predicate", slices.Index(ir.IntPredicates, "slt"))
	for tile, dim := range t.inner {
		if !t.mayOverhang(tile) {
			continue
		}
		inside := p.Value("arith.cmpi", ir.I1, []*ir.Value{indices[dim], p.Size(t.plain, int(dim))}, less)
		if all != nil {
			inside = p.Value("arith.andi", ir.I1, []*ir.Value{all, inside})
		}
		all = inside
	}
	return all
}

// paddingOf returns what fills the overhang of a linalg.pack, or nil. With no operand that is zero, as in MLIR.
func paddingOf(p *bufferize.Pass, op *ir.Op) *ir.Value {
	var zero ir.Attr
	elem := elemOf(op.Result())
	switch padding := op.Group("padding"); {
	case len(padding) > 0:
		return padding[0]
	case opdef.SignlessOrIndex.Has(elem):
		zero = ir.Int{Type: elem}
	case opdef.Float.Has(elem):
		zero = elem.(*ir.FloatType).Encode(0)
	default:
		return nil
	}
	return p.Value("arith.constant", elem, nil, ir.NamedAttr{Name: "value", Value: zero})
}

func rewritePack(p *bufferize.Pass, op *ir.Op) {
	t, padding := tilingOf(op), paddingOf(p, op)
	plain, packed := p.Read(t.plain), p.Destination(1)
	p.ForEachElement(nil, []*ir.Value{packed.MemRef}, func([]*ir.Value) []*ir.Value {
		indices := t.locate(p)
		load := func() *ir.Value { return p.Value("memref.load", elemOf(plain), append([]*ir.Value{plain}, indices...)) }
		var inside *ir.Value
		if padding != nil {
			inside = t.isInside(p, indices)
		}
		if inside == nil {
			return []*ir.Value{load()}
		}
		return []*ir.Value{p.Either(inside, elemOf(plain), load, func() *ir.Value { return padding })}
	})
	p.Bind(op.Result(), packed)
}

func rewriteUnpack(p *bufferize.Pass, op *ir.Op) {
	t := tilingOf(op)
	packed, plain := p.Read(t.packed), p.Destination(1)
	p.ForEachElement([]*ir.Value{packed}, nil, func(elements []*ir.Value) []*ir.Value {
		indices := t.locate(p)
		store := func() { p.Create("memref.store", append([]*ir.Value{elements[0], plain.MemRef}, indices...), nil) }
		inside := t.isInside(p, indices)
		if inside == nil {
			store()
		} else {
			p.When(inside, store)
		}
		return nil
	})
	p.Bind(op.Result(), plain)
}
