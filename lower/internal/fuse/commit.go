package fuse

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A group is the rewrites between two places of a block. Its ops are made anew where its last step stood.
type group struct {
	first, last int
	premises
	written, steps []*step
	frees          []*ir.Op // that stood among the steps, and now follow them
}

// commit changes the ops as the stretches have decided.
func (f *function) commit() {
	groups := map[*ir.Op]*group{}
	var moved []*buffer
	for _, s := range f.changed {
		for _, g := range s.groups() {
			groups[g.written[len(g.written)-1].origin] = g
		}
		for _, b := range s.buffers {
			if b.isMoved() {
				moved = append(moved, b)
			}
		}
	}
	// Replace passes over erased ops, and some of those are yet to be cloned.
	for _, b := range moved {
		for _, measure := range b.temporary.measures {
			f.Replace(measure.Result(), f.allocatedSize(measure))
		}
	}
	for _, b := range moved {
		t := b.temporary
		for _, op := range slices.Concat([]*ir.Op{b.root.Def}, t.views, t.measures, t.frees) {
			f.Erase(op)
		}
	}
	f.Rewrite(func(op *ir.Op) {
		if g := groups[op]; g != nil {
			f.replaceGroup(g)
		}
	})
}

// isMoved reports whether the buffer loses its ops, to be allocated by its home if it has one.
func (b *buffer) isMoved() bool { return b.temporary != nil && !b.temporary.stays }

func (b *buffer) isConstant() bool { return b.root.Def.Is(ir.Immutable) }

// groups joins the rewrites that overlap, hands each group its steps and frees, and finds the temporaries' homes.
func (s *stretch) groups() (groups []*group) {
	slices.SortStableFunc(s.rewrites, func(a, b group) int { return a.first - b.first })
	for _, r := range s.rewrites {
		if len(groups) == 0 || groups[len(groups)-1].last < r.first {
			groups = append(groups, &group{first: r.first})
		}
		g := groups[len(groups)-1]
		g.last, g.pairs, g.bounds = max(g.last, r.last), append(g.pairs, r.pairs...), append(g.bounds, r.bounds...)
	}
	at := make([]*group, len(s.places)) // by place, from that of the first step on
	start := s.written[0].place
	for _, g := range groups {
		for place := g.first; place <= g.last; place++ {
			at[place-start] = g
		}
	}
	for _, kept := range s.steps {
		g := at[kept.place-start]
		s.noteHome(kept, g, true)
		if g != nil {
			g.steps = append(g.steps, kept)
		}
	}
	for _, written := range s.written {
		if g := at[written.place-start]; g != nil {
			g.written = append(g.written, written)
			if g.exist() {
				s.noteHome(written, g, false)
			}
		}
	}
	for _, free := range s.frees {
		place := s.places[free]
		if place < start || s.bufferOf(free.Operands[0]).isMoved() {
			continue
		}
		if g := at[place-start]; g != nil && place < g.written[len(g.written)-1].place {
			g.frees = append(g.frees, free)
		}
	}
	return groups
}

// noteHome records that a step of a group, or of none, uses its temporaries.
func (s *stretch) noteHome(user *step, g *group, likely bool) {
	for _, memref := range s.operandsOf(user, g) {
		b := s.bufferOf(memref)
		t := b.temporary
		if t == nil {
			continue
		}
		// An allocation from another block may run more often here. That takes time, and with no free it piles up.
		isCostlier := b.root.Def.Block != s.block && (likely || len(t.frees) == 0)
		t.stays = t.stays || g == nil || t.home != nil && t.home != g || isCostlier
		t.home = g
	}
}

// operandsOf returns the memrefs that the op of a step will take. One that is in no group keeps those it does not read.
func (s *stretch) operandsOf(user *step, g *group) (memrefs []*ir.Value) {
	if g == nil {
		return slices.DeleteFunc(slices.Clone(user.origin.Operands), func(v *ir.Value) bool { return typeOf(v) == nil })
	}
	for _, access := range user.accesses() {
		memrefs = append(memrefs, access.MemRef)
	}
	return memrefs
}
