package parser

import (
	"encoding/hex"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A denseReader reads the body of dense<...>. That can hold millions of numbers, so it has no form and no token list.
type denseReader struct {
	scanner
	current token
	dense   *ir.Dense
	scalar  ir.Type
	parts   int // scalars in an element
}

// newDense starts a dense attribute of type t.
func (p *parser) newDense(body token, t ir.Type) *ir.Dense {
	tensor, ok := t.(*ir.ShapedType)
	if memref, isMemRef := t.(*ir.MemRefType); isMemRef {
		tensor, ok = p.types.Tensor(memref.Shape, memref.Elem), true
	}
	if !ok || !tensor.Shape.Static() {
		fail(body.start, "dense elements need a tensor type of static shape, as in 'dense<[1, 2]> : tensor<2xi32>'")
	}
	if _, fits := tensor.Shape.Elements(); !fits {
		fail(body.start, "'%s' has more than 2^63 elements", t)
	}
	return &ir.Dense{Type: tensor}
}

func (p *parser) dense(body token, t ir.Type) ir.Attr {
	d := p.newDense(body, t)
	if d.ElementBytes() == 0 {
		return ir.Dialect{Name: "dense", Body: p.bodyText(body), Builtin: "dense" + p.spelling(body), Type: t}
	}
	r := denseReader{scanner: p.scan(body.start+1, body.end-1, plainMode), dense: d}
	r.scalar, r.parts = ir.ScalarsOf(d.Type.Elem)
	switch r.take(); r.current.kind {
	case endToken:
		if d.Len() != 0 {
			fail(body.start, "no elements are given, but '%s' has %d", t, d.Len())
		}
	case stringToken:
		setHexData(d, p.hexData(r.take()), body.start)
	case '[':
		r.reserve(body)
		r.list(0)
	default:
		r.element()
	}
	r.expect(endToken, "'>'")
	return ir.DetectSplat(d)
}

func (r *denseReader) take() (taken token) {
	taken, r.current = r.current, r.next()
	return taken
}

func (r *denseReader) expect(kind tokenKind, description string) {
	if t := r.take(); t.kind != kind {
		fail(t.start, "expected %s in the dense elements, found %s", description, r.describe(t))
	}
}

// reserve makes room for the elements that the type promises, as far as the body is long enough to hold them.
func (r *denseReader) reserve(body token) {
	const shortestItem = len("0,")
	count := min(r.dense.Len(), int64(int(body.end-body.start)/shortestItem))
	r.dense.Data = make([]byte, 0, min(count*int64(r.dense.ElementBytes()), r.mostBytes()))
}

// mostBytes bounds the data of a list. A short number can stand for a very wide integer.
func (r *denseReader) mostBytes() int64 { return 64<<20 + 64*int64(len(r.source)) }

// list reads the elements along one dimension.
func (r *denseReader) list(dim int) {
	t, start := r.dense.Type, r.current.start
	if (r.current.kind == '[') != (dim < len(t.Shape)) {
		fail(start, "the elements of '%s' must be nested in %s of brackets", t, diag.Count(len(t.Shape), "level"))
	}
	if dim == len(t.Shape) {
		r.element()
		return
	}
	r.take()
	count := 0
	for ; r.current.kind != ']'; count++ {
		if count > 0 {
			r.expect(',', "',' or ']'")
		}
		r.list(dim + 1)
	}
	r.take()
	if int64(count) != t.Shape[dim] {
		fail(start, "this list has %s, but dimension %d of '%s' has size %d", diag.Count(count, "item"), dim, t, t.Shape[dim])
	}
}

func (r *denseReader) element() {
	if r.parts == 1 {
		r.appendScalar()
		return
	}
	r.expect('(', "a complex number such as (1.0, 2.0)")
	r.appendScalar()
	r.expect(',', "','")
	r.appendScalar()
	r.expect(')', "')'")
}

func (r *denseReader) appendScalar() {
	if int64(len(r.dense.Data)) > r.mostBytes() {
		fail(r.current.start, "the dense elements take over 64 times the room of the whole input")
	}
	number := r.take()
	if format, isFloat := r.scalar.(*ir.FloatType); isFloat && number.kind == floatToken {
		r.dense.Data = ir.AppendFloat(r.dense.Data, decimalFloat(r.spelling(number), format))
	} else {
		r.dense.Data = ir.AppendScalar(r.dense.Data, r.file.number(number, r.scalar))
	}
}

func (f *file) hexData(t token) []byte {
	text, prefixed := strings.CutPrefix(f.source[t.start+1:t.end-1], "0x")
	data, err := hex.DecodeString(text)
	if !prefixed || err != nil {
		fail(t.start, `expected pairs of hex digits after "0x"`)
	}
	return data
}

// setHexData takes the bytes of dense<"0x...">, which hold one element or all. Booleans are packed eight to a byte.
func setHexData(d *ir.Dense, data []byte, pos diag.Pos) {
	if ir.BitWidth(d.Type.Elem) == 1 {
		splat := len(data) == 1 && (data[0] == 0 || data[0] == 0xFF)
		if !splat && int64(len(data)) != (d.Len()-1)/8+1 {
			fail(pos, "%s of data cannot hold the bits of '%s'", diag.Count(len(data), "byte"), d.Type)
		}
		packed := data
		if !splat {
			data = make([]byte, d.Len())
			for i := range data {
				data[i] = packed[i/8] >> (i % 8) & 1
			}
		}
	}
	setData(d, data, pos, len(data) == d.ElementBytes())
}

func setData(d *ir.Dense, data []byte, pos diag.Pos, splat bool) {
	size := d.ElementBytes()
	if !splat && (len(data)%size != 0 || int64(len(data)/size) != d.Len()) {
		fail(pos, "the data has %s, but '%s' has %d elements of %s",
			diag.Count(len(data), "byte"), d.Type, d.Len(), diag.Count(size, "byte"))
	}
	d.Data = data
	// The spare bits of an odd-sized integer repeat its sign, as they do in a list of numbers.
	if integer, ok := d.Type.Elem.(*ir.IntegerType); ok && integer.Width%8 != 0 {
		for top := size - 1; top < len(data); top += size {
			data[top] = byte(ir.SignExtend(int64(data[top]), integer.Width%8))
		}
	}
}

// denseResource reads dense_resource<name>. One whose data is not in the file stays text, and cannot be lowered.
func (p *parser) denseResource(body token, t ir.Type) ir.Attr {
	d := p.newDense(body, t)
	name := p.bodyText(body)
	if key := p.inside(body, plainMode); len(key) == 2 {
		name = unquote(p.spelling(key[0]))
	}
	blob, ok := p.resources[name]
	if !ok || d.ElementBytes() == 0 {
		return ir.Dialect{Name: "dense_resource", Body: name, Builtin: "dense_resource" + p.spelling(body), Type: t}
	}
	const alignmentBytes = 4
	data := p.hexData(blob)
	if len(data) < alignmentBytes {
		fail(blob.start, "a resource must begin with %d bytes that give its alignment", alignmentBytes)
	}
	setData(d, data[alignmentBytes:], body.start, false)
	return ir.DetectSplat(d)
}

// metadataForm is each level of the section {-# dialect_resources: {builtin: {name: "0x..."}} #-}.
type metadataForm struct {
	Entries []metadataEntry `parser:"(@@ (',' @@)*)?"`
}

type metadataEntry struct {
	Key   ref `parser:"@(Ident | Type | String) ':'"`
	Value ref `parser:"@(Braces | String | Ident)"`
}

func (p *parser) readResources(section token) {
	const opening, closing = "{-#", "#-}"
	if !strings.HasSuffix(p.spelling(section)[len(opening):], closing) {
		fail(section.end-1, "expected '%s' to close the file's metadata", closing)
	}
	if p.resources == nil {
		p.resources = map[string]token{}
	}
	p.collectResources(p.lex(section.start+diag.Pos(len(opening)), section.end-diag.Pos(len(closing)), plainMode), "dialect_resources", "builtin")
}

// collectResources records the strings that the keys in path lead to.
func (p *parser) collectResources(tokens []token, path ...string) {
	f, matched := readAll[metadataForm](p, tokens, "the file's metadata")
	for _, entry := range f.Entries {
		switch key, value := unquote(matched.text(entry.Key)), matched.token(entry.Value); {
		case len(path) == 0 && value.kind == stringToken:
			p.resources[key] = value
		case len(path) > 0 && key == path[0] && value.kind == bracesToken:
			p.collectResources(p.inside(value, plainMode), path[1:]...)
		}
	}
}
