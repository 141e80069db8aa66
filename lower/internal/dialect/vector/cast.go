package vector

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// castOps read the same bits under another type.
func castOps() opdef.Table {
	return opdef.Table{
		"vector.bitcast": {
			Summary:  "Reads the bits of each row as lanes of another type, the first lane lowest.",
			Operands: opdef.Groups{opdef.Vector}, Results: opdef.Groups{opdef.Vector},
			Effects:   ir.Pure,
			Verify:    verifyBitcast,
			Lowerable: bitcastIsLowerable,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), lanes.Of(f, op.Operands[0]).Bitcast(resultLanes(f, op)))
			},
		},
		"vector.type_cast": {
			Summary:  "Moves dimensions between a memref and the vectors that are its elements.",
			Operands: opdef.Groups{opdef.Ranked}, Results: opdef.Groups{opdef.Ranked},
			Effects: ir.Pure, Traits: ir.NewView,
			Verify:    verifyTypeCast,
			Lowerable: typeCastIsLowerable,
			Lower:     lowerTypeCast,
		},
	}
}

// rowBits returns the bits in a row. MLIR counts 64 for an index.
func rowBits(t *ir.ShapedType) *big.Int {
	width := int64(ir.BitWidth(t.Elem))
	if t.Elem == ir.Index {
		width = 64
	}
	return new(big.Int).Mul(big.NewInt(width), big.NewInt(rowLength(t)))
}

func verifyBitcast(_ *ir.Module, op *ir.Op) error {
	source, result := typeOf(op.Operands[0]), typeOf(op.Result())
	outer := max(source.Rank()-1, 0)
	if source.Rank() != result.Rank() || !slices.Equal(source.Shape[:outer], result.Shape[:outer]) {
		return fmt.Errorf("the shapes of %s and %s may differ only in their last size", source, result)
	}
	if before, after := rowBits(source), rowBits(result); before.Cmp(after) != 0 {
		return fmt.Errorf("a row of %s has %d bits, but one of %s has %d", source, before, result, after)
	}
	return nil
}

func bitcastIsLowerable(m *codegen.Module, op *ir.Op) error {
	source, result := op.Operands[0].Type, op.Result().Type
	bitsOf := func(vector ir.Type) int {
		t := m.Repr(vector).(*lanes.Type)
		return t.RowLanes() * llbuild.Width(t.Elem)
	}
	if bitsOf(source) != bitsOf(result) {
		return fmt.Errorf("on this target a row of %s has %d bits, but one of %s has %d",
			source, bitsOf(source), result, bitsOf(result))
	}
	return nil
}

func typeCastTypes(op *ir.Op) (source, result *ir.MemRefType) {
	return op.Operands[0].Type.(*ir.MemRefType), op.Result().Type.(*ir.MemRefType)
}

func verifyTypeCast(_ *ir.Module, op *ir.Op) error {
	source, result := typeCastTypes(op)
	for _, t := range []*ir.MemRefType{source, result} {
		if !t.Shape.Static() || !isRowMajor(t) {
			return fmt.Errorf("%s must have a static shape and the identity layout", t)
		}
	}
	allSizes := func(t *ir.MemRefType) ir.Shape { return slices.Concat(t.Shape, laneShape(t.Elem)) }
	switch {
	case !ir.SameAttr(source.Space, result.Space):
		return fmt.Errorf("%s and %s must be in the same memory space", source, result)
	case !slices.Equal(allSizes(source), allSizes(result)):
		return fmt.Errorf("%s and %s must have the same sizes, with those of their vectors", source, result)
	}
	return checkSameLanes(source.Elem, result.Elem)
}

// isRowMajor reports whether a layout is the identity, however it is written.
func isRowMajor(t *ir.MemRefType) bool {
	given, strided := descriptor.StaticOf(t)
	if !strided {
		return false
	}
	want := given.Abstract().RowMajor(descriptor.AbstractAll(t.Shape)).Static()
	return given.Offset == 0 && slices.Equal(given.Strides, want.Strides)
}

func typeCastIsLowerable(m *codegen.Module, op *ir.Op) error {
	source, result := typeCastTypes(op)
	x, _ := m.Repr(source.Elem).(*lanes.Type)
	y, _ := m.Repr(result.Elem).(*lanes.Type)
	if x != nil && y != nil && x.RowLanes() == y.RowLanes() {
		return nil
	}
	const advice = "which a memref does not; use vector.transfer_read and vector.transfer_write"
	for _, t := range []*ir.MemRefType{source, result} {
		vector, isVector := m.Repr(t.Elem).(*lanes.Type)
		if !isVector {
			continue
		}
		if !m.HasNoPadding(vector.Elem) {
			return fmt.Errorf("%s packs its lanes, %s", t.Elem, advice)
		}
		count, _ := t.Shape.Elements()
		padded := m.SizeOf(vector.Row()) != int64(vector.RowLanes())*m.SizeOf(vector.Elem)
		if padded && (count != 1 || vector.RowCount() != 1) {
			return fmt.Errorf("%s pads its rows, %s", t.Elem, advice)
		}
	}
	return nil
}

func lowerTypeCast(f *codegen.Function, op *ir.Op) {
	_, result := typeCastTypes(op)
	start := f.View(op.Operands[0]).Rebase(f.Module.Ranked(result).Elem())
	f.SetView(op.Result(), start.RowMajor(lanes.Sizes(f.Builder, result.Shape)))
}
