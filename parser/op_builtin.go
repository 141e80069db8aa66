package parser

func init() {
	register("builtin", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"builtin.module":                     form[moduleForm](),
			"builtin.unrealized_conversion_cast": form[unrealizedCastForm](),
		}}
	})
}

type moduleForm struct {
	Name  ref `parser:"@Symbol?"`
	Attrs ref `parser:"('attributes' @Braces)?"`
	Body  ref `parser:"@Braces"`
}

func (f *moduleForm) build(b *opBuilder) {
	if f.Name != 0 {
		b.attr("sym_name", b.symbolName(f.Name))
	}
	b.attrs(f.Attrs)
	lastBlock(b.region(f.Body))
}

type unrealizedCastForm struct {
	Inputs  *typedValues `parser:"@@?"`
	Results []ref        `parser:"'to' @Type (',' @Type)*"`
	Attrs   ref          `parser:"@Braces?"`
}

func (f *unrealizedCastForm) build(b *opBuilder) {
	f.Inputs.add(b)
	b.results(b.typeList(f.Results)...)
	b.attrs(f.Attrs)
}
