package parser

import "github.com/memlower/memlower/internal/ir"

// firValueOps is the syntax of the FIR ops on aggregates, characters, procedures and complex numbers.
func firValueOps() map[string]opSyntax {
	applied, arithmetic := form[appliedForm](), form[binaryForm]()
	return map[string]opSyntax{
		"fir.undefined":       form[bareTypeForm](),
		"fir.zero_bits":       form[bareTypeForm](),
		"fir.string_lit":      form[stringLitForm](),
		"fir.insert_value":    form[memberForm](),
		"fir.extract_value":   form[memberForm](),
		"fir.insert_on_range": form[insertRangeForm](),
		"fir.emboxchar":       applied,
		"fir.unboxchar":       applied,
		"fir.boxchar_len":     applied,
		"fir.emboxproc":       applied,
		"fir.char_convert":    form[charConvertForm](),
		"fir.addc":            arithmetic,
		"fir.subc":            arithmetic,
		"fir.mulc":            arithmetic,
		"fir.divc":            arithmetic,
		"fir.negc":            form[floatUnaryForm](),
		"fir.cmpc":            form[floatCompareForm](),
	}
}

// appliedForm is %a, %b : (type, type) -> type.
type appliedForm struct {
	Operands []ref `parser:"@Value (',' @Value)*"`
	signature
}

func (f *appliedForm) build(b *opBuilder) { f.apply(b, f.Operands) }

// bareTypeForm is the type of the result, with no colon before it.
type bareTypeForm struct {
	Type  ref `parser:"@Type"`
	Attrs ref `parser:"@Braces?"`
}

func (f *bareTypeForm) build(b *opBuilder) {
	b.attrs(f.Attrs)
	b.results(b.typ(f.Type))
}

// typeListed is {attributes} : type, type, for an op without results.
type typeListed struct {
	Attrs ref   `parser:"@Braces? ':'"`
	Types []ref `parser:"@Type (',' @Type)*"`
}

func (f *typeListed) apply(b *opBuilder, operands []ref) {
	b.attrs(f.Attrs)
	b.operands(operands, b.typeList(f.Types))
}

type stringLitForm struct {
	Text attribute `parser:"@@"`
	Size ref       `parser:"'(' @Int ')'"`
	typed
}

func (f *stringLitForm) build(b *opBuilder) {
	if text, ok := b.attribute(&f.Text).(ir.String); ok {
		b.attr("value", text)
	} else {
		b.attr("xlist", b.attribute(&f.Text))
	}
	b.attr("size", ir.Int{Value: b.integer(f.Size), Type: ir.I64})
	b.results(f.finish(b))
}

// memberForm is %aggregate, %member, [path] : (types) -> type, where only an insertion has %member.
type memberForm struct {
	Operands []ref         `parser:"(@Value ',')+"`
	Path     attributeList `parser:"@@"`
	signature
}

func (f *memberForm) build(b *opBuilder) {
	b.attr("coor", ir.Array(each(f.Path.Items, b.attribute)))
	f.apply(b, f.Operands)
}

type insertRangeForm struct {
	pair
	First []ref `parser:"'from' '(' @Int (',' @Int)* ')'"`
	Last  []ref `parser:"'to' '(' @Int (',' @Int)* ')'"`
	signature
}

func (f *insertRangeForm) build(b *opBuilder) {
	if len(f.First) != len(f.Last) {
		fail(b.op.Pos, "'%s' needs as many indices after 'to' as after 'from'", b.op.Name)
	}
	var bounds ir.Ints
	for i := range f.First {
		bounds = append(bounds, b.integer(f.First[i]), b.integer(f.Last[i]))
	}
	b.elements("coor", ir.Index, bounds)
	f.apply(b, []ref{f.Left, f.Right})
}

type charConvertForm struct {
	From  ref `parser:"@Value 'for'"`
	Count ref `parser:"@Value 'to'"`
	To    ref `parser:"@Value"`
	typeListed
}

func (f *charConvertForm) build(b *opBuilder) { f.apply(b, []ref{f.From, f.Count, f.To}) }
