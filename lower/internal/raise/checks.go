package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file takes run-time checks out of loops. If a guard shows that no index of a tree leaves its array, a copy of
// the root runs without checks, and is raised like any other. Otherwise the root runs as it is.

// hasManyChecks reports whether there are enough to repay the guard.
func (t *tree) hasManyChecks() bool {
	return slices.ContainsFunc(t.refs, func(r *ref) bool {
		return !r.array.isTemporary() && r.array.rank > 0 && !r.scope.hasFewerPoints(fewestTrips)
	})
}

// mayGoUnchecked reports whether the guard covers all that is checked of op, which is no loop and no access.
func (t *tree) mayGoUnchecked(op *ir.Op) bool {
	if op.Is(ir.PartView) { // its indices are the access's
		if user := t.Uses().SoleUser(op.Result()); user != nil && opdef.RowOf(user).Element != nil {
			return len(op.Group("indices")) > 0 && user.Block == op.Block || isSpeculable(op)
		}
	}
	return isArithmetic(op) || isSpeculable(op)
}

func hasOwnChecks(op *ir.Op) bool {
	ownChecks := opdef.RowOf(op).OwnChecks
	return ownChecks != nil && ownChecks(op)
}

// createUnchecked returns the results of the root.
func (e *emitter) createUnchecked() []*ir.Value {
	op := nest.Enclose(e.Builder, nest.UncheckedOp, ir.TypesOf(e.root.Results), e.copyRoot)
	unchecked := *e.function
	unchecked.Checking = false
	unchecked.raise(op.Regions[0])
	return op.Results
}
