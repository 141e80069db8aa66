package fir

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file finds out whether the trips of a DO CONCURRENT can run at once, which Fortran does not promise. It lets
// many trips define a variable that has no locality spec, if each reads only what it has defined itself. So a variable
// that the loop writes can be shared only if no trip reads it afterwards, or if each trip writes elements of its own.

// sharing is how a loop uses the memory that all its trips see.
type sharing struct {
	m       *codegen.Module
	loop    *ir.Op
	indices map[*ir.Value]int // the dimension of each counter, and of the variable that holds it
	uses    []*use
	byRoot  map[any]*use
	calls   bool // a procedure of the user's
}

// A use is all that a loop does to one variable.
type use struct {
	place           // of the first access; its flags are those of all
	written, reread bool
	readIn          *ir.Op // what may repeat the latest read
	writes          place  // the first write
	overlapping     bool   // two trips may write one element
	manyEntries     bool
}

func findSharing(m *codegen.Module, loop *ir.Op) *sharing {
	s := &sharing{m: m, loop: loop, indices: findIndices(loop), byRoot: map[any]*use{}}
	for _, outer := range loop.Body().Ops {
		var inner *ir.Op
		if holdsLoop(outer) {
			inner = outer
		}
		for op := range outer.Walk() {
			s.noteOp(inner, op)
		}
	}
	return s
}

func (s *sharing) noteOp(inner, op *ir.Op) {
	n := nest.Of(op)
	switch {
	case n == nil:
		for place, operand := range op.Operands {
			if leadsToMemory(operand.Type) {
				s.note(inner, operand, s.accessBy(op, place))
			}
		}
		s.calls = s.calls || op.Is(ir.Call) && !callsLibrary(op)
	case !nest.HasFallback(op): // whose subscripts say more
		for _, input := range n.Inputs {
			s.note(inner, input.MemRef, ir.Reads)
		}
		for _, output := range n.Outputs {
			s.note(inner, output.MemRef, ir.Reads|ir.Writes)
		}
	}
}

// findIndices looks at the conversions and stores with which flang starts a trip.
func findIndices(loop *ir.Op) map[*ir.Value]int {
	indices := map[*ir.Value]int{}
	for dim := range loop.Segment(0) {
		indices[loop.Body().Args[dim]] = dim
	}
	for _, op := range loop.Body().Ops {
		if op.Name != "fir.store" {
			continue
		}
		dim, isCounter := indices[unconverted(op.Operands[0])]
		if !isCounter || len(indices) == 2*len(loop.Segment(0)) {
			break
		}
		indices[op.Operands[1]] = dim
	}
	return indices
}

func leadsToMemory(t ir.Type) bool {
	return anyRef.Has(t) || anyBox.Has(t) || anyBoxChar.Has(t) || common.LLVMPointer.Has(t) || opdef.MemRef.Has(t)
}

// accessBy returns what an op does to the memory at an operand. To hand the address on is to do anything.
func (s *sharing) accessBy(op *ir.Op, operand int) ir.Effects {
	const both = ir.Reads | ir.Writes
	switch {
	case leadsOn(op):
		return 0 // what is done with the result counts
	case op.Name == "fir.store" && !leadsToMemory(op.Operands[0].Type), op.Name == "fir.copy" && operand == 1:
		return ir.Writes
	case op.Name == "fir.load", op.Name == "fir.copy", op.Is(ir.Call) && s.onlyReads(op, operand):
		return ir.Reads
	case op.Effects()&^ir.Reads == 0 && len(op.Results) > 0 && !slices.ContainsFunc(op.Results, mayHoldAddress):
		return op.Effects()
	}
	return both
}

func mayHoldAddress(v *ir.Value) bool { return ir.BitWidth(v.Type) == 0 }

func calleeName(call *ir.Op) string {
	if symbol := ir.Get[ir.SymbolRef](call.Attrs, "callee"); symbol != nil {
		return symbol[0]
	}
	return ""
}

func callsLibrary(call *ir.Op) bool {
	return strings.HasPrefix(calleeName(call), "_Fortran") || strings.HasPrefix(calleeName(call), "llvm.") ||
		calleeName(call) != "" && !isPureCall(call) && !slices.ContainsFunc(ir.TypesOf(call.Operands), leadsToMemory)
}

func isPureCall(call *ir.Op) bool {
	return slices.Contains(ir.Get[ir.Dialect](call.Attrs, "procedure_attrs").Words(), "pure")
}

// onlyReads reports whether a call leaves an argument as it is.
func (s *sharing) onlyReads(call *ir.Op, arg int) bool {
	switch name := calleeName(call); {
	case strings.HasPrefix(name, "_Fortran"):
		// The runtime returns what it makes, or puts it in the first argument.
		first := call.Operands[0].Type
		fillsFirst := anyRef.Has(first) && anyBox.Has(ir.Pointee(first))
		return anyBox.Has(call.Operands[arg].Type) && (fillsFirst || len(call.Results) > 0)
	case isPureCall(call) && len(call.Results) > 0: // but for the room for a character result
		return arg > 0 || !anyBoxChar.Has(call.Results[0].Type)
	case name != "" && call.Name == "fir.call":
		return isIntentIn(s.m.Load(s.m.Referenced(call, "callee")), arg)
	}
	return false
}

// isIntentIn reports whether the body of a procedure is in this file and declares an argument so.
func isIntentIn(procedure *ir.Op, arg int) bool {
	if procedure == nil || procedure.Regions[0].Empty() || arg >= len(procedure.Body().Args) {
		return false
	}
	return slices.ContainsFunc(procedure.Body().Ops, func(op *ir.Op) bool {
		return op.Is(ir.NamedView) && op.Operands[0] == procedure.Body().Args[arg] && isReadOnly(op)
	})
}

// note records an access. inner is the op around it that may repeat it within a trip, or nil.
func (s *sharing) note(inner *ir.Op, address *ir.Value, access ir.Effects) {
	if access == 0 {
		return
	}
	p := s.placeOf(address)
	if p.harmless {
		return
	}
	u := s.byRoot[p.root]
	if u == nil {
		u = &use{place: p}
		s.byRoot[p.root], s.uses = u, append(s.uses, u)
	}
	u.aliased, u.exposed = u.aliased || p.aliased, u.exposed || p.exposed
	u.manyEntries = u.manyEntries || p.entry != u.entry
	if access&ir.Reads != 0 {
		u.reread, u.readIn = u.reread || u.written || access&ir.Writes != 0, inner
	}
	if access&ir.Writes == 0 {
		return
	}
	if !u.written {
		u.written, u.writes = true, p
	}
	u.reread = u.reread || inner != nil && u.readIn == inner
	u.overlapping = u.overlapping || slices.Contains(p.owners, owner{}) ||
		p.entry != u.writes.entry || !slices.Equal(p.owners, u.writes.owners)
}

func holdsLoop(outer *ir.Op) bool {
	for op := range outer.Walk() {
		if op.Is(ir.Repeats) {
			return true
		}
	}
	return false
}

// scratchVariables returns those that each piece of the loop needs a copy of, and whether the rest can be shared.
func (s *sharing) scratchVariables() (addresses []*ir.Value, safe bool) {
	var aliased, aliasedAndWritten int
	for _, u := range s.uses {
		if u.aliased {
			aliased++
		}
		if u.aliased && u.written {
			aliasedAndWritten++
		}
	}
	for _, u := range s.uses {
		seenElsewhere := u.aliased && aliased > 1 || (u.aliased || u.exposed) && s.calls
		switch {
		case !u.written:
		case u.root == nil, u.aliased && aliasedAndWritten > 1:
			return nil, false
		case !u.overlapping:
		case !seenElsewhere && s.canCopy(u):
			addresses = append(addresses, u.entry)
		case seenElsewhere || u.reread:
			return nil, false
		}
	}
	return addresses, true
}

// largestCopy is in bytes.
const largestCopy = 128

// canCopy reports whether the loop reaches a variable through one address alone, and the variable is a few numbers.
func (s *sharing) canCopy(u *use) bool {
	if u.manyEntries || !isWholeVariable(u.entry) {
		return false
	}
	t := ir.Pointee(u.entry.Type)
	elem := t
	if array, ok := t.(*ir.ArrayType); ok {
		elem = array.Elem
	}
	if !hasStaticSize(t) || ir.BitWidth(elem) == 0 && !opdef.Complex.Has(elem) && !anyLogical.Has(elem) {
		return false
	}
	size := s.m.SizeOf(s.m.LLVM(t))
	return 0 < size && size <= largestCopy
}

// isWholeVariable reports whether an address is that of a variable which is sure to be there.
func isWholeVariable(address *ir.Value) bool {
	return address != nil && anyRef.Has(address.Type) && !mayBeNull(address) && !isVolatile(address) &&
		(address.Def.Is(ir.NamedView) || definedBy(address, "fir.alloca"))
}

// isSteady tells which ops read a size or an integer that is there before the loop, and that the loop leaves alone.
func (s *sharing) isSteady(op *ir.Op) bool {
	switch op.Name {
	case "fir.box_dims":
		box := op.Operands[0]
		if definedBy(box, "fir.rebox") {
			box = box.Def.Operands[0]
		}
		_, isConstant := op.Operands[1].ConstantInt()
		return isConstant && !s.isInside(op.Operands[0]) && box.Def.Is(ir.NamedView) && !isOptional(box)
	case "fir.load":
		address := op.Operands[0]
		u := s.byRoot[s.placeOf(address).root]
		return anyInteger.Has(op.Result().Type) && !s.isInside(address) && isWholeVariable(address) &&
			(u == nil || !u.written)
	}
	return false
}
