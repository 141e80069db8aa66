package bufferize

import (
	"github.com/memlower/memlower/internal/ir"
)

// An allocation is the memory that some tensors share.
type allocation struct {
	memref *ir.Value // through which it is freed
	access access
	// ownedBit is the i1 of an allocation that is ownedIfBit.
	ownedBit *ir.Value
	// why says in a few words why it is readOnly.
	why string

	sharers []*tensor // the values in it that have uses to come
	anchors int       // regions that work in it, and whose op will have it as a result
	// handedOver says that another owner will free it.
	handedOver bool
}

// An access says what the function may do with an allocation.
type access int8

const (
	readOnly access = iota
	// borrowed may be written, but not freed.
	borrowed
	owned
	// ownedIfBit is owned or readOnly, as the caller says at run time.
	ownedIfBit
)

// A Buffer is where a tensor's elements are.
type Buffer struct {
	MemRef *ir.Value

	in     *allocation
	window *window // nil unless it is a slice
}

// coincides reports whether two buffers are views of the same elements.
func (b Buffer) coincides(other Buffer) bool { return b.in == other.in && b.window == other.window }

// A window records that a Buffer lies in a slice of another tensor.
type window struct {
	whole *tensor
	slice *ir.Op
	outer *window
}

// A tensor is what the pass knows of one value.
type tensor struct {
	value *ir.Value
	block *ir.Block // that defines it
	// Buffer has no allocation until the value is bound, nor ever if it is Empty and only ever a destination.
	Buffer
	bound bool
	// sizes are the dynamic ones of a value with no allocation.
	sizes []*ir.Value

	// pending counts the uses that are still to come.
	pending counts
	held    int // regions that count as one more use until they are done
	// users lists the ops that take it, in the order of the text, whether or not there are notes to make.
	users       []*ir.Op
	insertions  []*ir.Op // those of them that have the use InsertsInto
	needsBuffer bool     // some use Reads it
	summed      int      // its place in the last list that merged has made with it
	place       int      // among the sharers, counted from 1, or 0
}

// counts sorts uses by what they allow in the meantime.
type counts struct {
	reads      int // nothing may be written
	insertions int // the slice may be written
	overwrites int // all may be written, but the buffer is kept
}

func countOf(use Use) counts {
	switch use {
	case Measures:
		return counts{}
	case Overwrites:
		return counts{overwrites: 1}
	case InsertsInto:
		return counts{insertions: 1}
	}
	return counts{reads: 1}
}

func (c counts) plus(d counts) counts {
	return counts{c.reads + d.reads, c.insertions + d.insertions, c.overwrites + d.overwrites}
}

func (c counts) minus(d counts) counts {
	return c.plus(counts{-d.reads, -d.insertions, -d.overwrites})
}

func (c counts) total() int { return c.reads + c.insertions + c.overwrites }

// setPending changes the uses that t has to come, and so whether it keeps its allocation alive.
func (p *Pass) setPending(t *tensor, pending counts) {
	t.pending = pending
	switch in := t.in; {
	case in == nil:
	case pending.total() > 0 && t.place == 0:
		in.sharers = append(in.sharers, t)
		t.place = len(in.sharers)
	case pending.total() == 0 && t.place != 0:
		last := in.sharers[len(in.sharers)-1]
		in.sharers[t.place-1], last.place = last, t.place
		in.sharers, t.place = in.sharers[:len(in.sharers)-1], 0
		p.doubtful = append(p.doubtful, in)
	}
}

// freeUnused frees each allocation that has lost its last value.
func (p *Pass) freeUnused() {
	for _, in := range p.doubtful {
		if len(in.sharers) > 0 || in.anchors > 0 || in.handedOver {
			continue
		}
		in.handedOver = true
		switch free := func() { p.Free(in.memref) }; in.access {
		case owned:
			free()
		case ownedIfBit:
			p.When(in.ownedBit, free)
		}
	}
	p.doubtful = p.doubtful[:0]
}
