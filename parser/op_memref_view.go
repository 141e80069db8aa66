package parser

import "github.com/memlower/memlower/internal/ir"

type subviewForm struct {
	Source  ref       `parser:"@Value"`
	Offsets mixedList `parser:"'[' @@ ']'"`
	Sizes   mixedList `parser:"'[' @@ ']'"`
	Strides mixedList `parser:"'[' @@ ']'"`
	conversion
}

func (f *subviewForm) build(b *opBuilder) {
	f.convert(b, f.Source)
	b.endSegment()
	f.Offsets.addSegment(b, "static_offsets")
	f.Sizes.addSegment(b, "static_sizes")
	f.Strides.addSegment(b, "static_strides")
}

type reinterpretForm struct {
	Source  ref       `parser:"@Value 'to'"`
	Offsets mixedList `parser:"'offset' ':' '[' @@ ']' ','"`
	Sizes   mixedList `parser:"'sizes' ':' '[' @@ ']' ','"`
	Strides mixedList `parser:"'strides' ':' '[' @@ ']'"`
	conversion
}

func (f *reinterpretForm) build(b *opBuilder) { (*subviewForm)(f).build(b) }

type byteViewForm struct {
	Source ref `parser:"@Value"`
	Shift  ref `parser:"'[' @Value ']'"`
	subscripts
	conversion
}

func (f *byteViewForm) build(b *opBuilder) {
	f.convert(b, f.Source)
	b.operand(f.Shift, ir.Index)
	b.operandsOf(ir.Index, f.Indices...)
}

type transposeForm struct {
	Source      ref           `parser:"@Value"`
	Permutation affineMapForm `parser:"@@"`
	conversion
}

func (f *transposeForm) build(b *opBuilder) {
	b.attr("permutation", b.affineMap(&f.Permutation))
	f.convert(b, f.Source)
}

type reshapeForm struct {
	Source ref `parser:"@Value"`
	Shape  ref `parser:"'(' @Value ')'"`
	signature
}

func (f *reshapeForm) build(b *opBuilder) { f.apply(b, []ref{f.Source, f.Shape}) }

// reassociation is %source [[0, 1], [2]].
type reassociation struct {
	Source ref            `parser:"@Value"`
	Groups *attributeList `parser:"( @@"`
	Alias  ref            `parser:"| @Hash )"`
}

func (f *reassociation) regroup(b *opBuilder, source ir.Type, result ref) {
	if f.Alias != 0 {
		b.attr("reassociation", b.hashAttr(b.token(f.Alias)))
	} else {
		b.attr("reassociation", b.attribute(&attribute{List: f.Groups}))
	}
	b.operand(f.Source, source)
	b.results(b.typ(result))
}

type collapseForm struct {
	reassociation
	typed
	Into ref `parser:"'into' @Type"`
}

func (f *collapseForm) build(b *opBuilder) { f.regroup(b, f.finish(b), f.Into) }

type expandForm struct {
	reassociation
	Shape mixedList `parser:"'output_shape' '[' @@ ']'"`
	typed
	Into ref `parser:"'into' @Type"`
}

func (f *expandForm) build(b *opBuilder) {
	f.regroup(b, f.finish(b), f.Into)
	f.Shape.add(b, "static_output_shape")
}
