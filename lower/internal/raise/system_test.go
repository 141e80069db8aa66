package raise

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

func linear(constant int64, factors ...int64) nest.Linear {
	return nest.Linear{Constant: constant, Factors: factors}
}

func TestSystems(t *testing.T) {
	n := nest.Symbol(newValue(ir.Index))
	sums := func(list ...nest.Linear) []nest.Linear { return list }
	for name, c := range map[string]struct {
		system
		solvable bool
	}{
		"nothing":                {system{}, true},
		"even and odd":           {system{Zero: sums(linear(1, 2, -2))}, false},
		"between two integers":   {system{NotNegative: sums(linear(-1, 3), linear(2, -3))}, false},
		"below and above a size": {system{NotNegative: sums(linear(-1, -1).Plus(n), linear(0, 1).Minus(n))}, false},
		"a size may be anything": {system{Zero: sums(linear(7, 1).Plus(n)), NotNegative: sums(linear(0, 1))}, true},
		"products that overflow": {
			system{NotNegative: sums(linear(0, 1<<62, -3), linear(0, -1<<62+1, 5), linear(-1, 0, 1))}, true,
		},
		"the least factor": {system{Zero: sums(linear(0, math.MinInt64, 1))}, true},
	} {
		if c.Solvable() != c.solvable {
			t.Errorf("%s: Solvable is not %v", name, c.solvable)
		}
	}
}

// TestAgainstEveryPoint takes systems of three unknowns that lie in a small box.
func TestAgainstEveryPoint(t *testing.T) {
	const side = 6
	r := rand.New(rand.NewPCG(1, 1))
	some := func(most int) (sums []nest.Linear) {
		for range r.IntN(most + 1) {
			sums = append(sums, linear(r.Int64N(17)-8, r.Int64N(7)-3, r.Int64N(7)-3, r.Int64N(7)-3))
		}
		return sums
	}
	unsolvable, refuted := 0, 0
	for range 3000 {
		s := system{some(2), some(3)}
		for _, x := range nest.Counters(3) {
			s.NotNegative = append(s.NotNegative, x, nest.Number(side-1).Minus(x))
		}
		solved := false
		for i := range int64(side * side * side) {
			at := func(x nest.Linear) int64 {
				return x.Constant + x.Factor(0)*(i%side) + x.Factor(1)*(i/side%side) + x.Factor(2)*(i/side/side)
			}
			solved = solved || !slices.ContainsFunc(s.Zero, func(x nest.Linear) bool { return at(x) != 0 }) &&
				!slices.ContainsFunc(s.NotNegative, func(x nest.Linear) bool { return at(x) < 0 })
		}
		switch solvable := s.Solvable(); {
		case solved && !solvable:
			t.Fatalf("%+v has a solution", s)
		case !solved && !solvable:
			unsolvable, refuted = unsolvable+1, refuted+1
		case !solved:
			unsolvable++
		}
	}
	if refuted < unsolvable*9/10 {
		t.Errorf("only %d of %d systems were found to have no solution", refuted, unsolvable)
	}
}
