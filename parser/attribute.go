package parser

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/memlower/memlower/internal/ir"
)

// attribute is any attribute value.
type attribute attributeForm

// Parse implements participle.Parseable.
func (a *attribute) Parse(tokens *lexer.PeekingLexer) error {
	return parseShared((*attributeForm)(a), tokens)
}

type attributeForm struct {
	List     *attributeList `parser:"  @@"`
	Whole    ref            `parser:"| @(Type | Symbol | Braces | Loc)"`
	Distinct ref            `parser:"| 'distinct' '[' @Int ']'"`
	Referent ref            `parser:"  @Angles"`
	Literal  *literal       `parser:"| @@"`
	Keyword  *keywordAttr   `parser:"| @@"`
}

type attributeList struct {
	Items []*attribute `parser:"'[' (@@ (',' @@)*)? ']'"`
}

type literal struct {
	Text ref `parser:"@(Int | Float | String | Hash)"`
	Type ref `parser:"(':' @Type)?"`
}

// keywordAttr is true, or dense<...> : type, and their like.
type keywordAttr struct {
	Name ref `parser:"@Ident"`
	Body ref `parser:"(@Angles"`
	Type ref `parser:"(':' @Type)?)?"`
}

func (p phrase) attribute(a *attribute) ir.Attr { return p.attributeOf(a, nil) }

// attributeOf reads an attribute. A number or a dense attribute that states no type has the type implied, if not nil.
func (p phrase) attributeOf(a *attribute, implied ir.Type) ir.Attr {
	switch {
	case a.List != nil:
		return ir.Array(each(a.List.Items, p.attribute))
	case a.Literal != nil:
		return p.literal(a.Literal.Text, p.typeOr(a.Literal.Type, implied))
	case a.Keyword != nil:
		return p.keywordAttr(a.Keyword, p.typeOr(a.Keyword.Type, implied))
	case a.Distinct != 0:
		id := p.text(a.Distinct)
		return ir.Dialect{Name: "distinct", Body: id, Builtin: "distinct[" + id + "]" + p.text(a.Referent)}
	}
	switch p.token(a.Whole).kind {
	case typeToken:
		return p.typ(a.Whole)
	case symbolToken:
		return p.symbol(a.Whole)
	case bracesToken:
		return p.dict(a.Whole)
	}
	loc := p.token(a.Whole)
	p.checkLocation(loc)
	return ir.LocationAttr{Start: loc.start, End: loc.end}
}

// typeOr reads an optional Type token.
func (p phrase) typeOr(r ref, otherwise ir.Type) ir.Type {
	if r == 0 {
		return otherwise
	}
	return p.typ(r)
}

// literal reads an Int, Float, String or Hash token. A number has type t, or if that is nil, i64 or f64.
func (p phrase) literal(r ref, t ir.Type) ir.Attr {
	text := p.token(r)
	switch {
	case text.kind == stringToken:
		return p.str(r)
	case text.kind == hashToken:
		return p.hashAttr(text)
	case t != nil:
		return p.number(text, t)
	case text.kind == floatToken:
		return p.number(text, ir.F64)
	}
	return p.number(text, ir.I64)
}

func (p *parser) hashAttr(t token) ir.Attr {
	name, body := p.split(t)
	if body.kind == endToken && !strings.Contains(name, ".") {
		return p.alias(t)
	}
	return p.dialectAttr(name, body)
}

// dialectAttr reads the attribute #name<body>, which custom syntax often writes without its name.
func (p *parser) dialectAttr(name string, body token) ir.Attr {
	if syntax, ok := dialectOf(name).attrs[name]; ok {
		return syntax(p, name, body)
	}
	attr := ir.Dialect{Name: name, Body: p.bodyText(body)}
	if attr.Body == "" && body.kind != endToken {
		attr.Builtin = "#" + name + "<>" // MLIR does not read it without its brackets
	}
	return attr
}

func (p phrase) keywordAttr(a *keywordAttr, t ir.Type) ir.Attr {
	name := p.text(a.Name)
	if a.Body == 0 {
		switch name {
		case "true", "false":
			return ir.Bool(name == "true")
		case "unit":
			return ir.Unit{}
		}
		fail(p.pos(a.Name), "expected an attribute value, found %s", p.describe(p.token(a.Name)))
	}
	body := p.token(a.Body)
	switch name {
	case "affine_map":
		f, matched := readAll[affineMapForm](p.parser, p.inside(body, affineMode), "the affine map")
		return matched.affineMap(f)
	case "affine_set":
		f, matched := readAll[integerSetForm](p.parser, p.inside(body, affineMode), "the integer set")
		return matched.integerSet(f)
	case "strided":
		f, matched := readAll[stridedForm](p.parser, p.inside(body, plainMode), "the strided layout")
		return matched.strided(f.Strides, f.Offset)
	case "array":
		f, matched := readAll[arrayForm](p.parser, p.inside(body, plainMode), "the array")
		return f.build(matched)
	case "dense":
		return p.dense(body, t)
	case "dense_resource":
		return p.denseResource(body, t)
	case "sparse":
		return p.sparse(body, t)
	}
	fail(p.pos(a.Name), "unknown kind of attribute %s; a dialect's attribute begins with '#'", p.describe(p.token(a.Name)))
	return nil
}

// arrayForm is the body of array<i32: 1, 2>.
type arrayForm struct {
	Elem  ref   `parser:"@Type"`
	Items []ref `parser:"(':' @(Int | Float | Ident) (',' @(Int | Float | Ident))*)?"`
}

func (f *arrayForm) build(p phrase) ir.Attr {
	elem := p.typ(f.Elem)
	if ir.BitWidth(elem) == 0 || elem == ir.Index {
		fail(p.pos(f.Elem), "an array holds integers or floats, not '%s'", elem)
	}
	items := ir.Array(each(f.Items, func(r ref) ir.Attr { return p.number(p.token(r), elem) }))
	if list, ok := ir.AsInts(items); ok {
		return ir.IntArray{Ints: list, Elem: elem}
	}
	return ir.NumberArray{Array: items, Elem: elem}
}

type dictForm struct {
	Entries []dictEntry `parser:"(@@ (',' @@)*)?"`
}

type dictEntry struct {
	Bare   word       `parser:"( @@"`
	Quoted ref        `parser:"| @String )"`
	Value  *attribute `parser:"('=' @@)?"`
}

// dict reads an optional Braces token as a dictionary.
func (p phrase) dict(r ref) ir.Dict {
	if r == 0 {
		return nil
	}
	p.descend(p.pos(r))
	f, inner := readAll[dictForm](p.parser, p.inside(p.token(r), plainMode), "the attribute dictionary")
	seen := map[string]bool{}
	dict := each(f.Entries, func(entry dictEntry) ir.NamedAttr {
		key := max(ref(entry.Bare), entry.Quoted)
		name := unquote(inner.text(key))
		switch {
		case name == "":
			fail(inner.pos(key), "the name of an attribute cannot be empty")
		case seen[name]:
			fail(inner.pos(key), "the attribute '%s' is given twice", name)
		}
		seen[name] = true
		if entry.Value == nil {
			return ir.NamedAttr{Name: name, Value: ir.Unit{}}
		}
		return ir.NamedAttr{Name: name, Value: inner.attribute(entry.Value)}
	})
	p.ascend()
	return dict
}
