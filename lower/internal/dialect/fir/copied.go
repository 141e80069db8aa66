package fir

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/threads"
)

// A copiedVariable is one of which each piece of a DO CONCURRENT has a copy. Its parts are its elements, or their real
// and imaginary halves. Each ends as the last piece that changed it left it, since one trip alone may define it.
type copiedVariable struct {
	f       *codegen.Function
	address llbuild.Value
	bits    ir.Type           // an integer of its size
	parts   *types.VectorType // of integers
	before  llbuild.Value     // its bits when the loop starts
}

func newCopiedVariable(f *codegen.Function, address *ir.Value) copiedVariable {
	whole := ir.Pointee(address.Type)
	_, part := ir.SplitArray(whole)
	if pair, ok := part.(*ir.ComplexType); ok {
		part = pair.Elem
	}
	size, partSize := f.SizeOf(f.LLVM(whole)), f.SizeOf(f.LLVM(part))
	c := copiedVariable{f: f, address: f.Scalar(address), bits: ir.Integer(int(8*size), ir.Signless)}
	c.parts = types.NewVector(uint64(size/partSize), llbuild.IntType(int(8*partSize)))
	c.before = f.Freeze(f.LoadAt(c.address, c.bits, 1).(llbuild.Value))
	return c
}

func (c copiedVariable) variable() threads.Variable {
	return threads.Variable{Type: c.bits, Initial: c.before, Neutral: c.before, Combine: c.latest}
}

// change returns the nth part of a copy, and whether a trip has changed it.
func (c copiedVariable) change(bits, n llbuild.Value) (part, changed llbuild.Value) {
	f := c.f
	part = f.LaneAt(f.Coerce(bits, c.parts), n)
	return part, f.Compare(enum.IPredNE, part, f.LaneAt(f.Coerce(c.before, c.parts), n))
}

func (c copiedVariable) count() llbuild.Value { return c.f.Index(int64(c.parts.Len)) }

func (c copiedVariable) latest(earlier, later codegen.Value) codegen.Value {
	f := c.f
	next, sofar := f.Freeze(later.(llbuild.Value)), f.Coerce(earlier.(llbuild.Value), c.parts)
	merged := f.Fold(c.count(), []llbuild.Value{sofar}, func(n llbuild.Value, parts []llbuild.Value) []llbuild.Value {
		part, changed := c.change(next, n)
		return []llbuild.Value{f.WithLane(parts[0], n, f.Select(changed, part, f.LaneAt(parts[0], n)))}
	})
	return f.Coerce(merged[0], f.LLVM(c.bits))
}

// storeChanges leaves the other parts alone. They may be constants, or belong to the other trips of an outer loop.
func (c copiedVariable) storeChanges(final llbuild.Value) {
	f := c.f
	final = f.Freeze(final)
	f.Repeat(c.count(), func(n llbuild.Value) {
		part, changed := c.change(final, n)
		f.If(changed, func() { f.Store(part, f.Advance(part.Type(), c.address, n)).Align = 1 })
	})
}
