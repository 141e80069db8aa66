// Package bufferize rewrites the tensors of one function to memrefs, in one walk from top to bottom.
//
// A tensor is a view of a buffer. An op writes its destination in place if that buffer may be written, and no value
// that is still to be read shares it; otherwise the op gets a fresh one. A buffer is freed when the last value in it
// has had its last use. Where control flow merges, and in results, a tensor is always a whole row-major buffer that its
// holder owns. So all of this is known before the run, but for the arguments of a private function, each of which
// comes with a bit that says whether the callee owns it.
package bufferize

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A Rule is the part of an op's row that says how it is bufferized.
type Rule struct {
	// Use says what the op does with its nth operand, a tensor. With no function, it Reads them all.
	Use func(op *ir.Op, n int) Use
	// Origin returns the value in whose buffer the nth result is computed, if that can be written, or nil.
	Origin func(p *Pass, op *ir.Op, n int) *ir.Value
	// Edges is for a branch that can pass tensors. It returns what op passes to each successor, which are its last
	// operands. Rewrite then reissues it without those.
	Edges func(op *ir.Op) [][]*ir.Value
	// Rewrite creates the ops that take the place of op, and binds or replaces each of its results. The pass then
	// erases op. It is called for each op that takes or gives a tensor, but for a terminator, which is its parent's
	// matter.
	Rewrite func(p *Pass, op *ir.Op)
	// Also picks the ops that need Rewrite although they take and give no tensor.
	Also func(op *ir.Op) bool
	// Final picks the ops that have tensors, but are as the pass would leave them.
	Final func(op *ir.Op) bool

	choice bool // exactly one of the op's regions runs
}

// Wants reports whether op is one that Also picks. The rule may be nil.
func (r *Rule) Wants(op *ir.Op) bool { return r != nil && r.Also != nil && r.Also(op) }

func (r *Rule) isFinal(op *ir.Op) bool { return r != nil && r.Final != nil && r.Final(op) }

func (r *Rule) isChoice() bool { return r != nil && r.choice }

// A Use is what an op does with a tensor.
type Use int8

// The kinds of use.
const (
	// Reads needs the elements in a buffer.
	Reads Use = iota
	// Measures needs the sizes alone, which outlast the buffer.
	Measures
	// Updates makes a result from the elements, in a Destination.
	Updates
	// Overwrites sets every element of a Destination, and reads none.
	Overwrites
	// InsertsInto is Updates for an op that sets every element of its slice, and reads none. See SliceOf.
	InsertsInto
)

// Uses returns a Rule.Use for an op whose nth operand has this use, and which Reads any other.
func Uses(n int, use Use) func(*ir.Op, int) Use {
	return func(_ *ir.Op, operand int) Use {
		if operand == n {
			return use
		}
		return Reads
	}
}

// Into returns a Rule.Origin for an op whose one result has the nth operand as its destination.
func Into(n int) func(*Pass, *ir.Op, int) *ir.Value {
	return func(_ *Pass, op *ir.Op, _ int) *ir.Value { return op.Operands[n] }
}

// HasTensors reports whether any of the values is one.
func HasTensors(values []*ir.Value) bool {
	return slices.ContainsFunc(values, func(v *ir.Value) bool { return ir.IsAnyTensor(v.Type) })
}
