package descriptor

import (
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

// The fields of a Fortran box. It is ISO_Fortran_binding.h's CFI_cdesc_t, with flang's addendum after it.
const (
	addressField = iota
	elemSizeField
	versionField
	rankField
	typeCodeField
	attributeField
	extraField
	dimsField
	typeDescriptorField
	lengthParameterField
)

// The fields of one dimension.
const (
	lowerField = iota
	extentField
	byteStrideField
	dimFields
)

const (
	boxVersion  = 20240719
	addendumBit = 1 // of the extra field

	headerBytes, dimBytes, addendumBytes = 24, 24, 16

	// MaxBoxRank is Fortran's limit.
	MaxBoxRank = 15
	// AssumedRank is the Rank of a BoxLayout that has room for any.
	AssumedRank = -1
)

// A BoxLayout is what a box's type says about its size.
type BoxLayout struct {
	Rank     int
	Addendum bool
}

func (l BoxLayout) room() int {
	if l.Rank == AssumedRank {
		return MaxBoxRank
	}
	return l.Rank
}

// Packed returns the struct type.
func (l BoxLayout) Packed(target *llbuild.Target) *types.StructType {
	packed := types.NewStruct(target.BytePointer(), target.SizeType(), types.I32,
		types.I8, types.I8, types.I8, types.I8,
		types.NewArray(uint64(l.room()), types.NewArray(dimFields, target.SizeType())))
	if l.Addendum {
		packed.Fields = append(packed.Fields, target.BytePointer(), types.I64)
	}
	return packed
}

// BoxContents is what a new box says.
type BoxContents struct {
	View  *View // in bytes
	Lower []Value
	Element
	Attribute Attribute
	// Extra is the field of the box that this one is made from, or nil. It names the allocator.
	Extra Value
}

// An Element describes the dynamic type of a box's elements.
type Element struct {
	Size     Value // in bytes
	TypeCode Value // an i8
	// TypeDescriptor is nil for an intrinsic type.
	TypeDescriptor Value
}

// A constantBox has no address. It stands for a box in the initial value of a global.
type constantBox struct {
	constant.Constant
	contents BoxContents
}

// Constant returns a box that is in no memory, for a global's initial value. Open and Load accept it in place of an
// address. Contents that are not constant leave instructions in the builder.
func (l BoxLayout) Constant(c BoxContents) Value {
	return &constantBox{llbuild.Undef(c.View.b.BytePointer()), c}
}

// New fills a stack slot and returns its address.
func (l BoxLayout) New(c BoxContents) Value {
	if c.View.b.Explaining {
		return l.Constant(c) // whose fields stay known
	}
	return Spill(c.View.b, l.pack(c))
}

// Spill puts a box that is held as a struct into a stack slot, and returns its address.
func Spill(b *llbuild.Builder, packed Value) Value {
	slot := b.Slot(packed.Type(), 0)
	b.Store(packed, slot)
	b.Touches(llbuild.BoxFields)
	return slot
}

// Load returns a box as a struct, which is a constant if the box is.
func (l BoxLayout) Load(b *llbuild.Builder, box Value) Value {
	if known, ok := box.(*constantBox); ok {
		return l.pack(known.contents)
	}
	packed := l.Packed(&b.Target)
	switch {
	case llbuild.IsNowhere(box):
		return llbuild.Zero(packed)
	case l.Rank == AssumedRank:
		box = l.Open(b, box).Copy() // the box may end before the struct does
	}
	return b.Load(packed, box)
}

// field returns one of the fields that a box has once.
func (l BoxLayout) field(c BoxContents, n int) Value {
	b := c.View.b
	switch n {
	case addressField:
		return b.Cast(c.View.Address(), types.I8)
	case elemSizeField:
		return c.Size
	case versionField:
		return llbuild.Int(types.I32, boxVersion)
	case rankField:
		return llbuild.Int(types.I8, int64(c.View.Rank()))
	case typeCodeField:
		return c.TypeCode
	case attributeField:
		return llbuild.Int(types.I8, int64(c.Attribute))
	case extraField:
		extra := c.Extra
		if extra == nil {
			extra = llbuild.Int(types.I8, 0)
		}
		if l.Addendum {
			return b.Or(extra, llbuild.Int(types.I8, addendumBit))
		}
		return b.And(extra, llbuild.Int(types.I8, ^addendumBit))
	case typeDescriptorField:
		if c.TypeDescriptor == nil {
			return llbuild.Zero(b.BytePointer())
		}
		return b.Cast(c.TypeDescriptor, types.I8)
	}
	return llbuild.Int(types.I64, 0)
}

// dim returns the fields of one dimension, which are zero beyond the rank.
func (c BoxContents) dim(n int) [dimFields]Value {
	if n >= c.View.Rank() {
		zero := llbuild.Int(types.I64, 0)
		return [...]Value{zero, zero, zero}
	}
	return [...]Value{c.Lower[n], c.View.sizes[n], c.View.strides[n]}
}

// pack returns the struct. Its constant fields go in first, where they fold.
func (l BoxLayout) pack(c BoxContents) Value {
	b := c.View.b
	t := l.Packed(&b.Target)
	packed := Value(llbuild.Undef(t))
	var rest []func()
	set := func(v Value, path ...int) {
		insert := func() { packed = b.Insert(packed, v, path...) }
		if llbuild.IsConstant(v) {
			insert()
		} else {
			rest = append(rest, insert)
		}
	}
	for n := range t.Fields {
		if n != dimsField {
			set(l.field(c, n), n)
		}
	}
	for dim := range l.room() {
		for part, v := range c.dim(dim) {
			set(v, dimsField, dim, part)
		}
	}
	for _, insert := range rest {
		insert()
	}
	return packed
}

// A Box reads the fields of one descriptor.
type Box struct {
	b        *llbuild.Builder
	layout   BoxLayout
	packed   *types.StructType
	pointer  Value
	contents *BoxContents // of a constant box
	volatile bool
}

// Open prepares to read the box at an address.
func (l BoxLayout) Open(b *llbuild.Builder, box Value) *Box {
	opened := &Box{b: b, layout: l, packed: l.Packed(&b.Target)}
	opened.pointer = b.Cast(box, opened.packed)
	if known, ok := box.(*constantBox); ok {
		opened.contents = &known.contents
	}
	return opened
}

// Volatile says whether each read and copy of the box must be made as written. It returns x.
func (x *Box) Volatile(volatile bool) *Box {
	x.volatile = volatile
	return x
}

func (x *Box) load(t llbuild.Type, field Value) Value {
	loaded := x.b.Load(t, field)
	loaded.Volatile = x.volatile
	x.b.Touches(llbuild.BoxFields)
	return loaded
}

func (x *Box) field(n int) Value {
	if x.contents != nil {
		return x.layout.field(*x.contents, n)
	}
	return x.load(x.packed.Fields[n], x.b.Field(x.packed, x.pointer, n))
}

func (x *Box) dimField(dim Value, n int) Value {
	if known, ok := llbuild.Known(dim); ok && known >= 0 && x.contents != nil {
		return x.contents.dim(int(known))[n]
	}
	at := func(n int) Value { return llbuild.Int(types.I32, int64(n)) }
	field := x.b.ElementPointer(x.packed, x.b.SizeType(), x.pointer, at(0), at(dimsField), dim, at(n))
	return x.load(x.b.SizeType(), field)
}

// Address returns the address of the first element, which is null if there is no array.
func (x *Box) Address() Value { return x.field(addressField) }

// AddressField returns the place where the box keeps its Address.
func (x *Box) AddressField() Value { return x.b.Field(x.packed, x.pointer, addressField) }

// ElemSize returns the bytes in one element.
func (x *Box) ElemSize() Value { return x.field(elemSizeField) }

// Rank returns the rank as stored, an i8.
func (x *Box) Rank() Value { return x.field(rankField) }

// TypeCode returns an i8 that compares equal to that of the dynamic type.
func (x *Box) TypeCode() Value { return x.field(typeCodeField) }

// Extra returns the field that BoxContents passes on.
func (x *Box) Extra() Value { return x.field(extraField) }

// Element returns what the box says about its elements.
func (x *Box) Element() Element { return Element{x.ElemSize(), x.TypeCode(), x.TypeDescriptor()} }

// IsArray returns an i1 that says whether the rank is above 0.
func (x *Box) IsArray() Value { return x.b.Compare(enum.IPredNE, x.Rank(), llbuild.Zero(types.I8)) }

// Has returns an i1 that says whether the box has an attribute.
func (x *Box) Has(attribute Attribute) Value {
	return x.b.Compare(enum.IPredEQ, x.field(attributeField), llbuild.Int(types.I8, int64(attribute)))
}

// Lower returns the lower bound of a zero-based dimension.
func (x *Box) Lower(dim Value) Value { return x.dimField(dim, lowerField) }

// Extent returns the size of a dimension.
func (x *Box) Extent(dim Value) Value { return x.dimField(dim, extentField) }

// Stride returns the stride of a dimension, in bytes.
func (x *Box) Stride(dim Value) Value { return x.dimField(dim, byteStrideField) }

// View returns the elements of a box of known rank. Unless sized is set the extents are left unread, which is enough
// for Slice and Address.
func (x *Box) View(sized bool) *View {
	sizes, strides := make([]Value, x.layout.Rank), make([]Value, x.layout.Rank)
	address := x.Address()
	for n := range sizes {
		dim := x.b.Index(int64(n))
		sizes[n], strides[n] = llbuild.Undef(types.I64), x.Stride(dim)
		if sized {
			sizes[n] = x.Extent(dim)
		}
	}
	return At(x.b, types.I8, address, address).Restride(x.b.Index(0), sizes, strides)
}

// Reversed returns the array as a view of type r, whose last dimension is the box's first. whole says that its strides
// are whole elements, without which the view is wrong.
func (x *Box) Reversed(r *Ranked) (view *View, whole Value) {
	b, rank, bytes := x.b, x.layout.Rank, x.View(true)
	sizes, strides := make([]Value, rank), make([]Value, rank)
	whole = llbuild.Bool(true)
	for dim := range rank {
		size, stride := bytes.Size(rank-1-dim), bytes.Stride(rank-1-dim)
		elemSize := llbuild.Int(stride.Type(), b.SizeOf(r.elem))
		sizes[dim], strides[dim] = b.ToIndex(size), b.ToIndex(b.SDiv(stride, elemSize))
		whole = b.And(whole, b.Equal(b.Mul(b.Resize(strides[dim], stride.Type(), true), elemSize), stride))
	}
	return r.StartingAt(b, bytes.Aligned(), sizes, strides), whole
}

// endOfDims returns the offset of the addendum.
func (x *Box) endOfDims() Value {
	rank := x.b.Index(int64(x.layout.Rank))
	if x.layout.Rank == AssumedRank {
		rank = x.b.ToIndex(x.Rank())
	}
	return x.b.Add(x.b.Mul(rank, x.b.Index(dimBytes)), x.b.Index(headerBytes))
}

// TypeDescriptorField returns the place where a box with an addendum keeps its TypeDescriptor.
func (x *Box) TypeDescriptorField() Value { return x.b.Advance(types.I8, x.pointer, x.endOfDims()) }

// TypeDescriptor returns the address of the runtime's description of the dynamic type. It is null for an intrinsic
// type, and so for every box without an addendum.
func (x *Box) TypeDescriptor() Value {
	switch {
	case !x.layout.Addendum:
		return llbuild.Zero(x.b.BytePointer())
	case x.contents != nil:
		return x.field(typeDescriptorField)
	}
	return x.load(x.b.BytePointer(), x.TypeDescriptorField())
}

// CopyTo writes the box to memory that has its layout.
func (x *Box) CopyTo(destination Value) {
	bytes := x.endOfDims()
	if x.layout.Addendum {
		bytes = x.b.Add(bytes, x.b.Index(addendumBytes))
	}
	x.b.Transfer("llvm.memcpy", destination, x.pointer, bytes, x.volatile)
	x.b.Touches(llbuild.BoxFields)
}

// Copy returns the address of a stack slot that holds what the box holds now.
func (x *Box) Copy() Value {
	slot := x.b.Slot(x.packed, 0)
	x.CopyTo(slot)
	return slot
}

// KeepBox is Copy for a box that may be absent, or have been converted to a type that hides its rank or addendum.
func KeepBox(b *llbuild.Builder, box Value) Value {
	absent := llbuild.Zero(b.BytePointer())
	return b.IfElse(b.Compare(enum.IPredNE, box, absent), func() []Value {
		x := BoxLayout{AssumedRank, true}.Open(b, box)
		addenda := b.ToIndex(b.And(x.Extra(), llbuild.Int(types.I8, addendumBit)))
		slot := b.Slot(x.packed, 0)
		b.Memcpy(slot, box, b.Add(x.endOfDims(), b.Mul(addenda, b.Index(addendumBytes))))
		return []Value{slot}
	}, func() []Value { return []Value{absent} })[0]
}
