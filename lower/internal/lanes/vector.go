package lanes

import (
	"iter"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A Vector is a value. Like the value, its memory is never written once it is made.
type Vector struct {
	*Type
	b     *llbuild.Builder
	parts []llbuild.Value // the rows, or the address of the lanes
}

// Of returns a vector operand.
func Of(f *codegen.Function, v *ir.Value) *Vector { return f.Get(v).(*Vector) }

// Name names the parts of v.
func (v *Vector) Name(name string) {
	for _, part := range v.parts {
		v.b.Name(part, name)
	}
}

// RowAt returns row n of a vector that is InRows.
func (v *Vector) RowAt(n int) llbuild.Value { return v.parts[n] }

// WithRow returns a vector that is InRows, with row n replaced.
func (v *Vector) WithRow(n int, row llbuild.Value) *Vector {
	rows := slices.Clone(v.parts)
	rows[n] = row
	return &Vector{v.Type, v.b, rows}
}

// Rows yields the number of each row, and its constant indices in the other dimensions.
func (t *Type) Rows(b *llbuild.Builder) iter.Seq2[int, []llbuild.Value] {
	return Points(b, t.outerShape())
}

// Points yields the points of a shape in row-major order, as constants, each with its number.
func Points(b *llbuild.Builder, shape ir.Shape) iter.Seq2[int, []llbuild.Value] {
	return func(yield func(int, []llbuild.Value) bool) {
		count, _ := shape.Elements()
		for n := range count {
			point, rest := make([]llbuild.Value, len(shape)), n
			for dim, size := range slices.Backward(shape) {
				point[dim], rest = b.Index(rest%size), rest/size
			}
			if !yield(int(n), point) {
				return
			}
		}
	}
}

// Loop emits loops that run body at each point inside some sizes, in row-major order.
func Loop(b *llbuild.Builder, sizes []llbuild.Value, body func(point []llbuild.Value)) {
	var from func(outer []llbuild.Value)
	from = func(outer []llbuild.Value) {
		switch dim := len(outer); {
		case dim == len(sizes):
			body(outer)
		case llbuild.Is(sizes[dim], 1):
			from(append(outer, b.Index(0)))
		default:
			b.Repeat(sizes[dim], func(i llbuild.Value) { from(append(outer, i)) })
		}
	}
	from(nil)
}

func known(index llbuild.Value) int {
	n, _ := llbuild.Known(index)
	return int(n)
}

// FromRows makes a vector that is InRows. row is given what Rows yields.
func (t *Type) FromRows(b *llbuild.Builder, row func(n int, outer []llbuild.Value) llbuild.Value) *Vector {
	v := &Vector{Type: t, b: b}
	for n, outer := range t.Rows(b) {
		v.parts = append(v.parts, row(n, outer))
	}
	return v
}

func (t *Type) in(b *llbuild.Builder, address llbuild.Value) *descriptor.View {
	return t.Layout(b).In(address, address)
}

// rowIn returns row n of the lanes in memory.
func (t *Type) rowIn(b *llbuild.Builder, memory *descriptor.View, n int) *descriptor.View {
	whole := descriptor.Cut{Start: b.Index(0), Size: b.Index(int64(t.RowLanes())), Step: b.Index(1)}
	return t.asRows(b, memory).Slice([]descriptor.Cut{{Start: b.Index(int64(n))}, whole})
}

// Fill makes a vector of any size from what write stores in fresh memory, which has the vector's shape.
func (t *Type) Fill(b *llbuild.Builder, write func(memory *descriptor.View)) *Vector {
	memory := t.in(b, b.Room(t.Elem, int64(t.count)))
	write(memory)
	return t.adopt(b, memory)
}

// Overwrite is Fill with memory that starts with the lanes of v.
func (v *Vector) Overwrite(write func(memory *descriptor.View)) *Vector {
	return v.Fill(v.b, func(memory *descriptor.View) {
		copyLanes(v.b, memory, v.Memory())
		write(memory)
	})
}

// adopt makes a vector of the lanes in memory that nothing will write to again.
func (t *Type) adopt(b *llbuild.Builder, memory *descriptor.View) *Vector {
	if !t.InRows {
		return &Vector{t, b, []llbuild.Value{memory.Aligned()}}
	}
	return t.FromRows(b, func(n int, _ []llbuild.Value) llbuild.Value {
		return t.rowIn(b, memory, n).LoadVector(0, t.RowLanes())
	})
}

// Generate makes a vector in loops, from the scalar that lane returns for each point.
func (t *Type) Generate(b *llbuild.Builder, lane func(point []llbuild.Value) llbuild.Value) *Vector {
	return t.Fill(b, func(memory *descriptor.View) {
		Loop(b, memory.Sizes(), func(point []llbuild.Value) {
			b.Store(b.Coerce(lane(point), t.Elem), memory.Inside(point...))
		})
	})
}

// Tabulate is Generate for lanes that are constant at a constant point. It makes rows without a loop.
func (t *Type) Tabulate(b *llbuild.Builder, lane func(point []llbuild.Value) llbuild.Value) *Vector {
	if !t.InRows {
		return t.Generate(b, lane)
	}
	var scalars []llbuild.Value
	for _, point := range Points(b, t.Shape) {
		scalars = append(scalars, lane(point))
	}
	return t.FromScalars(b, scalars)
}

// Memory returns the lanes of v in memory, to be read. Rows are stored there first, so call it outside any Loop.
func (v *Vector) Memory() *descriptor.View {
	if !v.InRows {
		return v.in(v.b, v.parts[0])
	}
	memory := v.in(v.b, v.b.Room(v.Elem, int64(v.count)))
	for n, row := range v.parts {
		v.rowIn(v.b, memory, n).StoreVector(0, row)
	}
	return memory
}

// Reader returns a function that reads the lane at a point inside v, which need not be constant. Call it outside any
// Loop, and the function inside.
func (v *Vector) Reader() func(point []llbuild.Value) llbuild.Value {
	memory := v.Memory()
	return func(point []llbuild.Value) llbuild.Value { return v.b.Load(v.Elem, memory.Inside(point...)) }
}

// At returns the lane at a point inside v.
func (v *Vector) At(point ...llbuild.Value) llbuild.Value {
	if len(point) == 0 {
		point = []llbuild.Value{v.b.Index(0)}
	}
	last := len(point) - 1
	rows := descriptor.At(v.b, v.Elem, nil, nil).RowMajor(Sizes(v.b, v.outerShape()))
	if v.InRows && !slices.ContainsFunc(point[:last], func(i llbuild.Value) bool { return !llbuild.IsConstant(i) }) {
		return v.b.LaneAt(v.parts[known(rows.Place(point[:last]))], point[last])
	}
	return v.Reader()(point[:len(v.Shape)])
}

// Splat returns the vector with x in every lane.
func (t *Type) Splat(b *llbuild.Builder, x llbuild.Value) *Vector {
	if !t.InRows {
		return t.Generate(b, func([]llbuild.Value) llbuild.Value { return x })
	}
	row := b.Splat(b.Coerce(x, t.Elem), uint64(t.RowLanes()))
	return t.FromRows(b, func(int, []llbuild.Value) llbuild.Value { return row })
}

// FromScalars returns the vector with these lanes, in row-major order.
func (t *Type) FromScalars(b *llbuild.Builder, scalars []llbuild.Value) *Vector {
	if t.InRows {
		return t.FromRows(b, func(n int, _ []llbuild.Value) llbuild.Value {
			return b.Vector(scalars[n*t.RowLanes():][:t.RowLanes()])
		})
	}
	return t.Fill(b, func(memory *descriptor.View) {
		for n, point := range Points(b, t.Shape) {
			b.Store(scalars[n], memory.Inside(point...))
		}
	})
}

// Constant returns the vector whose lanes are the elements of data.
func (t *Type) Constant(b *llbuild.Builder, data *ir.Dense) *Vector {
	switch {
	case data.Splat:
		return t.Splat(b, llbuild.Constant(t.Elem, data.At(0)))
	case !t.InRows:
		table := b.Private("vector", b.DenseArray(llbuild.Storage(t.Elem), data))
		return t.adopt(b, t.in(b, b.Cast(table, t.Elem)))
	}
	scalars := make([]llbuild.Value, t.count)
	for n := range scalars {
		scalars[n] = llbuild.Constant(t.Elem, data.At(int64(n)))
	}
	return t.FromScalars(b, scalars)
}

// Reshape returns the lanes of v, in the same order, as a vector of type t.
func (v *Vector) Reshape(t *Type) *Vector {
	if !v.InRows {
		return &Vector{t, v.b, v.parts}
	}
	return t.Assemble(v.b, Move{Source: v, From: t.Layout(v.b)})
}
