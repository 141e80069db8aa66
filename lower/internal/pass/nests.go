package pass

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// FindNests replaces the ops that are loop nests by their definition, such as those of linalg.
func FindNests(b *ir.Builder, options nest.Options) {
	if !anyOp(b.Scope, func(op *ir.Op) bool { return opdef.RowOf(op).Nests != nil }) {
		return
	}
	b.Rewrite(func(op *ir.Op) {
		if create := opdef.RowOf(op).Nests; create != nil && create(b, op, options) {
			b.Erase(op)
		}
	})
}

// anyOp lets a pass find out, without allocating, that it has nothing to do.
func anyOp(region *ir.Region, wanted func(*ir.Op) bool) bool {
	for op := range region.Walk() {
		if wanted(op) {
			return true
		}
	}
	return false
}
