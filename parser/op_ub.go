package parser

func init() {
	register("ub", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"ub.poison":      form[poisonForm](),
			"ub.unreachable": form[unreachableForm](),
		}}
	})
}

type poisonForm struct {
	Attrs ref `parser:"@Braces?"`
	Value ref `parser:"@Angles?"`
	Type  ref `parser:"':' @Type"`
}

func (f *poisonForm) build(b *opBuilder) {
	if f.Value != 0 {
		value, p := readAll[attribute](b.parser, b.inside(b.token(f.Value), plainMode), b.op.Name)
		b.attr("value", p.attribute(value))
	}
	b.attrs(f.Attrs)
	b.results(b.typ(f.Type))
}

type unreachableForm struct {
	Attrs ref `parser:"@Braces?"`
}

func (f *unreachableForm) build(b *opBuilder) { b.attrs(f.Attrs) }
