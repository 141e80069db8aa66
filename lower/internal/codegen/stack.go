package codegen

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

// A stackScope is a stretch of code at whose end its stack memory is released.
type stackScope struct {
	repeats bool // the code here can run again within the scope
	grew    bool
}

// StackScope releases the memory that body gets from Allocate when it is done. body ends in an open block.
func (f *Function) StackScope(body func()) {
	outer, start := f.stack, f.Here()
	f.stack = stackScope{}
	body()
	if f.stack.grew {
		f.ReleaseStack(start)
	}
	f.stack = outer
}

// largestSlot keeps a big buffer off the stack until the code that asks for it runs.
const largestSlot = 64 << 10

// Allocate returns fresh stack memory for count elements, which lasts to the end of the innermost StackScope.
func (f *Function) Allocate(elem llbuild.Type, count llbuild.Value, align int64) llbuild.Value {
	elem = llbuild.Storage(elem)
	n, known := llbuild.Known(count)
	if known && !f.stack.repeats && uint64(n) <= largestSlot/uint64(max(f.SizeOf(elem), 1)) {
		if n != 1 {
			return f.Cast(f.Slot(types.NewArray(uint64(n), elem), align), elem)
		}
		return f.Slot(elem, align)
	}
	f.stack.grew = true
	return f.Alloca(elem, count, align)
}

// ScratchBytes is the size of Scratch: a quarter of a first-level cache.
const ScratchBytes = 8 << 10

// Scratch returns memory that all ops of the function share, each while it runs.
func (f *Function) Scratch() llbuild.Value {
	if f.scratch == nil {
		const cacheLine = 64
		f.scratch = f.Name(f.Slot(types.NewArray(ScratchBytes, types.I8), cacheLine), "scratch")
	}
	return f.scratch
}
