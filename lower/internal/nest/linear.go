package nest

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A Linear is a sum of a constant, multiples of the counters of a nest's loops, and multiples of index values that are
// defined outside the nest. Its operations return new ones. The zero value is 0.
type Linear struct {
	Constant int64
	Factors  []int64 // by loop; those that are left off are 0
	Terms    []Term  // of distinct values, and none with the factor 0
}

// A Term is a multiple of a value.
type Term struct {
	Factor int64
	Value  *ir.Value
}

// Number returns the constant n.
func Number(n int64) Linear { return Linear{Constant: n} }

// Counter returns the counter of a loop.
func Counter(loop int) Linear { return Linear{Factors: append(make([]int64, loop), 1)} }

// Symbol returns an index value, or the constant that it is.
func Symbol(v *ir.Value) Linear {
	if n, known := v.ConstantInt(); known {
		return Number(n)
	}
	return Linear{Terms: []Term{{1, v}}}
}

// Factor returns the multiple of a loop's counter in l.
func (l Linear) Factor(loop int) int64 {
	if loop < len(l.Factors) {
		return l.Factors[loop]
	}
	return 0
}

// Varies reports whether any counter occurs in l.
func (l Linear) Varies() bool {
	return slices.ContainsFunc(l.Factors, func(factor int64) bool { return factor != 0 })
}

// Known returns the value of l if it is a constant.
func (l Linear) Known() (n int64, known bool) { return l.Constant, len(l.Terms) == 0 && !l.Varies() }

// Equal reports whether two sums are the same, term for term.
func (l Linear) Equal(other Linear) bool {
	for loop := range max(len(l.Factors), len(other.Factors)) {
		if l.Factor(loop) != other.Factor(loop) {
			return false
		}
	}
	if slices.Equal(l.Terms, other.Terms) {
		return l.Constant == other.Constant
	}
	n, known := l.Minus(other).Known()
	return known && n == 0
}

// Plus returns l + other.
func (l Linear) Plus(other Linear) Linear { return l.PlusTimes(other, 1) }

// Minus returns l - other.
func (l Linear) Minus(other Linear) Linear { return l.PlusTimes(other, -1) }

// Times returns l * factor.
func (l Linear) Times(factor int64) Linear { return Linear{}.PlusTimes(l, factor) }

// PlusTimes returns l + other * factor.
func (l Linear) PlusTimes(other Linear, factor int64) Linear {
	sum := Linear{Constant: l.Constant + other.Constant*factor, Terms: slices.Clone(l.Terms)}
	loops := max(len(l.Factors), len(other.Factors))
	sum.Factors = slices.Grow(sum.Factors, loops)
	for loop := range loops {
		sum.Factors = append(sum.Factors, l.Factor(loop)+other.Factor(loop)*factor)
	}
	for _, term := range other.Terms {
		if place := slices.IndexFunc(sum.Terms, func(t Term) bool { return t.Value == term.Value }); place >= 0 {
			sum.Terms[place].Factor += term.Factor * factor
		} else {
			sum.Terms = append(sum.Terms, Term{term.Factor * factor, term.Value})
		}
	}
	sum.Terms = slices.DeleteFunc(sum.Terms, func(t Term) bool { return t.Factor == 0 })
	return sum
}

// At returns l with the counter of each loop replaced by that coordinate of a point.
func (l Linear) At(point []Linear) Linear {
	sum := Linear{Constant: l.Constant, Terms: l.Terms}
	for loop, factor := range l.Factors {
		if factor != 0 {
			sum = sum.PlusTimes(point[loop], factor)
		}
	}
	return sum
}

// Counters returns the point whose coordinates are the counters of so many loops.
func Counters(loops int) []Linear {
	point := make([]Linear, loops)
	for loop := range point {
		point[loop] = Counter(loop)
	}
	return point
}

// Apply returns the results of a map. inputs holds its dimensions and then its symbols. It fails on a division, and on
// a product of which neither side is a constant.
func Apply(m *ir.AffineMap, inputs []Linear) (results []Linear, linear bool) {
	for _, expr := range m.Results {
		result, linear := evaluate(expr, inputs[:m.Dims], inputs[m.Dims:])
		if !linear {
			return nil, false
		}
		results = append(results, result)
	}
	return results, true
}

func evaluate(e *ir.AffineExpr, dims, symbols []Linear) (result Linear, linear bool) {
	switch e.Kind {
	case ir.AffineConstant:
		return Number(e.Value), true
	case ir.AffineDim:
		return dims[e.Value], true
	case ir.AffineSymbol:
		return symbols[e.Value], true
	}
	left, isLeftLinear := evaluate(e.Left, dims, symbols)
	right, isRightLinear := evaluate(e.Right, dims, symbols)
	switch {
	case !isLeftLinear || !isRightLinear:
		return Linear{}, false
	case e.Kind == ir.AffineAdd:
		return left.Plus(right), true
	case e.Kind == ir.AffineMul:
		return Product(left, right)
	}
	return Linear{}, false
}

// Product returns x * y if one of them is a constant.
func Product(x, y Linear) (product Linear, linear bool) {
	if n, known := x.Known(); known {
		return y.Times(n), true
	}
	n, known := y.Known()
	return x.Times(n), known
}
