package affine

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file describes loops, accesses and maps as sums, so that they can become nests.

func sumsOf(m *ir.AffineMap, operands []*ir.Value) ([]nest.Linear, bool) {
	return nest.Apply(m, nest.Symbols(operands))
}

func isLinear(op *ir.Op) bool {
	_, linear := sumsOf(mapOf(op, "map"), op.Operands)
	return linear
}

func mayDivideByZero(op *ir.Op) bool {
	return slices.ContainsFunc(mapOf(op, "map").Results, hasUnsafeDivisor)
}

func hasUnsafeDivisor(e *ir.AffineExpr) bool {
	if e.Left == nil {
		return false
	}
	divides := e.Kind != ir.AffineAdd && e.Kind != ir.AffineMul
	isSafe := e.Right.Kind == ir.AffineConstant && e.Right.Value != 0
	return divides && !isSafe || hasUnsafeDivisor(e.Left) || hasUnsafeDivisor(e.Right)
}

func hasDynamicBasis(delinearize *ir.Op) bool { return len(delinearize.Operands) > 1 }

func sumOfApply(op *ir.Op, operands []nest.Linear) (nest.Linear, bool) {
	results, linear := nest.Apply(mapOf(op, "map"), operands)
	if !linear {
		return nest.Linear{}, false
	}
	return results[0], true
}

func elementOf(op *ir.Op) (nest.Element, bool) {
	indices, linear := sumsOf(mapOf(op, "map"), op.Group("indices"))
	return nest.Element{Array: nest.Array{Parts: op.Group("memref")}, Indices: indices}, linear
}

func loopOfFor(op *ir.Op) (nest.Loop, bool) {
	starts, areStartsLinear := sumsOf(mapOf(op, "lowerBoundMap"), op.Segment(0))
	ends, areEndsLinear := sumsOf(mapOf(op, "upperBoundMap"), op.Segment(1))
	only := nest.Range{Starts: starts, Ends: ends, Step: nest.Number(op.Attrs.Int("step"))}
	return nest.Loop{Ranges: []nest.Range{only}, Initial: op.Segment(2)}, areStartsLinear && areEndsLinear
}

func loopOfParallel(op *ir.Op) (loop nest.Loop, ok bool) {
	lower, upper := boundsOf(op)
	starts, areStartsLinear := sumsOf(lower.m, lower.operands)
	ends, areEndsLinear := sumsOf(upper.m, upper.operands)
	if !areStartsLinear || !areEndsLinear || len(op.Results) > 0 {
		return loop, false
	}
	for dim, step := range op.Attrs.Ints("steps") {
		r := nest.Range{Starts: starts[:lower.groups[dim]], Ends: ends[:upper.groups[dim]], Step: nest.Number(step)}
		loop.Ranges, starts, ends = append(loop.Ranges, r), starts[len(r.Starts):], ends[len(r.Ends):]
	}
	return loop, true
}
