package vector

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// shuffleOps mix the lanes of two vectors, or deal those of one out to two.
func shuffleOps() opdef.Table {
	pair := opdef.Groups{opdef.Vector, opdef.Vector}
	return opdef.Table{
		"vector.shuffle": {
			Summary:  "Picks from the first dimensions of two vectors, which are numbered through.",
			Operands: pair, Results: opdef.Groups{withDimensions},
			Attrs:   opdef.Attrs{opdef.Required("mask", laneNumbersAttr).Of(ir.I64)},
			Effects: ir.Pure,
			Verify:  verifyShuffle,
			Lower:   lowerShuffle,
		},
		"vector.interleave": {
			Summary:  "Takes lanes from two vectors in turn, along the last dimension.",
			Operands: pair, Results: opdef.Groups{withDimensions},
			Effects: ir.Pure,
			Verify:  verifyInterleave,
			Lower:   lowerInterleave,
		},
		"vector.deinterleave": {
			Summary:  "Gives the even and the odd lanes of the last dimension.",
			Operands: opdef.Groups{withDimensions}, Results: pair,
			Effects: ir.Pure,
			Verify:  verifyDeinterleave,
			Lower:   lowerDeinterleave,
		},
	}
}

func verifyShuffle(m *ir.Module, op *ir.Op) error {
	first, second, mask := typeOf(op.Operands[0]), typeOf(op.Operands[1]), op.Attrs.Ints("mask")
	x, y := withRow(first.Shape), withRow(second.Shape)
	if first.Rank() != second.Rank() || first.Elem != second.Elem || !slices.Equal(x[1:], y[1:]) {
		return fmt.Errorf("%s and %s may differ only in the size of their first dimension", first, second)
	}
	if len(mask) == 0 {
		return errors.New("the mask is empty")
	}
	for _, n := range mask {
		if n < poisonLane || n >= 0 && n-x[0] >= y[0] {
			return fmt.Errorf("the mask has %d, but must have numbers from 0 to %d, or -1 for poison", n, x[0]+y[0]-1)
		}
	}
	return opdef.ResultIs(op, m.Types.Vector(slices.Concat(ir.Shape{int64(len(mask))}, x[1:]), first.Elem))
}

func lowerShuffle(f *codegen.Function, op *ir.Op) {
	b, t, mask := f.Builder, resultLanes(f, op), op.Attrs.Ints("mask")
	first, second := lanes.Of(f, op.Operands[0]), lanes.Of(f, op.Operands[1])
	if !t.InRows || !first.InRows || !second.InRows {
		f.Set(op.Result(), shuffleByTable(b, t, join(b, first, second), mask))
		return
	}
	var moves []lanes.Move
	for place, n := range mask {
		source := first
		if size := withRow(first.Shape)[0]; n >= size {
			source, n = second, n-size
		}
		if n != poisonLane {
			from := cutLeading(b, layoutWithRow(b, source.Type), descriptor.Cut{Start: b.Index(n)})
			to := cutLeading(b, t.Layout(b), descriptor.Cut{Start: b.Index(int64(place))})
			moves = append(moves, lanes.Move{Source: source, From: from, To: to})
		}
	}
	f.Set(op.Result(), t.Assemble(b, moves...))
}

// join returns two vectors, one after the other along the first dimension.
func join(b *llbuild.Builder, first, second *lanes.Vector) *lanes.Vector {
	x, y := layoutWithRow(b, first.Type), layoutWithRow(b, second.Type)
	shape := slices.Clone(withRow(first.Shape))
	shape[0] += withRow(second.Shape)[0]
	t := lanes.NewType(&b.Target, shape, first.Elem)
	return t.Assemble(b,
		lanes.Move{Source: first, From: x, To: t.Layout(b).Window(0, b.Index(0), x.Size(0))},
		lanes.Move{Source: second, From: y, To: t.Layout(b).Window(0, x.Size(0), y.Size(0))})
}

// shuffleByTable keeps the mask as data, so that the code does not grow with it.
func shuffleByTable(b *llbuild.Builder, t *lanes.Type, source *lanes.Vector, mask []int64) *lanes.Vector {
	table := b.Private("mask", llbuild.Table(types.NewArray(uint64(len(mask)), types.I32), func(i int) llbuild.Value {
		return llbuild.Int(types.I32, max(mask[i], 0))
	}))
	read := source.Reader()
	return t.Generate(b, func(point []llbuild.Value) llbuild.Value {
		picked := b.Load(types.I32, b.AdvanceInside(types.I32, table, point[0]))
		return read(slices.Concat([]llbuild.Value{b.ToIndex(picked)}, point[1:]))
	})
}

// withRowLength returns a vector type with another last size.
func withRowLength(m *ir.Module, t *ir.ShapedType, length int64) ir.Type {
	shape := slices.Clone(withRow(t.Shape))
	shape[len(shape)-1] = length
	return m.Types.Vector(shape, t.Elem)
}

func rowLength(t *ir.ShapedType) int64 {
	shape := withRow(t.Shape)
	return shape[len(shape)-1]
}

func verifyInterleave(m *ir.Module, op *ir.Op) error {
	if err := opdef.AllSame(op.Operands); err != nil {
		return err
	}
	t := typeOf(op.Operands[0])
	if rowLength(t) > math.MaxInt64/2 {
		return fmt.Errorf("the last size of %s is too large to double", t)
	}
	return opdef.ResultIs(op, withRowLength(m, t, 2*rowLength(t)))
}

func verifyDeinterleave(m *ir.Module, op *ir.Op) error {
	t := typeOf(op.Operands[0])
	if rowLength(t)%2 != 0 {
		return fmt.Errorf("the last size of %s must be even", t)
	}
	if err := opdef.ResultIs(op, withRowLength(m, t, rowLength(t)/2)); err != nil {
		return err
	}
	return opdef.AllSame(op.Results)
}

// everyOther returns the lanes of a Layout whose last index is even, or odd if start is 1.
func everyOther(b *llbuild.Builder, t *lanes.Type, start int) *descriptor.View {
	var cuts []descriptor.Cut
	for _, size := range lanes.Sizes(b, t.Shape) {
		cuts = append(cuts, descriptor.Cut{Start: b.Index(0), Size: size, Step: b.Index(1)})
	}
	half := b.Index(int64(t.RowLanes() / 2))
	cuts[len(cuts)-1] = descriptor.Cut{Start: b.Index(int64(start)), Size: half, Step: b.Index(2)}
	return t.Layout(b).Slice(cuts)
}

func lowerInterleave(f *codegen.Function, op *ir.Op) {
	b, t := f.Builder, resultLanes(f, op)
	var moves []lanes.Move
	for start, operand := range op.Operands {
		source := lanes.Of(f, operand)
		moves = append(moves, lanes.Move{Source: source, From: layoutWithRow(b, source.Type), To: everyOther(b, t, start)})
	}
	f.Set(op.Result(), t.Assemble(b, moves...))
}

func lowerDeinterleave(f *codegen.Function, op *ir.Op) {
	b, source, t := f.Builder, lanes.Of(f, op.Operands[0]), resultLanes(f, op)
	for start, result := range op.Results {
		f.Set(result, t.Assemble(b, lanes.Move{Source: source, From: everyOther(b, source.Type, start)}))
	}
}
