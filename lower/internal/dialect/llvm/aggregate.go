package llvm

import (
	"errors"
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

func aggregateOps() ops.Table {
	aggregate := ops.Class{Name: "an LLVM struct or array", Has: isAggregate}
	position := ops.Attrs{ops.Required("position", ops.IntsAttr).Of(ir.I64)}
	return ops.Table{
		"llvm.extractvalue": {
			Summary:  "Reads a member of a struct or array value.",
			Operands: ops.Groups{aggregate}, Results: ops.Groups{value}, Attrs: position,
			Verify: func(_ *ops.Module, op *ir.Op) error { return checkMember(op, op.Result()) },
			Lower: func(f *ops.Function, op *ir.Op) {
				f.Set(op.Result(), f.Extract(operand(f, op, 0), pathOf(op)...))
			},
		},
		"llvm.insertvalue": {
			Summary:  "Replaces a member of a struct or array value.",
			Operands: ops.Groups{aggregate, value}, Results: ops.Groups{aggregate}, Attrs: position,
			Verify: func(_ *ops.Module, op *ir.Op) error {
				if err := checkMember(op, op.Operands[1]); err != nil {
					return err
				}
				return ops.ResultIs(op, op.Operands[0].Type)
			},
			Lower: func(f *ops.Function, op *ir.Op) {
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
