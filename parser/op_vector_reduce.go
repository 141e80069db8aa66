package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

const (
	combiningKindAttr  = "vector.kind"
	vectorIteratorAttr = "vector.iterator_type"
)

func vectorReductionOps() map[string]opSyntax {
	return map[string]opSyntax{
		"vector.contract":        form[vectorContractForm](),
		"vector.outerproduct":    form[outerProductForm](),
		"vector.fma":             form[vectorFMAForm](),
		"vector.reduction":       form[vectorReductionForm](),
		"vector.multi_reduction": form[multiReductionForm](),
		"vector.scan":            form[scanForm](),
	}
}

func combiningKinds() attrSyntax {
	return oneOf("add", "mul", "minui", "minsi", "minnumf", "maxui", "maxsi", "maxnumf", "and", "or", "xor",
		"maximumf", "minimumf")
}

var defaultCombiningKind = ir.Dialect{Name: combiningKindAttr, Body: "add"}

// combining is <kind>, %source.
type combining struct {
	Kind   ref `parser:"@(Angles | Hash) ','"`
	Source ref `parser:"@Value"`
}

func (f *combining) addSource(b *opBuilder, t ir.Type) {
	b.flags("kind", combiningKindAttr, f.Kind)
	b.operand(f.Source, t)
}

type vectorContractForm struct {
	Traits attribute `parser:"@@"`
	Left   ref       `parser:"@Value ','"`
	Right  ref       `parser:"@Value ','"`
	Acc    ref       `parser:"@Value"`
	typed
	RightType ref `parser:"',' @Type"`
	Result    ref `parser:"'into' @Type"`
}

func (f *vectorContractForm) build(b *opBuilder) {
	b.traits(&f.Traits, vectorIteratorAttr)
	b.operand(f.Left, f.finish(b))
	b.operand(f.Right, b.typ(f.RightType))
	b.operand(f.Acc, b.typ(f.Result))
	b.implied("kind", defaultCombiningKind)
	b.results(b.typ(f.Result))
}

type outerProductForm struct {
	Left  ref `parser:"@Value ','"`
	Right ref `parser:"@Value"`
	Acc   ref `parser:"(',' @Value)?"`
	typed
	RightType ref `parser:"',' @Type"`
}

func (f *outerProductForm) build(b *opBuilder) {
	left, right := f.finish(b), b.typ(f.RightType)
	result := left
	if ir.IsVector(left) && ir.IsVector(right) {
		shape := slices.Concat(left.(*ir.ShapedType).Shape, right.(*ir.ShapedType).Shape)
		result = b.types.Vector(shape, ir.ElemOf(left))
	}
	b.operand(f.Left, left)
	b.operand(f.Right, right)
	b.operand(f.Acc, result)
	b.implied("kind", defaultCombiningKind)
	b.results(result)
}

type vectorFMAForm struct {
	Operands []ref `parser:"@Value ',' @Value ',' @Value"`
	typed
}

func (f *vectorFMAForm) build(b *opBuilder) { f.uniform(b, f.Operands...) }

type vectorReductionForm struct {
	combining
	Acc ref `parser:"(',' @Value)?"`
	fastmath
	typed
	Result ref `parser:"'into' @Type"`
}

func (f *vectorReductionForm) build(b *opBuilder) {
	f.addFlags(b)
	f.addSource(b, f.finish(b))
	b.operand(f.Acc, b.typ(f.Result))
	b.results(b.typ(f.Result))
}

type multiReductionForm struct {
	combining
	Acc    ref   `parser:"',' @Value"`
	Attrs  ref   `parser:"@Braces?"`
	Dims   []ref `parser:"'[' (@Int (',' @Int)*)? ']' ':'"`
	Type   ref   `parser:"@Type"`
	Result ref   `parser:"'to' @Type"`
}

func (f *multiReductionForm) build(b *opBuilder) {
	f.addSource(b, b.typ(f.Type))
	b.operand(f.Acc, b.typ(f.Result))
	b.attrs(f.Attrs)
	b.array("reduction_dims", ir.I64, each(f.Dims, b.static))
	b.results(b.typ(f.Result))
}

type scanForm struct {
	combining
	Initial ref `parser:"',' @Value"`
	typed
	InitialType ref `parser:"',' @Type"`
}

func (f *scanForm) build(b *opBuilder) {
	source, initial := f.finish(b), b.typ(f.InitialType)
	f.addSource(b, source)
	b.operand(f.Initial, initial)
	b.results(source, initial)
}
