package parser

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// This file is the syntax of linalg's structured ops: those that read ins(...) and write outs(...).

// namedOps have no syntax of their own beyond ins and outs.
const namedOps = `
	fill fill_rng_2d copy select
	abs ceil erf exp floor log negf reciprocal round rsqrt sqrt square tanh
	add sub mul div div_unsigned max min powf
	dot matvec vecmat mmt4d batch_matvec batch_vecmat batch_mmt4d quantized_matmul quantized_batch_matmul
	conv_1d conv_1d_ncw_fcw conv_1d_nwc_wcf
	conv_2d conv_2d_nchw_fchw conv_2d_nchw_fchw_q conv_2d_ngchw_fgchw conv_2d_ngchw_gfchw conv_2d_ngchw_gfchw_q
	conv_2d_nhwc_fhwc conv_2d_nhwc_fhwc_q conv_2d_nhwc_hwcf conv_2d_nhwc_hwcf_q conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q
	conv_3d conv_3d_ncdhw_fcdhw conv_3d_ndhwc_dhwcf conv_3d_ndhwc_dhwcf_q
	depthwise_conv_1d_ncw_cw depthwise_conv_1d_nwc_wc depthwise_conv_1d_nwc_wcm
	depthwise_conv_2d_nchw_chw depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwc_q
	depthwise_conv_2d_nhwc_hwcm depthwise_conv_2d_nhwc_hwcm_q
	depthwise_conv_3d_ncdhw_cdhw depthwise_conv_3d_ndhwc_dhwc depthwise_conv_3d_ndhwc_dhwcm
	pooling_ncw_max pooling_ncw_sum pooling_nchw_max pooling_nchw_sum
	pooling_nwc_max pooling_nwc_max_unsigned pooling_nwc_min pooling_nwc_min_unsigned pooling_nwc_sum
	pooling_nhwc_max pooling_nhwc_max_unsigned pooling_nhwc_min pooling_nhwc_min_unsigned pooling_nhwc_sum
	pooling_ndhwc_max pooling_ndhwc_min pooling_ndhwc_sum`

func structuredOps() map[string]opSyntax {
	table := map[string]opSyntax{
		"linalg.generic":             form[linalgGenericForm](),
		"linalg.index":               form[linalgIndexForm](),
		"linalg.yield":               form[yieldForm](),
		"linalg.map":                 form[linalgMapForm](),
		"linalg.reduce":              form[linalgReduceForm](),
		"linalg.broadcast":           form[linalgBroadcastForm](),
		"linalg.softmax":             form[softmaxForm](),
		"linalg.elementwise":         form[elementwiseForm](),
		"linalg.contract":            form[contractionForm](),
		"linalg.matmul":              form[contractionForm](),
		"linalg.batch_matmul":        form[contractionForm](),
		"linalg.batch_reduce_matmul": form[contractionForm](),
	}
	for name := range strings.FieldsSeq(namedOps) {
		table["linalg."+name] = form[namedForm]()
	}
	return table
}

// insOuts is {attributes} ins(%a : type) outs(%b : type), of which every part is optional.
type insOuts struct {
	Attrs ref          `parser:"@Braces?"`
	Ins   *typedValues `parser:"('ins' '(' @@ ')')?"`
	Outs  *typedValues `parser:"('outs' '(' @@ ')')?"`
}

// addSegments adds the inputs and the outputs as two groups.
func (f *insOuts) addSegments(b *opBuilder) {
	b.attrs(f.Attrs)
	f.Ins.add(b)
	b.endSegment()
	f.Outs.add(b)
	b.endSegment()
}

// addFlat is addSegments for an op with no groups and no written results. A tensor output implies a result.
func (f *insOuts) addFlat(b *opBuilder) {
	f.addSegments(b)
	b.results(slices.DeleteFunc(ir.TypesOf(b.op.Segment(1)), func(t ir.Type) bool { return !ir.IsTensor(t) })...)
	b.op.Segments = nil
}

// namedForm leaves the op's region empty, which stands for the body that its name implies.
type namedForm struct {
	insOuts
	MoreAttrs ref `parser:"@Braces?"`
	arrowTypes
}

func (f *namedForm) build(b *opBuilder) {
	f.addSegments(b)
	b.attrs(f.MoreAttrs)
	b.results(f.resultList(b.phrase)...)
	b.region(0)
}

type contractionForm struct {
	Maps *attribute `parser:"('indexing_maps' '=' @@)?"`
	namedForm
}

func (f *contractionForm) build(b *opBuilder) {
	if f.Maps != nil {
		b.attr("indexing_maps", b.attribute(f.Maps))
	}
	f.namedForm.build(b)
}

type elementwiseForm struct {
	Kind attribute `parser:"'kind' '=' @@"`
	contractionForm
}

func (f *elementwiseForm) build(b *opBuilder) {
	b.attr("kind", b.attribute(&f.Kind))
	f.contractionForm.build(b)
}

type linalgGenericForm struct {
	Traits attribute `parser:"@@"`
	insOuts
	MoreAttrs ref `parser:"('attrs' '=' @Braces)?"`
	Body      ref `parser:"@Braces"`
	arrowTypes
}

func (f *linalgGenericForm) build(b *opBuilder) {
	b.traits(&f.Traits, "linalg.iterator_type")
	f.addSegments(b)
	b.attrs(f.MoreAttrs)
	b.region(f.Body)
	b.results(f.resultList(b.phrase)...)
}

// traits adds the entries of the dictionary that starts an op with loops. Its iterator types are strings, where generic
// syntax has attributes with the name iteratorAttr.
func (b *opBuilder) traits(dictionary *attribute, iteratorAttr string) {
	traits, ok := b.attribute(dictionary).(ir.Dict)
	if !ok {
		fail(b.op.Pos, "'%s' starts with a dictionary of 'indexing_maps' and 'iterator_types'", b.op.Name)
	}
	iteratorType := func(kind ir.Attr) ir.Attr {
		if name, ok := kind.(ir.String); ok {
			return ir.Dialect{Name: iteratorAttr, Body: string(name)}
		}
		return kind
	}
	for _, trait := range traits {
		if kinds, ok := trait.Value.(ir.Array); ok && trait.Name == "iterator_types" {
			trait.Value = ir.Array(each(kinds, iteratorType))
		}
		b.attr(trait.Name, trait.Value)
	}
}

type linalgIndexForm struct {
	Dim ref `parser:"@Int"`
	typed
}

func (f *linalgIndexForm) build(b *opBuilder) {
	b.attr("dim", ir.Int{Value: b.integer(f.Dim), Type: ir.I64})
	b.results(f.finish(b))
}

// axes is = [0, 1] {attributes}.
type axes struct {
	Axes      []ref `parser:"'=' '[' (@Int (',' @Int)*)? ']'"`
	MoreAttrs ref   `parser:"@Braces?"`
}

func (f *axes) add(b *opBuilder, name string) {
	b.array(name, ir.I64, b.integers(f.Axes))
	b.attrs(f.MoreAttrs)
}

type linalgBroadcastForm struct {
	insOuts
	Dimensions axes `parser:"'dimensions' @@"`
}

func (f *linalgBroadcastForm) build(b *opBuilder) {
	f.addFlat(b)
	f.Dimensions.add(b, "dimensions")
	b.region(0)
}

type linalgTransposeForm struct {
	insOuts
	Permutation axes `parser:"'permutation' @@"`
}

func (f *linalgTransposeForm) build(b *opBuilder) {
	f.addFlat(b)
	f.Permutation.add(b, "permutation")
	b.region(0)
}

type linalgMapForm struct {
	Payload ref `parser:"@Braces?"`
	insOuts
	MoreAttrs ref `parser:"@Braces?"`
}

func (f *linalgMapForm) build(b *opBuilder) {
	f.addFlat(b)
	b.attrs(f.MoreAttrs)
	b.payloadOrRegion(f.Payload, func(args []*ir.Value, last int) []*ir.Value { return args[:last] })
}

type linalgReduceForm struct {
	Payload ref `parser:"@Braces?"`
	insOuts
	Dimensions axes `parser:"'dimensions' @@"`
}

func (f *linalgReduceForm) build(b *opBuilder) {
	f.addFlat(b)
	f.Dimensions.add(b, "dimensions")
	b.payloadOrRegion(f.Payload, func(args []*ir.Value, last int) []*ir.Value { return slices.Concat(args[last:], args[:last]) })
}

// payloadForm is the inside of { arith.addf {attributes} }.
type payloadForm struct {
	Name  ref `parser:"@(Ident | String)"`
	Attrs ref `parser:"@Braces?"`
}

type namedArgsRegion struct {
	Args []typedName `parser:"'(' (@@ (',' @@)*)? ')'"`
	Body ref         `parser:"@Braces"`
}

// payloadOrRegion adds a region that applies one op to the arguments that pick chooses, and yields its result.
// Without such a payload, the region is written out.
func (b *opBuilder) payloadOrRegion(payload ref, pick func(args []*ir.Value, last int) []*ir.Value) {
	if payload == 0 {
		f := readPart[namedArgsRegion](b)
		b.region(f.Body, b.arguments(f.Args)...)
		return
	}
	f, p := readAll[payloadForm](b.parser, b.inside(b.token(payload), plainMode), b.op.Name)
	region := b.region(0)
	block := lastBlock(region)
	op := &ir.Op{Name: unquote(p.text(f.Name)), Pos: p.pos(f.Name), Block: block}
	if _, known := dialectOf(op.Name).ops[op.Name]; !known {
		panic(unknownOp(op.Name, op.Pos))
	}
	if len(b.op.Operands) == 0 {
		fail(b.op.Pos, "'%s' needs an output, written outs(%%name : type)", b.op.Name)
	}
	block.Args = each(b.op.Operands, func(operand *ir.Value) *ir.Value {
		elem := operand.Type
		if memref, ok := elem.(*ir.MemRefType); ok {
			elem = memref.Elem
		} else if ir.IsTensor(elem) {
			elem = ir.ElemOf(elem)
		}
		arg := b.newValue(elem, op.Pos, nil)
		arg.Block = block
		return &arg
	})
	last := len(block.Args) - 1
	op.Operands = slices.Clone(pick(block.Args, last))
	inner := opBuilder{phrase: p, op: op}
	inner.attrs(f.Attrs)
	inner.results(block.Args[last].Type)
	inner.normalize()
	block.Ops = []*ir.Op{op, {Name: "linalg.yield", Pos: b.op.Pos, Operands: slices.Clone(op.Results), Block: block}}
}

type softmaxForm struct {
	Attrs     ref         `parser:"@Braces?"`
	Dimension ref         `parser:"'dimension' '(' @Int ')'"`
	In        typedValues `parser:"'ins' '(' @@ ')'"`
	Out       typedValues `parser:"'outs' '(' @@ ')'"`
	arrowTypes
}

func (f *softmaxForm) build(b *opBuilder) {
	b.attr("dimension", ir.Int{Value: b.integer(f.Dimension), Type: ir.I64})
	b.attrs(f.Attrs)
	f.In.add(b)
	f.Out.add(b)
	b.results(f.resultList(b.phrase)...)
}
