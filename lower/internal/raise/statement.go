package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// This file groups stores into statements. A nest makes all loads of a point before its stores, so that moves loads:
// from an outer loop into an inner one, or past the stores next to them.

const (
	// largestBody bounds the ops of a statement.
	largestBody = 150
	// mostSunk bounds the ops that a statement takes from outer loops, and so computes more often.
	mostSunk = 4
)

func (t *tree) findStatements() bool {
	for _, r := range t.refs {
		if !r.isStore() {
			continue
		}
		s := &statement{scope: r.scope, start: r.time, stores: []*ref{r}}
		if !t.gather(s, r.stored) {
			return false
		}
		if !t.join(s) {
			t.statements = append(t.statements, s)
		}
	}
	if len(t.statements) > 2*mostStatements {
		return false
	}
	for _, s := range t.statements {
		if !t.loadsCanMove(s) || !s.isFinal() && !t.sinksCheaply(s) {
			return false
		}
	}
	t.dropIdleStores()
	t.dropTemporaries()
	t.dropIdleStores()
	return len(t.statements) > 0 && len(t.statements) <= mostStatements
}

// gather adds to s all that v comes from.
func (t *tree) gather(s *statement, v *ir.Value) bool {
	v = t.resolve(v)
	m, op := t.meanings[v], v.Def
	switch {
	case t.isOutside(v), m.formula != nil:
		return true
	case m.load != nil && !t.isSetting(m.load):
		if !slices.Contains(s.loads, m.load) {
			s.loads = append(s.loads, m.load)
		}
		return true
	case !isArithmetic(op):
		return t.invariant(v) != nil
	case slices.Contains(s.ops, op):
		return true
	}
	s.ops = append(s.ops, op)
	if len(s.ops) > largestBody {
		return false
	}
	for _, operand := range operandsOf(op) {
		if !t.gather(s, operand) {
			return false
		}
	}
	return true
}

// operandsOf returns the values from elsewhere that op and the ops in its regions take.
func operandsOf(op *ir.Op) []*ir.Value {
	if len(op.Regions) == 0 {
		return op.Operands
	}
	var operands []*ir.Value
	inner := map[*ir.Block]bool{}
	for user := range op.Walk() {
		inner[user.Block] = user != op
		operands = append(operands, user.Operands...)
	}
	return slices.DeleteFunc(operands, func(v *ir.Value) bool { return inner[v.DefiningBlock()] })
}

// join adds s to the statement before it, if they do better in one nest and s reads nothing that the other stores.
func (t *tree) join(s *statement) (joined bool) {
	place := len(t.statements) - 1
	for place >= 0 && t.statements[place].isFinal() && len(t.statements[place].loads) == 0 {
		place--
	}
	if place < 0 || !t.belongTogether(t.statements[place], s) {
		return false
	}
	before := t.statements[place]
	both := &statement{s.scope, before.start, slices.Concat(before.stores, s.stores), before.loads, before.ops}
	if !t.gather(both, s.stores[0].stored) || !t.loadsCanMove(both) {
		return false
	}
	// An output is stored once, with its last value.
	both.stores = slices.Concat(slices.DeleteFunc(slices.Clone(before.stores), s.stores[0].sameElement), s.stores)
	t.statements[place] = both
	return true
}

func (t *tree) belongTogether(before, s *statement) bool {
	if before.isFinal() || s.isFinal() || !slices.Equal(before.scope, s.scope) {
		return false
	}
	sharesWork := slices.ContainsFunc(s.ops, func(op *ir.Op) bool {
		return slices.Contains(before.ops, op) && ir.Is[*ir.FloatType](op.Result().Type)
	})
	needsOldValue := slices.ContainsFunc(s.loads, func(load *ref) bool {
		return slices.ContainsFunc(before.stores, func(store *ref) bool {
			return store.array == load.array && store.time > load.time
		})
	})
	isStart := s.stores[0].array.isTemporary() || before.stores[0].array.isTemporary()
	return sharesWork || needsOldValue || !isStart && !before.reduces() && !s.reduces()
}

// loadsCanMove reports whether each load of s gives the same number if it is made just before the first store.
func (t *tree) loadsCanMove(s *statement) bool {
	for _, load := range s.loads {
		for _, store := range t.refs {
			if store.isStore() && !store.final && s.passes(load, store) && t.meet(load, store, len(load.scope)) {
				return false
			}
		}
	}
	return true
}

// passes reports whether a store can run between the two places of a load, within one trip of the loops around that.
func (s *statement) passes(load, store *ref) bool {
	isBetween := min(load.time, s.start) <= store.time && store.time < max(load.time, s.start)
	return isBetween || store.scope.common(s.scope) > len(load.scope)
}

// sinksCheaply reports whether little is lost by computing in every trip of s what the input computes further out.
func (t *tree) sinksCheaply(s *statement) bool {
	sunk := 0
	for _, op := range s.ops {
		if len(t.blocks[op.Block]) == len(s.scope) {
			continue
		}
		if !isSpeculable(op) {
			return false
		}
		if ir.Is[*ir.FloatType](op.Result().Type) && len(op.Operands) > 0 {
			sunk++
		}
	}
	return sunk <= mostSunk
}

// dropIdleStores goes on until none is left, since one may be all that reads another.
func (t *tree) dropIdleStores() {
	for {
		place := slices.IndexFunc(t.statements, t.storesIdly)
		if place < 0 {
			return
		}
		t.statements = slices.Delete(t.statements, place, place+1)
	}
}

// storesIdly reports whether s only stores what an element holds already, or to a temporary that nothing reads.
func (t *tree) storesIdly(s *statement) bool {
	store := s.stores[0]
	if load := t.meanings[store.stored].load; len(s.stores) == 1 && load != nil && load.sameElement(store) {
		return true
	}
	a := store.array
	needsIt := func(other *statement) bool { return other.reads(a) && !other.onlyWrites(a) }
	return a.isTemporary() && s.onlyWrites(a) && !slices.ContainsFunc(t.statements, needsIt)
}

func (s *statement) reads(a *array) bool {
	return slices.ContainsFunc(s.loads, func(r *ref) bool { return r.array == a })
}

func (s *statement) writes(a *array) bool {
	return slices.ContainsFunc(s.stores, func(r *ref) bool { return r.array == a })
}

func (s *statement) onlyWrites(a *array) bool {
	return !slices.ContainsFunc(s.stores, func(r *ref) bool { return r.array != a })
}

// reduces reports whether some output stays in place while a loop runs.
func (s *statement) reduces() bool {
	for depth := range s.scope {
		if slices.ContainsFunc(s.stores, func(r *ref) bool { return !r.moves(depth) }) {
			return true
		}
	}
	return false
}
