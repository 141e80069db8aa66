package ir

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// Dynamic stands for a size, stride or offset that is known only at run time. It is written `?`.
const Dynamic int64 = math.MinInt64

// A Shape is the size of each dimension.
type Shape []int64

// String spells the shape as types do: "4x?x".
func (s Shape) String() string {
	var out strings.Builder
	for _, size := range s {
		out.WriteString(Spell(size))
		out.WriteByte('x')
	}
	return out.String()
}

// Static reports whether every size is known.
func (s Shape) Static() bool { return !slices.Contains(s, Dynamic) }

// Elements returns the product of the known sizes, and whether it fits in 63 bits.
func (s Shape) Elements() (count int64, fits bool) {
	if slices.Contains(s, 0) {
		return 0, true
	}
	product := uint64(1)
	for _, size := range s {
		if size == Dynamic {
			continue
		}
		var high uint64
		if high, product = bits.Mul64(product, uint64(size)); high != 0 || product > math.MaxInt64 {
			return 0, false
		}
	}
	return int64(product), true
}

// CountDynamic returns how many entries of list are Dynamic.
func CountDynamic(list []int64) int {
	count := 0
	for _, n := range list {
		if n == Dynamic {
			count++
		}
	}
	return count
}

// Compatible reports whether two sizes, strides or offsets can be equal at run time.
func Compatible(a, b int64) bool { return a == b || a == Dynamic || b == Dynamic }

// Spell writes a number that may be Dynamic.
func Spell(n int64) string {
	if n == Dynamic {
		return "?"
	}
	return strconv.FormatInt(n, 10)
}

// A MemRefType is memref<SHAPExELEM, LAYOUT, SPACE>.
type MemRefType struct {
	composed
	Shape  Shape
	Elem   Type
	Layout Attr // nil for the identity, else *Strided or *AffineMap
	Space  Attr // nil for the default
}

// MemRef returns a ranked memref type.
func (ts *Types) MemRef(shape Shape, elem Type, layout, space Attr) *MemRefType {
	if m, ok := layout.(*AffineMap); ok && m.IsIdentity() {
		layout = nil
	}
	spell := func(s speller) string {
		return "memref<" + shape.String() + s(elem) + s.parameter(layout) + s.parameter(space) + ">"
	}
	return intern(ts, &MemRefType{compose(spell), shape, elem, layout, space})
}

// Rank returns the number of dimensions.
func (t *MemRefType) Rank() int { return len(t.Shape) }

// HasIdentityLayout also holds for strided<[1]>, whose map is the identity though its type is distinct.
func (t *MemRefType) HasIdentityLayout() bool {
	if strided, ok := t.Layout.(*Strided); ok {
		return strided.Offset == 0 && slices.Equal(strided.Strides, []int64{1})
	}
	return t.Layout == nil
}

// An UnrankedType is memref<*xELEM, SPACE>.
type UnrankedType struct {
	composed
	Elem  Type
	Space Attr
}

// Unranked returns an unranked memref type.
func (ts *Types) Unranked(elem Type, space Attr) *UnrankedType {
	spell := func(s speller) string { return "memref<*x" + s(elem) + s.parameter(space) + ">" }
	return intern(ts, &UnrankedType{compose(spell), elem, space})
}

// IsMemRef reports whether t is a ranked or an unranked memref.
func IsMemRef(t Type) bool { return Is[*MemRefType](t) || Is[*UnrankedType](t) }

// Contents returns the element type and memory space of a ranked or unranked memref.
func Contents(memref Type) (elem Type, space Attr) {
	if t, ok := memref.(*UnrankedType); ok {
		return t.Elem, t.Space
	}
	t := memref.(*MemRefType)
	return t.Elem, t.Space
}

func (s speller) parameter(a Attr) string {
	if a == nil {
		return ""
	}
	return ", " + strings.TrimSuffix(s(a), " : i64")
}

// A ShapedType is tensor<...> or vector<...>: a value that is an array of elements.
type ShapedType struct {
	composed
	Shape Shape
	Elem  Type
	// Encoding is nil, or an attribute that tells tensor types apart and changes nothing about their buffers.
	Encoding Attr

	keyword string
}

const tensorKeyword, vectorKeyword = "tensor", "vector"

func (ts *Types) shaped(keyword string, shape Shape, elem Type, encoding Attr) *ShapedType {
	spell := func(s speller) string {
		text := keyword + "<" + shape.String() + s(elem)
		if encoding != nil {
			text += ", " + s(encoding)
		}
		return text + ">"
	}
	return intern(ts, &ShapedType{compose(spell), shape, elem, encoding, keyword})
}

// Tensor returns tensor<SHAPExELEM>.
func (ts *Types) Tensor(shape Shape, elem Type) *ShapedType {
	return ts.shaped(tensorKeyword, shape, elem, nil)
}

// EncodedTensor returns tensor<SHAPExELEM, ENCODING>.
func (ts *Types) EncodedTensor(shape Shape, elem Type, encoding Attr) *ShapedType {
	return ts.shaped(tensorKeyword, shape, elem, encoding)
}

// Vector returns vector<SHAPExELEM>, whose sizes are positive.
func (ts *Types) Vector(shape Shape, elem Type) *ShapedType {
	return ts.shaped(vectorKeyword, shape, elem, nil)
}

// Rank returns the number of dimensions.
func (t *ShapedType) Rank() int { return len(t.Shape) }

// IsTensor reports whether t is a ranked tensor.
func IsTensor(t Type) bool {
	shaped, ok := t.(*ShapedType)
	return ok && shaped.keyword == tensorKeyword
}

// IsVector reports whether t is a vector of fixed length.
func IsVector(t Type) bool {
	shaped, ok := t.(*ShapedType)
	return ok && shaped.keyword == vectorKeyword
}

// ElemOf returns the element type of a vector or tensor. Any other type is its own.
func ElemOf(t Type) Type {
	if shaped, ok := t.(*ShapedType); ok {
		return shaped.Elem
	}
	if unranked, ok := t.(*UnrankedTensorType); ok {
		return unranked.Elem
	}
	return t
}

// Like returns the vector or tensor of elem that has the shape of t, and for any other t elem itself.
func (ts *Types) Like(t, elem Type) Type {
	if shaped, ok := t.(*ShapedType); ok {
		return ts.shaped(shaped.keyword, shaped.Shape, elem, shaped.Encoding)
	}
	if Is[*UnrankedTensorType](t) {
		return ts.UnrankedTensor(elem)
	}
	return elem
}

// Strided is the layout strided<[STRIDES], offset: OFFSET>.
type Strided struct {
	Strides []int64
	Offset  int64
}

func (s *Strided) String() string {
	text := "strided<" + Ints(s.Strides).String()
	if s.Offset != 0 {
		text += ", offset: " + Spell(s.Offset)
	}
	return text + ">"
}

// An UnrankedTensorType is tensor<*xELEM>.
type UnrankedTensorType struct {
	composed
	Elem Type
}

// UnrankedTensor returns tensor<*xelem>.
func (ts *Types) UnrankedTensor(elem Type) *UnrankedTensorType {
	spell := func(s speller) string { return "tensor<*x" + s(elem) + ">" }
	return intern(ts, &UnrankedTensorType{compose(spell), elem})
}

// IsAnyTensor reports whether t is a ranked or an unranked tensor.
func IsAnyTensor(t Type) bool { return IsTensor(t) || Is[*UnrankedTensorType](t) }
