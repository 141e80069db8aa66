package lanes

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// Repeated, among the Dims of a Transfer, is a dimension of the vector along which one element repeats.
const Repeated = -1

// A Transfer moves a vector to or from a window of a view. The window is read and written in the order of the view's
// dimensions, and its lanes are permuted or repeated apart from that.
type Transfer struct {
	Memory *descriptor.View
	// Start has an index for each dimension of Memory.
	Start []llbuild.Value
	// Dims holds the dimension of Memory along which each of the vector's runs.
	Dims []int
	// Clipped holds the dimensions of Memory at whose edges the window stops. It is promised to stay inside the others.
	Clipped []int
	// Mask has a lane for each element of the window, or is nil.
	Mask *Vector
	// Element is nil unless the elements of Memory are vectors. Their dimensions then follow those in Dims.
	Element *Type
	// RunsOn lets the window run past the end of a row, into the next.
	RunsOn bool
	// Align is promised of the address at Start, unless it is 0.
	Align int64
}

// Block returns the transfer of a vector of this rank along the last dimensions of a view, with no edges.
func Block(memory *descriptor.View, start []llbuild.Value, rank int) Transfer {
	dims := make([]int, rank)
	for n := range dims {
		dims[n] = max(memory.Rank()-rank+n, Repeated)
	}
	return Transfer{Memory: memory, Start: start, Dims: dims, RunsOn: true}
}

// CheckBlock refuses a vector that has dimensions for which a Block finds none in the memref.
func CheckBlock(memref *ir.MemRefType, vector *ir.ShapedType) error {
	extra := vector.Shape[:max(vector.Rank()-memref.Rank(), 0)]
	if slices.ContainsFunc(extra, func(size int64) bool { return size != 1 }) {
		return fmt.Errorf("%s has more dimensions than %s", vector, memref)
	}
	return nil
}

// Window returns the part of Memory that a vector of this shape covers, with the vector's dimensions. Some of it may
// lie outside Memory.
func (x Transfer) Window(b *llbuild.Builder, shape ir.Shape) *descriptor.View {
	sizes := Sizes(b, shape[:len(x.Dims)])
	strides := slices.Repeat([]llbuild.Value{b.Index(0)}, len(sizes))
	for n, dim := range x.Dims {
		if dim != Repeated {
			strides[n] = x.Memory.Stride(dim)
		}
	}
	return x.Memory.Restride(x.Memory.Place(x.Start), sizes, strides)
}

// Read returns a vector of type t. The padding, broadcast to the window, stands in for elements that are masked off or
// clipped. It may be nil if there can be none.
func (x Transfer) Read(b *llbuild.Builder, t *Type, padding *Vector) *Vector {
	w := x.open(b, t)
	return w.arrange(w.read(padding), t)
}

// Write stores a vector, none of whose dimensions is Repeated with more than one lane.
func (x Transfer) Write(b *llbuild.Builder, v *Vector) {
	w := x.open(b, v.Type)
	from := make([]int, len(w.Shape))
	for dim := range from {
		from[dim] = slices.Index(w.sources(v.Type), dim)
	}
	w.write(v.broadcast(w.Type, from))
}

// SpreadMask returns the Mask with a lane for each of those in a vector of type t.
func (x Transfer) SpreadMask(b *llbuild.Builder, t *Type) *Vector {
	w := x.open(b, t)
	return w.arrange(w.Mask, NewType(&b.Target, t.Shape, w.Mask.Elem))
}

func (x Transfer) open(b *llbuild.Builder, t *Type) *window {
	w := &window{Transfer: x, b: b}
	w.along, w.extents = ir.TransferWindow(x.Dims, t.Shape)
	w.Type = NewType(&b.Target, slices.Concat(w.extents, t.Shape[len(x.Dims):]), t.Elem)
	if x.Mask != nil {
		w.Mask = x.Mask.Reshape(NewType(&b.Target, w.extents, x.Mask.Elem))
	}
	return w
}

// sources returns the dimension of the window that each dimension of t is, or Repeated.
func (w *window) sources(t *Type) []int {
	from := make([]int, len(t.Shape))
	for n := range from {
		switch {
		case n >= len(w.Dims):
			from[n] = len(w.along) + n - len(w.Dims)
		case w.Dims[n] == Repeated:
			from[n] = Repeated
		default:
			from[n] = slices.Index(w.along, w.Dims[n])
		}
	}
	return from
}

// arrange puts lanes that are in the order of the window into that of t. A mask lacks the dimensions of an element.
func (w *window) arrange(v *Vector, t *Type) *Vector {
	from := w.sources(t)
	for n, dim := range from {
		if dim >= len(v.Shape) {
			from[n] = Repeated
		}
	}
	return v.broadcast(t, from)
}

// broadcast returns the vector of type t whose dimension n is dimension from[n] of v, or Repeated.
func (v *Vector) broadcast(t *Type, from []int) *Vector {
	picked := v.Layout(v.b).Broadcast(Sizes(v.b, t.Shape), from)
	if t.count == v.count && picked.Static().Packed() {
		return v.Reshape(t)
	}
	return t.Assemble(v.b, Move{Source: v, From: picked})
}

// Padding returns a value of any type that a memref's elements can have as a vector, for Read.
func Padding(f *codegen.Function, v *ir.Value) *Vector {
	if ir.IsVector(v.Type) {
		return Of(f, v)
	}
	return NewType(&f.Target, nil, f.LLVM(v.Type)).Splat(f.Builder, f.Scalar(v))
}
