package memref

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func allocOps() opdef.Table {
	allocation := func(summary string, get allocator) opdef.Row {
		return opdef.Row{
			Summary:  summary,
			Operands: opdef.Groups{opdef.Index.Many().As("sizes"), opdef.Index.Many()},
			Results:  ranked, Attrs: opdef.Attrs{alignment},
			Effects: ir.Allocates, Traits: ir.Fresh, Verify: verifyAlloc,
			Lower: func(f *codegen.Function, op *ir.Op) { lowerAlloc(f, op, get) },
		}
	}
	return opdef.Table{
		"memref.alloc": allocation("A buffer from malloc, aligned as asked, with any strided layout.",
			(*codegen.Function).AllocateOnHeap),
		"memref.alloca": allocation("A buffer on the stack. It lasts to the end of the function, "+
			"`alloca_scope` or loop trip.", onStack),
		"memref.realloc": {
			Summary:  "A buffer of another size that starts with the same elements.",
			Operands: opdef.Groups{opdef.Ranked, opdef.Index.Optional()}, Results: ranked,
			Attrs:   opdef.Attrs{alignment},
			Effects: ir.Reads | ir.Writes | ir.Allocates | ir.Frees,
			Verify:  verifyRealloc, Lower: lowerRealloc,
		},
		"memref.dealloc": {
			Summary:  "Frees a buffer.",
			Operands: anyMemRef,
			Effects:  ir.Frees,
			Lower:    func(f *codegen.Function, op *ir.Op) { f.Free(first(f, op.Operands[0]).Allocated()) },
		},
		"memref.alloca_scope": {
			Summary: "Runs its region, then releases the stack buffers made in it.",
			Results: opdef.Groups{opdef.Any.Many()},
			Regions: []opdef.Region{{Terminator: "memref.alloca_scope.return"}},
			Effects: ir.Pure,
			Verify:  verifyScope, Tensors: bufferize.Choice,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.StackScope(func() { f.SetAll(op.Results, f.Run(op.Body())) })
			},
		},
		"memref.alloca_scope.return": {
			Summary:  "Gives the results of an `alloca_scope`.",
			Operands: opdef.Groups{opdef.Any.Many()}, Terminator: true, Parents: []string{"memref.alloca_scope"},
			Effects: ir.Pure,
		},
	}
}

// An allocator returns memory for count elements.
type allocator func(
	f *codegen.Function, elem llbuild.Type, count llbuild.Value, align int64,
) (allocated, aligned llbuild.Value)

func onStack(
	f *codegen.Function, elem llbuild.Type, count llbuild.Value, align int64,
) (allocated, aligned llbuild.Value) {
	pointer := f.Allocate(elem, count, align)
	return pointer, pointer
}

// place puts a view that has no buffer yet into new memory.
func place(f *codegen.Function, t ir.Type, view *descriptor.View, allocated, aligned llbuild.Value) *descriptor.View {
	pointer := f.Module.Ranked(t).Pointer()
	if allocated == aligned {
		aligned = f.Coerce(aligned, pointer)
		return view.In(aligned, aligned)
	}
	return view.In(f.Coerce(allocated, pointer), f.Coerce(aligned, pointer))
}

func verifyAlloc(_ *ir.Module, op *ir.Op) error {
	t, want := common.MemRefOf(op.Result()), 0
	switch layout := t.Layout.(type) {
	case *ir.AffineMap:
		want = layout.Symbols
	case *ir.Strided:
		want = ir.CountDynamic(layoutNumbers(layout))
	}
	if got := len(op.Segment(1)); got != want {
		return fmt.Errorf("the layout of %s needs %s in [...], not %d", t, diag.Count(want, "symbol"), got)
	}
	return checkDynamicSizes(t, op.Segment(0))
}

// layoutNumbers lists the offset and the strides in the order in which symbols fill them.
func layoutNumbers(layout *ir.Strided) []int64 {
	return append([]int64{layout.Offset}, layout.Strides...)
}

func lowerAlloc(f *codegen.Function, op *ir.Op, get allocator) {
	t, align := common.MemRefOf(op.Result()), op.Attrs.Int("alignment")
	elem, sizes := f.LLVM(t.Elem), f.Mixed(t.Shape, op.Segment(0))
	descriptor.CheckedBytes(f.Builder, sizes, f.SizeOf(elem))
	view := descriptor.At(f.Builder, elem, nil, nil)
	if order, isDense := descriptor.StorageOrder(t); isDense {
		view = view.Dense(sizes, order)
		allocated, aligned := get(f, elem, view.Elements(), align)
		f.SetView(op.Result(), place(f, t, view, allocated, aligned))
		return
	}
	switch layout := t.Layout.(type) {
	case *ir.Strided:
		numbers := f.Mixed(layoutNumbers(layout), op.Segment(1))
		view = view.Restride(numbers[0], sizes, numbers[1:])
	case *ir.AffineMap:
		view = view.Linear(sizes, func(indices []llbuild.Value) llbuild.Value {
			return scalar.Affine(f.Builder, layout, slices.Concat(indices, f.Scalars(op.Segment(1))))[0]
		})
	}
	view.CheckReach()
	// Negative strides reach back from the aligned pointer. The room for that is a multiple of the alignment.
	before, after := view.Reach()
	if align > 1 {
		before = f.And(f.Add(before, f.Index(align-1)), f.Index(-align))
	}
	allocated, aligned := get(f, elem, f.Add(before, after), align)
	f.SetView(op.Result(), place(f, t, view, allocated, f.Advance(elem, aligned, before)))
}

func verifyRealloc(_ *ir.Module, op *ir.Op) error {
	source, result := op.Operands[0], op.Result()
	if common.MemRefOf(source).Rank() != 1 || common.MemRefOf(result).Rank() != 1 {
		return errors.New("the source and the result must have one dimension")
	}
	if err := checkContents(source, result); err != nil {
		return err
	}
	if err := checkIdentity(source, result); err != nil {
		return err
	}
	return checkDynamicSizes(common.MemRefOf(result), op.Operands[1:])
}

func lowerRealloc(f *codegen.Function, op *ir.Op) {
	old, t := f.View(op.Operands[0]), common.MemRefOf(op.Result())
	view := old.RowMajor(f.Mixed(t.Shape, op.Operands[1:]))
	descriptor.CheckedBytes(f.Builder, view.Sizes(), f.SizeOf(old.Unit()))
	// The old buffer will do if it is large enough, unless it has to have a new alignment.
	moves := f.Or(llbuild.Bool(op.Attrs.Has("alignment")), f.Compare(enum.IPredSGT, view.Size(0), old.Size(0)))
	pointers := f.IfElse(moves, func() []llbuild.Value {
		allocated, aligned := f.AllocateOnHeap(old.Unit(), view.Size(0), op.Attrs.Int("alignment"))
		f.Memcpy(aligned, old.Address(), bytesOf(f, old.Unit(), f.Min(view.Size(0), old.Size(0))))
		f.Free(old.Allocated())
		return []llbuild.Value{allocated, aligned}
	}, func() []llbuild.Value { return []llbuild.Value{old.Allocated(), old.Aligned()} })
	f.SetView(op.Result(), place(f, t, view, pointers[0], pointers[1]))
}

func verifyScope(_ *ir.Module, op *ir.Op) error {
	if len(op.Body().Args) > 0 {
		return errors.New("its region takes no arguments")
	}
	return opdef.CheckYield(op.Body(), ir.TypesOf(op.Results))
}
