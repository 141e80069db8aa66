package codegen

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// This file finds the skippable ops that nothing needs, which flang prints many of.

func (f *Function) findUses() *ir.Uses {
	if f.uses == nil {
		f.uses, f.idle = ir.NewUses(f.region), make([]bool, len(f.values))
		f.findIdle(f.region)
	}
	return f.uses
}

// WithoutChecks is the builder's.
func (f *Function) WithoutChecks(emit func()) {
	f.findUses() // while the checks, which need some ops, are still on
	f.Builder.WithoutChecks(emit)
}

// Speculate is the builder's, and turns the checks off likewise.
func (f *Function) Speculate(mayLoad bool, emit func()) (kept bool) {
	f.findUses()
	return f.Builder.Speculate(mayLoad, emit)
}

// SoleUser returns the op that uses v, if v is used exactly once, and otherwise nil.
func (f *Function) SoleUser(v *ir.Value) *ir.Op { return f.findUses().SoleUser(v) }

// needed reports whether v has a use that is lowered.
func (f *Function) needed(v *ir.Value) bool {
	for user := range f.findUses().Of(v) {
		if len(user.Results) != 1 || !f.idle[user.Result().ID] {
			return true
		}
	}
	return false
}

// findIdle goes backwards, so that it meets most users before what they use.
func (f *Function) findIdle(region *ir.Region) {
	for _, block := range slices.Backward(region.Blocks) {
		for _, op := range slices.Backward(block.Ops) {
			for _, inner := range op.Regions {
				f.findIdle(inner)
			}
			if !f.isWatched(op) && rowOf(op).Skippable(f, op) && !f.needed(op.Result()) {
				f.idle[op.Result().ID] = true
			}
		}
	}
}
