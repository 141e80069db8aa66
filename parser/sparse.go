package parser

import (
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// sparse reads sparse<indices, values> as dense elements, unless it is too large for that.
func (p *parser) sparse(body token, t ir.Type) ir.Attr {
	const mostBytes = 1 << 26
	d := p.newDense(body, t)
	size, text := int64(d.ElementBytes()), "sparse"+p.spelling(body)
	if size == 0 {
		return ir.Dialect{Name: "sparse", Body: "...", Builtin: text, Type: t}
	}
	s := &ir.Sparse{Type: d.Type, Text: text}
	if p.bodyText(body) != "" {
		p.sparseElements(s, body, size)
	}
	if d.Len() > mostBytes/size {
		return s
	}
	d.Data = make([]byte, d.Len()*size)
	for n, place := range s.Places {
		copy(d.Data[place*size:], s.Data[int64(n)*size:][:size])
	}
	return ir.DetectSplat(d)
}

// sparseElements fills s in. Each element takes size bytes.
func (p *parser) sparseElements(s *ir.Sparse, body token, size int64) {
	shape := s.Type.Shape
	comma, listed := p.sparseIndices(body, int64(len(shape)))
	indices := p.dense(token{anglesToken, body.start, comma + 1}, p.types.Tensor(listed, ir.I64)).(*ir.Dense)
	values := p.dense(token{anglesToken, comma, body.end}, p.types.Tensor(listed[:1], s.Type.Elem)).(*ir.Dense)
	// Backwards, because the first of two values for one place counts.
	for n := listed[0] - 1; n >= 0; n-- {
		var place int64
		for dim, extent := range shape {
			index := indices.At(n*int64(len(shape)) + int64(dim)).(ir.Int).Value
			if index < 0 || index >= extent {
				fail(body.start, "the sparse index %d lies outside dimension %d of '%s'", index, dim, s.Type)
			}
			place = place*extent + index
		}
		value := values.Data
		if !values.Splat {
			value = value[n*size:]
		}
		s.Places, s.Data = append(s.Places, place), append(s.Data, value[:size]...)
	}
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
