package nest

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// largestBody bounds the ops in a body that is emitted more than once.
const largestBody = 200

// IsPure reports whether a block can be the body of a Pure nest.
func IsPure(block *ir.Block) bool {
	if !isSmall(block) {
		return false
	}
	for op := range block.Walk() {
		if !onlyComputes(op) {
			return false
		}
	}
	return true
}

// isSmall reports whether a block has few enough ops to be copied.
func isSmall(block *ir.Block) bool {
	count := 0
	for range block.Walk() {
		count++
		if count > largestBody {
			return false
		}
	}
	return true
}

// onlyComputes reports whether op makes numbers from numbers, with no loop. The ops in its regions do not count.
func onlyComputes(op *ir.Op) bool {
	return op.Effects() == 0 && !op.Is(ir.Repeats) && allNumbers(op.Operands) && allNumbers(op.Results)
}

func allNumbers(values []*ir.Value) bool {
	return !slices.ContainsFunc(values, func(v *ir.Value) bool {
		return ir.BitWidth(v.Type) == 0 && !ir.Is[*ir.ComplexType](v.Type)
	})
}
