package parser

import (
	"encoding/hex"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A phrase is the tokens that a form matched. It turns the form's refs into what they stand for.
type phrase struct {
	*parser
	tokens []token
}

func (p phrase) token(r ref) token  { return p.tokens[r-1] }
func (p phrase) pos(r ref) diag.Pos { return p.token(r).start }
func (p phrase) text(r ref) string  { return p.spelling(p.token(r)) }

func (p phrase) typ(r ref) ir.Type { return p.typeOf(p.token(r)) }

func (p phrase) typeList(refs []ref) []ir.Type { return each(refs, p.typ) }

// typeAs reads a type that must be a T, which messages call wanted.
func typeAs[T ir.Type](p phrase, r ref, wanted string) T {
	t, ok := p.typ(r).(T)
	if !ok {
		fail(p.pos(r), "expected %s, found '%s'", wanted, p.typ(r))
	}
	return t
}

func (p phrase) functionType(r ref) *ir.FunctionType {
	return typeAs[*ir.FunctionType](p, r, "a function type such as (i32) -> i32")
}

func (p phrase) memrefType(r ref) *ir.MemRefType {
	return typeAs[*ir.MemRefType](p, r, "a ranked memref type")
}

// integer reads an Int token that fits in 64 bits.
func (p phrase) integer(r ref) int64 { return p.int64Of(p.token(r)) }

func (p phrase) integers(refs []ref) ir.Ints { return each(refs, p.integer) }

// str reads a String token.
func (p phrase) str(r ref) ir.String { return ir.String(unquote(p.text(r))) }

// symbol reads a Symbol token that refers to something.
func (p phrase) symbol(r ref) ir.SymbolRef {
	var path ir.SymbolRef
	for rest := p.text(r); rest != ""; {
		rest = rest[len("@"):]
		end := len(rest)
		if rest[0] == '"' {
			end = skipString(rest, 0)
		} else if colon := strings.IndexByte(rest, ':'); colon >= 0 {
			end = colon
		}
		path = append(path, unquote(rest[:end]))
		rest = strings.TrimPrefix(rest[end:], "::")
	}
	return path
}

// symbolName reads a Symbol token that defines a name.
func (p phrase) symbolName(r ref) ir.String {
	path := p.symbol(r)
	if len(path) > 1 {
		fail(p.pos(r), "a definition takes a plain name, without '::'")
	}
	return ir.String(path[0])
}

// enum reads one of an enum's keywords, bare or in quotes, as the number that MLIR stores.
func (p phrase) enum(r ref, keywords ir.Enum, t ir.Type) ir.Int {
	n := slices.Index(keywords, unquote(p.text(r)))
	if n < 0 {
		fail(p.pos(r), "expected %s, found %s", alternatives(keywords), p.describe(p.token(r)))
	}
	return ir.Int{Value: int64(n), Type: t}
}

// unquote returns the content of a string that the lexer accepted. A bare name stays as it is.
func unquote(text string) string {
	if !strings.HasPrefix(text, `"`) {
		return text
	}
	text = text[1 : len(text)-1]
	var content []byte
	for {
		plain, escape, found := strings.Cut(text, `\`)
		if content = append(content, plain...); !found {
			return string(content)
		}
		if i := strings.IndexByte(`"\nt`, escape[0]); i >= 0 {
			content, text = append(content, "\"\\\n\t"[i]), escape[1:]
			continue
		}
		content, _ = hex.AppendDecode(content, []byte(escape[:2]))
		text = escape[2:]
	}
}

func each[In, Out any](items []In, convert func(In) Out) []Out {
	list := make([]Out, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}
