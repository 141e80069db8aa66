package analysis

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A Trip is one run of a region that repeats, or one round of a cycle among its blocks. It tells whether memory that
// is allocated in it can still be reached afterwards. Where it cannot tell, it says that it can.
type Trip struct {
	Region *ir.Region
	// Scoped says that MLIR ends the life of stack memory with the trip, so that no callee may keep an address of it.
	Scoped bool

	escapes map[*ir.Value]bool // the verdicts so far, which keep the work linear
}

// lent stands, among values, for whatever a callee has done with an address during a scoped trip.
var lent = new(ir.Value)

// Escapes reports whether an address that an op gives may outlive the trip.
func (t *Trip) Escapes(allocation *ir.Op, uses *ir.Uses) bool {
	if !encloses(t.Region, allocation) {
		return true
	}
	if t.escapes == nil {
		t.escapes = map[*ir.Value]bool{}
	}
	s := search{Trip: t}
	for _, result := range allocation.Results {
		s.reach(result)
	}
	for next := 0; next < len(s.reached) && !s.escaped; next++ {
		s.follow(s.reached[next], uses)
	}
	for _, v := range s.reached {
		t.escapes[v] = s.escaped
	}
	return s.escaped
}

func encloses(region *ir.Region, op *ir.Op) bool {
	for op != nil && op.Block != nil {
		if op.Block.Region == region {
			return true
		}
		op = op.Parent()
	}
	return false
}

// A search finds the values that may hold an address of one allocation, perhaps as a number.
type search struct {
	*Trip
	reached []*ir.Value
	escaped bool
}

func (s *search) reach(v *ir.Value) {
	escapes, known := s.escapes[v]
	if !known {
		s.escapes[v] = false
		s.reached = append(s.reached, v)
	}
	s.escaped = s.escaped || escapes
}

func (s *search) follow(v *ir.Value, uses *ir.Uses) {
	if v == lent {
		s.reachLoaded()
		return
	}
	for user, operand := range uses.Of(v) {
		if user.Effects()&ir.Writes != 0 && mayStore(user, operand) {
			s.escaped = true
		} else if len(user.Regions) > 0 || isTerminator(user) {
			s.forward(user, v.Type)
		} else {
			s.derive(user)
		}
	}
}

// forward follows a value that an op hands on unchanged: to its regions, its successors, its results or its parent.
func (s *search) forward(op *ir.Op, t ir.Type) {
	eachReceiver(op, t, s.reach)
	switch {
	case !isTerminator(op):
	case op.Block.Region == s.Region, op.Parent().Effects()&ir.Writes != 0:
		s.escaped = true
	case len(op.Successors) == 0:
		s.forward(op.Parent(), t)
	}
}

// eachReceiver visits the results of op, and the arguments of its regions and successors, that have the type t.
func eachReceiver(op *ir.Op, t ir.Type, visit func(*ir.Value)) {
	visitAlike := func(values []*ir.Value) {
		for _, v := range values {
			if v.Type == t {
				visit(v)
			}
		}
	}
	visitAlike(op.Results)
	for _, region := range op.Regions {
		if !region.Empty() {
			visitAlike(region.Entry().Args)
		}
	}
	for _, block := range op.Successors {
		visitAlike(block.Args)
	}
}

// derive follows an address into the results of an op that computes with it.
func (s *search) derive(op *ir.Op) {
	switch {
	case op.Is(ir.Measures):
		return
	case !op.Is(ir.Call) && op.Effects() != ir.AnyEffect:
	case s.Scoped:
		s.reach(lent)
	default:
		s.escaped = true
	}
	// No address is in memory, or it has escaped. So a number that is read is none.
	reads := op.Effects()&ir.Reads != 0
	for _, result := range op.Results {
		if !reads || !IsNumber(result.Type) {
			s.reach(result)
		}
	}
}

// reachLoaded takes every address that the trip gets from memory or from a callee for the one that was lent.
func (s *search) reachLoaded() {
	for op := range s.Region.Walk() {
		for _, result := range op.Results {
			if op.Effects()&ir.Reads != 0 && !IsNumber(result.Type) {
				s.reach(result)
			}
		}
	}
}

// mayStore reports whether another operand of op leads to memory in which this one fits.
func mayStore(op *ir.Op, operand int) bool {
	stored := op.Operands[operand].Type
	others := slices.Concat(op.Operands[:operand], op.Operands[operand+1:])
	return slices.ContainsFunc(others, func(place *ir.Value) bool {
		if !ir.IsMemRef(place.Type) {
			return !IsNumber(place.Type) && !ir.Is[*ir.FunctionType](place.Type)
		}
		elem, _ := ir.Contents(place.Type)
		return IsNumber(stored) || !IsNumber(elem)
	})
}

func isTerminator(op *ir.Op) bool { return op == op.Block.Terminator() }

// IsNumber reports whether values of a type lead to no memory. A vector of numbers counts as one.
func IsNumber(t ir.Type) bool { return ir.BitWidth(ir.ElemOf(t)) != 0 || ir.Is[*ir.ComplexType](t) }
