package vector

import (
	"fmt"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file holds what the ops that make vectors and move their lanes have in common.

var laneNumbersAttr = opdef.AttrOf[ir.IntArray]("an array such as array<i64: 0, 1>")

// poisonLane is the position, or the entry of a shuffle's mask, that gives poison.
const poisonLane = -1

// resultLanes returns the Type of an op's first result.
func resultLanes(f *codegen.Function, op *ir.Op) *lanes.Type {
	return lanes.TypeOf(f, op.Result().Type)
}

// laneShape returns the shape of a vector type. Any other type has none.
func laneShape(t ir.Type) ir.Shape {
	if !ir.IsVector(t) {
		return nil
	}
	return t.(*ir.ShapedType).Shape
}

// laneType returns the element type of a vector type. Any other type is its own.
func laneType(t ir.Type) ir.Type {
	if !ir.IsVector(t) {
		return t
	}
	return ir.ElemOf(t)
}

// checkSameLanes checks that two vectors or scalars have one element type.
func checkSameLanes(x, y ir.Type) error {
	if laneType(x) != laneType(y) {
		return fmt.Errorf("%s and %s must have the same element type", x, y)
	}
	return nil
}

// withRow returns a shape in which rank 0 counts as one row of one lane.
func withRow(shape ir.Shape) ir.Shape {
	if len(shape) == 0 {
		return ir.Shape{1}
	}
	return shape
}

// layoutWithRow is the Layout of withRow.
func layoutWithRow(b *llbuild.Builder, t *lanes.Type) *descriptor.View {
	return t.Layout(b).RowMajor(lanes.Sizes(b, withRow(t.Shape)))
}

// cutLeading applies cuts to the first dimensions of a view, and leaves the others whole.
func cutLeading(b *llbuild.Builder, view *descriptor.View, cuts ...descriptor.Cut) *descriptor.View {
	for _, size := range view.Sizes()[len(cuts):] {
		cuts = append(cuts, descriptor.Cut{Start: b.Index(0), Size: size, Step: b.Index(1)})
	}
	return view.Slice(cuts)
}

// countTo returns 0, 1, ..., n - 1.
func countTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func isVariable(x llbuild.Value) bool {
	_, known := llbuild.Known(x)
	return !known
}
