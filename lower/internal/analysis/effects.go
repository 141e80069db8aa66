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
