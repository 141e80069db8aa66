package llbuild

import (
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Coerce gives v the type t, which has the same bits: another pointer, another scalar, or a struct of such. A narrow
// integer goes into, and comes from, the low bits of a wider float.
func (b *Builder) Coerce(v Value, t Type) Value {
	if v.Type() == t || v.Type().Equal(t) {
		return v
	}
	switch to := t.(type) {
	case *types.StructType:
		result := Value(Undef(t))
		for i := range to.Fields {
			result = b.Insert(result, b.Extract(v, i), i)
		}
		return result
	case *types.ArrayType:
		result := Value(Undef(t))
		for i := range int(to.Len) {
			result = b.Insert(result, b.Extract(v, i), i)
		}
		return result
	case *types.IntType:
		if types.IsInt(v.Type()) { // one is the Storage of the other
			return b.Resize(v, t, false)
		}
		if types.IsFloat(v.Type()) && Width(v.Type()) > Width(t) {
			return b.Resize(b.Coerce(v, IntType(Width(v.Type()))), t, false)
		}
	case *types.FloatType:
		if types.IsInt(v.Type()) {
			v = b.Resize(v, IntType(Width(t)), false)
		}
	case *Pointer:
		if to.Space != v.Type().(*Pointer).Space {
			return b.convert("addrspacecast", &llvm.InstAddrSpaceCast{From: v, To: t}, v)
		}
		if IsNowhere(v) {
			return Literal(t, v.Ident())
		}
	}
	return b.convert("bitcast", &llvm.InstBitCast{From: v, To: t}, v)
}

// Each use spells a constant expression out, so a long chain goes on as instructions.
const longestExpression = 4096

// convert emits a cast, or for a constant spells it as a constant expression.
func (b *Builder) convert(opcode string, cast Instruction, from Value) Value {
	if IsConstant(from) && len(from.Ident()) < longestExpression {
		return Literal(cast.Type(), fmt.Sprintf("%s (%s to %s)", opcode, from, cast.Type()))
	}
	return b.Emit(cast)
}

// Cast makes a pointer point to elem, in the same address space.
func (b *Builder) Cast(pointer Value, elem Type) Value {
	t := pointer.Type().(*Pointer)
	if t.Elem == nil || t.Elem == elem || t.Elem.Equal(elem) {
		return pointer
	}
	return b.Coerce(pointer, b.PointerIn(elem, t.Space))
}

// PointerToInt returns an address as an integer of type t.
func (b *Builder) PointerToInt(pointer Value, t Type) Value {
	return b.convert("ptrtoint", &llvm.InstPtrToInt{From: pointer, To: t}, pointer)
}

// IntToPointer returns the pointer of type t that has this address.
func (b *Builder) IntToPointer(address Value, t Type) Value {
	return b.convert("inttoptr", &llvm.InstIntToPtr{From: address, To: t}, address)
}

// Advance returns pointer + count elements. The result may lie outside the buffer, as an empty view's start may.
func (b *Builder) Advance(elem Type, pointer, count Value) Value {
	if Is(count, 0) {
		return pointer
	}
	return b.ElementPointer(Storage(elem), Storage(elem), pointer, count)
}

// AdvanceInside is Advance for a pointer and a result that both lie in the buffer.
func (b *Builder) AdvanceInside(elem Type, pointer, count Value) Value {
	result := b.Advance(elem, pointer, count)
	if gep, ok := result.(*llvm.InstGetElementPtr); ok && result != pointer {
		gep.InBounds = true
	}
	return result
}

// Field returns the address of a field of the struct or array at pointer.
func (b *Builder) Field(aggregate Type, pointer Value, n int) Value {
	return b.ElementPointer(aggregate, member(aggregate, n), pointer, Int(types.I32, 0), Int(types.I32, int64(n)))
}

// ElementPointer is getelementptr on a pointer to source, with indices that lead to a result.
func (b *Builder) ElementPointer(source, result Type, pointer Value, indices ...Value) Value {
	pointer = b.Cast(pointer, source)
	t := pointer.Type().(*Pointer)
	if result != source {
		t = b.PointerIn(result, t.Space)
	}
	if IsConstant(pointer) && !slices.ContainsFunc(indices, func(v Value) bool { return !IsConstant(v) }) {
		text := "getelementptr (" + source.String() + ", " + pointer.String()
		for _, index := range indices {
			text += ", " + index.String()
		}
		if len(text) < longestExpression {
			return Literal(t, text+")")
		}
	}
	return b.Emit(&llvm.InstGetElementPtr{ElemType: source, Src: pointer, Indices: indices, Typ: t})
}

// Load reads a t.
func (b *Builder) Load(t Type, pointer Value) *llvm.InstLoad {
	load := &llvm.InstLoad{ElemType: t, Src: b.Cast(pointer, t), Align: b.accessAlign(t)}
	b.Emit(load)
	return load
}

// Store writes v.
func (b *Builder) Store(v, pointer Value) *llvm.InstStore {
	store := &llvm.InstStore{Src: v, Dst: b.Cast(pointer, v.Type()), Align: b.accessAlign(v.Type())}
	b.Block.Insts = append(b.Block.Insts, store)
	b.Attribute(store)
	return store
}

// Slot reserves room for a t in the entry block, so that it is allocated once however often the code here runs.
// The alignment is at least the natural one.
func (b *Builder) Slot(t Type, align int64) Value {
	slot := b.newAlloca(t, nil, align)
	b.slots = append(b.slots, slot)
	return &retyped{slot, b.PointerTo(t)}
}

// Alloca grows the stack here by count elements.
func (b *Builder) Alloca(elem Type, count Value, align int64) Value {
	return &retyped{b.Emit(b.newAlloca(elem, count, align)), b.PointerTo(elem)}
}

func (b *Builder) newAlloca(t Type, count Value, align int64) *llvm.InstAlloca {
	_, natural := b.Layout(t)
	return &llvm.InstAlloca{ElemType: t, NElems: count, Align: llvm.Align(max(align, natural))}
}

// Malloc calls malloc.
func (b *Builder) Malloc(bytes Value) Value {
	pointer := b.CallExtern("malloc", b.BytePointer(), b.ToSize(bytes))
	pointer.ReturnAttrs = []llvm.ReturnAttribute{enum.ReturnAttrNoAlias}
	if b.Checking() {
		granted := b.Or(b.NonZero(pointer), b.Equal(bytes, Zero(bytes.Type())))
		b.Check(granted, "there is no memory for %lld bytes", bytes)
	}
	return pointer
}

// Free calls free.
func (b *Builder) Free(pointer Value) { b.CallExtern("free", types.Void, pointer) }

// Memcpy copies between blocks that are the same or do not overlap.
func (b *Builder) Memcpy(to, from, bytes Value) { b.Transfer("llvm.memcpy", to, from, bytes, false) }

// Memmove copies between blocks that may overlap.
func (b *Builder) Memmove(to, from, bytes Value) { b.Transfer("llvm.memmove", to, from, bytes, false) }

// Transfer copies with llvm.memcpy or llvm.memmove.
func (b *Builder) Transfer(intrinsic string, to, from, bytes Value, volatile bool) {
	name := Overloaded(intrinsic, b.BytePointer(), b.BytePointer(), bytes.Type())
	b.CallExtern(name, types.Void, to, from, bytes, Bool(volatile))
}

func member(aggregate Type, path ...int) Type {
	for _, n := range path {
		if array, ok := aggregate.(*types.ArrayType); ok {
			aggregate = array.ElemType
		} else {
			aggregate = aggregate.(*types.StructType).Fields[n]
		}
	}
	return aggregate
}

func llvmPath(path []int) []uint64 {
	indices := make([]uint64, len(path))
	for i, n := range path {
		indices[i] = uint64(n)
	}
	return indices
}

// Extract returns a member of a struct or array value.
func (b *Builder) Extract(aggregate Value, path ...int) Value {
	if foldable(aggregate) {
		for _, i := range path {
			aggregate = memberOf(aggregate, i)
		}
		return aggregate
	}
	return b.Emit(&llvm.InstExtractValue{X: aggregate, Indices: llvmPath(path), Typ: member(aggregate.Type(), path...)})
}

// Insert returns a struct or array value with one member replaced.
func (b *Builder) Insert(aggregate, v Value, path ...int) Value {
	v = b.Coerce(v, member(aggregate.Type(), path...))
	folded := b.patch(aggregate, v, path, path)
	if folded != nil {
		return folded
	}
	return b.Emit(&llvm.InstInsertValue{X: aggregate, Elem: v, Indices: llvmPath(path), Typ: aggregate.Type()})
}

// Struct returns the struct of type t with these fields.
func (b *Builder) Struct(t Type, fields ...Value) Value {
	result := Value(Undef(t))
	for i, field := range fields {
		result = b.Insert(result, field, i)
	}
	return result
}
