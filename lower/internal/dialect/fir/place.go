package fir

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
)

// A place is where an address leads, as seen from a DO CONCURRENT loop.
type place struct {
	// root stands for the variable: the name of a global, or a value. It is nil if nothing is known.
	root any
	// entry is the value from outside the loop through which it is reached, if any.
	entry *ir.Value
	// harmless says that it is a constant, or belongs to one thread.
	harmless bool
	// aliased says that another name may lead there, and exposed that a procedure may know it by its own.
	aliased, exposed bool
	// owners has, for each index of the loop, the subscript that moves with it alone, if there is one.
	owners []owner
}

// An owner is a subscript that is an index plus a constant. level counts the arrays on the way there, from 1.
type owner struct {
	level, dim int
	offset     int64
}

// isInside reports whether a value is made in the loop, or in the op that holds it.
func (s *sharing) isInside(v *ir.Value) bool {
	block := v.DefiningBlock()
	return block == s.loop.Block || s.loop.Block.Holder(block.Region.Owner) != nil
}

// leadsOn reports whether op gives an address that it has from the one which is its first operand.
func leadsOn(op *ir.Op) bool {
	follows := op.Is(ir.AnyView) || slices.Contains([]string{"fir.convert", "fir.load", viewAtOp, viewOfBoxOp}, op.Name)
	return follows && leadsToMemory(op.Operands[0].Type) && leadsToMemory(op.Result().Type)
}

// pathTo returns the views and loads that lead from some base to an address.
func pathTo(address *ir.Value) (base *ir.Value, path []*ir.Op) {
	for base = address; len(path) < longestChain; base = base.Def.Operands[0] {
		if base.Def == nil || !leadsOn(base.Def) {
			break
		}
		path = append(path, base.Def)
	}
	slices.Reverse(path)
	return base, path
}

func (s *sharing) placeOf(address *ir.Value) place {
	base, path := pathTo(address)
	p := place{root: base, owners: make([]owner, len(s.loop.Segment(0)))}
	isFresh := definedBy(base, "fir.alloca") || definedBy(base, "fir.allocmem")
	declared := slices.IndexFunc(path, func(op *ir.Op) bool { return op.Is(ir.NamedView) })
	switch {
	case definedBy(base, "fir.address_of"):
		global := s.m.Referenced(base.Def, "symbol")
		p.root, p.exposed, p.harmless = global, true, global.Op.Attrs.Has("constant")
	case s.isInside(base) && (isFresh || isLocality(base) || definedBy(base, "fir.absent")):
		p.harmless = true
	case s.isInside(base):
		p.root, p.aliased = nil, true
	case declared >= 0:
		p.root, path = path[declared].Result(), path[declared:]
		p.exposed = !isFresh && !isArgument(path[0].Operands[0])
	default:
		p.aliased = !isFresh
	}
	if !s.isInside(base) {
		p.entry = base
	}
	s.follow(&p, path)
	return p
}

// isLocality reports whether a value is the variable of a LOCAL, LOCAL_INIT or REDUCE clause.
func isLocality(v *ir.Value) bool {
	return v.Def == nil && v.Block.Region.Owner.Name == "fir.do_concurrent.loop"
}

func isArgument(v *ir.Value) bool { return v.Def == nil && v.Block.Region.Owner.Is(ir.TopLevel) }

func isReadOnly(declaration *ir.Op) bool {
	return hasFortranAttr(declaration, "intent_in") && !hasFortranAttr(declaration, "pointer")
}

// follow takes a place along a path.
func (s *sharing) follow(p *place, path []*ir.Op) {
	level, exact := 0, true // exact says that the subscripts still count from the variable's own bounds
	for n, op := range path {
		inside := s.isInside(op.Result())
		if !inside {
			p.entry = op.Result()
		}
		switch {
		case op.Is(ir.NamedView):
			p.aliased = p.aliased || hasFortranAttr(op, "target") || isPointer(op.Result().Type)
			p.exposed = p.exposed || hasFortranAttr(op, "internal_assoc")
			p.harmless = p.harmless || isReadOnly(op) && !p.aliased
		case op.Name == "fir.load" && isPointer(op.Result().Type):
			if p.harmless || level > 0 { // each trip may have a pointer of its own to one target
				p.root = nil
			}
			p.harmless, p.aliased = false, true
		case widensToArray(op):
			spanned := spannedDims(op, path[n+1:])
			for index, o := range p.owners {
				if o.level == level && o.dim < spanned {
					p.owners[index] = owner{}
				}
			}
			exact = false
		case inside && exact && op.Is(ir.PartView|ir.NewView):
			var subscripts []*ir.Value
			subscripts, exact = subscriptsOf(op)
			if len(subscripts) > 0 {
				level++
			}
			s.findOwners(p.owners, level, subscripts)
		}
	}
}

// widensToArray reports whether op takes an element for the start of an array.
func widensToArray(op *ir.Op) bool {
	return op.Name == "fir.convert" && isArray(ir.Pointee(op.Result().Type)) &&
		!isArray(ir.Pointee(op.Operands[0].Type))
}

// spannedDims returns how many of the first dimensions such an array may run through. One that is only passed on may
// have any length. Otherwise it is how flang writes a contiguous section.
func spannedDims(widening *ir.Op, rest []*ir.Op) int {
	if !slices.ContainsFunc(rest, func(op *ir.Op) bool { return op.Is(ir.PartView | ir.NewView) }) {
		return descriptor.MaxBoxRank
	}
	shape, _ := ir.SplitArray(ir.Pointee(widening.Result().Type))
	return len(shape)
}

// isPointer reports whether an address or a box is that of a POINTER's target, or of a variable in an EQUIVALENCE.
func isPointer(t ir.Type) bool {
	if box, ok := t.(*ir.BoxType); ok {
		return descriptor.AttributeOf(box) == descriptor.Pointer
	}
	ref, ok := t.(*ir.RefType)
	return ok && ref.Keyword == ir.Ptr
}

// subscriptsOf returns the single index, or else nil, that a view takes of each dimension. exact says that it is no
// section and has no bounds of its own.
func subscriptsOf(view *ir.Op) (subscripts []*ir.Value, exact bool) {
	slice := view.Group("slice")
	switch {
	case view.Name == "fir.array_coor" && len(slice) == 0:
		return view.Group("indices"), true
	case view.Name == "fir.coordinate_of":
		return nil, !isArray(ir.Pointee(view.Operands[0].Type))
	case view.Is(ir.NewView) && len(slice) > 0 && definedBy(slice[0], "fir.slice"):
		for triple := range slices.Chunk(slice[0].Def.Segment(0), 3) {
			subscripts = append(subscripts, nil)
			if definedBy(triple[1], "fir.undefined") {
				subscripts[len(subscripts)-1] = triple[0]
			}
		}
	}
	return subscripts, false
}

func (s *sharing) findOwners(owners []owner, level int, subscripts []*ir.Value) {
	for dim, subscript := range subscripts {
		if subscript == nil {
			continue
		}
		v, offset := splitOffset(unconverted(subscript))
		if definedBy(v, "fir.load") {
			v = v.Def.Operands[0]
		}
		if index, isIndex := s.indices[v]; isIndex && owners[index] == (owner{}) {
			owners[index] = owner{level, dim, offset}
		}
	}
}

// splitOffset takes a constant off a sum or a difference.
func splitOffset(v *ir.Value) (rest *ir.Value, offset int64) {
	if !definedBy(v, "arith.addi") && !definedBy(v, "arith.subi") {
		return v, 0
	}
	offset, known := unconverted(v.Def.Operands[1]).ConstantInt()
	if !known {
		return v, 0
	}
	if v.Def.Name == "arith.subi" {
		offset = -offset
	}
	return unconverted(v.Def.Operands[0]), offset
}
