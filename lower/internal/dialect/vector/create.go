package vector

import (
	"errors"
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// createOps make vectors out of scalars, and scalars out of vectors.
func createOps() opdef.Table {
	mask := opdef.Groups{opdef.VectorOf("a vector of i1", opdef.Bool)}
	return opdef.Table{
		"vector.from_elements": {
			Summary:  "Makes a vector of scalars, given in row-major order.",
			Operands: opdef.Groups{opdef.Any.Many()}, Results: opdef.Groups{opdef.Vector},
			Effects: ir.Pure,
			Verify:  func(_ *ir.Module, op *ir.Op) error { return checkElements(op.Result(), op.Operands) },
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), resultLanes(f, op).FromScalars(f.Builder, f.Scalars(op.Operands)))
			},
		},
		"vector.to_elements": {
			Summary:  "Gives each lane of a vector, in row-major order.",
			Operands: opdef.Groups{opdef.Vector}, Results: opdef.Groups{opdef.Any.Many()},
			Effects: ir.Pure,
			Verify:  func(_ *ir.Module, op *ir.Op) error { return checkElements(op.Operands[0], op.Results) },
			Lower:   lowerToElements,
		},
		"vector.step": {
			Summary: "Makes the vector of the indices 0, 1, 2 and so on.",
			Results: opdef.Groups{opdef.VectorOf("a vector of indices", opdef.Index)},
			Effects: ir.Pure,
			Verify:  verifyStep,
			Lower: func(f *codegen.Function, op *ir.Op) {
				number := func(point []llbuild.Value) llbuild.Value { return point[0] }
				f.Set(op.Result(), resultLanes(f, op).Tabulate(f.Builder, number))
			},
		},
		"vector.create_mask": {
			Summary:  "Makes the mask of the lanes whose indices are all below some bounds.",
			Operands: opdef.Groups{opdef.Index.Many()}, Results: mask,
			Effects: ir.Pure,
			Verify:  func(_ *ir.Module, op *ir.Op) error { return checkBoundCount(op, len(op.Operands)) },
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), maskBelow(f.Builder, resultLanes(f, op), f.Scalars(op.Operands)))
			},
		},
		"vector.constant_mask": {
			Summary: "Makes the mask of the lanes whose indices are all below some constant bounds.",
			Results: mask,
			Attrs:   opdef.Attrs{opdef.Required("mask_dim_sizes", laneNumbersAttr).Of(ir.I64)},
			Effects: ir.Pure,
			Verify:  verifyConstantMask,
			Lower: func(f *codegen.Function, op *ir.Op) {
				bounds := lanes.Sizes(f.Builder, op.Attrs.Ints("mask_dim_sizes"))
				f.Set(op.Result(), maskBelow(f.Builder, resultLanes(f, op), bounds))
			},
		},
	}
}

func checkElements(vector *ir.Value, scalars []*ir.Value) error {
	t := typeOf(vector)
	if count, fits := t.Shape.Elements(); !fits || count != int64(len(scalars)) {
		return fmt.Errorf("%s needs one scalar for each lane, not %d", t, len(scalars))
	}
	for _, scalar := range scalars {
		if scalar.Type != t.Elem {
			return fmt.Errorf("the lanes of %s have type %s, not %s", t, t.Elem, scalar.Type)
		}
	}
	return nil
}

func lowerToElements(f *codegen.Function, op *ir.Op) {
	source := lanes.Of(f, op.Operands[0])
	for n, point := range lanes.Points(f.Builder, source.Shape) {
		f.Set(op.Results[n], source.At(point...))
	}
}

func verifyStep(_ *ir.Module, op *ir.Op) error {
	if t := typeOf(op.Result()); t.Rank() != 1 {
		return fmt.Errorf("the result must have one dimension, but is %s", t)
	}
	return nil
}

func checkBoundCount(op *ir.Op, count int) error {
	t := typeOf(op.Result())
	if want := len(withRow(t.Shape)); count != want {
		return fmt.Errorf("%s needs %s, not %d", t, diag.Count(want, "bound"), count)
	}
	return nil
}

func verifyConstantMask(_ *ir.Module, op *ir.Op) error {
	bounds := op.Attrs.Ints("mask_dim_sizes")
	if err := checkBoundCount(op, len(bounds)); err != nil {
		return err
	}
	for dim, size := range withRow(typeOf(op.Result()).Shape) {
		if bounds[dim] < 0 || bounds[dim] > size {
			return fmt.Errorf("the bound of dimension %d must be from 0 to %d, not %d", dim, size, bounds[dim])
		}
	}
	if slices.Min(bounds) == 0 && slices.Max(bounds) != 0 {
		return errors.New("one bound is 0, which makes the mask empty, so all must be 0")
	}
	return nil
}

// maskBelow returns the mask of the lanes whose every index is below its bound, which is signed.
func maskBelow(b *llbuild.Builder, t *lanes.Type, bounds []llbuild.Value) *lanes.Vector {
	below := func(point []llbuild.Value) llbuild.Value {
		all := llbuild.Value(llbuild.Bool(true))
		for dim, index := range point {
			all = b.And(all, b.Compare(enum.IPredSLT, index, bounds[dim]))
		}
		return all
	}
	last := bounds[len(bounds)-1]
	switch {
	case len(t.Shape) == 0:
		return t.Splat(b, below([]llbuild.Value{b.Index(0)}))
	case !t.InRows || !slices.ContainsFunc(bounds, isVariable):
		return t.Tabulate(b, below)
	}
	// Narrow lanes compare faster, and a bound that is cut to the row fits them.
	length := b.Resize(b.Max(b.Min(last, b.Index(int64(t.RowLanes()))), b.Index(0)), types.I32, true)
	row := b.Emit(&llvm.InstICmp{
		Pred: enum.IPredSLT, Typ: t.Row(),
		X: llbuild.LaneNumbers(countTo(t.RowLanes())), Y: b.Splat(length, uint64(t.RowLanes())),
	})
	return t.FromRows(b, func(_ int, outer []llbuild.Value) llbuild.Value {
		return b.Select(below(outer), row, llbuild.Zero(t.Row()))
	})
}
