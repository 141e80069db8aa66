package linalg

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// A structured op runs a body at every point of a space, on the elements that its maps pick there.
type structured struct {
	summary  string
	operands opdef.Groups // nil for any inputs and outputs, in two segments
	attrs    opdef.Attrs
	// space also verifies the op's own rules.
	space func(op *ir.Op) (space, error)
	// body is what the op computes if its region is empty. The generic syntax spells the region out, and then the
	// region counts. An op with no body must have one.
	body body
}

// structuredOps returns every op of the dialect but the views.
func structuredOps() opdef.Table {
	rows := map[string]structured{}
	for _, family := range []map[string]structured{genericOps(), elementwiseOps(), contractionOps(), windowOps()} {
		maps.Copy(rows, family)
	}
	table := opdef.Table{"linalg.softmax": softmax()}
	for name, row := range rows {
		table[name] = row.def()
	}
	checkParent := func(_ *ir.Module, op *ir.Op) error {
		if parent := op.Parent(); parent == nil || rows[parent.Name].space == nil {
			return errors.New("this op belongs directly in linalg.generic or another structured op")
		}
		return nil
	}
	table["linalg.yield"] = opdef.Row{
		Summary:  "Gives the outputs of a structured op their new elements.",
		Operands: opdef.Groups{opdef.Any.Many()}, Terminator: true,
		Effects: ir.Pure,
		Verify:  checkParent,
	}
	table["linalg.index"] = opdef.Row{
		Summary: "The counter of one loop of the enclosing structured op.",
		Results: opdef.Groups{opdef.Index}, Attrs: opdef.Attrs{opdef.Required("dim", loopAttr).Of(ir.I64)},
		Effects: ir.Pure,
		Verify:  checkParent,
		Lower:   func(*codegen.Function, *ir.Op) {}, // the parent sets the result
	}
	return table
}

var loopAttr = opdef.IntAttrWhere("an integer that is not negative", func(n int64) bool { return n >= 0 })

var (
	shaped     = opdef.Class{Name: "a ranked memref or tensor", Has: opdef.Ranked.Or(opdef.Tensor).Has}
	inputClass = opdef.Class{Name: "a scalar, or a ranked memref or tensor", Has: func(t ir.Type) bool {
		return !ir.Is[*ir.UnrankedType](t) && !ir.Is[*ir.UnrankedTensorType](t)
	}}
	tensorResults = opdef.Groups{opdef.Tensor.Many()}
)

func (row structured) def() opdef.Row {
	if row.operands == nil {
		row.operands = opdef.Groups{inputClass.Many(), shaped.Many()}
	}
	return opdef.Row{
		Summary: row.summary, Operands: row.operands, Results: tensorResults, Attrs: row.attrs,
		Regions: []opdef.Region{{Terminator: "linalg.yield", Optional: row.body != nil}},
		Effects: ir.Reads | ir.Writes, Inputs: row.inputs, Traits: ir.Repeats,
		Verify: row.verify, Tensors: row.tensorRule(), Complete: row.complete, Nests: row.createNest, Lower: row.lower,
	}
}

func (row structured) inputs(op *ir.Op) int {
	s, _ := row.space(op)
	return s.inputs
}

// checkArity verifies that a named op has this many inputs, and one output.
func checkArity(op *ir.Op, inputs int) error {
	if ins, outs := len(op.Segment(0)), len(op.Segment(1)); ins != inputs || outs != 1 {
		return fmt.Errorf("expected %s and 1 output, found %d and %d", diag.Count(inputs, "input"), ins, outs)
	}
	return nil
}

func (row structured) verify(_ *ir.Module, op *ir.Op) error {
	s, err := row.space(op)
	if err != nil {
		return err
	}
	if err := checkResults(op, op.Operands[s.inputs:]); err != nil {
		return err
	}
	if err := s.check(op.Operands); err != nil {
		return err
	}
	if op.Regions[0].Empty() {
		return row.body.dryRun(op).err
	}
	return checkRegion(op, s)
}

// checkResults verifies that an op works on memrefs alone, or else on tensors, with a result for each output.
func checkResults(op *ir.Op, outputs []*ir.Value) error {
	if !bufferize.HasTensors(op.Operands) {
		outputs = nil
	} else if slices.ContainsFunc(ir.TypesOf(op.Operands), ir.IsMemRef) {
		return errors.New("it takes tensors or memrefs, but not both; bufferization.to_tensor converts a memref")
	}
	return opdef.Match("its tensor outputs are", ir.TypesOf(outputs), "its results are", op.Results)
}

func checkRegion(op *ir.Op, s space) error {
	elems := make([]ir.Type, len(op.Operands))
	for i, operand := range op.Operands {
		elems[i] = elemOf(operand)
	}
	if err := opdef.Match("the operands' elements are", elems, "the region takes", op.Body().Args); err != nil {
		return err
	}
	for index, loop := range indexOps(op) {
		if loop >= int64(len(s.iterators)) {
			return index.Errorf("there is no loop %d, since the %s has %s", loop, op.Name, diag.Count(len(s.iterators), "loop"))
		}
	}
	return opdef.CheckYield(op.Body(), elems[s.inputs:])
}

// indexOps yields each linalg.index in the region of op, with the loop that it asks for.
func indexOps(op *ir.Op) iter.Seq2[*ir.Op, int64] {
	return func(yield func(*ir.Op, int64) bool) {
		for _, inner := range op.Body().Ops {
			if inner.Name == "linalg.index" && !yield(inner, inner.Attrs.Int("dim")) {
				return
			}
		}
	}
}
