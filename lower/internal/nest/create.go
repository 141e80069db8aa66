package nest

import (
	"github.com/memlower/memlower/internal/ir"
)

// This file creates the ops that stand around nests.

// The ops that guard nests.
const (
	// ApartOp gives whether each of some pairs of ranked memrefs shares no byte. A memref that is paired with itself
	// must give each element a place of its own. It may say no for views that interleave or are empty.
	ApartOp = "nest.apart"
	// SameSizeOp is the run-time check that two sizes are equal. Its "message" shows each with a %lld.
	SameSizeOp = "nest.same_size"
)

// Index creates an index constant.
func Index(b *ir.Builder, n int64) *ir.Value {
	value := ir.NamedAttr{Name: "value", Value: ir.Int{Value: n, Type: ir.Index}}
	return b.Create("arith.constant", nil, []ir.Type{ir.Index}, value).Result()
}

// Value creates the ops that compute a sum, whose counters have these values.
func (l Linear) Value(b *ir.Builder, counters ...*ir.Value) *ir.Value {
	var sum *ir.Value
	add := func(factor int64, v *ir.Value) {
		if factor != 1 {
			v = b.Create("arith.muli", []*ir.Value{v, Index(b, factor)}, []ir.Type{ir.Index}).Result()
		}
		if sum != nil {
			v = b.Create("arith.addi", []*ir.Value{sum, v}, []ir.Type{ir.Index}).Result()
		}
		sum = v
	}
	for loop, factor := range l.Factors {
		if factor != 0 {
			add(factor, counters[loop])
		}
	}
	for _, term := range l.Terms {
		add(term.Factor, term.Value)
	}
	if sum == nil || l.Constant != 0 {
		add(1, Index(b, l.Constant))
	}
	return sum
}

// SizeOf returns the size of a dimension of a ranked memref, and creates an op to ask for it if need be.
func SizeOf(b *ir.Builder, memref *ir.Value, dim int) Linear {
	if size := memref.Type.(*ir.MemRefType).Shape[dim]; size != ir.Dynamic {
		return Number(size)
	}
	return Symbol(b.Create("memref.dim", []*ir.Value{memref, Index(b, int64(dim))}, []ir.Type{ir.Index}).Result())
}
