package parser

import (
	"github.com/memlower/memlower/internal/ir"
)

func init() {
	register("tensor", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"tensor.empty":                 form[emptyTensorForm](),
			"tensor.from_elements":         form[tensorOfElementsForm](),
			"tensor.splat":                 form[splatTensorForm](),
			"tensor.generate":              form[generateForm](),
			"tensor.yield":                 form[consumeForm](),
			"tensor.dim":                   form[dimForm](),
			"tensor.rank":                  form[rankForm](),
			"tensor.cast":                  form[castForm](),
			"tensor.bitcast":               form[castForm](),
			"tensor.collapse_shape":        form[collapseForm](),
			"tensor.expand_shape":          form[expandForm](),
			"tensor.reshape":               form[reshapeForm](),
			"tensor.concat":                form[concatForm](),
			"tensor.pad":                   form[padForm](),
			"tensor.gather":                form[gatherSlicesForm](),
			"tensor.scatter":               form[scatterSlicesForm](),
			"tensor.extract":               form[extractElementForm](),
			"tensor.insert":                form[insertElementForm](),
			"tensor.extract_slice":         form[subviewForm](),
			"tensor.parallel_insert_slice": form[tileInsertion](),
			"tensor.insert_slice":          form[insertSliceForm](),
		}}
	})
}

func (p phrase) tensorType(r ref) *ir.ShapedType {
	if t := p.typ(r); !ir.IsTensor(t) {
		fail(p.pos(r), "expected a ranked tensor type, found '%s'", t)
	}
	return p.typ(r).(*ir.ShapedType)
}

type emptyTensorForm struct {
	valueList
	typed
}

func (f *emptyTensorForm) build(b *opBuilder) {
	b.operandsOf(ir.Index, f.Values...)
	b.results(f.finish(b))
}

type tensorOfElementsForm struct {
	Elements []ref `parser:"(@Value (',' @Value)*)?"`
	typed
}

func (f *tensorOfElementsForm) build(b *opBuilder) {
	b.operandsOf(b.tensorType(f.Type).Elem, f.Elements...)
	b.results(f.finish(b))
}

type splatTensorForm struct {
	Element ref        `parser:"@Value"`
	Sizes   subscripts `parser:"@@?"`
	typed
}

func (f *splatTensorForm) build(b *opBuilder) {
	b.operand(f.Element, b.tensorType(f.Type).Elem)
	b.operandsOf(ir.Index, f.Sizes.Indices...)
	b.results(f.finish(b))
}

type generateForm struct {
	Sizes []ref `parser:"(@Value (',' @Value)*)?"`
	Body  ref   `parser:"@Braces"`
	typed
}

func (f *generateForm) build(b *opBuilder) {
	b.operandsOf(ir.Index, f.Sizes...)
	b.results(f.finish(b))
	b.region(f.Body)
}

type extractElementForm struct {
	Tensor ref `parser:"@Value"`
	subscripts
	typed
}

func (f *extractElementForm) build(b *opBuilder) {
	b.operand(f.Tensor, f.finish(b))
	b.operandsOf(ir.Index, f.Indices...)
	b.results(b.tensorType(f.Type).Elem)
}

type insertElementForm struct {
	Element ref `parser:"@Value 'into'"`
	Tensor  ref `parser:"@Value"`
	subscripts
	typed
}

func (f *insertElementForm) build(b *opBuilder) {
	t := f.finish(b)
	b.operand(f.Element, b.tensorType(f.Type).Elem)
	b.operand(f.Tensor, t)
	b.operandsOf(ir.Index, f.Indices...)
	b.results(t)
}

// tileInsertion is %tile into %whole[offsets] [sizes] [strides] : type into type.
type tileInsertion struct {
	Tile    ref       `parser:"@Value 'into'"`
	Whole   ref       `parser:"@Value"`
	Offsets mixedList `parser:"'[' @@ ']'"`
	Sizes   mixedList `parser:"'[' @@ ']'"`
	Strides mixedList `parser:"'[' @@ ']'"`
	typed
	Into ref `parser:"'into' @Type"`
}

func (f *tileInsertion) build(b *opBuilder) {
	b.segment(f.finish(b), f.Tile)
	b.segment(b.typ(f.Into), f.Whole)
	f.Offsets.addSegment(b, "static_offsets")
	f.Sizes.addSegment(b, "static_sizes")
	f.Strides.addSegment(b, "static_strides")
}

type insertSliceForm struct{ tileInsertion }

func (f *insertSliceForm) build(b *opBuilder) {
	f.tileInsertion.build(b)
	b.results(b.typ(f.Into))
}

type concatForm struct {
	Dim   ref   `parser:"'dim' '(' @Int ')'"`
	Parts []ref `parser:"(@Value (',' @Value)*)?"`
	signature
}

func (f *concatForm) build(b *opBuilder) {
	b.attr("dim", b.literal(f.Dim, ir.I64))
	f.apply(b, f.Parts)
}

type padForm struct {
	Source ref       `parser:"@Value"`
	NoFold bool      `parser:"@'nofold'?"`
	Low    mixedList `parser:"'low' '[' @@ ']'"`
	High   mixedList `parser:"'high' '[' @@ ']'"`
	Body   ref       `parser:"@Braces"`
	conversion
}

func (f *padForm) build(b *opBuilder) {
	b.unit("nofold", f.NoFold)
	f.convert(b, f.Source)
	b.endSegment()
	f.Low.addSegment(b, "static_low")
	f.High.addSegment(b, "static_high")
	b.region(f.Body)
}

// indexedDims is ([0, 1]) unique {attributes} : (types) -> type.
type indexedDims struct {
	Dims   []ref `parser:"'(' '[' (@Int (',' @Int)*)? ']' ')'"`
	Unique bool  `parser:"@'unique'?"`
	signature
}

func (f *indexedDims) addDims(b *opBuilder, name string, operands ...ref) {
	b.array(name, ir.I64, b.integers(f.Dims))
	b.unit("unique", f.Unique)
	f.apply(b, operands)
}

type gatherSlicesForm struct {
	Source      ref `parser:"@Value"`
	Coordinates ref `parser:"'[' @Value ']' 'gather_dims'"`
	indexedDims
}

func (f *gatherSlicesForm) build(b *opBuilder) { f.addDims(b, "gather_dims", f.Source, f.Coordinates) }

type scatterSlicesForm struct {
	Source      ref `parser:"@Value 'into'"`
	Whole       ref `parser:"@Value"`
	Coordinates ref `parser:"'[' @Value ']' 'scatter_dims'"`
	indexedDims
}

func (f *scatterSlicesForm) build(b *opBuilder) {
	f.addDims(b, "scatter_dims", f.Source, f.Whole, f.Coordinates)
}
