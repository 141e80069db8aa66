package parser

import (
	"strings"
	"sync"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A dialect is the syntax of the ops, types and attributes that share a prefix. Keys are full names, without ! or #.
type dialect struct {
	ops   map[string]opSyntax
	types map[string]typeSyntax
	attrs map[string]attrSyntax
}

var dialects = map[string]func() dialect{}

// register adds a dialect, from its file's init function. Its tables are built when an input first uses it.
func register(prefix string, tables func() dialect) { dialects[prefix] = sync.OnceValue(tables) }

// dialectOf returns the dialect that a full name belongs to, which is empty if there is none.
func dialectOf(name string) dialect {
	prefix, _, _ := strings.Cut(name, ".")
	if tables, ok := dialects[prefix]; ok {
		return tables()
	}
	return dialect{}
}

// An opSyntax says how an op is written.
type opSyntax struct {
	custom       func(*opBuilder) // nil if there is only the generic syntax
	grammar      func() *grammar  // of the form that custom starts with, or nil
	lazy         bool
	noProperties bool
}

// form is the syntax of an op whose name is followed by an F.
func form[F any, P interface {
	*F
	build(*opBuilder)
}]() opSyntax {
	return opSyntax{custom: func(b *opBuilder) { P(readPart[F](b)).build(b) }, grammar: grammarOf[F]}
}

// lazily marks an op that sees no value from outside, and whose regions are parsed on demand by Region.Load.
func (s opSyntax) lazily() opSyntax {
	s.lazy = true
	return s
}

// flagless marks an op that has no properties. A flag written as one would mean nothing, so it is an error.
func (s opSyntax) flagless() opSyntax {
	s.noProperties = true
	return s
}

// A typeSyntax reads a type from its full name and its body: an Angles token, or an empty endToken if it has none.
type typeSyntax func(p *parser, name string, body token) ir.Type

// typeForm is the syntax of a type whose body is an F.
func typeForm[F any, P interface {
	*F
	build(p phrase, name string) ir.Type
}]() typeSyntax {
	return func(p *parser, name string, body token) ir.Type {
		form, matched := readAll[F](p, p.bodyTokens(body, shapeMode), "the type")
		return P(form).build(matched, name)
	}
}

// plainType is the syntax of a type without parameters.
func plainType(t ir.Type) typeSyntax {
	return func(_ *parser, name string, body token) ir.Type {
		if body.kind != endToken {
			fail(body.start, "'!%s' takes no parameters", name)
		}
		return t
	}
}

// An attrSyntax is to attributes what a typeSyntax is to types. An attribute without one is kept as text.
type attrSyntax func(p *parser, name string, body token) ir.Attr

// split takes a type or attribute apart into its name, without ! or #, and its body.
func (f *file) split(t token) (name string, body token) {
	s := f.scan(t.start, t.end, plainMode)
	if !letters.has(s.char(s.at)) {
		s.at++
	}
	start := s.at
	s.skip(suffixChars)
	body = token{anglesToken, diag.Pos(skipSpace(s.text, s.at)), t.end}
	if body.start == body.end {
		body.kind = endToken
	}
	return s.text[start:s.at], body
}

func (f *file) bodyTokens(body token, mode lexMode) []token {
	if body.kind == endToken {
		return []token{body}
	}
	return f.inside(body, mode)
}

func (f *file) bodyText(body token) string {
	if body.kind == endToken {
		return ""
	}
	return strings.TrimSpace(f.source[body.start+1 : body.end-1])
}
