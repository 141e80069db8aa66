package llbuild

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/target"
)

// cacheLineBytes is also the width of the widest vector register.
const cacheLineBytes = 64

// Workspace returns memory for count elements that starts at a cache line. allocated is to be freed, unless it is nil.
// If there is no memory, the program traps.
func (b *Builder) Workspace(elem Type, count Value) (allocated, aligned Value) {
	bytes := b.Mul(count, b.Index(b.SizeOf(elem)))
	if n, known := Known(bytes); known && n <= b.mostOnStack() {
		return nil, b.Cast(b.Slot(types.NewArray(uint64(n), types.I8), cacheLineBytes), elem)
	}
	allocated = b.Malloc(b.Add(bytes, b.Index(cacheLineBytes-1)))
	b.If(b.Equal(allocated, Zero(allocated.Type())), func() { b.CallExtern("llvm.trap", types.Void) })
	padding := b.And(b.Sub(b.Index(0), b.PointerToInt(allocated, b.IndexType)), b.Index(cacheLineBytes-1))
	return allocated, b.Cast(b.Advance(types.I8, allocated, padding), elem)
}

// mostOnStack bounds one Workspace. On wasm the whole stack is 64 KiB, and nothing guards its end.
func (t *Target) mostOnStack() int64 {
	if t.Family == target.Wasm {
		return 4 << 10
	}
	return 32 << 10
}

// HasWorkspace reports whether the input leaves the names that Workspace needs to the C library.
func (p *Program) HasWorkspace() bool {
	isLibc := func(s *Symbol) bool { return s == nil || !s.Defined && types.IsFunc(s.Content) }
	return isLibc(p.Symbols["malloc"]) && isLibc(p.Symbols["free"])
}

// Clear sets bytes to zero.
func (b *Builder) Clear(pointer, bytes Value) {
	name := Overloaded("llvm.memset", b.BytePointer(), bytes.Type())
	b.CallExtern(name, types.Void, pointer, Int(types.I8, 0), bytes, Bool(false))
}
