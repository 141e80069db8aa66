package nest

import (
	"github.com/memlower/memlower/internal/ir"
)

// The ops that run their region once, and give what that yields.
const (
	// UncheckedOp leaves out the run-time checks.
	UncheckedOp = "nest.unchecked"
	// OutOfLineOp is a call of a function that is never inlined. It has one result, which is a number.
	OutOfLineOp = "nest.out_of_line"
)

// guardMark is the attribute of a choice whose second region seldom runs.
const guardMark = "nest.guard"

// Guard creates a choice between the ops that usual creates and, where a condition fails, those that seldom creates.
// Both return values of these types, and so does Guard. With no condition there is no choice.
func Guard(b *ir.Builder, condition *ir.Value, results []ir.Type, usual, seldom func() []*ir.Value) []*ir.Value {
	if condition == nil {
		return usual()
	}
	op := b.Insert(&ir.Op{
		Name: "scf.if", Operands: []*ir.Value{condition}, Regions: []*ir.Region{{}, {}},
		Attrs: ir.Dict{{Name: guardMark, Value: ir.Unit{}}},
	}, results...)
	for i, fill := range []func() []*ir.Value{usual, seldom} {
		b.AddBlock(op.Regions[i], nil, func([]*ir.Value) { b.Create("scf.yield", fill(), nil) })
	}
	return op.Results
}

// Enclose creates an UncheckedOp or an OutOfLineOp around the ops that fill creates.
func Enclose(b *ir.Builder, name string, results []ir.Type, fill func() []*ir.Value) *ir.Op {
	op := b.Insert(&ir.Op{Name: name, Regions: []*ir.Region{{}}}, results...)
	b.AddBlock(op.Regions[0], nil, func([]*ir.Value) { b.Create(YieldOp, fill(), nil) })
	return op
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

// HasFallback reports whether op is among those that run where a Guard holds, so that others do the same elsewhere.
func HasFallback(op *ir.Op) bool {
	for ; !op.Is(ir.TopLevel); op = op.Parent() {
		if parent := op.Parent(); parent.Attrs.Has(guardMark) && op.Block.Region == parent.Regions[0] {
			return true
		}
	}
	return false
}
