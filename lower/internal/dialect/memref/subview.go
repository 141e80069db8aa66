package memref

import (
	"fmt"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// windowLists are the offsets, sizes and strides of subview and reinterpret_cast. Their operands follow the source.
var windowLists = [...]struct{ attr, noun string }{
	{"static_offsets", "offset"}, {"static_sizes", "size"}, {"static_strides", "stride"},
}

func subviewOps() opdef.Table {
	indices := opdef.Index.Many()
	var lists opdef.Attrs
	for _, list := range windowLists {
		lists = append(lists, opdef.Required(list.attr, opdef.IntsAttr).Of(ir.I64))
	}
	return opdef.Table{
		"memref.subview": {
			Summary: "A window with an offset, size and step in each dimension. Steps may be negative and sizes 0. " +
				"A result of lower rank drops whichever dimensions of size 1 make its sizes and strides match.",
			Operands: opdef.Groups{opdef.Ranked, indices, indices.As("sizes"), indices}, Results: ranked, Attrs: lists,
			Effects: ir.Pure, Traits: ir.NewView,
			Verify: verifySubview, Lower: lowerSubview,
		},
		"memref.reinterpret_cast": {
			Summary:  "The same buffer with a new offset, sizes and strides.",
			Operands: opdef.Groups{opdef.MemRef, indices, indices, indices}, Results: ranked, Attrs: lists,
			Effects: ir.Pure, Traits: ir.NewView,
			Verify: verifyReinterpret, Lower: lowerReinterpret,
		},
		"memref.transpose": common.Transpose("Result dimension n is the source dimension at place n of the map.",
			common.Identical),
		"memref.view": {
			Summary:  "Reads a buffer of bytes, from a byte offset on, as an array of any element type.",
			Operands: opdef.Groups{opdef.Ranked, opdef.Index, indices.As("sizes")}, Results: ranked,
			Effects: ir.Pure, Traits: ir.NewView,
			Verify: verifyView, Lower: lowerView,
		},
	}
}

func checkWindow(op *ir.Op, offsets, rank int) error {
	for i, want := range [...]int{offsets, rank, rank} {
		list := windowLists[i]
		if err := common.CheckMixed(list.noun, op.Attrs.Ints(list.attr), op.Segment(i+1), want); err != nil {
			return err
		}
	}
	return nil
}

func staticWindow(op *ir.Op) (offsets, sizes, strides []int64) {
	list := func(i int) []int64 { return op.Attrs.Ints(windowLists[i].attr) }
	return list(0), list(1), list(2)
}

func window(f *codegen.Function, op *ir.Op) (offsets, sizes, strides []llbuild.Value) {
	list := func(i int) []llbuild.Value { return f.Mixed(op.Attrs.Ints(windowLists[i].attr), op.Segment(i+1)) }
	return list(0), list(1), list(2)
}

func cuts(offsets, sizes, steps []llbuild.Value, dropped []int) []descriptor.Cut {
	list := make([]descriptor.Cut, len(offsets))
	for dim := range list {
		list[dim] = descriptor.Cut{Start: offsets[dim], Size: sizes[dim], Step: steps[dim]}
	}
	for _, dim := range dropped {
		list[dim].Size = nil
	}
	return list
}

// inferSubview returns what is known of a subview's result, and the dimensions that it drops.
func inferSubview(op *ir.Op) (inferred descriptor.Static, dropped []int) {
	offsets, sizes, steps := staticWindow(op)
	source, stated := common.Static(op.Operands[0]).Abstract(), common.Static(op.Result())
	cut := func(dropped []int) descriptor.Static {
		abstract := descriptor.AbstractAll
		window := cuts(abstract(offsets), abstract(sizes), abstract(steps), dropped)
		return source.Slice(window).Static()
	}
	full := cut(nil)
	// If no choice gives the stated strides, one that gives the sizes still lets the error show the right type.
	for _, withStrides := range [...]bool{true, false} {
		if dropped, ok := droppedDims(full, stated, withStrides); ok && dropped != nil {
			return cut(dropped), dropped
		}
	}
	return full, nil
}

// droppedDims finds the dimensions of size 1 whose removal turns full into reduced. Keeping the first that matches is
// never wrong: it could only be dropped in favour of another of size 1 with the same stride.
func droppedDims(full, reduced descriptor.Static, withStrides bool) (dropped []int, ok bool) {
	kept := 0
	for dim, size := range full.Sizes {
		switch {
		case kept < len(reduced.Sizes) && size == reduced.Sizes[kept] &&
			(!withStrides || full.Strides[dim] == reduced.Strides[kept]):
			kept++
		case size == 1:
			dropped = append(dropped, dim)
		default:
			return nil, false
		}
	}
	return dropped, kept == len(reduced.Sizes)
}

func verifySubview(m *ir.Module, op *ir.Op) error {
	shape := common.MemRefOf(op.Operands[0]).Shape
	if err := checkWindow(op, len(shape), len(shape)); err != nil {
		return err
	}
	inferred, _ := inferSubview(op)
	if err := common.CheckView(m, op, inferred, common.Identical); err != nil {
		return err
	}
	offsets, sizes, steps := staticWindow(op)
	return common.CheckInside(shape, offsets, sizes, steps)
}

func lowerSubview(f *codegen.Function, op *ir.Op) {
	offsets, sizes, steps := window(f, op)
	var dropped []int
	if common.MemRefOf(op.Result()).Rank() < len(sizes) {
		_, dropped = inferSubview(op)
	}
	source, window := f.View(op.Operands[0]), cuts(offsets, sizes, steps, dropped)
	source.Bounds().CheckCuts(window)
	f.SetView(op.Result(), source.Slice(window))
}

func verifyReinterpret(m *ir.Module, op *ir.Op) error {
	if err := checkWindow(op, 1, common.MemRefOf(op.Result()).Rank()); err != nil {
		return err
	}
	offsets, sizes, strides := staticWindow(op)
	return common.CheckView(m, op, descriptor.Static{Offset: offsets[0], Sizes: sizes, Strides: strides},
		func(given, stated int64) bool { return stated == given || stated == ir.Dynamic })
}

func lowerReinterpret(f *codegen.Function, op *ir.Op) {
	offsets, sizes, strides := window(f, op)
	descriptor.CheckedBytes(f.Builder, sizes, 1)
	f.SetView(op.Result(), first(f, op.Operands[0]).Restride(offsets[0], sizes, strides))
}

func verifyView(_ *ir.Module, op *ir.Op) error {
	source, result := common.MemRefOf(op.Operands[0]), common.MemRefOf(op.Result())
	if source.Rank() != 1 || source.Elem != ir.I8 {
		return fmt.Errorf("the source must be a memref of i8 with one dimension, not %s", source)
	}
	if !ir.SameAttr(source.Space, result.Space) {
		return fmt.Errorf("%s and %s must be in the same memory space", source, result)
	}
	if err := checkIdentity(op.Operands[0], op.Result()); err != nil {
		return err
	}
	return checkDynamicSizes(result, op.Operands[2:])
}

func lowerView(f *codegen.Function, op *ir.Op) {
	result := common.MemRefOf(op.Result())
	bytes, shift := f.View(op.Operands[0]), f.Scalar(op.Operands[1])
	sizes, elem := f.Mixed(result.Shape, op.Operands[2:]), f.LLVM(result.Elem)
	guardView(f, bytes, shift, sizes, elem)
	f.SetView(op.Result(), bytes.Slice([]descriptor.Cut{{Start: shift}}).Rebase(elem).RowMajor(sizes))
}
