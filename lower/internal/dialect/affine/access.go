package affine

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func accessed(op *ir.Op) *ir.Value { return op.Group("memref")[0] }

func verifyAccess(_ *ir.Module, op *ir.Op) error {
	if err := opdef.CheckIndices(common.MemRefOf(accessed(op)), len(mapOf(op, "map").Results)); err != nil {
		return err
	}
	return checkMap(mapOf(op, "map"), len(op.Group("indices")))
}

func verifyAccessRoles(roles *analysis.Roles, op *ir.Op) error {
	return checkRoles(roles, op, application{mapOf(op, "map"), op.Group("indices")})
}

func indicesOf(f *codegen.Function, op *ir.Op) []llbuild.Value {
	return scalar.Affine(f.Builder, mapOf(op, "map"), f.Scalars(op.Group("indices")))
}

func verifyLoad(m *ir.Module, op *ir.Op) error {
	if err := verifyAccess(m, op); err != nil {
		return err
	}
	return opdef.ResultIs(op, common.MemRefOf(accessed(op)).Elem)
}

func lowerLoad(f *codegen.Function, op *ir.Op) {
	f.Set(op.Result(), f.LoadElement(f.View(accessed(op)), op.Result().Type, indicesOf(f, op)))
}

func verifyStore(m *ir.Module, op *ir.Op) error {
	if stored, t := op.Operands[0].Type, common.MemRefOf(accessed(op)); stored != t.Elem {
		return fmt.Errorf("%s cannot hold a value of type %s", t, stored)
	}
	return verifyAccess(m, op)
}

func lowerStore(f *codegen.Function, op *ir.Op) {
	stored := op.Operands[0]
	f.StoreElement(f.View(accessed(op)), stored.Type, indicesOf(f, op), f.Get(stored))
}

func lowerPrefetch(f *codegen.Function, op *ir.Op) {
	common.Prefetch(f, f.View(accessed(op)).Address(indicesOf(f, op)...), op.Attrs)
}
