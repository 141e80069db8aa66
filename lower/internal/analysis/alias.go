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

// MayOverlap reports whether two memrefs that are both alive can share a byte that may be written.
func MayOverlap(x, y *ir.Value) bool {
	x, y = Underlying(x, ir.AnyView), Underlying(y, ir.AnyView)
	return x == y || !isApartFrom(x, y) && !isApartFrom(y, x)
}

// isApartFrom reports whether x is a constant, or new memory that y cannot lead to.
func isApartFrom(x, y *ir.Value) bool {
	return x.Def.Is(ir.Immutable) || x.Def.Is(ir.Fresh) && (y.Def.Is(ir.Fresh) || isParameter(y) || isFixed(y))
}

// isFixed reports whether v is made from nothing, as the address of a global is.
func isFixed(v *ir.Value) bool {
	return v.Def != nil && len(v.Def.Operands) == 0 && len(v.Def.Regions) == 0 && v.Def.Effects() == 0
}

func isParameter(v *ir.Value) bool {
	return v.Block != nil && v.Block.Index == 0 && v.Block.Region.Owner.Is(ir.TopLevel)
}
