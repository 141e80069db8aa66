package tensor

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func castOps() opdef.Table {
	return opdef.Table{
		"tensor.cast": {
			Summary:  "Forgets or promises sizes or the rank.",
			Operands: anyTensor, Results: anyTensor,
			Verify:  verifyCast,
			Tensors: &bufferize.Rule{Use: bufferize.Reshapes, Rewrite: rewriteCast},
		},
	}
}

func verifyCast(_ *ir.Module, op *ir.Op) error {
	if err := checkElems(op.Operands[0], op.Result()); err != nil {
		return err
	}
	return checkCompatible(op.Operands[0], op.Result())
}

// checkCompatible checks that two tensors can have one shape at run time.
func checkCompatible(a, b *ir.Value) error {
	if ir.IsTensor(a.Type) && ir.IsTensor(b.Type) && !slices.EqualFunc(typeOf(a).Shape, typeOf(b).Shape, ir.Compatible) {
		return fmt.Errorf("%s cannot be a %s: the rank or a size differs", a.Type, b.Type)
	}
	return nil
}

func rewriteCast(p *bufferize.Pass, op *ir.Op) {
	source, result := op.Operands[0], op.Result()
	if p.IsEmpty(source) && ir.IsTensor(result.Type) {
		p.BindEmpty(result, openSizes(result, func(dim int) *ir.Value { return p.Size(source, dim) }))
		return
	}
	p.Bind(result, p.Retyped(p.Source(source), result.Type))
}
