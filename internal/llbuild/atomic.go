package llbuild

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// An Atomic says how an atomic update is made.
type Atomic struct {
	Ordering enum.AtomicOrdering
	Volatile bool
}

// Update replaces the number of type elem at pointer, and returns the old one. It retries until no other thread has
// changed the number meanwhile. It compares the stored bits, so that NaNs and odd widths work.
func (b *Builder) Update(how Atomic, elem Type, pointer Value, update func(old Value) Value) (old Value) {
	size := b.SizeOf(elem)
	bits, stored := IntType(Width(elem)), IntType(int(8*size))
	pointer = b.Cast(pointer, stored)
	initial := b.Load(stored, pointer)
	initial.Atomic, initial.Ordering, initial.Align = true, enum.AtomicOrderingMonotonic, llvm.Align(size)

	retry, done := b.NewJoin("retry", stored), b.NewBlock("exchanged")
	b.Jump(retry, initial)
	b.Enter(retry.Block)
	old = b.Coerce(b.Resize(retry.Args[0], bits, false), elem)
	next := b.Resize(b.Coerce(update(old), bits), stored, false)
	outcome := b.Emit(&llvm.InstCmpXchg{
		Ptr: pointer, Cmp: retry.Args[0], New: next, Typ: types.NewStruct(stored, types.I1),
		SuccessOrdering: how.Ordering, FailureOrdering: enum.AtomicOrderingMonotonic, Volatile: how.Volatile,
	})
	seen, succeeded := b.Extract(outcome, 0), b.Extract(outcome, 1)
	b.Block.NewCondBr(succeeded, done, b.Edge(retry, seen))
	b.Enter(done)
	return old
}
