package tensor

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func sliceOps() opdef.Table {
	lists := opdef.Groups{indices.As("offsets"), indices.As("sizes"), indices.As("strides")}
	var attrs opdef.Attrs
	for _, name := range bufferize.SliceAttrs {
		attrs = append(attrs, opdef.Required(name, opdef.IntsAttr).Of(ir.I64))
	}
	return opdef.Table{
		"tensor.extract_slice": {
			Summary:  "A window with an offset, size and step in each dimension. It is a view, and copies nothing.",
			Operands: slices.Concat(ranked, lists), Results: ranked, Attrs: attrs,
			Verify:  func(m *ir.Module, op *ir.Op) error { return checkSlice(m, op, op.Operands[0], op.Result()) },
			Tensors: &bufferize.Rule{Rewrite: func(p *bufferize.Pass, _ *ir.Op) { p.Extract() }},
		},
		"tensor.parallel_insert_slice": {
			Summary:  "Puts a tile into a tensor that the trips of an `scf.forall` share.",
			Operands: slices.Concat(ranked, ranked, lists), Attrs: attrs, Parents: []string{"scf.forall.in_parallel"},
			Verify:  func(m *ir.Module, op *ir.Op) error { return checkSlice(m, op, op.Operands[1], op.Operands[0]) },
			Tensors: &bufferize.Rule{Use: bufferize.Uses(1, bufferize.InsertsInto)},
		},
		"tensor.insert_slice": {
			Summary:  "The tensor with a window replaced. A tile that was taken from that window and updated is there already.",
			Operands: slices.Concat(ranked, ranked, lists), Results: ranked, Attrs: attrs,
			Verify: verifyInsertSlice,
			Tensors: &bufferize.Rule{
				Use: bufferize.Uses(1, bufferize.InsertsInto), Origin: bufferize.Into(1), Rewrite: rewriteInsertSlice,
			},
		},
	}
}

// checkSlice checks the lists of an op, and that they pick a tile's shape from whole.
func checkSlice(m *ir.Module, op *ir.Op, whole, tile *ir.Value) error {
	s, shape := bufferize.SliceOf(op), typeOf(whole).Shape
	for i, noun := range [...]string{"offset", "size", "stride"} {
		if err := common.CheckMixed(noun, s.Static[i], s.Dynamic[i], len(shape)); err != nil {
			return err
		}
	}
	rest := typeOf(tile).Shape
	fits := typeOf(tile).Elem == typeOf(whole).Elem
	for _, size := range s.Static[1] {
		if len(rest) > 0 && size == rest[0] {
			rest = rest[1:]
		} else {
			fits = fits && size == 1
		}
	}
	if !fits || len(rest) > 0 {
		return fmt.Errorf("the slice is a %s, from which only sizes of 1 may be dropped, not a %s",
			m.Types.Tensor(s.Static[1], typeOf(whole).Elem), tile.Type)
	}
	return common.CheckInside(shape, s.Static[0], s.Static[1], s.Static[2])
}

func verifyInsertSlice(m *ir.Module, op *ir.Op) error {
	if err := checkSlice(m, op, op.Operands[1], op.Operands[0]); err != nil {
		return err
	}
	return opdef.ResultIs(op, op.Operands[1].Type)
}

func rewriteInsertSlice(p *bufferize.Pass, op *ir.Op) {
	tile, whole := op.Operands[0], op.Operands[1]
	if p.IsInPlace(op, tile, whole) {
		p.Bind(op.Result(), p.Source(whole))
		return
	}
	destination := p.Destination(1)
	p.InsertTile(p.Read(tile), destination.MemRef)
	p.Bind(op.Result(), destination)
}
