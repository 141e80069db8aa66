package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
)

// This file is for ops that take their sizes from operands whose elements they may not need.

// Output is Destination for an op that reads the inputs at the places inStep alongside, and is done with those at the
// places done. If the destination is only a shape, an input in step that is not needed again gives its buffer.
func (p *Pass) Output(n int, inStep, done []int) Buffer {
	operands := p.current.Operands
	if p.tensorOf(operands[n]).in == nil {
		for _, input := range inStep {
			if operands[input].Type == operands[n].Type && p.Reusable(input, inStep...) {
				return p.Destination(input, inStep...)
			}
		}
	}
	return p.Destination(n, slices.Concat(inStep, done)...)
}

// StandIn returns a memref with the sizes of a tensor that is only measured. Its elements are all one stack cell.
func (p *Pass) StandIn(v *ir.Value) *ir.Value {
	t, sizes := v.Type.(*ir.ShapedType), p.DynamicSizes(v)
	alloca := &ir.Op{Name: "memref.alloca", Segments: []int64{0, 0}}
	cell := p.Insert(alloca, p.Types.MemRef(nil, t.Elem, nil, nil)).Result()
	layout := descriptor.Static{Sizes: t.Shape, Strides: make([]int64, t.Rank())}
	view := &ir.Op{
		Name: "memref.reinterpret_cast", Operands: append([]*ir.Value{cell}, sizes...),
		Segments: []int64{1, 0, int64(len(sizes)), 0},
	}
	for i, list := range [...][]int64{{0}, layout.Sizes, layout.Strides} {
		view.Attrs = append(view.Attrs, ir.NamedAttr{Name: SliceAttrs[i], Value: ir.IntArray{Ints: list, Elem: ir.I64}})
	}
	return p.Insert(view, layout.Type(p.Types, cell.Type)).Result()
}
