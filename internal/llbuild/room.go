package llbuild

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// room is the memory that a function has reserved with Room.
type room struct {
	stackBytes int64
	heap       []Value // what has to be freed
	latest     []Value // slots that hold more of that, or null
}

// mostStackRoom leaves space for the calls of a small thread.
const mostStackRoom = 256 << 10

// Room is Slot for an array of count elements, of which a function may have many large ones. Once those would crowd the
// stack, it takes them from malloc when it starts, and frees them when it returns. A failure is reported at the op.
func (b *Builder) Room(elem Type, count int64) Value {
	const alwaysOnStack = 2 << 10 // so that LLVM can keep it in registers
	bytes := count * b.SizeOf(Storage(elem))
	if bytes <= alwaysOnStack || b.room.stackBytes+bytes <= mostStackRoom {
		b.room.stackBytes += bytes
		return b.Cast(b.Slot(types.NewArray(uint64(count), Storage(elem)), 0), elem)
	}
	var memory *llvm.InstCall
	b.atStart(func() { memory = b.CallExtern("malloc", b.BytePointer(), Int(b.SizeType(), bytes)) })
	b.room.heap = append(b.room.heap, memory)
	return b.Cast(b.granted(memory, b.Index(bytes)), elem)
}

// KeepLatest frees memory from malloc when the code here runs again, or when the function returns.
func (b *Builder) KeepLatest(memory Value) {
	slot := b.Slot(b.BytePointer(), 0)
	b.atStart(func() { b.Store(Zero(b.BytePointer()), slot) })
	b.room.latest = append(b.room.latest, slot)
	b.Free(b.Load(b.BytePointer(), slot))
	b.Store(memory, slot)
}

// atStart emits instructions among the slots.
func (b *Builder) atStart(emit func()) {
	current := b.Block
	b.Block = &llvm.Block{}
	emit()
	b.slots, b.Block = append(b.slots, b.Block.Insts...), current
}

func (b *Builder) freeRoom() {
	if b.room.heap == nil && b.room.latest == nil {
		return
	}
	for _, block := range b.Func.Blocks {
		if _, returns := block.Term.(*llvm.TermRet); returns {
			b.Block = block
			for _, memory := range b.room.heap {
				b.Free(memory)
			}
			for _, slot := range b.room.latest {
				b.Free(b.Load(b.BytePointer(), slot))
			}
		}
	}
}
