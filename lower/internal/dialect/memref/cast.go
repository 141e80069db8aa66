package memref

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func castOps() opdef.Table {
	return opdef.Table{
		"memref.cast": {
			Summary:  "Forgets or promises sizes, strides, the offset or the rank.",
			Operands: anyMemRef, Results: anyMemRef,
			Effects: ir.Pure, Traits: ir.SameView,
			Verify: verifyCast, Lower: lowerCast,
		},
		"memref.memory_space_cast": {
			Summary:  "The same view in another memory space.",
			Operands: anyMemRef, Results: anyMemRef,
			Effects: ir.Pure, Traits: ir.SameView,
			Verify: verifySpaceCast, Lower: lowerSpaceCast,
		},
		"memref.assume_alignment": {
			Summary:  "Promises that the buffer is aligned, wherever in it the view starts.",
			Operands: ranked, Results: ranked,
			Attrs:   opdef.Attrs{opdef.Required("alignment", opdef.AlignmentAttr).Of(ir.I32)},
			Effects: ir.Pure, Traits: ir.SameView,
			Verify: opdef.SameTypes, Lower: lowerAssumeAlignment,
		},
		"memref.distinct_objects": {
			Summary:  "Promises that memrefs do not overlap, and returns them.",
			Operands: opdef.Groups{opdef.Ranked, opdef.Ranked.Many()}, Results: opdef.Groups{opdef.Ranked.Many()},
			Effects: ir.Pure, Traits: ir.SameView,
			Verify: func(_ *ir.Module, op *ir.Op) error {
				return opdef.Match("the operands are", ir.TypesOf(op.Operands), "the results are", op.Results)
			},
			Lower: func(f *codegen.Function, op *ir.Op) { f.SetAll(op.Results, f.GetAll(op.Operands)) },
		},
	}
}

func verifyCast(m *ir.Module, op *ir.Op) error {
	source, result := op.Operands[0], op.Result()
	if err := checkContents(source, result); err != nil {
		return err
	}
	switch fromRanked, toRanked := opdef.Ranked.Has(source.Type), opdef.Ranked.Has(result.Type); {
	case !fromRanked && !toRanked:
		return errors.New("one of the two types must be ranked")
	case fromRanked && toRanked && common.CheckView(m, op, common.Static(source), ir.Compatible) != nil:
		return fmt.Errorf("%s cannot be a %s: a rank, size, stride or offset differs", source.Type, result.Type)
	case fromRanked && toRanked && ordersDiffer(common.MemRefOf(source), common.MemRefOf(result)):
		return fmt.Errorf("%s cannot be a %s: the dimensions are stored in another order", source.Type, result.Type)
	}
	return nil
}

// ordersDiffer catches what dynamic strides hide.
func ordersDiffer(a, b *ir.MemRefType) bool {
	orderA, denseA := descriptor.StorageOrder(a)
	orderB, denseB := descriptor.StorageOrder(b)
	return denseA && denseB && !slices.Equal(orderA, orderB)
}

func lowerCast(f *codegen.Function, op *ir.Op) {
	source, result := op.Operands[0], op.Result()
	if unranked, ok := f.Get(source).(*descriptor.Unranked); ok {
		f.Set(result, f.Module.Ranked(result.Type).FromUnranked(unranked))
	} else if opdef.Ranked.Has(result.Type) {
		f.SetView(result, f.View(source))
	} else {
		f.Set(result, f.Module.Ranked(source.Type).Unrank(f.View(source)))
	}
	to, isRanked := result.Type.(*ir.MemRefType)
	if !isRanked || !f.Checking() {
		return
	}
	from, _ := source.Type.(*ir.MemRefType)
	order, isDense := descriptor.StorageOrder(to)
	if isDense && (from == nil || !ir.SameAttr(from.Layout, to.Layout)) {
		f.View(result).CheckDense(order)
	}
}

func verifySpaceCast(m *ir.Module, op *ir.Op) error {
	_, space := ir.Contents(op.Result().Type)
	if source, ok := op.Operands[0].Type.(*ir.MemRefType); ok {
		return opdef.ResultIs(op, m.Types.MemRef(source.Shape, source.Elem, source.Layout, space))
	}
	return opdef.ResultIs(op, m.Types.Unranked(elemOf(op.Operands[0]), space))
}

func lowerSpaceCast(f *codegen.Function, op *ir.Op) {
	view, isRanked := f.Get(op.Operands[0]).(*descriptor.View)
	if !isRanked {
		f.Set(op.Result(), f.Get(op.Operands[0])) // on a CPU the stored pointers keep their bits
		return
	}
	pointer := f.Module.Ranked(op.Result().Type).Pointer()
	f.SetView(op.Result(), view.In(f.Coerce(view.Allocated(), pointer), f.Coerce(view.Aligned(), pointer)))
}

func lowerAssumeAlignment(f *codegen.Function, op *ir.Op) {
	view, align := f.View(op.Operands[0]), op.Attrs.Int("alignment")
	f.Set(op.Result(), view)
	if f.Checking() {
		excess := f.Misalignment(view.Aligned(), align)
		message := fmt.Sprintf("the address is %%lld more than a multiple of %d", align)
		f.Check(f.Equal(excess, f.Index(0)), message, excess)
		return
	}
	// Upstream's lowering takes the promise to be of the first element, and programs rely on that too. LLVM is told
	// only where the two are the same.
	offset, known := llbuild.Known(view.Offset())
	if known && offset*f.SizeOf(view.Unit())%align == 0 {
		f.AssumeAligned(view.Aligned(), align)
	}
}
