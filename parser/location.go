package parser

import (
	"math"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// locationForm is the inside of loc(...).
type locationForm struct {
	Alias ref             `parser:"  @Hash | 'unknown'"`
	Name  ref             `parser:"| @String"`
	Line  ref             `parser:"  ( ':' @Int"`
	Col   ref             `parser:"    (':' @Int ('to' Int? ':' Int)?)?"`
	Parts []*locationForm `parser:"  | '(' @@ ')' )? | 'callsite' '(' @@ 'at' @@ ')' | 'fused' Angles? '[' (@@ (',' @@)*)? ']'"`
}

func (p *parser) readLocation(loc token) (*locationForm, phrase) {
	opening := skipSpace(p.source, int(loc.start)+len("loc"))
	return readAll[locationForm](p, p.lex(diag.Pos(opening+1), loc.end-1, plainMode), "the location")
}

func (p *parser) checkLocation(loc token) {
	f, matched := p.readLocation(loc)
	f.check(matched)
}

func (f *locationForm) check(p phrase) {
	if f.Alias != 0 {
		// A location is never written out, so its aliases do not count towards the size of the one being read.
		counted := p.resolving
		p.resolving = nil
		checkIsLocation(p.token(f.Alias), p.hashAttr(p.token(f.Alias)))
		p.resolving = counted
	}
	for _, r := range [...]ref{f.Line, f.Col} {
		if r != 0 && uint64(p.integer(r)) > math.MaxUint32 {
			fail(p.pos(r), "a line or column must be from 0 to 2^32 - 1")
		}
	}
	for _, part := range f.Parts {
		part.check(p)
	}
}

func checkIsLocation(at token, a ir.Attr) {
	switch a.(type) {
	case ir.LocationAttr, ir.Dialect: // a dialect may have its own kinds
	default:
		fail(at.start, "expected a location, but this stands for %s", a)
	}
}

// checkTrailingLocation checks the location of an op or an argument. If that is one alias, it may be defined later.
func (p *parser) checkTrailingLocation(loc token) {
	f, matched := p.readLocation(loc)
	if f.Alias == 0 {
		f.check(matched)
	} else if p.deferred = append(p.deferred, matched.token(f.Alias)); p.complete {
		p.checkDeferredLocations()
	}
}

func (p phrase) checkArgumentLocation(loc ref) {
	if loc != 0 {
		p.checkTrailingLocation(p.token(loc))
	}
}

func (p *parser) checkDeferredLocations() {
	for _, name := range p.deferred {
		if alias := p.aliases[p.spelling(name)]; alias != nil {
			checkIsLocation(name, alias.value)
		} else {
			p.hashAttr(name) // fails, unless it is a dialect's
		}
	}
	p.deferred = p.deferred[:0]
}

type located struct {
	ir.Location
	ok bool
}

// longestPath is more than any system allows. Each check and line of debug information repeats the path.
const longestPath = 4096

// locate returns the first file position in the Loc token at start. That is the callee's in a call site, and the
// first of several that are fused.
func (f *file) locate(start diag.Pos) (found ir.Location, ok bool) {
	s := f.scan(start, diag.Pos(len(f.source)), plainMode)
	loc := s.next()
	known, seen := f.locations.Load(f.spelling(loc))
	if !seen {
		budget := maxNesting // aliases that each use the one before twice have too many paths
		form, matched := (&parser{file: f}).readLocation(loc)
		found, ok = form.firstPosition(matched, &budget)
		known = located{found, ok}
		f.locations.Store(f.spelling(loc), known)
	}
	return known.(located).Location, known.(located).ok
}

func (f *locationForm) firstPosition(p phrase, budget *int) (found ir.Location, ok bool) {
	number := func(r ref) int {
		if r == 0 {
			return 0
		}
		return int(min(p.integer(r), math.MaxInt32))
	}
	switch *budget--; {
	case *budget < 0:
		return found, false
	case f.Line != 0:
		return ir.Location{File: diag.Shorten(string(p.str(f.Name)), longestPath), Line: number(f.Line), Column: number(f.Col)}, true
	case f.Alias != 0 && p.aliases[p.text(f.Alias)] != nil:
		if loc, isLocation := p.aliases[p.text(f.Alias)].value.(ir.LocationAttr); isLocation {
			inner, matched := p.readLocation(token{locToken, loc.Start, loc.End})
			return inner.firstPosition(matched, budget)
		}
	}
	for _, part := range f.Parts {
		if found, ok = part.firstPosition(p, budget); ok {
			break
		}
	}
	return found, ok
}
