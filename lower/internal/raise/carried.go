package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file reads the values that go round a loop. One that grows by a constant follows from the counter. Any other
// is kept in a temporary, with an element for each run of the loop.

// A carry is one such value.
type carry struct {
	initial *ir.Value
	current *ir.Value // at the start of a trip
	// It is an operand of the loop, with these for its next and last value, or else a variable.
	next, result *ir.Value
	variable     *variable

	home   *array // nil if it follows from the counter
	growth int64
}

// startCarrying gives a meaning to what the body of a loop starts with.
func (t *tree) startCarrying(op *ir.Op, described nest.Loop, outer scope) (carried []*carry, ok bool) {
	for i, initial := range described.Initial {
		c := &carry{initial: t.resolve(initial), result: op.Results[i]}
		if described.Combiners == nil {
			c.current, c.next = op.Body().Args[len(described.Ranges)+i], op.Body().Terminator().Operands[i]
		} else {
			c.current, c.next = newValue(initial.Type), described.Combiners[i].Terminator().Operands[0]
		}
		carried = append(carried, c)
	}
	carried = append(carried, t.enterLoop(op)...)
	inner := t.blocks[op.Body()]
	for _, c := range carried {
		switch {
		case c.initial == nil || !nest.IsNumber(c.initial.Type):
			return nil, false
		case len(described.Ranges) == 1 && t.followsCounter(c, inner):
		case op == t.root && !t.Checking:
			return nil, false // each trip needs the one before
		default:
			t.house(c, op, outer)
		}
	}
	for _, c := range carried {
		if c.home != nil {
			t.load(c.home.element(inner, op), c.current)
		}
	}
	return carried, true
}

// followsCounter guesses whether c grows by a constant, and if so gives it that meaning. finishCarrying checks that.
func (t *tree) followsCounter(c *carry, inner scope) bool {
	if c.next == nil || c.next.Def == nil || !t.isCounting(c.next.Type) {
		return false
	}
	step, initial := c.next.Def, t.sumOf(c.initial, longestChain)
	combine := opdef.RowOf(step).Sum
	if combine == nil || initial == nil {
		return false
	}
	var operands []nest.Linear
	for _, v := range step.Operands {
		operand := nest.Symbol(c.current)
		if n, known := constantOf(v); known {
			operand = nest.Number(n)
		}
		operands = append(operands, operand)
	}
	next, linear := combine(step, operands)
	growth, known := next.Minus(nest.Symbol(c.current)).Known()
	if !linear || !known {
		return false
	}
	depth := len(inner) - 1
	current := *initial
	current.Linear = initial.PlusTimes(nest.Counter(depth).Minus(inner[depth].first), growth)
	current.bits = max(initial.bits, t.widthOf(c.next.Type))
	if !neverWraps(step) {
		current.bits = t.IndexBits
	}
	c.growth = growth
	t.count(c.current, &current)
	return true
}

// constantOf sees through one cast, and needs nothing to have been read.
func constantOf(v *ir.Value) (n int64, known bool) {
	if op := v.Def; op != nil && len(op.Operands) == 1 && opdef.RowOf(op).Sum != nil {
		cast, linear := opdef.RowOf(op).Sum(op, nest.Symbols(op.Operands))
		n, known = cast.Known()
		return n, linear && known
	}
	return v.ConstantInt()
}

// house finds the temporary for c. A loop that goes on with the value of another goes on with its temporary too.
func (t *tree) house(c *carry, op *ir.Op, outer scope) {
	if load := t.meanings[c.initial].load; load != nil && load.array.isTemporary() && t.isLatest(load, outer) {
		c.home = load.array
		t.store(c.home.element(outer, op), c.initial) // which changes nothing, but takes the temporary
		return
	}
	c.home = &array{elem: c.initial.Type, rank: len(outer), spans: outer}
	t.store(c.home.element(outer, op), c.initial)
}

// isLatest reports whether a load is in this scope, and its array has not been stored to since.
func (t *tree) isLatest(load *ref, s scope) bool {
	overwrites := func(r *ref) bool { return r.isStore() && r.array == load.array }
	return slices.Equal(load.scope, s) && !slices.ContainsFunc(t.refs[load.time:], overwrites)
}

// element returns a ref to the element of a temporary that belongs to the current point.
func (a *array) element(s scope, op *ir.Op) *ref {
	return &ref{array: a, indices: nest.Counters(len(a.spans)), scope: s, op: op}
}

// finishCarrying gives a meaning to what a loop ends with.
func (t *tree) finishCarrying(op *ir.Op, carried []*carry, outer scope) bool {
	inner := t.blocks[op.Body()]
	for _, c := range carried {
		if c.variable != nil {
			c.next, c.result = c.variable.value, newValue(c.initial.Type)
		}
		switch {
		case c.next == nil:
			return false
		case c.home != nil:
			t.store(c.home.element(inner, op.Body().Terminator()), c.next)
		case !t.finishCounting(c, inner[len(inner)-1]):
			return false
		}
	}
	t.leaveLoop(op)
	for _, c := range carried {
		if c.home != nil {
			t.load(c.home.element(outer, op), c.result)
		}
		if c.variable != nil {
			t.assign(c.variable, c.result, op, outer)
		}
	}
	return true
}

func (t *tree) finishCounting(c *carry, l *loop) bool {
	current, next := t.sums[c.current], t.sumOf(c.next, longestChain)
	if next == nil || len(next.assumed) > len(current.assumed) || len(l.ends) > 1 {
		return false
	}
	initial := t.sumOf(c.initial, longestChain)
	if _, isExact := t.exactly(nest.Symbol(c.initial), t.blocks[c.result.DefiningBlock()]); !isExact {
		return false
	}
	t.sums[c.result], t.symbols[c.result] = nil, nil
	t.meanings[c.result] = meaning{formula: func(calc calculator) *ir.Value {
		trips := calc.max(calc.trips(l.ends[0].Minus(l.start), l.stride), calc.number(0))
		return calc.sum(initial.PlusTimes(nest.Symbol(trips), c.growth))
	}}
	return next.Equal(current.Plus(nest.Number(c.growth)))
}
