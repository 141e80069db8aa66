package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// Elementwise is the rule of an op with that trait, on tensors.
var Elementwise = &Rule{Rewrite: func(p *Pass, op *ir.Op) {
	var elems []ir.Type
	for _, result := range op.Results {
		elems = append(elems, ir.ElemOf(result.Type))
	}
	buffers := p.MapElements(elems, func(elements []*ir.Value) []*ir.Value {
		return p.Create(op.Name, elements, elems, op.Attrs...).Results
	})
	for n, result := range op.Results {
		p.Bind(result, buffers[n])
	}
}}

// MapElements computes tensors with these element types from the operands of the current op, which all have one
// shape. A result takes the buffer of an operand that is not needed again, if there is one of its type.
func (p *Pass) MapElements(elems []ir.Type, body func(elements []*ir.Value) []*ir.Value) (results []Buffer) {
	operands := p.current.Operands
	fromInputs := func(elements []*ir.Value) []*ir.Value { return body(elements[:len(operands)]) }
	if !ir.IsTensor(operands[0].Type) {
		return p.mapUnranked(elems, fromInputs)
	}
	var inputs, outputs []*ir.Value
	all := make([]int, len(operands))
	for n, v := range operands {
		all[n], inputs = n, append(inputs, p.Read(v))
	}
	for _, elem := range elems {
		t := p.Types.Like(operands[0].Type, elem)
		reused := slices.IndexFunc(all, func(n int) bool { return operands[n].Type == t && p.Reusable(n, all...) })
		var buffer Buffer
		if reused >= 0 {
			buffer = p.Destination(reused, all...)
		} else {
			buffer = p.Fresh(t, p.DynamicSizes(operands[0]))
		}
		outputs, results = append(outputs, buffer.MemRef), append(results, buffer)
	}
	p.ForEachElement(inputs, outputs, fromInputs)
	return results
}

// mapUnranked takes each tensor as one row.
func (p *Pass) mapUnranked(elems []ir.Type, body func(elements []*ir.Value) []*ir.Value) (results []Buffer) {
	row := func(elem ir.Type) ir.Type { return p.Types.Tensor(ir.Shape{ir.Dynamic}, elem) }
	reshape := func(memref, shape *ir.Value, t ir.Type) *ir.Value {
		return p.Value("memref.reshape", OwnedType(p.Types, t), []*ir.Value{memref, shape})
	}
	shape, rowShape := p.shapesOf(p.Read(p.current.Operands[0]))
	length := p.Load(rowShape, []*ir.Value{p.Index(0)})
	var inputs, outputs []*ir.Value
	for _, v := range p.current.Operands {
		inputs = append(inputs, reshape(p.RowMajor(v).MemRef, rowShape, row(ir.ElemOf(v.Type))))
	}
	for _, elem := range elems {
		buffer := p.Fresh(row(elem), []*ir.Value{length})
		outputs = append(outputs, buffer.MemRef)
		results = append(results, buffer.As(reshape(buffer.MemRef, shape, p.Types.UnrankedTensor(elem))))
	}
	p.ForEachElement(inputs, outputs, body)
	p.Free(shape)
	p.Free(rowShape)
	return results
}

// shapesOf allocates two memrefs: one of the sizes of an unranked memref, and one of their product.
func (p *Pass) shapesOf(memref *ir.Value) (sizes, product *ir.Value) {
	rank, only := []*ir.Value{p.Value("memref.rank", ir.Index, []*ir.Value{memref})}, []*ir.Value{p.Index(0)}
	sizes = p.allocate(p.Types.Tensor(ir.Shape{ir.Dynamic}, ir.Index), rank)
	product = p.allocate(p.Types.Tensor(ir.Shape{1}, ir.Index), nil)
	p.Store(p.Index(1), product, only)
	p.ForEachIndex(rank, func(dim []*ir.Value) {
		size := p.Value("memref.dim", ir.Index, []*ir.Value{memref, dim[0]})
		p.Store(size, sizes, dim)
		p.Store(p.Value("arith.muli", ir.Index, []*ir.Value{p.Load(product, only), size}), product, only)
	})
	return sizes, product
}

// ForEachElement creates a linalg.generic over memrefs of one shape. body is given an element of each, and returns
// those of the outputs.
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
