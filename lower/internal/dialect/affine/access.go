package affine

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

// An access is a memref and then the operands of the op's map.

func checkAccess(op *ir.Op, access []*ir.Value) error {
	if err := ops.CheckIndices(access[0].Type.(*ir.MemRefType), len(mapOf(op, "map").Results)); err != nil {
		return err
	}
	return checkOperands(op, mapOf(op, "map"), access[1:])
}

func subscripts(f *ops.Function, op *ir.Op, access []*ir.Value) []llbuild.Value {
	return f.Affine(mapOf(op, "map"), f.Scalars(access[1:]))
}

func verifyLoad(_ *ops.Module, op *ir.Op) error {
	if err := checkAccess(op, op.Operands); err != nil {
		return err
	}
	return ops.ResultIs(op, op.Operands[0].Type.(*ir.MemRefType).Elem)
}

func lowerLoad(f *ops.Function, op *ir.Op) {
	f.Set(op.Result(), f.LoadElement(f.View(op.Operands[0]), op.Result().Type, subscripts(f, op, op.Operands)))
}

func verifyStore(_ *ops.Module, op *ir.Op) error {
	if stored, t := op.Operands[0].Type, op.Operands[1].Type.(*ir.MemRefType); stored != t.Elem {
		return fmt.Errorf("%s cannot hold a value of type %s", t, stored)
	}
	return checkAccess(op, op.Operands[1:])
}

func lowerStore(f *ops.Function, op *ir.Op) {
	stored, access := op.Operands[0], op.Operands[1:]
	f.StoreElement(f.View(access[0]), stored.Type, subscripts(f, op, access), f.Get(stored))
}

func lowerPrefetch(f *ops.Function, op *ir.Op) {
	f.Prefetch(f.View(op.Operands[0]).Address(subscripts(f, op, op.Operands)...), op.Attrs)
}
