package affine

import (
	"errors"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/loops"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func verifyFor(_ *ir.Module, op *ir.Op) error {
	for i, name := range []string{"lowerBoundMap", "upperBoundMap"} {
		if len(mapOf(op, name).Results) == 0 {
			return errors.New("the map of a bound must have at least 1 result")
		}
		if err := checkMap(mapOf(op, name), len(op.Segment(i))); err != nil {
			return err
		}
	}
	if err := opdef.CheckYield(op.Body(), ir.TypesOf(op.Results)); err != nil {
		return err
	}
	return opdef.CheckLoop(op, ir.Index, op.Segment(2))
}

func verifyForRoles(roles *analysis.Roles, op *ir.Op) error {
	lower := application{mapOf(op, "lowerBoundMap"), op.Segment(0)}
	upper := application{mapOf(op, "upperBoundMap"), op.Segment(1)}
	return checkRoles(roles, op, lower, upper)
}

func forDomain(f *codegen.Function, op *ir.Op) codegen.Domain {
	lowerBounds := scalar.Affine(f.Builder, mapOf(op, "lowerBoundMap"), f.Scalars(op.Segment(0)))
	start := fold(f, (*llbuild.Builder).Max, lowerBounds)
	upperBounds := scalar.Affine(f.Builder, mapOf(op, "upperBoundMap"), f.Scalars(op.Segment(1)))
	end := fold(f, (*llbuild.Builder).Min, upperBounds)
	step := f.Index(op.Attrs.Int("step"))
	return codegen.Domain{Start: []llbuild.Value{start}, End: []llbuild.Value{end}, Step: []llbuild.Value{step}}
}

func lowerFor(f *codegen.Function, op *ir.Op) {
	domain := forDomain(f, op)
	loops.For(f, op, enum.IPredSLT, domain.Start[0], domain.End[0], domain.Step[0], op.Segment(2))
}

func conditionOf(op *ir.Op) *ir.IntegerSet { return ir.Get[*ir.IntegerSet](op.Attrs, "condition") }

func verifyIf(m *ir.Module, op *ir.Op) error {
	if err := checkMap(conditionOf(op).Constraints, len(op.Operands)); err != nil {
		return err
	}
	return opdef.CheckConditional(m, op)
}

func verifyIfRoles(roles *analysis.Roles, op *ir.Op) error {
	return checkRoles(roles, op, application{conditionOf(op).Constraints, op.Operands})
}

func lowerIf(f *codegen.Function, op *ir.Op) {
	set, inside := conditionOf(op), llbuild.Value(llbuild.Bool(true))
	for i, constraint := range scalar.Affine(f.Builder, set.Constraints, f.Scalars(op.Operands)) {
		relation := enum.IPredSGE
		if set.IsEquality[i] {
			relation = enum.IPredEQ
		}
		inside = f.And(inside, f.Compare(relation, constraint, f.Index(0)))
	}
	f.Conditional(op, inside)
}
