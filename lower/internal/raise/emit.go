package raise

import (
	"cmp"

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
