package lanes

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// This file converts to and from upstream's form of a vector, which arguments, results and the elements of memrefs
// have: arrays of LLVM vectors.

// Packed implements codegen.Repr.
func (t *Type) Packed() llbuild.Type {
	packed := llbuild.Type(t.Row())
	for _, size := range slices.Backward(t.outerShape()) {
		packed = types.NewArray(uint64(size), packed)
	}
	return packed
}

// pathOf returns the indices that lead to a row in the packed form.
func pathOf(outer []llbuild.Value) []int {
	path := make([]int, len(outer))
	for dim, index := range outer {
		path[dim] = known(index)
	}
	return path
}

// Pack implements codegen.Repr.
func (t *Type) Pack(b *llbuild.Builder, v codegen.Value) llbuild.Value {
	rows := v.(*Vector).parts
	switch {
	case !v.(*Vector).InRows:
		slot := b.Room(t.Packed(), 1)
		t.Store(b, v, slot)
		return b.Load(t.Packed(), slot)
	case len(t.Shape) <= 1:
		return rows[0]
	}
	packed := llbuild.Value(llbuild.Undef(t.Packed()))
	for n, outer := range t.Rows(b) {
		packed = b.Insert(packed, rows[n], pathOf(outer)...)
	}
	return packed
}

// Unpack implements codegen.Repr.
func (t *Type) Unpack(b *llbuild.Builder, packed llbuild.Value) codegen.Value {
	if b.Evaluating && len(t.Shape) == 1 { // the initial value of a global has no memory to lie in
		inRow := *t
		inRow.InRows = true
		return &Vector{&inRow, b, []llbuild.Value{packed}}
	}
	if !t.InRows {
		slot := b.Room(t.Packed(), 1)
		b.Store(packed, slot)
		return t.Load(b, slot)
	}
	return t.FromRows(b, func(_ int, outer []llbuild.Value) llbuild.Value {
		if len(outer) == 0 {
			return packed
		}
		return b.Extract(packed, pathOf(outer)...)
	})
}

// packedRows returns the rows of the packed vector at an address, as a view of one dimension.
func (t *Type) packedRows(b *llbuild.Builder, address llbuild.Value) *descriptor.View {
	return descriptor.At(b, t.Row(), address, address).RowMajor([]llbuild.Value{b.Index(int64(t.RowCount()))})
}

// packedLanes returns the lanes of the packed vector at an address. A row is padded to a power of two, but its lanes
// must have no padding.
func (t *Type) packedLanes(b *llbuild.Builder, address llbuild.Value) *descriptor.View {
	padded := b.SizeOf(t.Row()) / b.SizeOf(t.Elem)
	rows := descriptor.At(b, t.Elem, address, address).RowMajor(Sizes(b, ir.Shape{int64(t.RowCount()), padded}))
	return rows.Window(1, b.Index(0), b.Index(int64(t.RowLanes())))
}

// asRows returns the memory of a vector as a view of two dimensions.
func (t *Type) asRows(b *llbuild.Builder, memory *descriptor.View) *descriptor.View {
	return memory.RowMajor(Sizes(b, ir.Shape{int64(t.RowCount()), int64(t.RowLanes())}))
}

// loadRow reads a packed row. LLVM 14 turns a lane of a loaded row into a load of its own, at the address that it would
// have in an array, which is wrong for lanes such as i4 and i24. It does not look through a freeze.
func (t *Type) loadRow(b *llbuild.Builder, address llbuild.Value) llbuild.Value {
	row := b.Load(t.Row(), address)
	if b.HasNoPadding(t.Elem) {
		return row
	}
	return b.Freeze(row)
}

// Load implements codegen.Bulky.
func (t *Type) Load(b *llbuild.Builder, address llbuild.Value) codegen.Value {
	rows := t.packedRows(b, address)
	if t.InRows {
		return t.FromRows(b, func(n int, _ []llbuild.Value) llbuild.Value {
			return t.loadRow(b, rows.Address(b.Index(int64(n))))
		})
	}
	return t.Fill(b, func(memory *descriptor.View) {
		to := t.asRows(b, memory)
		if b.HasNoPadding(t.Elem) {
			copyLanes(b, to, t.packedLanes(b, address))
			return
		}
		b.Repeat(to.Size(0), func(n llbuild.Value) {
			row := t.loadRow(b, rows.Address(n))
			b.Repeat(to.Size(1), func(lane llbuild.Value) { b.Store(b.LaneAt(row, lane), to.Inside(n, lane)) })
		})
	})
}

// Store implements codegen.Bulky.
func (t *Type) Store(b *llbuild.Builder, v codegen.Value, address llbuild.Value) {
	rows, vector := t.packedRows(b, address), v.(*Vector)
	if t.InRows {
		for n, row := range vector.parts {
			b.Store(row, rows.Address(b.Index(int64(n))))
		}
		return
	}
	from := t.asRows(b, vector.Memory())
	if b.HasNoPadding(t.Elem) {
		copyLanes(b, t.packedLanes(b, address), from)
		return
	}
	b.Repeat(from.Size(0), func(n llbuild.Value) {
		empty := []llbuild.Value{llbuild.Undef(t.Row())}
		row := b.Fold(from.Size(1), empty, func(lane llbuild.Value, row []llbuild.Value) []llbuild.Value {
			return []llbuild.Value{b.WithLane(row[0], lane, b.Load(t.Elem, from.Inside(n, lane)))}
		})
		b.Store(row[0], rows.Address(n))
	})
}
