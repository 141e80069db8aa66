package raise

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// This file solves linear constraints by Fourier-Motzkin elimination, and rounds each to the integers on the way.

const (
	// largestNumber keeps the sum of two products within an int64.
	largestNumber = 1 << 30
	mostRows      = 128
)

// A system is constraints on counters and symbols, which are all integers.
type system struct{ Zero, NotNegative []nest.Linear }

// A row is a constant, and then a factor for each unknown.
type row []int64

// Solvable is false only if no integers satisfy the system.
func (s system) Solvable() bool {
	rows := rowsOf(slices.Concat(s.Zero, s.NotNegative))
	equations, rows := rows[:len(s.Zero)], rows[len(s.Zero):]
	for len(equations) > 0 {
		if slices.ContainsFunc(equations, row.isLarge) || slices.ContainsFunc(rows, row.isLarge) {
			return true
		}
		equation, constant := equations[0], equations[0][0]
		equations = equations[1:]
		if divisor := equation.reduce(); divisor == 0 && constant != 0 || divisor != 0 && constant%divisor != 0 {
			return false
		}
		unknown := 1 + slices.IndexFunc(equation[1:], func(factor int64) bool { return factor*factor == 1 })
		if unknown == 0 {
			rows = append(rows, equation, combine(equation, -1, equation, 0))
			continue
		}
		for _, other := range slices.Concat(equations, rows) {
			copy(other, combine(other, 1, equation, -other[unknown]*equation[unknown]))
		}
	}
	return holdTogether(rows)
}

func rowsOf(sums []nest.Linear) []row {
	var symbols []*ir.Value
	counters := 0
	for _, s := range sums {
		counters = max(counters, len(s.Factors))
		for _, term := range s.Terms {
			if !slices.Contains(symbols, term.Value) {
				symbols = append(symbols, term.Value)
			}
		}
	}
	rows := make([]row, len(sums))
	for i, s := range sums {
		rows[i] = make(row, 1+counters+len(symbols))
		rows[i][0] = s.Constant
		copy(rows[i][1:], s.Factors)
		for _, term := range s.Terms {
			rows[i][1+counters+slices.Index(symbols, term.Value)] = term.Factor
		}
	}
	return rows
}

// holdTogether is false only if some row is negative for any integers.
func holdTogether(rows []row) bool {
	for {
		var open []row
		for _, r := range rows {
			switch {
			case r.isLarge(): // with a constraint less, the answer errs on the safe side
			case r.reduce() != 0:
				open = append(open, r)
			case r[0] < 0:
				return false
			}
		}
		if len(open) == 0 || len(open) > mostRows {
			return true
		}
		slices.SortFunc(open, slices.Compare)
		open = slices.CompactFunc(open, slices.Equal)
		rows = eliminate(open, cheapestUnknown(open))
	}
}

// cheapestUnknown returns the one that occurs, and leaves the fewest new rows.
func cheapestUnknown(rows []row) (cheapest int) {
	fewest := 0
	for unknown := 1; unknown < len(rows[0]); unknown++ {
		lower, upper := 0, 0
		for _, r := range rows {
			if r[unknown] > 0 {
				lower++
			} else if r[unknown] < 0 {
				upper++
			}
		}
		if lower+upper > 0 && (cheapest == 0 || lower*upper < fewest) {
			cheapest, fewest = unknown, lower*upper
		}
	}
	return cheapest
}

// eliminate replaces the bounds of an unknown with the claim that no lower one exceeds an upper one.
func eliminate(rows []row, unknown int) (rest []row) {
	for _, lower := range rows {
		if lower[unknown] == 0 {
			rest = append(rest, lower)
		}
		for _, upper := range rows {
			if lower[unknown] > 0 && upper[unknown] < 0 {
				rest = append(rest, combine(lower, -upper[unknown], upper, lower[unknown]))
			}
		}
	}
	return rest
}

// combine returns x * p + y * q.
func combine(x row, p int64, y row, q int64) row {
	sum := make(row, len(x))
	for i := range sum {
		sum[i] = x[i]*p + y[i]*q
	}
	return sum
}

func (r row) isLarge() bool {
	return slices.ContainsFunc(r, func(n int64) bool { return n > largestNumber || n < -largestNumber })
}

// reduce divides a row by the greatest common divisor of its factors, which it returns. The constant is rounded down.
func (r row) reduce() (divisor int64) {
	for _, factor := range r[1:] {
		for factor = max(factor, -factor); factor != 0; {
			divisor, factor = factor, divisor%factor
		}
	}
	if divisor > 1 {
		r[0] -= (r[0]%divisor + divisor) % divisor
		for i := range r {
			r[i] /= divisor
		}
	}
	return divisor
}
