package tensor

import (
	"fmt"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func elementOps() opdef.Table {
	return opdef.Table{
		"tensor.empty": {
			Summary:  "A tensor with unspecified elements. As a destination it only gives the shape.",
			Operands: opdef.Groups{indices}, Results: ranked,
			Verify:  func(_ *ir.Module, op *ir.Op) error { return common.CheckSizes(op.Result(), op.Operands) },
			Tensors: &bufferize.Rule{Rewrite: rewriteEmpty},
		},
		"tensor.extract": {
			Summary:  "An element.",
			Operands: opdef.Groups{opdef.Tensor, indices}, Results: opdef.Groups{opdef.Any},
			Verify:  func(_ *ir.Module, op *ir.Op) error { return checkElement(op.Operands, op.Result()) },
			Tensors: &bufferize.Rule{Rewrite: rewriteExtract},
		},
		"tensor.insert": {
			Summary:  "The tensor with one element replaced.",
			Operands: opdef.Groups{opdef.Any, opdef.Tensor, indices}, Results: ranked,
			Verify: verifyInsert,
			Tensors: &bufferize.Rule{
				Use: bufferize.Uses(1, bufferize.Updates), Origin: bufferize.Into(1), Rewrite: rewriteInsert,
			},
		},
	}
}

func rewriteEmpty(p *bufferize.Pass, op *ir.Op) { p.BindEmpty(op.Result(), op.Operands) }

// checkElement checks a tensor followed by its indices, and that v has its element type.
func checkElement(element []*ir.Value, v *ir.Value) error {
	t := typeOf(element[0])
	if len(element)-1 != t.Rank() {
		return fmt.Errorf("%s needs %s, not %d", t, diag.Count(t.Rank(), "index"), len(element)-1)
	}
	return checkHolds(element[0], v)
}

func rewriteExtract(p *bufferize.Pass, op *ir.Op) {
	p.Substitute(op.Result(), p.Load(p.Read(op.Operands[0]), op.Operands[1:]))
}

func verifyInsert(_ *ir.Module, op *ir.Op) error {
	if err := checkElement(op.Operands[1:], op.Operands[0]); err != nil {
		return err
	}
	return opdef.ResultIs(op, op.Operands[1].Type)
}

func rewriteInsert(p *bufferize.Pass, op *ir.Op) {
	destination := p.Destination(1)
	p.Store(op.Operands[0], destination.MemRef, op.Operands[2:])
	p.Bind(op.Result(), destination)
}
