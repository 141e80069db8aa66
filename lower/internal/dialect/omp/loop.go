package omp

import (
	"errors"
	"fmt"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/threads"
)

func rankOf(loop *ir.Op) int { return len(loop.Operands) / 3 }

// collapsed returns how many of the first dimensions are parallel.
func collapsed(loop *ir.Op) int64 {
	if !loop.Attrs.Has("collapse_num_loops") {
		return 1
	}
	return loop.Attrs.Int("collapse_num_loops")
}

func verifyLoop(_ *ir.Module, op *ir.Op) error {
	rank := rankOf(op)
	if rank == 0 || len(op.Operands) != 3*rank {
		return errors.New("it needs at least one dimension, and a lower bound, an upper bound and a step for each")
	}
	if n := collapsed(op); n < 1 || n > int64(rank) {
		return fmt.Errorf("it can collapse from 1 to %d loops, not %d", rank, n)
	}
	if err := opdef.AllSame(op.Operands); err != nil {
		return err
	}
	return opdef.Match("its bounds call for", ir.TypesOf(op.Operands[:rank]), "its body takes", op.Body().Args)
}

func checkLoop(m *codegen.Module, op *ir.Op) error {
	counter, end := op.Operands[0].Type, op.Body().Terminator()
	switch {
	case op.Attrs.Has("loop_inclusive"):
		return unsupported("'inclusive'")
	case llbuild.Width(m.LLVM(counter)) > 64:
		return unsupported("a counter of type " + counter.String())
	case len(op.Regions[0].Blocks) > 1 || end.Name != "omp.yield" || len(end.Operands) > 0:
		return unsupported("a body that is not one block with a bare omp.yield")
	}
	return refuseClauses(op)
}

// rangesOf counts down if a step is negative, as OpenMP does.
func rangesOf(f *codegen.Function, loop *ir.Op) (ranges []codegen.Range) {
	bounds, rank := f.Scalars(loop.Operands), rankOf(loop)
	for dim := range rank {
		start, end, step := bounds[dim], bounds[rank+dim], bounds[2*rank+dim]
		zero := llbuild.Zero(step.Type())
		falls := f.Compare(enum.IPredSLT, step, zero)
		low, high := f.Select(falls, end, start), f.Select(falls, start, end)
		rising := f.RangeBelow(enum.IPredSLT, low, high, f.Select(falls, f.Sub(zero, step), step))
		ranges = append(ranges, codegen.Range{First: start, Step: step, Trips: rising.Trips})
	}
	return ranges
}

func lowerLoop(f *codegen.Function, op *ir.Op) {
	worksharing := op.Parent()
	loop := threads.Loop{Op: op, Ranges: rangesOf(f, op), Serial: rankOf(op) - int(collapsed(op))}
	loop.CheckSteps(f, func(step llbuild.Value) { f.Check(f.NonZero(step), "the step of the loop is zero") })
	if limit := worksharing.Parent().Group("num_threads"); len(limit) > 0 {
		loop.MostThreads = f.Scalar(limit[0])
	}
	trip := func(point, _ []codegen.Value) []codegen.Value { return f.Run(op.Body(), point...) }
	addresses, inner := worksharing.Group("reduction"), worksharing.Body().Args
	f.SetAll(inner, f.GetAll(addresses))
	plan := loop.Plan(f)
	if plan == nil {
		threads.Nest(f, op, nil, loop.Ranges, codegen.Carried{}, trip)
		return
	}

	var variables []threads.Variable
	for n, recipe := range loadReductions(f.Module, worksharing) {
		t, combiner := reducedType(recipe), recipe.Regions[combinerRegion]
		initial := f.LoadAt(f.Scalar(addresses[n]), t, 0)
		variables = append(variables, threads.Variable{
			Type: t, Initial: initial, Neutral: f.Inline(recipe.Regions[initRegion], initial)[0],
			Combine: func(x, y codegen.Value) codegen.Value { return f.Inline(combiner, x, y)[0] },
		})
	}
	finals := plan.Update(variables, func(span threads.Span, copies []llbuild.Value) {
		for n, address := range copies {
			f.Set(inner[n], f.Coerce(address, f.LLVM(inner[n].Type)))
		}
		span.Walk(codegen.Carried{}, trip)
	})
	for n, final := range finals {
		f.StoreAt(f.Scalar(addresses[n]), variables[n].Type, final, 0)
	}
}
