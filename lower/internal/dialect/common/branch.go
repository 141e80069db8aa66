// Package common holds the rows, attributes and rules that several dialects share, since no dialect imports another.
package common

import (
	"errors"
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Branch is the row of an unconditional branch that passes values of a class.
func Branch(passed opdef.Class) opdef.Row {
	return opdef.Row{
		Summary:  "Branches to a block.",
		Operands: opdef.Groups{passed.Many()}, Successors: 1, Terminator: true, Effects: ir.Pure,
		Tensors: branchRule(func(op *ir.Op) [][]*ir.Value { return [][]*ir.Value{op.Operands} }),
		Verify:  func(_ *ir.Module, op *ir.Op) error { return opdef.CheckEdge(op, 0, op.Operands) },
		Lower:   func(f *codegen.Function, op *ir.Op) { f.Block.NewBr(f.Successor(op, 0, op.Operands)) },
	}
}

// CondBranch is the row of a two-way branch that passes values of a class.
func CondBranch(passed opdef.Class) opdef.Row {
	return opdef.Row{
		Summary:  "Branches to one of two blocks.",
		Operands: opdef.Groups{opdef.Bool, passed.Many(), passed.Many()}, Successors: 2,
		Terminator: true, Effects: ir.Pure,
		Tensors: branchRule(func(op *ir.Op) [][]*ir.Value { return [][]*ir.Value{op.Segment(1), op.Segment(2)} }),
		Attrs:   opdef.Attrs{opdef.Optional("branch_weights", opdef.IntsAttr).Of(ir.I32)},
		Verify:  verifyCondBranch,
		Lower: func(f *codegen.Function, op *ir.Op) {
			then, otherwise := f.Successor(op, 0, op.Segment(1)), f.Successor(op, 1, op.Segment(2))
			f.Block.NewCondBr(f.Scalar(op.Operands[0]), then, otherwise)
		},
	}
}

func verifyCondBranch(_ *ir.Module, op *ir.Op) error {
	switch weights := op.Attrs.Ints("branch_weights"); {
	case len(weights) != 0 && len(weights) != 2:
		return fmt.Errorf("expected 2 branch weights, found %d", len(weights))
	case len(weights) == 2 && weights[0] == 0 && weights[1] == 0:
		return errors.New("the branch weights cannot both be 0")
	}
	if err := opdef.CheckEdge(op, 0, op.Segment(1)); err != nil {
		return err
	}
	return opdef.CheckEdge(op, 1, op.Segment(2))
}

// SwitchBranch is the row of a many-way branch that passes values of a class.
func SwitchBranch(passed opdef.Class) opdef.Row {
	return opdef.Row{
		Summary:  "Branches to the first case that equals an integer, or else to the default.",
		Operands: opdef.Groups{opdef.Integer, passed.Many(), passed.Many()}, Successors: opdef.AnyNumber,
		Terminator: true, Effects: ir.Pure,
		Tensors: branchRule(switchEdges),
		Attrs: opdef.Attrs{
			opdef.Optional("case_values", opdef.AttrOf[*ir.Dense]("a dense list of integers")),
			opdef.Required("case_operand_segments", opdef.IntsAttr).Of(ir.I32),
		},
		Verify: verifySwitch, Lower: lowerSwitch,
	}
}

// switchEdges returns the values that a switch passes to each successor, or nil if its attributes do not add up.
func switchEdges(op *ir.Op) [][]*ir.Value {
	edges, rest := [][]*ir.Value{op.Segment(1)}, op.Segment(2)
	for _, count := range op.Attrs.Ints("case_operand_segments") {
		if count < 0 || count > int64(len(rest)) {
			return nil
		}
		edges, rest = append(edges, rest[:count]), rest[count:]
	}
	if len(rest) > 0 {
		return nil
	}
	return edges
}

func verifySwitch(_ *ir.Module, op *ir.Op) error {
	if len(op.Successors) == 0 {
		return errors.New("a switch needs a default block")
	}
	var cases int64
	if values := ir.Get[*ir.Dense](op.Attrs, "case_values"); values != nil {
		cases = values.Len()
		if values.Type.Elem != op.Operands[0].Type {
			return fmt.Errorf("the cases must have the type of the flag, %s, not %s",
				op.Operands[0].Type, values.Type.Elem)
		}
	}
	if blocks := len(op.Successors) - 1; cases != int64(blocks) {
		return fmt.Errorf("it has %s, but %s for them", diag.Count(int(cases), "case"), diag.Count(blocks, "block"))
	}
	edges := switchEdges(op)
	if len(edges) != len(op.Successors) {
		return errors.New("case_operand_segments must split the case operands into one group for each case")
	}
	for i, passed := range edges {
		if err := opdef.CheckEdge(op, i, passed); err != nil {
			return err
		}
	}
	return nil
}

func lowerSwitch(f *codegen.Function, op *ir.Op) {
	flag, edges := f.Scalar(op.Operands[0]), switchEdges(op)
	cases := make([]constant.Constant, len(edges)-1)
	for i := range cases {
		cases[i] = llbuild.Constant(flag.Type(), ir.Get[*ir.Dense](op.Attrs, "case_values").At(int64(i)))
	}
	f.Switch(flag, cases, func(n int) *llvm.Block { return f.Successor(op, n, edges[n]) })
}

// branchRule is for a branch with no operands but those that it passes, and perhaps a first one that picks the edge.
func branchRule(edges func(*ir.Op) [][]*ir.Value) *bufferize.Rule {
	return &bufferize.Rule{Edges: edges, Rewrite: func(p *bufferize.Pass, op *ir.Op) {
		kept := len(op.Operands) - len(slices.Concat(edges(op)...))
		bare := p.Reissue(op, op.Operands[:kept])
		bare.Attrs = slices.Clone(bare.Attrs)
		if kept > 0 {
			bare.Segments = []int64{1, 0, 0}
		}
		for i, attr := range bare.Attrs {
			if attr.Name == "case_operand_segments" {
				bare.Attrs[i].Value = ir.IntArray{Ints: make([]int64, len(op.Successors)-1), Elem: ir.I32}
			}
		}
	}}
}
