package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file walks a tree in the order of its text, and notes its loops, loads and stores. Here and in the other steps,
// false says that the root stays as it is.

func (t *tree) read() bool {
	t.findVariables()
	return t.readLoop(t.root, nil)
}

func (t *tree) readLoop(op *ir.Op, outer scope) bool {
	described, ok := opdef.RowOf(op).Loop(op)
	if !ok || len(described.Ranges) == 0 || len(outer)+len(described.Ranges) > mostLoops {
		return false
	}
	body, inner := op.Body(), outer
	for i, r := range described.Ranges {
		l := t.newLoop(r, body.Args[i], inner)
		if l == nil {
			return false
		}
		inner = append(slices.Clip(inner), l)
	}
	t.blocks[body] = inner
	carried, ok := t.startCarrying(op, described, outer)
	if !ok || !t.readOps(body, inner) {
		return false
	}
	for i, combiner := range described.Combiners {
		t.blocks[combiner] = inner
		t.equate(combiner.Args[0], carried[i].current)
		t.equate(combiner.Args[1], body.Terminator().Operands[i])
		if !t.readOps(combiner, inner) {
			return false
		}
	}
	return t.finishCarrying(op, carried, outer)
}

func (t *tree) readOps(block *ir.Block, s scope) bool {
	for _, op := range block.Ops[:len(block.Ops)-1] {
		if !t.readOp(op, s) || len(t.refs) > mostRefs {
			return false
		}
	}
	return true
}

// readOp passes over an op with no effects, which matters only if a store needs its result.
func (t *tree) readOp(op *ir.Op, s scope) bool {
	if isLoop(op) {
		return t.readLoop(op, s)
	}
	if element, ok := elementOf(op); ok {
		return t.readAccess(op, element, s)
	}
	switch op.Effects() {
	case 0:
		return !t.Checking || t.mayGoUnchecked(op)
	case ir.Allocates:
		return len(op.Operands) == 0 && slices.ContainsFunc(t.variables, func(v *variable) bool {
			return analysis.Underlying(v.address, ir.NamedView).Def == op
		})
	case ir.Reads: // of a descriptor, say, which no store of a number changes
		return isSpeculable(op) && !nest.IsNumber(op.Result().Type)
	}
	return false
}

// isArithmetic reports whether op can stand in the body of a nest.
func isArithmetic(op *ir.Op) bool {
	for inner := range op.Walk() {
		if !nest.OnlyComputes(inner) || inner.Is(ir.AffineCondition) {
			return false
		}
	}
	return true
}

func isSpeculable(op *ir.Op) bool {
	speculable := opdef.RowOf(op).Speculable
	return speculable != nil && speculable(op)
}

// elementOf returns what op loads or stores, if that is one number.
func elementOf(op *ir.Op) (element nest.Element, ok bool) {
	if describe := opdef.RowOf(op).Element; describe != nil && nest.IsNumber(accessed(op).Type) {
		return describe(op)
	}
	return element, false
}

// accessed returns the value that a load gives or a store takes.
func accessed(op *ir.Op) *ir.Value {
	if len(op.Results) > 0 {
		return op.Result()
	}
	return op.Operands[0]
}

func (t *tree) readAccess(op *ir.Op, element nest.Element, s scope) bool {
	if v := t.variableOf(element); v != nil {
		return t.accessVariable(v, op, s)
	}
	r := &ref{array: t.arrayOf(element, accessed(op).Type), scope: s, op: op}
	if r.array == nil {
		return false
	}
	for _, index := range element.Indices {
		exact, ok := t.exactly(index, s)
		if !ok {
			return false
		}
		r.indices = append(r.indices, exact)
	}
	if isStore(op) {
		t.store(r, op.Operands[0])
	} else {
		t.load(r, op.Result())
	}
	return true
}

func (t *tree) store(r *ref, v *ir.Value) {
	r.stored = t.resolve(v)
	t.note(r)
}

// load takes the value of a store that has just been made to the element, so that both can be in one nest.
func (t *tree) load(r *ref, v *ir.Value) {
	t.note(r)
	t.meanings[v] = meaning{load: r}
	for _, earlier := range slices.Backward(t.refs) {
		if !slices.Equal(earlier.scope, r.scope) {
			return
		}
		if earlier.isStore() {
			if earlier.sameElement(r) && !r.array.isTemporary() {
				t.equate(v, earlier.stored)
			}
			return
		}
	}
}

func (t *tree) note(r *ref) {
	r.time = len(t.refs)
	t.refs = append(t.refs, r)
}

// arrayOf returns the one array with these parts, or nil if they change in the root.
func (t *tree) arrayOf(element nest.Element, elem ir.Type) *array {
	described := element.Array
	described.Parts = slices.Clone(described.Parts)
	for i, part := range described.Parts {
		described.Parts[i] = t.invariant(part)
		if described.Parts[i] == nil {
			return nil
		}
	}
	for _, a := range t.arrays {
		if slices.Equal(a.Parts, described.Parts) && a.elem == elem && a.rank == len(element.Indices) {
			return a
		}
	}
	t.arrays = append(t.arrays, &array{Array: described, elem: elem, rank: len(element.Indices)})
	return t.arrays[len(t.arrays)-1]
}
