package descriptor

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

// MaxRank bounds the rank of an unranked memref that is copied into a stack slot, which has a fixed size so that
// loops do not grow the stack.
const MaxRank = 64

// Unranked is a view whose rank is known at run time. Its fields are read and written through a pointer to a ranked
// descriptor: two pointers, and then indices.
type Unranked struct {
	b             *llbuild.Builder
	rank, pointer Value
}

// UnrankedType returns the struct that holds an unranked memref. Its fields are also the memref's form as arguments.
func UnrankedType(target *llbuild.Target) *types.StructType {
	return types.NewStruct(target.IndexType, target.BytePointer())
}

// UnrankedFrom makes a view from the fields of an UnrankedType.
func UnrankedFrom(b *llbuild.Builder, fields []Value) *Unranked {
	return &Unranked{b, fields[0], fields[1]}
}

// UnrankedAt reads the UnrankedType at an address.
func UnrankedAt(b *llbuild.Builder, address Value) *Unranked {
	packed := b.Load(UnrankedType(&b.Target), address)
	return &Unranked{b, b.Extract(packed, 0), b.Extract(packed, 1)}
}

// UnrankedWithRank makes a view of the ranked descriptor at an address.
func UnrankedWithRank(b *llbuild.Builder, rank, address Value) *Unranked {
	return &Unranked{b, rank, address}
}

// Fields undoes UnrankedFrom.
func (u *Unranked) Fields() []Value { return []Value{u.rank, u.pointer} }

// Name names the fields after the memref.
func (u *Unranked) Name(name string) {
	u.b.Name(u.rank, name+".rank")
	u.b.Name(u.pointer, name+".descriptor")
}

// Unrank stores v in a stack slot and forgets its rank.
func (r *Ranked) Unrank(v *View) *Unranked {
	slot := v.b.Slot(r.Packed(), 0)
	v.b.Store(r.Pack(v), slot)
	return &Unranked{v.b, v.b.Index(int64(v.Rank())), slot}
}

// FromUnranked reads u, which is promised to have the type's rank.
func (r *Ranked) FromUnranked(u *Unranked) *View {
	u.CheckRank(u.b.Index(int64(len(r.static.Sizes))))
	packed := u.b.Load(r.Packed(), u.pointer)
	if u.b.Checking() {
		r.CheckPromise(NewRanked(&u.b.Target, r.elem, 0, Unknown(len(r.static.Sizes))).Unpack(u.b, packed))
	}
	return r.Unpack(u.b, packed)
}

// headLength returns how many indices have room before the sizes of a ranked descriptor.
func headLength(b *llbuild.Builder) int64 {
	return offsetField*b.SizeOf(b.BytePointer())/b.SizeOf(b.IndexType) + 1
}

// headField returns the place of one of the pointers, or of the offset.
func (u *Unranked) headField(n int) Value {
	return u.b.Advance(u.b.SizeType(), u.pointer, u.b.Index(int64(n)))
}

func (u *Unranked) sizeField(dim Value) Value {
	return u.b.Advance(u.b.IndexType, u.pointer, u.b.Add(dim, u.b.Index(headLength(u.b))))
}

func (u *Unranked) strideField(dim Value) Value { return u.sizeField(u.b.Add(u.rank, dim)) }

// Rank returns the number of dimensions.
func (u *Unranked) Rank() Value { return u.rank }

// Size returns the size of a dimension.
func (u *Unranked) Size(dim Value) Value { return u.b.Load(u.b.IndexType, u.sizeField(dim)) }

// SizeAt is Size, under the name that a View has for it.
func (u *Unranked) SizeAt(dim Value) Value { return u.Size(dim) }

// Stride returns the stride of a dimension.
func (u *Unranked) Stride(dim Value) Value { return u.b.Load(u.b.IndexType, u.strideField(dim)) }

// First returns the view of rank 0 of the first element: the pointers and the offset.
func (u *Unranked) First(elem llbuild.Type, space int) *View {
	b, pointer := u.b, u.b.PointerIn(elem, space)
	load := func(t llbuild.Type, n int) Value { return b.Load(t, u.headField(n)) }
	base := At(b, elem, load(pointer, allocatedField), load(pointer, alignedField))
	return base.Restride(load(b.IndexType, offsetField), nil, nil)
}

// Plane returns the last two dimensions as a view that starts at an address. One that u lacks has size 1.
func (u *Unranked) Plane(elem llbuild.Type, start Value) *View {
	b := u.b
	var sizes, strides []Value
	for _, back := range [...]int64{2, 1} {
		dim := b.Sub(u.rank, b.Index(back))
		fields := b.IfElse(b.Compare(enum.IPredSGE, dim, b.Index(0)),
			func() []Value { return []Value{u.Size(dim), u.Stride(dim)} },
			func() []Value { return []Value{b.Index(1), b.Index(1)} })
		sizes, strides = append(sizes, fields[0]), append(strides, fields[1])
	}
	return At(b, elem, start, start).Restride(b.Index(0), sizes, strides)
}

// Move returns the place that lies index elements along a dimension from place.
func (u *Unranked) Move(place, dim, index Value) Value {
	return u.b.Add(place, u.b.Mul(index, u.Stride(dim)))
}

// bytes returns the size of the ranked descriptor.
func (u *Unranked) bytes() Value {
	b := u.b
	return b.Mul(b.Add(b.Mul(u.rank, b.Index(2)), b.Index(headLength(b))), b.Index(b.SizeOf(b.IndexType)))
}

// newUnranked returns a descriptor of this rank in a stack slot, with no field set.
func newUnranked(b *llbuild.Builder, rank Value) *Unranked {
	room := int64(MaxRank)
	if n, known := llbuild.Known(rank); known && n >= 0 {
		room = n
	} else {
		message := fmt.Sprintf("an unranked memref has more than %d dimensions", MaxRank)
		b.AbortUnless(b.Compare(enum.IPredULE, rank, b.Index(MaxRank)), message)
	}
	words := types.NewArray(uint64(headLength(b)+2*room), b.IndexType)
	return &Unranked{b, rank, b.Slot(words, b.SizeOf(b.BytePointer()))}
}

// Copy returns u with a descriptor of its own, in a stack slot.
func (u *Unranked) Copy() *Unranked {
	copied := newUnranked(u.b, u.rank)
	u.b.Memcpy(copied.pointer, u.pointer, u.bytes())
	return copied
}

// ToHeap returns u with a descriptor that outlives the function.
func (u *Unranked) ToHeap() *Unranked {
	bytes := u.bytes()
	pointer := u.b.Malloc(bytes)
	u.b.Memcpy(pointer, u.pointer, bytes)
	return &Unranked{u.b, u.rank, pointer}
}

// FromHeap moves a descriptor that a callee made with ToHeap to the stack.
func (u *Unranked) FromHeap() *Unranked {
	copied := u.Copy()
	u.b.Free(u.pointer)
	return copied
}

// RowMajorUnranked is RowMajor for a rank that is known at run time.
func (v *View) RowMajorUnranked(rank Value, size func(dim Value) Value) *Unranked {
	b, u := v.b, newUnranked(v.b, rank)
	for n, field := range v.fields()[:sizesField] {
		b.Store(field, u.headField(n))
	}
	b.Fold(rank, []Value{b.Index(1)}, func(done Value, stride []Value) []Value {
		dim := b.Sub(b.Sub(rank, done), b.Index(1))
		n := size(dim)
		b.Store(n, u.sizeField(dim))
		b.Store(stride[0], u.strideField(dim))
		return []Value{b.Mul(stride[0], n)}
	})
	return u
}
