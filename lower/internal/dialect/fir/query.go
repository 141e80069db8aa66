package fir

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// assumedSize is the extent of the last dimension of an assumed-size array.
const assumedSize = -1

func queryOps() opdef.Table {
	truth := opdef.Bool.Or(anyLogical)
	boxLike := anyBox.Or(opdef.Class{Name: "a boxchar or a boxproc", Has: func(t ir.Type) bool {
		return ir.Is[*ir.BoxCharType](t) || ir.Is[*ir.BoxProcType](t)
	}})
	code := opdef.Class{Name: "a function", Has: ir.Is[*ir.FunctionType]}
	argument := anyRef.Or(code).Or(boxLike)
	rank := fieldQuery("Reads the rank of a box.", boxOrItsAddress, anyInteger, (*descriptor.Box).Rank)
	rank.Effects, rank.Volatile = ir.Reads, touchesVolatile
	return opdef.Table{
		"fir.box_elesize": fieldQuery("Reads the size of a box's elements in bytes.",
			anyBox, anyInteger, (*descriptor.Box).ElemSize),
		"fir.box_rank": rank,
		"fir.box_typecode": fieldQuery("Reads the code of a box's element type.",
			anyBox, anyInteger, (*descriptor.Box).TypeCode),
		"fir.box_isalloc": fieldQuery("Tells whether a box is that of an allocatable.", anyBox, truth,
			func(x *descriptor.Box) llbuild.Value { return x.Has(descriptor.Allocatable) }),
		"fir.box_isptr": fieldQuery("Tells whether a box is that of a pointer.", anyBox, truth,
			func(x *descriptor.Box) llbuild.Value { return x.Has(descriptor.Pointer) }),
		"fir.box_isarray": fieldQuery("Tells whether the rank of a box is above 0.",
			anyBox, truth, (*descriptor.Box).IsArray),

		"fir.box_total_elements": query("Counts the elements of a box.",
			anyBox, anyInteger, func(f *codegen.Function, op *ir.Op) llbuild.Value {
				return f.CallExtern("_FortranASize", types.I64, withNoPosition(f, f.Scalar(op.Operands[0]))...)
			}),
		"fir.is_assumed_size": query("Tells whether a box is that of an assumed-size array.",
			anyBox, truth, func(f *codegen.Function, op *ir.Op) llbuild.Value {
				return f.CallExtern("_FortranAIsAssumedSize", types.I1, f.Scalar(op.Operands[0]))
			}),
		"fir.is_contiguous_box": query(
			"Tells whether a box's elements, or those along its first dimension, have no gaps.",
			anyBox, opdef.Bool, isContiguous),
		"fir.is_assumed_size_extent": query("Tells whether an extent is the last of an assumed-size array.",
			anyInteger, truth, func(f *codegen.Function, op *ir.Op) llbuild.Value {
				return f.Compare(enum.IPredEQ, indexOf(f, op.Operands[0]), f.Index(assumedSize))
			}),
		"fir.is_present": query("Tells whether an optional argument was passed.",
			argument, truth, func(f *codegen.Function, op *ir.Op) llbuild.Value {
				return isNotNull(f, addressPart(f, op.Operands[0]))
			}),

		"fir.assumed_size_extent": {
			Summary: "Gives the last extent of an assumed-size array, -1.", Results: opdef.Groups{opdef.Index},
			Effects: ir.Pure,
			Lower:   func(f *codegen.Function, op *ir.Op) { f.Set(op.Result(), f.Index(assumedSize)) },
		},
		"fir.absent": {
			Summary: "Stands for an optional argument that is not passed.", Results: opdef.Groups{argument},
			Effects: ir.Pure,
			Lower:   lowerAbsent,
		},
		"fir.box_addr": {
			Summary:  "Reads the address in a box, boxchar or boxproc.",
			Operands: opdef.Groups{boxLike}, Results: opdef.Groups{anyRef.Or(code)},
			Effects: ir.Pure, Traits: ir.BaseView, OnDemand: always,
			Lower: lowerBoxAddr, Speculable: readsPresentBox,
		},
		"fir.box_dims": {
			Summary:  "Reads the lower bound, extent and stride in bytes of a zero-based dimension.",
			Operands: opdef.Groups{anyBox, anyInteger}, Results: opdef.Groups{opdef.Index, opdef.Index, opdef.Index},
			Effects: ir.Pure,
			Lower:   lowerBoxDims, Speculable: readsKnownDim,
		},
		"fir.box_tdesc": {
			Summary:  "Reads the type descriptor of a box's dynamic type.",
			Operands: opdef.Groups{anyBox},
			Results:  opdef.Groups{{Name: "a type descriptor", Has: ir.Is[*ir.TypeDescType]}},
			Effects:  ir.Pure,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), openBox(f, op.Operands[0]).TypeDescriptor())
			},
		},
		"fir.box_offset": {
			Summary:  "Gives the place where a box in memory keeps its address or its type descriptor.",
			Operands: opdef.Groups{anyRef}, Results: opdef.Groups{anyRef},
			Attrs:   opdef.Attrs{opdef.Required("field", opdef.EnumAttr(ir.BoxFields))},
			Effects: ir.Pure,
			Verify:  verifyBoxOffset, Lower: lowerBoxOffset,
		},
	}
}

// query is an op that makes an integer or a truth value of one operand.
func query(
	summary string, operand, result opdef.Class, answer func(*codegen.Function, *ir.Op) llbuild.Value,
) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: opdef.Groups{operand}, Results: opdef.Groups{result}, Effects: ir.Pure,
		Lower: func(f *codegen.Function, op *ir.Op) {
			value := answer(f, op)
			f.Set(op.Result(), f.Resize(value, f.LLVM(op.Result().Type), llbuild.Width(value.Type()) > 1))
		},
	}
}

func fieldQuery(summary string, operand, result opdef.Class, read func(*descriptor.Box) llbuild.Value) opdef.Row {
	return query(summary, operand, result, func(f *codegen.Function, op *ir.Op) llbuild.Value {
		return read(openBox(f, op.Operands[0]))
	})
}

// withNoPosition adds the file and line that the runtime would name in an error.
func withNoPosition(f *codegen.Function, args ...llbuild.Value) []llbuild.Value {
	return append(args, llbuild.Zero(f.BytePointer()), llbuild.Zero(types.I32))
}

// isContiguous asks of an op's first operand what its attribute "innermost" says.
func isContiguous(f *codegen.Function, op *ir.Op) llbuild.Value {
	box := f.Scalar(op.Operands[0])
	if op.Attrs.Has("innermost") {
		return f.CallExtern("_FortranAIsContiguousUpTo", types.I1, box, llbuild.Int(types.I32, 1))
	}
	return f.CallExtern("_FortranAIsContiguous", types.I1, box)
}

func isNotNull(f *codegen.Function, address llbuild.Value) llbuild.Value {
	return f.Compare(enum.IPredNE, address, llbuild.Zero(address.Type()))
}

// addressPart returns the pointer that holds a value, or with a length holds a boxchar.
func addressPart(f *codegen.Function, v *ir.Value) llbuild.Value {
	return f.Repr(v.Type).Parts(f.Get(v))[0]
}

func lowerAbsent(f *codegen.Function, op *ir.Op) {
	repr := f.Repr(op.Result().Type)
	var parts []llbuild.Value
	for _, t := range repr.PartTypes() {
		parts = append(parts, llbuild.Zero(t))
	}
	f.Set(op.Result(), repr.FromParts(f.Builder, parts))
}

func lowerBoxAddr(f *codegen.Function, op *ir.Op) {
	if box := op.Operands[0]; anyBox.Has(box.Type) {
		f.Set(op.Result(), openBox(f, box).Address())
	} else {
		f.Set(op.Result(), addressPart(f, box))
	}
}

func lowerBoxDims(f *codegen.Function, op *ir.Op) {
	box, dim := openBox(f, op.Operands[0]), indexOf(f, op.Operands[1])
	f.SetAll(op.Results, []codegen.Value{box.Lower(dim), box.Extent(dim), box.Stride(dim)})
}

func wantsTypeDescriptor(op *ir.Op) bool {
	return ir.BoxFields[op.Attrs.Int("field")] == "derived_type"
}

func verifyBoxOffset(_ *ir.Module, op *ir.Op) error {
	t := op.Operands[0].Type
	switch box := boxTypeOf(t); {
	case box == nil && !ir.Is[*ir.BoxCharType](ir.Pointee(t)):
		return fmt.Errorf("%s is not the address of a box or a boxchar", t)
	case wantsTypeDescriptor(op) && (box == nil || !descriptor.LayoutOf(box).Addendum):
		return fmt.Errorf("%s has no type descriptor", ir.Pointee(t))
	}
	return nil
}

func lowerBoxOffset(f *codegen.Function, op *ir.Op) {
	switch box := op.Operands[0]; {
	case boxTypeOf(box.Type) == nil:
		f.Set(op.Result(), f.Scalar(box)) // a boxchar begins with its address
	case wantsTypeDescriptor(op):
		f.Set(op.Result(), openBox(f, box).TypeDescriptorField())
	default:
		f.Set(op.Result(), openBox(f, box).AddressField())
	}
}
