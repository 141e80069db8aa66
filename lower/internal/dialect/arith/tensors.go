package arith

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// tensorConstant is the Variant of arith.constant that gives a tensor. It is the one tensor that buffer-level code keeps,
// as the operand of a bufferization.to_buffer, which makes its data a constant of the output.
func tensorConstant() func(*ir.Op) *opdef.Row {
	row := &opdef.Row{
		Results: opdef.Groups{opdef.Tensor}, Attrs: opdef.Attrs{opdef.Required("value", opdef.AnyAttr)},
		ForeignTypes: true, Effects: ir.Pure, Traits: ir.ConstantLike,
		Verify: verifyConstant, Tensors: &bufferize.Rule{Rewrite: rewriteConstant},
		Lower: func(*codegen.Function, *ir.Op) {},
	}
	return func(op *ir.Op) *opdef.Row {
		if bufferize.HasTensors(op.Results) {
			return row
		}
		return nil
	}
}

func rewriteConstant(p *bufferize.Pass, op *ir.Op) {
	t := op.Result().Type
	data := []*ir.Value{p.Value(op.Name, t, nil, op.Attrs...)}
	readOnly := ir.NamedAttr{Name: "read_only", Value: ir.Unit{}}
	memref := p.Value("bufferization.to_buffer", bufferize.OwnedType(p.Types, t), data, readOnly)
	p.Bind(op.Result(), bufferize.ReadOnly(memref, "a constant"))
}
