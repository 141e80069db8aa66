package fuse

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file gives sizes that are the same one name, however many ops ask for them.

// A dimension is one of a memref, under the name that view.shaped gives that.
type dimension struct {
	memref *ir.Value
	dim    int
}

// measured returns the dimension whose size an op gives, if that is known.
func (f *function) measured(op *ir.Op) (d dimension, known bool) {
	if !op.Is(ir.Measures) || len(op.Operands) != 2 || typeOf(op.Operands[0]) == nil {
		return d, false
	}
	dim, known := op.Operands[1].ConstantInt()
	memref := f.viewOf(op.Operands[0]).shaped
	return dimension{memref, int(dim)}, known && dim >= 0 && dim < int64(typeOf(memref).Rank())
}

// operand returns the value that an allocation was given as the size of d, or nil.
func (d dimension) operand() *ir.Value {
	shape := typeOf(d.memref).Shape
	if !analysis.IsAllocation(d.memref.Def) || shape[d.dim] != ir.Dynamic {
		return nil
	}
	return d.memref.Def.Group("sizes")[ir.CountDynamic(shape[:d.dim])]
}

// allocatedSize returns the operand of an allocation that an op reads back, or nil.
func (f *function) allocatedSize(op *ir.Op) *ir.Value {
	if d, known := f.measured(op); known {
		return d.operand()
	}
	return nil
}

// sizeOrigin follows a size back through the allocations that it was read from.
func (f *function) sizeOrigin(v *ir.Value) *ir.Value {
	given := f.allocatedSize(v.Def)
	if given == nil {
		return v
	}
	if f.origins[v] == nil {
		f.origins[v] = f.sizeOrigin(given)
	}
	return f.origins[v]
}

// canonical returns a sum with each size in it under the name by which the stretch first met that.
func (s *stretch) canonical(sum nest.Linear) nest.Linear {
	renamed := nest.Linear{Constant: sum.Constant, Factors: sum.Factors}
	for _, term := range sum.Terms {
		renamed = renamed.PlusTimes(s.symbol(term.Value), term.Factor)
	}
	return renamed
}

func (s *stretch) symbol(v *ir.Value) nest.Linear {
	v = s.sizeOrigin(v)
	d, isSize := s.measured(v.Def)
	if !isSize {
		return nest.Symbol(v)
	}
	if size := typeOf(d.memref).Shape[d.dim]; size != ir.Dynamic {
		return nest.Number(size)
	}
	if s.sizes[d] == nil {
		s.sizes[d] = v
	}
	return nest.Symbol(s.sizes[d])
}

// sizeOf returns the size of a dimension of a ranked memref, if a constant or a value is known to be that.
func (s *stretch) sizeOf(memref *ir.Value, dim int) (size nest.Linear, known bool) {
	if size := typeOf(memref).Shape[dim]; size != ir.Dynamic {
		return nest.Number(size), true
	}
	d := dimension{s.viewOf(memref).shaped, dim}
	switch t := typeOf(d.memref); {
	case t.Shape[dim] != ir.Dynamic:
		return nest.Number(t.Shape[dim]), true
	case d.operand() != nil:
		return s.symbol(d.operand()), true
	case s.sizes[d] != nil:
		return nest.Symbol(s.sizes[d]), true
	}
	return size, false
}

func (s *stretch) hasSize(memref *ir.Value, dim int, wanted nest.Linear) bool {
	size, known := s.sizeOf(memref, dim)
	return known && size.Equal(wanted)
}

// guessedTrips stands for an extent that only the running program knows.
const guessedTrips = 1024

func guess(extent nest.Linear) float64 {
	if trips, known := extent.Known(); known {
		return float64(trips)
	}
	return guessedTrips
}

// points estimates the size of the domain.
func (s *step) points() float64 {
	points := 1.0
	for _, extent := range s.extents {
		points *= guess(extent)
	}
	return points
}

// bytes estimates how much memory an access of s covers.
func (s *step) bytes(access nest.Access) float64 {
	bits := ir.BitWidth(access.Elem())
	if pair, ok := access.Elem().(*ir.ComplexType); ok {
		bits = 2 * ir.BitWidth(pair.Elem)
	}
	bytes := float64((bits + 7) / 8)
	for _, index := range access.Indices {
		span, points := 1.0, 1.0
		for loop, factor := range index.Factors {
			if factor != 0 {
				span += float64(abs(factor)) * (guess(s.extents[loop]) - 1)
				points *= guess(s.extents[loop])
			}
		}
		bytes *= min(span, points)
	}
	return bytes
}
