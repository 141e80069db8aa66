package pass

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Complete writes out what custom syntax leaves implied, so that the ops can be printed in generic syntax.
func Complete(b *ir.Builder) {
	b.Rewrite(func(op *ir.Op) {
		if complete := opdef.RowOf(op).Complete; complete != nil {
			complete(b, op)
		}
	})
}
