package bufferize

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// This file is the rules of loops and choices. A tensor goes through one in either of two ways. If all that the regions
// do to it is update it, it is pinned: it stays in one buffer, which may be a slice, and the op no longer passes it.
// Otherwise it is handed from owner to owner.

// A Pin holds the buffer in which a region computes a result of its op.
type Pin struct{ Buffer }

// Pin keeps a buffer from being freed or handed over until Unpin.
func (p *Pass) Pin(buffer Buffer) *Pin {
	buffer.in.anchors++
	return &Pin{buffer}
}

// Unpin binds the result that has been computed in a Pin.
func (p *Pass) Unpin(pin *Pin, result *ir.Value) {
	pin.in.anchors--
	p.Bind(result, pin.Buffer)
}

// originIn goes back from v through the destinations of the ops in a block, as far as they go.
func (p *Pass) originIn(block *ir.Block, v *ir.Value) *ir.Value {
	for v.Def != nil && v.Def.Block == block {
		origin, known := p.origins[v]
		if rule := p.ruleOf(v.Def); !known && rule != nil && rule.Origin != nil {
			origin = rule.Origin(p, v.Def, slices.Index(v.Def.Results, v))
			p.origins[v] = origin
		}
		if origin == nil {
			break
		}
		v = origin
	}
	return v
}

// yield ends a region. pins has an entry for each operand, which is nil if that is not pinned.
func (p *Pass) yield(terminator *ir.Op, pins []*Pin) {
	passed := p.TakeAll(unpinned(terminator.Operands, pins))
	for n, v := range terminator.Operands {
		if pins[n] != nil && !p.tensorOf(v).coincides(pins[n].Buffer) {
			p.Copy(p.Read(v), pins[n].MemRef, fmt.Sprintf("%%%s could not be computed in place", v.Name))
		}
	}
	p.Terminate(passed)
}

// unpinned returns the values that have no Pin.
func unpinned(values []*ir.Value, pins []*Pin) (list []*ir.Value) {
	for n, v := range values {
		if pins[n] == nil {
			list = append(list, v)
		}
	}
	return list
}

func (p *Pass) finish(op, reissued *ir.Op, pins []*Pin) {
	p.Receive(unpinned(op.Results, pins), reissued.Results)
	for n, pin := range pins {
		if pin != nil {
			p.Unpin(pin, op.Results[n])
		}
	}
}

// Enter gives a block arguments of their OwnedType in place of these, after its first few, and binds them.
func (p *Pass) Enter(block *ir.Block, first int, passed []*ir.Value) {
	block.Args = slices.Clone(block.Args[:first])
	for _, old := range passed {
		arg := old
		if ir.IsAnyTensor(old.Type) {
			arg = p.NewArgument(block, OwnedType(p.Types, old.Type))
			p.Bind(old, Owned(arg))
		}
		block.Args = append(block.Args, arg)
	}
}

// Loop is the rule of a loop whose last operands, last block arguments and results are what it carries.
var Loop = &Rule{Use: func(*ir.Op, int) Use { return Updates }, Origin: loopOrigin, Rewrite: rewriteLoop}

func carriedBy(loop *ir.Op) (initial, args []*ir.Value) {
	count, body := len(loop.Results), loop.Body()
	return loop.Operands[len(loop.Operands)-count:], body.Args[len(body.Args)-count:]
}

func loopOrigin(p *Pass, loop *ir.Op, n int) *ir.Value {
	initial, args := carriedBy(loop)
	if ir.IsTensor(args[n].Type) && p.originIn(loop.Body(), loop.Body().Terminator().Operands[n]) == args[n] {
		return initial[n]
	}
	return nil
}

// pinInitial returns a Pin for each value that a loop carries and that has an origin, and nil for any other.
func (p *Pass) pinInitial(loop *ir.Op, origin func(*Pass, *ir.Op, int) *ir.Value) []*Pin {
	pins, first := make([]*Pin, len(loop.Results)), len(loop.Operands)-len(loop.Results)
	done := map[*ir.Value][]int{} // the places at which a tensor has been given a buffer
	for n, v := range loop.Operands[first:] {
		if origin(p, loop, n) != nil {
			pins[n] = p.Pin(p.Destination(first+n, done[v]...))
			done[v] = append(done[v], first+n)
		}
	}
	return pins
}

func rewriteLoop(p *Pass, loop *ir.Op) {
	initial, args := carriedBy(loop)
	first, body, pins := len(loop.Operands)-len(initial), loop.Body(), p.pinInitial(loop, loopOrigin)
	passed := p.TakeAll(unpinned(initial, pins))
	p.Consume()
	p.freeUnused()
	reissued := p.Reissue(loop, slices.Concat(loop.Operands[:first], passed), ir.TypesOf(passed)...)
	if len(reissued.Segments) > 0 {
		reissued.Segments[len(reissued.Segments)-1] = int64(len(passed))
	}
	p.Repeatedly(reissued.Regions, func() {
		p.Enter(body, len(body.Args)-len(args), unpinned(args, pins))
		for n, pin := range pins {
			if pin != nil {
				p.Bind(args[n], pin.Buffer)
			}
		}
		p.Block(body, func(terminator *ir.Op) { p.yield(terminator, pins) })
	})
	p.finish(loop, reissued, pins)
}

// While is the rule of a loop that has two regions, of which the first ends in a condition and the op's results.
var While = &Rule{Use: Loop.Use, Rewrite: func(p *Pass, loop *ir.Op) {
	passed := p.TakeAll(loop.Operands)
	p.Consume()
	p.freeUnused()
	reissued := p.Reissue(loop, passed, p.OwnedTypes(loop.Results)...)
	p.Repeatedly(reissued.Regions, func() {
		for _, region := range reissued.Regions {
			p.Enter(region.Entry(), 0, region.Entry().Args)
			p.Block(region.Entry(), p.HandOver)
		}
	})
	p.Receive(loop.Results, reissued.Results)
}}

// HandOver ends a block with a terminator that gives all its operands to another owner.
func (p *Pass) HandOver(terminator *ir.Op) { p.Terminate(p.TakeAll(terminator.Operands)) }

// Choice is the rule of an op that runs exactly one of its regions, each of which yields the results.
// A region may be empty if there are no results.
var Choice = &Rule{Origin: choiceOrigin, Rewrite: rewriteChoice, choice: true}

func choiceOrigin(p *Pass, choice *ir.Op, n int) (common *ir.Value) {
	for _, region := range choice.Regions {
		if len(region.Blocks) != 1 || !ir.IsTensor(choice.Results[n].Type) {
			return nil
		}
		block := region.Entry()
		yielded := block.Terminator().Operands
		if len(yielded) != len(choice.Results) { // the region never ends
			return nil
		}
		origin := p.originIn(block, yielded[n])
		if origin.Def != nil && origin.Def.Block == block || common != nil && origin != common {
			return nil
		}
		common = origin
	}
	return common
}

// pinChoice returns the Pin for the nth result of a choice, if its regions update one tensor that nothing else needs.
func (p *Pass) pinChoice(choice *ir.Op, n int, captured []capture) *Pin {
	origin := choiceOrigin(p, choice, n)
	if origin == nil {
		return nil
	}
	t := p.tensorOf(origin)
	if t.in == nil || t.in.access == ownedIfBit {
		return nil
	}
	inside := captured[slices.IndexFunc(captured, func(c capture) bool { return c.tensor == t })].uses
	if p.obstacle(t, map[*tensor]counts{t: inside}).exists() {
		return nil
	}
	p.claimed = append(p.claimed, t.in)
	return p.Pin(t.Buffer)
}

func rewriteChoice(p *Pass, choice *ir.Op) {
	captured, pins := p.captures(blocksOf(choice.Regions...)...), make([]*Pin, len(choice.Results))
	for n := range pins {
		pins[n] = p.pinChoice(choice, n, captured)
	}
	reissued := p.Reissue(choice, choice.Operands, p.OwnedTypes(unpinned(choice.Results, pins))...)
	var arms [][]*ir.Block
	for _, region := range reissued.Regions {
		if region.Empty() { // it may have to free what another hands over
			p.AddBlock(region, nil, func([]*ir.Value) { p.Create(reissued.Body().Terminator().Name, nil, nil) })
		}
		arms = append(arms, region.Blocks)
	}
	p.alternatives(arms, func(n int) {
		p.Region(reissued.Regions[n], func(terminator *ir.Op) { p.yield(terminator, pins) })
	})
	p.finish(choice, reissued, pins)
}

// Select is the rule of an op that chooses between two whole tensors by one condition.
var Select = &Rule{Rewrite: func(p *Pass, op *ir.Op) {
	choice := p.newIf(op.Operands[0], op.Result().Type)
	for n, region := range choice.Regions {
		p.AddBlock(region, nil, func([]*ir.Value) { p.Create("scf.yield", op.Operands[n+1:n+2], nil) })
	}
	// The new op has the uses and the result of the old one.
	p.consumed, p.tensors[choice.Result()] = true, p.tensorOf(op.Result())
	rewriteChoice(p, choice)
}}
