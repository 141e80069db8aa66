package linalg

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// createNest creates the nest that a structured op is, if its indices are linear and its body only computes.
func (row structured) createNest(b *ir.Builder, op *ir.Op, options nest.Options) bool {
	s, _ := row.space(op)
	holdsOtherThings := func(operand *ir.Value) bool { return !nest.IsNumber(elemOf(operand)) }
	if s.inputs == len(op.Operands) || slices.ContainsFunc(op.Operands, holdsOtherThings) {
		return false
	}
	if len(s.iterators) > nest.MostLoops || !op.Regions[0].Empty() && !nest.IsPure(op.Body()) {
		return false
	}
	var n nest.Nest
	for i, operand := range op.Operands {
		indices, linear := nest.Apply(s.maps[i], nest.Counters(len(s.iterators)))
		switch access := (nest.Access{MemRef: operand, Indices: indices}); {
		case !linear:
			return false
		case i >= s.inputs:
			n.Outputs = append(n.Outputs, access)
		case ir.IsMemRef(operand.Type):
			n.Inputs = append(n.Inputs, access)
		}
	}
	for loop := range s.iterators {
		operand, dim, _ := s.extent(loop)
		n.Extents = append(n.Extents, nest.SizeOf(b, op.Operands[operand], dim))
	}
	if options.Checking {
		createShapeChecks(b, op, s, n.Extents)
	}
	nest.Create(b, n, func(args nest.Arguments) []*ir.Value { return row.createBody(b, op, args) })
	return true
}

func (row structured) createBody(b *ir.Builder, op *ir.Op, args nest.Arguments) []*ir.Value {
	elements, loaded := slices.Clone(op.Operands), slices.Concat(args.Inputs, args.Outputs)
	for i, operand := range op.Operands {
		if ir.IsMemRef(operand.Type) {
			elements[i], loaded = loaded[0], loaded[1:]
		}
	}
	if op.Regions[0].Empty() {
		return []*ir.Value{row.body.create(&calculator{op: op, builder: b, counters: args.Counters}, elements)}
	}
	counters := map[*ir.Value]*ir.Value{}
	for index, loop := range indexOps(op) {
		counters[index.Result()] = args.Counters[loop]
	}
	return nest.InlineWith(b, op.Body(), counters, elements...)
}

// createShapeChecks checks that every dimension that a loop indexes directly has that loop's extent.
func createShapeChecks(b *ir.Builder, op *ir.Op, s space, extents []nest.Linear) {
	for place, m := range s.maps {
		for dim, index := range m.Results {
			if index.Kind != ir.AffineDim {
				continue
			}
			size, extent := nest.SizeOf(b, op.Operands[place], dim), extents[index.Value]
			if !size.Equal(extent) {
				message := ir.NamedAttr{Name: "message", Value: ir.String(wrongSize(place, dim))}
				b.Create(nest.SameSizeOp, []*ir.Value{size.Value(b), extent.Value(b)}, nil, message)
			}
		}
	}
}

func wrongSize(place, dim int) string {
	return fmt.Sprintf("dimension %d of operand %d has size %%lld, but an earlier one gives its loop the extent %%lld",
		dim, place+1)
}
