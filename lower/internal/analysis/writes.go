package analysis

import (
	"iter"
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A Program is many functions at once, for questions that follow calls.
type Program struct {
	// Functions are all that are linked together, and so all that a call which Callee cannot follow may come back to.
	Functions iter.Seq[*ir.Op]
	// Callee returns the function, with its body, that a call names. It returns nil if the call may reach other code.
	Callee func(call *ir.Op) *ir.Op

	uses  map[*ir.Op]*ir.Uses // by function
	keeps *bool               // what anyKeepsMemRefs has found
}

// MayWrite reports whether a call of a function may write or free the memory of a memref argument. It says no only if
// every view of the argument, here and in the callees, is seen to be only read.
func (p *Program) MayWrite(function *ir.Op, arg int) bool {
	s := &writeSearch{
		Program: p, seen: map[*ir.Value]bool{}, callers: map[*ir.Op][]call{}, returned: map[*ir.Op][]int{},
	}
	s.reach(function, function.Body().Args[arg])
	for next := 0; next < len(s.views) && !s.written; next++ {
		view := s.views[next]
		for user, operand := range p.usesIn(view.function).Of(view.value) {
			s.follow(view.function, user, operand)
		}
	}
	return s.written
}

func (p *Program) usesIn(function *ir.Op) *ir.Uses {
	if p.uses == nil {
		p.uses = map[*ir.Op]*ir.Uses{}
	}
	if p.uses[function] == nil {
		p.uses[function] = ir.NewUses(function.Regions[0])
	}
	return p.uses[function]
}

// A writeSearch finds the memrefs that may lead into one argument.
type writeSearch struct {
	*Program
	views   []view
	seen    map[*ir.Value]bool
	written bool
	// For each function, the calls that hand it a view, and the places of the results that may be one.
	callers  map[*ir.Op][]call
	returned map[*ir.Op][]int
}

type view struct {
	function *ir.Op
	value    *ir.Value
}

type call struct{ caller, op *ir.Op }

// reach takes an address that has become anything but a memref for one that is written.
func (s *writeSearch) reach(function *ir.Op, v *ir.Value) {
	if !ir.IsMemRef(v.Type) {
		s.written = true
	} else if !s.seen[v] {
		s.seen[v], s.views = true, append(s.views, view{function, v})
	}
}

func (s *writeSearch) follow(function, user *ir.Op, operand int) {
	switch {
	case user.Is(ir.Measures):
	case user.Is(ir.Call):
		s.enter(call{function, user}, operand)
	case !user.Row.OnlyReads(user, operand):
		s.written = true
	case user.Effects()&ir.Writes != 0: // it copies the elements, or computes with them
	case len(user.Regions) > 0 || isTerminator(user):
		s.forward(function, user, operand)
	case user.Is(ir.SameView) && operand < len(user.Results): // it may hand on several
		s.reach(function, user.Results[operand])
	case user.Is(ir.AnyView):
		if operand == 0 {
			s.reach(function, user.Result())
		}
	default:
		for _, result := range user.Results {
			if user.Effects()&ir.Reads == 0 || !IsNumber(result.Type) {
				s.reach(function, result)
			}
		}
	}
}

// forward follows a view that an op hands on unchanged.
func (s *writeSearch) forward(function, user *ir.Op, operand int) {
	t := user.Operands[operand].Type
	for op := user; ; op = op.Parent() {
		eachReceiver(op, t, func(v *ir.Value) { s.reach(function, v) })
		switch {
		case !isTerminator(op) || len(op.Successors) > 0:
			return
		case op.Block.Region == function.Regions[0]:
			s.leave(function, operand)
			return
		case op.Parent().Effects()&ir.Writes != 0: // it stores what its region yields
			s.written = true
			return
		}
	}
}

func (s *writeSearch) enter(c call, operand int) {
	callee := s.Callee(c.op)
	if callee == nil || operand >= len(callee.Body().Args) {
		s.written = true
		return
	}
	s.reach(callee, callee.Body().Args[operand])
	s.callers[callee] = append(s.callers[callee], c)
	for _, result := range s.returned[callee] {
		s.reach(c.caller, c.op.Results[result])
	}
}

func (s *writeSearch) leave(function *ir.Op, result int) {
	if slices.Contains(s.returned[function], result) {
		return
	}
	s.returned[function] = append(s.returned[function], result)
	for _, c := range s.callers[function] {
		s.reach(c.caller, c.op.Results[result])
	}
}

// KeepsMemRefs reports whether a function, or one that it may call, touches memory that holds memrefs.
func (p *Program) KeepsMemRefs(function *ir.Op) bool {
	seen := map[*ir.Op]bool{function: true}
	for pending := []*ir.Op{function}; len(pending) > 0; pending = pending[1:] {
		for op := range pending[0].Regions[0].Walk() {
			if touchesMemRefs(op) {
				return true
			}
			if !op.Is(ir.Call) {
				continue
			}
			switch callee := p.Callee(op); {
			case callee == nil && p.anyKeepsMemRefs():
				return true
			case callee != nil && !seen[callee]:
				seen[callee], pending = true, append(pending, callee)
			}
		}
	}
	return false
}

func (p *Program) anyKeepsMemRefs() bool {
	if p.keeps == nil {
		p.keeps = new(bool)
		for function := range p.Functions {
			for op := range function.Regions[0].Walk() {
				*p.keeps = *p.keeps || touchesMemRefs(op)
			}
		}
	}
	return *p.keeps
}

func touchesMemRefs(op *ir.Op) bool { return slices.ContainsFunc(op.Operands, holdsMemRefs) }

func holdsMemRefs(v *ir.Value) bool {
	if !ir.IsMemRef(v.Type) {
		return false
	}
	elem, _ := ir.Contents(v.Type)
	return ir.IsMemRef(elem)
}
