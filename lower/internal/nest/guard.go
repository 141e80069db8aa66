package nest

import (
	"github.com/memlower/memlower/internal/ir"
)

// guardMark is the attribute of a choice whose second region seldom runs.
const guardMark = "nest.guard"

// Guard creates a choice between the ops that usual creates and, where a condition fails, those that seldom creates.
// Both return values of these types, and so does Guard.
func Guard(b *ir.Builder, condition *ir.Value, results []ir.Type, usual, seldom func() []*ir.Value) []*ir.Value {
	op := b.Insert(&ir.Op{
		Name: "scf.if", Operands: []*ir.Value{condition}, Regions: []*ir.Region{{}, {}},
		Attrs: ir.Dict{{Name: guardMark, Value: ir.Unit{}}},
	}, results...)
	for i, fill := range []func() []*ir.Value{usual, seldom} {
		b.AddBlock(op.Regions[i], nil, func([]*ir.Value) { b.Create("scf.yield", fill(), nil) })
	}
	return op.Results
}

// SeldomRuns reports whether op is among those that run where a Guard fails.
func SeldomRuns(op *ir.Op) bool {
	for ; op != nil && !op.Is(ir.TopLevel); op = op.Parent() {
		if parent := op.Parent(); parent != nil && parent.Attrs.Has(guardMark) && op.Block != parent.Body() {
			return true
		}
	}
	return false
}
