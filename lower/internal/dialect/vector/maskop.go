package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

const maskOpName = "vector.mask"

var maskOperand = opdef.Class{Name: "a vector of i1 with at least one dimension", Has: func(t ir.Type) bool {
	return ir.IsVector(t) && ir.ElemOf(t) == ir.I1 && t.(*ir.ShapedType).Rank() > 0
}}

func maskingOps() opdef.Table {
	return opdef.Table{
		maskOpName: {
			Summary:  "Runs one op on only the lanes that a mask sets.",
			Operands: opdef.Groups{maskOperand, opdef.Any.Optional()}, Results: opdef.Groups{opdef.Any.Many()},
			Regions: []opdef.Region{{Terminator: "vector.yield"}},
			Effects: ir.Pure,
			Verify:  verifyMaskOp, VerifyLate: verifyMaskedOp, Tensors: maskRule, Lower: lowerMaskOp,
		},
		"vector.yield": {
			Summary:  "Hands values to the vector.mask that holds it.",
			Operands: opdef.Groups{opdef.Any.Many()}, Terminator: true, Parents: []string{maskOpName},
			Effects: ir.Pure,
		},
	}
}

// maskOf returns the mask of the vector.mask that holds an ir.Maskable op, or nil.
func maskOf(op *ir.Op) *ir.Value {
	if parent := op.Parent(); parent != nil && parent.Name == maskOpName && parent.Row != nil {
		return parent.Operands[0]
	}
	return nil
}

// passthruOf returns the operand of that vector.mask which stands in for the lanes that are off, or nil.
func passthruOf(op *ir.Op) *ir.Value {
	if maskOf(op) == nil || len(op.Parent().Operands) < 2 {
		return nil
	}
	return op.Parent().Operands[1]
}

// checkMaskOf is for the Verify of an ir.Maskable op, whose mask must have this shape if there is one.
func checkMaskOf(m *ir.Module, op *ir.Op, shape ir.Shape) error {
	mask, want := maskOf(op), m.Types.Vector(shape, ir.I1)
	if mask != nil && mask.Type != want {
		return op.Parent().Errorf("the mask of this %s must be %s, not %s", op.Name, want, mask.Type)
	}
	return nil
}

func verifyMaskOp(m *ir.Module, op *ir.Op) error {
	body := op.Body()
	switch {
	case len(body.Args) > 0:
		return errors.New("its region takes no arguments")
	case len(body.Ops) > 2:
		return fmt.Errorf("its region may hold one op, not %d", len(body.Ops)-1)
	case len(body.Ops) == 2 && !slices.Equal(body.Ops[0].Results, body.Terminator().Operands):
		return fmt.Errorf("its region must yield the results of the %s, and nothing else", body.Ops[0].Name)
	}
	if err := opdef.CheckYield(body, ir.TypesOf(op.Results)); err != nil {
		return err
	}
	if len(op.Operands) == 1 {
		return nil
	}
	if len(op.Results) != 1 {
		return fmt.Errorf("with a passthru it must have 1 result, not %d", len(op.Results))
	}
	passthru := op.Operands[1].Type
	if len(body.Ops) == 1 && m.Types.Like(passthru, ir.I1) != op.Operands[0].Type {
		return fmt.Errorf("the passthru must have the shape of the mask, but is %s", passthru)
	}
	return opdef.ResultIs(op, passthru)
}

// verifyMaskedOp waits until the op inside has its row.
func verifyMaskedOp(_ *analysis.Roles, op *ir.Op) error {
	switch inner := op.Body().Ops[0]; {
	case inner == op.Body().Terminator():
	case !inner.Is(ir.Maskable):
		return fmt.Errorf("%s cannot be masked", inner.Name)
	case len(op.Operands) > 1 && !inner.Is(ir.TakesPassthru):
		return fmt.Errorf("%s takes no passthru", inner.Name)
	}
	return nil
}

// lowerMaskOp leaves the mask to the op inside, if there is one.
func lowerMaskOp(f *codegen.Function, op *ir.Op) {
	results := f.Run(op.Body())
	if len(op.Body().Ops) == 1 && len(op.Operands) > 1 {
		mask, passthru := lanes.Of(f, op.Operands[0]), lanes.Of(f, op.Operands[1])
		results[0] = chooseLanes(f, mask, results[0].(*lanes.Vector), passthru)
	}
	f.SetAll(op.Results, results)
}

// chooseLanes returns the lanes of x where the mask is set, and else those of y.
func chooseLanes(f *codegen.Function, mask, x, y *lanes.Vector) *lanes.Vector {
	return lanes.Map1(f.Builder, x.Type, []*lanes.Vector{mask, x, y}, func(lane []llbuild.Value) llbuild.Value {
		return f.Select(lane[0], lane[1], lane[2])
	})
}
