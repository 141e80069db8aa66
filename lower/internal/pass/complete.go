package pass

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Complete writes out what custom syntax leaves implied, so that the ops can be printed in generic syntax.
func Complete(b *ir.Builder) {
	// Even a rewrite that changes nothing writes the lists of ops, and other items read those of a fir.type_info.
	if !anyOp(b.Scope, func(op *ir.Op) bool { return opdef.RowOf(op).Complete != nil }) {
		return
	}
	b.Rewrite(func(op *ir.Op) {
		if complete := opdef.RowOf(op).Complete; complete != nil {
			complete(b, op)
		}
	})
}
