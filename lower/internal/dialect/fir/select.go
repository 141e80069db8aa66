package fir

import (
	"errors"
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func selectOps() opdef.Table {
	return opdef.Table{
		"fir.select": selectOp("Branches on an integer, as a computed GO TO does.",
			anyInteger, verifyNumberTag, lowerSwitch),
		"fir.select_rank": selectOp("Branches on a rank.", anyInteger, verifyNumberTag, lowerSwitch),
		"fir.select_case": selectOp("Branches to the first case that holds an integer: a value, an interval, "+
			"or all on one side of a bound.",
			anyInteger.Or(opdef.Class{Name: "a logical", Has: ir.Is[*ir.LogicalType]}), verifyCaseTag, lowerSelectCase),
		"fir.unreachable": {
			Summary:    "Marks a place that the program never reaches.",
			Terminator: true,
			Effects:    ir.Observable,
			Lower:      func(f *codegen.Function, _ *ir.Op) { f.Block.NewUnreachable() },
		},
	}
}

// An arm is one case of a select op.
type arm struct {
	successor      int
	tag            ir.Attr
	bounds, passed []*ir.Value
}

func (a arm) isDefault() bool { _, unit := a.tag.(ir.Unit); return unit }

func (a arm) edge(f *codegen.Function, op *ir.Op) *llvm.Block {
	return f.Successor(op, a.successor, a.passed)
}

// selectOp is the row of a many-way branch. verifyTag checks each case but the default.
func selectOp(summary string, selector opdef.Class, verifyTag func(*ir.Module, *ir.Op, arm) error,
	lower func(*codegen.Function, *ir.Op)) opdef.Row {
	return opdef.Row{
		Summary:    summary,
		Operands:   opdef.Groups{selector, selector.Many(), opdef.Any.Many()},
		Successors: opdef.AnyNumber, Terminator: true,
		Attrs: opdef.Attrs{
			opdef.Required("case_tags", opdef.ArrayAttr).Discardable(),
			opdef.Required("target_operand_offsets", opdef.IntsAttr).Discardable(),
			opdef.Optional("compare_operand_offsets", opdef.IntsAttr).Discardable(),
		},
		Effects: ir.Pure,
		Verify: func(m *ir.Module, op *ir.Op) error {
			arms := armsOf(op)
			if len(arms) == 0 {
				return errors.New("it needs at least one case, and for each a tag, a block and the counts of its operands")
			}
			for _, a := range arms {
				err := opdef.CheckEdge(op, a.successor, a.passed)
				if err == nil && !a.isDefault() {
					err = verifyTag(m, op, a)
				} else if err == nil && a.successor < len(arms)-1 {
					err = errors.New("the default case, 'unit', must be the last")
				}
				if err != nil {
					return err
				}
			}
			return nil
		},
		Lowerable: func(m *codegen.Module, op *ir.Op) error {
			for _, bound := range op.Segment(1) {
				if t := op.Operands[0].Type; !m.LLVM(bound.Type).Equal(m.LLVM(t)) {
					return fmt.Errorf("the selector has type %s, but %%%s has type %s", t, bound.Name, bound.Type)
				}
			}
			return nil
		},
		Lower: lower,
	}
}

// armsOf returns nil if the op's attributes do not add up.
func armsOf(op *ir.Op) []arm {
	tags := ir.Get[ir.Array](op.Attrs, "case_tags")
	boundCounts := op.Attrs.Ints("compare_operand_offsets")
	if op.Name != "fir.select_case" {
		boundCounts = make([]int64, len(tags))
	}
	bounds, passed := cut(op.Segment(1), boundCounts), cut(op.Segment(2), op.Attrs.Ints("target_operand_offsets"))
	if len(op.Successors) != len(tags) || len(bounds) != len(tags) || len(passed) != len(tags) {
		return nil
	}
	arms := make([]arm, len(tags))
	for n, tag := range tags {
		arms[n] = arm{n, tag, bounds[n], passed[n]}
	}
	return arms
}

// cut splits values into groups of these sizes, or returns nil.
func cut(values []*ir.Value, sizes []int64) (groups [][]*ir.Value) {
	for _, size := range sizes {
		if size < 0 || size > int64(len(values)) {
			return nil
		}
		groups, values = append(groups, values[:size]), values[size:]
	}
	if len(values) > 0 {
		return nil
	}
	return groups
}

// branchInOrder tests arms one after another. If none holds and there is no default, the behaviour is undefined.
func branchInOrder(f *codegen.Function, op *ir.Op, arms []arm, holds func(arm) llbuild.Value) {
	for _, a := range arms {
		if a.isDefault() {
			f.Block.NewBr(a.edge(f, op))
			return
		}
		condition, next := holds(a), f.NewBlock("case")
		f.Block.NewCondBr(condition, a.edge(f, op), next)
		f.Enter(next)
	}
	f.Block.NewUnreachable()
}

func verifyNumberTag(_ *ir.Module, op *ir.Op, a arm) error {
	if !opdef.IntAttr.Has(a.tag) {
		return fmt.Errorf("a case must be an integer or 'unit', not %s", a.tag)
	}
	if a.successor == len(op.Successors)-1 {
		return errors.New("the last case must be the default, 'unit'")
	}
	return nil
}

func lowerSwitch(f *codegen.Function, op *ir.Op) {
	selector, arms := f.Scalar(op.Operands[0]), armsOf(op)
	if llbuild.Width(selector.Type()) < 64 {
		selector = f.Resize(selector, types.I64, true)
	}
	arms = slices.Concat(arms[len(arms)-1:], arms[:len(arms)-1])
	var cases []constant.Constant
	for _, a := range arms[1:] {
		cases = append(cases, llbuild.Constant(selector.Type(), a.tag))
	}
	f.Switch(selector, cases, func(n int) *llvm.Block { return arms[n].edge(f, op) })
}

// caseTests lists how each kind of case compares the selector with its bounds.
var caseTests = map[string][]enum.IPred{
	"fir.point":    {enum.IPredEQ},
	"fir.lower":    {enum.IPredSGE},
	"fir.upper":    {enum.IPredSLE},
	"fir.interval": {enum.IPredSGE, enum.IPredSLE},
}

func testsOf(a arm) []enum.IPred {
	tag, _ := a.tag.(ir.Dialect)
	return caseTests[tag.Name]
}

func verifyCaseTag(_ *ir.Module, _ *ir.Op, a arm) error {
	switch tests := testsOf(a); {
	case tests == nil:
		return fmt.Errorf("a case must be #fir.point, #fir.interval, #fir.lower, #fir.upper or 'unit', not %s", a.tag)
	case len(tests) != len(a.bounds):
		return fmt.Errorf("%s takes %s, not %d", a.tag, diag.Count(len(tests), "value"), len(a.bounds))
	}
	return nil
}

func lowerSelectCase(f *codegen.Function, op *ir.Op) {
	branchInOrder(f, op, armsOf(op), func(a arm) llbuild.Value {
		holds := llbuild.Value(llbuild.Bool(true))
		for i, test := range testsOf(a) {
			holds = f.And(holds, f.Compare(test, f.Scalar(op.Operands[0]), f.Scalar(a.bounds[i])))
		}
		return holds
	})
}
