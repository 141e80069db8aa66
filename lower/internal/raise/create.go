package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file creates the nest of one statement.

func (e *emitter) createNest(s *statement, b block) {
	n, local := e.domainOf(s, b)
	point := b.shift(local)
	n.Apart = e.isApart(s)
	access := func(r *ref) nest.Access {
		a, at := nest.Access{MemRef: e.memrefs[r.array]}, point
		if r.array.isTemporary() {
			at = local
		}
		for _, index := range r.indices {
			a.Indices = append(a.Indices, e.concrete(index.At(at)))
		}
		return a
	}
	for _, store := range s.stores {
		n.Outputs = append(n.Outputs, access(store))
	}
	for _, load := range s.loads {
		if a := access(load); !slices.ContainsFunc(n.Accesses(), a.Equal) {
			n.Inputs = append(n.Inputs, a)
		}
	}
	op := nest.Create(e.Builder, n, func(args nest.Arguments) (yielded []*ir.Value) {
		body := body{e.outside(), map[*ref]*ir.Value{}, map[*ir.Value]*ir.Value{}}
		for _, coordinate := range point {
			body.counters = append(body.counters, calculator{e, args.Counters}.sum(coordinate))
		}
		elements := slices.Concat(args.Inputs, args.Outputs)
		for _, load := range s.loads {
			body.elements[load] = elements[slices.IndexFunc(n.Accesses(), access(load).Equal)]
		}
		for _, store := range s.stores {
			yielded = append(yielded, body.value(store.stored))
		}
		return yielded
	})
	op.Pos, op.Loc = s.stores[0].op.Pos, s.stores[0].op.Loc
}

// domainOf returns a nest with the loops of s, and what their counters within the block are in it. A final store needs
// only the last trip of each loop that has nothing to do with the bounds of others.
func (e *emitter) domainOf(s *statement, b block) (n nest.Nest, point []nest.Linear) {
	n.AsWritten, point = s.isFinal(), nest.Counters(len(s.scope))
	for _, l := range s.scope {
		for _, constraint := range l.constraints {
			n.Constraints = append(n.Constraints, e.concrete(constraint.At(b.shift(point))))
		}
	}
	for depth, extent := range s.scope.extents(b.trips) {
		isTied := func(constraint nest.Linear) bool { return constraint.Factor(depth) != 0 }
		if s.isFinal() && !slices.ContainsFunc(n.Constraints, isTied) {
			point[depth] = extent.Minus(nest.Number(1))
			extent = nest.Symbol(e.outside().min(e.outside().sum(extent), e.outside().number(1)))
		}
		n.Extents = append(n.Extents, e.concrete(extent))
	}
	return n, point
}

// A body creates the ops of one nest.
type body struct {
	calculator
	elements map[*ref]*ir.Value
	made     map[*ir.Value]*ir.Value
}

// value returns what v is in the nest. It goes the way that gather went.
func (b body) value(v *ir.Value) *ir.Value {
	v = b.resolve(v)
	switch m := b.meanings[v]; {
	case b.made[v] != nil:
	case m.formula != nil:
		b.made[v] = b.cast(m.formula(b.calculator), v.Type)
	case b.elements[m.load] != nil:
		return b.elements[m.load]
	case b.isOutside(v) || !isArithmetic(v.Def):
		return b.before(v)
	default:
		for _, operand := range operandsOf(v.Def) {
			b.made[operand] = b.value(operand)
		}
		b.Clone(v.Def, b.made)
	}
	return b.made[v]
}
