package raise

import (
	"slices"
)

// This file lets a running value be kept in the element that its result goes to.

func (t *tree) dropTemporaries() {
	for _, a := range t.temporaries() {
		uses := func(s *statement) bool { return s.reads(a) || s.writes(a) }
		first, last := slices.IndexFunc(t.statements, uses), 0
		for place, s := range t.statements {
			if uses(s) {
				last = place
			}
		}
		host := t.findHost(a, t.statements[first:], last-first)
		if host == nil {
			continue
		}
		for _, r := range t.refs {
			if r.array == a {
				r.array, r.indices = host.array, host.indices
			}
		}
	}
}

func (t *tree) temporaries() (found []*array) {
	for _, s := range t.statements {
		for _, store := range s.stores {
			if store.array.isTemporary() && !slices.Contains(found, store.array) {
				found = append(found, store.array)
			}
		}
	}
	return found
}

// findHost returns a store whose element can hold a temporary until then, or nil. The first of the statements is the
// first to store to the temporary, and that at lastUse is done with it.
func (t *tree) findHost(a *array, statements []*statement, lastUse int) *ref {
	for place, s := range statements[lastUse:] {
		for _, store := range s.stores {
			fits := !store.final && !store.array.isTemporary() && store.array.elem == a.elem
			if fits && slices.Equal(s.scope, a.spans) && !s.writes(a) && t.isIdle(store, statements[:lastUse+place+1]) {
				return store
			}
		}
	}
	return nil
}

// isIdle reports whether the element of a store belongs to one point, and is touched by no other ref from the stores of
// the first statement on.
func (t *tree) isIdle(host *ref, statements []*statement) bool {
	if t.shareArray(host, host) && overtakes(host, host) {
		return false
	}
	for place, s := range statements {
		for _, r := range s.refs() {
			comesBefore := place == 0 && !r.isStore() && len(s.scope) == len(host.scope)
			if r != host && !r.final && !comesBefore && t.meet(r, host, len(host.scope)) {
				return false
			}
		}
	}
	return true
}

// isModest reports whether a temporary is about as large as an array of the input's, at most.
func (t *tree) isModest(a *array) bool {
	return slices.ContainsFunc(t.refs, func(r *ref) bool {
		if r.array.isTemporary() || r.scope.common(a.spans) < len(a.spans) || len(r.indices) < len(a.spans) {
			return false
		}
		return !overtakesWithin(r, r, len(a.spans))
	})
}
