package codegen

import (
	"errors"
	"fmt"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// A Value is what an SSA value has been lowered to. Its Repr says what that is: a llbuild.Value for a scalar, a
// *descriptor.View for a ranked memref, a *descriptor.Unranked, or a Tuple.
type Value = any

// A Repr is how the values of one type are held in LLVM.
type Repr interface {
	// PartTypes, Parts and FromParts give the LLVM values that stand for one between blocks.
	PartTypes() []llbuild.Type
	Parts(v Value) []llbuild.Value
	FromParts(b *llbuild.Builder, parts []llbuild.Value) Value

	// Packed, Pack and Unpack give the one LLVM value that stands for it in memory and in a function's result.
	Packed() llbuild.Type
	Pack(b *llbuild.Builder, v Value) llbuild.Value
	Unpack(b *llbuild.Builder, packed llbuild.Value) Value
}

// A Borrower is a Repr whose values point into a stack slot of the op that made them. That op may run again while a
// loop still carries the old value, so the loop takes a copy.
type Borrower interface {
	// Copy returns v in a new slot.
	Copy(b *llbuild.Builder, v Value) Value
}

// A Bulky is a Repr whose values may be too large to go through one LLVM value on their way to or from memory.
type Bulky interface {
	// Load and Store do what Unpack and Pack would with a packed value at an address.
	Load(b *llbuild.Builder, address llbuild.Value) Value
	Store(b *llbuild.Builder, v Value, address llbuild.Value)
	// Undefined returns a value with unspecified contents.
	Undefined(b *llbuild.Builder) Value
}

// Scalar represents a value as one LLVM value.
type Scalar struct{ Type llbuild.Type }

func (s Scalar) PartTypes() []llbuild.Type                                 { return []llbuild.Type{s.Type} }
func (s Scalar) Parts(v Value) []llbuild.Value                             { return []llbuild.Value{v.(llbuild.Value)} }
func (s Scalar) FromParts(_ *llbuild.Builder, parts []llbuild.Value) Value { return parts[0] }
func (s Scalar) Packed() llbuild.Type                                      { return s.Type }
func (s Scalar) Pack(b *llbuild.Builder, v Value) llbuild.Value {
	return b.Coerce(v.(llbuild.Value), s.Type)
}
func (s Scalar) Unpack(_ *llbuild.Builder, packed llbuild.Value) Value { return packed }

// A Tuple is a value made of several LLVM values.
type Tuple []llbuild.Value

// Fields represents a value as a Tuple with these types.
type Fields []llbuild.Type

func (f Fields) PartTypes() []llbuild.Type                                 { return f }
func (f Fields) Parts(v Value) []llbuild.Value                             { return v.(Tuple) }
func (f Fields) FromParts(_ *llbuild.Builder, parts []llbuild.Value) Value { return Tuple(parts) }
func (f Fields) Packed() llbuild.Type                                      { return types.NewStruct(f...) }
func (f Fields) Pack(b *llbuild.Builder, v Value) llbuild.Value {
	return b.Struct(f.Packed(), v.(Tuple)...)
}
func (f Fields) Unpack(b *llbuild.Builder, packed llbuild.Value) Value {
	tuple := make(Tuple, len(f))
	for i := range tuple {
		tuple[i] = b.Extract(packed, i)
	}
	return tuple
}

type represented struct {
	repr Repr
	err  error
}

// Represent returns how values of a type are held, or why there can be none.
func (m *Module) Represent(t ir.Type) (Repr, error) {
	known, ok := m.reprs.Load(t)
	if !ok {
		repr, err := m.represent(t)
		known, _ = m.reprs.LoadOrStore(t, represented{repr, err})
	}
	return known.(represented).repr, known.(represented).err
}

// Repr is Represent for a type that has been verified.
func (m *Module) Repr(t ir.Type) Repr {
	repr, err := m.Represent(t)
	if err != nil {
		panic(err)
	}
	return repr
}

// LLVM returns the LLVM type of a verified type as one value.
func (m *Module) LLVM(t ir.Type) llbuild.Type { return m.Repr(t).Packed() }

// widestInteger is LLVM's limit.
const widestInteger = 1 << 23

func (m *Module) represent(t ir.Type) (Repr, error) {
	switch t := t.(type) {
	case *ir.IntegerType:
		if t.Width < 1 || t.Width > widestInteger {
			return nil, fmt.Errorf("LLVM has no integer type like %s", t)
		}
		return Scalar{llbuild.IntType(t.Width)}, nil
	case *ir.FloatType:
		if t == ir.F80 && m.Align80 == 0 {
			return nil, errors.New("f80 exists only on x86")
		}
		return Scalar{scalar.FloatType(t)}, nil
	case *ir.ComplexType:
		part, err := m.Represent(t.Elem)
		if err != nil {
			return nil, err
		}
		return Scalar{types.NewStruct(part.Packed(), part.Packed())}, nil
	case *ir.FunctionType:
		return Scalar{m.BytePointer()}, nil
	case *ir.MemRefType:
		return m.representRanked(t)
	case *ir.UnrankedType:
		return m.representUnranked(t)
	}
	if t == ir.Index {
		return Scalar{m.IndexType}, nil
	}
	repr, err := m.Dialects.Represent(m, t)
	if repr == nil && err == nil {
		err = RefuseType(t)
	}
	return repr, err
}

// RefuseType says what to do about a type that no dialect here has.
func RefuseType(t ir.Type) error {
	switch spelling := t.String(); spelling[:strings.IndexAny(spelling+".", "<.")] {
	case "vector":
		return fmt.Errorf("%s is a scalable vector, which memlower does not lower; give it a fixed length", t)
	case "tensor":
		return fmt.Errorf("%s cannot be used here: a tensor has no address, and cannot be a part of another type", t)
	case "!omp":
		return fmt.Errorf("%s is not supported: %s", t, diag.WithoutOpenMP)
	case "!gpu", "!async":
		return fmt.Errorf("memlower writes sequential code for the CPU, which has no %s; "+
			"give it the program before it is made parallel", t)
	}
	return fmt.Errorf("memlower cannot lower values of type %s", t)
}
