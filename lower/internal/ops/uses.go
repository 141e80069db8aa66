package ops

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A usage is the number of a value's uses, and the last of them.
type usage struct {
	count int
	user  *ir.Op
	idle  int // how many of the uses are by pure ops that nothing needs
}

func (f *Function) usageOf(v *ir.Value) usage {
	if f.usages == nil {
		f.usages = make([]usage, len(f.values))
		f.countUses(f.region)
		f.countIdle(f.region)
	}
	return f.usages[v.ID]
}

// needed reports whether v has a use that is lowered.
func (f *Function) needed(v *ir.Value) bool {
	use := f.usageOf(v)
	return use.count > use.idle
}

// SoleUser returns the op that uses v, if v is used exactly once, and otherwise nil.
func (f *Function) SoleUser(v *ir.Value) *ir.Op {
	if f.usageOf(v).count != 1 {
		return nil
	}
	return f.usages[v.ID].user
}

func (f *Function) countUses(region *ir.Region) {
	for _, block := range region.Blocks {
		for _, op := range block.Ops {
			for _, operand := range op.Operands {
				f.usages[operand.ID] = usage{count: f.usages[operand.ID].count + 1, user: op}
			}
			for _, inner := range op.Regions {
				f.countUses(inner)
			}
		}
	}
}

// countIdle goes backwards, so that it meets most users before what they use.
func (f *Function) countIdle(region *ir.Region) {
	for _, block := range slices.Backward(region.Blocks) {
		for _, op := range slices.Backward(block.Ops) {
			for _, inner := range op.Regions {
				f.countIdle(inner)
			}
			if len(op.Results) == 1 && !f.needed(op.Result()) && f.Module.defOf(op).isPure(f, op) {
				for _, operand := range op.Operands {
					f.usages[operand.ID].idle++
				}
			}
		}
	}
}
