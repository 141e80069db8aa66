package tensor

import (
	"errors"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func queryOps() opdef.Table {
	index, measures := opdef.Groups{opdef.Index}, bufferize.Uses(0, bufferize.Measures)
	return opdef.Table{
		"tensor.dim": {
			Summary:  "The size of a dimension, which may be chosen at run time.",
			Operands: opdef.Groups{opdef.AnyTensor, opdef.Index}, Results: index,
			Verify:  verifyDim,
			Tensors: &bufferize.Rule{Use: measures, Rewrite: rewriteDim},
		},
		"tensor.rank": {
			Summary:  "The number of dimensions.",
			Operands: anyTensor, Results: index,
			Tensors: &bufferize.Rule{Use: measures, Rewrite: rewriteRank},
		},
	}
}

func verifyDim(_ *ir.Module, op *ir.Op) error {
	if source := op.Operands[0]; ir.IsTensor(source.Type) && typeOf(source).Rank() == 0 {
		return errors.New("a tensor of rank 0 has no dimensions")
	}
	return nil
}

func rewriteDim(p *bufferize.Pass, op *ir.Op) {
	p.Substitute(op.Result(), sizeAt(p, op.Operands[0], op.Operands[1]))
}

func sizeAt(p *bufferize.Pass, source, dim *ir.Value) *ir.Value {
	number, known := dim.ConstantInt()
	if known && ir.IsTensor(source.Type) && 0 <= number && number < int64(typeOf(source).Rank()) {
		return p.Size(source, int(number))
	}
	memref, _ := p.Measured(source)
	if memref != nil {
		return p.Value("memref.dim", ir.Index, []*ir.Value{memref, dim})
	}
	size := p.Size(source, 0)
	for other := 1; other < typeOf(source).Rank(); other++ {
		chosen := p.Compare("eq", dim, p.Index(int64(other)))
		size = p.Value("arith.select", ir.Index, []*ir.Value{chosen, p.Size(source, other), size})
	}
	return size
}

func rewriteRank(p *bufferize.Pass, op *ir.Op) {
	source := op.Operands[0]
	if ir.IsTensor(source.Type) {
		p.Substitute(op.Result(), p.Index(int64(typeOf(source).Rank())))
		return
	}
	memref, _ := p.Measured(source)
	p.Substitute(op.Result(), p.Value("memref.rank", ir.Index, []*ir.Value{memref}))
}
