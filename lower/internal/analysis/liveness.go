package analysis

import (
	"github.com/memlower/memlower/internal/ir"
)

// LiveIn returns, by block index, the values of a region that each block needs from another, for itself or for a later
// one. Only the uses that counts picks out, by op and operand, are considered; their values are defined in the region.
func LiveIn(region *ir.Region, counts func(op *ir.Op, operand int) bool) [][]*ir.Value {
	predecessors := make([][]*ir.Block, len(region.Blocks))
	for _, block := range region.Blocks {
		for _, next := range successors(block) {
			predecessors[next.Index] = append(predecessors[next.Index], block)
		}
	}
	type entry struct {
		block *ir.Block
		value *ir.Value
	}
	live, found := make([][]*ir.Value, len(region.Blocks)), map[entry]bool{}
	var mark func(block *ir.Block, v *ir.Value)
	mark = func(block *ir.Block, v *ir.Value) {
		if block == v.DefiningBlock() || found[entry{block, v}] {
			return
		}
		found[entry{block, v}], live[block.Index] = true, append(live[block.Index], v)
		for _, earlier := range predecessors[block.Index] {
			mark(earlier, v)
		}
	}
	for _, block := range region.Blocks {
		for op := range block.Walk() {
			for n, v := range op.Operands {
				if counts(op, n) {
					mark(block, v)
				}
			}
		}
	}
	return live
}
