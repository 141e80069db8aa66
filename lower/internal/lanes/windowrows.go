package lanes

import (
	"cmp"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
)

// This file reads and writes a window a row at a time, where it can. Many processors have no masked access, or a slow
// one, so a window that may meet an edge first asks whether it does.

func (w *window) read(padding *Vector) *Vector {
	if !w.goesByRows() {
		return w.readInLoops(padding)
	}
	rows := w.either(w.whole(), w.loadRows, func() []llbuild.Value {
		if w.isAdjacent() {
			return w.loadMaskedRows(padding)
		}
		return w.readInLoops(padding).parts
	})
	return &Vector{w.Type, w.b, rows}
}

func (w *window) write(v *Vector) {
	if !w.goesByRows() {
		w.writeInLoops(v)
		return
	}
	w.either(w.whole(), func() []llbuild.Value { w.storeRows(v); return nil }, func() []llbuild.Value {
		if w.isAdjacent() {
			w.storeMaskedRows(v)
		} else {
			w.writeInLoops(v)
		}
		return nil
	})
}

// either is IfElse that emits only one arm if the condition is known.
func (w *window) either(condition llbuild.Value, then, otherwise func() []llbuild.Value) []llbuild.Value {
	switch {
	case llbuild.Is(condition, -1):
		return then()
	case llbuild.Is(condition, 0):
		return otherwise()
	}
	return w.b.IfElse(condition, then, otherwise)
}

func (w *window) goesByRows() bool {
	return w.InRows && w.Element == nil && !w.b.Checking() && (w.isAdjacent() || LaneAlign(w.b, w.Elem, w.Align) == 0)
}

// isAdjacent reports whether a row lies in memory as an LLVM vector does.
func (w *window) isAdjacent() bool {
	dim := w.along[len(w.along)-1]
	return dim != Repeated && w.Memory.HoldsVector(dim)
}

// row returns the row at these indices in the window's other dimensions.
func (w *window) row(outer []llbuild.Value) *descriptor.View {
	row := Transfer{Memory: w.Memory, Start: w.indices(outer), Dims: w.along[len(outer):]}
	return row.Window(w.b, w.extents[len(outer):])
}

// rowAlign returns the alignment of row n. The op's promise is of the first.
func (w *window) rowAlign(n int) int64 {
	if n == 0 && w.Align != 0 {
		return w.Align
	}
	_, natural := w.b.Layout(w.Elem)
	return cmp.Or(int64(LaneAlign(w.b, w.Elem, w.Align)), natural)
}

func (w *window) loadRow(n int, outer []llbuild.Value) llbuild.Value {
	if !w.isAdjacent() {
		return w.row(outer).LoadVector(0, w.RowLanes())
	}
	load := w.b.Load(w.Row(), w.row(outer).Address())
	load.Align = llvm.Align(w.rowAlign(n))
	return load
}

func (w *window) storeRow(n int, outer []llbuild.Value, row llbuild.Value) {
	if !w.isAdjacent() {
		w.row(outer).StoreVector(0, row)
		return
	}
	w.b.Store(row, w.row(outer).Address()).Align = llvm.Align(w.rowAlign(n))
}

func (w *window) loadRows() []llbuild.Value { return w.FromRows(w.b, w.loadRow).parts }

func (w *window) storeRows(v *Vector) {
	for n, outer := range w.Rows(w.b) {
		w.storeRow(n, outer, v.parts[n])
	}
}

func (w *window) loadMaskedRows(padding *Vector) []llbuild.Value {
	b, edge := w.b, w.edgeMask()
	padded := w.Assemble(b, Move{Source: padding, From: w.spread(padding.Layout(b))}).parts
	return w.FromRows(b, func(n int, outer []llbuild.Value) llbuild.Value {
		load := func() []llbuild.Value {
			mask := w.rowMask(n, edge)
			if mask == nil {
				return []llbuild.Value{w.loadRow(n, outer)}
			}
			return []llbuild.Value{b.MaskedLoad(w.row(outer).Address(), w.rowAlign(n), mask, padded[n])}
		}
		return w.either(w.hasRow(outer), load, func() []llbuild.Value { return padded[n : n+1] })[0]
	}).parts
}

func (w *window) storeMaskedRows(v *Vector) {
	b, edge := w.b, w.edgeMask()
	for n, outer := range w.Rows(b) {
		store := func() []llbuild.Value {
			if mask := w.rowMask(n, edge); mask != nil {
				b.MaskedStore(v.parts[n], w.row(outer).Address(), w.rowAlign(n), mask)
			} else {
				w.storeRow(n, outer, v.parts[n])
			}
			return nil
		}
		w.either(w.hasRow(outer), store, func() []llbuild.Value { return nil })
	}
}

// hasRow returns whether a row lies between the edges of the window's other dimensions.
func (w *window) hasRow(outer []llbuild.Value) llbuild.Value {
	has := llbuild.Value(llbuild.Bool(true))
	for n, i := range outer {
		if dim := w.along[n]; w.isClipped(n) {
			has = w.b.And(has, w.Memory.Has(dim, w.b.Add(w.Start[dim], i)))
		}
	}
	return has
}

// edgeMask returns the lanes of any row that lie between the edges, or nil if all are known to.
func (w *window) edgeMask() llbuild.Value {
	b, count := w.b, w.RowLanes()
	skipped, kept := w.clip(len(w.along) - 1)
	if llbuild.Is(kept, int64(count)) {
		return nil
	}
	numbers := make([]int, count)
	for lane := range numbers {
		numbers[lane] = lane
	}
	splat := func(index llbuild.Value) llbuild.Value {
		return b.Splat(b.Resize(index, types.I32, true), uint64(count))
	}
	past := b.Sub(llbuild.LaneNumbers(numbers), splat(skipped))
	return b.Emit(&llvm.InstICmp{Pred: enum.IPredULT, X: past, Y: splat(kept), Typ: types.NewVector(uint64(count), types.I1)})
}

// rowMask returns the active lanes of row n, or nil for all.
func (w *window) rowMask(n int, edge llbuild.Value) llbuild.Value {
	switch {
	case w.Mask == nil:
		return edge
	case edge == nil:
		return w.Mask.parts[n]
	}
	return w.b.And(w.Mask.parts[n], edge)
}
