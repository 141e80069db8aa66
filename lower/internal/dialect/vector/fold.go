package vector

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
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
	d := &fold{b: f.Builder, extents: extents, kept: kept, ordered: combinerOf(op).ordered(f.Program)}
	d.reduced = loopsOtherThan(kept, len(extents))
	if mask := maskOf(op); mask != nil && !isFullMask(mask) {
		d.mask = lanes.Of(f, mask)
	}
	return d
}

// isFullMask reports whether a mask is a constant with every lane set. Upstream drops such a mask, which may change
// the order of a sum.
func isFullMask(mask *ir.Value) bool {
	switch def := mask.Def; {
	case def.Is(ir.ConstantLike):
		data := ir.Get[*ir.Dense](def.Attrs, "value")
		return data != nil && !slices.Contains(data.Data, 0)
	case def != nil && opdef.RowOf(def).Attrs.Has("mask_dim_sizes"):
		return slices.Equal(def.Attrs.Ints("mask_dim_sizes"), typeOf(mask).Shape)
	}
	return false
}

func loopsOtherThan(some []int, count int) []int {
	return slices.DeleteFunc(countTo(count), func(loop int) bool { return slices.Contains(some, loop) })
}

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
	return append(slices.Clone(d.inputs), foldInput{d.mask, countTo(len(d.extents))})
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
			source = d.withRowsAlong(source, order)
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

// withRowsAlong transposes a source whose lanes are read more than once, if the last of some loops strides over it.
func (d *fold) withRowsAlong(source foldInput, order []int) foldInput {
	if len(source.loops) == len(order) {
		return source
	}
	dim := slices.Index(source.loops, order[len(order)-1])
	if dim < 0 || dim == len(source.loops)-1 {
		return source
	}
	loops := slices.Concat(source.loops[:dim], source.loops[dim+1:], source.loops[dim:dim+1])
	return foldInput{d.rearranged(source, loops), loops}
}

// rearranged returns the lanes of a source as a vector with one dimension for each of these loops.
func (d *fold) rearranged(source foldInput, loops []int) *lanes.Vector {
	t := lanes.NewType(&d.b.Target, shapeOfLoops(d.extents, loops), source.Elem)
	return t.Assemble(d.b, lanes.Move{Source: source.Vector, From: d.along(source.Layout(d.b), source.loops, loops)})
}

// setFolded sets the result of an op, and undoes vectorOrLane.
func setFolded(f *codegen.Function, op *ir.Op, result *lanes.Vector) {
	if ir.IsVector(op.Result().Type) {
		f.Set(op.Result(), result)
	} else {
		f.Set(op.Result(), result.At())
	}
}
