package bufferize

import (
	"iter"

	"github.com/memlower/memlower/internal/ir"
)

// A Pass is the state of bufferizing one function. Rules create their ops with its Builder.
type Pass struct {
	*ir.Builder
	// Symbols are as the input declares them, with tensors.
	Symbols *ir.Symbols

	ruleOf  func(*ir.Op) *Rule
	note    func(Note)
	tensors map[*ir.Value]*tensor
	origins map[*ir.Value]*ir.Value // of results, as far as they have been asked for
	uses    map[operand]Use
	// captured holds what the blocks that have been asked about use from outside.
	captured map[*ir.Block][]capture
	// postponed holds what is to be done when the pass comes to an op.
	postponed map[*ir.Op][]func()

	current  *ir.Op
	consumed bool          // the uses by the current op no longer count
	claimed  []*allocation // that the current op writes
	doubtful []*allocation // that may have no value left
}

// An operand is a place among those of an op.
type operand struct {
	op    *ir.Op
	place int
}

// Run bufferizes the body that b is for, through the Rewrite of the function's own rule. ruleOf returns nil for an op
// with no rule. note may be nil.
func Run(b *ir.Builder, symbols *ir.Symbols, ruleOf func(*ir.Op) *Rule, note func(Note)) {
	if isBufferized(b.Scope, ruleOf) {
		return
	}
	p := &Pass{
		Builder: b, Symbols: symbols, ruleOf: ruleOf, note: note,
		tensors: map[*ir.Value]*tensor{}, origins: map[*ir.Value]*ir.Value{}, uses: map[operand]Use{},
		captured: map[*ir.Block][]capture{}, postponed: map[*ir.Op][]func(){},
	}
	p.count(b.Scope)
	p.current = b.Scope.Owner
	p.mustRule(p.current).Rewrite(p, p.current)
}

// isBufferized reports whether a body has no tensors but those that the pass itself would leave in it.
func isBufferized(body *ir.Region, ruleOf func(*ir.Op) *Rule) bool {
	if HasTensors(body.Entry().Args) {
		return false
	}
	for op := range body.Walk() {
		rule := ruleOf(op)
		if rule.Wants(op) || (HasTensors(op.Operands) || HasTensors(op.Results)) && !rule.isFinal(op) {
			return false
		}
	}
	return true
}

// count adds the uses in a region to those that are pending.
func (p *Pass) count(region *ir.Region) {
	for op := range region.Walk() {
		for t, use := range p.operands(op) {
			p.setPending(t, t.pending.plus(countOf(use)))
			t.users, t.needsBuffer = append(t.users, op), t.needsBuffer || use == Reads
			if use == InsertsInto {
				t.insertions = append(t.insertions, op)
			}
		}
	}
}

// release says that the uses by op are over.
func (p *Pass) release(op *ir.Op) {
	for t, use := range p.operands(op) {
		p.setPending(t, t.pending.minus(countOf(use)))
	}
}

func (p *Pass) mustRule(op *ir.Op) *Rule {
	rule := p.ruleOf(op)
	if rule == nil {
		panic(op.Errorf("memlower cannot lower this op with tensors; use memrefs here"))
	}
	return rule
}

func (p *Pass) tensorOf(v *ir.Value) *tensor {
	t := p.tensors[v]
	if t == nil {
		t = &tensor{value: v, block: v.DefiningBlock()}
		p.tensors[v] = t
	}
	return t
}

// useOf asks the rule only once, since its answer may change as the op's body and operands are rewritten.
func (p *Pass) useOf(op *ir.Op, n int) Use {
	rule := p.ruleOf(op)
	if rule == nil || rule.Use == nil {
		return Reads
	}
	use, known := p.uses[operand{op, n}]
	if !known {
		use = rule.Use(op, n)
		p.uses[operand{op, n}] = use
	}
	return use
}

// operands yields the tensors that op takes, each with its use.
func (p *Pass) operands(op *ir.Op) iter.Seq2[*tensor, Use] {
	return func(yield func(*tensor, Use) bool) {
		for n, v := range op.Operands {
			if ir.IsAnyTensor(v.Type) && !yield(p.tensorOf(v), p.useOf(op, n)) {
				return
			}
		}
	}
}

// Block bufferizes the ops of a block whose arguments are bound. end is called for the terminator, and may reissue
// it; if end is nil, the terminator takes no tensors.
func (p *Pass) Block(block *ir.Block, end func(terminator *ir.Op)) {
	outer, consumed, claimed := p.current, p.consumed, p.claimed
	terminator := block.Terminator()
	p.Sweep(block, func(op *ir.Op) {
		p.freeUnused()
		for _, do := range p.postponed[op] {
			do()
			p.freeUnused()
		}
		p.current, p.consumed, p.claimed = op, false, nil
		if op == terminator && end != nil {
			end(op)
		} else {
			p.visit(op)
		}
	})
	p.current, p.consumed, p.claimed = outer, consumed, claimed
	delete(p.captured, block)
}

// Before has do called when the pass comes to an op, which stands later in the block of the current one.
func (p *Pass) Before(op *ir.Op, do func()) { p.postponed[op] = append(p.postponed[op], do) }

// HoldUntil keeps the buffer of v as it is until the pass comes to an op, as in Before.
func (p *Pass) HoldUntil(op *ir.Op, v *ir.Value) {
	t := p.tensorOf(v)
	p.setPending(t, t.pending.plus(countOf(Reads)))
	p.Before(op, func() { p.setPending(t, t.pending.minus(countOf(Reads))) })
}

func (p *Pass) visit(op *ir.Op) {
	switch rule := p.ruleOf(op); {
	case HasTensors(op.Operands), HasTensors(op.Results), rule.Wants(op),
		rule.isChoice() && len(p.captures(blocksOf(op.Regions...)...)) > 0:
		p.mustRule(op).Rewrite(p, op)
		p.Consume()
		p.Erase(op)
	case len(op.Regions) > 0:
		p.Regions(op)
	}
}

// Consume says that the current op is done with its operands. The pass does so after Rewrite, which needs it only
// before it goes into regions.
func (p *Pass) Consume() {
	if !p.consumed {
		p.consumed = true
		p.release(p.current)
	}
}

// Within calls rewrite for an op that the current one holds, and runs once. What it creates goes before the current op.
func (p *Pass) Within(inner *ir.Op, rewrite func()) {
	outer := p.current
	p.current = inner
	rewrite()
	p.release(inner)
	p.current = outer
}

// Terminate ends a block with the current op, which gets these operands.
func (p *Pass) Terminate(operands []*ir.Value) *ir.Op {
	p.Consume()
	p.freeUnused()
	return p.Reissue(p.current, operands)
}

// Substitute gives a result that is no tensor its new value.
func (p *Pass) Substitute(result, v *ir.Value) {
	if v.Name == "" {
		v.Name = result.Name
	}
	p.Replace(result, v)
}
