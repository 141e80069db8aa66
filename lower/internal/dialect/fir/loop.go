package fir

import (
	"errors"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func loopOps() ops.Table {
	values, body := ops.Groups{ops.Any.Many()}, ops.Region{Terminator: "fir.result"}
	return ops.Table{
		"fir.do_loop": {
			Summary:  "A DO loop. Its trips are counted beforehand, its last bound is included, and its step may be negative.",
			Operands: ops.Groups{ops.Index, ops.Index, ops.Index, anyRef.Many(), ops.Any.Many()}, Results: values,
			Regions: []ops.Region{body},
			Verify:  func(_ *ops.Module, op *ir.Op) error { return verifyLoop(op, op.Segment(4)) },
			Lower:   lowerDoLoop,
		},
		"fir.iterate_while": {
			Summary:  "A counted loop that also stops when a flag is false.",
			Operands: ops.Groups{ops.Index, ops.Index, ops.Index, ops.Bool, ops.Any.Many()}, Results: values,
			Regions: []ops.Region{body},
			Verify:  func(_ *ops.Module, op *ir.Op) error { return verifyLoop(op, op.Operands[3:]) },
			Lower:   lowerIterateWhile,
		},
		"fir.if": {
			Summary:  "Runs one of two regions.",
			Operands: ops.Groups{ops.Bool}, Results: values,
			Regions: []ops.Region{body, {Terminator: "fir.result", Optional: true}},
			Verify:  ops.CheckConditional,
			Lower:   func(f *ops.Function, op *ir.Op) { f.Conditional(op, f.Scalar(op.Operands[0])) },
		},
		"fir.result": {
			Summary:  "Ends the region of a loop or a conditional.",
			Operands: values, Terminator: true, Parents: []string{"fir.do_loop", "fir.iterate_while", "fir.if"},
		},
	}
}

// counterResults is 1 if a loop's results begin with the final value of its counter, and otherwise 0.
func counterResults(op *ir.Op) int {
	if op.Attrs.Has("finalValue") {
		return 1
	}
	return 0
}

func verifyLoop(op *ir.Op, initial []*ir.Value) error {
	state := append([]ir.Type{ir.Index}, ir.TypesOf(initial)...)
	results := state[1-counterResults(op):]
	if err := ops.Match("its counter and carried values are", state, "its body takes", op.Body().Args); err != nil {
		return err
	}
	if err := ops.Match("it carries", results, "its results are", op.Results); err != nil {
		return err
	}
	if slices.ContainsFunc(state, ir.Is[*ir.DimsType]) {
		return errors.New("a loop cannot carry a shape or a slice")
	}
	return ops.CheckYield(op.Body(), results)
}

// doLoop runs body as Fortran counts. It also returns the first number that it did not run for.
func doLoop(f *ops.Function, first, last, step llbuild.Value, carried ops.Carried, body ops.LoopBody) (llbuild.Value, []ops.Value) {
	checkLoopStep(f, step)
	return f.Counted(enum.IPredSGT, first, step, descriptor.TripleExtent(f.Builder, first, last, step), carried, body)
}

// trip lowers the body of a loop op. What it yields for the counter is ignored.
func trip(f *ops.Function, op *ir.Op, i llbuild.Value, carried []ops.Value) []ops.Value {
	return f.Trip(op.Body(), []llbuild.Value{i}, carried)[counterResults(op):]
}

func lowerDoLoop(f *ops.Function, op *ir.Op) {
	bounds := f.Scalars(op.Operands[:3])
	after, carried := doLoop(f, bounds[0], bounds[1], bounds[2], f.Carry(op.Segment(4)),
		func(i llbuild.Value, carried []ops.Value) []ops.Value { return trip(f, op, i, carried) })
	f.SetAll(op.Results, append([]ops.Value{after}, carried...)[1-counterResults(op):])
}

func lowerIterateWhile(f *ops.Function, op *ir.Op) {
	last, step, zero := f.Scalar(op.Operands[1]), f.Scalar(op.Operands[2]), f.Index(0)
	checkLoopStep(f, step)
	final := f.While(f.Carry(slices.Concat(op.Operands[:1], op.Operands[3:])),
		func(state []ops.Value) llbuild.Value {
			i, flag := state[0].(llbuild.Value), state[1].(llbuild.Value)
			rising := f.And(f.Compare(enum.IPredSGT, step, zero), f.Compare(enum.IPredSLE, i, last))
			falling := f.And(f.Compare(enum.IPredSLT, step, zero), f.Compare(enum.IPredSGE, i, last))
			return f.And(flag, f.Or(rising, falling))
		},
		func(state []ops.Value) []ops.Value {
			i := state[0].(llbuild.Value)
			next := trip(f, op, i, state[1:])
			return append([]ops.Value{f.Add(i, step)}, next...)
		})
	f.SetAll(op.Results, final[1-counterResults(op):])
}
