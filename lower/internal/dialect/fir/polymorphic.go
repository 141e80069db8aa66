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
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func polymorphicOps() opdef.Table {
	record, table := opdef.AttrOf[*ir.RecordType]("a record type"), opdef.Region{Unterminated: true, Optional: true}
	inTypeInfo := []string{"fir.type_info"}
	return opdef.Table{
		"fir.type_info": {
			Summary: "Lists the parent and the bindings of a derived type. It emits nothing.",
			Attrs: opdef.Attrs{
				opdef.Required("sym_name", opdef.StringAttr), opdef.Required("type", record),
				opdef.Optional("parent_type", record),
			},
			Regions: []opdef.Region{table, table}, Declare: declareTypeInfo,
		},
		"fir.dt_entry": {
			Summary: "A type-bound procedure. Its place in the list is its place in the binding table.",
			Attrs:   opdef.Attrs{opdef.Required("method", opdef.StringAttr), opdef.Required("proc", opdef.SymbolAttr)},
			Parents: inTypeInfo,
			Effects: ir.Pure,
		},
		"fir.dt_component": {
			Summary: "Notes the lower bounds and the default value of a component.",
			Attrs:   opdef.Attrs{opdef.Required("name", opdef.StringAttr)}, Parents: inTypeInfo,
			Effects: ir.Pure,
		},
		"fir.end": {Summary: "Ends a list in fir.type_info.", Terminator: true, Effects: ir.Pure, Parents: inTypeInfo},
		"fir.type_desc": {
			Summary: "The address of the runtime's description of a derived type.",
			Results: opdef.Groups{{Name: "a type descriptor", Has: ir.Is[*ir.TypeDescType]}},
			Attrs:   opdef.Attrs{opdef.Required("in_type", record)},
			Effects: ir.Pure,
			Verify:  verifyTypeDesc,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), describingAddress(f, op, op.Result().Type.(*ir.TypeDescType).Elem))
			},
		},
		"fir.dispatch": {
			Summary:  "Calls the procedure that an object's dynamic type binds to a name.",
			Operands: opdef.Groups{anyBox, opdef.Any.Many()}, Results: opdef.Groups{opdef.Any.Many()},
			Attrs:   opdef.Attrs{opdef.Required("method", opdef.StringAttr)},
			Effects: ir.AnyEffect, Traits: ir.Call,
			Verify: verifyDispatch, Lowerable: checkDispatch, Lower: lowerDispatch,
		},
		"fir.select_type": selectOp("Branches on a dynamic type: to its own case, or else to that of its nearest ancestor.",
			anyBox, verifyTypeGuard, lowerSelectType),
	}
}

func declareTypeInfo(_ *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	for n, entry := range []string{"fir.dt_entry", "fir.dt_component"} {
		for _, block := range op.Regions[n].Blocks {
			for _, item := range block.Ops {
				if item.Name != entry && item.Name != "fir.end" ||
					len(block.Args)+len(item.Operands)+len(item.Results)+len(item.Regions) > 0 {
					return nil, item.Errorf("this list holds only %s, and no values", entry)
				}
			}
		}
	}
	return &codegen.Item{}, nil
}

func verifyTypeDesc(m *ir.Module, op *ir.Op) error {
	t := ir.Get[ir.Type](op.Attrs, "in_type")
	if _, err := describingSymbol(m, op, t); err != nil {
		return err
	}
	return opdef.ResultIs(op, m.Types.TypeDesc(t))
}

// slotOf returns the place of a dispatch's method in the binding table, which extensions of a type keep.
func slotOf(m *ir.Module, op *ir.Op) (int, error) {
	declared, ok := elementOf(op.Operands[0].Type).(*ir.RecordType)
	if !ok {
		return 0, fmt.Errorf("the object must have a derived type, not %s", op.Operands[0].Type)
	}
	info, err := m.Lookup(op, declared.Name, "fir.type_info")
	if err != nil {
		return 0, err
	}
	method, slot := op.Attrs.Text("method"), -1
	if !info.Regions[0].Empty() {
		slot = slices.IndexFunc(info.Body().Ops, func(entry *ir.Op) bool {
			return entry.Attrs.Text("method") == method
		})
	}
	if slot < 0 {
		return 0, fmt.Errorf("%s has no binding %q", declared, method)
	}
	return slot, nil
}

func dispatchSignature(m *codegen.Module, op *ir.Op) (*signature, error) {
	return newSignature(m, callType(m, op.Operands[1:], op.Results), op.Attrs)
}

func verifyDispatch(m *ir.Module, op *ir.Op) error {
	_, err := slotOf(m, op)
	return err
}

func checkDispatch(m *codegen.Module, op *ir.Op) error {
	_, err := dispatchSignature(m, op)
	return err
}

// bindingBytes is the size of an entry of the runtime's binding table: a procedure, and a box of its name.
const bindingBytes = 32

func lowerDispatch(f *codegen.Function, op *ir.Op) {
	slot, _ := slotOf(f.Input, op)
	sig, _ := dispatchSignature(f.Module, op)
	checkExists(f, op.Operands[0])
	bindings := f.Load(f.BytePointer(), openBox(f, op.Operands[0]).TypeDescriptor())
	procedure := f.Load(f.BytePointer(), f.Advance(types.I8, bindings, f.Index(int64(slot)*bindingBytes)))
	emitCall(f, op, sig, f.Name(procedure, op.Attrs.Text("method")), op.Operands[1:])
}

func verifyTypeGuard(m *ir.Module, op *ir.Op, a arm) error {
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
func ancestry(m *codegen.Module, user *ir.Op, t *ir.RecordType) (count int) {
	for ; t != nil && count <= len(m.Items); count++ {
		info, err := m.Input.Lookup(user, t.Name, "fir.type_info")
		if err != nil {
			break
		}
		t = ir.Get[*ir.RecordType](info.Attrs, "parent_type")
	}
	return count
}

func lowerSelectType(f *codegen.Function, op *ir.Op) {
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
			box, described := f.Scalar(op.Operands[0]), describingAddress(f, op, guard.Type)
			return f.CallExtern("_FortranAClassIs", types.I1, box, described)
		case ir.Is[*ir.RecordType](guard.Type):
			return f.Compare(enum.IPredEQ, selector.TypeDescriptor(), describingAddress(f, op, guard.Type))
		default:
			return f.Compare(enum.IPredEQ, selector.TypeCode(), llbuild.Int(types.I8, descriptor.TypeCode(guard.Type)))
		}
	})
}
