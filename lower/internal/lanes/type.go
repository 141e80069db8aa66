// Package lanes holds the values of vector types, for all dialects to share.
//
// A small vector is a list of rows, each an LLVM vector along its last dimension. A large one lies in the function's
// own memory, and is worked on in loops, so that the code does not grow with it. Either way the lanes are numbered by a
// row-major view, and an op that moves them about is a slice, a permutation or a broadcast of that view.
package lanes

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// These limits count the lanes of a whole vector.
const (
	// MostLanes is the limit of what is lowered.
	MostLanes = 1 << 20
	// mostInRows is what the registers of the widest processors come near to holding.
	mostInRows = 256
)

// A Type is the codegen.Repr of a vector type.
type Type struct {
	Shape ir.Shape
	// Elem holds one lane.
	Elem llbuild.Type
	// InRows says that values are held as rows.
	InRows bool

	count   int
	pointer llbuild.Type // to the lanes in memory
}

// Represent is for opdef.Dialect.Type.
func Represent(m *codegen.Module, t ir.Type) (codegen.Repr, error) {
	if !ir.IsVector(t) {
		return nil, nil
	}
	vector := t.(*ir.ShapedType)
	elem, err := m.Represent(vector.Elem)
	if err != nil {
		return nil, err
	}
	if count, fits := vector.Shape.Elements(); !fits || count > MostLanes {
		return nil, fmt.Errorf("%s has more than %d lanes; use a memref", t, MostLanes)
	}
	return NewType(&m.Target, vector.Shape, elem.Packed()), nil
}

// NewType returns the Type of vectors with this shape whose lanes are held as elem.
func NewType(target *llbuild.Target, shape ir.Shape, elem llbuild.Type) *Type {
	count, _ := shape.Elements()
	// LLVM 14 miscompiles vectors of wider lanes, such as f80.
	fitsLane := target.SizeOf(elem) <= 8 && !(target.NoHalfVectors && elem.Equal(types.Half))
	return &Type{
		Shape: shape, Elem: elem, InRows: count <= mostInRows && fitsLane,
		count: int(count), pointer: target.PointerTo(elem),
	}
}

// TypeOf returns the Type of a verified vector type.
func TypeOf(f *codegen.Function, t ir.Type) *Type { return f.Repr(t).(*Type) }

// RowLanes returns the length of a row. A vector of rank 0 has one row of one lane.
func (t *Type) RowLanes() int {
	if len(t.Shape) == 0 {
		return 1
	}
	return int(t.Shape[len(t.Shape)-1])
}

// RowCount returns the number of rows.
func (t *Type) RowCount() int { return t.count / t.RowLanes() }

// Row returns the LLVM type of one row.
func (t *Type) Row() *types.VectorType { return types.NewVector(uint64(t.RowLanes()), t.Elem) }

// outerShape is the shape without the dimension of a row.
func (t *Type) outerShape() ir.Shape { return t.Shape[:max(len(t.Shape)-1, 0)] }

// Layout returns the view that numbers the lanes. It has no memory.
func (t *Type) Layout(b *llbuild.Builder) *descriptor.View {
	return descriptor.At(b, t.Elem, nil, nil).RowMajor(Sizes(b, t.Shape))
}

// Sizes returns a shape as indices.
func Sizes(b *llbuild.Builder, shape ir.Shape) []llbuild.Value {
	sizes := make([]llbuild.Value, len(shape))
	for dim, size := range shape {
		sizes[dim] = b.Index(size)
	}
	return sizes
}

// PartTypes implements codegen.Repr.
func (t *Type) PartTypes() []llbuild.Type {
	if t.InRows {
		return slices.Repeat([]llbuild.Type{t.Row()}, t.RowCount())
	}
	return []llbuild.Type{t.pointer}
}

// Parts implements codegen.Repr.
func (t *Type) Parts(v codegen.Value) []llbuild.Value { return v.(*Vector).parts }

// FromParts implements codegen.Repr.
func (t *Type) FromParts(b *llbuild.Builder, parts []llbuild.Value) codegen.Value {
	return &Vector{t, b, parts}
}

// Copy implements codegen.Borrower. Rows borrow nothing.
func (t *Type) Copy(b *llbuild.Builder, v codegen.Value) codegen.Value {
	if t.InRows {
		return v
	}
	return t.Fill(b, func(memory *descriptor.View) { copyLanes(b, memory, v.(*Vector).Memory()) })
}

// Undefined implements codegen.Bulky.
func (t *Type) Undefined(b *llbuild.Builder) codegen.Value {
	if t.InRows {
		return t.FromRows(b, func(int, []llbuild.Value) llbuild.Value { return llbuild.Undef(t.Row()) })
	}
	return t.Fill(b, func(*descriptor.View) {})
}
