package llbuild

import (
	"fmt"
	"math/bits"
	"sync"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/memlower/memlower/internal/target"
)

// Value is an LLVM value: a constant or the result of an instruction.
type Value = value.Value

// Type is an LLVM type.
type Type = types.Type

// A Pointer is a pointer type, typed or opaque. llir's own cannot be printed as `ptr`.
type Pointer struct {
	Elem  Type // nil if opaque
	Space int
	text  string
}

func (p *Pointer) String() string    { return p.text }
func (p *Pointer) LLString() string  { return p.text }
func (p *Pointer) Name() string      { return "" }
func (p *Pointer) SetName(string)    {}
func (p *Pointer) Equal(t Type) bool { q, ok := t.(*Pointer); return ok && p.text == q.text }

// A Target says what machine the output is for, how it spells pointers and how wide an index is.
type Target struct {
	target.Machine
	OpaquePointers bool
	IndexType      *types.IntType

	named *sync.Map // by name: namedStruct
}

// NewTarget returns the Target of one program.
func NewTarget(m target.Machine, opaquePointers bool) Target {
	return Target{Machine: m, OpaquePointers: opaquePointers, named: new(sync.Map)}
}

// PointerIn returns the type of a pointer to elem in an address space.
func (t *Target) PointerIn(elem Type, space int) *Pointer {
	suffix := ""
	space = t.addressSpace(space)
	if space != 0 {
		suffix = fmt.Sprintf(" addrspace(%d)", space)
	}
	if t.OpaquePointers {
		return &Pointer{Space: space, text: "ptr" + suffix}
	}
	return &Pointer{Elem: elem, Space: space, text: spellType(elem, suffix, "*")}
}

// addressSpace returns the space that stands for n. WebAssembly's others are not memory.
func (t *Target) addressSpace(n int) int {
	if t.WebAssembly {
		return 0
	}
	return n
}

// PointerTo returns the type of a pointer to elem.
func (t *Target) PointerTo(elem Type) *Pointer { return t.PointerIn(elem, 0) }

// BytePointer returns the type of C's void *.
func (t *Target) BytePointer() *Pointer {
	if t.OpaquePointers {
		return opaquePointer
	}
	return bytePointer
}

var opaquePointer, bytePointer = &Pointer{text: "ptr"}, &Pointer{Elem: types.I8, text: "i8*"}

// IntType returns the integer type of this width.
func IntType(width int) *types.IntType {
	for _, common := range [...]*types.IntType{types.I64, types.I32, types.I1, types.I8, types.I16} {
		if int(common.BitSize) == width {
			return common
		}
	}
	return types.NewInt(uint64(width))
}

// Width returns the bits in an integer or float type.
func Width(t Type) int {
	switch t := t.(type) {
	case *types.IntType:
		return int(t.BitSize)
	case *types.FloatType:
		return [...]int{types.FloatKindHalf: 16, types.FloatKindFloat: 32, types.FloatKindDouble: 64,
			types.FloatKindX86_FP80: 80, types.FloatKindFP128: 128}[t.Kind]
	}
	panic("no bit width for " + t.String())
}

// Storage returns the type that an array of t is made of. LLVM 18 raised the alignment, and so the size, of some
// integers wider than 64 bits; padding them gives one layout on every version.
func Storage(t Type) Type {
	if integer, ok := t.(*types.IntType); ok && integer.BitSize > 64 && integer.BitSize%128 != 0 {
		return IntType(int(RoundUp(int64(integer.BitSize), 128)))
	}
	return t
}

// RoundUp returns the first multiple of step that is at least n.
func RoundUp(n, step int64) int64 { return (n + step - 1) / step * step }

// SizeOf returns the distance in bytes between neighbours in an array of t.
func (t *Target) SizeOf(typ Type) int64 {
	size, _ := t.Layout(typ)
	return size
}

// Layout returns the size and alignment of a type, in bytes.
func (t *Target) Layout(typ Type) (size, align int64) {
	switch typ := typ.(type) {
	case *Pointer:
		return t.Layout(t.SizeType())
	case *types.ArrayType:
		size, align = t.Layout(typ.ElemType)
		return size * int64(typ.Len), align
	case *types.VectorType:
		size = powerOfTwoBytes(t.laneBits(typ.ElemType) * int64(typ.Len)) // the lanes have no padding between them
		return size, size
	case *types.StructType:
		if typ.TypeName != "" {
			named, _ := t.named.Load(typ.TypeName)
			return named.(namedStruct).size, named.(namedStruct).align
		}
		align = 1
		for _, field := range typ.Fields {
			fieldSize, fieldAlign := t.Layout(field)
			if typ.Packed {
				fieldAlign = 1
			}
			size, align = RoundUp(size, fieldAlign)+fieldSize, max(align, fieldAlign)
		}
		return RoundUp(size, align), align
	}
	bytes := max(int64(Width(typ)+7)/8, 1)
	align = min(int64(1)<<bits.Len64(uint64(bytes-1)), 16)
	switch {
	case align == 8:
		align = t.Align64
	case typ == types.X86_FP80:
		align = t.Align80
	}
	return RoundUp(bytes, align), align
}

// mangled spells a type as the names of overloaded intrinsics do.
func mangled(t Type) string {
	switch t := t.(type) {
	case *Pointer:
		if t.Elem == nil {
			return fmt.Sprint("p", t.Space)
		}
		return fmt.Sprint("p", t.Space, mangled(t.Elem))
	case *types.VectorType:
		return fmt.Sprint("v", t.Len, mangled(t.ElemType))
	case *types.FloatType:
		return fmt.Sprint("f", Width(t))
	}
	return spellType(t)
}

func powerOfTwoBytes(bitCount int64) int64 { return 1 << bits.Len64(uint64((bitCount+7)/8-1)) }

func (t *Target) laneBits(lane Type) int64 {
	if _, isPointer := lane.(*Pointer); isPointer {
		return int64(t.PointerBits)
	}
	return int64(Width(lane))
}

// HasNoPadding reports whether an array of a scalar type lies in memory as a vector of it does, unlike one of i1.
func (t *Target) HasNoPadding(lane Type) bool { return t.laneBits(lane) == 8*t.SizeOf(lane) }

// accessAlign returns the alignment of a load or store, or 0 for LLVM's own. That of a vector is its size, which malloc
// does not give.
func (t *Target) accessAlign(typ Type) llvm.Align {
	switch typ := typ.(type) {
	case *types.ArrayType:
		return t.accessAlign(typ.ElemType)
	case *types.VectorType:
		_, lane := t.Layout(typ.ElemType)
		return llvm.Align(min(lane, t.SizeOf(typ)))
	}
	return 0
}

// IsVectors reports whether t is a vector, or an array of any depth of them.
func IsVectors(t Type) bool {
	if array, ok := t.(*types.ArrayType); ok {
		return IsVectors(array.ElemType)
	}
	return types.IsVector(t)
}
