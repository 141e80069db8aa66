package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// This file keeps count of the uses that regions make of the tensors outside them.

// A capture is a tensor from outside a region, with its uses inside.
type capture struct {
	*tensor
	uses counts
}

// merged adds up the uses of each tensor that keep picks out, and leaves these in the order in which they come.
func merged(lists [][]capture, keep func(*tensor) bool) (sums []capture) {
	for _, list := range lists {
		sums = slices.Grow(sums, max(len(list)-len(sums), 0))
		for _, c := range list {
			switch {
			case !keep(c.tensor):
			case c.summed < len(sums) && sums[c.summed].tensor == c.tensor:
				sums[c.summed].uses = sums[c.summed].uses.plus(c.uses)
			default:
				c.summed, sums = len(sums), append(sums, c)
			}
		}
	}
	return sums
}

// captures must be called before anything in the blocks is bound.
func (p *Pass) captures(blocks ...*ir.Block) []capture {
	var lists [][]capture
	for _, block := range blocks {
		lists = append(lists, p.usedFromOutside(block))
	}
	return merged(lists, func(t *tensor) bool { return t.bound })
}

// usedFromOutside goes through each block once, however deep it lies.
func (p *Pass) usedFromOutside(block *ir.Block) []capture {
	if list, known := p.captured[block]; known {
		return list
	}
	lists := [][]capture{nil} // first the uses by the block's own ops
	for _, op := range block.Ops {
		for t, use := range p.operands(op) {
			lists[0] = append(lists[0], capture{t, countOf(use)})
		}
		for _, inner := range blocksOf(op.Regions...) {
			lists = append(lists, p.usedFromOutside(inner))
		}
	}
	p.captured[block] = merged(lists, func(t *tensor) bool { return t.block != block })
	return p.captured[block]
}

func blocksOf(regions ...*ir.Region) (blocks []*ir.Block) {
	for _, region := range regions {
		blocks = append(blocks, region.Blocks...)
	}
	return blocks
}

// Repeatedly calls visit, which goes through regions that may run any number of times. What they use from outside stays
// as it is until they are done.
func (p *Pass) Repeatedly(regions []*ir.Region, visit func()) {
	p.Consume()
	captured := p.captures(blocksOf(regions...)...)
	if p.current.Is(ir.Concurrent) { // trips that overwrite a tensor cannot take turns in its buffer
		for i, c := range captured {
			captured[i].uses.reads += c.uses.overwrites
		}
	}
	p.holding(captured, func() { p.apart(visit) })
}

// holding gives some tensors one more use while it calls visit.
func (p *Pass) holding(captured []capture, visit func()) {
	hold := func(c capture) counts {
		if c.uses.reads+c.uses.insertions > 0 {
			return counts{reads: 1}
		}
		return counts{overwrites: min(c.uses.overwrites, 1)}
	}
	for _, c := range captured {
		p.setPending(c.tensor, c.pending.plus(hold(c)))
		c.held++
	}
	visit()
	for _, c := range captured {
		p.setPending(c.tensor, c.pending.minus(hold(c)))
		c.held--
	}
}

// apart calls visit, which goes into a region. What the region's op has left to be freed is freed after that op.
func (p *Pass) apart(visit func()) {
	outer := p.doubtful
	p.doubtful = nil
	visit()
	p.doubtful = append(outer, p.doubtful...)
}

// Regions bufferizes the regions of an op that passes no tensors in or out, however often it runs them.
func (p *Pass) Regions(op *ir.Op) {
	p.Repeatedly(op.Regions, func() {
		for _, region := range op.Regions {
			p.Region(region, nil)
		}
	})
}

// RegionsAmid is Regions for an op that is working on some tensors while it runs them, so that these must stay intact.
func (p *Pass) RegionsAmid(op *ir.Op, inUse []*ir.Value) {
	var held []capture
	for _, v := range inUse {
		held = append(held, capture{p.tensorOf(v), countOf(Reads)})
	}
	p.holding(held, func() { p.Regions(op) })
}

// alternatives calls visit for each of some lists of blocks, of which exactly one runs. A tensor that is not needed
// after them is theirs to write, hand over or free.
func (p *Pass) alternatives(arms [][]*ir.Block, visit func(n int)) {
	p.Consume()
	all, each := p.captures(slices.Concat(arms...)...), make([][]capture, len(arms))
	for i, blocks := range arms {
		each[i] = p.captures(blocks...)
	}
	after := make([]counts, len(all))
	for i, c := range all {
		after[i] = c.pending.minus(c.uses)
	}
	p.apart(func() {
		for i := range arms {
			// Each starts from the state before the first, in which all of them were alive.
			for n, c := range all {
				if c.in != nil && c.uses.total() > 0 {
					c.in.handedOver = false
					p.doubtful = append(p.doubtful, c.in)
				}
				p.setPending(c.tensor, after[n])
			}
			for _, c := range each[i] {
				p.setPending(c.tensor, c.pending.plus(c.uses))
			}
			visit(i)
		}
	})
}
