package ir

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/big"
	"slices"
)

// Dense is dense<...> : tensor<...>.
type Dense struct {
	Type *ShapedType
	// Data holds the scalars in row-major order, little-endian, each in whole bytes. A complex element is two scalars.
	Data []byte
	// Splat says that Data holds one element, which stands for all.
	Splat bool
}

func (d *Dense) String() string { return fmt.Sprintf(`dense<"0x%X"> : %s`, d.Data, d.Type) }

// ScalarsOf returns the scalar type of a dense attribute's element, and how many make one element.
func ScalarsOf(elem Type) (scalar Type, count int) {
	if pair, ok := elem.(*ComplexType); ok {
		return pair.Elem, 2
	}
	return elem, 1
}

// StoredBytes returns how many bytes of Dense.Data one scalar takes.
func StoredBytes(scalar Type) int { return (BitWidth(scalar) + 7) / 8 }

// ElementBytes returns how many bytes of Data one element takes, or 0 if the elements are not numbers.
func (d *Dense) ElementBytes() int {
	scalar, count := ScalarsOf(d.Type.Elem)
	return count * StoredBytes(scalar)
}

// Len returns the number of elements.
func (d *Dense) Len() int64 {
	count, _ := d.Type.Shape.Elements()
	return count
}

// IsZero reports whether every bit of every element is zero.
func (d *Dense) IsZero() bool {
	return !slices.ContainsFunc(d.Data, func(b byte) bool { return b != 0 })
}

// At returns element i: an Int, a Float, or for a complex number an Array of two.
func (d *Dense) At(i int64) Attr {
	if d.Splat {
		i = 0
	}
	scalar, count := ScalarsOf(d.Type.Elem)
	size := StoredBytes(scalar)
	data := d.Data[int(i)*count*size:]
	if count == 2 {
		return Array{decodeScalar(scalar, data[:size]), decodeScalar(scalar, data[size:2*size])}
	}
	return decodeScalar(scalar, data[:size])
}

// AppendScalar adds an Int or a Float to data, in the encoding of Dense.Data.
func AppendScalar(data []byte, scalar Attr) []byte {
	if number, ok := scalar.(Float); ok {
		return AppendFloat(data, number)
	}
	number := scalar.(Int)
	size := StoredBytes(number.Type)
	if size <= 8 {
		var word [8]byte
		binary.LittleEndian.PutUint64(word[:], uint64(number.Value))
		return append(data, word[:size]...)
	}
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(8*size))
	wide := new(big.Int).Mod(number.Big(), modulus).FillBytes(make([]byte, size))
	slices.Reverse(wide)
	return append(data, wide...)
}

// AppendFloat is AppendScalar for a number that need not be put on the heap.
func AppendFloat(data []byte, number Float) []byte {
	var word [16]byte
	binary.LittleEndian.PutUint64(word[:], number.Low)
	binary.LittleEndian.PutUint64(word[8:], number.High)
	return append(data, word[:StoredBytes(number.Type)]...)
}

func decodeScalar(t Type, data []byte) Attr {
	var word [16]byte
	copy(word[:], data)
	low := binary.LittleEndian.Uint64(word[:])
	if format, ok := t.(*FloatType); ok {
		return Float{Low: low, High: binary.LittleEndian.Uint64(word[8:]), Type: format}
	}
	if len(data) <= 8 {
		return Int{Value: SignExtend(int64(low), BitWidth(t)), Type: t}
	}
	wide := slices.Clone(data)
	slices.Reverse(wide)
	return Wrap(new(big.Int).SetBytes(wide), t)
}

// SignExtend reads the low width bits of n as a signed number.
func SignExtend(n int64, width int) int64 {
	spare := max(64-width, 0)
	return n << spare >> spare
}

// Wrap returns the attribute of integer type t that has the low bits of n.
func Wrap(n *big.Int, t Type) Int {
	width := BitWidth(t)
	modulus := new(big.Int).Lsh(big.NewInt(1), uint(width))
	n = new(big.Int).Mod(n, modulus)
	if width > 0 && n.Bit(width-1) == 1 {
		n.Sub(n, modulus)
	}
	if n.IsInt64() {
		return Int{Value: n.Int64(), Type: t}
	}
	return Int{Wide: n, Type: t}
}

func (d *Dense) ints() ([]int64, bool) {
	// Lists of strides, cases and the like are short; a splat must not become a huge one.
	const longestSplat = 1 << 16
	if d.Splat && d.Len() > longestSplat {
		return nil, false
	}
	items := make(Array, d.Len())
	for i := range items {
		items[i] = d.At(int64(i))
	}
	return AsInts(items)
}

// DetectSplat keeps one element of data whose elements are all equal.
func DetectSplat(d *Dense) *Dense {
	if size := d.ElementBytes(); len(d.Data) > 0 && bytes.Equal(d.Data[size:], d.Data[:len(d.Data)-size]) {
		d.Data, d.Splat = slices.Clone(d.Data[:size]), true
	}
	return d
}
