package affine

import (
	"errors"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/lanes"
)

// vectorOf returns the type that affine.vector_load reads or affine.vector_store writes.
func vectorOf(op *ir.Op) *ir.ShapedType {
	if len(op.Results) == 0 {
		return op.Operands[0].Type.(*ir.ShapedType)
	}
	return op.Result().Type.(*ir.ShapedType)
}

func verifyVectorAccess(m *ir.Module, op *ir.Op) error {
	if err := verifyAccess(m, op); err != nil {
		return err
	}
	if vectorOf(op).Rank() == 0 {
		return errors.New("the vector must have at least one dimension")
	}
	memref := common.MemRefOf(accessed(op))
	return common.CheckLanes(memref, memref.Elem, vectorOf(op))
}

func refuseExtraDimensions(_ *codegen.Module, op *ir.Op) error {
	return lanes.CheckBlock(common.MemRefOf(accessed(op)), vectorOf(op))
}

func blockOf(f *codegen.Function, op *ir.Op) lanes.Transfer {
	return lanes.Block(f.View(accessed(op)), indicesOf(f, op), vectorOf(op).Rank())
}

func lowerVectorLoad(f *codegen.Function, op *ir.Op) {
	f.Set(op.Result(), blockOf(f, op).Read(f.Builder, lanes.TypeOf(f, vectorOf(op)), nil))
}

func lowerVectorStore(f *codegen.Function, op *ir.Op) {
	blockOf(f, op).Write(f.Builder, lanes.Of(f, op.Operands[0]))
}
