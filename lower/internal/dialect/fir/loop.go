package fir

import (
	"errors"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func loopOps() opdef.Table {
	values, body := opdef.Groups{opdef.Any.Many()}, opdef.Region{Terminator: "fir.result"}
	return opdef.Table{
		"fir.do_loop": {
			Summary: "A DO loop. Its trips are counted beforehand, its last bound is included, " +
				"and its step may be negative.",
			Operands: opdef.Groups{opdef.Index, opdef.Index, opdef.Index, anyRef.Many(), opdef.Any.Many().As("initial")},
			Results:  values,
			Regions:  []opdef.Region{body},
			Effects:  ir.Pure, Traits: ir.Repeats,
			Verify: func(_ *ir.Module, op *ir.Op) error { return verifyLoop(op, op.Segment(4)) },
			Lower:  lowerDoLoop, Loop: loopOfDo, OwnChecks: isElementalLoop,
			Ranges: func(f *codegen.Function, op *ir.Op) []codegen.Range {
				return []codegen.Range{doRange(f, op.Operands[0], op.Operands[1], op.Operands[2])}
			},
		},
		"fir.iterate_while": {
			Summary:  "A counted loop that also stops when a flag is false.",
			Operands: opdef.Groups{opdef.Index, opdef.Index, opdef.Index, opdef.Bool, opdef.Any.Many()},
			Results:  values,
			Regions:  []opdef.Region{body},
			Effects:  ir.Pure, Traits: ir.Repeats,
			Verify: func(_ *ir.Module, op *ir.Op) error { return verifyLoop(op, op.Operands[3:]) },
			Lower:  lowerIterateWhile,
		},
		"fir.if": {
			Summary:  "Runs one of two regions.",
			Operands: opdef.Groups{opdef.Bool}, Results: values,
			Regions: []opdef.Region{body, {Terminator: "fir.result", Optional: true}},
			Effects: ir.Pure,
			Verify:  opdef.CheckConditional,
			Lower:   func(f *codegen.Function, op *ir.Op) { f.Conditional(op, f.Scalar(op.Operands[0])) },
		},
		"fir.result": {
			Summary:  "Ends the region of a loop or a conditional.",
			Operands: values, Terminator: true, Parents: []string{"fir.do_loop", "fir.iterate_while", "fir.if"},
			Effects: ir.Pure,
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
	if err := opdef.Match("its counter and carried values are", state, "its body takes", op.Body().Args); err != nil {
		return err
	}
	if err := opdef.Match("it carries", results, "its results are", op.Results); err != nil {
		return err
	}
	if slices.ContainsFunc(state, ir.Is[*ir.DimsType]) {
		return errors.New("a loop cannot carry a shape or a slice")
	}
	return opdef.CheckYield(op.Body(), results)
}

// doLoop runs body as Fortran counts. It also returns the first number that it did not run for.
func doLoop(
	f *codegen.Function, first, last, step llbuild.Value, carried codegen.Carried, body codegen.LoopBody,
) (llbuild.Value, []codegen.Value) {
	checkLoopStep(f, step)
	return f.Counted(enum.IPredSGT, first, step, descriptor.TripleExtent(f.Builder, first, last, step), carried, body)
}

// doRange returns the numbers that doLoop runs over. Whatever the step, it does not trap.
func doRange(f *codegen.Function, first, last, step *ir.Value) codegen.Range {
	trips := descriptor.TripleExtent(f.Builder, f.Scalar(first), f.Scalar(last), f.Divisor(f.Scalar(step)))
	return codegen.Range{First: f.Scalar(first), Step: f.Scalar(step), Trips: f.Resize(trips, types.I64, false)}
}

// trip lowers the body of a loop op. What it yields for the counter is ignored.
func trip(f *codegen.Function, op *ir.Op, i llbuild.Value, carried []codegen.Value) []codegen.Value {
	return f.Trip(op.Body(), []llbuild.Value{i}, carried)[counterResults(op):]
}

func lowerDoLoop(f *codegen.Function, op *ir.Op) {
	bounds := f.Scalars(op.Operands[:3])
	after, carried := doLoop(f, bounds[0], bounds[1], bounds[2], f.Carry(op.Segment(4)),
		func(i llbuild.Value, carried []codegen.Value) []codegen.Value { return trip(f, op, i, carried) })
	f.SetAll(op.Results, append([]codegen.Value{after}, carried...)[1-counterResults(op):])
}

func lowerIterateWhile(f *codegen.Function, op *ir.Op) {
	last, step, zero := f.Scalar(op.Operands[1]), f.Scalar(op.Operands[2]), f.Index(0)
	checkLoopStep(f, step)
	final := f.While(f.Carry(slices.Concat(op.Operands[:1], op.Operands[3:])),
		func(state []codegen.Value) llbuild.Value {
			i, flag := state[0].(llbuild.Value), state[1].(llbuild.Value)
			rising := f.And(f.Compare(enum.IPredSGT, step, zero), f.Compare(enum.IPredSLE, i, last))
			falling := f.And(f.Compare(enum.IPredSLT, step, zero), f.Compare(enum.IPredSGE, i, last))
			return f.And(flag, f.Or(rising, falling))
		},
		func(state []codegen.Value) []codegen.Value {
			i := state[0].(llbuild.Value)
			next := trip(f, op, i, state[1:])
			return append([]codegen.Value{f.Add(i, step)}, next...)
		})
	f.SetAll(op.Results, final[1-counterResults(op):])
}
