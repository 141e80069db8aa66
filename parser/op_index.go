package parser

import "github.com/memlower/memlower/internal/ir"

func init() { register("index", indexDialect) }

func indexDialect() dialect {
	ops := map[string]opSyntax{
		"index.constant":      form[indexConstantForm](),
		"index.bool.constant": form[boolConstantForm](),
		"index.sizeof":        form[indexResultForm](),
		"index.cmp":           form[indexCompareForm](),
		"index.casts":         form[castForm](),
		"index.castu":         form[castForm](),
	}
	for _, name := range []string{
		"add", "sub", "mul", "divs", "divu", "ceildivs", "ceildivu", "floordivs", "rems", "remu",
		"maxs", "maxu", "mins", "minu", "shl", "shrs", "shru", "and", "or", "xor",
	} {
		ops["index."+name] = form[indexBinaryForm]()
	}
	return dialect{ops: ops}
}

type indexConstantForm struct {
	Attrs ref `parser:"@Braces?"`
	Value ref `parser:"@Int"`
}

func (f *indexConstantForm) build(b *opBuilder) {
	b.attr("value", b.literal(f.Value, ir.Index))
	b.attrs(f.Attrs)
	b.results(ir.Index)
}

type boolConstantForm struct {
	Attrs ref       `parser:"@Braces?"`
	Value attribute `parser:"@@"`
}

func (f *boolConstantForm) build(b *opBuilder) {
	b.attr("value", b.attributeOf(&f.Value, ir.I1))
	b.attrs(f.Attrs)
	b.results(ir.I1)
}

// indexResultForm is {attributes}, and gives an index.
type indexResultForm struct {
	Attrs ref `parser:"@Braces?"`
}

func (f *indexResultForm) build(b *opBuilder) {
	b.attrs(f.Attrs)
	b.results(ir.Index)
}

type indexBinaryForm struct {
	pair
	indexResultForm
}

func (f *indexBinaryForm) build(b *opBuilder) {
	b.operandsOf(ir.Index, f.Left, f.Right)
	f.indexResultForm.build(b)
}

type indexCompareForm struct {
	Predicate ref `parser:"@Ident '('"`
	pair
	Attrs ref `parser:"')' @Braces?"`
}

func (f *indexCompareForm) build(b *opBuilder) {
	predicate := ir.IntPredicates[b.enum(f.Predicate, ir.IntPredicates, nil).Value]
	b.attr("pred", ir.Dialect{Name: "index", Body: "cmp_predicate " + predicate})
	b.attrs(f.Attrs)
	b.operandsOf(ir.Index, f.Left, f.Right)
	b.results(ir.I1)
}
