package descriptor

import "github.com/memlower/memlower/internal/ir"

// An Attribute says who owns the memory that a box describes.
type Attribute int

// The attributes, numbered as in ISO_Fortran_binding.h.
const (
	Other Attribute = iota
	Pointer
	Allocatable
)

// AttributeOf returns the attribute of the boxes of a type.
func AttributeOf(t *ir.BoxType) Attribute {
	if ref, ok := t.Elem.(*ir.RefType); ok {
		switch ref.Keyword {
		case ir.Ptr:
			return Pointer
		case ir.Heap:
			return Allocatable
		}
	}
	return Other
}

// LayoutOf returns the layout of the boxes of a type.
func LayoutOf(t *ir.BoxType) BoxLayout {
	shape, elem := ir.SplitArray(ir.Pointee(t))
	layout := BoxLayout{len(shape), elem == ir.None || ir.Is[*ir.RecordType](elem) || t.Keyword == ir.Class}
	if array, ok := ir.Pointee(t).(*ir.ArrayType); ok && array.AssumedRank() {
		layout.Rank = AssumedRank
	}
	return layout
}

// TypeCode returns the number by which ISO_Fortran_binding.h knows an element type, or 0 if it has none.
func TypeCode(elem ir.Type) int64 {
	const (
		signed, unsigned           = 7, 45 // of 8 bits; each doubling adds 1
		realToComplex              = 7
		address, record, otherType = 41, 42, -1
	)
	switch t := elem.(type) {
	case *ir.IntegerType:
		for n := range int64(5) {
			if t.Width == 8<<n && t.Sign == ir.Unsigned {
				return unsigned + n
			} else if t.Width == 8<<n {
				return signed + n
			}
		}
	case *ir.FloatType:
		return map[*ir.FloatType]int64{ir.F16: 25, ir.BF16: 26, ir.F32: 27, ir.F64: 28, ir.F80: 29, ir.F128: 31}[t]
	case *ir.ComplexType:
		if part := TypeCode(t.Elem); part != 0 && ir.Is[*ir.FloatType](t.Elem) {
			return part + realToComplex
		}
	case *ir.LogicalType:
		return map[int]int64{1: 39, 2: 13, 4: 14, 8: 15}[t.Kind]
	case *ir.CharType:
		return map[int]int64{1: 40, 2: 43, 4: 44}[t.Kind]
	case *ir.RefType:
		return address
	case *ir.RecordType:
		return record
	}
	switch elem {
	case ir.I1: // the mask that a WHERE saves
		return TypeCode(&ir.LogicalType{Kind: 1})
	case ir.Index:
		return TypeCode(ir.I64)
	case ir.None:
		return otherType
	}
	return 0
}
