package ops

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// MemRefOf returns the type of a value that is known to be a ranked memref.
func MemRefOf(v *ir.Value) *ir.MemRefType { return v.Type.(*ir.MemRefType) }

// Static returns what the type of a ranked memref says about it.
func (m *Module) Static(v *ir.Value) descriptor.Static { return m.Ranked(v.Type).Static() }

// SameContents reports whether two memrefs have the same element type and memory space.
func SameContents(a, b *ir.Value) bool {
	elemA, spaceA := ir.Contents(a.Type)
	elemB, spaceB := ir.Contents(b.Type)
	return elemA == elemB && ir.SameAttr(spaceA, spaceB)
}

// CheckView checks the result of an op that makes a view of its first operand against what the descriptor helper
// inferred. agree compares each size, stride and offset of the two.
func (m *Module) CheckView(op *ir.Op, inferred descriptor.Static, agree func(inferred, stated int64) bool) error {
	stated := m.Static(op.Result())
	if SameContents(op.Operands[0], op.Result()) && agree(inferred.Offset, stated.Offset) &&
		slices.EqualFunc(inferred.Sizes, stated.Sizes, agree) && slices.EqualFunc(inferred.Strides, stated.Strides, agree) {
		return nil
	}
	return ResultIs(op, inferred.Type(m.Types, op.Operands[0].Type))
}

// Identical is the agreement that most view ops ask for.
func Identical(inferred, stated int64) bool { return inferred == stated }

// Transpose is the op behind memref.transpose and the view form of linalg.transpose.
func Transpose(summary string, agree func(inferred, stated int64) bool) Def {
	permutation := func(op *ir.Op) *ir.AffineMap { return ir.Get[*ir.AffineMap](op.Attrs, "permutation") }
	return Def{
		Summary:  summary,
		Operands: Groups{Ranked}, Results: Groups{Ranked}, Attrs: Attrs{Required("permutation", MapAttr)},
		Verify: func(m *Module, op *ir.Op) error {
			order, ok := permutation(op).Permutation()
			if !ok {
				return errors.New("the map must name each of its dimensions once")
			}
			if rank := MemRefOf(op.Operands[0]).Rank(); len(order) != rank {
				return fmt.Errorf("the map has %s, but the memref has %d", diag.Count(len(order), "dimension"), rank)
			}
			return m.CheckView(op, m.Static(op.Operands[0]).Abstract().Permute(order).Static(), agree)
		},
		Lower: func(f *Function, op *ir.Op) {
			order, _ := permutation(op).Permutation()
			f.SetView(op.Result(), f.View(op.Operands[0]).Permute(order))
		},
	}
}
