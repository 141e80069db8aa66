package affine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// bounds is one side of an affine.parallel. The results of the map fall into one group for each dimension.
type bounds struct {
	m        *ir.AffineMap
	groups   []int64
	operands []*ir.Value
}

func boundsOf(op *ir.Op) (lower, upper bounds) {
	m := mapOf(op, "lowerBoundsMap")
	split := min(m.Dims+m.Symbols, len(op.Operands))
	return bounds{m, op.Attrs.Ints("lowerBoundsGroups"), op.Operands[:split]},
		bounds{mapOf(op, "upperBoundsMap"), op.Attrs.Ints("upperBoundsGroups"), op.Operands[split:]}
}

func (b bounds) check(op *ir.Op) error {
	if len(b.groups) != len(op.Attrs.Ints("steps")) {
		return errors.New("it needs a lower bound, an upper bound and a step for each dimension")
	}
	left, valid := int64(len(b.m.Results)), true
	for _, size := range b.groups {
		valid, left = valid && 0 < size && size <= left, left-size
	}
	if !valid || left != 0 {
		return fmt.Errorf("the groups of bounds must share out the results of %s, at least one each", b.m)
	}
	return checkMap(b.m, len(b.operands))
}

func (b bounds) lower(f *codegen.Function, pick picker) (picked []llbuild.Value) {
	results := scalar.Affine(f.Builder, b.m, f.Scalars(b.operands))
	for _, size := range b.groups {
		picked, results = append(picked, fold(f, pick, results[:size])), results[size:]
	}
	return picked
}

// reducedBy returns the types that a kind of reduction takes.
func reducedBy(kind string) opdef.Class {
	signed := func(name string, sign ir.Signedness) opdef.Class {
		return opdef.Class{Name: name, Has: func(t ir.Type) bool {
			return opdef.Integer.Has(t) && t.(*ir.IntegerType).Sign == sign
		}}
	}
	switch {
	case kind == "assign":
		return opdef.Integer.Or(opdef.Index).Or(opdef.Float)
	case strings.HasSuffix(kind, "f"):
		return opdef.Float
	case strings.HasSuffix(kind, "s"):
		return signed("a signed integer such as si32", ir.Signed)
	case strings.HasSuffix(kind, "u"):
		return signed("an unsigned integer such as ui32", ir.Unsigned)
	}
	return opdef.Integer
}

func verifyParallel(_ *ir.Module, op *ir.Op) error {
	steps, reductions := op.Attrs.Ints("steps"), op.Attrs.Ints("reductions")
	if slices.ContainsFunc(steps, func(step int64) bool { return step <= 0 }) {
		return errors.New("every step must be positive")
	}
	lower, upper := boundsOf(op)
	for _, side := range []bounds{lower, upper} {
		if err := side.check(op); err != nil {
			return err
		}
	}
	counters := slices.Repeat([]ir.Type{ir.Index}, len(steps))
	if err := opdef.Match("its bounds call for", counters, "its body takes", op.Body().Args); err != nil {
		return err
	}
	if len(reductions) != len(op.Results) {
		return fmt.Errorf("it has %s, but %s",
			diag.Count(len(op.Results), "result"), diag.Count(len(reductions), "reduction"))
	}
	for i, n := range reductions {
		if n < 0 || n >= int64(len(ir.ReductionKinds)) {
			return fmt.Errorf("no kind of reduction has the number %d", n)
		}
		kind, t := ir.ReductionKinds[n], op.Results[i].Type
		if kind == "xori" || strings.HasSuffix(kind, "numf") {
			return fmt.Errorf("MLIR does not allow %q here; use scf.parallel", kind)
		}
		if !reducedBy(kind).Has(t) {
			return fmt.Errorf("%q reduces %s, not %s", kind, reducedBy(kind).Name, t)
		}
	}
	return opdef.CheckYield(op.Body(), ir.TypesOf(op.Results))
}

func verifyParallelRoles(roles *analysis.Roles, op *ir.Op) error {
	lower, upper := boundsOf(op)
	return checkRoles(roles, op, application{lower.m, lower.operands}, application{upper.m, upper.operands})
}

func parallelDomain(f *codegen.Function, op *ir.Op) codegen.Domain {
	lower, upper := boundsOf(op)
	return codegen.Domain{
		Start: lower.lower(f, (*llbuild.Builder).Max), End: upper.lower(f, (*llbuild.Builder).Min),
		Step: f.Mixed(op.Attrs.Ints("steps"), nil),
	}
}

func lowerParallel(f *codegen.Function, op *ir.Op) {
	start, reductions := codegen.Carried{Types: ir.TypesOf(op.Results)}, op.Attrs.Ints("reductions")
	for i, t := range start.Types {
		start.Initial = append(start.Initial, scalar.Identity(t, f.LLVM(t), ir.ReductionKinds[reductions[i]]))
	}
	common.LowerParallel(f, op, parallelDomain(f, op), start, func(n int, x, y codegen.Value) codegen.Value {
		kind := ir.ReductionKinds[reductions[n]]
		return scalar.Reduce(f.Builder, kind, start.Types[n], x.(llbuild.Value), y.(llbuild.Value))
	})
}
