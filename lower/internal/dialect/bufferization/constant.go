package bufferization

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
)

// lowerConstantBuffer is for the one to_buffer that bufferizing leaves: that of a constant.
func lowerConstantBuffer(f *codegen.Function, op *ir.Op) {
	data, t := contentsOfBuffer(f.Module, op), common.MemRefOf(op.Result())
	elem := f.LLVM(t.Elem)
	pointer := f.Cast(f.Private("tensor", f.DenseArray(llbuild.Storage(elem), data)), elem)
	f.SetView(op.Result(), descriptor.At(f.Builder, elem, pointer, pointer).RowMajor(f.Mixed(t.Shape, nil)))
}

// isConstantBuffer reports whether a to_buffer gives the plain memory of a constant.
func isConstantBuffer(op *ir.Op) bool {
	source := op.Operands[0]
	memref, ranked := op.Result().Type.(*ir.MemRefType)
	return op.Attrs.Has("read_only") && source.Def.Is(ir.ConstantLike) && ranked && memref.Layout == nil &&
		memref.Space == nil && slices.Equal(memref.Shape, source.Type.(*ir.ShapedType).Shape)
}

func checkConstantBuffer(m *codegen.Module, op *ir.Op) error {
	_, err := m.Represent(op.Result().Type)
	return err
}

func contentsOfBuffer(_ *codegen.Module, op *ir.Op) *ir.Dense {
	return ir.Get[*ir.Dense](op.Operands[0].Def.Attrs, "value")
}
