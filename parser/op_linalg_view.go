package parser

import (
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// This file holds the view ops of the Linalg dialect of 2019.

type rangeForm struct {
	Bounds []ref `parser:"@Value ':' @Value ':' @Value"`
	typed
}

func (f *rangeForm) build(b *opBuilder) {
	b.operandsOf(ir.Index, f.Bounds...)
	b.results(f.finish(b))
}

// sliceForm lists the types of the view, of each indexing, and of the result.
type sliceForm struct {
	access
	Attrs ref   `parser:"@Braces? ':'"`
	Types []ref `parser:"@Type (',' @Type)*"`
}

func (f *sliceForm) build(b *opBuilder) {
	types, last := b.typeList(f.Types), len(f.Indices)+1
	if len(types) != last+1 {
		fail(b.pos(f.Types[0]), "'%s' needs %d types, for the view, %s and the result, but lists %d",
			b.op.Name, last+1, diag.Count(len(f.Indices), "subscript"), len(types))
	}
	b.operand(f.MemRef, types[0])
	b.operands(f.Indices, types[1:last])
	b.results(types[last])
	b.attrs(f.Attrs)
}

type viewTransposeForm struct {
	Source      ref           `parser:"@Value"`
	Permutation affineMapForm `parser:"@@"`
	typed
	To ref `parser:"('to' @Type)?"`
}

func (f *viewTransposeForm) build(b *opBuilder) {
	source, permutation := b.memrefType(f.Type), b.affineMap(&f.Permutation)
	b.attr("permutation", permutation)
	b.operand(f.Source, f.finish(b))
	order, ok := permutation.Permutation()
	switch {
	case f.To != 0:
		b.results(b.typ(f.To))
	case !ok || len(order) != source.Rank():
		fail(b.op.Pos, "'%s' needs a map that names each of its operand's %s once, not %s",
			b.op.Name, diag.Count(source.Rank(), "dimension"), permutation)
	case permutation.IsIdentity():
		b.results(source)
	default:
		b.results(descriptor.PermutedType(b.types, source, order))
	}
}
