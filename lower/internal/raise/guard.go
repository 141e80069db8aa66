package raise

import (
	"math"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file makes the test under which the nests do what the loops do.

// A limit says that a sum fits in so many bits at every point of a scope.
type limit struct {
	value nest.Linear
	bits  int
	scope scope
}

// findLimits finds how large the symbols may be, so that no index or bound wraps. The rest of the package
// takes sums for true integers.
func (t *tree) findLimits() bool {
	var worst magnitude
	note := func(sums []nest.Linear, s scope) {
		for _, x := range sums {
			for _, form := range [...]nest.Linear{x, s.least(x), s.greatest(x)} {
				m := t.magnitudeOf(form, s)
				worst = magnitude{max(worst.fixed, m.fixed), max(worst.scaled, m.scaled)}
			}
		}
	}
	for _, s := range t.loops {
		l := s[len(s)-1]
		note(slices.Concat(l.facts, l.ends, []nest.Linear{l.start, l.extent}), s)
	}
	for _, r := range t.refs {
		note(r.indices, r.scope)
	}
	for _, l := range t.limits {
		note([]nest.Linear{l.value}, l.scope)
	}
	room := math.Ldexp(1, t.IndexBits-3)
	t.symbolBits = math.Ilogb(max((room-worst.fixed)/max(worst.scaled, 1), 1))
	t.unbounded = slices.DeleteFunc(t.unbounded, func(symbol *ir.Value) bool {
		return t.isPlain() || t.bitsOf(symbol) <= t.symbolBits
	})
	return t.symbolBits >= fewestSymbolBits
}

const (
	// fewestSymbolBits leave room for the sizes that gain.
	fewestSymbolBits = 16
	// sizeBits is enough for the size of any array that can be swept.
	sizeBits = 48
)

// isPlain reports whether the one nest has the very bounds and indices of the loops, however they wrap.
func (t *tree) isPlain() bool {
	if len(t.statements) != 1 || len(t.limits) > 0 || len(t.apart) > 0 || t.isFortran() {
		return false
	}
	return !t.hasCompared && !slices.ContainsFunc(t.statements[0].scope, func(l *loop) bool {
		return !l.start.Equal(nest.Number(0)) || len(l.constraints) > 0 || l.stride != 1
	})
}

// A magnitude bounds the absolute value of a sum: fixed, plus scaled times the bound of the symbols.
type magnitude struct{ fixed, scaled float64 }

// magnitudeOf also lists the symbols as unbounded.
func (t *tree) magnitudeOf(x nest.Linear, s scope) magnitude {
	m := magnitude{fixed: math.Abs(float64(x.Constant))}
	for _, term := range x.Terms {
		m.scaled += math.Abs(float64(term.Factor))
		if !slices.Contains(t.unbounded, term.Value) {
			t.unbounded = append(t.unbounded, term.Value)
		}
	}
	for depth, l := range s {
		if factor := math.Abs(float64(x.Factor(depth))); factor != 0 {
			extent := t.magnitudeOf(l.extent, nil)
			m.fixed, m.scaled = m.fixed+factor*(extent.fixed+1), m.scaled+factor*extent.scaled
		}
	}
	return m
}

// bitsOf returns a width that a symbol is known to fit in.
func (t *tree) bitsOf(symbol *ir.Value) int {
	if symbol.Def.Is(ir.Measures) && ir.IsMemRef(symbol.Def.Operands[0].Type) {
		return min(sizeBits, t.IndexBits)
	}
	return t.widthOf(symbol.Type)
}

// guard creates the test, or returns nil if there is nothing to test. It also creates the memrefs of the arrays.
func (e *emitter) guard() *ir.Value {
	c := e.outside()
	for _, r := range e.refs {
		if !r.array.isTemporary() && (r.isStore() || !e.isSetting(r)) {
			e.memref(r.array)
		}
	}
	for _, symbol := range e.unbounded {
		bound := nest.Number(1 << e.symbolBits)
		e.require(c.compare("ule", c.sum(bound.Plus(nest.Symbol(symbol))), 2<<e.symbolBits))
	}
	for _, l := range e.limits {
		e.requireFit(l)
	}
	for _, r := range e.refs {
		if !r.array.isTemporary() && (e.Checking || r.array.View != nil) {
			e.requireInBounds(r)
		}
	}
	for _, margin := range e.margins {
		e.require(c.compare("sge", c.sum(margin), 0))
	}
	// This test comes last, where package fuse looks for it.
	var pairs []*ir.Value
	for _, pair := range e.apart {
		pairs = append(pairs, e.memref(pair[0]), e.memref(pair[1]))
	}
	if len(pairs) > 0 {
		e.require(e.Create(nest.ApartOp, pairs, []ir.Type{ir.I1}).Result())
	}
	return e.condition
}

func (e *emitter) require(condition *ir.Value) { e.condition = e.outside().and(e.condition, condition) }

// requireMargin asks that a sum of symbols is not negative.
func (e *emitter) requireMargin(margin nest.Linear) {
	if n, known := margin.Known(); !known || n < 0 {
		e.margins = withLeast(e.margins, margin)
	}
}

// withLeast adds x to some sums. Of two that differ by a constant, it keeps the lesser.
func withLeast(sums []nest.Linear, x nest.Linear) []nest.Linear {
	for i, other := range sums {
		if excess, known := x.Minus(other).Known(); known {
			sums[i] = other.Plus(nest.Number(min(excess, 0)))
			return sums
		}
	}
	return append(sums, x)
}

func (e *emitter) requireFit(l limit) {
	half := nest.Number(1 << (l.bits - 1))
	e.requireMargin(l.scope.least(l.value).Plus(half))
	e.requireMargin(half.Minus(nest.Number(1)).Minus(l.scope.greatest(l.value)))
}

func (e *emitter) requireInBounds(r *ref) {
	for dim, index := range r.indices {
		e.requireMargin(r.scope.least(index))
		e.requireMargin(e.sizeOf(r.array, dim).Minus(nest.Number(1)).Minus(r.scope.greatest(index)))
	}
}
