package bufferize

import (
	"cmp"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
)

// Region bufferizes a region whose entry block's arguments are bound. exit is as the end of Block, for each terminator
// that leaves the region.
func (p *Pass) Region(region *ir.Region, exit func(terminator *ir.Op)) {
	switch len(region.Blocks) {
	case 0:
	case 1:
		p.Block(region.Entry(), exit)
	default:
		p.branchingRegion(region, exit)
	}
}

// branchingRegion first makes each tensor that goes from block to block an argument, and gives each edge a block of its
// own. Those of one branch are then alternatives, each of which hands over what its target needs, and frees the rest.
func (p *Pass) branchingRegion(region *ir.Region, exit func(terminator *ir.Op)) {
	blocks := analysis.NewFlowGraph(region).Order
	residents := p.residents(region)
	travels := func(v *ir.Value) bool { return p.travels(region, v) && !slices.Contains(residents, p.tensors[v]) }
	outer := slices.DeleteFunc(p.captures(blocks...), func(c capture) bool { return travels(c.value) })
	p.holding(outer, func() {
		for op := range region.Walk() {
			p.release(op)
			delete(p.captured, op.Block) // its values are about to be renamed
		}
		liveIn := analysis.LiveIn(region, func(op *ir.Op, n int) bool {
			return travels(op.Operands[n]) && p.useOf(op, n) != Measures
		})
		for _, block := range blocks {
			p.splitEdges(block, liveIn)
		}
		for _, block := range blocks {
			p.close(block, liveIn[block.Index])
		}
		p.count(region)

		for _, block := range blocks {
			if block != region.Entry() {
				p.Enter(block, 0, block.Args)
			}
			p.branchingBlock(block, p.leaving(residents, exit))
		}
	})
}

// residents returns the arguments of a function that are only looked at. To make one travel could take a copy, so each
// stays where it is until the function returns.
func (p *Pass) residents(region *ir.Region) (list []*tensor) {
	if region != p.Scope {
		return nil
	}
	looksAt := map[*tensor]bool{}
	for op := range region.Walk() {
		for t, use := range p.operands(op) {
			if t.in == nil || t.in.access == readOnly || use == Measures {
				continue
			}
			soFar, seen := looksAt[t]
			if !seen {
				list = append(list, t)
			}
			looksAt[t] = (soFar || !seen) && use == Reads && op != op.Block.Terminator()
		}
	}
	return slices.DeleteFunc(list, func(t *tensor) bool { return !looksAt[t] })
}

// leaving returns an exit that also frees the residents, although other blocks still use them.
func (p *Pass) leaving(residents []*tensor, exit func(*ir.Op)) func(*ir.Op) {
	if len(residents) == 0 {
		return exit
	}
	return func(terminator *ir.Op) {
		elsewhere := make([]counts, len(residents))
		for n, t := range residents {
			elsewhere[n] = t.pending
			p.setPending(t, counts{})
		}
		exit(terminator)
		for n, t := range residents {
			t.in.handedOver = false
			p.setPending(t, elsewhere[n])
		}
	}
}

// travels reports whether v is a tensor that the blocks of a region have to hand to each other.
func (p *Pass) travels(region *ir.Region, v *ir.Value) bool {
	if !ir.IsAnyTensor(v.Type) || v.Def.Is(ir.ConstantLike) {
		return false
	}
	t := p.tensorOf(v)
	return t.block.Region == region && (t.in == nil || t.in.access != readOnly)
}

// splitEdges gives each edge from a block its own block, which also passes the values that the target needs.
func (p *Pass) splitEdges(block *ir.Block, liveIn [][]*ir.Value) {
	if len(block.Terminator().Successors) == 0 {
		return
	}
	p.Sweep(block, func(op *ir.Op) {
		if len(op.Successors) == 0 {
			return
		}
		rule, successors := p.ruleOf(op), slices.Clone(op.Successors)
		for n, target := range successors {
			var forwarded []ir.Type
			if rule == nil {
				forwarded = ir.TypesOf(target.Args)
			}
			op.Successors[n] = p.AddBlock(block.Region, forwarded, func(passed []*ir.Value) {
				if rule != nil {
					passed = rule.Edges(op)[n]
				}
				passed = slices.Concat(passed, liveIn[target.Index])
				p.Insert(&ir.Op{Name: "cf.br", Operands: passed, Successors: []*ir.Block{target}})
			})
		}
		if rule != nil {
			rule.Rewrite(p, op)
		}
	})
}

// close gives a block an argument for each value that is live into it, which it and its edges use in its place.
func (p *Pass) close(block *ir.Block, liveIn []*ir.Value) {
	if block.Index == 0 {
		return
	}
	renamed := map[*ir.Value]*ir.Value{}
	for _, v := range liveIn {
		renamed[v] = p.NewArgument(block, v.Type)
		renamed[v].Name, block.Args = v.Name, append(block.Args, renamed[v])
	}
	for _, own := range append([]*ir.Block{block}, block.Terminator().Successors...) {
		for op := range own.Walk() {
			for n, v := range op.Operands {
				op.Operands[n] = cmp.Or(renamed[v], v)
			}
		}
	}
}

func (p *Pass) branchingBlock(block *ir.Block, exit func(terminator *ir.Op)) {
	edges := block.Terminator().Successors
	if len(edges) == 0 {
		p.Block(block, exit)
		return
	}
	p.Block(block, func(*ir.Op) {
		arms := slices.Collect(slices.Chunk(edges, 1))
		p.alternatives(arms, func(n int) { p.Block(edges[n], p.HandOver) })
	})
}
