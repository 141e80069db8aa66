package bufferization

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

func verifyDealloc(_ *ir.Module, op *ir.Op) error {
	switch memrefs, conditions, retained := len(op.Segment(0)), len(op.Segment(1)), len(op.Segment(2)); {
	case conditions != memrefs:
		return fmt.Errorf("it has %s but %s", diag.Count(memrefs, "memref"), diag.Count(conditions, "condition"))
	case len(op.Results) != retained:
		return fmt.Errorf("it retains %s but has %s",
			diag.Count(retained, "memref"), diag.Count(len(op.Results), "result"))
	}
	return nil
}

func lowerDealloc(f *codegen.Function, op *ir.Op) {
	conditions := f.Scalars(op.Segment(1))
	listed, retained := identities(f, op.Segment(0)), identities(f, op.Segment(2))
	// isOwned returns whether a buffer is among the first count of the list, with a condition that holds.
	isOwned := func(identity llbuild.Value, count int) llbuild.Value {
		owned := llbuild.Value(llbuild.Bool(false))
		for i := range count {
			owned = f.Or(owned, f.And(conditions[i], f.Equal(listed[i], identity)))
		}
		return owned
	}
	for n, kept := range retained {
		f.Set(op.Results[n], isOwned(kept, len(listed)))
	}
	for i, memref := range op.Segment(0) {
		isFirst := f.Equal(isOwned(listed[i], i), llbuild.Bool(false))
		frees := f.And(conditions[i], f.And(isNone(f, listed[i], retained), isFirst))
		f.If(frees, func() { f.Free(buffer(f, memref).Allocated()) })
	}
}

// identities returns the aligned pointers as numbers. All views of one buffer have the same.
func identities(f *codegen.Function, memrefs []*ir.Value) (list []llbuild.Value) {
	for _, memref := range memrefs {
		list = append(list, f.PointerToInt(buffer(f, memref).Aligned(), f.SizeType()))
	}
	return list
}

// isNone returns whether x differs from all others.
func isNone(f *codegen.Function, x llbuild.Value, others []llbuild.Value) llbuild.Value {
	none := llbuild.Value(llbuild.Bool(true))
	for _, other := range others {
		none = f.And(none, f.Compare(enum.IPredNE, x, other))
	}
	return none
}
