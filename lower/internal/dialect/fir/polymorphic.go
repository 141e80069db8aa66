package fir

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func polymorphicOps() ops.Table {
	record, table := ops.AttrOf[*ir.RecordType]("a record type"), ops.Region{Unterminated: true, Optional: true}
	inTypeInfo := []string{"fir.type_info"}
	return ops.Table{
		"fir.type_info": {
			Summary: "Lists the parent and the bindings of a derived type. It emits nothing.",
			Attrs:   ops.Attrs{ops.Required("sym_name", ops.StringAttr), ops.Required("type", record), ops.Optional("parent_type", record)},
			Regions: []ops.Region{table, table}, Declare: declareTypeInfo,
		},
		"fir.dt_entry": {
			Summary: "A type-bound procedure. Its place in the list is its place in the binding table.",
			Attrs:   ops.Attrs{ops.Required("method", ops.StringAttr), ops.Required("proc", ops.SymbolAttr)}, Parents: inTypeInfo,
		},
		"fir.dt_component": {
			Summary: "Notes the lower bounds and the default value of a component.",
			Attrs:   ops.Attrs{ops.Required("name", ops.StringAttr)}, Parents: inTypeInfo,
		},
		"fir.end": {Summary: "Ends a list in fir.type_info.", Terminator: true, Parents: inTypeInfo},
		"fir.type_desc": {
			Summary: "The address of the runtime's description of a derived type.",
			Results: ops.Groups{{Name: "a type descriptor", Has: ir.Is[*ir.TypeDescType]}}, Attrs: ops.Attrs{ops.Required("in_type", record)},
			Verify: verifyTypeDesc,
			Lower: func(f *ops.Function, op *ir.Op) {
				f.Set(op.Result(), describingAddress(f, op, op.Result().Type.(*ir.TypeDescType).Elem))
			},
		},
		"fir.dispatch": {
			Summary:  "Calls the procedure that an object's dynamic type binds to a name.",
			Operands: ops.Groups{anyBox, ops.Any.Many()}, Results: ops.Groups{ops.Any.Many()},
			Attrs:  ops.Attrs{ops.Required("method", ops.StringAttr)},
			Verify: verifyDispatch, Lower: lowerDispatch,
		},
		"fir.select_type": selectOp("Branches on a dynamic type: to its own case, or else to that of its nearest ancestor.",
			anyBox, verifyTypeGuard, lowerSelectType),
	}
}

func declareTypeInfo(_ *ops.Module, op *ir.Op) (*ops.Symbol, error) {
	for n, entry := range []string{"fir.dt_entry", "fir.dt_component"} {
		for _, block := range op.Regions[n].Blocks {
			for _, item := range block.Ops {
				if item.Name != entry && item.Name != "fir.end" || len(block.Args)+len(item.Operands)+len(item.Results)+len(item.Regions) > 0 {
					return nil, ops.Errorf(item, "this list holds only %s, and no values", entry)
				}
			}
		}
	}
	return &ops.Symbol{}, nil
}

func verifyTypeDesc(m *ops.Module, op *ir.Op) error {
	t := ir.Get[ir.Type](op.Attrs, "in_type")
	if _, err := describingSymbol(m, op, t); err != nil {
		return err
	}
	return ops.ResultIs(op, m.Types.TypeDesc(t))
}

// resolveDispatch returns the place of the method in the binding table, which extensions of a type keep.
func resolveDispatch(m *ops.Module, op *ir.Op) (slot int, sig *signature, err error) {
	declared, ok := elementOf(op.Operands[0].Type).(*ir.RecordType)
	if !ok {
		return 0, nil, fmt.Errorf("the object must have a derived type, not %s", op.Operands[0].Type)
	}
	info, err := m.Lookup(op, declared.Name, "fir.type_info")
	if err != nil {
		return 0, nil, err
	}
	method, slot := op.Attrs.Text("method"), -1
	if !info.Op.Regions[0].Empty() {
		slot = slices.IndexFunc(info.Op.Body().Ops, func(entry *ir.Op) bool { return entry.Attrs.Text("method") == method })
	}
	if slot < 0 {
		return 0, nil, fmt.Errorf("%s has no binding %q", declared, method)
	}
	sig, err = newSignature(m, callType(m, op.Operands[1:], op.Results), op.Attrs)
	return slot, sig, err
}

func verifyDispatch(m *ops.Module, op *ir.Op) error {
	_, _, err := resolveDispatch(m, op)
	return err
}

// bindingBytes is the size of an entry of the runtime's binding table: a procedure, and a box of its name.
const bindingBytes = 32

func lowerDispatch(f *ops.Function, op *ir.Op) {
	slot, sig, _ := resolveDispatch(f.Module, op)
	bindings := f.Load(f.BytePointer(), openBox(f, op.Operands[0]).TypeDescriptor())
	procedure := f.Load(f.BytePointer(), f.Advance(types.I8, bindings, f.Index(int64(slot)*bindingBytes)))
	emitCall(f, op, sig, f.Name(procedure, op.Attrs.Text("method")), op.Operands[1:])
}

func verifyTypeGuard(m *ops.Module, op *ir.Op, a arm) error {
	guard, ok := a.tag.(ir.TypeGuard)
	switch {
	case !ok:
		return fmt.Errorf("a case must be #fir.type_is, #fir.class_is or 'unit', not %s", a.tag)
	case !isPolymorphic(op.Operands[0].Type):
		return errors.New("the selector must be polymorphic")
	case !ir.Is[*ir.RecordType](guard.Type) && (guard.OrExtension || descriptor.TypeCode(guard.Type) == 0):
		return fmt.Errorf("no dynamic type can match %s", guard)
	}
	_, err := describingSymbol(m, op, guard.Type)
	return err
}

// ancestry counts the types that t extends. Input in which a type extends itself gets some number all the same.
func ancestry(m *ops.Module, user *ir.Op, t *ir.RecordType) (count int) {
	for ; t != nil && count <= len(m.Items); count++ {
		info, err := m.Lookup(user, t.Name, "fir.type_info")
		if err != nil {
			break
		}
		t = ir.Get[*ir.RecordType](info.Op.Attrs, "parent_type")
	}
	return count
}

func lowerSelectType(f *ops.Function, op *ir.Op) {
	// Exact types come first, then extensions before their parents, and the default last.
	precision := func(a arm) int {
		switch guard, _ := a.tag.(ir.TypeGuard); {
		case a.isDefault():
			return -1
		case guard.OrExtension:
			return ancestry(f.Module, op, guard.Type.(*ir.RecordType))
		}
		return math.MaxInt
	}
	arms := armsOf(op)
	slices.SortStableFunc(arms, func(a, b arm) int { return cmp.Compare(precision(b), precision(a)) })
	selector := openBox(f, op.Operands[0])
	branchInOrder(f, op, arms, func(a arm) llbuild.Value {
		switch guard := a.tag.(ir.TypeGuard); {
		case guard.OrExtension:
			return f.CallExtern("_FortranAClassIs", types.I1, f.Scalar(op.Operands[0]), describingAddress(f, op, guard.Type))
		case ir.Is[*ir.RecordType](guard.Type):
			return f.Compare(enum.IPredEQ, selector.TypeDescriptor(), describingAddress(f, op, guard.Type))
		default:
			return f.Compare(enum.IPredEQ, selector.TypeCode(), llbuild.Int(types.I8, descriptor.TypeCode(guard.Type)))
		}
	})
}
