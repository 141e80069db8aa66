package linalg

import (
	"errors"
	"fmt"
	"iter"
	"maps"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

// A structured op runs a body at every point of a space, on the elements that its maps pick there.
type structured struct {
	summary  string
	operands ops.Groups // nil for any inputs and outputs, in two segments
	attrs    ops.Attrs
	// space also verifies the op's own rules.
	space func(op *ir.Op) (space, error)
	// body is what the op computes if its region is empty. The generic syntax spells the region out, and then the
	// region counts. An op with no body must have one.
	body body
}

// structuredOps returns every op of the dialect but the views.
func structuredOps() ops.Table {
	rows := map[string]structured{}
	for _, family := range []map[string]structured{genericOps(), elementwiseOps(), contractionOps(), windowOps()} {
		maps.Copy(rows, family)
	}
	table := ops.Table{"linalg.softmax": softmax()}
	for name, row := range rows {
		table[name] = row.def()
	}
	checkParent := func(_ *ops.Module, op *ir.Op) error {
		if parent := op.Parent(); parent == nil || rows[parent.Name].space == nil {
			return errors.New("this op belongs directly in linalg.generic or another structured op")
		}
		return nil
	}
	table["linalg.yield"] = ops.Def{
		Summary:  "Gives the outputs of a structured op their new elements.",
		Operands: ops.Groups{ops.Any.Many()}, Terminator: true,
		Verify: checkParent,
	}
	table["linalg.index"] = ops.Def{
		Summary: "The counter of one loop of the enclosing structured op.",
		Results: ops.Groups{ops.Index}, Attrs: ops.Attrs{ops.Required("dim", loopAttr).Of(ir.I64)},
		Verify: checkParent,
		Lower:  func(*ops.Function, *ir.Op) {}, // the parent sets the result
	}
	return table
}

var loopAttr = ops.IntAttrWhere("an integer that is not negative", func(n int64) bool { return n >= 0 })

var inputClass = ops.Class{Name: "a scalar or a ranked memref", Has: func(t ir.Type) bool { return !ir.Is[*ir.UnrankedType](t) }}

func (row structured) def() ops.Def {
	if row.operands == nil {
		row.operands = ops.Groups{inputClass.Many(), ops.Ranked.Many()}
	}
	return ops.Def{
		Summary: row.summary, Operands: row.operands, Attrs: row.attrs,
		Regions: []ops.Region{{Terminator: "linalg.yield", Optional: row.body != nil}},
		Verify:  row.verify, Lower: row.lower,
	}
}

// checkArity verifies that a named op has this many inputs, and one output.
func checkArity(op *ir.Op, inputs int) error {
	if ins, outs := len(op.Segment(0)), len(op.Segment(1)); ins != inputs || outs != 1 {
		return fmt.Errorf("expected %s and 1 output, found %d and %d", diag.Count(inputs, "input"), ins, outs)
	}
	return nil
}

func (row structured) verify(_ *ops.Module, op *ir.Op) error {
	s, err := row.space(op)
	if err != nil {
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

func checkRegion(op *ir.Op, s space) error {
	elems := make([]ir.Type, len(op.Operands))
	for i, operand := range op.Operands {
		elems[i] = elemOf(operand)
	}
	if err := ops.Match("the operands' elements are", elems, "the region takes", op.Body().Args); err != nil {
		return err
	}
	for index, loop := range indexOps(op) {
		if loop >= int64(len(s.iterators)) {
			return ops.Errorf(index, "there is no loop %d, since the %s has %s", loop, op.Name, diag.Count(len(s.iterators), "loop"))
		}
	}
	return ops.CheckYield(op.Body(), elems[s.inputs:])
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
