package vector

import (
	"fmt"
	"math/big"
	"slices"

	llvm "github.com/llir/llvm/ir"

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
				f.Set(op.Result(), bitcast(f.Builder, lanes.Of(f, op.Operands[0]), resultLanes(f, op)))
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

func bitcast(b *llbuild.Builder, source *lanes.Vector, t *lanes.Type) *lanes.Vector {
	switch {
	case source.InRows && t.InRows:
		return t.FromRows(b, func(n int, _ []llbuild.Value) llbuild.Value {
			return b.Emit(&llvm.InstBitCast{From: source.RowAt(n), To: t.Row()})
		})
	case b.HasNoPadding(source.Elem) && b.HasNoPadding(t.Elem):
		return t.Fill(b, func(memory *descriptor.View) {
			b.Memcpy(memory.Address(), source.Memory().Address(), b.Mul(memory.Elements(), b.Index(b.SizeOf(t.Elem))))
		})
	}
	return repack(b, source, t)
}

// repack builds each lane from pieces, which are as wide as they can be without crossing a lane of either type.
func repack(b *llbuild.Builder, source *lanes.Vector, t *lanes.Type) *lanes.Vector {
	from, to := llbuild.IntType(llbuild.Width(source.Elem)), llbuild.IntType(llbuild.Width(t.Elem))
	width := new(big.Int).GCD(nil, nil, big.NewInt(int64(from.BitSize)), big.NewInt(int64(to.BitSize))).Int64()
	inSource, inResult := b.Index(int64(from.BitSize)/width), b.Index(int64(to.BitSize)/width)
	shift := func(pieces llbuild.Value, t llbuild.Type) llbuild.Value {
		return b.Resize(b.Mul(pieces, b.Index(width)), t, false)
	}
	read := source.Reader()
	return t.Generate(b, func(point []llbuild.Value) llbuild.Value {
		if len(point) == 0 {
			return read(nil)
		}
		outer, first := point[:len(point)-1], b.Mul(point[len(point)-1], inResult)
		return b.Fold(inResult, []llbuild.Value{llbuild.Zero(to)}, func(n llbuild.Value, made []llbuild.Value) []llbuild.Value {
			number := b.Add(first, n)
			lane := b.UDiv(number, inSource)
			bits := b.Coerce(read(slices.Concat(outer, []llbuild.Value{lane})), from)
			lowered := b.Emit(&llvm.InstLShr{X: bits, Y: shift(b.Sub(number, b.Mul(lane, inSource)), from)})
			piece := b.Resize(b.Resize(lowered, llbuild.IntType(int(width)), false), to, false)
			return []llbuild.Value{b.Or(made[0], b.Emit(&llvm.InstShl{X: piece, Y: shift(n, to)}))}
		})[0]
	})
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
	for _, t := range []*ir.MemRefType{source, result} {
		vector, isVector := m.Repr(t.Elem).(*lanes.Type)
		if !isVector {
			continue
		}
		if !m.HasNoPadding(vector.Elem) {
			return fmt.Errorf("%s packs its lanes, which a memref does not; use vector.transfer_read and transfer_write",
				t.Elem)
		}
		count, _ := t.Shape.Elements()
		padded := m.SizeOf(vector.Row()) != int64(vector.RowLanes())*m.SizeOf(vector.Elem)
		if padded && (count != 1 || vector.RowCount() != 1) {
			return fmt.Errorf("%s pads its rows, which a memref does not; use vector.transfer_read and transfer_write",
				t.Elem)
		}
	}
	return nil
}

func lowerTypeCast(f *codegen.Function, op *ir.Op) {
	_, result := typeCastTypes(op)
	start := f.View(op.Operands[0]).Rebase(f.Module.Ranked(result).Elem())
	f.SetView(op.Result(), start.RowMajor(lanes.Sizes(f.Builder, result.Shape)))
}
