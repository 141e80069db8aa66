package vector

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
)

// This file rewrites transfers, gathers and scatters on tensors to the same ops on memrefs.

var (
	readRule = &bufferize.Rule{Rewrite: func(p *bufferize.Pass, op *ir.Op) {
		p.Substitute(op.Result(), reissueOn(p, op, p.Read(baseOf(op)), op.Result().Type).Result())
	}}
	writeRule = &bufferize.Rule{Use: writeUse, Origin: writeOrigin, Rewrite: rewriteWrite}
	maskRule  = &bufferize.Rule{Origin: maskOrigin, Rewrite: rewriteMask}
)

func basePlace(op *ir.Op) int { return slices.Index(op.Operands, baseOf(op)) }

// reissueOn gives an op a memref in place of its tensor.
func reissueOn(p *bufferize.Pass, op *ir.Op, memref *ir.Value, results ...ir.Type) *ir.Op {
	operands := slices.Clone(op.Operands)
	operands[basePlace(op)] = memref
	t := memref.Type.(*ir.MemRefType)
	if op.Group("distances") != nil && t.Rank() > 1 && t.Layout != nil {
		op.Attrs = append(slices.Clip(op.Attrs), ir.NamedAttr{Name: wrapsAttr, Value: ir.Unit{}})
	}
	return p.Reissue(op, operands, results...)
}

func writeUse(op *ir.Op, _ int) bufferize.Use {
	if op.Is(ir.Transfer) && len(MasksOf(op)) == 0 && coversAll(op) {
		return bufferize.Overwrites
	}
	return bufferize.Updates
}

// coversAll reports whether the window of a transfer is sure to hold every element of its tensor.
func coversAll(op *ir.Op) bool {
	dims, _ := permutationMap(op).Projection()
	for dim, size := range baseType(op).Shape {
		extent := int64(1)
		if n := slices.Index(dims, dim); n >= 0 {
			extent = typeOf(transferred(op)).Shape[n]
		}
		start, known := op.Group("indices")[dim].ConstantInt()
		if !known || start != 0 || size == ir.Dynamic || size > extent {
			return false
		}
	}
	return true
}

func writeOrigin(_ *bufferize.Pass, op *ir.Op, _ int) *ir.Value { return baseOf(op) }

func rewriteWrite(p *bufferize.Pass, op *ir.Op) {
	if len(op.Results) == 0 {
		return // a scatter may leave out its result, and then does nothing
	}
	buffer := p.Destination(basePlace(op))
	reissueOn(p, op, buffer.MemRef)
	p.Bind(op.Result(), buffer)
}

// maskOrigin is for a vector.mask that gives a tensor: it holds a write, or else nothing.
func maskOrigin(_ *bufferize.Pass, op *ir.Op, n int) *ir.Value {
	first := op.Body().Ops[0]
	if first == op.Body().Terminator() {
		return first.Operands[n]
	}
	return baseOf(first)
}

// rewriteMask finds the buffer of a write before the vector.mask, whose region has no room for a copy.
func rewriteMask(p *bufferize.Pass, op *ir.Op) {
	body := op.Body()
	write, yield := body.Ops[0], body.Terminator()
	if write == yield {
		p.Within(yield, func() { forward(p, yield.Operands, op.Results) })
		return
	}
	var buffer bufferize.Buffer
	p.Within(write, func() { buffer = p.Destination(basePlace(write)) })
	p.Reissue(op, op.Operands)
	p.Sweep(body, func(inner *ir.Op) {
		if inner == write {
			reissueOn(p, write, buffer.MemRef)
		} else {
			p.Reissue(yield, nil)
		}
	})
	p.Bind(op.Result(), buffer)
}

func forward(p *bufferize.Pass, values, results []*ir.Value) {
	for n, v := range values {
		if ir.IsAnyTensor(v.Type) {
			p.Bind(results[n], p.Source(v))
		} else {
			p.Substitute(results[n], v)
		}
	}
}
