package scf

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/loops"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func verifyFor(_ *ir.Module, op *ir.Op) error {
	if err := opdef.AllSame(op.Operands[:3]); err != nil {
		return err
	}
	return opdef.CheckLoop(op, op.Operands[0].Type, op.Operands[3:])
}

func lessOf(loop *ir.Op) enum.IPred {
	if loop.Attrs.Has("unsignedCmp") {
		return enum.IPredULT
	}
	return enum.IPredSLT
}

func forRanges(f *codegen.Function, op *ir.Op) []codegen.Range {
	bounds := f.Scalars(op.Operands[:3])
	return []codegen.Range{f.RangeBelow(lessOf(op), bounds[0], bounds[1], bounds[2])}
}

func lowerFor(f *codegen.Function, op *ir.Op) {
	start, end, step := f.Scalar(op.Operands[0]), f.Scalar(op.Operands[1]), f.Scalar(op.Operands[2])
	loops.For(f, op, lessOf(op), start, end, step, op.Operands[3:])
}

func verifyWhile(_ *ir.Module, op *ir.Op) error {
	before, after := op.Body(), op.Regions[1].Entry()
	carried, results := ir.TypesOf(op.Operands), ir.TypesOf(op.Results)
	if err := opdef.Match("it starts with", carried, "its first region takes", before.Args); err != nil {
		return err
	}
	// A condition with no operands is reported on its own.
	if condition := before.Terminator().Operands; len(condition) > 0 {
		if err := opdef.Match("its results are", results, "scf.condition passes", condition[1:]); err != nil {
			return err
		}
	}
	if err := opdef.Match("its results are", results, "its second region takes", after.Args); err != nil {
		return err
	}
	return opdef.Match("it starts with", carried, "scf.yield gives", after.Terminator().Operands)
}

func lowerWhile(f *codegen.Function, op *ir.Op) {
	var forwarded []codegen.Value
	f.While(f.Carry(op.Operands),
		func(state []codegen.Value) llbuild.Value {
			operands := f.RunRepeated(op.Body(), state...)
			forwarded = operands[1:]
			return operands[0].(llbuild.Value)
		},
		func([]codegen.Value) []codegen.Value { return f.RunRepeated(op.Regions[1].Entry(), forwarded...) })
	f.SetAll(op.Results, forwarded)
}
