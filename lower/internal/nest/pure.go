package nest

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// LargestBody bounds the ops in a body that is emitted more than once.
const LargestBody = 200

// IsPure reports whether a block can be the body of a nest.
func IsPure(block *ir.Block) bool {
	if !IsSmall(block) {
		return false
	}
	for op := range block.Walk() {
		if !OnlyComputes(op) {
			return false
		}
	}
	return true
}

// IsSmall reports whether a block has few enough ops to be copied.
func IsSmall(block *ir.Block) bool {
	count := 0
	for range block.Walk() {
		count++
		if count > LargestBody {
			return false
		}
	}
	return true
}

// OnlyComputes reports whether op makes numbers from numbers, with no loop. The ops in its regions do not count.
func OnlyComputes(op *ir.Op) bool {
	return op.Effects() == 0 && !op.Is(ir.Repeats) && allNumbers(op.Operands) && allNumbers(op.Results)
}

func allNumbers(values []*ir.Value) bool {
	return !slices.ContainsFunc(values, func(v *ir.Value) bool { return !IsNumber(v.Type) })
}

// IsNumber reports whether a body can work on a type.
func IsNumber(t ir.Type) bool { return ir.BitWidth(t) > 0 || ir.Is[*ir.ComplexType](t) }
