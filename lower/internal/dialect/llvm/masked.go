package llvm

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// maskedOps touch memory only for the lanes that are set in a mask.
func maskedOps() opdef.Table {
	aligned := opdef.Attrs{opdef.Required("alignment", alignment.Kind).Of(ir.I32)}
	load := func(summary string, address, otherwise opdef.Class, attrs opdef.Attrs, lower lowering) opdef.Row {
		return opdef.Row{
			Summary:  summary,
			Operands: opdef.Groups{address, maskVector, otherwise}, Results: opdef.Groups{vector}, Attrs: attrs,
			Effects: ir.Reads,
			Verify:  verifyMaskedLoad, Lowerable: checkUnpacked, Lower: lower,
		}
	}
	store := func(summary string, address opdef.Class, attrs opdef.Attrs, lower lowering) opdef.Row {
		return opdef.Row{
			Summary:  summary,
			Operands: opdef.Groups{vector, address, maskVector}, Attrs: attrs,
			Effects: ir.Writes,
			Verify:  verifyLengths, Lowerable: checkUnpacked, Lower: lower,
		}
	}
	return opdef.Table{
		"llvm.intr.masked.load": load("Reads the lanes that are set in a mask.",
			pointer, vector.Optional(), aligned, lowerMaskedLoad),
		"llvm.intr.masked.gather": load("Reads each lane that is set through its own pointer.",
			pointerVector, vector.Optional(), aligned, lowerGather),
		"llvm.intr.masked.expandload": load("Reads adjacent elements into the lanes that are set.",
			pointer, vector, nil, lowerExpand),
		"llvm.intr.masked.store": store("Writes the lanes that are set in a mask.", pointer, aligned, lowerMaskedStore),
		"llvm.intr.masked.scatter": store("Writes each lane that is set through its own pointer, first to last.",
			pointerVector, aligned, lowerScatter),
		"llvm.intr.masked.compressstore": store("Writes the lanes that are set to adjacent elements.",
			pointer, nil, lowerCompress),
	}
}

func verifyLengths(_ *ir.Module, op *ir.Op) error { return checkLengths(op) }

func verifyMaskedLoad(_ *ir.Module, op *ir.Op) error {
	if err := checkLengths(op); err != nil {
		return err
	}
	return opdef.AllSame(op.Operands[2:], op.Results)
}

// checkUnpacked refuses lanes such as i1 behind one pointer. LLVM packs them if it sees a full mask, and else does not.
func checkUnpacked(m *codegen.Module, op *ir.Op) error {
	data := slices.Concat(op.Results, op.Operands)[0].Type
	onePointer := slices.ContainsFunc(ir.TypesOf(op.Operands), pointer.Has)
	if onePointer && !m.HasNoPadding(m.LLVM(ir.ElemOf(data))) {
		return fmt.Errorf("the lanes of %s are packed, so they cannot be accessed one by one", data)
	}
	return nil
}

// promisedAlign returns the alignment of an op's address. One that has no such attribute promises none.
func promisedAlign(op *ir.Op) int64 { return max(op.Attrs.Int("alignment"), 1) }

// elementsAt returns the view of as many elements as a vector has lanes.
func elementsAt(f *codegen.Function, address *ir.Value, t *lanes.Type) *descriptor.View {
	start := f.Cast(f.Scalar(address), t.Elem)
	return descriptor.At(f.Builder, t.Elem, start, start).RowMajor(lanes.Sizes(f.Builder, t.Shape))
}

func maskedTransfer(f *codegen.Function, memory *descriptor.View, mask *lanes.Vector, align int64) lanes.Transfer {
	transfer := lanes.Block(memory, []llbuild.Value{f.Index(0)}, 1)
	transfer.Mask, transfer.Align = mask, align
	return transfer
}

// passedThrough returns what a load gives in the lanes that are masked off.
func passedThrough(f *codegen.Function, op *ir.Op) *lanes.Vector {
	if len(op.Operands) > 2 {
		return lanes.Of(f, op.Operands[2])
	}
	return resultLanes(f, op).Undefined(f.Builder).(*lanes.Vector)
}

func lowerMaskedLoad(f *codegen.Function, op *ir.Op) {
	t := resultLanes(f, op)
	transfer := maskedTransfer(f, elementsAt(f, op.Operands[0], t), lanes.Of(f, op.Operands[1]), promisedAlign(op))
	f.Set(op.Result(), transfer.Read(f.Builder, t, passedThrough(f, op)))
}

func lowerMaskedStore(f *codegen.Function, op *ir.Op) {
	v, mask := lanes.Of(f, op.Operands[0]), lanes.Of(f, op.Operands[2])
	maskedTransfer(f, elementsAt(f, op.Operands[1], v.Type), mask, promisedAlign(op)).Write(f.Builder, v)
}

// An addressing returns the address of a lane, given how many that come before it are set.
type addressing func(lane, setBefore llbuild.Value) llbuild.Value

func scattered(f *codegen.Function, pointers *ir.Value) addressing {
	read := lanes.Of(f, pointers).Reader()
	return func(lane, _ llbuild.Value) llbuild.Value { return read([]llbuild.Value{lane}) }
}

func adjacent(f *codegen.Function, start *ir.Value, t *lanes.Type) addressing {
	elements := elementsAt(f, start, t)
	return func(_, setBefore llbuild.Value) llbuild.Value { return elements.Address(setBefore) }
}

// eachSet runs body for the lanes that are set in a mask, in order.
func eachSet(f *codegen.Function, mask *lanes.Vector, addressOf addressing, body func(lane, address llbuild.Value)) {
	isSet, none := mask.Reader(), []llbuild.Value{f.Index(0)}
	f.Fold(f.Index(mask.Shape[0]), none, func(lane llbuild.Value, count []llbuild.Value) []llbuild.Value {
		set := isSet([]llbuild.Value{lane})
		f.If(set, func() { body(lane, addressOf(lane, count[0])) })
		return []llbuild.Value{f.Add(count[0], f.Resize(set, f.IndexType, false))}
	})
}

func loadEach(f *codegen.Function, op *ir.Op, addressOf addressing) {
	elem := resultLanes(f, op).Elem
	f.Set(op.Result(), passedThrough(f, op).Overwrite(func(result *descriptor.View) {
		eachSet(f, lanes.Of(f, op.Operands[1]), addressOf, func(lane, address llbuild.Value) {
			load := f.Load(elem, address)
			load.Align = lanes.LaneAlign(f.Builder, elem, promisedAlign(op))
			f.Store(load, result.Inside(lane))
		})
	}))
}

func storeEach(f *codegen.Function, op *ir.Op, addressOf addressing) {
	v := lanes.Of(f, op.Operands[0])
	read, align := v.Reader(), lanes.LaneAlign(f.Builder, v.Elem, promisedAlign(op))
	eachSet(f, lanes.Of(f, op.Operands[2]), addressOf, func(lane, address llbuild.Value) {
		f.Store(read([]llbuild.Value{lane}), address).Align = align
	})
}

func lowerGather(f *codegen.Function, op *ir.Op) { loadEach(f, op, scattered(f, op.Operands[0])) }

func lowerScatter(f *codegen.Function, op *ir.Op) { storeEach(f, op, scattered(f, op.Operands[1])) }

func lowerExpand(f *codegen.Function, op *ir.Op) {
	loadEach(f, op, adjacent(f, op.Operands[0], resultLanes(f, op)))
}

func lowerCompress(f *codegen.Function, op *ir.Op) {
	storeEach(f, op, adjacent(f, op.Operands[1], lanes.TypeOf(f, op.Operands[0].Type)))
}
