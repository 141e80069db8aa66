package vector

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// reshapeOps lay all the lanes of a vector out in another shape.
func reshapeOps() opdef.Table {
	vector := opdef.Groups{opdef.Vector}
	return opdef.Table{
		"vector.broadcast": {
			Summary:  "Repeats a scalar or a vector along new leading dimensions and those of size 1.",
			Operands: opdef.Groups{opdef.Any}, Results: vector,
			Effects: ir.Pure,
			Verify:  verifyBroadcast,
			Lower:   lowerBroadcast,
		},
		"vector.shape_cast": {
			Summary:  "Gives the lanes of a vector, in the same row-major order, another shape.",
			Operands: vector, Results: vector,
			Effects: ir.Pure,
			Verify:  verifyShapeCast,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), lanes.Of(f, op.Operands[0]).Reshape(resultLanes(f, op)))
			},
		},
		"vector.transpose": {
			Summary:  "Permutes the dimensions of a vector.",
			Operands: vector, Results: vector,
			Attrs:   opdef.Attrs{opdef.Required("permutation", laneNumbersAttr).Of(ir.I64)},
			Effects: ir.Pure,
			Verify:  verifyTranspose,
			Lower:   lowerTranspose,
		},
	}
}

func verifyBroadcast(_ *ir.Module, op *ir.Op) error {
	source, result := op.Operands[0].Type, typeOf(op.Result())
	added := result.Rank() - len(laneShape(source))
	if added < 0 {
		return fmt.Errorf("%s has more dimensions than %s", source, result)
	}
	for dim, size := range laneShape(source) {
		if size != 1 && size != result.Shape[added+dim] {
			return fmt.Errorf("dimension %d of %s cannot stretch to %d, since its size is not 1",
				dim, source, result.Shape[added+dim])
		}
	}
	return checkSameLanes(source, result)
}

func lowerBroadcast(f *codegen.Function, op *ir.Op) {
	b, t := f.Builder, resultLanes(f, op)
	if !ir.IsVector(op.Operands[0].Type) {
		f.Set(op.Result(), t.Splat(b, f.Scalar(op.Operands[0])))
		return
	}
	source, dims := lanes.Of(f, op.Operands[0]), make([]int, len(t.Shape))
	for n := range dims {
		dims[n] = n - (len(t.Shape) - len(source.Shape))
	}
	from := source.Layout(b).Broadcast(lanes.Sizes(b, t.Shape), dims)
	f.Set(op.Result(), t.Assemble(b, lanes.Move{Source: source, From: from}))
}

func verifyShapeCast(_ *ir.Module, op *ir.Op) error {
	source, result := typeOf(op.Operands[0]), typeOf(op.Result())
	before, _ := source.Shape.Elements()
	after, _ := result.Shape.Elements()
	if before != after {
		return fmt.Errorf("%s and %s must have the same number of lanes", source, result)
	}
	return checkSameLanes(source, result)
}

func verifyTranspose(m *ir.Module, op *ir.Op) error {
	source, order := typeOf(op.Operands[0]), transposeOrder(op)
	if !slices.Equal(slices.Sorted(slices.Values(order)), countTo(source.Rank())) {
		return fmt.Errorf("%s must name each dimension of %s once", ir.Ints(op.Attrs.Ints("permutation")), source)
	}
	shape := make(ir.Shape, len(order))
	for n, dim := range order {
		shape[n] = source.Shape[dim]
	}
	return opdef.ResultIs(op, m.Types.Vector(shape, source.Elem))
}

func transposeOrder(op *ir.Op) (order []int) {
	for _, dim := range op.Attrs.Ints("permutation") {
		order = append(order, int(dim))
	}
	return order
}

func lowerTranspose(f *codegen.Function, op *ir.Op) {
	b, source, t, order := f.Builder, lanes.Of(f, op.Operands[0]), resultLanes(f, op), transposeOrder(op)
	side := t.RowLanes()
	if t.InRows && slices.Equal(order, []int{1, 0}) && t.RowCount() == side && bits.OnesCount(uint(side)) == 1 {
		// LLVM does not find these few shuffles by itself.
		columns := b.Transpose(t.Parts(source))
		f.Set(op.Result(), t.FromRows(b, func(n int, _ []llbuild.Value) llbuild.Value { return columns[n] }))
		return
	}
	f.Set(op.Result(), t.Assemble(b, lanes.Move{Source: source, From: source.Layout(b).Permute(order)}))
}
