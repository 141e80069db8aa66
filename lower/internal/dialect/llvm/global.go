package llvm

import (
	"errors"
	"fmt"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func globalOps() opdef.Table {
	addressSpace := opdef.IntAttrWhere("a number below 2^24", func(n int64) bool { return 0 <= n && n < 1<<24 })
	return opdef.Table{
		"llvm.mlir.global": {
			Summary: "Defines or declares a variable. " +
				"Its value is an attribute, or a region that is evaluated to a constant.",
			Attrs: common.LLVMSymbolAttrs(opdef.Required("global_type", opdef.TypeAttr),
				opdef.Optional("addr_space", addressSpace).Of(ir.I32),
				opdef.Property("value"), opdef.Property("constant"), opdef.Property("thread_local_"),
				opdef.Property("externally_initialized")),
			Regions: []opdef.Region{{Terminator: "llvm.return", Optional: true}},
			Declare: declareGlobal, Verify: verifyInitializer, Lowerable: checkValue, Define: defineGlobal,
		},
		"llvm.mlir.addressof": {
			Summary: "The address of an `llvm.mlir.global`, an `llvm.func` or an alias.",
			Results: opdef.Groups{pointer}, Attrs: opdef.Attrs{opdef.Required("global_name", opdef.SymbolAttr)},
			Effects: ir.Pure,
			Verify: func(m *ir.Module, op *ir.Op) error {
				symbol, err := m.Referenced(op, "global_name", addressable...)
				if err != nil {
					return err
				}
				return opdef.ResultIs(op, m.Types.LLVMPointer(addressSpaceOf(symbol)))
			},
			Lower: lowerAddressOf,
		},
	}
}

func globalType(op *ir.Op) ir.Type { return ir.Get[ir.Type](op.Attrs, "global_type") }

func addressSpaceOf(symbol *ir.Op) int {
	if globalType(symbol) == nil {
		return 0 // a function
	}
	return int(symbol.Attrs.Int("addr_space"))
}

func declareGlobal(m *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	linkage, hasValue, hasRegion := common.LinkageOf(op.Attrs, "linkage"), op.Attrs.Has("value"), !op.Regions[0].Empty()
	switch {
	case hasValue && hasRegion:
		return nil, errors.New("it has both an initial value and a region")
	case linkage == enum.LinkageAppending && !ir.Is[*ir.LLVMArrayType](globalType(op)):
		return nil, errors.New("only an array can have appending linkage")
	}
	defined := linkage != enum.LinkageExternWeak && (linkage != enum.LinkageNone || hasValue || hasRegion)
	t := globalType(op)
	if !defined && !hasValue && strings.HasSuffix(t.String(), ", opaque>") {
		t = ir.I8 // only its address is of use
	}
	content, err := held(m, t)
	if err != nil {
		return nil, err
	}
	if image := imageOf(m, op); image != nil {
		content = image.Type()
	}
	return &codegen.Item{Object: &llbuild.Symbol{
		Name: op.Attrs.Text("sym_name"), Content: content, Space: addressSpaceOf(op), Defined: defined,
	}}, nil
}

func checkValue(m *codegen.Module, op *ir.Op) (err error) {
	if value := op.Attrs.Get("value"); value != nil {
		_, err = constantOf(m, globalType(op), value)
	}
	return err
}

func verifyInitializer(_ *ir.Module, op *ir.Op) error {
	if op.Regions[0].Empty() {
		return nil
	}
	if len(op.Body().Args) > 0 {
		return errors.New("its region takes no arguments")
	}
	if given := op.Body().Terminator().Operands; len(given) != 1 || given[0].Type != globalType(op) {
		return fmt.Errorf("its region must return one %s, not (%s)", globalType(op), ir.Join(ir.TypesOf(given)))
	}
	return nil
}

func initialValue(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op) (initial constant.Constant) {
	switch value, image := op.Attrs.Get("value"), imageOf(m, op); {
	case !item.Object.Defined:
	case image != nil:
		initial = image
	case value != nil:
		initial, _ = constantOf(m, globalType(op), value)
	case !op.Regions[0].Empty():
		initial = m.Evaluate(u, op.Regions[0])
	default:
		initial = llbuild.Zero(item.Object.Content)
	}
	return initial
}

func defineGlobal(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op) {
	global := u.NewGlobal(item.Object, initialValue(m, u, item, op))
	if linkage := common.LinkageOf(op.Attrs, "linkage"); linkage != enum.LinkageNone {
		global.Linkage = linkage
	}
	global.Visibility, global.UnnamedAddr = common.Exposure(op.Attrs, global.Linkage)
	global.Immutable, global.Section = op.Attrs.Has("constant"), op.Attrs.Text("section")
	global.Align = llvm.Align(op.Attrs.Int("alignment"))
	if item.Object.Defined {
		global.Comdat = common.Comdat(m, u, op)
	}
	global.ExternallyInitialized = op.Attrs.Has("externally_initialized")
	if op.Attrs.Has("thread_local_") {
		global.TLSModel = enum.TLSModelGeneric
	}
	if global.Linkage == enum.LinkageCommon {
		if global.Immutable || !llbuild.IsZero(global.Init) {
			codegen.Refuse(op, "a common global must be a variable that starts as zeros")
		}
		global.Init = llbuild.Zero(item.Object.Content)
	}
}

func lowerAddressOf(f *codegen.Function, op *ir.Op) {
	item := f.Module.Referenced(op, "global_name")
	address := f.Address(item.Object)
	if f.Threads && !f.Evaluating && item.Op.Attrs.Has("thread_local_") {
		address = f.Freeze(address) // as a constant, it would lead another thread to that thread's own copy
	}
	f.Set(op.Result(), address)
}
