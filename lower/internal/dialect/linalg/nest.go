package linalg

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// lower hands a structured op to package nest, which decides the order of its points.
func (row structured) lower(f *codegen.Function, op *ir.Op) {
	s, _ := row.space(op)
	var n nest.Nest
	for loop := range s.iterators {
		operand, dim, _ := s.extent(loop)
		n.Extents = append(n.Extents, f.View(op.Operands[operand]).Size(dim))
	}
	n.Pure, n.Counted = row.describe(op)
	for i, operand := range op.Operands {
		t, isMemRef := operand.Type.(*ir.MemRefType)
		if !isMemRef {
			continue
		}
		access := nest.Operand{View: f.View(operand), At: s.maps[i], Packed: t.Layout == nil}
		guardShape(f, i, access, n.Extents)
		if i < s.inputs {
			n.Inputs = append(n.Inputs, access)
		} else {
			n.Outputs = append(n.Outputs, access)
		}
		if opdef.MemRef.Has(t.Elem) { // storing one may allocate
			n.Pure = false
		}
	}
	n.Body = func(point, loaded []llbuild.Value) (stored []llbuild.Value) {
		elements := make([]codegen.Value, len(op.Operands))
		for i, operand := range op.Operands {
			if elements[i] = f.Get(operand); opdef.Ranked.Has(operand.Type) {
				elements[i], loaded = f.Repr(elemOf(operand)).Unpack(f.Builder, loaded[0]), loaded[1:]
			}
		}
		for i, element := range row.compute(f, op, point, elements) {
			stored = append(stored, f.Repr(elemOf(op.Operands[s.inputs+i])).Pack(f.Builder, element))
		}
		return stored
	}
	n.Emit(f)
}

// describe returns whether an op's body is pure, and the loops whose counters it reads.
func (row structured) describe(op *ir.Op) (pure bool, counted []int) {
	if op.Regions[0].Empty() {
		return true, row.body.dryRun(op).counted
	}
	for _, loop := range indexOps(op) {
		if !slices.Contains(counted, int(loop)) {
			counted = append(counted, int(loop))
		}
	}
	return nest.IsPure(op.Body()), counted
}

func (row structured) compute(f *codegen.Function, op *ir.Op, point []llbuild.Value, elements []codegen.Value) []codegen.Value {
	if op.Regions[0].Empty() {
		return []codegen.Value{row.body.emit(f, op, point, elements)}
	}
	for index, loop := range indexOps(op) {
		f.Set(index.Result(), point[loop])
	}
	return f.Run(op.Body(), elements...)
}

// guardShape checks at run time that every dimension that a loop indexes directly has that loop's extent.
func guardShape(f *codegen.Function, place int, operand nest.Operand, extents []llbuild.Value) {
	if !f.Checking() {
		return
	}
	for dim, index := range operand.At.Results {
		if index.Kind == ir.AffineDim {
			size, extent := operand.View.Size(dim), extents[index.Value]
			f.Check(f.Equal(size, extent), fmt.Sprintf("dimension %d of operand %d has size %%lld, but an earlier one gives its loop the extent %%lld",
				dim, place+1), size, extent)
		}
	}
}
