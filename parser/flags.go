package parser

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// noFlags is the body of an empty set of flags.
const noFlags = "none"

type flagsForm struct {
	Flags []word `parser:"@@ (',' @@)*"`
}

// flagSet is the syntax of an attribute that lists some of names. If all is not empty, it stands for every one.
func flagSet(all string, names ...string) attrSyntax {
	allowed := append([]string{noFlags}, names...)
	if all != "" {
		allowed = append(allowed, all)
	}
	return func(p *parser, name string, body token) ir.Attr {
		f, matched := readAll[flagsForm](p, p.bodyTokens(body, plainMode), "the flags")
		given := each(f.Flags, func(flag word) string { return allowed[matched.enum(ref(flag), allowed, nil).Value] })
		set := slices.DeleteFunc(slices.Clone(names), func(flag string) bool { return !slices.Contains(given, flag) })
		switch {
		case all != "" && (len(set) == len(names) || slices.Contains(given, all)):
			set = []string{all}
		case len(set) == 0:
			set = []string{noFlags}
		}
		return ir.Dialect{Name: name, Body: strings.Join(set, ",")}
	}
}

type keywordForm struct {
	Keyword word `parser:"@@"`
}

// oneOf is the syntax of an attribute whose body is one of keywords.
func oneOf(keywords ...string) attrSyntax {
	return func(p *parser, name string, body token) ir.Attr {
		f, matched := readAll[keywordForm](p, p.bodyTokens(body, plainMode), "the attribute")
		return ir.Dialect{Name: name, Body: keywords[matched.enum(ref(f.Keyword), keywords, nil).Value]}
	}
}

// flags adds an optional attribute of the given kind under name. It is a Hash token, or just its body in Angles.
func (b *opBuilder) flags(name, kind string, r ref) {
	switch {
	case r == 0:
	case b.token(r).kind == hashToken:
		b.attr(name, b.hashAttr(b.token(r)))
	default:
		b.attr(name, b.dialectAttr(kind, b.token(r)))
	}
}

// fastmath is an optional fastmath<...>.
type fastmath struct {
	Fastmath ref `parser:"('fastmath' @(Angles | Hash))?"`
}

func (f *fastmath) addFlags(b *opBuilder) { b.flags("fastmath", "arith.fastmath", f.Fastmath) }

// overflow is an optional overflow<...>.
type overflow struct {
	Overflow ref `parser:"('overflow' @(Angles | Hash))?"`
}

func (f *overflow) addFlags(b *opBuilder) { b.flags("overflowFlags", "arith.overflow", f.Overflow) }
