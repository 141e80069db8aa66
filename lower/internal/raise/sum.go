package raise

import (
	"math/bits"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file reads integers as sums of counters and symbols.

const (
	// longestChain bounds how far back from a value its sum is sought.
	longestChain = 24
	// mostTerms bounds the symbols of a sum, and what it assumes.
	mostTerms = 8
)

// A sum equals an integer but for wrapping, as long as all that it assumes holds.
type sum struct {
	nest.Linear
	// bits is a width that the sum fits in. If the integer is that wide, the two are equal.
	bits    int
	assumed []limit
}

// widthOf returns how many bits of a type count for an index, or 0 if it is not for counting.
func (t *tree) widthOf(typ ir.Type) int {
	if typ == ir.Index {
		return t.IndexBits
	}
	if integer, ok := typ.(*ir.IntegerType); ok && integer.Sign == ir.Signless && ir.BitWidth(typ) >= 8 {
		return min(ir.BitWidth(typ), t.IndexBits)
	}
	return 0
}

// isCounting reports whether every value of a type is an index too.
func (t *tree) isCounting(typ ir.Type) bool {
	return typ == ir.Index || t.widthOf(typ) > 0 && t.widthOf(typ) == ir.BitWidth(typ)
}

// exactly returns what a row's sum of operands equals in a scope.
func (t *tree) exactly(operands nest.Linear, s scope) (exact nest.Linear, ok bool) {
	exact = nest.Number(operands.Constant)
	for _, term := range operands.Terms {
		part := t.sumOf(term.Value, longestChain)
		if part == nil {
			return exact, false
		}
		for _, assumed := range part.signed(t.widthOf(term.Value.Type)).assumed {
			assumed.scope = s
			t.limits = append(t.limits, assumed)
		}
		exact = exact.PlusTimes(part.Linear, term.Factor)
	}
	return exact, true
}

// signed returns the sum that equals the signed value of an integer of this width.
func (s sum) signed(width int) *sum {
	if s.bits > width {
		s.assumed = append(slices.Clip(s.assumed), limit{value: s.Linear, bits: width})
		s.bits = width
	}
	return &s
}

// sumOf returns nil if v is no sum. It looks back through at most reach ops.
func (t *tree) sumOf(v *ir.Value, reach int) *sum {
	v = t.resolve(v)
	s, known := t.sums[v]
	if known || t.widthOf(v.Type) == 0 {
		return s
	}
	if n, known := v.ConstantInt(); known {
		return &sum{Linear: nest.Number(n), bits: bits.Len64(uint64(max(n, ^n))) + 1}
	}
	if v.Def != nil && reach > 0 {
		s = t.sumOfResult(v.Def, reach-1)
	}
	// What may have wrapped is better taken whole, if it can be.
	if s == nil || s.bits > t.widthOf(v.Type) || len(s.assumed) > 0 {
		if symbol := t.invariant(v); symbol != nil {
			s = &sum{Linear: t.term(symbol), bits: t.widthOf(v.Type)}
		}
	}
	t.sums[v] = s
	return s
}

// term returns the sum that is one symbol.
func (t *tree) term(symbol *ir.Value) nest.Linear {
	if !slices.Contains(t.terms, symbol) {
		t.terms = append(t.terms, symbol)
	}
	return nest.Symbol(symbol)
}

func (t *tree) sumOfResult(op *ir.Op, reach int) *sum {
	combine := opdef.RowOf(op).Sum
	if combine == nil {
		return nil
	}
	var result sum
	var operands []nest.Linear
	width := t.widthOf(op.Result().Type)
	for _, v := range op.Operands {
		operand := t.sumOf(v, reach)
		if operand == nil {
			return nil
		}
		if from := t.widthOf(v.Type); from < width {
			operand = operand.signed(from)
		}
		operands = append(operands, operand.Linear)
		result.bits, result.assumed = max(result.bits, operand.bits), append(result.assumed, operand.assumed...)
	}
	linear, ok := combine(op, operands)
	switch {
	case !ok || len(linear.Terms) > mostTerms || len(result.assumed) > mostTerms:
		return nil
	case len(operands) == 1 && linear.Equal(operands[0]): // a cast
	case neverWraps(op):
		result.bits = max(result.bits, width)
	default:
		result.bits = t.IndexBits // findLimits sees to that
	}
	result.Linear = linear
	return &result
}

func neverWraps(op *ir.Op) bool {
	return slices.Contains(ir.Get[ir.Dialect](op.Attrs, "overflowFlags").Words(), "nsw")
}

// invariant returns a value that equals v and can be had before the root, or nil. It is the same for equal ops.
func (t *tree) invariant(v *ir.Value) *ir.Value {
	v = t.resolve(v)
	if t.isOutside(v) {
		return v
	}
	symbol, known := t.symbols[v]
	if !known && v.Def != nil {
		if op := t.hoist(v.Def); op != nil {
			symbol = op.Results[slices.Index(v.Def.Results, v)]
		}
		t.symbols[v] = symbol
	}
	return symbol
}

// hoist returns the op that stands for op before the root, or nil.
func (t *tree) hoist(op *ir.Op) *ir.Op {
	if !isSpeculable(op) || slices.ContainsFunc(op.Operands, func(v *ir.Value) bool { return t.invariant(v) == nil }) {
		return nil
	}
	if _, isLoad := elementOf(op); isLoad && !t.isSetting(t.meanings[op.Result()].load) {
		return nil
	}
	same := func(x, y *ir.Value) bool { return t.invariant(x) == t.invariant(y) }
	for _, other := range t.hoisted {
		if other.Row == op.Row && slices.EqualFunc(other.Operands, op.Operands, same) &&
			slices.Equal(ir.TypesOf(other.Results), ir.TypesOf(op.Results)) && ir.SameAttr(other.Attrs, op.Attrs) {
			return other
		}
	}
	t.hoisted = append(t.hoisted, op)
	return op
}

// isSetting reports whether a load is of a scalar that the root does not name in a store, and can be made before it.
func (t *tree) isSetting(load *ref) bool {
	return load != nil && len(load.indices) == 0 && !load.array.isTemporary() && isSpeculable(load.op) &&
		!slices.Contains(t.assigned, load.array.Parts[0])
}
