package bufferize

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
)

// A Note is an allocation or a copy, with its cause.
type Note struct {
	Op        *ir.Op
	What, Why string
	// Because is the op that Why speaks of, or nil.
	Because *ir.Op
}

// A cause is why a buffer cannot be written or handed over: a text, or else a tensor in it that is still needed.
type cause struct {
	text   string
	needed *tensor
}

func causeAbout(t *tensor, text string) cause { return cause{text: "%" + t.value.Name + " " + text} }

func (c cause) exists() bool { return c != cause{} }

func (p *Pass) remark(what string, why cause) {
	if p.note == nil {
		return
	}
	note := Note{Op: p.current, What: what, Why: why.text}
	if why.needed != nil {
		note.Why, note.Because = p.need(why.needed)
	}
	p.note(note)
}

// need says what keeps t alive beyond the current op.
func (p *Pass) need(t *tensor) (why string, user *ir.Op) {
	for len(t.users) > 0 && t.users[0].Block == nil {
		t.users = t.users[1:] // which are done, so that no later note has to pass them
	}
	uses := 0 // by the current op
	for _, user := range t.users {
		switch {
		case user == p.current:
			uses++
		case user.Block != nil && p.needsElements(user, t) && !p.excludes(p.current, user):
			return fmt.Sprintf("%%%s is still needed", t.value.Name), user
		}
	}
	if t.held > 0 && uses < 2 {
		return fmt.Sprintf("%%%s is from outside a region that may run again", t.value.Name), nil
	}
	return fmt.Sprintf("%%%s is also needed as an operand here", t.value.Name), nil
}

func (p *Pass) needsElements(user *ir.Op, t *tensor) bool {
	for operand, use := range p.operands(user) {
		if operand == t && use != Measures {
			return true
		}
	}
	return false
}

// excludes reports whether two ops are in different regions of a Choice.
func (p *Pass) excludes(a, b *ir.Op) bool {
	around := map[*ir.Op]*ir.Region{}
	for op := a; op != nil && op.Block != nil; op = op.Parent() {
		around[op.Parent()] = op.Block.Region
	}
	for op := b; op != nil && op.Block != nil; op = op.Parent() {
		if region := around[op.Parent()]; region != nil {
			return region != op.Block.Region && p.ruleOf(op.Parent()).isChoice()
		}
	}
	return false
}
