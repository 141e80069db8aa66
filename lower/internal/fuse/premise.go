package fuse

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/nest"
)

// premises are what a rewrite relies on and only the running program can tell.
type premises struct {
	pairs  []pair        // that are apart, as nest.ApartOp means it
	bounds []nest.Linear // that are not negative
}

type pair [2]*ir.Value

const (
	// mostPremises bounds those of one rewrite.
	mostPremises = 24
	// fewestGuardedPoints is the size of a step from which on fusing it repays a test and a second version.
	fewestGuardedPoints = 256
)

// A trial collects the premises of one rewrite. Each of its questions gives true if the answer is yes, or if that can
// be made a premise.
type trial struct {
	*stretch
	premises
}

// apart asks whether two memrefs share no byte that is written.
func (t *trial) apart(x, y *ir.Value) bool {
	bufferX, bufferY := t.bufferOf(x), t.bufferOf(y)
	return bufferX != bufferY && (!t.mayOverlap(bufferX, bufferY) || t.assumeApart(x, y))
}

// apartFromAll is apart for the memref of each of some accesses.
func (t *trial) apartFromAll(memref *ir.Value, accesses []nest.Access) bool {
	return !slices.ContainsFunc(accesses, func(a nest.Access) bool { return !t.apart(memref, a.MemRef) })
}

// apartFromOthers is apartFromAll for those accesses that are to another buffer.
func (t *trial) apartFromOthers(memref *ir.Value, accesses []nest.Access) bool {
	return !slices.ContainsFunc(accesses, func(a nest.Access) bool {
		return t.bufferOf(a.MemRef) != t.bufferOf(memref) && !t.apart(memref, a.MemRef)
	})
}

// injective asks whether each element of a memref has a place of its own.
func (t *trial) injective(memref *ir.Value) bool {
	v := t.viewOf(memref)
	if isInjective(typeOf(memref)) || isInjective(typeOf(v.whole)) {
		return true
	}
	return v.temporary == nil && t.assumeApart(memref, memref) // a temporary is not there when premises are tested
}

func isInjective(t *ir.MemRefType) bool {
	if _, isDense := descriptor.StorageOrder(t); isDense {
		return true
	}
	static, strided := descriptor.StaticOf(t)
	if !strided || !t.Shape.Static() || slices.Contains(static.Strides, ir.Dynamic) {
		return false
	}
	holds, known := llbuild.Known(static.Abstract().Injective())
	return known && holds != 0
}

func (t *trial) assumeApart(x, y *ir.Value) bool {
	if !isTested(t.block, x, y) && !slices.Contains(t.pairs, pair{x, y}) && !slices.Contains(t.pairs, pair{y, x}) {
		t.pairs = append(t.pairs, pair{x, y})
	}
	return len(t.pairs) <= mostPremises
}

// isTested reports whether a block runs only if two memrefs are apart.
func isTested(block *ir.Block, x, y *ir.Value) bool {
	const furthest = 4
	for range furthest {
		owner := block.Region.Owner
		if owner.Is(ir.TopLevel) {
			break
		}
		if owner.Name == "scf.if" && block.Region == owner.Regions[0] && tests(owner.Operands[0].Def, x, y) {
			return true
		}
		block = owner.Block
	}
	return false
}

// tests reports whether a condition is a test that two memrefs are apart, or one of the last terms of a conjunction is.
func tests(condition *ir.Op, x, y *ir.Value) bool {
	for range window {
		if condition == nil || condition.Name != "arith.andi" {
			break
		}
		if hasPair(condition.Operands[1].Def, x, y) {
			return true
		}
		condition = condition.Operands[0].Def
	}
	return hasPair(condition, x, y)
}

func hasPair(condition *ir.Op, x, y *ir.Value) bool {
	if condition == nil || condition.Name != nest.ApartOp {
		return false
	}
	for tested := range slices.Chunk(condition.Operands, 2) {
		if pair(tested) == (pair{x, y}) || pair(tested) == (pair{y, x}) {
			return true
		}
	}
	return false
}

// atMost asks whether one extent is no larger than another.
func (t *trial) atMost(extent, limit nest.Linear) bool {
	room := limit.Minus(extent)
	if n, known := room.Known(); known {
		return n >= 0
	}
	if !slices.ContainsFunc(t.bounds, room.Equal) {
		t.bounds = append(t.bounds, room)
	}
	return len(t.bounds) <= mostPremises
}

// leavesAlone asks whether what a step loads at each point is not written by it at an earlier one.
func (t *trial) leavesAlone(s *step, load nest.Access) bool {
	for _, output := range s.outputs {
		inPlace := t.sameElement(s, output, load) && s.visitsOnce(output)
		if inPlace && !t.injective(output.MemRef) || !inPlace && !t.apart(output.MemRef, load.MemRef) {
			return false
		}
	}
	return true
}

// repays reports whether fusing a step gains enough to test the premises for.
func (t *trial) repays(s *step) bool { return !t.exist() || s.points() >= fewestGuardedPoints }

// record notes a rewrite. Every step that was looked at to find it right has to be between the two places.
func (t *trial) record(first, last int) {
	t.rewrites = append(t.rewrites, group{first: first, last: last, premises: t.premises})
}

func (p premises) exist() bool { return len(p.pairs)+len(p.bounds) > 0 }
