package arith

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// tensorConstant is the Variant of arith.constant that gives a tensor. It is the one tensor that buffer-level code keeps,
// as the operand of a bufferization.to_buffer, which makes its data a constant of the output.
func tensorConstant() func(*ir.Op) *opdef.Row {
	kept := opdef.Row{
		Results: opdef.Groups{opdef.Tensor}, Attrs: opdef.Attrs{opdef.Required("value", opdef.AnyAttr)},
		ForeignTypes: true, Effects: ir.Pure, Traits: ir.ConstantLike,
		Verify: verifyTensorConstant, Tensors: bufferize.Constant,
		Lower: func(*codegen.Function, *ir.Op) {},
	}
	filled := kept
	filled.Traits, filled.Tensors = 0, bufferize.FilledConstant
	return func(op *ir.Op) *opdef.Row {
		switch {
		case !bufferize.HasTensors(op.Results):
			return nil
		case bufferize.IsFilled(op.Attrs.Get("value")):
			return &filled
		}
		return &kept
	}
}

func verifyTensorConstant(m *ir.Module, op *ir.Op) error {
	value := op.Attrs.Get("value")
	if sparse, ok := value.(*ir.Sparse); ok {
		return opdef.ResultIs(op, sparse.Type)
	}
	if err := common.CheckResource(value); err != nil {
		return err
	}
	return verifyConstant(m, op)
}
