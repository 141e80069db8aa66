package memref

import (
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func globalOps() ops.Table {
	initialValue := ops.AttrKind{Name: "dense<...> or 'uninitialized'", Has: func(a ir.Attr) bool {
		_, isDense := a.(*ir.Dense)
		return isDense || ops.UnitAttr.Has(a) || ops.DialectAttr("dense_resource").Has(a)
	}}
	return ops.Table{
		"memref.global": {
			Summary: "A global buffer. With no initial value it is defined in another object.",
			Attrs: ops.Attrs{
				ops.Required("sym_name", ops.StringAttr), ops.Required("type", ops.AttrOf[*ir.MemRefType]("a ranked memref type")),
				ops.Optional("sym_visibility", ops.VisibilityAttr), ops.Optional("initial_value", initialValue),
				ops.Optional("constant", ops.UnitAttr), alignment,
			},
			Declare: declareGlobal, Define: defineGlobal,
		},
		"memref.get_global": {
			Summary: "The view of a global buffer.",
			Results: ranked, Attrs: ops.Attrs{ops.Required("name", ops.SymbolAttr)},
			Verify: verifyGetGlobal, Lower: lowerGetGlobal,
		},
	}
}

func typeOfGlobal(op *ir.Op) *ir.MemRefType { return ir.Get[*ir.MemRefType](op.Attrs, "type") }

func declareGlobal(m *ops.Module, op *ir.Op) (*ops.Symbol, error) {
	t := typeOfGlobal(op)
	if _, err := m.Represent(t); err != nil {
		return nil, err
	}
	if static := m.Ranked(t).Static(); !t.Shape.Static() || t.Layout != nil && (static.Offset != 0 || !static.Packed()) {
		return nil, fmt.Errorf("a global must have a static shape and a row-major layout, unlike %s", t)
	}
	if data := ir.Get[*ir.Dense](op.Attrs, "initial_value"); data != nil && (data.Type.Elem != t.Elem || !slices.Equal(data.Type.Shape, t.Shape)) {
		return nil, fmt.Errorf("the initial value must be a %s, not a %s", m.Types.Tensor("tensor", t.Shape, t.Elem), data.Type)
	}
	if missing := ir.Get[ir.Dialect](op.Attrs, "initial_value"); missing.Name != "" {
		return nil, fmt.Errorf("the file has no data for dense_resource<%s>; print it again without eliding large constants", missing.Body)
	}
	count, _ := t.Shape.Elements()
	return &ops.Symbol{Object: &llbuild.Symbol{
		Name:    op.Attrs.Text("sym_name"),
		Content: types.NewArray(uint64(count), llbuild.Storage(m.LLVM(t.Elem))),
		Space:   ops.AddressSpace(t.Space),
		Defined: op.Attrs.Has("initial_value"),
	}}, nil
}

func defineGlobal(_ *ops.Module, u *llbuild.Unit, s *ops.Symbol, op *ir.Op) {
	array := s.Object.Content.(*types.ArrayType)
	data := ir.Get[*ir.Dense](op.Attrs, "initial_value")
	private := op.Attrs.Has("sym_visibility") && op.Attrs.Text("sym_visibility") != "public"
	var init constant.Constant
	if data != nil {
		init = llbuild.DenseArray(array.ElemType, data)
	} else if s.Object.Defined || private {
		init = llbuild.Zero(array)
	}
	global := u.NewGlobal(s.Object, init)
	global.Immutable, global.Align = op.Attrs.Has("constant"), llvm.Align(op.Attrs.Int("alignment"))
	if private && s.Object.Defined {
		global.Linkage = enum.LinkagePrivate
	} else if private {
		global.Linkage = enum.LinkageWeak // MLIR's documentation calls it external, but its lowering allocates it
	}
}

func verifyGetGlobal(m *ops.Module, op *ir.Op) error {
	global, err := m.Referenced(op, "name", "memref.global")
	if err != nil {
		return err
	}
	return ops.ResultIs(op, typeOfGlobal(global.Op))
}

func lowerGetGlobal(f *ops.Function, op *ir.Op) {
	t := ops.MemRefOf(op.Result())
	elem := f.LLVM(t.Elem)
	pointer := f.Cast(f.Address(f.Referenced(op, "name").Object), elem)
	f.SetView(op.Result(), descriptor.At(f.Builder, elem, pointer, pointer).RowMajor(f.Mixed(t.Shape, nil)))
}
