package raise

import (
	"slices"

	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file is the dependence test. Two refs to one array touch the same element if their indices are equal, given that
// the array has a place for each element. Refs to two arrays do not, given that those are apart. The guard tests both.

// distributes reports whether each statement can run all its trips before the next one starts. That turns around the
// pairs in which a later statement runs in an earlier trip.
func (t *tree) distributes() bool {
	for place, s := range t.statements {
		for _, earlier := range t.statements[:place] {
			if t.dependsOnLater(earlier, s) {
				return false
			}
		}
	}
	return true
}

func (t *tree) dependsOnLater(earlier, later *statement) bool {
	for _, x := range later.refs() {
		for _, y := range earlier.refs() {
			// scalarsStayApart has the variables.
			if (x.isStore() || y.isStore()) && !x.final && !y.final && t.shareArray(x, y) && overtakes(x, y) {
				return true
			}
		}
	}
	return false
}

// scalarsStayApart sees to it that nothing else touches a variable, and that nothing changes a setting.
func (t *tree) scalarsStayApart() bool {
	var variables []*array
	for _, v := range t.variables {
		if v.array != nil {
			variables = append(variables, v.array)
		}
	}
	for place, variable := range variables {
		for _, other := range slices.Concat(variables[:place], t.arrays) {
			t.keepApart(variable, other)
		}
	}
	for _, load := range t.refs {
		if load.isStore() || !t.isSetting(load) {
			continue
		}
		for _, store := range t.refs {
			if !store.isStore() {
				continue
			}
			if store.array == load.array {
				return false
			}
			t.keepApart(load.array, store.array)
		}
	}
	return true
}

// shareArray reports whether the indices of two refs tell if they meet. Otherwise they never do.
func (t *tree) shareArray(x, y *ref) bool {
	t.keepApart(x.array, y.array)
	t.hasCompared = t.hasCompared || x.array == y.array
	return x.array == y.array
}

// keepApart makes the guard test that two arrays share no byte, or that one has a place for each element.
func (t *tree) keepApart(x, y *array) {
	if !t.areApart(x, y) {
		t.apart = append(t.apart, [2]*array{x, y})
	}
}

// areApart reports whether what keepApart asks for is known or tested.
func (t *tree) areApart(x, y *array) bool {
	return slices.Contains(t.apart, [2]*array{x, y}) || slices.Contains(t.apart, [2]*array{y, x}) || !t.mayOverlap(x, y)
}

// neighbours yields each store of s with each ref of s that is spelled otherwise.
func (s *statement) neighbours(yield func(store, other *ref) bool) {
	for _, other := range s.refs() {
		for _, store := range s.stores {
			if !store.sameElement(other) && !yield(store, other) {
				return
			}
		}
	}
}

// separateParts lets the guard speak for a statement that makes one part of an array from another. The nest's own test
// would fail if their rows interleave.
func (t *tree) separateParts() {
	for _, s := range t.statements {
		sharesArray := false
		for store, other := range s.neighbours {
			sharesArray = sharesArray || store.array == other.array
		}
		if sharesArray && s.hasSeparateParts() {
			for store, other := range s.neighbours {
				t.shareArray(store, other)
			}
		}
	}
}

// hasSeparateParts reports whether neighbours never meet, if different arrays are apart. A nest may touch all of the
// box around a triangle, which the test does not cover.
func (s *statement) hasSeparateParts() bool {
	for store, other := range s.neighbours {
		if store.array == other.array && (!s.scope.isBox() || collision(store, other, 0).Solvable()) {
			return false
		}
	}
	return true
}

// isApart reports whether the nest of s is nest.Nest.Apart under the guard.
func (t *tree) isApart(s *statement) bool {
	for store, other := range s.neighbours {
		if !t.areApart(store.array, other.array) {
			return false
		}
	}
	return s.hasSeparateParts()
}

func (t *tree) mayOverlap(x, y *array) bool {
	switch {
	case x.isTemporary() || y.isTemporary():
		return false
	case x == y:
		return x.rank > 0 && !x.isDense()
	case x.Object != "" && y.Object != "":
		return x.Object == y.Object
	case x.rank == 0 && t.isConfined(x.Parts[0]), y.rank == 0 && t.isConfined(y.Parts[0]):
		return false
	}
	return x.View != nil || y.View != nil || analysis.MayOverlap(x.Parts[0], y.Parts[0])
}

// meet reports whether two refs may touch one element in the same trip of their outermost loops.
func (t *tree) meet(x, y *ref, loops int) bool {
	return t.shareArray(x, y) && collision(x, y, loops).Solvable()
}

// overtakes reports whether x may touch an element in an earlier trip of their common loops than y does.
func overtakes(x, y *ref) bool { return overtakesWithin(x, y, x.scope.common(y.scope)) }

// overtakesWithin is overtakes for the outermost loops alone.
func overtakesWithin(x, y *ref, loops int) bool {
	for depth := range loops {
		s := collision(x, y, depth)
		lead := nest.Counter(len(x.scope) + depth).Minus(nest.Counter(depth))
		s.NotNegative = append(s.NotNegative, lead.Minus(nest.Number(1)))
		if s.Solvable() {
			return true
		}
	}
	return false
}

// collision says that two refs run, and have equal indices. They share the counters of the outermost loops, and the
// other counters of y are numbered after those of x.
func collision(x, y *ref, loops int) (s system) {
	point := nest.Counters(loops)
	for depth := loops; depth < len(y.scope); depth++ {
		point = append(point, nest.Counter(len(x.scope)+depth))
	}
	for dim, index := range x.indices {
		s.Zero = append(s.Zero, index.Minus(y.indices[dim].At(point)))
	}
	for _, l := range x.scope {
		s.NotNegative = append(s.NotNegative, l.facts...)
	}
	for _, l := range y.scope[loops:] {
		for _, fact := range l.facts {
			s.NotNegative = append(s.NotNegative, fact.At(point))
		}
	}
	return s
}
