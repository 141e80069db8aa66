package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// Elementwise is the rule of an op with that trait, on tensors. A result takes the buffer of an operand that is not
// needed again, if there is one of its type.
var Elementwise = &Rule{Rewrite: func(p *Pass, op *ir.Op) {
	if !ir.IsTensor(op.Operands[0].Type) {
		panic(op.Errorf("memlower needs the rank of %s here; give it one with tensor.cast", op.Operands[0].Type))
	}
	var inputs, outputs []*ir.Value
	all := make([]int, len(op.Operands))
	for n, v := range op.Operands {
		all[n], inputs = n, append(inputs, p.Read(v))
	}
	for _, result := range op.Results {
		reused := slices.IndexFunc(all, func(n int) bool { return op.Operands[n].Type == result.Type && p.Reusable(n, all...) })
		var buffer Buffer
		if reused >= 0 {
			buffer = p.Destination(reused, all...)
		} else {
			buffer = p.Fresh(result.Type, p.DynamicSizes(op.Operands[0]))
		}
		outputs = append(outputs, buffer.MemRef)
		p.Bind(result, buffer)
	}
	p.ForEachElement(inputs, outputs, func(elements []*ir.Value) []*ir.Value {
		var types []ir.Type
		for _, result := range op.Results {
			types = append(types, ir.ElemOf(result.Type))
		}
		return p.Create(op.Name, elements[:len(inputs)], types, op.Attrs...).Results
	})
}}

// ForEachElement creates a linalg.generic over memrefs of one shape. body is given an element of each, and returns those
// of the outputs.
func (p *Pass) ForEachElement(inputs, outputs []*ir.Value, body func(elements []*ir.Value) []*ir.Value) {
	operands := slices.Concat(inputs, outputs)
	rank := operands[0].Type.(*ir.MemRefType).Rank()
	same := &ir.AffineMap{Dims: rank}
	for dim := range rank {
		same.Results = append(same.Results, ir.Dim(dim))
	}
	parallel := ir.Array{ir.Dialect{Name: "linalg.iterator_type", Body: "parallel"}}
	generic := p.Insert(&ir.Op{
		Name: "linalg.generic", Operands: operands, Regions: []*ir.Region{{}},
		Segments: []int64{int64(len(inputs)), int64(len(outputs))},
		Attrs: ir.Dict{
			{Name: "indexing_maps", Value: slices.Repeat(ir.Array{same}, len(operands))},
			{Name: "iterator_types", Value: slices.Repeat(parallel, rank)},
		},
	})
	var elements []ir.Type
	for _, memref := range operands {
		elem, _ := ir.Contents(memref.Type)
		elements = append(elements, elem)
	}
	p.AddBlock(generic.Regions[0], elements, func(args []*ir.Value) { p.Create("linalg.yield", body(args), nil) })
}
