package vector

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
)

// A fold updates each lane of an accumulator once for each point of some reduced dimensions, in row-major order. Only
// that order shows in the result, so whole rows of the accumulator are updated at a time.
type fold struct {
	b *llbuild.Builder
	// kept and reduced list the op's loops: those of the accumulator's dimensions, and the others.
	kept, reduced []int
	// extents has the size of each loop.
	extents ir.Shape
	inputs  []foldInput
	// mask has a dimension for each loop. It may be nil.
	mask *lanes.Vector
	// update returns the next value of a lane, given one lane of each input.
	update func(acc llbuild.Value, inputs []llbuild.Value) llbuild.Value
	// ordered says that LLVM may not reassociate the updates.
	ordered bool
}

// A foldInput is a vector, with the loop that runs over each of its dimensions.
type foldInput struct {
	*lanes.Vector
	loops []int
}

// A fold is written out, without a loop, up to this many updates of rows and of lanes.
const (
	mostRowUpdates  = 256
	mostLaneUpdates = 4096
)

// newFold returns the fold of an op, under its mask, that reduces the loops which are not kept.
func newFold(f *codegen.Function, op *ir.Op, extents ir.Shape, kept []int) *fold {
	d := &fold{b: f.Builder, extents: extents, kept: kept, ordered: combinerOf(op).ordered()}
	d.reduced = loopsOtherThan(kept, len(extents))
	if mask := maskOf(op); mask != nil {
		d.mask = lanes.Of(f, mask)
	}
	return d
}

func loopsOtherThan(some []int, count int) (others []int) {
	for loop := range count {
		if !slices.Contains(some, loop) {
			others = append(others, loop)
		}
	}
	return others
}

func allLoops(count int) []int { return loopsOtherThan(nil, count) }

func shapeOfLoops(extents ir.Shape, loops []int) ir.Shape {
	shape := make(ir.Shape, len(loops))
	for dim, loop := range loops {
		shape[dim] = extents[loop]
	}
	return shape
}

// along returns a view of an input's lanes that has one dimension for each of these loops.
func (d *fold) along(view *descriptor.View, own, loops []int) *descriptor.View {
	from := make([]int, len(loops))
	for dim, loop := range loops {
		from[dim] = slices.Index(own, loop)
	}
	return view.Broadcast(lanes.Sizes(d.b, shapeOfLoops(d.extents, loops)), from)
}

// sources returns the inputs, and then the mask.
func (d *fold) sources() []foldInput {
	if d.mask == nil {
		return d.inputs
	}
	return append(slices.Clone(d.inputs), foldInput{d.mask, allLoops(len(d.extents))})
}

// step is update under the mask. It is given a lane of the accumulator and one of each source.
func (d *fold) step(lane []llbuild.Value) llbuild.Value {
	acc, sources := lane[0], lane[1:]
	next := d.update(acc, sources[:len(d.inputs)])
	if d.mask == nil {
		return next
	}
	return d.b.Select(sources[len(d.inputs)], next, acc)
}

// run returns the final value of the accumulator.
func (d *fold) run(acc *lanes.Vector) *lanes.Vector {
	points, _ := shapeOfLoops(d.extents, d.reduced).Elements()
	rowUpdates := points * int64(acc.RowCount())
	switch {
	case !acc.InRows || !d.worksOnRows(acc):
		return d.inMemory(acc)
	case rowUpdates <= mostRowUpdates && rowUpdates*int64(acc.RowLanes()) <= mostLaneUpdates:
		return d.unrolled(acc)
	case acc.RowLanes() > 1 && !d.prefersReducedInside():
		return d.carryingRows(acc)
	}
	return d.inMemory(acc)
}

func (d *fold) worksOnRows(acc *lanes.Vector) bool {
	elems := []llbuild.Type{acc.Elem}
	for _, source := range d.sources() {
		elems = append(elems, source.Elem)
	}
	return d.b.Record(elems, func(lane []llbuild.Value) []llbuild.Value { return []llbuild.Value{d.step(lane)} }) != nil
}

// reducesRows reports whether the last reduced loop runs along the rows of every input.
func (d *fold) reducesRows() bool {
	return len(d.reduced) > 0 && !slices.ContainsFunc(d.inputs, func(input foldInput) bool {
		return len(input.loops) == 0 || input.loops[len(input.loops)-1] != d.reduced[len(d.reduced)-1]
	})
}

// prefersReducedInside reports whether LLVM can vectorize the last reduced loop.
func (d *fold) prefersReducedInside() bool { return !d.ordered && d.reducesRows() }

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
	cuts := make([]descriptor.Cut, view.Rank())
	for dim := range cuts {
		if dim < len(indices) {
			cuts[dim] = descriptor.Cut{Start: indices[dim]}
		} else {
			cuts[dim] = descriptor.Cut{Start: b.Index(0), Size: view.Size(dim), Step: b.Index(1)}
		}
	}
	return view.Slice(cuts)
}

// inMemory updates one lane at a time, with an inner loop that LLVM can vectorize.
func (d *fold) inMemory(acc *lanes.Vector) *lanes.Vector {
	b, outer := d.b, max(len(d.kept)-1, 0)
	if d.prefersReducedInside() {
		outer = len(d.kept)
	}
	order := slices.Concat(d.kept[:outer], d.reduced, d.kept[outer:])
	initial := acc.Reader()
	return acc.Fill(b, func(memory *descriptor.View) {
		lanes.Loop(b, memory.Sizes(), func(point []llbuild.Value) { b.Store(initial(point), memory.Inside(point...)) })
		views := []*descriptor.View{d.along(memory, d.kept, order)}
		for _, source := range d.sources() {
			views = append(views, d.along(source.Memory(), source.loops, order))
		}
		lanes.Loop(b, views[0].Sizes(), func(point []llbuild.Value) {
			var lane []llbuild.Value
			for _, view := range views {
				lane = append(lane, b.Load(view.Unit(), view.Inside(point...)))
			}
			b.Store(d.step(lane), views[0].Inside(point...))
		})
	})
}

// combineLanes runs a fold that has one input, and no update but to combine the accumulator with it.
func (d *fold) combineLanes(c combiner, input foldInput, acc *lanes.Vector) *lanes.Vector {
	b := d.b
	d.inputs = []foldInput{input}
	d.update = func(acc llbuild.Value, lane []llbuild.Value) llbuild.Value { return c.combine(b, acc, lane[0]) }
	if !input.InRows || !d.prefersReducedInside() || c.formula(b, acc.Elem) == nil {
		return d.run(acc)
	}
	// The order is free, so the rows are combined with each other first, and only then across their lanes.
	last := len(d.reduced) - 1
	d.kept, d.reduced = append(slices.Clone(d.kept), d.reduced[last]), d.reduced[:last]
	partial := d.run(d.keptType(input).Splat(b, c.neutral(acc.Elem)))
	var scalars []llbuild.Value
	for n, point := range lanes.Points(b, acc.Shape) {
		scalars = append(scalars, c.acrossRow(b, acc.At(point...), partial.RowAt(n)))
	}
	return acc.FromScalars(b, scalars)
}

// asVector returns an operand, and for a scalar the vector of rank 0 that holds it.
func asVector(f *codegen.Function, v *ir.Value) *lanes.Vector {
	if ir.IsVector(v.Type) {
		return lanes.Of(f, v)
	}
	return holding(f.Builder, f.Scalar(v))
}

func holding(b *llbuild.Builder, x llbuild.Value) *lanes.Vector {
	return lanes.NewType(&b.Target, nil, x.Type()).Splat(b, x)
}

// setFolded sets the result of an op, and undoes asVector.
func setFolded(f *codegen.Function, op *ir.Op, result *lanes.Vector) {
	if ir.IsVector(op.Result().Type) {
		f.Set(op.Result(), result)
	} else {
		f.Set(op.Result(), result.At())
	}
}
