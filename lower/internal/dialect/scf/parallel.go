package scf

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func checkVariables(op *ir.Op, rank int) error {
	counters := slices.Repeat([]ir.Type{ir.Index}, rank)
	return opdef.Match("its bounds call for", counters, "its body takes", op.Body().Args)
}

func verifyParallel(_ *ir.Module, op *ir.Op) error {
	steps := op.Segment(2)
	if len(steps) == 0 || len(op.Segment(0)) != len(steps) || len(op.Segment(1)) != len(steps) {
		return errors.New("it needs at least one dimension, and a lower bound, an upper bound and a step for each")
	}
	for _, step := range steps {
		if n, known := step.ConstantInt(); known && n <= 0 {
			return fmt.Errorf("a step must be positive, but %%%s is %d", step.Name, n)
		}
	}
	if err := checkVariables(op, len(steps)); err != nil {
		return err
	}
	results, reduce := ir.TypesOf(op.Results), op.Body().Terminator()
	if len(reduce.Operands) != len(results) {
		return fmt.Errorf("it has %s, but its scf.reduce has %s",
			diag.Count(len(results), "result"), diag.Count(len(reduce.Operands), "operand"))
	}
	if len(op.Segment(3)) == len(results) {
		if err := opdef.CheckYield(op.Body(), results); err != nil {
			return err
		}
	}
	return opdef.Match("its results are", results, "it starts with", op.Segment(3))
}

func verifyReduce(_ *ir.Module, op *ir.Op) error {
	if len(op.Regions) != len(op.Operands) {
		return fmt.Errorf("it has %s, but %s to reduce them",
			diag.Count(len(op.Operands), "operand"), diag.Count(len(op.Regions), "region"))
	}
	for i, operand := range op.Operands {
		block, t := op.Regions[i].Entry(), operand.Type
		subject := "reducing %" + operand.Name + " calls for"
		if err := opdef.Match(subject, []ir.Type{t, t}, "its region takes", block.Args); err != nil {
			return err
		}
		if err := opdef.CheckYield(block, []ir.Type{t}); err != nil {
			return err
		}
	}
	return nil
}

func parallelDomain(f *codegen.Function, op *ir.Op) codegen.Domain {
	list := func(n int) []llbuild.Value { return f.Scalars(op.Segment(n)) }
	return codegen.Domain{Start: list(0), End: list(1), Step: list(2)}
}

func lowerParallel(f *codegen.Function, op *ir.Op) {
	reductions := op.Body().Terminator().Regions
	combine := func(n int, x, y codegen.Value) codegen.Value { return f.Run(reductions[n].Entry(), x, y)[0] }
	common.LowerParallel(f, op, parallelDomain(f, op), f.Carry(op.Segment(3)), combine)
}

// forallLists names the attribute that goes with each group of scf.forall's operands.
var forallLists = [...]string{"staticLowerBound", "staticUpperBound", "staticStep"}

func verifyForall(_ *ir.Module, op *ir.Op) error {
	rank := len(op.Attrs.Ints("staticLowerBound"))
	for i, name := range forallLists {
		list := op.Attrs.Ints(name)
		if len(list) != rank {
			return errors.New("it needs a lower bound, an upper bound and a step for each dimension")
		}
		if open := ir.CountDynamic(list); open != len(op.Segment(i)) {
			return fmt.Errorf("'%s' calls for %s, not %d", name, diag.Count(open, "operand"), len(op.Segment(i)))
		}
	}
	mapped := 0
	for _, entry := range ir.Get[ir.Array](op.Attrs, "mapping") {
		if unit, ok := entry.(ir.Dialect); !ok {
			return fmt.Errorf("'mapping' must list attributes such as #gpu.thread<x>, not %s", entry)
		} else if unit.Name != "gpu.mask" {
			mapped++
		}
	}
	if mapped != 0 && mapped != rank {
		return fmt.Errorf("it has %s, but 'mapping' lists %d", diag.Count(rank, "dimension"), mapped)
	}
	results := ir.TypesOf(op.Results)
	if err := opdef.Match("its results are", results, "it shares", op.Segment(3)); err != nil {
		return err
	}
	if len(results) == 0 {
		return checkVariables(op, rank)
	}
	args := append(slices.Repeat([]ir.Type{ir.Index}, rank), results...)
	return opdef.Match("its bounds and results call for", args, "its body takes", op.Body().Args)
}

func verifyInParallel(_ *ir.Module, op *ir.Op) error {
	if len(op.Body().Args) > 0 {
		return errors.New("its region takes no arguments")
	}
	for _, insertion := range op.Body().Ops {
		if insertion.Name != "tensor.parallel_insert_slice" {
			return errors.New("its region is for tensor.parallel_insert_slice alone, so with buffers it must be empty")
		}
		if len(insertion.Operands) > 1 && insertion.Operands[1].Block != op.Block {
			return insertion.Errorf("%%%s is not one of the shared_outs of the loop", insertion.Operands[1].Name)
		}
	}
	return nil
}

func forallDomain(f *codegen.Function, op *ir.Op) codegen.Domain {
	list := func(n int) []llbuild.Value { return f.Mixed(op.Attrs.Ints(forallLists[n]), op.Segment(n)) }
	return codegen.Domain{Start: list(0), End: list(1), Step: list(2)}
}

func lowerForall(f *codegen.Function, op *ir.Op) {
	common.LowerParallel(f, op, forallDomain(f, op), codegen.Carried{}, nil)
}
