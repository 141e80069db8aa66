package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// largestStep keeps the arithmetic on steps far from overflow.
const largestStep = 1 << 16

// A loop is one range of a loop op, with a counter that starts at 0 and steps by 1.
type loop struct {
	extent nest.Linear
	// constraints narrow the extent where a bound depends on an outer counter. None of them is negative.
	constraints []nest.Linear
	// first is the counter in the first trip, and none of lasts is below it in any trip. Outer counters occur in them.
	first nest.Linear
	lasts []nest.Linear

	// The input's counter goes from start, while it is short of all ends. Both are negated if it counts down.
	start  nest.Linear
	ends   []nest.Linear
	stride int64
	// facts are all that is known of the counter. None of them is negative.
	facts []nest.Linear
}

// newLoop reads a range, and gives its counter a meaning. It returns nil if the range is not linear.
func (t *tree) newLoop(r nest.Range, counter *ir.Value, outer scope) *loop {
	step, ok := t.exactly(r.Step, outer)
	stride, known := step.Known()
	sign := int64(1)
	if stride < 0 && r.Inclusive {
		sign, stride = -1, -stride
	}
	if !ok || !known || stride <= 0 || stride > largestStep || !t.isCounting(counter.Type) {
		return nil
	}
	starts, areStartsLinear := t.bounds(r.Starts, sign, calculator.max, outer)
	ends, areEndsLinear := t.bounds(r.Ends, sign, calculator.min, outer)
	if !areStartsLinear || !areEndsLinear || len(starts) > 1 {
		return nil
	}
	if r.Inclusive {
		ends[0] = ends[0].Plus(nest.Number(1))
	}
	l := &loop{start: starts[0], ends: ends, stride: stride}
	value := t.measure(l, outer).Times(sign)
	t.count(counter, &sum{Linear: value, bits: t.widthOf(counter.Type)})
	t.loops = append(t.loops, append(slices.Clip(outer), l))
	return l
}

// count says that a value with no op equals a sum.
func (t *tree) count(v *ir.Value, s *sum) {
	t.sums[v], t.symbols[v] = s, nil
	t.meanings[v] = meaning{formula: func(c calculator) *ir.Value { return c.sum(s.Linear) }}
}

// bounds reads one side of a range. The bounds in which no counter occurs become one, which pick chooses.
func (t *tree) bounds(written []nest.Linear, sign int64, pick picker, s scope) (bounds []nest.Linear, ok bool) {
	var fixed []nest.Linear
	for _, operands := range written {
		bound, ok := t.exactly(operands, s)
		switch {
		case !ok:
			return nil, false
		case bound.Varies():
			bounds = append(bounds, bound.Times(sign))
		default:
			fixed = append(fixed, bound.Times(sign))
		}
	}
	if len(fixed) > 0 {
		bounds = append(bounds, t.picked(fixed, pick))
	}
	return bounds, true
}

// picked returns the least or the greatest of some sums of symbols.
func (t *tree) picked(sums []nest.Linear, pick picker) nest.Linear {
	if len(sums) == 1 {
		return sums[0]
	}
	return t.derive(func(c calculator) *ir.Value {
		picked := c.sum(sums[0])
		for _, next := range sums[1:] {
			picked = pick(c, picked, c.sum(next))
		}
		return picked
	})
}

// derive returns a new symbol.
func (t *tree) derive(f formula) nest.Linear {
	symbol := newValue(ir.Index)
	t.formulas[symbol] = f
	return t.term(symbol)
}

// measure fills in the rest of l from its start, ends and stride. It returns the input's counter.
func (t *tree) measure(l *loop, outer scope) nest.Linear {
	counter, one := nest.Counter(len(outer)), nest.Number(1)
	// A tile counts from its own start. The rows of a triangle count from a common one, which keeps the indices apart.
	origin := l.start
	isTile := slices.ContainsFunc(l.ends, func(end nest.Linear) bool { return !end.Minus(l.start).Varies() })
	if l.stride == 1 && !isTile {
		origin = outer.least(l.start)
	}
	value := origin.PlusTimes(counter, l.stride)
	l.first = l.start.Minus(origin)
	if l.first.Varies() {
		l.constraints = append(l.constraints, value.Minus(l.start))
	}
	l.facts = []nest.Linear{counter.Minus(l.first)}

	var extents []nest.Linear
	for _, end := range l.ends {
		span, left := end.Minus(origin), end.Minus(one).Minus(value)
		l.facts = append(l.facts, left)
		if span.Varies() {
			l.constraints = append(l.constraints, left)
		}
		if !span.Varies() || !isTile {
			extents = append(extents, t.tripsOver(outer.greatest(span), l.stride))
		}
		if l.stride == 1 {
			l.lasts = append(l.lasts, span.Minus(one))
		}
	}
	l.extent = t.picked(extents, calculator.min)
	if l.stride != 1 {
		l.lasts = []nest.Linear{l.extent.Minus(one)}
	}
	return value
}

// tripsOver returns how many strides start within a span, or a number below 1 if none does.
func (t *tree) tripsOver(span nest.Linear, stride int64) nest.Linear {
	if stride == 1 {
		return span
	}
	if n, known := span.Known(); known {
		return nest.Number((n + stride - 1) / stride)
	}
	return t.derive(func(c calculator) *ir.Value { return c.trips(span, stride) })
}

// greatest returns a sum of symbols that x does not exceed at any point of the scope.
func (s scope) greatest(x nest.Linear) nest.Linear {
	for depth, l := range slices.Backward(s) {
		factor := x.Factor(depth)
		rest := x.PlusTimes(nest.Counter(depth), -factor)
		switch {
		case factor < 0:
			x = rest.PlusTimes(l.first, factor)
		case factor > 0:
			// Any of them is a bound. The one that cancels the most counters is likely to be the tightest.
			x = rest.PlusTimes(slices.MinFunc(l.lasts, func(a, b nest.Linear) int {
				return countersIn(rest.PlusTimes(a, factor)) - countersIn(rest.PlusTimes(b, factor))
			}), factor)
		}
	}
	x.Factors = nil
	return x
}

// least returns a sum of symbols that x is not below at any point of the scope.
func (s scope) least(x nest.Linear) nest.Linear { return s.greatest(x.Times(-1)).Times(-1) }

func countersIn(x nest.Linear) (count int) {
	for _, factor := range x.Factors {
		if factor != 0 {
			count++
		}
	}
	return count
}

// isBox reports whether no bound depends on a counter.
func (s scope) isBox() bool {
	return !slices.ContainsFunc(s, func(l *loop) bool { return len(l.constraints) > 0 })
}
