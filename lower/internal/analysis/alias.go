package analysis

import (
	"github.com/memlower/memlower/internal/ir"
)

// Underlying returns the value that v is a view of, going back through the ops that have any of these view traits.
// The function must have no unreachable blocks, in which a value could be a view of itself.
func Underlying(v *ir.Value, through ir.Traits) *ir.Value {
	for v.Def.Is(through) && v == v.Def.Result() {
		v = v.Def.Operands[0]
	}
	return v
}
