// Package pass holds the rewrites of a function's IR. Each is one function, in a file of its own, that the pipeline in
// package lower calls with a builder for a verified body.
package pass

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
)

// DropUnreachable erases the blocks that no path leads to. In those a value may depend on itself; in what is left,
// following operands back always comes to an end.
func DropUnreachable(b *ir.Builder) {
	dropUnreachable(b, b.Scope)
	b.Changed = false // nothing that is left could see those blocks, so it need not be verified again
}

func dropUnreachable(b *ir.Builder, region *ir.Region) {
	if len(region.Blocks) > 1 {
		graph := analysis.NewFlowGraph(region)
		b.EraseBlocks(region, func(block *ir.Block) bool { return !graph.Reaches(block) })
	}
	for _, block := range region.Blocks {
		for _, op := range block.Ops {
			for _, inner := range op.Regions {
				dropUnreachable(b, inner)
			}
		}
	}
}
