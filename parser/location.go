package parser

import (
	"math"
	"strconv"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A location is a loc(...) that has not been looked into. Most runs never do.
type location token

func (location) String() string { return "loc(...)" }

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
		budget := maxNesting // aliases may form a cycle
		found, ok = f.firstPosition(loc, &budget)
		known = located{found, ok}
		f.locations.Store(f.spelling(loc), known)
	}
	return known.(located).Location, known.(located).ok
}

func (f *file) firstPosition(loc token, budget *int) (found ir.Location, ok bool) {
	if *budget--; *budget < 0 {
		return found, false
	}
	tokens := f.lex(loc.start+diag.Pos(len("loc")), loc.end, affineMode)
	// number returns the integer after a colon at tokens[i].
	number := func(i int) (n int, ok bool) {
		if i+1 >= len(tokens) || tokens[i].kind != ':' || tokens[i+1].kind != intToken {
			return 0, false
		}
		n, _ = strconv.Atoi(f.spelling(tokens[i+1]))
		return min(n, math.MaxInt32), true
	}
	for i, t := range tokens {
		switch t.kind {
		case stringToken:
			if line, ok := number(i + 1); ok {
				column, _ := number(i + 3)
				return ir.Location{File: diag.Shorten(unquote(f.spelling(t)), longestPath), Line: line, Column: column}, true
			}
		case hashToken:
			if alias := f.aliases[f.spelling(t)]; alias != nil {
				if inner, isLocation := alias.value.(location); isLocation {
					if found, ok = f.firstPosition(token(inner), budget); ok {
						return found, true
					}
				}
			}
		}
	}
	return found, false
}
