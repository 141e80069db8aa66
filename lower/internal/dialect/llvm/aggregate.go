package llvm

import (
	"errors"
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func aggregateOps() opdef.Table {
	aggregate := opdef.Class{Name: "an LLVM struct or array", Has: isAggregate}
	position := opdef.Attrs{opdef.Required("position", opdef.IntsAttr).Of(ir.I64)}
	return opdef.Table{
		"llvm.extractvalue": {
			Summary:  "Reads a member of a struct or array value.",
			Operands: opdef.Groups{aggregate}, Results: opdef.Groups{value}, Attrs: position,
			Effects: ir.Pure,
			Verify:  func(_ *ir.Module, op *ir.Op) error { return checkMember(op, op.Result()) },
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.SetPacked(op.Result(), f.Extract(operand(f, op, 0), pathOf(op)...))
			},
		},
		"llvm.insertvalue": {
			Summary:  "Replaces a member of a struct or array value.",
			Operands: opdef.Groups{aggregate, value}, Results: opdef.Groups{aggregate}, Attrs: position,
			Effects: ir.Pure,
			Verify: func(_ *ir.Module, op *ir.Op) error {
				if err := checkMember(op, op.Operands[1]); err != nil {
					return err
				}
				return opdef.ResultIs(op, op.Operands[0].Type)
			},
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), f.Insert(operand(f, op, 0), operand(f, op, 1), pathOf(op)...))
			},
		},
	}
}

func checkMember(op *ir.Op, member *ir.Value) error {
	t, position := op.Operands[0].Type, op.Attrs.Ints("position")
	if len(position) == 0 {
		return errors.New("the position cannot be empty")
	}
	for _, n := range position {
		if ir.LLVMMember(t, n) == nil || n >= 1<<32 {
			return fmt.Errorf("%s has no member %d", t, n)
		}
		t = ir.LLVMMember(t, n)
	}
	if t != member.Type {
		return fmt.Errorf("the member at this position has type %s, not %s", t, member.Type)
	}
	return nil
}

func pathOf(op *ir.Op) (path []int) {
	for _, n := range op.Attrs.Ints("position") {
		path = append(path, int(n))
	}
	return path
}
