package parser

import "github.com/memlower/memlower/internal/ir"

func init() { register("complex", complexDialect) }

func complexDialect() dialect {
	ops := map[string]opSyntax{
		"complex.constant": form[complexConstantForm](),
		"complex.create":   form[complexCreateForm](),
		"complex.bitcast":  form[castForm](),
		"complex.powi":     form[integerPowerForm](),
	}
	share(ops, "complex.", form[floatUnaryForm](), "conj", "cos", "exp", "expm1", "log", "log1p", "neg", "rsqrt", "sign",
		"sin", "sqrt", "tan", "tanh")
	share(ops, "complex.", form[floatBinaryForm](), "add", "atan2", "div", "mul", "pow", "sub")
	share(ops, "complex.", form[complexToRealForm](), "abs", "angle", "im", "re")
	share(ops, "complex.", form[equalityForm](), "eq", "neq")
	return dialect{ops: ops}
}

// finishComplex is finish for an op whose other types follow from those of the parts.
func (f *typed) finishComplex(b *opBuilder) (whole, part ir.Type) {
	whole = f.finish(b)
	number, ok := ir.ElemOf(whole).(*ir.ComplexType)
	if !ok {
		fail(b.pos(f.Type), "expected a complex type, found '%s'", whole)
	}
	return whole, b.types.Like(whole, number.Elem)
}

type complexConstantForm struct {
	Parts []attribute `parser:"'[' (@@ (',' @@)*)? ']'"`
	typed
}

func (f *complexConstantForm) build(b *opBuilder) {
	b.attr("value", ir.Array(each(f.Parts, func(part attribute) ir.Attr { return b.attribute(&part) })))
	b.results(f.finish(b))
}

type complexCreateForm struct{ binaryForm }

func (f *complexCreateForm) build(b *opBuilder) {
	whole, part := f.finishComplex(b)
	b.operandsOf(part, f.Left, f.Right)
	b.results(whole)
}

type complexToRealForm struct{ floatUnaryForm }

func (f *complexToRealForm) build(b *opBuilder) {
	f.addFlags(b)
	whole, part := f.finishComplex(b)
	b.operand(f.Operand, whole)
	b.results(part)
}

type equalityForm struct{ binaryForm }

func (f *equalityForm) build(b *opBuilder) {
	t := f.finish(b)
	b.operandsOf(t, f.Left, f.Right)
	b.results(b.types.Like(t, ir.I1))
}
