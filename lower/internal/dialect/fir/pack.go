package fir

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func packOps() opdef.Table {
	array := opdef.Class{Name: "a box of an array of known rank", Has: func(t ir.Type) bool {
		box, ok := t.(*ir.BoxType)
		return ok && descriptor.LayoutOf(box).Rank > 0
	}}
	return opdef.Table{
		"fir.pack_array": {
			Summary:  "Gives a contiguous copy of an array that is present and has gaps, and otherwise the array itself.",
			Operands: opdef.Groups{array, anyInteger.Many()}, Results: opdef.Groups{array},
			Effects: ir.Reads | ir.Writes | ir.Allocates,
			Verify:  yieldsOperand, Lower: lowerPackArray,
		},
		"fir.unpack_array": {
			Summary:  "Writes back and frees the copy that fir.pack_array made, if it made one.",
			Operands: opdef.Groups{array, array},
			Effects:  ir.Reads | ir.Writes | ir.Frees,
			Verify:   opdef.SameTypes, Lower: lowerUnpackArray,
		},
	}
}

// copyElements copies between two boxes, unless the op says that the values are not needed.
func copyElements(f *codegen.Function, op *ir.Op, to, from llbuild.Value) {
	if !op.Attrs.Has("no_copy") {
		f.CallExtern("_FortranAShallowCopyDirect", types.Void, withNoPosition(f, to, from)...)
	}
}

func lowerPackArray(f *codegen.Function, op *ir.Op) {
	array := f.Scalar(op.Operands[0])
	unchanged := func() []llbuild.Value { return []llbuild.Value{array} }
	packed := func() []llbuild.Value { return []llbuild.Value{packedCopy(f, op)} }
	f.Set(op.Result(), f.IfElse(isNotNull(f, array), func() []llbuild.Value {
		hasGaps := f.Compare(enum.IPredEQ, isContiguous(f, op), llbuild.Bool(false))
		return f.IfElse(f.And(hasGaps, isNotNull(f, openBox(f, op.Operands[0]).Address())), packed, unchanged)
	}, unchanged)[0])
}

func packedCopy(f *codegen.Function, op *ir.Op) llbuild.Value {
	original := openBox(f, op.Operands[0])
	view, contents := original.View(true), descriptor.BoxContents{Element: original.Element()}
	var memory llbuild.Value
	bytes := f.Mul(view.Elements(), contents.Size)
	if op.Attrs.Has("stack") {
		memory = f.Allocate(types.I8, bytes, widestAlignment)
	} else {
		memory = allocateHeap(f, bytes)
	}
	contents.View = contiguous(f, types.I8, memory, view.Sizes(), contents.Size)
	for dim := range int64(view.Rank()) {
		contents.Lower = append(contents.Lower, original.Lower(f.Index(dim)))
	}
	packed := newBox(f, op, contents)
	copyElements(f, op, packed, f.Scalar(op.Operands[0]))
	return packed
}

func lowerUnpackArray(f *codegen.Function, op *ir.Op) {
	packed, original := op.Operands[0], op.Operands[1]
	f.If(isNotNull(f, f.Scalar(original)), func() {
		memory := openBox(f, packed).Address()
		f.If(f.Compare(enum.IPredNE, memory, openBox(f, original).Address()), func() {
			copyElements(f, op, f.Scalar(original), f.Scalar(packed))
			if !op.Attrs.Has("stack") {
				f.Free(memory)
			}
		})
	})
}
