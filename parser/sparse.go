package parser

import (
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// sparse reads sparse<indices, values> as dense elements. One that is too large for that stays text.
func (p *parser) sparse(body token, t ir.Type) ir.Attr {
	const mostBytes = 1 << 26
	d := p.newDense(body, t)
	size, shape := int64(elementBytes(d)), d.Type.Shape
	if size == 0 || d.Len() > mostBytes/size {
		return ir.Dialect{Name: "sparse", Body: "...", Builtin: "sparse" + p.spelling(body), Type: t}
	}
	d.Data = make([]byte, d.Len()*size)
	if p.bodyText(body) == "" {
		return detectSplat(d)
	}
	comma, listed := p.sparseIndices(body, int64(len(shape)))
	indices := p.dense(token{anglesToken, body.start, comma + 1}, p.types.Tensor(listed, ir.I64)).(*ir.Dense)
	values := p.dense(token{anglesToken, comma, body.end}, p.types.Tensor(listed[:1], d.Type.Elem)).(*ir.Dense)
	// Backwards, because the first of two values for one place counts.
	for n := listed[0] - 1; n >= 0; n-- {
		var place int64
		for dim, extent := range shape {
			index := indices.At(n*int64(len(shape)) + int64(dim)).(ir.Int).Value
			if index < 0 || index >= extent {
				fail(body.start, "the sparse index %d lies outside dimension %d of '%s'", index, dim, t)
			}
			place = place*extent + index
		}
		value := values.Data
		if !values.Splat {
			value = value[n*size:]
		}
		copy(d.Data[place*size:], value[:size])
	}
	return detectSplat(d)
}

// sparseIndices finds the comma after the indices, and their shape: a row for each value, or at rank 1 a plain list.
func (p *parser) sparseIndices(body token, rank int64) (comma diag.Pos, shape ir.Shape) {
	s := p.scan(body.start+1, body.end-1, plainMode)
	rows, deepest := int64(1), 0
	for {
		switch t := s.next(); {
		case t.kind == endToken:
			fail(t.start, "expected ',' and the values after the sparse indices")
		case t.kind == ',' && s.depth == 0:
			if shape = (ir.Shape{rows, rank}); deepest == 1 && rank == 1 {
				shape = shape[:1]
			}
			return t.start, shape
		case t.kind == ',' && s.depth == 1:
			rows++
		}
		deepest = max(deepest, s.depth)
	}
}
