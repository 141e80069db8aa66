package analysis

import (
	"github.com/memlower/memlower/internal/ir"
)

// FirstWithEffects returns the first of op and the ops in its regions that does more than give results, or nil.
func FirstWithEffects(op *ir.Op) *ir.Op {
	for inner := range op.Walk() {
		if inner.Effects() != 0 {
			return inner
		}
	}
	return nil
}

// IsAllocation reports whether op does nothing but allocate a ranked memref.
func IsAllocation(op *ir.Op) bool {
	return op.Is(ir.Fresh) && op.Effects() == ir.Allocates && ir.Is[*ir.MemRefType](op.Result().Type)
}

// IsFree reports whether op does nothing but free a memref.
func IsFree(op *ir.Op) bool {
	return op.Effects() == ir.Frees && len(op.Operands) == 1 && len(op.Results) == 0 && ir.IsMemRef(op.Operands[0].Type)
}
