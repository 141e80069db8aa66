package analysis

import (
	"math/rand/v2"
	"testing"

	"github.com/memlower/memlower/internal/ir"
)

// reachable is the definition of dominance: what the entry still reaches once a block is taken out.
func reachable(from, without *ir.Block, seen map[*ir.Block]bool) map[*ir.Block]bool {
	if from != without && !seen[from] {
		seen[from] = true
		for _, next := range successors(from) {
			reachable(next, without, seen)
		}
	}
	return seen
}

func TestDominatorsOfRandomGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 2000 {
		region := &ir.Region{}
		for i := range 2 + random.IntN(12) {
			region.Blocks = append(region.Blocks, &ir.Block{Index: i, Ops: []*ir.Op{{}}})
		}
		for _, block := range region.Blocks {
			for range random.IntN(4) {
				block.Ops[0].Successors = append(block.Ops[0].Successors, region.Blocks[1+random.IntN(len(region.Blocks)-1)])
			}
		}
		graph := NewFlowGraph(region)
		tree := graph.DominatorTree()
		for _, block := range graph.preorder {
			below := map[*ir.Block]bool{}
			for queue := []*ir.Block{block}; len(queue) > 0; queue = append(queue[1:], tree[queue[0].Index]...) {
				below[queue[0]] = true
			}
			avoids := reachable(region.Entry(), block, map[*ir.Block]bool{})
			for _, other := range graph.preorder {
				if below[other] == avoids[other] {
					t.Fatalf("trial %d: the tree says %v to whether block %d dominates block %d", trial, below[other], block.Index, other.Index)
				}
			}
		}
	}
}
