package common

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// MemRefOf returns the type of a value that is known to be a ranked memref.
func MemRefOf(v *ir.Value) *ir.MemRefType { return v.Type.(*ir.MemRefType) }

// Static returns what the type of a ranked memref says about it. The verifier has found its layout to be strided.
func Static(v *ir.Value) descriptor.Static {
	static, _ := descriptor.StaticOf(MemRefOf(v))
	return static
}

// SameContents reports whether two memrefs have the same element type and memory space.
func SameContents(a, b *ir.Value) bool {
	elemA, spaceA := ir.Contents(a.Type)
	elemB, spaceB := ir.Contents(b.Type)
	return elemA == elemB && ir.SameAttr(spaceA, spaceB)
}

// CheckView checks the result of an op that makes a view of its first operand against what the descriptor helper
// inferred. agree compares each size, stride and offset of the two.
func CheckView(m *ir.Module, op *ir.Op, inferred descriptor.Static, agree func(inferred, stated int64) bool) error {
	stated := Static(op.Result())
	if SameContents(op.Operands[0], op.Result()) && agree(inferred.Offset, stated.Offset) &&
		slices.EqualFunc(inferred.Sizes, stated.Sizes, agree) &&
		slices.EqualFunc(inferred.Strides, stated.Strides, agree) {
		return nil
	}
	return opdef.ResultIs(op, inferred.Type(m.Types, op.Operands[0].Type))
}

// Identical is the agreement that most view ops ask for.
func Identical(inferred, stated int64) bool { return inferred == stated }

// Transpose is the op behind memref.transpose and the view form of linalg.transpose.
func Transpose(summary string, agree func(inferred, stated int64) bool) opdef.Row {
	permutation := func(op *ir.Op) *ir.AffineMap { return ir.Get[*ir.AffineMap](op.Attrs, "permutation") }
	return opdef.Row{
		Summary:  summary,
		Operands: opdef.Groups{opdef.Ranked}, Results: opdef.Groups{opdef.Ranked},
		Attrs:   opdef.Attrs{opdef.Required("permutation", opdef.MapAttr)},
		Effects: ir.Pure, Traits: ir.NewView,
		Verify: func(m *ir.Module, op *ir.Op) error {
			order, ok := permutation(op).Permutation()
			if !ok {
				return errors.New("the map must name each of its dimensions once")
			}
			if rank := MemRefOf(op.Operands[0]).Rank(); len(order) != rank {
				return fmt.Errorf("the map has %s, but the memref has %d", diag.Count(len(order), "dimension"), rank)
			}
			return CheckView(m, op, Static(op.Operands[0]).Abstract().Permute(order).Static(), agree)
		},
		Lower: func(f *codegen.Function, op *ir.Op) {
			order, _ := permutation(op).Permutation()
			f.SetView(op.Result(), f.View(op.Operands[0]).Permute(order))
		},
	}
}

// CheckMixed checks a list of numbers and operands, as in [%i, 0, 4].
func CheckMixed(noun string, static []int64, dynamic []*ir.Value, want int) error {
	if len(static) != want {
		return fmt.Errorf("expected %s, found %d", diag.Count(want, noun), len(static))
	}
	if count := ir.CountDynamic(static); count != len(dynamic) {
		return fmt.Errorf("expected %s, found %d", diag.Count(count, noun+" operand"), len(dynamic))
	}
	for _, n := range static {
		if n < 0 && n != ir.Dynamic && noun != "stride" {
			return fmt.Errorf("no %s can be negative, but one is %d", noun, n)
		}
	}
	return nil
}

// CheckSizes checks that there is an operand for each size that the type of a tensor leaves open.
func CheckSizes(result *ir.Value, sizes []*ir.Value) error {
	want := ir.CountDynamic(result.Type.(*ir.ShapedType).Shape)
	if want != len(sizes) {
		return fmt.Errorf("%s needs %s, one for each '?', not %d",
			result.Type, diag.Count(want, "size operand"), len(sizes))
	}
	return nil
}

// CheckInside checks a slice against a shape, as far as both are static.
func CheckInside(shape ir.Shape, offsets, sizes, steps []int64) error {
	for dim, limit := range shape {
		start, size, step := offsets[dim], sizes[dim], steps[dim]
		switch {
		case limit == ir.Dynamic || start == ir.Dynamic || size == 0:
		case start >= limit:
			return fmt.Errorf("offset %d is out of bounds for dimension %d of size %d", start, dim, limit)
		case size != ir.Dynamic && step > 0 && size-1 > (limit-1-start)/step:
			return fmt.Errorf("%d elements from offset %d with step %d run past dimension %d of size %d",
				size, start, step, dim, limit)
		}
	}
	return nil
}

// CheckLanes checks that the lanes of a vector are elements of a memref.
func CheckLanes(array, elem, vector ir.Type) error {
	if ir.ElemOf(vector) != elem {
		return fmt.Errorf("the elements of %s are %s, but those of %s are not", array, elem, vector)
	}
	return nil
}
