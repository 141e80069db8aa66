package bufferize

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
)

// A Slice is the offsets, sizes and strides by which an op picks part of a tensor.
type Slice struct {
	Static  [3][]int64
	Dynamic [3][]*ir.Value
}

// SliceAttrs name the static lists of a Slice.
var SliceAttrs = [3]string{"static_offsets", "static_sizes", "static_strides"}

// SliceOf reads an op that has the SliceAttrs, and the groups of operands "offsets", "sizes" and "strides".
func SliceOf(op *ir.Op) (s Slice) {
	for i, group := range [...]string{"offsets", "sizes", "strides"} {
		s.Static[i], s.Dynamic[i] = op.Attrs.Ints(SliceAttrs[i]), op.Group(group)
	}
	return s
}

// An entry is one offset, size or stride: a number, or else a value.
type entry struct {
	number int64
	value  *ir.Value
}

func (s Slice) entries() (entries []entry) {
	for i, static := range s.Static {
		dynamic := s.Dynamic[i]
		for _, n := range static {
			if n != ir.Dynamic {
				entries = append(entries, entry{number: n})
				continue
			}
			if constant, known := dynamic[0].ConstantInt(); known {
				entries = append(entries, entry{number: constant})
			} else {
				entries = append(entries, entry{value: dynamic[0]})
			}
			dynamic = dynamic[1:]
		}
	}
	return entries
}

func sameSlice(a, b *ir.Op) bool { return slices.Equal(SliceOf(a).entries(), SliceOf(b).entries()) }

// coincidesWith reports whether each element of t is the one of other at the same indices.
func (t *tensor) coincidesWith(other *tensor) bool {
	a, b := t.window, other.window
	if t.MemRef == other.MemRef {
		return true
	}
	return a != nil && b != nil && a.whole == b.whole && sameSlice(a.slice, b.slice) && t.value.Type == other.value.Type
}

// isOverwrittenIn reports whether w lies in a slice of whole that every insertion into whole replaces.
func (w *window) isOverwrittenIn(whole *tensor) bool {
	for ; w != nil; w = w.outer {
		if w.whole == whole {
			elsewhere := func(insertion *ir.Op) bool { return !sameSlice(w.slice, insertion) }
			return !slices.ContainsFunc(whole.insertions, elsewhere)
		}
	}
	return false
}

// Extract binds the result of the current op, which takes a slice of its first operand, to a view of that.
func (p *Pass) Extract() {
	op := p.current
	p.claimForTiles(p.tensorOf(op.Operands[0]))
	whole := p.Source(op.Operands[0])
	part := whole.As(p.Subview(whole.MemRef, SliceOf(op), op.Result().Type.(*ir.ShapedType).Shape))
	part.window = &window{p.tensorOf(op.Operands[0]), op, whole.window}
	p.Bind(op.Result(), part)
}

// claimForTiles moves a tensor that cannot be written into a buffer that can, if all that is left for it after the
// current slice is to have that replaced. The insertion would do the same, but too late for the tile to be in place.
func (p *Pass) claimForTiles(t *tensor) {
	op, pending := p.current, t.pending
	// In an inner block, the new buffer would not be there on every path.
	if t.in == nil || pending != (counts{reads: 1, insertions: 1}) || t.insertions[0].Block != op.Block ||
		t.block != op.Block || !sameSlice(op, t.insertions[0]) {
		return
	}
	var buffer Buffer
	switch {
	case t.in.access == readOnly:
		buffer = Owned(p.copyOf(t, t.foreign()))
	case t.in.access == ownedIfBit && t.window == nil && p.isLastIn(t, pending):
		buffer = p.claimOwnership(t, true)
	default:
		return
	}
	p.setPending(t, counts{})
	t.pending = pending
	p.Bind(t.value, buffer)
}

// IsInPlace reports whether the tile that an insertion puts into whole is there already.
func (p *Pass) IsInPlace(insertion *ir.Op, tile, whole *ir.Value) bool {
	part, t := p.tensorOf(tile), p.tensorOf(whole)
	return part.window != nil && part.window.whole == t && part.in == t.in && sameSlice(part.window.slice, insertion)
}

// InsertTile copies a memref to where the current op, an insertion, puts its first operand in another.
func (p *Pass) InsertTile(tile, whole *ir.Value) {
	op := p.current
	window := p.Subview(whole, SliceOf(op), op.Operands[0].Type.(*ir.ShapedType).Shape)
	p.Copy(tile, window, fmt.Sprintf("%%%s is inserted", op.Operands[0].Name))
}

// Subview returns a slice of a memref. shape is that of the result, which may lack dimensions of size 1.
func (p *Pass) Subview(memref *ir.Value, s Slice, shape ir.Shape) *ir.Value {
	source, _ := descriptor.StaticOf(memref.Type.(*ir.MemRefType))
	cuts, kept := make([]descriptor.Cut, len(source.Sizes)), 0
	for dim, size := range s.Static[1] {
		cuts[dim].Start = descriptor.Abstract(s.Static[0][dim])
		if kept < len(shape) && size == shape[kept] {
			cuts[dim].Size, cuts[dim].Step = descriptor.Abstract(size), descriptor.Abstract(s.Static[2][dim])
			kept++
		}
	}
	op := &ir.Op{Name: "memref.subview", Operands: []*ir.Value{memref}, Segments: []int64{1}}
	for i, name := range SliceAttrs {
		op.Operands, op.Segments = append(op.Operands, s.Dynamic[i]...), append(op.Segments, int64(len(s.Dynamic[i])))
		op.Attrs = append(op.Attrs, ir.NamedAttr{Name: name, Value: ir.IntArray{Ints: s.Static[i], Elem: ir.I64}})
	}
	return p.Insert(op, source.Abstract().Slice(cuts).Static().Type(p.Types, memref.Type)).Result()
}
