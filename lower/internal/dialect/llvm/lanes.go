package llvm

import (
	"errors"
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// laneOps make vectors, take them apart and move their lanes.
func laneOps() opdef.Table {
	one, two := opdef.Groups{vector}, opdef.Groups{vector, vector}
	start := opdef.Attrs{opdef.Required("pos", opdef.IntAttr).Of(ir.I64)}
	return opdef.Table{
		"llvm.extractelement": {
			Summary:  "Reads a lane. One that does not exist gives poison.",
			Operands: opdef.Groups{vector, integer}, Results: opdef.Groups{value},
			Effects: ir.Pure,
			Verify:  verifyLaneOfFirst, Lower: lowerExtractLane,
		},
		"llvm.insertelement": {
			Summary:  "Replaces a lane. One that does not exist gives poison.",
			Operands: opdef.Groups{vector, value, integer}, Results: one,
			Effects: ir.Pure,
			Verify:  verifyInsertLane, Lower: lowerInsertLane,
		},
		"llvm.shufflevector": {
			Summary:  "The same as `vector.shuffle`.",
			Operands: two, Results: one, Attrs: opdef.Attrs{opdef.Required("mask", opdef.IntsAttr).Of(ir.I32)},
			Effects: ir.Pure,
			Verify:  verifyShuffle, Lower: lowerRenamed("vector.shuffle"),
		},
		"llvm.intr.vector.interleave2": {
			Summary:  "The same as `vector.interleave`.",
			Operands: two, Results: one,
			Effects: ir.Pure,
			Verify:  verifyInterleave, Lower: lowerRenamed("vector.interleave"),
		},
		"llvm.intr.vector.deinterleave2": {
			Summary:  "A struct of the even and the odd lanes.",
			Operands: one, Results: opdef.Groups{value},
			Effects: ir.Pure,
			Verify:  verifyDeinterleave, Lower: lowerDeinterleave,
		},
		"llvm.intr.vector.extract": {
			Summary:  "Reads a run of lanes, which starts at a multiple of its length.",
			Operands: one, Results: one, Attrs: start,
			Effects: ir.Pure,
			Verify:  func(_ *ir.Module, op *ir.Op) error { return checkPart(op, op.Result().Type) },
			Lower:   lowerExtractPart,
		},
		"llvm.intr.vector.insert": {
			Summary:  "Replaces a run of lanes, which starts at a multiple of its length.",
			Operands: two, Results: one, Attrs: start,
			Effects: ir.Pure,
			Verify:  verifyInsertPart, Lower: lowerInsertPart,
		},
		"llvm.intr.stepvector": {
			Summary: "The numbers of the lanes.", Results: opdef.Groups{integerVector},
			Effects: ir.Pure,
			Lower:   func(f *codegen.Function, op *ir.Op) { f.Set(op.Result(), laneNumbers(f, resultLanes(f, op))) },
		},
		"llvm.intr.get.active.lane.mask": {
			Summary:  "The lanes whose number, added to a base, is below a limit.",
			Operands: opdef.Groups{integer, integer}, Results: opdef.Groups{maskVector},
			Effects: ir.Pure,
			Verify:  func(_ *ir.Module, op *ir.Op) error { return opdef.AllSame(op.Operands) },
			Lower:   lowerActiveLanes,
		},
	}
}

// lowerRenamed lowers an op as another that has the same operands and attributes.
func lowerRenamed(twin string) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) {
		renamed := *op
		renamed.Name = twin
		f.LowerAs(&renamed)
	}
}

func verifyLaneOfFirst(_ *ir.Module, op *ir.Op) error {
	return opdef.ResultIs(op, ir.ElemOf(op.Operands[0].Type))
}

func verifyInsertLane(m *ir.Module, op *ir.Op) error {
	if t, lane := op.Operands[0].Type, op.Operands[1].Type; ir.ElemOf(t) != lane {
		return fmt.Errorf("a lane of %s cannot be %s", t, lane)
	}
	return verifyLikeFirst(m, op)
}

// chosenLane returns an op's last operand as an index. It is kept inside a vector that lies in memory.
func chosenLane(f *codegen.Function, op *ir.Op, v *lanes.Vector) llbuild.Value {
	lane := f.Resize(operand(f, op, len(op.Operands)-1), f.IndexType, false)
	if v.InRows {
		return lane
	}
	return f.Select(f.Compare(enum.IPredULT, lane, f.Index(v.Shape[0])), lane, f.Index(0))
}

func lowerExtractLane(f *codegen.Function, op *ir.Op) {
	v := lanes.Of(f, op.Operands[0])
	f.Set(op.Result(), v.At(chosenLane(f, op, v)))
}

func lowerInsertLane(f *codegen.Function, op *ir.Op) {
	v := lanes.Of(f, op.Operands[0])
	x, lane := f.Coerce(operand(f, op, 1), v.Elem), chosenLane(f, op, v)
	if v.InRows {
		f.Set(op.Result(), v.WithRow(0, f.WithLane(v.RowAt(0), lane, x)))
		return
	}
	part := lanes.NewType(&f.Target, ir.Shape{1}, v.Elem).Splat(f.Builder, x)
	f.Set(op.Result(), lanes.Overwrite(f, op, op.Operands[0], part, v.Layout(f.Builder).Window(0, lane, f.Index(1))))
}

func verifyShuffle(m *ir.Module, op *ir.Op) error {
	if err := opdef.AllSame(op.Operands); err != nil {
		return err
	}
	t, mask := op.Operands[0].Type, op.Attrs.Ints("mask")
	if len(mask) == 0 {
		return errors.New("the mask is empty")
	}
	for _, n := range mask {
		if n < llbuild.AnyLane || n/2 >= lengthOf(t) {
			return fmt.Errorf("the mask has %d, but must have numbers from 0 to %d, or -1 for poison",
				n, 2*lengthOf(t)-1)
		}
	}
	return opdef.ResultIs(op, withLength(m, t, int64(len(mask))))
}

func verifyInterleave(m *ir.Module, op *ir.Op) error {
	if err := opdef.AllSame(op.Operands); err != nil {
		return err
	}
	t := op.Operands[0].Type
	return opdef.ResultIs(op, withLength(m, t, 2*lengthOf(t)))
}

func verifyDeinterleave(m *ir.Module, op *ir.Op) error {
	t := op.Operands[0].Type
	if lengthOf(t)%2 != 0 {
		return fmt.Errorf("the length of %s must be even", t)
	}
	half := withLength(m, t, lengthOf(t)/2)
	return opdef.ResultIs(op, m.Types.LLVMStruct("", []ir.Type{half, half}, false))
}

func lowerDeinterleave(f *codegen.Function, op *ir.Op) {
	b, v, half := f.Builder, lanes.Of(f, op.Operands[0]), lanes.TypeOf(f, ir.LLVMMember(op.Result().Type, 0))
	everyOther := func(start int64) *lanes.Vector {
		cut := descriptor.Cut{Start: b.Index(start), Size: b.Index(half.Shape[0]), Step: b.Index(2)}
		return half.Assemble(b, lanes.Move{Source: v, From: v.Layout(b).Slice([]descriptor.Cut{cut})})
	}
	setVectors(f, op.Result(), everyOther(0), everyOther(1))
}

// checkPart checks that a vector of type part lies at the attribute "pos" in the first operand.
func checkPart(op *ir.Op, part ir.Type) error {
	switch whole, start := op.Operands[0].Type, op.Attrs.Int("pos"); {
	case ir.ElemOf(whole) != ir.ElemOf(part):
		return fmt.Errorf("%s and %s must have the same element type", part, whole)
	case start < 0 || start > lengthOf(whole)-lengthOf(part):
		return fmt.Errorf("%s at position %d does not fit in %s", part, start, whole)
	case start%lengthOf(part) != 0:
		return fmt.Errorf("the position must be a multiple of %d, not %d", lengthOf(part), start)
	}
	return nil
}

func verifyInsertPart(m *ir.Module, op *ir.Op) error {
	if err := checkPart(op, op.Operands[1].Type); err != nil {
		return err
	}
	return verifyLikeFirst(m, op)
}

func partOf(f *codegen.Function, op *ir.Op, part *lanes.Type) *descriptor.View {
	whole := lanes.TypeOf(f, op.Operands[0].Type).Layout(f.Builder)
	return whole.Window(0, f.Index(op.Attrs.Int("pos")), f.Index(part.Shape[0]))
}

func lowerExtractPart(f *codegen.Function, op *ir.Op) {
	t := resultLanes(f, op)
	f.Set(op.Result(), t.Assemble(f.Builder, lanes.Move{Source: lanes.Of(f, op.Operands[0]), From: partOf(f, op, t)}))
}

func lowerInsertPart(f *codegen.Function, op *ir.Op) {
	part := lanes.Of(f, op.Operands[1])
	f.Set(op.Result(), lanes.Overwrite(f, op, op.Operands[0], part, partOf(f, op, part.Type)))
}

func laneNumbers(f *codegen.Function, t *lanes.Type) *lanes.Vector {
	return t.Tabulate(f.Builder, func(point []llbuild.Value) llbuild.Value { return f.Resize(point[0], t.Elem, false) })
}

// firstLanes returns the mask of type t whose lanes below an unsigned count are set.
func firstLanes(f *codegen.Function, t *lanes.Type, count llbuild.Value) *lanes.Vector {
	if llbuild.Width(count.Type()) < 32 {
		count = f.Resize(count, types.I32, false)
	}
	numbers := laneNumbers(f, lanes.NewType(&f.Target, t.Shape, count.Type()))
	return lanes.Map1(f.Builder, t, []*lanes.Vector{numbers}, func(number []llbuild.Value) llbuild.Value {
		return f.Compare(enum.IPredULT, number[0], count)
	})
}

func lowerActiveLanes(f *codegen.Function, op *ir.Op) {
	base, limit := operand(f, op, 0), operand(f, op, 1)
	count := f.Select(f.Compare(enum.IPredULT, base, limit), f.Sub(limit, base), llbuild.Zero(base.Type()))
	f.Set(op.Result(), firstLanes(f, resultLanes(f, op), count))
}
