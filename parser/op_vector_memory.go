package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

func vectorMemoryOps() map[string]opSyntax {
	return map[string]opSyntax{
		"vector.load":           form[vectorLoadForm](),
		"vector.store":          form[vectorStoreForm](),
		"vector.maskedload":     form[maskedLoadForm](),
		"vector.maskedstore":    form[maskedStoreForm](),
		"vector.expandload":     form[maskedLoadForm](),
		"vector.compressstore":  form[maskedStoreForm](),
		"vector.gather":         form[gatherForm](),
		"vector.scatter":        form[scatterForm](),
		"vector.transfer_read":  form[transferReadForm](),
		"vector.transfer_write": form[transferWriteForm](),
		"vector.mask":           form[maskRegionForm](),
		"vector.yield":          form[yieldForm](),
	}
}

// typePair is {attributes} : type, type.
type typePair struct {
	typed
	Second ref `parser:"',' @Type"`
}

// vectorStart is %base[%i, %j].
type vectorStart struct {
	Base ref `parser:"@Value"`
	subscripts
}

func (f *vectorStart) addStart(b *opBuilder, base ir.Type) {
	b.operand(f.Base, base)
	b.operandsOf(ir.Index, f.Indices...)
}

type vectorLoadForm struct {
	vectorStart
	typePair
}

func (f *vectorLoadForm) build(b *opBuilder) {
	f.addStart(b, f.finish(b))
	b.results(b.typ(f.Second))
}

type vectorStoreForm struct {
	Stored ref `parser:"@Value ','"`
	vectorStart
	typePair
}

func (f *vectorStoreForm) build(b *opBuilder) {
	b.operand(f.Stored, b.typ(f.Second))
	f.addStart(b, f.finish(b))
}

// maskedValue is , %mask, %value {attributes} : type of the base, types of the operands after the indices.
type maskedValue struct {
	Mask  ref `parser:"',' @Value"`
	Value ref `parser:"',' @Value"`
	typed
	Types []ref `parser:"(',' @Type)+"`
}

type maskedStoreForm struct {
	vectorStart
	maskedValue
}

func (f *maskedStoreForm) build(b *opBuilder) {
	f.addStart(b, f.finish(b))
	b.operands([]ref{f.Mask, f.Value}, b.typeList(f.Types))
}

type maskedLoadForm struct {
	maskedStoreForm
	Result ref `parser:"'into' @Type"`
}

func (f *maskedLoadForm) build(b *opBuilder) {
	f.maskedStoreForm.build(b)
	b.results(b.typ(f.Result))
}

// indexedAccess is what a gather and a scatter start with.
type indexedAccess struct {
	vectorStart
	Distances ref `parser:"'[' @Value ']'"`
	maskedValue
}

func (f *indexedAccess) add(b *opBuilder) {
	f.addStart(b, f.finish(b))
	b.operands([]ref{f.Distances, f.Mask, f.Value}, b.typeList(f.Types))
}

type gatherForm struct {
	indexedAccess
	Result ref `parser:"'into' @Type"`
}

func (f *gatherForm) build(b *opBuilder) {
	f.add(b)
	b.results(b.typ(f.Result))
}

type scatterForm struct {
	indexedAccess
	arrowTypes
}

func (f *scatterForm) build(b *opBuilder) {
	f.add(b)
	b.results(f.resultList(b.phrase)...)
}

// transferTail is the end of a transfer: , %mask {attributes} : type, type.
type transferTail struct {
	Mask ref `parser:"(',' @Value)?"`
	typePair
}

// transferBase returns the rank and the element type of what a transfer reads or writes.
func (p phrase) transferBase(r ref) (rank int, elem ir.Type) {
	if tensor, ok := p.typ(r).(*ir.ShapedType); ok && ir.IsTensor(tensor) {
		return tensor.Rank(), tensor.Elem
	}
	return p.memrefType(r).Rank(), p.memrefType(r).Elem
}

// complete adds the attributes, with those that are implied, and the mask, whose type they decide.
func (f *transferTail) complete(b *opBuilder, base, vector ref) {
	b.attrs(f.Attrs)
	if !ir.IsVector(b.typ(vector)) {
		fail(b.pos(vector), "expected a vector type, found '%s'", b.typ(vector))
	}
	shape := b.typ(vector).(*ir.ShapedType).Shape
	if !b.op.Attrs.Has("permutation_map") {
		b.attr("permutation_map", b.minorIdentity(base, shape))
	}
	permutation, isMap := b.op.Attrs.Get("permutation_map").(*ir.AffineMap)
	if !isMap {
		fail(b.pos(f.Attrs), "'permutation_map' must be an affine map")
	}
	b.implied("in_bounds", slices.Repeat(ir.Array{ir.Bool(false)}, len(permutation.Results)))
	if f.Mask != 0 {
		dims, isProjection := permutation.Projection()
		if !isProjection || len(dims) > len(shape) {
			fail(b.pos(f.Mask), "the mask has no shape, since %s does not fit %s", permutation, b.typ(vector))
		}
		_, window := ir.TransferWindow(dims, shape)
		b.operand(f.Mask, b.types.Vector(window, ir.I1))
	}
	b.endSegment()
}

// minorIdentity returns the map of a transfer along the last dimensions of base.
func (b *opBuilder) minorIdentity(base ref, vector ir.Shape) *ir.AffineMap {
	rank, elem := b.transferBase(base)
	count := len(vector)
	if ir.IsVector(elem) {
		count -= elem.(*ir.ShapedType).Rank()
	}
	if count > rank {
		fail(b.pos(base), "the vector has more dimensions than %s, so '%s' needs a permutation_map", b.typ(base), b.op.Name)
	}
	m := &ir.AffineMap{Dims: rank}
	for dim := rank - count; dim < rank; dim++ {
		m.Results = append(m.Results, ir.Dim(dim))
	}
	return m
}

type transferReadForm struct {
	vectorStart
	Padding ref `parser:"',' @Value"`
	transferTail
}

func (f *transferReadForm) build(b *opBuilder) {
	_, elem := b.transferBase(f.Type)
	b.segment(b.typ(f.Type), f.Base)
	b.segment(ir.Index, f.Indices...)
	b.segment(elem, f.Padding)
	f.complete(b, f.Type, f.Second)
	b.results(b.typ(f.Second))
}

type transferWriteForm struct {
	Stored ref `parser:"@Value ','"`
	vectorStart
	transferTail
}

func (f *transferWriteForm) build(b *opBuilder) {
	b.segment(b.typ(f.Type), f.Stored)
	b.segment(b.typ(f.Second), f.Base)
	b.segment(ir.Index, f.Indices...)
	f.complete(b, f.Second, f.Type)
	if updated := b.typ(f.Second); ir.IsTensor(updated) {
		b.results(updated)
	}
}

type maskRegionForm struct {
	Mask     ref `parser:"@Value"`
	Passthru ref `parser:"(',' @Value)?"`
	Body     ref `parser:"@Braces"`
	typed
	arrowTypes
}

func (f *maskRegionForm) build(b *opBuilder) {
	results := f.resultList(b.phrase)
	b.operand(f.Mask, f.finish(b))
	if f.Passthru != 0 {
		if len(results) == 0 {
			fail(b.pos(f.Passthru), "with a passthru, 'vector.mask' must have a result")
		}
		b.operand(f.Passthru, results[0])
	}
	b.results(results...)
	yield := b.terminate(b.region(f.Body), "vector.yield")
	if yield != nil && len(yield.Block.Ops) == 2 {
		yield.Operands = append(yield.Operands, yield.Block.Ops[0].Results...)
	}
}
