package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// vectorLaneOps make vectors, take them apart and move their lanes.
func vectorLaneOps() map[string]opSyntax {
	return map[string]opSyntax{
		"vector.bitcast":               form[castForm](),
		"vector.broadcast":             form[castForm](),
		"vector.constant_mask":         form[constantMaskForm](),
		"vector.create_mask":           form[createMaskForm](),
		"vector.deinterleave":          form[deinterleaveForm](),
		"vector.extract":               form[extractLanesForm](),
		"vector.extract_strided_slice": form[castForm](),
		"vector.from_elements":         form[fromElementsForm](),
		"vector.insert":                form[insertLanesForm](),
		"vector.insert_strided_slice":  form[insertStridedForm](),
		"vector.interleave":            form[interleaveForm](),
		"vector.shape_cast":            form[castForm](),
		"vector.shuffle":               form[shuffleForm](),
		"vector.step":                  form[stepForm](),
		"vector.to_elements":           form[toElementsForm](),
		"vector.transpose":             form[transposeLanesForm](),
		"vector.type_cast":             form[castForm](),
	}
}

// vector is finish for a type that must be a vector.
func (f *typed) vector(b *opBuilder) *ir.ShapedType {
	t := f.finish(b)
	if !ir.IsVector(t) {
		fail(b.pos(f.Type), "expected a vector type, found '%s'", t)
	}
	return t.(*ir.ShapedType)
}

// laneNumbers is [1, 2], which may be empty.
type laneNumbers struct {
	Numbers []ref `parser:"'[' (@Int (',' @Int)*)? ']'"`
}

func (f *laneNumbers) add(b *opBuilder, name string) { b.array(name, ir.I64, b.integers(f.Numbers)) }

type extractLanesForm struct {
	Source   ref       `parser:"@Value"`
	Position mixedList `parser:"'[' @@ ']'"`
	typed
	From ref `parser:"'from' @Type"`
}

func (f *extractLanesForm) build(b *opBuilder) {
	b.operand(f.Source, b.typ(f.From))
	f.Position.add(b, "static_position")
	b.results(f.finish(b))
}

// insertion is {attributes} : type into type.
type insertion struct {
	typed
	Into ref `parser:"'into' @Type"`
}

func (f *insertion) insert(b *opBuilder, part, whole ref) {
	b.operand(part, f.finish(b))
	b.operand(whole, b.typ(f.Into))
	b.results(b.typ(f.Into))
}

type insertLanesForm struct {
	Part     ref       `parser:"@Value ','"`
	Whole    ref       `parser:"@Value"`
	Position mixedList `parser:"'[' @@ ']'"`
	insertion
}

func (f *insertLanesForm) build(b *opBuilder) {
	f.insert(b, f.Part, f.Whole)
	f.Position.add(b, "static_position")
}

type insertStridedForm struct {
	Part  ref `parser:"@Value ','"`
	Whole ref `parser:"@Value"`
	insertion
}

func (f *insertStridedForm) build(b *opBuilder) { f.insert(b, f.Part, f.Whole) }

type shuffleForm struct {
	First  ref `parser:"@Value ','"`
	Second ref `parser:"@Value"`
	laneNumbers
	typed
	SecondType ref `parser:"',' @Type"`
}

func (f *shuffleForm) build(b *opBuilder) {
	f.add(b, "mask")
	t := f.vector(b)
	b.operand(f.First, t)
	b.operand(f.Second, b.typ(f.SecondType))
	if len(f.Numbers) == 0 {
		fail(b.op.Pos, "'%s' needs at least one number in its mask", b.op.Name)
	}
	shape := slices.Concat(ir.Shape{int64(len(f.Numbers))}, t.Shape[min(1, t.Rank()):])
	b.results(b.types.Vector(shape, t.Elem))
}

type interleaveForm struct {
	Even ref `parser:"@Value ','"`
	Odd  ref `parser:"@Value"`
	typed
	Result ref `parser:"'->' @Type"`
}

func (f *interleaveForm) build(b *opBuilder) {
	b.operandsOf(f.finish(b), f.Even, f.Odd)
	b.results(b.typ(f.Result))
}

type deinterleaveForm struct {
	Source ref `parser:"@Value"`
	typed
	Result ref `parser:"'->' @Type"`
}

func (f *deinterleaveForm) build(b *opBuilder) {
	b.operand(f.Source, f.finish(b))
	b.results(b.typ(f.Result), b.typ(f.Result))
}

type transposeLanesForm struct {
	Source ref `parser:"@Value ','"`
	laneNumbers
	conversion
}

func (f *transposeLanesForm) build(b *opBuilder) {
	f.add(b, "permutation")
	f.convert(b, f.Source)
}

type fromElementsForm struct {
	Elements []ref `parser:"(@Value (',' @Value)*)?"`
	typed
}

func (f *fromElementsForm) build(b *opBuilder) {
	t := f.vector(b)
	b.operandsOf(t.Elem, f.Elements...)
	b.results(t)
}

type toElementsForm struct {
	Source ref `parser:"@Value"`
	typed
}

// mostElements keeps a short line from making values without end.
const mostElements = 1 << 16

func (f *toElementsForm) build(b *opBuilder) {
	t := f.vector(b)
	count, fits := t.Shape.Elements()
	if !fits || count > mostElements {
		fail(b.pos(f.Type), "'%s' can have at most %d results; use vector.extract", b.op.Name, mostElements)
	}
	b.operand(f.Source, t)
	b.results(slices.Repeat([]ir.Type{t.Elem}, int(count))...)
}

type stepForm struct{ typed }

func (f *stepForm) build(b *opBuilder) { b.results(f.finish(b)) }

type createMaskForm struct {
	Bounds []ref `parser:"(@Value (',' @Value)*)?"`
	typed
}

func (f *createMaskForm) build(b *opBuilder) {
	b.operandsOf(ir.Index, f.Bounds...)
	b.results(f.finish(b))
}

type constantMaskForm struct {
	laneNumbers
	typed
}

func (f *constantMaskForm) build(b *opBuilder) {
	f.add(b, "mask_dim_sizes")
	b.results(f.finish(b))
}
