package linalg

import (
	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/loops"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// lower emits the loops of a structured op that has not become a nest, as its definition has them.
func (row structured) lower(f *codegen.Function, op *ir.Op) {
	s, _ := row.space(op)
	var extents []llbuild.Value
	for loop := range s.iterators {
		operand, dim, _ := s.extent(loop)
		extents = append(extents, f.View(op.Operands[operand]).Size(dim))
	}
	for i, operand := range op.Operands {
		if ir.IsMemRef(operand.Type) {
			guardShape(f, i, f.View(operand), s.maps[i], extents)
		}
	}
	loops.RowMajor(f, extents, func(point []llbuild.Value) {
		f.StackScope(func() { row.visit(f, op, s, point) })
	})
}

func (row structured) visit(f *codegen.Function, op *ir.Op, s space, point []llbuild.Value) {
	elements, addresses := f.GetAll(op.Operands), make([]llbuild.Value, len(op.Operands))
	for i, operand := range op.Operands {
		if ir.IsMemRef(operand.Type) {
			addresses[i] = f.View(operand).Element(scalar.Affine(f.Builder, s.maps[i], point)...)
			elements[i] = f.LoadAt(addresses[i], elemOf(operand), 0)
		}
	}
	for i, element := range row.compute(f, op, point, elements) {
		f.StoreAt(addresses[s.inputs+i], elemOf(op.Operands[s.inputs+i]), element, 0)
	}
}

func (row structured) compute(
	f *codegen.Function, op *ir.Op, point []llbuild.Value, elements []codegen.Value,
) []codegen.Value {
	if op.Regions[0].Empty() {
		return []codegen.Value{row.body.emit(f, op, point, elements)}
	}
	for index, loop := range indexOps(op) {
		f.Set(index.Result(), point[loop])
	}
	return f.Run(op.Body(), elements...)
}

// guardShape checks at run time that every dimension that a loop indexes directly has that loop's extent.
func guardShape(f *codegen.Function, place int, view *descriptor.View, at *ir.AffineMap, extents []llbuild.Value) {
	if !f.Checking() {
		return
	}
	for dim, index := range at.Results {
		if index.Kind == ir.AffineDim {
			size, extent := view.Size(dim), extents[index.Value]
			f.Check(f.Equal(size, extent), wrongSize(place, dim), size, extent)
		}
	}
}
