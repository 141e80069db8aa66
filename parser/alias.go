package parser

import (
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// resolved is a type or an alias that has been read, and what it would take to write it out without aliases.
type resolved struct {
	value        ir.Attr
	from         diag.Pos // where the last alias that it needs has been defined
	bytes, depth int
}

// resolve runs read, which reads the text from start to end, and measures the result.
func (p *parser) resolve(start, end diag.Pos, read func() ir.Attr) *resolved {
	outer, r := p.resolving, &resolved{bytes: int(end - start)}
	p.resolving = r
	r.value = read()
	p.resolving = outer
	return r
}

// include returns r's value, and counts it towards the type or alias that is being read. Aliases that each use the
// one before twice would otherwise fill all memory.
func (p *parser) include(r *resolved, at diag.Pos) ir.Attr {
	if outer := p.resolving; outer != nil {
		outer.from = max(outer.from, r.from)
		outer.depth = max(outer.depth, r.depth+1)
		checkNesting(outer.depth, at)
		if r.from != 0 {
			outer.bytes += r.bytes
		}
		if outer.bytes > 4<<20+len(p.source) {
			fail(at, "with its aliases written out, this is over 4 MiB longer than the whole input")
		}
	}
	return r.value
}

type aliasForm struct {
	Name  ref       `parser:"@(Hash | Type) '='"`
	Value attribute `parser:"@@"`
}

func (p *parser) defineAlias(c *cursor) {
	if first := c.peek(); first.kind == typeToken && p.source[first.start] != '!' {
		fail(first.start, "expected an op, found %s", p.describe(first))
	}
	alias, matched := read[aliasForm](c, "the alias")
	name, at, end := matched.text(alias.Name), matched.pos(alias.Name), c.tokens[c.next-1].end
	switch {
	case strings.ContainsAny(name, ".<"):
		fail(at, "the name of an alias cannot contain '.' or '<', which mark a dialect's types and attributes")
	case p.aliases[name] != nil:
		fail(at, "the alias %s is defined twice", name)
	}
	r := p.resolve(at, end, func() ir.Attr { return matched.attribute(&alias.Value) })
	if _, isType := r.value.(ir.Type); name[0] == '!' && !isType {
		fail(at, "%s must stand for a type; the alias of an attribute begins with '#'", name)
	}
	r.from = end
	p.aliases[name] = r
}

// alias returns what a token stands for. An alias is usable only after its definition, so there are no cycles.
func (p *parser) alias(t token) ir.Attr {
	r := p.aliases[p.spelling(t)]
	if r == nil || r.from > t.start {
		fail(t.start, "the alias %s is not defined before this use", p.spelling(t))
	}
	return p.include(r, t.start)
}

func (f *file) aliasNamed(name string) ir.Attr {
	if r := f.aliases[name]; r != nil {
		return r.value
	}
	return nil
}
