package ops

import "github.com/memlower/memlower/internal/ir"

// A usage is the number of a value's uses, and the last of them.
type usage struct {
	count int
	user  *ir.Op
}

// SoleUser returns the op that uses v, if v is used exactly once, and otherwise nil.
func (f *Function) SoleUser(v *ir.Value) *ir.Op {
	if f.usages == nil {
		f.usages = make([]usage, len(f.values))
		f.countUses(f.region)
	}
	if f.usages[v.ID].count != 1 {
		return nil
	}
	return f.usages[v.ID].user
}

func (f *Function) countUses(region *ir.Region) {
	for _, block := range region.Blocks {
		for _, op := range block.Ops {
			for _, operand := range op.Operands {
				f.usages[operand.ID] = usage{f.usages[operand.ID].count + 1, op}
			}
			for _, inner := range op.Regions {
				f.countUses(inner)
			}
		}
	}
}
