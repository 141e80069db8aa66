package codegen

import (
	"fmt"
	"math"
	"slices"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// AddressSpace returns LLVM's number for a memory space. A CPU has one memory, so a space that is only a name is it.
func AddressSpace(space ir.Attr) int {
	number, _ := space.(ir.Int)
	return int(number.Value)
}

func (m *Module) element(memref ir.Type) (llbuild.Type, error) {
	elem, space := ir.Contents(memref)
	if n := AddressSpace(space); n < 0 || n >= 1<<24 {
		return nil, fmt.Errorf("LLVM has no address space %d", n)
	}
	repr, err := m.Represent(elem)
	if err != nil {
		return nil, err
	}
	return repr.Packed(), nil
}

type rankedRepr struct{ *descriptor.Ranked }

func (m *Module) representRanked(t *ir.MemRefType) (Repr, error) {
	elem, err := m.element(t)
	if err != nil {
		return nil, err
	}
	bits := min(llbuild.Width(m.IndexType), m.PointerBits) - 1
	if count, fits := t.Shape.Elements(); !fits || count > math.MaxInt64>>(63-bits)/max(m.SizeOf(elem), 1) {
		return nil, fmt.Errorf("%s is too large: its size in bytes overflows %d bits", t, bits)
	}
	static, strided := descriptor.StaticOf(t)
	if !strided {
		return nil, RefuseLayout(t)
	}
	for _, n := range slices.Concat(static.Sizes, static.Strides, []int64{static.Offset}) {
		if width := llbuild.Width(m.IndexType); n != ir.Dynamic && n != ir.SignExtend(n, width) {
			return nil, fmt.Errorf("%s has a size, stride or offset of %d, but an index has %d bits", t, n, width)
		}
	}
	return rankedRepr{descriptor.NewRanked(&m.Target, elem, AddressSpace(t.Space), static)}, nil
}

// Ranked returns the descriptor of a verified ranked memref type.
func (m *Module) Ranked(t ir.Type) *descriptor.Ranked { return m.Repr(t).(rankedRepr).Ranked }

func (r rankedRepr) Parts(v Value) []llbuild.Value { return r.Ranked.Parts(v.(*descriptor.View)) }
func (r rankedRepr) FromParts(b *llbuild.Builder, parts []llbuild.Value) Value {
	return r.Ranked.FromParts(b, parts)
}
func (r rankedRepr) Pack(_ *llbuild.Builder, v Value) llbuild.Value {
	return r.Ranked.Pack(v.(*descriptor.View))
}
func (r rankedRepr) Unpack(b *llbuild.Builder, packed llbuild.Value) Value {
	return r.Ranked.Unpack(b, packed)
}

type unrankedRepr struct{ Fields }

func (m *Module) representUnranked(t *ir.UnrankedType) (Repr, error) {
	if _, err := m.element(t); err != nil {
		return nil, err
	}
	return unrankedRepr{descriptor.UnrankedType(&m.Target).Fields}, nil
}

func (unrankedRepr) Parts(v Value) []llbuild.Value { return v.(*descriptor.Unranked).Fields() }
func (unrankedRepr) FromParts(b *llbuild.Builder, parts []llbuild.Value) Value {
	return descriptor.UnrankedFrom(b, parts)
}

// Pack moves the descriptor to the heap, since a result or a stored value can outlive its slot.
func (r unrankedRepr) Pack(b *llbuild.Builder, v Value) llbuild.Value {
	return b.Struct(r.Packed(), v.(*descriptor.Unranked).ToHeap().Fields()...)
}
func (r unrankedRepr) Unpack(b *llbuild.Builder, packed llbuild.Value) Value {
	return r.FromParts(b, r.Fields.Unpack(b, packed).(Tuple))
}
func (unrankedRepr) Copy(_ *llbuild.Builder, v Value) Value { return v.(*descriptor.Unranked).Copy() }

// View returns a ranked memref operand.
func (f *Function) View(v *ir.Value) *descriptor.View { return f.Get(v).(*descriptor.View) }

// SetView sets a ranked memref result. What its type states is taken as promised, and replaces the computed fields.
func (f *Function) SetView(result *ir.Value, view *descriptor.View) {
	ranked := f.Module.Ranked(result.Type)
	ranked.CheckPromise(view)
	f.Set(result, ranked.Assume(view))
}

// LoadElement reads the element of a view at these indices.
func (f *Function) LoadElement(view *descriptor.View, elem ir.Type, indices []llbuild.Value) Value {
	return f.LoadAt(view.Element(indices...), elem, 0)
}

// StoreElement writes the element of a view at these indices.
func (f *Function) StoreElement(view *descriptor.View, elem ir.Type, indices []llbuild.Value, v Value) {
	f.StoreAt(view.Element(indices...), elem, v, 0)
}

// LoadAt reads a t. An alignment other than 0 is a promise.
func (f *Function) LoadAt(address llbuild.Value, t ir.Type, align int64) Value {
	repr := f.Repr(t)
	if bulky, ok := repr.(Bulky); ok {
		return bulky.Load(f.Builder, address)
	}
	load := f.Load(repr.Packed(), address)
	load.Align = llvm.Align(align)
	return repr.Unpack(f.Builder, load)
}

// StoreAt undoes LoadAt.
func (f *Function) StoreAt(address llbuild.Value, t ir.Type, v Value, align int64) {
	repr := f.Repr(t)
	if bulky, ok := repr.(Bulky); ok {
		bulky.Store(f.Builder, v, address)
		return
	}
	f.Store(repr.Pack(f.Builder, v), address).Align = llvm.Align(align)
}

// Mixed returns a list of indices in which each ir.Dynamic is replaced by the next of the operands.
func (f *Function) Mixed(static []int64, dynamic []*ir.Value) []llbuild.Value {
	values := make([]llbuild.Value, len(static))
	for i, n := range static {
		if n == ir.Dynamic {
			values[i], dynamic = f.Scalar(dynamic[0]), dynamic[1:]
		} else {
			values[i] = f.Index(n)
		}
	}
	return values
}

// RefuseLayout says what to do about a layout that is not strided.
func RefuseLayout(t *ir.MemRefType) error {
	return fmt.Errorf("the layout of %s cannot be expressed with strides; "+
		"normalize it first, with 'mlir-opt --normalize-memrefs', "+
		"or where that leaves it, drop the layout and apply its map to the indices", t)
}
