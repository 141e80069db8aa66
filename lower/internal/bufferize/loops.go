package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// This file creates the loops of ops that compute their result element by element.

// ForEachIndex creates a nest of loops over some sizes, in row-major order.
func (p *Pass) ForEachIndex(sizes []*ir.Value, body func(indices []*ir.Value)) {
	zero, one := p.Index(0), p.Index(1)
	var nest func(indices []*ir.Value)
	nest = func(indices []*ir.Value) {
		if len(indices) == len(sizes) {
			body(slices.Clip(indices))
			return
		}
		bounds := []*ir.Value{zero, sizes[len(indices)], one}
		loop := p.Insert(&ir.Op{Name: "scf.for", Operands: bounds, Regions: []*ir.Region{{}}})
		p.AddBlock(loop.Regions[0], []ir.Type{ir.Index}, func(counter []*ir.Value) {
			nest(append(indices, counter[0]))
			p.Create("scf.yield", nil, nil)
		})
	}
	nest(nil)
}

// Inline bufferizes the one block of the current op, and moves its ops to where new ones go. It returns the operands
// of the terminator. Neither these nor args are tensors.
func (p *Pass) Inline(args []*ir.Value) (yielded []*ir.Value) {
	body := p.current.Body()
	for n, arg := range body.Args {
		p.Substitute(arg, args[n])
	}
	p.Repeatedly(p.current.Regions, func() {
		p.Block(body, func(terminator *ir.Op) {
			yielded = terminator.Operands
			p.Erase(terminator)
		})
	})
	p.Splice(body)
	return yielded
}

// Fill sets each element of a ranked memref.
func (p *Pass) Fill(memref, element *ir.Value) {
	p.ForEachElement(nil, []*ir.Value{memref}, func([]*ir.Value) []*ir.Value { return []*ir.Value{element} })
}

// Load reads an element of a ranked memref.
func (p *Pass) Load(memref *ir.Value, indices []*ir.Value) *ir.Value {
	return p.Value("memref.load", memref.Type.(*ir.MemRefType).Elem, slices.Concat([]*ir.Value{memref}, indices))
}

// Store writes an element of a ranked memref.
func (p *Pass) Store(element, memref *ir.Value, indices []*ir.Value) {
	p.Create("memref.store", slices.Concat([]*ir.Value{element, memref}, indices), nil)
}
