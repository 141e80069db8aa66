package codegen

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
)

// A stackScope is a stretch of code at whose end its stack memory may be released.
type stackScope struct {
	repetition
	grownBy []*ir.Op
}

// A repetition says whether the code here can run again while the stack memory that it got before is still there.
type repetition struct {
	repeats bool
	trip    *analysis.Trip // of the innermost loop, if that is one of the input's
}

// StackScope releases the memory that body gets from Allocate when it is done. body ends in an open block.
func (f *Function) StackScope(body func()) { f.scope(repetition{}, body) }

// TripScope is StackScope for the body of a counted loop, whose stack memory MLIR ends with the trip. Upstream keeps
// it, though, so programs carry it on; then it is kept here too.
func (f *Function) TripScope(region *ir.Region, carried []ir.Type, body func()) {
	if slices.ContainsFunc(carried, func(t ir.Type) bool { return !analysis.IsNumber(t) }) {
		f.scope(repetition{true, &analysis.Trip{Region: region, Scoped: true}}, body)
	} else {
		f.StackScope(body)
	}
}

// RunRepeated is Run for the block of a loop whose stack memory outlasts the trip. It releases that memory all the same
// if nothing can tell.
func (f *Function) RunRepeated(block *ir.Block, args ...Value) (results []Value) {
	f.scope(repetition{true, &analysis.Trip{Region: block.Region}}, func() { results = f.Run(block, args...) })
	return results
}

func (f *Function) scope(r repetition, body func()) {
	outer, start := f.stack, f.Here()
	f.stack = stackScope{repetition: r}
	body()
	if slices.ContainsFunc(f.stack.grownBy, f.outlivesTrip) {
		outer.grownBy = append(outer.grownBy, f.stack.grownBy...)
	} else if len(f.stack.grownBy) > 0 {
		f.ReleaseStack(start)
	}
	f.stack = outer
}

// outlivesTrip reports whether the memory that an op allocates may still be in use when the op runs again.
func (f *Function) outlivesTrip(allocation *ir.Op) bool {
	return f.stack.repeats && (f.stack.trip == nil || f.stack.trip.Escapes(allocation, f.findUses()))
}

// largestSlot keeps a big buffer off the stack until the code that asks for it runs.
const largestSlot = 64 << 10

// Allocate returns fresh stack memory for count elements, which lasts to the end of the innermost StackScope. In
// a loop, only the results of the current op may lead to it.
func (f *Function) Allocate(elem llbuild.Type, count llbuild.Value, align int64) llbuild.Value {
	elem = llbuild.Storage(elem)
	n, known := llbuild.Known(count)
	small := known && uint64(n) <= largestSlot/uint64(max(f.SizeOf(elem), 1))
	if small && !f.outlivesTrip(f.Op) {
		if n != 1 {
			return f.Cast(f.Slot(types.NewArray(uint64(n), elem), align), elem)
		}
		return f.Slot(elem, align)
	}
	if f.outlined && !f.outlivesTrip(f.Op) {
		return f.spareStack(elem, count, align)
	}
	return f.growStack(elem, count, align)
}

func (f *Function) growStack(elem llbuild.Type, count llbuild.Value, align int64) llbuild.Value {
	f.stack.grownBy = append(f.stack.grownBy, f.Op)
	return f.Alloca(elem, count, align)
}

// spareStack is Allocate for a thread, whose stack may be small. What is large comes from the heap.
func (f *Function) spareStack(elem llbuild.Type, count llbuild.Value, align int64) llbuild.Value {
	size, natural := f.Layout(elem)
	count = f.ToIndex(count)
	onHeap := func() []llbuild.Value {
		allocated, aligned := f.AllocateOnHeap(elem, count, max(align, natural))
		f.KeepLatest(allocated)
		return []llbuild.Value{f.Cast(aligned, elem)}
	}
	large := f.Compare(enum.IPredSGT, count, f.Index(largestSlot/max(size, 1)))
	if llbuild.Is(large, -1) {
		return onHeap()[0]
	}
	onStack := func() []llbuild.Value { return []llbuild.Value{f.growStack(elem, count, align)} }
	return f.IfElse(large, onHeap, onStack)[0]
}
