package codegen

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

// mallocAlignment is what every malloc guarantees for a block of any size.
const mallocAlignment = 8

// AllocateOnHeap returns a buffer for count elements: the pointer to free, and the one to the first element.
func (f *Function) AllocateOnHeap(
	elem llbuild.Type, count llbuild.Value, align int64,
) (allocated, aligned llbuild.Value) {
	bytes := f.Mul(count, f.Index(f.SizeOf(elem)))
	if llbuild.IsVectors(elem) { // code from elsewhere takes them to be aligned
		_, natural := f.Layout(elem)
		align = max(align, natural)
	}
	if align <= mallocAlignment {
		pointer := f.Malloc(bytes)
		return pointer, pointer
	}
	if f.Module.BarePointers {
		pointer := f.AlignedAlloc(bytes, align)
		return pointer, pointer
	}
	allocated = f.Malloc(f.Add(bytes, f.Index(align-1)))
	return allocated, f.AlignUp(allocated, align)
}

// AlignUp returns the first multiple of align from a pointer on.
func (f *Function) AlignUp(pointer llbuild.Value, align int64) llbuild.Value {
	padding := f.And(f.Sub(f.Index(0), f.PointerToInt(pointer, f.IndexType)), f.Index(align-1))
	aligned := f.Advance(types.I8, pointer, padding)
	f.AssumeAligned(aligned, align)
	return aligned
}

// AssumeAligned promises LLVM that a pointer is a multiple of align.
func (f *Function) AssumeAligned(pointer llbuild.Value, align int64) {
	f.CallExtern("llvm.assume", types.Void, f.Compare(enum.IPredEQ, f.Misalignment(pointer, align), f.Index(0)))
}

// Misalignment returns how far a pointer lies past a multiple of align.
func (f *Function) Misalignment(pointer llbuild.Value, align int64) llbuild.Value {
	return f.And(f.PointerToInt(pointer, f.IndexType), f.Index(align-1))
}
