package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file follows the values of scalars in memory that the root sets before it reads them, such as the counters and
// the running sums of Fortran. The nests do without them, and only store what they end with.

// mostUses bounds the search for the readers of a variable.
const mostUses = 400

// A variable is such a scalar.
type variable struct {
	address  *ir.Value
	array    *array    // nil if each trip has its own
	accesses []*ir.Op  // in the order of the text
	value    *ir.Value // nil where it is not known
	lasts    []*ref    // the stores that may be the last to run
}

// findVariables also lists every scalar that is stored to.
func (t *tree) findVariables() {
	var scalars []*variable
	for op := range t.root.Walk() {
		element, ok := elementOf(op)
		if !ok || len(element.Indices) > 0 {
			continue
		}
		address := element.Array.Parts[0]
		place := slices.IndexFunc(scalars, func(v *variable) bool { return v.address == address })
		if place < 0 {
			place, scalars = len(scalars), append(scalars, &variable{address: address})
			t.admit(scalars[place], op, element.Array)
		}
		scalars[place].accesses = append(scalars[place].accesses, op)
		if isStore(op) {
			t.assigned = append(t.assigned, address)
		}
	}
}

// admit makes a scalar a variable if its first access is a store, and no other value in the root can be its address.
func (t *tree) admit(v *variable, first *ir.Op, described nest.Array) {
	switch def := v.address.Def; {
	case !isStore(first):
		return
	case def == nil && !t.encloses(v.address.Block.Region.Owner), def != nil && !t.encloses(def):
		v.array = &array{Array: described, elem: accessed(first).Type}
	case !t.isConfined(v.address):
		return
	}
	t.variables = append(t.variables, v)
}

// encloses reports whether op is the root or in it.
func (t *tree) encloses(op *ir.Op) bool { return op == t.root || t.root.Body().Holder(op) != nil }

func isStore(op *ir.Op) bool { return opdef.RowOf(op).Element != nil && len(op.Results) == 0 }

func (t *tree) variableOf(element nest.Element) *variable {
	for _, v := range t.variables {
		if len(element.Indices) == 0 && v.address == element.Array.Parts[0] {
			return v
		}
	}
	return nil
}

func (t *tree) accessVariable(v *variable, op *ir.Op, s scope) bool {
	if isStore(op) {
		t.assign(v, op.Operands[0], op, s)
	} else if v.value != nil {
		t.equate(op.Result(), v.value)
	}
	return v.value != nil
}

func (t *tree) assign(v *variable, value *ir.Value, op *ir.Op, s scope) {
	v.value = t.resolve(value)
	v.lasts = slices.DeleteFunc(v.lasts, func(earlier *ref) bool { return earlier.scope.common(s) == len(s) })
	v.lasts = append(v.lasts, &ref{array: v.array, scope: s, time: len(t.refs), op: op, stored: v.value, final: true})
}

// changedIn returns the first access of v in a loop, if the loop stores to it.
func (v *variable) changedIn(loop *ir.Op) (first *ir.Op) {
	for _, op := range v.accesses {
		if loop.Body().Holder(op) == nil {
			continue
		}
		if first == nil {
			first = op
		}
		if isStore(op) {
			return first
		}
	}
	return nil
}

// enterLoop returns the variables that one trip hands to the next.
func (t *tree) enterLoop(loop *ir.Op) (carried []*carry) {
	for _, v := range t.variables {
		switch first := v.changedIn(loop); {
		case first == nil:
		case isStore(first):
			v.value = nil
		default:
			c := &carry{initial: v.value, current: newValue(first.Result().Type), variable: v}
			v.value, carried = c.current, append(carried, c)
		}
	}
	return carried
}

func (t *tree) leaveLoop(loop *ir.Op) {
	for _, v := range t.variables {
		if v.changedIn(loop) != nil {
			v.value = nil
		}
	}
}

// keepFinalValues adds the last stores to the variables that may be read later.
func (t *tree) keepFinalValues() bool {
	var finals []*ref
	for _, v := range t.variables {
		if v.array == nil || t.isDead(v) {
			continue
		}
		// The later of two stores runs last only if its loops are as long in the last trip as in any.
		if len(v.lasts) > 1 && slices.ContainsFunc(v.lasts, func(r *ref) bool { return !r.scope.isBox() }) {
			return false
		}
		finals = append(finals, v.lasts...)
	}
	t.refs = append(finals, t.refs...)
	slices.SortStableFunc(t.refs, func(x, y *ref) int { return x.time - y.time })
	for time, r := range t.refs {
		r.time = time
	}
	return true
}

// isDead reports whether each load of v outside the root follows a store that the root cannot run after.
func (t *tree) isDead(v *variable) bool {
	if !t.isConfined(v.address) {
		return false
	}
	uses := 0
	for user := range t.Uses().Of(v.address) {
		uses++
		if uses > mostUses || !isStore(user) && !t.encloses(user) && !t.isSetAfresh(v, user) {
			return false
		}
	}
	return true
}

// isSetAfresh reports whether a load is in a region apart from the root that starts by storing to v.
func (t *tree) isSetAfresh(v *variable, load *ir.Op) bool {
	for op := load; op.Parent() != nil && op.Block.Holder(t.root) == nil && !op.Parent().Is(ir.TopLevel); {
		first := op.Block.Ops[0]
		if isStore(first) && slices.Contains(first.Operands[1:], v.address) {
			return true
		}
		op = op.Parent()
	}
	return false
}

// isConfined reports whether an address is that of new memory, and is used for nothing but loads and stores.
func (f *function) isConfined(address *ir.Value) bool {
	confined, known := f.confined[address]
	if known {
		return confined
	}
	memory := analysis.Underlying(address, ir.NamedView)
	confined = memory.Def.Is(ir.Fresh) && (memory == address || f.Uses().SoleUser(memory) == address.Def)
	for user, operand := range f.Uses().Of(address) {
		confined = confined && opdef.RowOf(user).Element != nil && accessed(user) != user.Operands[operand]
	}
	f.confined[address] = confined
	return confined
}
