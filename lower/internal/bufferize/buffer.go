package bufferize

import (
	"cmp"
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// This file is what rules use to find, make and hand over buffers.

// Bind says where the elements of a result or a block argument are.
func (p *Pass) Bind(v *ir.Value, buffer Buffer) {
	t := p.tensorOf(v)
	t.Buffer, t.bound = buffer, true
	if buffer.MemRef.Name == "" {
		buffer.MemRef.Name = v.Name
	}
	p.setPending(t, t.pending)
	p.doubtful = append(p.doubtful, buffer.in)
}

// BindEmpty binds a result whose elements are unspecified. It gets no buffer if it only ever stands for its sizes.
func (p *Pass) BindEmpty(v *ir.Value, dynamicSizes []*ir.Value) {
	if t := p.tensorOf(v); !t.needsBuffer {
		t.sizes, t.bound = dynamicSizes, true
		return
	}
	p.Bind(v, p.Fresh(v.Type, dynamicSizes))
}

// Owned returns the Buffer of a whole row-major memref that the function has to free.
func Owned(memref *ir.Value) Buffer {
	return Buffer{MemRef: memref, in: &allocation{memref: memref, access: owned}}
}

// OwnedIf returns the Buffer of a memref that is Owned if bit is true, and otherwise ReadOnly.
func OwnedIf(memref, bit *ir.Value) Buffer {
	return Buffer{MemRef: memref, in: &allocation{memref: memref, access: ownedIfBit, ownedBit: bit}}
}

// Borrowed returns the Buffer of a memref that may be written, but is another's to free.
func Borrowed(memref *ir.Value) Buffer {
	return Buffer{MemRef: memref, in: &allocation{memref: memref, access: borrowed}}
}

// ReadOnly returns the Buffer of a memref that outlives the function. why is such as "a constant".
func ReadOnly(memref *ir.Value, why string) Buffer {
	return Buffer{MemRef: memref, in: &allocation{memref: memref, why: why}}
}

// Source returns the Buffer of an operand that is read.
func (p *Pass) Source(v *ir.Value) Buffer {
	t := p.tensorOf(v)
	if t.in == nil {
		return p.Fresh(v.Type, t.sizes) // for this op alone, which is free to find anything in it
	}
	return t.Buffer
}

// Read returns the memref of an operand that is read. A value that is no tensor stays as it is.
func (p *Pass) Read(v *ir.Value) *ir.Value {
	if !ir.IsAnyTensor(v.Type) {
		return v
	}
	return p.Source(v).MemRef
}

// As returns another view of all the elements of b, in the same order.
func (b Buffer) As(memref *ir.Value) Buffer {
	b.MemRef = memref
	return b
}

// Fresh allocates a buffer for a ranked tensor. It is freed after the current op, unless a value is bound to it.
func (p *Pass) Fresh(t ir.Type, dynamicSizes []*ir.Value) Buffer {
	p.remark("allocates", cause{text: "the result is a new tensor"})
	buffer := Owned(p.allocate(t, dynamicSizes))
	p.doubtful = append(p.doubtful, buffer.in)
	return buffer
}

// Destination returns the buffer into which the current op computes what its nth operand becomes: that of the operand,
// or else a fresh one, which starts as a copy unless the op Overwrites it. The op may be reading the operands at the
// places alongside as it writes, since it is done with each element before it writes that one.
func (p *Pass) Destination(n int, alongside ...int) Buffer {
	op := p.current
	t, use := p.tensorOf(op.Operands[n]), p.useOf(op, n)
	if t.in == nil {
		return p.Fresh(t.value.Type, t.sizes)
	}
	why := p.obstacle(t, p.discount(n, alongside))
	var buffer Buffer
	switch {
	case !why.exists() && t.in.access == ownedIfBit:
		buffer = p.claimOwnership(t, use != Overwrites)
	case !why.exists():
		buffer = t.Buffer
	case use == Overwrites:
		p.remark("allocates", why)
		buffer = Owned(p.allocate(t.value.Type, p.DynamicSizes(t.value)))
	default:
		buffer = Owned(p.copyOf(t, why))
	}
	p.claimed, p.doubtful = append(p.claimed, buffer.in), append(p.doubtful, buffer.in)
	return buffer
}

// discount returns the uses by the current op that do not stand in the way of writing its nth operand.
func (p *Pass) discount(n int, alongside []int) map[*tensor]counts {
	op := p.current
	t := p.tensorOf(op.Operands[n])
	discounted := map[*tensor]counts{t: countOf(p.useOf(op, n))}
	for _, other := range alongside {
		if read := p.tensorOf(op.Operands[other]); other != n && read.coincidesWith(t) {
			discounted[read] = discounted[read].plus(countOf(p.useOf(op, other)))
		}
	}
	return discounted
}

// Reusable reports whether Destination would give the nth operand's own buffer, which is whole and row-major. An op
// that has no destination may take one of these in place of a Fresh one.
func (p *Pass) Reusable(n int, alongside ...int) bool {
	t := p.tensorOf(p.current.Operands[n])
	if t.in == nil || t.in.access != owned || t.in.anchors > 0 || t.window != nil || !isRowMajor(t.MemRef) {
		return false
	}
	return !p.obstacle(t, p.discount(n, alongside)).exists()
}

// obstacle says why t cannot be written in place, if it cannot. The discounted uses do not count.
func (p *Pass) obstacle(t *tensor, discounted map[*tensor]counts) cause {
	switch {
	case t.in.access == readOnly:
		return t.foreign()
	case slices.Contains(p.claimed, t.in):
		return causeAbout(t, "is in the buffer of another result")
	}
	for _, sharer := range t.in.sharers {
		pending := sharer.pending.minus(discounted[sharer])
		if pending.reads > 0 || pending.insertions > 0 && !t.window.isOverwrittenIn(sharer) {
			return cause{needed: sharer}
		}
	}
	if t.in.access == ownedIfBit && (t.window != nil || !p.isLastIn(t, discounted[t])) {
		return causeAbout(t, "is in an argument, which the caller may still need")
	}
	return cause{}
}

// foreign says that the buffer of t is not the function's own.
func (t *tensor) foreign() cause {
	what := cmp.Or(t.in.why, "borrowed")
	if t.window != nil {
		what = "a slice of one that is " + what
	}
	return causeAbout(t, "is "+what)
}

// isLastIn reports whether these uses of t are the last of its allocation.
func (p *Pass) isLastIn(t *tensor, uses counts) bool {
	return len(t.in.sharers) == 1 && t.pending == uses && t.in.anchors == 0
}

// claimOwnership returns an argument of a private function as a buffer that is sure to be owned.
func (p *Pass) claimOwnership(t *tensor, keepElements bool) Buffer {
	ownedType := OwnedType(p.Types, t.value.Type)
	t.in.handedOver = true
	asItIs := func() *ir.Value { return p.Cast(t.MemRef, ownedType) }
	memref := p.Either(t.in.ownedBit, ownedType, asItIs, func() *ir.Value {
		why := causeAbout(t, "is an argument; only in a call that does not hand it over")
		if keepElements {
			return p.copyOf(t, why)
		}
		p.remark("allocates", why)
		return p.allocate(t.value.Type, p.DynamicSizes(t.value))
	})
	return Owned(memref)
}

// canHandOver reports whether the one use that v has left may take its buffer along.
func (p *Pass) canHandOver(t *tensor) bool {
	return t.in != nil && t.window == nil && t.pending.total() == 1 && p.isLastIn(t, t.pending) && !t.in.handedOver
}

// keeper says why the buffer of t cannot go along with its current use.
func (t *tensor) keeper() cause {
	for _, sharer := range t.in.sharers {
		if sharer != t || t.pending.total() > 1 {
			return cause{needed: sharer}
		}
	}
	return causeAbout(t, "is in the buffer of another result")
}

// Take returns an operand of the current op as a memref of its OwnedType, which the op's receiver has to free. That is
// a copy unless this is the buffer's last use. A value that is no tensor stays as it is.
func (p *Pass) Take(v *ir.Value) *ir.Value {
	if !ir.IsAnyTensor(v.Type) {
		return v
	}
	switch t := p.tensorOf(v); {
	case t.in == nil:
		p.remark("allocates", causeAbout(t, "has had no buffer, and is passed on"))
		return p.allocate(v.Type, t.sizes)
	case t.in.access == readOnly || t.in.access == borrowed:
		return p.copyOf(t, t.foreign())
	case t.window != nil:
		return p.copyOf(t, causeAbout(t, "is a slice, and is passed on as a buffer of its own"))
	case !p.canHandOver(t):
		return p.copyOf(t, t.keeper())
	case t.in.access == ownedIfBit:
		return p.claimOwnership(t, true).MemRef
	default:
		t.in.handedOver = true
		return p.Cast(t.MemRef, OwnedType(p.Types, v.Type))
	}
}

// TakeAll is Take for a list of operands that are read. Of those in one buffer, the last can take it along.
func (p *Pass) TakeAll(values []*ir.Value) []*ir.Value {
	memrefs := slices.Clone(values)
	var taken []*tensor
	for _, sliced := range [...]bool{true, false} { // slices are copied in any case, and so go first
		for n, v := range values {
			if t := p.tensors[v]; t != nil && (t.window != nil) == sliced {
				memrefs[n], taken = p.Take(v), append(taken, t)
				p.setPending(t, t.pending.minus(countOf(Reads)))
			}
		}
	}
	for _, t := range taken { // until the op is consumed
		p.setPending(t, t.pending.plus(countOf(Reads)))
	}
	return memrefs
}

// Offer returns the i1 that goes with an argument of a private function: whether the callee is to own it.
func (p *Pass) Offer(v *ir.Value) *ir.Value {
	t := p.tensorOf(v)
	switch {
	case !p.canHandOver(t):
	case t.in.access == owned:
		t.in.handedOver = true
		return p.Bool(true)
	case t.in.access == ownedIfBit:
		t.in.handedOver = true
		return t.in.ownedBit
	}
	return p.Bool(false)
}

// Receive binds or replaces results or block arguments by what Take gave for them.
func (p *Pass) Receive(old, received []*ir.Value) {
	for i, v := range old {
		if ir.IsAnyTensor(v.Type) {
			p.Bind(v, Owned(received[i]))
		} else {
			p.Substitute(v, received[i])
		}
	}
}

// OwnedTypes returns the OwnedType of each value.
func (p *Pass) OwnedTypes(values []*ir.Value) (types []ir.Type) {
	for _, v := range values {
		types = append(types, OwnedType(p.Types, v.Type))
	}
	return types
}
