// Package raise turns the input's own loops into nests.
//
// It reads a loop op and the loops in it as a tree of loads and stores with linear indices. Each store becomes a nest
// with all the loops around it, if the dependence test shows that no load can tell. What only the running program
// knows, such as whether two memrefs overlap, goes into a guard, and the loops as written run if that fails. A loop
// that cannot be raised stays, and the loops in it get their turn.
package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The most that a tree may have. They keep the time linear in the size of a function.
const (
	mostLoops      = 8 // around one op
	mostRanges     = 40
	mostOps        = 1000
	mostRefs       = 160
	mostStatements = 16
)

// A function is what the trees of one function share.
type function struct {
	*ir.Builder
	nest.Options
	confined map[*ir.Value]bool
}

// Loops raises the loops that are regular, and gain by it.
func Loops(b *ir.Builder, options nest.Options) {
	f := &function{Builder: b, Options: options, confined: map[*ir.Value]bool{}}
	if f.hasTree(b.Scope) {
		f.raise(b.Scope)
	}
}

// hasTree spares a function that has nothing to raise the cost of being rewritten.
func (f *function) hasTree(region *ir.Region) bool {
	for op := range region.Walk() {
		if len(op.Regions) > 0 && f.plan(op) != nil {
			return true
		}
	}
	return false
}

// raise replaces the outermost loops that it can.
func (f *function) raise(region *ir.Region) {
	for _, block := range region.Blocks {
		f.Sweep(block, func(op *ir.Op) {
			if t := f.plan(op); t != nil {
				t.replaceRoot()
				return
			}
			for _, inner := range op.Regions {
				f.raise(inner)
			}
		})
	}
}

// plan returns the tree of an op that is to be raised, or nil. It changes nothing.
func (f *function) plan(root *ir.Op) *tree {
	if !isLoop(root) || !f.looksRegular(root) {
		return nil
	}
	t := &tree{
		function: f, root: root,
		blocks: map[*ir.Block]scope{}, meanings: map[*ir.Value]meaning{}, sums: map[*ir.Value]*sum{},
		symbols: map[*ir.Value]*ir.Value{}, formulas: map[*ir.Value]formula{},
	}
	if t.read() && t.isWorthReplacing() && t.scalarsStayApart() && t.findLimits() {
		return t
	}
	return nil
}

func (t *tree) isWorthReplacing() bool {
	if t.Checking {
		return t.hasManyChecks()
	}
	if !t.keepFinalValues() || !t.findStatements() || !t.gains() {
		return false
	}
	t.separateParts()
	return t.distributes()
}

func isLoop(op *ir.Op) bool { return opdef.RowOf(op).Loop != nil }

// looksRegular turns most loops away before anything is allocated.
func (f *function) looksRegular(root *ir.Op) bool {
	if !root.Parent().Is(ir.TopLevel) && slices.Contains(ir.TypesOf(root.Results), ir.Index) {
		return false // it may be an affine symbol, which the result of a guard is not
	}
	ops, loops := 0, 0
	for op := range root.Walk() {
		ops++
		switch effects := op.Effects(); {
		case ops > mostOps, loops > mostRanges, effects&(ir.Frees|ir.Observable) != 0, f.Checking && hasOwnChecks(op):
			return false
		case isLoop(op):
			loops += len(op.Body().Args) - min(len(op.Results), len(op.Body().Args)-1)
		case op.Is(ir.Repeats), effects != 0 && !isLoop(op.Parent()):
			return false
		}
	}
	return loops > 1 || f.Checking || f.Threads
}
