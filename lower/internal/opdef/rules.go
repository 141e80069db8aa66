package opdef

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// SameTypes is the Verify of an op whose operands and results all have one type.
func SameTypes(_ *ir.Module, op *ir.Op) error { return AllSame(op.Operands, op.Results) }

// AllSame checks that values have one type.
func AllSame(lists ...[]*ir.Value) error {
	var first ir.Type
	for _, values := range lists {
		for _, value := range values {
			if first == nil {
				first = value.Type
			} else if value.Type != first {
				return fmt.Errorf("the types must be the same, but are %s and %s", first, value.Type)
			}
		}
	}
	return nil
}

// Match checks that values have the types wanted. It reads "<wanter> (types), but <giver> (types)", as in
// Match("@f takes", want, "the call passes", args).
func Match(wanter string, want []ir.Type, giver string, values []*ir.Value) error {
	if slices.EqualFunc(want, values, func(t ir.Type, v *ir.Value) bool { return t == v.Type }) {
		return nil
	}
	return fmt.Errorf("%s (%s), but %s (%s)", wanter, ir.Join(want), giver, ir.Join(ir.TypesOf(values)))
}

// ResultIs checks the type of the op's only result, and otherwise prints the right one.
func ResultIs(op *ir.Op, want ir.Type) error {
	if op.Result().Type == want {
		return nil
	}
	return fmt.Errorf("the result type must be %s, not %s", want, op.Result().Type)
}

// CheckEdge checks the values that a terminator passes to one of its successors.
func CheckEdge(op *ir.Op, successor int, passed []*ir.Value) error {
	block := op.Successors[successor]
	return Match("^"+block.Name+" takes", ir.TypesOf(block.Args), "the branch passes", passed)
}

// CheckYield checks that the terminator of a block hands its parent values of the types wanted.
func CheckYield(block *ir.Block, want []ir.Type) error {
	yield := block.Terminator()
	if err := Match(yield.Parent().Name+" needs", want, "this gives", yield.Operands); err != nil {
		return yield.Errorf("%v", err).Note(yield.Parent().Pos, "the %s is here", yield.Parent().Name)
	}
	return nil
}

// CheckIndices checks that there is one index for each dimension of a memref or tensor.
func CheckIndices(t interface{ Rank() int }, count int) error {
	if count == t.Rank() {
		return nil
	}
	return fmt.Errorf("%s needs %s, not %d", t, diag.Count(t.Rank(), "index"), count)
}

// CheckPrefixed checks that each attribute of holder, but for its own, belongs to a dialect.
func CheckPrefixed(holder string, attrs ir.Dict, own ...string) error {
	for _, attr := range attrs {
		if !strings.Contains(attr.Name, ".") && !slices.Contains(own, attr.Name) {
			return fmt.Errorf("an attribute of %s needs a dialect's prefix, as in 'my.%s'", holder, attr.Name)
		}
	}
	return nil
}

// CheckConditional is the Verify of an op with a then region and an optional else region.
func CheckConditional(_ *ir.Module, op *ir.Op) error {
	if len(op.Results) > 0 && op.Regions[1].Empty() {
		return op.Errorf("it has results, so it needs an else region")
	}
	for _, region := range op.Regions {
		if region.Empty() {
			continue
		}
		if len(region.Entry().Args) > 0 {
			return op.Errorf("its regions take no arguments")
		}
		if err := CheckYield(region.Entry(), ir.TypesOf(op.Results)); err != nil {
			return err
		}
	}
	return nil
}

// CheckLoop checks a loop op whose body takes a counter and the carried values, and yields those for the next trip.
func CheckLoop(op *ir.Op, counter ir.Type, initial []*ir.Value) error {
	results := ir.TypesOf(op.Results)
	if err := Match("its results are", results, "it starts with", initial); err != nil {
		return err
	}
	want := append([]ir.Type{counter}, results...)
	if err := Match("its counter and results are", want, "its body takes", op.Body().Args); err != nil {
		return err
	}
	return Match("its results are", results, "its body yields", op.Body().Terminator().Operands)
}
