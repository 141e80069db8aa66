package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file bounds the memory of temporaries: the nests run for one block of the root's trips at a time.

const (
	// largestTemporary is in elements. It is exceeded only to have fewestRows.
	largestTemporary = 1 << 20
	// fewestRows are enough to repay what a nest does once, such as packing.
	fewestRows = 128
)

// A block is some trips of the outermost loop.
type block struct{ first, trips nest.Linear }

// inBlocks calls create once, where the temporaries exist, for a block that may stand for many.
func (e *emitter) inBlocks(create func(block)) {
	c, all, temporaries := e.outside(), e.loops[0][0].extent, e.temporaries()
	rows := all
	if slices.ContainsFunc(temporaries, func(a *array) bool { return !a.spans.hasFewerPoints(largestTemporary + 1) }) {
		widest := c.number(1)
		for _, a := range temporaries {
			widest = c.max(widest, c.points(a.spans[1:]))
		}
		fitting := c.max(c.apply("arith.divsi", c.number(largestTemporary), widest), c.number(fewestRows))
		rows = nest.Symbol(c.min(fitting, c.max(c.sum(all), c.number(1))))
	}
	for _, a := range temporaries {
		e.memrefs[a] = e.allocate(a, rows)
	}
	if rows.Equal(all) {
		create(block{trips: all})
	} else {
		bounds := []*ir.Value{c.number(0), c.sum(all), c.sum(rows)}
		loop := e.Insert(&ir.Op{Name: "scf.for", Operands: bounds, Regions: []*ir.Region{{}}})
		e.AddBlock(loop.Regions[0], []ir.Type{ir.Index}, func(args []*ir.Value) {
			first := nest.Symbol(args[0])
			create(block{first, nest.Symbol(c.min(c.sum(all.Minus(first)), c.sum(rows)))})
			e.Create("scf.yield", nil, nil)
		})
	}
	for _, a := range temporaries {
		e.Create("memref.dealloc", []*ir.Value{e.memrefs[a]}, nil)
	}
}

func (e *emitter) allocate(a *array, rows nest.Linear) *ir.Value {
	var shape ir.Shape
	var sizes []*ir.Value
	for _, extent := range a.spans.extents(rows) {
		if n, known := extent.Known(); known {
			shape = append(shape, max(n, 0))
		} else {
			shape = append(shape, ir.Dynamic)
			sizes = append(sizes, e.outside().max(e.outside().sum(extent), e.outside().number(0)))
		}
	}
	op := &ir.Op{Name: "memref.alloc", Operands: sizes, Segments: []int64{int64(len(sizes)), 0}}
	return e.Insert(op, e.Types.MemRef(shape, a.elem, nil, nil)).Result()
}

// extents returns those of the loops, but that the outermost has so many rows.
func (s scope) extents(rows nest.Linear) []nest.Linear {
	extents := []nest.Linear{rows}
	for _, l := range s[1:] {
		extents = append(extents, l.extent)
	}
	return extents
}

// shift returns what the counters of the whole loops are at a point of the block.
func (b block) shift(point []nest.Linear) []nest.Linear {
	return slices.Concat([]nest.Linear{point[0].Plus(b.first)}, point[1:])
}
