package fir

import (
	"fmt"
	"math"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The classes of FIR's types.
var (
	anyRef     = opdef.Class{Name: "a reference", Has: ir.Is[*ir.RefType]}
	anyBox     = opdef.Class{Name: "a box", Has: ir.Is[*ir.BoxType]}
	anyInteger = opdef.Integer.Or(opdef.Index)
	anyLogical = opdef.Class{Name: "a logical", Has: ir.Is[*ir.LogicalType]}

	boxOrItsAddress = opdef.Class{Name: "a box or the address of one", Has: func(t ir.Type) bool {
		return boxTypeOf(t) != nil
	}}
)

// represent says how a FIR value is held:
//   - A reference, a procedure and a type descriptor are pointers, which are cast where they are used.
//   - A box is the address of a descriptor.
//   - A boxchar is an codegen.Tuple of an address and a length.
//   - A shape, slice or field is nothing: its users read the op that made it.
//   - An array, string, record or tuple is one LLVM value, of the type that it has in memory.
func represent(m *codegen.Module, t ir.Type) (codegen.Repr, error) {
	if err := checkMachine(m); err != nil && strings.HasPrefix(t.String(), "!fir.") {
		return nil, err
	}
	if !m.Types.Shallow(t) {
		return nil, fmt.Errorf("%s holds a record that holds itself, or is nested more than %d levels deep; "+
			"a recursive component must be a pointer or a box", t, ir.MaxNesting)
	}
	switch t := t.(type) {
	case *ir.RefType, *ir.BoxProcType, *ir.TypeDescType:
		return codegen.Scalar{Type: m.BytePointer()}, nil
	case *ir.BoxType:
		layout := descriptor.LayoutOf(t)
		if layout.Rank > descriptor.MaxBoxRank {
			return nil, fmt.Errorf("%s has rank %d, but a box has at most %d dimensions",
				t, layout.Rank, descriptor.MaxBoxRank)
		}
		return boxRepr{codegen.Scalar{Type: m.BytePointer()}, layout, layout.Packed(&m.Target)}, nil
	case *ir.BoxCharType:
		return codegen.Fields{m.BytePointer(), types.I64}, nil
	case *ir.DimsType:
		return codegen.Fields{}, nil
	case *ir.LogicalType:
		return codegen.Scalar{Type: llbuild.IntType(8 * t.Kind)}, nil
	case *ir.CharType:
		return representArray(m, t, ir.Shape{t.Len}, ir.Integer(8*t.Kind, ir.Signless))
	case *ir.ArrayType:
		return representArray(m, t, t.Shape, t.Elem)
	case *ir.RecordType, *ir.TupleType:
		return representStruct(m, t)
	}
	switch t {
	case ir.Field, ir.DummyScope:
		return codegen.Fields{}, nil
	case ir.None:
		return codegen.Scalar{Type: types.NewStruct()}, nil
	}
	return nil, nil
}

// A boxRepr holds a box as an address. In memory, and so as a member of a record, it is the descriptor itself.
//
// Within a global's initial value a box is a descriptor.BoxLayout.Constant, which Pack turns into a constant struct.
type boxRepr struct {
	codegen.Scalar
	layout descriptor.BoxLayout
	packed llbuild.Type
}

func (r boxRepr) Packed() llbuild.Type { return r.packed }

func (r boxRepr) Pack(b *llbuild.Builder, v codegen.Value) llbuild.Value {
	return r.layout.Load(b, v.(llbuild.Value))
}

func (boxRepr) Unpack(b *llbuild.Builder, packed llbuild.Value) codegen.Value {
	return descriptor.Spill(b, packed)
}

func (boxRepr) Copy(b *llbuild.Builder, v codegen.Value) codegen.Value {
	return descriptor.KeepBox(b, v.(llbuild.Value))
}

// boxTypeOf returns the box type that t is or refers to, or nil.
func boxTypeOf(t ir.Type) *ir.BoxType {
	if ref, ok := t.(*ir.RefType); ok {
		t = ref.Elem
	}
	box, _ := t.(*ir.BoxType)
	return box
}

// openBox prepares to read the fields of a box, or of the box at an address.
func openBox(f *codegen.Function, box *ir.Value) *descriptor.Box {
	return descriptor.LayoutOf(boxTypeOf(box.Type)).Open(f.Builder, f.Scalar(box)).Volatile(isVolatile(box))
}

// largestObject keeps every size and offset far from overflow.
const largestObject = math.MaxInt64 >> 4

func tooLarge(t ir.Type) error { return fmt.Errorf("%s is too large to be in memory", t) }

// representArray nests the leading dimensions that are static. The others have no part in the LLVM type.
func representArray(m *codegen.Module, t ir.Type, shape ir.Shape, elem ir.Type) (codegen.Repr, error) {
	repr, err := m.Represent(elem)
	if err != nil {
		return nil, err
	}
	nested := llbuild.Storage(repr.Packed())
	if count, fits := shape.Elements(); !fits || count > largestObject/max(m.SizeOf(nested), 1) {
		return nil, tooLarge(t)
	}
	for _, size := range shape {
		if size == ir.Dynamic || hasDynamicLength(elem) {
			break
		}
		nested = types.NewArray(uint64(size), nested)
	}
	return codegen.Scalar{Type: nested}, nil
}

func hasDynamicLength(t ir.Type) bool {
	char, ok := t.(*ir.CharType)
	return ok && char.Len == ir.Dynamic
}

// hasStaticSize reports whether the type alone says how much memory a value takes.
func hasStaticSize(t ir.Type) bool {
	if array, ok := t.(*ir.ArrayType); ok {
		return !array.AssumedRank() && array.Shape.Static() && hasStaticSize(array.Elem)
	}
	return !hasDynamicLength(t)
}

// A structRepr is a record or a tuple.
type structRepr struct {
	codegen.Scalar
	places  []int // of each member among the LLVM struct's fields, some of which are padding
	offsets []int64
}

// representStruct lays members out as C does. Before version 18 LLVM aligned i128 to 8 bytes only, so the padding
// that an alignment of 16 calls for is spelled out.
func representStruct(m *codegen.Module, t ir.Type) (codegen.Repr, error) {
	packed := &types.StructType{}
	if record, ok := t.(*ir.RecordType); ok && record.Body() != nil {
		if len(record.Body().Parameters) > 0 {
			return nil, fmt.Errorf("%s has length parameters, for which flang defines no layout", t)
		}
		packed.Packed = record.Body().Packed
	}
	var repr structRepr
	end, widest := int64(0), int64(1)
	alignEnd := func(align int64) {
		gap := llbuild.RoundUp(end, align) - end
		end += gap
		if gap > 0 && align > 8 {
			packed.Fields = append(packed.Fields, types.NewArray(uint64(gap), types.I8))
		}
	}
	members, _ := ir.Members(t)
	for _, member := range members {
		held, err := m.Represent(member)
		if err != nil {
			return nil, err
		}
		field := llbuild.Storage(held.Packed())
		size, align := m.Layout(field)
		if !packed.Packed {
			alignEnd(align)
			widest = max(widest, align)
		}
		repr.places, repr.offsets = append(repr.places, len(packed.Fields)), append(repr.offsets, end)
		packed.Fields = append(packed.Fields, field)
		end += size
		if end > largestObject {
			return nil, tooLarge(t)
		}
	}
	alignEnd(widest)
	repr.Type = m.Abbreviate(packed)
	return repr, nil
}

// memberPlace returns which field of the LLVM struct is member n of a record, tuple or complex number.
func memberPlace(m *codegen.Module, t ir.Type, n int) int {
	if repr, ok := m.Repr(t).(structRepr); ok {
		return repr.places[n]
	}
	return n
}

// memberOffset returns how many bytes into a record, tuple or complex number its member n starts.
func memberOffset(m *codegen.Module, t ir.Type, n int) int64 {
	if repr, ok := m.Repr(t).(structRepr); ok {
		return repr.offsets[n]
	}
	return int64(n) * m.SizeOf(m.LLVM(t.(*ir.ComplexType).Elem))
}
