package vector

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/lanes"
)

// This file runs a fold whose accumulator is in rows.

// unrolled writes out the updates.
func (d *fold) unrolled(acc *lanes.Vector) *lanes.Vector {
	var readers []pointReader
	for _, source := range d.sources() {
		if source.InRows {
			readers = append(readers, d.shuffler(source))
		} else {
			readers = append(readers, d.loader(source))
		}
	}
	for _, point := range lanes.Points(d.b, shapeOfLoops(d.extents, d.reduced)) {
		acc = d.stepRows(acc, readers, point)
	}
	return acc
}

// carryingRows keeps the accumulator in registers, through loops over the reduced dimensions.
func (d *fold) carryingRows(acc *lanes.Vector) *lanes.Vector {
	var readers []pointReader
	for _, source := range d.sources() {
		readers = append(readers, d.loader(source))
	}
	t := acc.Type
	var from func(outer, rows []llbuild.Value) []llbuild.Value
	from = func(outer, rows []llbuild.Value) []llbuild.Value {
		if len(outer) == len(d.reduced) {
			return t.Parts(d.stepRows(t.FromParts(d.b, rows).(*lanes.Vector), readers, outer))
		}
		trips := d.b.Index(d.extents[d.reduced[len(outer)]])
		return d.b.Fold(trips, rows, func(i llbuild.Value, rows []llbuild.Value) []llbuild.Value {
			return from(append(outer, i), rows)
		})
	}
	return t.FromParts(d.b, from(nil, t.Parts(acc))).(*lanes.Vector)
}

func (d *fold) stepRows(acc *lanes.Vector, readers []pointReader, point []llbuild.Value) *lanes.Vector {
	operands := []*lanes.Vector{acc}
	for _, read := range readers {
		operands = append(operands, read(point))
	}
	return lanes.Map1(d.b, acc.Type, operands, d.step)
}

// A pointReader returns the lanes of a source at a point of the reduced dimensions, in the accumulator's shape.
type pointReader func(point []llbuild.Value) *lanes.Vector

// keptType returns the type of what a pointReader returns.
func (d *fold) keptType(source foldInput) *lanes.Type {
	return lanes.NewType(&d.b.Target, shapeOfLoops(d.extents, d.kept), source.Elem)
}

// shuffler reads rows, at constant points.
func (d *fold) shuffler(source foldInput) pointReader {
	t, view := d.keptType(source), d.along(source.Layout(d.b), source.loops, slices.Concat(d.reduced, d.kept))
	return func(point []llbuild.Value) *lanes.Vector {
		return t.Assemble(d.b, lanes.Move{Source: source.Vector, From: atLeading(d.b, view, point)})
	}
}

// loader reads memory, at any points.
func (d *fold) loader(source foldInput) pointReader {
	t, view := d.keptType(source), d.along(source.Memory(), source.loops, slices.Concat(d.reduced, d.kept))
	return func(point []llbuild.Value) *lanes.Vector {
		return t.FromRows(d.b, func(_ int, outer []llbuild.Value) llbuild.Value {
			row := atLeading(d.b, view, slices.Concat(point, outer))
			if row.Rank() == 0 {
				return d.b.Splat(d.b.Load(source.Elem, row.Inside()), 1)
			}
			return row.LoadVector(0, t.RowLanes())
		})
	}
}

// atLeading returns the part of a view that has these first indices.
func atLeading(b *llbuild.Builder, view *descriptor.View, indices []llbuild.Value) *descriptor.View {
	var cuts []descriptor.Cut
	for _, index := range indices {
		cuts = append(cuts, descriptor.Cut{Start: index})
	}
	return cutLeading(b, view, cuts...)
}
