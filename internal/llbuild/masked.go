package llbuild

import "github.com/llir/llvm/ir/types"

// These intrinsics take the alignment as an operand. LLVM 22 has an attribute for it, but still reads this form.

// MaskedLoad reads the lanes of a vector that a mask sets, and takes the others from otherwise.
func (b *Builder) MaskedLoad(pointer Value, align int64, mask, otherwise Value) Value {
	t := otherwise.Type()
	pointer = b.Cast(pointer, t)
	sig := types.NewFunc(t, pointer.Type(), types.I32, mask.Type(), t)
	load := b.Extern(Overloaded("llvm.masked.load", t, pointer.Type()), sig)
	return b.Call(load, pointer, alignOperand(align), mask, otherwise)
}

// MaskedStore writes the lanes of a vector that a mask sets.
func (b *Builder) MaskedStore(vector, pointer Value, align int64, mask Value) {
	t := vector.Type()
	pointer = b.Cast(pointer, t)
	sig := types.NewFunc(types.Void, t, pointer.Type(), types.I32, mask.Type())
	store := b.Extern(Overloaded("llvm.masked.store", t, pointer.Type()), sig)
	b.Call(store, vector, pointer, alignOperand(align), mask)
}

func alignOperand(align int64) Value {
	const largest = 1 << 30
	return Int(types.I32, min(align, largest))
}
