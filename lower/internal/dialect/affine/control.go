package affine

import (
	"errors"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/ops"
)

func verifyFor(_ *ops.Module, op *ir.Op) error {
	for i, name := range []string{"lowerBoundMap", "upperBoundMap"} {
		if len(mapOf(op, name).Results) == 0 {
			return errors.New("the map of a bound must have at least 1 result")
		}
		if err := checkOperands(op, mapOf(op, name), op.Segment(i)); err != nil {
			return err
		}
	}
	if err := ops.CheckYield(op.Body(), ir.TypesOf(op.Results)); err != nil {
		return err
	}
	return ops.CheckLoop(op, ir.Index, op.Segment(2))
}

func lowerFor(f *ops.Function, op *ir.Op) {
	start := fold(f, (*llbuild.Builder).Max, f.Affine(mapOf(op, "lowerBoundMap"), f.Scalars(op.Segment(0))))
	end := fold(f, (*llbuild.Builder).Min, f.Affine(mapOf(op, "upperBoundMap"), f.Scalars(op.Segment(1))))
	nest.For(f, op, enum.IPredSLT, start, end, f.Index(op.Attrs.Int("step")), op.Segment(2))
}

func conditionOf(op *ir.Op) *ir.IntegerSet { return ir.Get[*ir.IntegerSet](op.Attrs, "condition") }

func verifyIf(m *ops.Module, op *ir.Op) error {
	if err := checkOperands(op, conditionOf(op).Constraints, op.Operands); err != nil {
		return err
	}
	return ops.CheckConditional(m, op)
}

func lowerIf(f *ops.Function, op *ir.Op) {
	set, inside := conditionOf(op), llbuild.Value(llbuild.Bool(true))
	for i, constraint := range f.Affine(set.Constraints, f.Scalars(op.Operands)) {
		relation := enum.IPredSGE
		if set.IsEquality[i] {
			relation = enum.IPredEQ
		}
		inside = f.And(inside, f.Compare(relation, constraint, f.Index(0)))
	}
	f.Conditional(op, inside)
}
