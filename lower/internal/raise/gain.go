package raise

import (
	"math"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file tells which trees run faster as nests. It has no bearing on their results.

const (
	// fewestPoints repay the tests that come before a nest.
	fewestPoints = 256
	// fewestInnerPoints repay a sweep of their own over the outer loop.
	fewestInnerPoints = 16
	// fewestTrips fill a vector.
	fewestTrips = 8
)

func (t *tree) gains() bool {
	if slices.ContainsFunc(t.temporaries(), func(a *array) bool { return !t.Heap || !t.isModest(a) }) {
		return false
	}
	main := t.mainStatements()
	if len(main) == 0 || slices.ContainsFunc(main, t.isHopeless) {
		return false
	}
	if len(main[0].scope) == 1 {
		return t.Threads && !t.isFortran() && !slices.ContainsFunc(main, (*statement).reduces)
	}
	// LLVM does well enough by loops that sweep their arrays in order. It is not worth more code, or more sweeps.
	return t.Threads || !t.isCostly() || slices.ContainsFunc(main, (*statement).wantsAnotherOrder)
}

// isCostly reports whether raising has a price beyond that of one nest.
func (t *tree) isCostly() bool { return t.isFortran() || len(t.statements) > 1 }

// hasWork creates the test that a tree turns out large enough to gain, or returns nil if none is needed.
func (e *emitter) hasWork() (enough *ir.Value) {
	if e.Checking {
		return nil
	}
	c, first := e.outside(), e.mainStatements()[0]
	main := first.scope
	isProduct := len(main) > 2 && first.reduces() // whose kernel is slow to find that it has little to do
	if !e.isCostly() && !isProduct {
		return nil
	}
	require := func(s scope, fewest int64) {
		if !s.hasFewerPoints(math.MaxInt32) { // isHopeless has seen to those that are known
			enough = c.and(enough, c.compare("sge", c.points(s), fewest))
		}
	}
	require(main, e.fewestPointsOf(main))
	if len(e.statements) > 1 {
		require(main[1:], fewestInnerPoints)
	}
	return enough
}

// goesOutOfLine reports whether the nests get a function of their own, so that LLVM still inlines a small procedure.
// That would force the local variables that they store to into memory.
func (t *tree) goesOutOfLine() bool {
	storesLocal := func(s *statement) bool { return s.isFinal() && t.isConfined(s.stores[0].array.Parts[0]) }
	return t.isFortran() && !slices.ContainsFunc(t.statements, storesLocal)
}

// fewestPointsOf asks more of a deep nest in Fortran, where LLVM knows that arrays are apart.
func (t *tree) fewestPointsOf(s scope) int64 {
	if t.isFortran() && len(s) > 2 {
		return fewestPoints * fewestTrips
	}
	return fewestPoints
}

// mainStatements returns those with the most loops, where the time goes.
func (t *tree) mainStatements() (main []*statement) {
	for _, s := range t.statements {
		switch {
		case s.isFinal():
		case len(main) == 0 || len(s.scope) > len(main[0].scope):
			main = []*statement{s}
		case len(s.scope) == len(main[0].scope):
			main = append(main, s)
		}
	}
	return main
}

// isFortran reports whether the arrays are no memrefs. Such programs have many loops, of which few are long.
func (t *tree) isFortran() bool {
	return slices.ContainsFunc(t.arrays, func(a *array) bool { return a.View != nil })
}

func (t *tree) isHopeless(s *statement) bool {
	isShort := func(l *loop) bool { return scope{l}.hasFewerPoints(fewestTrips) }
	switch {
	case s.scope.hasFewerPoints(t.fewestPointsOf(s.scope)):
		return true
	case len(t.statements) > 1 && len(s.scope) > 1 && s.scope[1:].hasFewerPoints(fewestInnerPoints):
		return true
	case len(t.statements) > 1 && !t.Threads && s.hasShortSums(), s.overhangs():
		return true
	case t.isFortran() && slices.ContainsFunc(s.scope, isShort):
		return true
	}
	staysInPlace := func(store *ref) bool { return !slices.ContainsFunc(store.indices, nest.Linear.Varies) }
	return slices.ContainsFunc(s.stores, staysInPlace) || s.isRecurrence()
}

// hasShortSums reports whether s ends in reduction loops that LLVM writes out, to vectorise the loop around them.
func (s *statement) hasShortSums() bool {
	free := len(s.scope)
	for free > 0 && !s.stores[0].moves(free-1) {
		free--
	}
	return free < len(s.scope) && s.scope[free:].hasFewerPoints(fewestInnerPoints)
}

// overhangs reports whether an index goes further in the box of the extents than in the domain, as that of a last tile
// does. If it leaves its array there, the nest gets no schedule.
func (s *statement) overhangs() bool {
	if s.scope.isBox() {
		return false
	}
	var box scope
	for _, l := range s.scope {
		box = append(box, &loop{lasts: []nest.Linear{l.extent.Minus(nest.Number(1))}})
	}
	return slices.ContainsFunc(s.refs(), func(r *ref) bool {
		return slices.ContainsFunc(r.indices, func(index nest.Linear) bool {
			return !box.least(index).Equal(s.scope.least(index)) || !box.greatest(index).Equal(s.scope.greatest(index))
		})
	})
}

// hasFewerPoints is false if an extent is not known.
func (s scope) hasFewerPoints(than int64) bool {
	points := int64(1)
	for _, l := range s {
		extent, known := l.extent.Known()
		if !known {
			return false
		}
		points = min(points*min(max(extent, 0), than), than)
	}
	return points < than
}

// isRecurrence reports whether one point may need another, other than by updating the same element.
func (s *statement) isRecurrence() bool {
	for store, other := range s.neighbours {
		if store.array == other.array && (overtakes(other, store) || overtakes(store, other)) {
			return true
		}
	}
	return false
}

// wantsAnotherOrder reports whether s reduces, or its innermost loop strides across an array.
func (s *statement) wantsAnotherOrder() bool {
	innermost := len(s.scope) - 1
	return s.reduces() || slices.ContainsFunc(s.refs(), func(r *ref) bool {
		for dim, index := range r.indices {
			if index.Factor(innermost) != 0 && dim != r.array.fastest() {
				return true
			}
		}
		return false
	})
}

// fastest returns the dimension that is likely to have stride 1.
func (a *array) fastest() int {
	if !a.isTemporary() && a.View == nil {
		layout, isStrided := a.Parts[0].Type.(*ir.MemRefType).Layout.(*ir.Strided)
		if isStrided && slices.Contains(layout.Strides, 1) {
			return slices.Index(layout.Strides, 1)
		}
	}
	return a.rank - 1
}

// isDense reports whether an array's type gives it the row-major layout.
func (a *array) isDense() bool {
	return a.View == nil && a.Parts[0].Type.(*ir.MemRefType).HasIdentityLayout()
}
