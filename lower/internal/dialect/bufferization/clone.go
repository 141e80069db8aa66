package bufferization

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func verifyClone(_ *ir.Module, op *ir.Op) error {
	source, result := op.Operands[0], op.Result()
	from, _ := ir.Contents(source.Type)
	to, _ := ir.Contents(result.Type)
	if from != to {
		return fmt.Errorf("cannot copy elements of %s to elements of %s", from, to)
	}
	if opdef.Ranked.Has(source.Type) && opdef.Ranked.Has(result.Type) &&
		!slices.EqualFunc(common.MemRefOf(source).Shape, common.MemRefOf(result).Shape, ir.Compatible) {
		return fmt.Errorf("%s and %s differ in shape", source.Type, result.Type)
	}
	return nil
}

func lowerClone(f *codegen.Function, op *ir.Op) {
	source, result := op.Operands[0], op.Result()
	elem, space := ir.Contents(result.Type)
	switch {
	case opdef.Ranked.Has(result.Type):
		t := common.MemRefOf(result)
		f.Set(result, allocateRanked(f, t, sizesOf(f, source, t.Shape)))
	case opdef.Ranked.Has(source.Type):
		shape := common.MemRefOf(source).Shape
		t := f.Module.Types.MemRef(shape, elem, nil, space)
		f.Set(result, f.Module.Ranked(t).Unrank(allocateRanked(f, t, sizesOf(f, source, shape))))
	default:
		like := f.Get(source).(*descriptor.Unranked)
		allocated, aligned := f.AllocateOnHeap(f.LLVM(elem), like.Elements(), 0)
		pointer := f.PointerIn(f.LLVM(elem), codegen.AddressSpace(space))
		start := descriptor.At(f.Builder, f.LLVM(elem), f.Coerce(allocated, pointer), f.Coerce(aligned, pointer))
		f.Set(result, start.RowMajorUnranked(like.Rank(), like.Size))
	}
	f.LowerAs(&ir.Op{Name: "memref.copy", Pos: op.Pos, Block: op.Block, Operands: []*ir.Value{source, result}})
}

// sizesOf returns the sizes of a memref that is promised to have a shape.
func sizesOf(f *codegen.Function, memref *ir.Value, shape ir.Shape) []llbuild.Value {
	if unranked, ok := f.Get(memref).(*descriptor.Unranked); ok {
		unranked.CheckRank(f.Index(int64(len(shape))))
	}
	source := f.Get(memref).(interface {
		SizeAt(dim llbuild.Value) llbuild.Value
	})
	sizes := make([]llbuild.Value, len(shape))
	for dim, size := range shape {
		sizes[dim] = f.Index(size)
		if size == ir.Dynamic {
			sizes[dim] = source.SizeAt(f.Index(int64(dim)))
		}
	}
	return sizes
}

func allocateRanked(f *codegen.Function, t *ir.MemRefType, sizes []llbuild.Value) *descriptor.View {
	ranked := f.Module.Ranked(t)
	view := descriptor.At(f.Builder, ranked.Elem(), nil, nil)
	before, after := f.Index(0), descriptor.Product(f.Builder, sizes)
	if order, isDense := descriptor.StorageOrder(t); isDense {
		view = view.Dense(sizes, order)
	} else {
		view = ranked.LayOut(f.Builder, sizes)
		before, after = view.Reach()
	}
	allocated, aligned := f.AllocateOnHeap(ranked.Elem(), f.Add(before, after), 0)
	aligned = f.Advance(ranked.Elem(), aligned, before)
	return ranked.Assume(view.In(f.Coerce(allocated, ranked.Pointer()), f.Coerce(aligned, ranked.Pointer())))
}
