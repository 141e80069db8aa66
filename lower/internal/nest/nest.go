// Package nest describes a loop nest as data: a domain, an access for each operand, and a body of ops.
//
// Passes find nests in linalg ops and in the input's own loops, and fuse them. Each stands in the IR as one op, which
// no input can name. Package schedule decides how it runs, and package loops emits that.
package nest

import (
	"cmp"
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// The ops of nests.
const (
	// RunOp is a Nest.
	RunOp = "nest.run"
	// YieldOp ends its body.
	YieldOp = "nest.yield"
	// SlotOp is a buffer at an offset in a pool of bytes. It shares none with any other that is in use.
	SlotOp = "nest.slot"
)

// SlotAlignment is what the address of a slot is rounded up to a multiple of.
const SlotAlignment = 64

// MostLoops bounds a nest, since its indices and the tests of its operands grow with the square of their number.
const MostLoops = 12

// A Nest means this, whatever overlaps: at each point of its domain, in row-major order, load the element of every
// input and output, run the body, and store what that yields to the outputs, in order.
type Nest struct {
	// Extents has the number of trips of each loop, whose counter starts at 0. No counter occurs in them. If one is
	// zero or negative, nothing runs.
	Extents []Linear
	// Constraints narrow the domain to the points where none of them is negative.
	Constraints []Linear

	Inputs, Outputs []Access
	// Body takes the counters, the inputs' elements and the outputs' elements. IsPure holds of it. It may use numbers
	// that are defined outside.
	Body *ir.Block

	// Apart says that inside the extents no byte of an output is touched by an access that is not Equal to it.
	Apart bool
	// AsWritten says that the nest takes little of the time, so that it gets the least code and no schedule.
	AsWritten bool
}

// An Access picks one element of a ranked memref at each point.
type Access struct {
	MemRef  *ir.Value
	Indices []Linear
}

// Elem returns the type of the element.
func (a Access) Elem() ir.Type { return a.MemRef.Type.(*ir.MemRefType).Elem }

// Equal reports whether two accesses pick the same element at every point.
func (a Access) Equal(other Access) bool {
	return a.MemRef == other.MemRef && slices.EqualFunc(a.Indices, other.Indices, Linear.Equal)
}

// Moves reports whether the counter of a loop occurs in an index.
func (a Access) Moves(loop int) bool {
	return slices.ContainsFunc(a.Indices, func(index Linear) bool { return index.Factor(loop) != 0 })
}

// Accesses returns the inputs and then the outputs.
func (n *Nest) Accesses() []Access { return slices.Concat(n.Inputs, n.Outputs) }

// Arguments are those of a body.
type Arguments struct{ Counters, Inputs, Outputs []*ir.Value }

// Arguments returns those of the body.
func (n *Nest) Arguments() Arguments { return n.split(n.Body.Args) }

func (n *Nest) split(args []*ir.Value) Arguments {
	loops, firstOutput := len(n.Extents), len(n.Extents)+len(n.Inputs)
	return Arguments{args[:loops:loops], args[loops:firstOutput:firstOutput], args[firstOutput:]}
}

// Create makes the op of a nest. Its Body is new, and fill creates the ops there and returns what they yield.
func Create(b *ir.Builder, n Nest, fill func(Arguments) []*ir.Value) *ir.Op {
	op := &ir.Op{Name: RunOp, Regions: []*ir.Region{{}}}
	shape := n.renamed(func(v *ir.Value) *ir.Value {
		op.Operands = append(op.Operands, v)
		return nil
	})
	op.Attrs = ir.Dict{{Name: attrName, Value: attr{shape}}}
	args := slices.Repeat([]ir.Type{ir.Index}, len(n.Extents))
	for _, access := range n.Accesses() {
		args = append(args, access.Elem())
	}
	b.AddBlock(b.Insert(op).Regions[0], args, func(args []*ir.Value) { b.Create(YieldOp, fill(n.split(args)), nil) })
	return op
}

// Of returns a copy of the nest that an op is, or nil for any other op. To change it, Create another.
func Of(op *ir.Op) *Nest {
	if op.Name != RunOp {
		return nil
	}
	operands := op.Operands
	n := ir.Get[attr](op.Attrs, attrName).renamed(func(*ir.Value) (next *ir.Value) {
		next, operands = operands[0], operands[1:]
		return next
	})
	n.Body = op.Body()
	return &n
}

// An attr holds all of a nest but its values, which are the op's operands, so that a Builder sees them as uses.
type attr struct{ Nest }

const attrName = "nest"

func (attr) String() string { return "#nest" }

// renamed returns a copy with every value replaced, always in the same order.
func (n Nest) renamed(rename func(*ir.Value) *ir.Value) Nest {
	sums := func(list []Linear) []Linear {
		list = slices.Clone(list)
		for i := range list {
			list[i].Terms = slices.Clone(list[i].Terms)
			for j, term := range list[i].Terms {
				list[i].Terms[j].Value = rename(term.Value)
			}
		}
		return list
	}
	accesses := func(list []Access) (copied []Access) {
		for _, access := range list {
			copied = append(copied, Access{rename(access.MemRef), sums(access.Indices)})
		}
		return copied
	}
	n.Inputs, n.Outputs = accesses(n.Inputs), accesses(n.Outputs)
	n.Extents, n.Constraints, n.Body = sums(n.Extents), sums(n.Constraints), nil
	return n
}

// Inline clones the ops of a block but its terminator, with these arguments, and returns what that would yield.
func Inline(b *ir.Builder, block *ir.Block, args ...*ir.Value) []*ir.Value {
	return InlineWith(b, block, map[*ir.Value]*ir.Value{}, args...)
}

// InlineWith is Inline where some values have substitutes. An op whose result has one is left out.
func InlineWith(
	b *ir.Builder, block *ir.Block, substitutes map[*ir.Value]*ir.Value, args ...*ir.Value,
) (yielded []*ir.Value) {
	for i, arg := range args {
		substitutes[block.Args[i]] = arg
	}
	for _, op := range block.Ops[:len(block.Ops)-1] {
		if len(op.Results) != 1 || substitutes[op.Result()] == nil {
			b.Clone(op, substitutes)
		}
	}
	for _, v := range block.Terminator().Operands {
		yielded = append(yielded, cmp.Or(substitutes[v], v))
	}
	return yielded
}
