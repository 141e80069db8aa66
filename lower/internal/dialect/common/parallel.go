package common

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/loops"
	"github.com/memlower/memlower/lower/internal/threads"
)

// RangesOf makes the Ranges of a row whose op runs over a domain.
func RangesOf(
	domain func(*codegen.Function, *ir.Op) codegen.Domain,
) func(*codegen.Function, *ir.Op) []codegen.Range {
	return func(f *codegen.Function, op *ir.Op) []codegen.Range { return domain(f, op).Ranges(f) }
}

// LowerParallel lowers a loop whose trips may run in any order, or at once. Its body takes the points of a domain and
// yields a value for each result, which combine folds into the totals.
func LowerParallel(
	f *codegen.Function, op *ir.Op, domain codegen.Domain, totals codegen.Carried, combine threads.Combiner,
) {
	if plan := threads.PlanDomain(f, op, domain); plan != nil {
		f.SetAll(op.Results, plan.Fold(totals, combine))
		return
	}
	loops.Parallel(f, op, domain, totals, func(point, totals []codegen.Value) []codegen.Value {
		return combine.All(totals, f.Run(op.Body(), point...))
	})
}
