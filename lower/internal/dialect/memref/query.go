package memref

import (
	"errors"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func queryOps() opdef.Table {
	index := opdef.Groups{opdef.Index}
	return opdef.Table{
		"memref.dim": {
			Summary:  "The size of a dimension, which may be chosen at run time.",
			Operands: opdef.Groups{opdef.MemRef, opdef.Index}, Results: index,
			Effects: ir.Pure, Traits: ir.Measures,
			Verify: verifyDim, Lower: lowerDim, Speculable: hasDim,
		},
		"memref.rank": {
			Summary:  "The number of dimensions.",
			Operands: anyMemRef, Results: index,
			Effects: ir.Pure, Traits: ir.Measures,
			Lower: func(f *codegen.Function, op *ir.Op) { f.Set(op.Result(), rankOf(f, op.Operands[0])) },
		},
		"memref.extract_aligned_pointer_as_index": {
			Summary:  "The address from which the offset counts.",
			Operands: anyMemRef, Results: index,
			Effects: ir.Pure,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), f.PointerToInt(first(f, op.Operands[0]).Aligned(), f.IndexType))
			},
		},
		"memref.extract_strided_metadata": {
			Summary:  "The buffer, the offset, the sizes and the strides.",
			Operands: ranked, Results: opdef.Groups{opdef.Ranked, opdef.Index, opdef.Index.Many()},
			Effects: ir.Pure, Traits: ir.BaseView,
			Verify: verifyMetadata, Lower: lowerMetadata,
		},
	}
}

func verifyDim(_ *ir.Module, op *ir.Op) error {
	if t, ok := op.Operands[0].Type.(*ir.MemRefType); ok && t.Rank() == 0 {
		return errors.New("a memref of rank 0 has no dimensions")
	}
	return nil
}

// hasDim reports whether the dimension is known to exist.
func hasDim(op *ir.Op) bool {
	t, ranked := op.Operands[0].Type.(*ir.MemRefType)
	dim, known := op.Operands[1].ConstantInt()
	return ranked && known && 0 <= dim && dim < int64(t.Rank())
}

func lowerDim(f *codegen.Function, op *ir.Op) {
	memref, dim := op.Operands[0], f.Scalar(op.Operands[1])
	guardDimension(f, memref, dim)
	f.Set(op.Result(), f.Get(memref).(sized).SizeAt(dim))
}

func verifyMetadata(m *ir.Module, op *ir.Op) error {
	source := common.MemRefOf(op.Operands[0])
	want := slices.Repeat([]ir.Type{ir.Index}, 2+2*source.Rank())
	want[0] = m.Types.MemRef(nil, source.Elem, nil, source.Space)
	return opdef.Match("the results must be", want, "they are", op.Results)
}

func lowerMetadata(f *codegen.Function, op *ir.Op) {
	view := f.View(op.Operands[0])
	f.SetView(op.Results[0], view.Restride(f.Index(0), nil, nil))
	f.Set(op.Results[1], view.Offset())
	for dim := range view.Rank() {
		f.Set(op.Results[2+dim], view.Size(dim))
		f.Set(op.Results[2+view.Rank()+dim], view.Stride(dim))
	}
}
