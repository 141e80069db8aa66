package llvm

import (
	"errors"
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func globalOps() ops.Table {
	addressSpace := ops.IntAttrWhere("a number below 2^24", func(n int64) bool { return 0 <= n && n < 1<<24 })
	return ops.Table{
		"llvm.mlir.global": {
			Summary: "Defines or declares a variable. Its value is an attribute, or a region that is evaluated to a constant.",
			Attrs:   ops.LLVMSymbolAttrs(ops.Required("global_type", ops.TypeAttr), ops.Optional("addr_space", addressSpace).Of(ir.I32)),
			Regions: []ops.Region{{Terminator: "llvm.return", Optional: true}},
			Declare: declareGlobal, Verify: verifyInitializer, Define: defineGlobal,
		},
		"llvm.mlir.addressof": {
			Summary: "The address of an `llvm.mlir.global` or an `llvm.func`.",
			Results: ops.Groups{pointer}, Attrs: ops.Attrs{ops.Required("global_name", ops.SymbolAttr)},
			Verify: func(m *ops.Module, op *ir.Op) error {
				s, err := m.Referenced(op, "global_name", "llvm.mlir.global", "llvm.func")
				if err != nil {
					return err
				}
				return ops.ResultIs(op, m.Types.LLVMPointer(s.Object.Space))
			},
			Lower: func(f *ops.Function, op *ir.Op) {
				f.Set(op.Result(), f.Address(f.Referenced(op, "global_name").Object))
			},
		},
	}
}

func globalType(op *ir.Op) ir.Type { return ir.Get[ir.Type](op.Attrs, "global_type") }

func declareGlobal(m *ops.Module, op *ir.Op) (*ops.Symbol, error) {
	content, err := held(m, globalType(op))
	if err != nil {
		return nil, err
	}
	linkage, hasValue, hasRegion := ops.LinkageOf(op.Attrs, "linkage"), op.Attrs.Has("value"), !op.Regions[0].Empty()
	switch {
	case hasValue && hasRegion:
		return nil, errors.New("it has both an initial value and a region")
	case linkage == enum.LinkageAppending && !ir.Is[*ir.LLVMArrayType](globalType(op)):
		return nil, errors.New("only an array can have appending linkage")
	}
	defined := linkage != enum.LinkageExternWeak && (linkage != enum.LinkageNone || hasValue || hasRegion)
	return &ops.Symbol{Object: &llbuild.Symbol{
		Name: op.Attrs.Text("sym_name"), Content: content, Space: int(op.Attrs.Int("addr_space")), Defined: defined,
	}}, nil
}

func verifyInitializer(m *ops.Module, op *ir.Op) error {
	if value := op.Attrs.Get("value"); value != nil {
		_, err := constantOf(m, globalType(op), value)
		return err
	}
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

func initialValue(m *ops.Module, u *llbuild.Unit, s *ops.Symbol, op *ir.Op) (initial constant.Constant) {
	switch value := op.Attrs.Get("value"); {
	case !s.Object.Defined:
	case value != nil:
		initial, _ = constantOf(m, globalType(op), value)
	case !op.Regions[0].Empty():
		initial = m.Evaluate(u, op.Regions[0])
	default:
		initial = llbuild.Zero(s.Object.Content)
	}
	return initial
}

func defineGlobal(m *ops.Module, u *llbuild.Unit, s *ops.Symbol, op *ir.Op) {
	global := u.NewGlobal(s.Object, initialValue(m, u, s, op))
	if linkage := ops.LinkageOf(op.Attrs, "linkage"); linkage != enum.LinkageNone {
		global.Linkage = linkage
	}
	global.Visibility, global.UnnamedAddr = ops.Exposure(op.Attrs, global.Linkage)
	global.Immutable, global.Section = op.Attrs.Has("constant"), op.Attrs.Text("section")
	global.Align = llvm.Align(op.Attrs.Int("alignment"))
	if op.Attrs.Has("thread_local_") {
		global.TLSModel = enum.TLSModelGeneric
	}
	if global.Linkage == enum.LinkageCommon {
		if global.Immutable || !llbuild.IsZero(global.Init) {
			ops.Refuse(op, "a common global must be a variable that starts as zeros")
		}
		global.Init = llbuild.Zero(s.Object.Content)
	}
}
