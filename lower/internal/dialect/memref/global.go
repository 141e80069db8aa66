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
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func globalOps() opdef.Table {
	initialValue := opdef.AttrKind{Name: "dense<...> or 'uninitialized'", Has: func(a ir.Attr) bool {
		_, isDense := a.(*ir.Dense)
		isUnread := opdef.DialectAttr("dense").Has(a) || opdef.DialectAttr("dense_resource").Has(a)
		return isDense || isUnread || opdef.UnitAttr.Has(a)
	}}
	return opdef.Table{
		"memref.global": {
			Summary: "A global buffer. With no initial value it is defined in another object.",
			Attrs: opdef.Attrs{
				opdef.Required("sym_name", opdef.StringAttr),
				opdef.Required("type", opdef.AttrOf[*ir.MemRefType]("a ranked memref type")),
				opdef.Optional("sym_visibility", opdef.VisibilityAttr), opdef.Optional("initial_value", initialValue),
				opdef.Optional("constant", opdef.UnitAttr), alignment,
			},
			Declare: declareGlobal, Define: defineGlobal,
		},
		"memref.get_global": {
			Summary: "The view of a global buffer.",
			Results: ranked, Attrs: opdef.Attrs{opdef.Required("name", opdef.SymbolAttr)},
			Effects: ir.Pure,
			Verify:  verifyGetGlobal, Contents: contentsOfGlobal, Lower: lowerGetGlobal,
		},
	}
}

func typeOfGlobal(op *ir.Op) *ir.MemRefType { return ir.Get[*ir.MemRefType](op.Attrs, "type") }

func declareGlobal(m *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	t := typeOfGlobal(op)
	if _, err := m.Represent(t); err != nil {
		return nil, err
	}
	static := m.Ranked(t).Static()
	if !t.Shape.Static() || t.Layout != nil && (static.Offset != 0 || !static.Packed()) {
		return nil, fmt.Errorf("a global must have a static shape and a row-major layout, unlike %s", t)
	}
	data := ir.Get[*ir.Dense](op.Attrs, "initial_value")
	if data != nil && (data.Type.Elem != t.Elem || !slices.Equal(data.Type.Shape, t.Shape)) {
		return nil, fmt.Errorf("the initial value must be a %s, not a %s",
			m.Types.Tensor(t.Shape, t.Elem), data.Type)
	}
	if opdef.DialectAttr("dense").Has(op.Attrs.Get("initial_value")) {
		return nil, fmt.Errorf("dense<...> holds only numbers; "+
			"write 'uninitialized', and store the elements of %s at run time", t)
	}
	if err := common.CheckResource(op.Attrs.Get("initial_value")); err != nil {
		return nil, err
	}
	return &codegen.Item{Object: &llbuild.Symbol{
		Name:        op.Attrs.Text("sym_name"),
		Content:     contentOf(m, t, data),
		Space:       codegen.AddressSpace(t.Space),
		Defined:     op.Attrs.Has("initial_value"),
		Replaceable: data != nil && op.Attrs.Has("constant") && isPrivate(op),
	}}, nil
}

func isPrivate(global *ir.Op) bool {
	return global.Attrs.Has("sym_visibility") && global.Attrs.Text("sym_visibility") != "public"
}

// contentOf returns the LLVM type of a global whose initial value is data, which may be nil.
func contentOf(m *codegen.Module, t *ir.MemRefType, data *ir.Dense) llbuild.Type {
	elem := llbuild.Storage(m.LLVM(t.Elem))
	if data != nil {
		return m.DenseType(elem, data)
	}
	count, _ := t.Shape.Elements()
	return types.NewArray(uint64(count), elem)
}

func defineGlobal(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op) {
	data := ir.Get[*ir.Dense](op.Attrs, "initial_value")
	private := isPrivate(op)
	var init constant.Constant
	if data != nil {
		init = m.DenseArray(llbuild.Storage(m.LLVM(data.Type.Elem)), data)
	} else if item.Object.Defined || private {
		init = llbuild.Zero(item.Object.Content)
	}
	global := u.NewGlobal(item.Object, init)
	global.Immutable, global.Align = op.Attrs.Has("constant"), llvm.Align(op.Attrs.Int("alignment"))
	if private && item.Object.Defined {
		global.Linkage = enum.LinkagePrivate
	} else if private {
		global.Linkage = enum.LinkageWeak // MLIR's documentation calls it external, but its lowering allocates it
	}
}

func verifyGetGlobal(m *ir.Module, op *ir.Op) error {
	global, err := m.Referenced(op, "name", "memref.global")
	if err != nil {
		return err
	}
	return opdef.ResultIs(op, typeOfGlobal(global))
}

func contentsOfGlobal(m *codegen.Module, op *ir.Op) *ir.Dense {
	global := m.Referenced(op, "name").Op
	if !global.Attrs.Has("constant") {
		return nil
	}
	return ir.Get[*ir.Dense](global.Attrs, "initial_value")
}

func lowerGetGlobal(f *codegen.Function, op *ir.Op) {
	t := common.MemRefOf(op.Result())
	elem := f.LLVM(t.Elem)
	pointer := f.Cast(f.Address(f.Module.Referenced(op, "name").Object), elem)
	f.SetView(op.Result(), descriptor.At(f.Builder, elem, pointer, pointer).RowMajor(f.Mixed(t.Shape, nil)))
}
