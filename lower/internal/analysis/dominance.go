// Package analysis answers questions about verified IR. It changes nothing, and knows ops only by their rows.
package analysis

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A FlowGraph is the blocks of a region that its entry reaches, searched depth first.
type FlowGraph struct {
	preorder []*ir.Block
	number   []int // by block index: place in preorder, or -1
	parent   []int // by number, in the search tree
	// Order has each block after all that dominate it, and is the source's order where that is a natural one.
	Order []*ir.Block
	// Header marks, by block index, the targets of edges that close a cycle.
	Header []bool
	Cyclic bool
}

func successors(block *ir.Block) []*ir.Block {
	if last := block.Terminator(); last != nil {
		return last.Successors
	}
	return nil
}

// NewFlowGraph searches a region that has at least one block.
func NewFlowGraph(region *ir.Region) *FlowGraph {
	count := len(region.Blocks)
	g := &FlowGraph{number: slices.Repeat([]int{-1}, count), Header: make([]bool, count)}
	finished := make([]bool, count)
	var visit func(block *ir.Block, parent int)
	visit = func(block *ir.Block, parent int) {
		number := len(g.preorder)
		g.number[block.Index], g.preorder, g.parent = number, append(g.preorder, block), append(g.parent, parent)
		for _, next := range slices.Backward(successors(block)) {
			if !g.Reaches(next) {
				visit(next, number)
			} else if !finished[next.Index] {
				g.Header[next.Index], g.Cyclic = true, true
			}
		}
		finished[block.Index], g.Order = true, append(g.Order, block)
	}
	visit(region.Entry(), 0)
	slices.Reverse(g.Order)
	return g
}

// Reaches reports whether some path leads from the entry to block.
func (g *FlowGraph) Reaches(block *ir.Block) bool { return g.number[block.Index] >= 0 }

// DominatorTree returns, by block index, the blocks that each one immediately dominates. It is Lengauer and Tarjan's
// algorithm with path compression, which stays near linear on the long chains that generated code has.
func (g *FlowGraph) DominatorTree() [][]*ir.Block {
	count := len(g.preorder)
	predecessors, waiting := make([][]int, count), make([][]int, count)
	semi, best, dominator := make([]int, count), make([]int, count), make([]int, count)
	ancestor := slices.Repeat([]int{-1}, count)
	for n, block := range g.preorder {
		semi[n], best[n] = n, n
		for _, next := range successors(block) {
			predecessors[g.number[next.Index]] = append(predecessors[g.number[next.Index]], n)
		}
	}
	// lowest returns the node of least semidominator on the linked path above n.
	var lowest func(n int) int
	lowest = func(n int) int {
		if up := ancestor[n]; up >= 0 && ancestor[up] >= 0 {
			candidate := lowest(up)
			if semi[candidate] < semi[best[n]] {
				best[n] = candidate
			}
			ancestor[n] = ancestor[up]
		}
		return best[n]
	}
	for n := count - 1; n > 0; n-- {
		for _, from := range predecessors[n] {
			semi[n] = min(semi[n], semi[lowest(from)])
		}
		parent := g.parent[n]
		waiting[semi[n]], ancestor[n] = append(waiting[semi[n]], n), parent
		for _, w := range waiting[parent] {
			dominator[w] = lowest(w)
			if semi[dominator[w]] >= semi[w] {
				dominator[w] = parent
			}
		}
		waiting[parent] = nil
	}
	children := make([][]*ir.Block, len(g.number))
	for n := 1; n < count; n++ {
		if dominator[n] != semi[n] {
			dominator[n] = dominator[dominator[n]]
		}
		index := g.preorder[dominator[n]].Index
		children[index] = append(children[index], g.preorder[n])
	}
	return children
}
