package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// A contraction is the state of emitting one.
type contraction struct {
	schedule.Contraction
	conversions []*body
	rest        *body
	// block has the most trips of each loop in one block of panels.
	block []llbuild.Value
	// staged has, for each input that is copied, a view of a block's shape onto the place of that copy.
	staged []*descriptor.View
	// offsets has, for each input that is not in panels, a table of how far each step into the depth leads.
	offsets []llbuild.Value
	// onHeap is what has to be freed at the end.
	onHeap []llbuild.Value
}

func newContraction(s space, plan schedule.Contraction) *contraction {
	c := &contraction{Contraction: plan, block: blockOf(s, plan)}
	c.conversions, c.rest = s.split()
	c.staged, c.offsets = make([]*descriptor.View, s.inputs), make([]llbuild.Value, s.inputs)
	return c
}

// blockOf takes whole loops of the depth, from the innermost on, and then an equal share of the next. So a block's
// steps follow each other in the order written, and those of a last, shorter block are the first of a whole one.
func blockOf(s space, plan schedule.Contraction) []llbuild.Value {
	f, one := s.f, s.f.Index(1)
	block, room := slices.Repeat([]llbuild.Value{one}, s.rank()), f.Index(plan.Depth)
	for loop := s.rank() - 1; loop > plan.Row; loop-- {
		block[loop] = ceilDiv(f, s.extent(loop), ceilDiv(f, s.extent(loop), room))
		room = f.Max(f.UDiv(room, s.extent(loop)), one)
	}
	width, depth := f.Index(plan.Width()), descriptor.Product(f.Builder, block)
	fitting := f.Max(f.UDiv(f.Index(plan.BlockElements), f.Mul(depth, width)), one)
	block[plan.Column] = f.Mul(f.Min(fitting, ceilDiv(f, s.extent(plan.Column), width)), width)
	block[plan.Row] = f.Index(plan.Rows)
	return block
}

func (c *contraction) emit(s space) {
	f := s.f
	for i, role := range c.Inputs {
		view := s.views[i]
		switch elem := c.elemOf(s, i); role {
		case schedule.Packed:
			place := c.reserve(f, elem, f.Mul(c.block[c.Column], c.depthOf(s, c.block)))
			c.staged[i] = panelsAt(f.Builder, elem, place, c.Contraction, c.block, nil)
		case schedule.Gathered:
			c.staged[i] = c.rowsAt(f.Builder, elem, c.reserve(f, elem, f.Index(c.Rows*c.Depth)))
			view = c.staged[i]
		}
		if !role.InPanels() {
			c.offsets[i] = c.tabulate(s, view)
		}
	}
	s.sweep(0, c.Column, func(s space) {
		s.blocks(c.Column, c.block[c.Column], func(s space) { c.depthBlocks(s, c.Row+1) })
	})
	for _, allocated := range c.onHeap {
		f.Free(allocated)
	}
}

// reserve returns memory for count elements, which lasts to the end of emit.
func (c *contraction) reserve(f *codegen.Function, elem llbuild.Type, count llbuild.Value) llbuild.Value {
	allocated, aligned := f.Workspace(elem, count)
	if allocated != nil {
		c.onHeap = append(c.onHeap, allocated)
	}
	return aligned
}

// elemOf returns the type of an input's elements as the tiles see them.
func (c *contraction) elemOf(s space, input int) llbuild.Type {
	if conversion := c.conversions[input]; conversion != nil {
		return s.f.LLVM(conversion.outputType())
	}
	return s.views[input].Unit()
}

func (c *contraction) depthOf(s space, extents []llbuild.Value) llbuild.Value {
	return descriptor.Product(s.f.Builder, extents[c.Row+1:])
}

// panelsAt lays panels out from a place on. The view is right for the first column of each, and the others follow that.
// The loops in outer get panels of their own.
func panelsAt(
	b *llbuild.Builder, elem llbuild.Type, place llbuild.Value, plan schedule.Contraction,
	sizes []llbuild.Value, outer []int,
) *descriptor.View {
	start, depth := descriptor.At(b, elem, nil, place), sizes[plan.Row+1:]
	across := slices.Concat(outer, []int{plan.Column})
	var acrossSizes []llbuild.Value
	for _, loop := range across {
		acrossSizes = append(acrossSizes, sizes[loop])
	}
	panels := start.RowMajor(slices.Concat(acrossSizes, depth))
	onePanel := start.RowMajor(slices.Concat(depth, []llbuild.Value{b.Index(plan.Width())}))

	strides := b.Indices(make([]int64, len(sizes)))
	for dim, loop := range across {
		strides[loop] = panels.Stride(dim)
	}
	copy(strides[plan.Row+1:], onePanel.Strides())
	return start.Restride(b.Index(0), sizes, strides)
}

// rowsAt lays the rows of a tile out from a place on, each with a block's depth in order.
func (c *contraction) rowsAt(b *llbuild.Builder, elem llbuild.Type, place llbuild.Value) *descriptor.View {
	rows := descriptor.At(b, elem, nil, place).RowMajor(c.block[c.Row:])
	return rows.Restride(b.Index(0), c.block, append(b.Indices(make([]int64, c.Row)), rows.Strides()...))
}

// tabulate returns a table of the place in a view of each step into the depth of a block.
func (c *contraction) tabulate(s space, view *descriptor.View) llbuild.Value {
	f := s.f
	place := c.reserve(f, f.IndexType, f.Index(c.Depth))
	table := descriptor.At(f.Builder, f.IndexType, nil, place).RowMajor(c.block[c.Row+1:])
	steps := view.Restride(f.Index(0), table.Sizes(), view.Strides()[c.Row+1:])
	RowMajor(f, table.Sizes(), func(point []llbuild.Value) { f.Store(steps.Place(point), table.Inside(point...)) })
	return place
}

func (c *contraction) depthBlocks(s space, loop int) {
	if loop < s.rank() {
		s.blocks(loop, c.block[loop], func(s space) { c.depthBlocks(s, loop+1) })
		return
	}
	width := s.f.Index(c.Width())
	for i, role := range c.Inputs {
		if role == schedule.Packed {
			s = c.pack(s, i)
		}
	}
	s.sweep(c.Column+1, c.Row, func(s space) {
		s.blocks(c.Row, c.block[c.Row], func(s space) {
			for i, role := range c.Inputs {
				if role == schedule.Gathered {
					s = c.gather(s, i)
				}
			}
			s.blocks(c.Column, width, c.visitTile)
		})
	})
}

// pack copies a block of an input into panels, and returns the space that reads it from there.
func (c *contraction) pack(s space, input int) space {
	f, width := s.f, s.f.Index(c.Width())
	panels := c.staged[input].WithSizes(s.views[0].Sizes())
	order := append(loopsFrom(c.Row+1, s.rank()), c.Column)
	fill := func(panel space) {
		panel = panel.with(1, panel.output().WithStride(c.Column, 1))
		bytes := f.Mul(c.depthOf(s, panel.output().Sizes()), f.Index(c.Width()*f.SizeOf(panels.Unit())))
		copyAll := func(panel space) { panel.permute(order).retyped().emit() }
		isWhole := f.Equal(panel.extent(c.Column), width)
		either(f, isWhole, func() { copyAll(panel.window(c.Column, f.Index(0), width)) }, func() {
			f.Clear(panel.output().Address(), bytes) // lanes that hold nothing must not hold a subnormal, which is slow
			copyAll(panel)
		})
	}
	s.copying(input, panels, c.conversions[input]).blocks(c.Row+1, c.packedTogether(s, input), func(steps space) {
		steps.blocks(c.Column, width, fill)
	})
	return s.with(input, panels)
}

// packedTogether returns how many trips of the first loop of the depth are copied to one panel after another. A narrow
// panel by itself would read one cache line of each row, and the processor could not fetch those ahead.
func (c *contraction) packedTogether(s space, input int) llbuild.Value {
	const lineBytes, fewRows = 64, 8
	isNarrow := c.Width()*s.f.SizeOf(s.views[input].Unit()) <= lineBytes
	if isNarrow && s.typical[input][c.Column] == 1 && s.rank() == c.Row+2 {
		return s.f.Index(fewRows)
	}
	return s.extent(c.Row + 1)
}

// gather is pack for the rows of a tile.
func (c *contraction) gather(s space, input int) space {
	rows := c.staged[input].WithSizes(s.views[0].Sizes())
	s.copying(input, rows, c.conversions[input]).permute(loopsFrom(c.Row, s.rank())).retyped().emit()
	return s.with(input, rows)
}

// copying returns the space that copies an operand to memory of the kernel's own.
func (s space) copying(operand int, target *descriptor.View, conversion *body) space {
	copier := space{
		f: s.f, views: []*descriptor.View{s.views[operand], target}, inputs: 1,
		typical: [][]int64{s.typical[operand], s.typical[operand]},
		apart:   true, distinct: true, sorted: true, serial: true,
	}
	if conversion != nil {
		copier.body, copier.captured = conversion, s.captured
	}
	return copier
}

// retyped returns a copying space that expects of its output the strides that are known, and otherwise far ones.
func (s space) retyped() space {
	s.typical = [][]int64{s.typical[0], typicalStrides(s.output())}
	return s
}

// reversed returns the space that copies the other way.
func (s space) reversed() space {
	s.views, s.typical = []*descriptor.View{s.views[1], s.views[0]}, [][]int64{s.typical[1], s.typical[0]}
	s.sorted = false
	return s
}

func loopsFrom(first, end int) (loops []int) {
	for loop := first; loop < end; loop++ {
		loops = append(loops, loop)
	}
	return loops
}

// visitTile updates a tile of the output where it is, if its rows are whole vectors, and otherwise in a copy.
func (c *contraction) visitTile(s space) {
	f, plane := s.f, []int{c.Row, c.Column}
	wide, some := f.Equal(s.extent(c.Column), f.Index(c.Width())), llbuild.Value(llbuild.Bool(true))
	for _, constraint := range s.constraints {
		least, most := constraint.Permute(plane).Extremes()
		wide = f.And(wide, f.Compare(enum.IPredSGE, least, f.Index(0)))
		some = f.And(some, f.Compare(enum.IPredSGE, most, f.Index(0)))
	}
	adjacent := s.output().HasStride(c.Column, 1)
	either(f, f.And(wide, adjacent), func() { c.callTile(s) }, func() {
		// A version for whole tiles pays only if most tiles are copied.
		whole := llbuild.Value(llbuild.Bool(false))
		if s.typical[s.inputs][c.Column] != 1 {
			whole = f.And(wide, f.Equal(s.extent(c.Row), c.block[c.Row]))
		}
		when(f, some, func() { c.visitCopyOfTile(s, whole) })
	})
}

func (c *contraction) visitCopyOfTile(s space, whole llbuild.Value) {
	f, elem := s.f, s.output().Unit()
	place := f.Cast(f.Slot(types.NewArray(uint64(c.Rows*c.Width()), elem), f.CPU.VectorBytes), elem)
	strides := make([]int64, s.rank())
	strides[c.Row], strides[c.Column] = c.Width(), 1
	copied := descriptor.At(f.Builder, elem, nil, place).Restride(f.Index(0), s.views[0].Sizes(), f.Indices(strides))

	partly := s.copying(s.inputs, copied, nil)
	partly.constraints = s.constraints
	partly = partly.permute([]int{c.Row, c.Column}).retyped()
	wholly := partly.resized(f.Indices([]int64{c.Rows, c.Width()}))
	wholly.constraints = nil
	either(f, whole, wholly.emit, func() {
		f.Clear(place, f.Index(c.Rows*c.Width()*f.SizeOf(elem)))
		partly.emit()
	})
	c.callTile(s.with(s.inputs, copied))
	either(f, whole, wholly.reversed().emit, partly.reversed().emit)
}
