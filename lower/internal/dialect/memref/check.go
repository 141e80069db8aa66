package memref

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// The run-time checks that hold ranked and unranked memrefs alike. Each emits nothing without --runtime-checks.

// sized is either kind of memref, as far as its sizes go.
type sized interface {
	Elements() llbuild.Value
	SizeAt(dim llbuild.Value) llbuild.Value
}

func rankOf(f *codegen.Function, memref *ir.Value) llbuild.Value {
	if unranked, ok := f.Get(memref).(*descriptor.Unranked); ok {
		return unranked.Rank()
	}
	return f.Index(int64(f.View(memref).Rank()))
}

func guardDimension(f *codegen.Function, memref *ir.Value, dim llbuild.Value) {
	if f.Checking() {
		rank := rankOf(f, memref)
		f.Check(f.Compare(enum.IPredULT, dim, rank), "there is no dimension %lld in a memref of rank %lld", dim, rank)
	}
}

func guardElementCount(f *codegen.Function, source *ir.Value, result sized) {
	if f.Checking() {
		before, after := f.Get(source).(sized).Elements(), result.Elements()
		f.Check(f.Equal(before, after), "the source has %lld elements, but the new shape has %lld", before, after)
	}
}

func guardSameShape(f *codegen.Function, source, target *ir.Value) {
	if !f.Checking() {
		return
	}
	rank, targetRank := rankOf(f, source), rankOf(f, target)
	f.Check(f.Equal(rank, targetRank), "the source has rank %lld, but the target has rank %lld", rank, targetRank)
	compare := func(dim llbuild.Value) {
		from, to := f.Get(source).(sized).SizeAt(dim), f.Get(target).(sized).SizeAt(dim)
		f.Check(f.Equal(from, to), "dimension %lld has size %lld in the source, but %lld in the target", dim, from, to)
	}
	for _, side := range [...]llbuild.Value{rank, targetRank} {
		if known, ok := llbuild.Known(side); ok {
			for dim := range known {
				compare(f.Index(dim))
			}
			return
		}
	}
	f.Repeat(rank, compare)
}

// guardView checks that an array of these sizes lies within the bytes from shift on.
func guardView(
	f *codegen.Function, bytes *descriptor.View, shift llbuild.Value, sizes []llbuild.Value, elem llbuild.Type,
) {
	needed := descriptor.CheckedBytes(f.Builder, sizes, f.SizeOf(elem))
	if needed != nil {
		bytes.Bounds().CheckCuts([]descriptor.Cut{{Start: shift, Size: needed, Step: f.Index(1)}})
	}
}
