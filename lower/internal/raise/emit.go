package raise

import (
	"cmp"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// An emitter creates the ops that replace a root.
type emitter struct {
	*tree
	copies  map[*ir.Value]*ir.Value // of the results of hoisted ops
	indices map[*ir.Value]*ir.Value // what each symbol is as an index
	memrefs map[*array]*ir.Value
	sizes   map[*array][]nest.Linear

	condition *ir.Value     // the guard so far
	margins   []nest.Linear // that it has yet to test
}

func (t *tree) replaceRoot() {
	e := &emitter{
		tree: t, copies: map[*ir.Value]*ir.Value{}, indices: map[*ir.Value]*ir.Value{},
		memrefs: map[*array]*ir.Value{}, sizes: map[*array][]nest.Linear{},
	}
	e.createSymbols()
	var results []*ir.Value
	switch types, isLarge := ir.TypesOf(t.root.Results), e.hasWork(); {
	case t.Checking:
		results = nest.Guard(t.Builder, e.guard(), types, e.createUnchecked, e.copyRoot)
	case isLarge == nil:
		results = nest.Guard(t.Builder, e.guard(), types, func() []*ir.Value {
			e.createNests()
			return e.createResults()
		}, e.copyRoot)
	default:
		results = nest.Guard(t.Builder, e.tryNests(isLarge), types, e.createResults, e.copyRoot)
	}
	for i, result := range t.root.Results {
		t.Replace(result, results[i])
	}
	t.Erase(t.root)
}

// tryNests returns whether the nests have run. A small run skips the guard.
func (e *emitter) tryNests(isLarge *ir.Value) *ir.Value {
	truth := []ir.Type{ir.I1}
	skip := func() []*ir.Value { return []*ir.Value{e.outside().truth(false)} }
	guarded := func() []*ir.Value {
		return nest.Guard(e.Builder, e.guard(), truth, func() []*ir.Value {
			e.createNests()
			return []*ir.Value{e.outside().truth(true)}
		}, skip)
	}
	if !e.goesOutOfLine() {
		return nest.Guard(e.Builder, isLarge, truth, guarded, skip)[0]
	}
	return nest.Guard(e.Builder, isLarge, truth, func() []*ir.Value {
		return nest.Enclose(e.Builder, nest.OutOfLineOp, truth, guarded).Results
	}, skip)[0]
}

func (e *emitter) outside() calculator { return calculator{emitter: e} }

// before returns what an invariant value is before the root.
func (e *emitter) before(v *ir.Value) *ir.Value {
	v = e.invariant(v)
	return cmp.Or(e.copies[v], v)
}

// createSymbols creates every symbol as an index, where all that follows can use it.
func (e *emitter) createSymbols() {
	for _, op := range e.hoisted {
		for _, operand := range op.Operands {
			e.copies[operand] = e.before(operand)
		}
		e.Clone(op, e.copies)
	}
	for _, symbol := range e.terms {
		if formula := e.formulas[symbol]; formula != nil {
			e.indices[symbol] = formula(e.outside())
		} else {
			e.indices[symbol] = e.outside().cast(e.defined(symbol), ir.Index)
		}
	}
}

// defined returns what a symbol is before the root. Where its loop never runs, a hoisted one may be read before it is
// set, or overflow; LLVM allows no branch on that.
func (e *emitter) defined(symbol *ir.Value) *ir.Value {
	v := e.before(symbol)
	if e.isOutside(symbol) || v.Type == ir.Index {
		return v
	}
	return e.Create("llvm.freeze", []*ir.Value{v}, []ir.Type{v.Type}).Result()
}

// concrete returns a sum of the values that have been created for its symbols.
func (e *emitter) concrete(x nest.Linear) nest.Linear {
	sum := nest.Linear{Constant: x.Constant, Factors: x.Factors}
	for _, term := range x.Terms {
		sum = sum.PlusTimes(nest.Symbol(cmp.Or(e.indices[term.Value], term.Value)), term.Factor)
	}
	return sum
}

// memref returns that of an array, and creates a view on the first call if need be.
func (e *emitter) memref(a *array) *ir.Value {
	if e.memrefs[a] != nil {
		return e.memrefs[a]
	}
	var parts []*ir.Value
	for _, part := range a.Parts {
		parts = append(parts, e.before(part))
	}
	memref := parts[0]
	if a.View != nil {
		var usable *ir.Value
		memref, usable = a.View(e.Builder, parts, e.reach(a))
		e.require(usable)
	}
	e.memrefs[a] = memref
	return memref
}

// reach creates an index above all that dimension 0 of an array is accessed at. Checks want the declared size.
func (e *emitter) reach(a *array) (reach *ir.Value) {
	if e.Checking || a.rank == 0 {
		return nil
	}
	var negated []nest.Linear
	for _, r := range e.refs {
		if r.array == a {
			negated = withLeast(negated, nest.Number(-1).Minus(r.scope.greatest(r.indices[0])))
		}
	}
	reach = e.outside().number(0)
	for _, end := range negated {
		reach = e.outside().max(reach, e.outside().sum(end.Times(-1)))
	}
	return reach
}

func (e *emitter) sizeOf(a *array, dim int) nest.Linear {
	for len(e.sizes[a]) <= dim {
		e.sizes[a] = append(e.sizes[a], nest.SizeOf(e.Builder, e.memref(a), len(e.sizes[a])))
	}
	return e.sizes[a][dim]
}

func (e *emitter) createNests() {
	e.inBlocks(func(b block) {
		for _, s := range e.statements {
			e.createNest(s, b)
		}
	})
}

// createResults returns those of the root, which follow from its bounds.
func (e *emitter) createResults() (results []*ir.Value) {
	for _, result := range e.root.Results {
		results = append(results, e.outside().cast(e.meanings[result].formula(e.outside()), result.Type))
	}
	return results
}

func (e *emitter) copyRoot() []*ir.Value { return e.Clone(e.root, map[*ir.Value]*ir.Value{}).Results }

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
		body := body{calculator: calculator{emitter: e}, elements: map[*ref]*ir.Value{}, made: map[*ir.Value]*ir.Value{}}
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
