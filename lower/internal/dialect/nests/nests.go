// Package nests holds the rows of the ops that package nest describes. Only passes make them.
package nests

import (
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/loops"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is the ops of nests.
var Dialect = &opdef.Dialect{Prefixes: []string{"nest"}, Ops: func() opdef.Table {
	values := opdef.Groups{opdef.Any.Many()}
	return opdef.Table{
		nest.RunOp: {
			Operands: values, Regions: []opdef.Region{{Terminator: nest.YieldOp}},
			Effects: ir.Reads | ir.Writes, Traits: ir.Repeats,
			Verify: verifyRun, Lower: loops.Lower,
		},
		nest.UncheckedOp: {
			Results: values, Regions: []opdef.Region{{Terminator: nest.YieldOp}},
			Effects: ir.Pure,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.WithoutChecks(func() { f.SetAll(op.Results, f.Run(op.Body())) })
			},
		},
		nest.OutOfLineOp: {
			Results: opdef.Groups{opdef.Any}, Regions: []opdef.Region{{Terminator: nest.YieldOp}},
			Effects: ir.Pure,
			Lower:   lowerOutOfLine,
		},
		nest.YieldOp: {
			Operands: values, Terminator: true, Parents: []string{nest.RunOp, nest.UncheckedOp, nest.OutOfLineOp},
			Effects: ir.Pure,
		},
		nest.ApartOp: {
			Operands: opdef.Groups{opdef.Ranked.Many()}, Results: opdef.Groups{opdef.Bool},
			Effects: ir.Pure,
			Lower:   lowerApart,
		},
		nest.SlotOp: {
			// There are never any sizes. As with an allocation, the group makes the static ones affine symbols.
			Operands: opdef.Groups{opdef.Ranked, opdef.Index, opdef.Index.Many().As("sizes")},
			Results:  opdef.Groups{opdef.Ranked},
			Effects:  ir.Pure, Traits: ir.Fresh,
			Lower: lowerSlot,
		},
		nest.SameSizeOp: {
			Operands: opdef.Groups{opdef.Index, opdef.Index},
			Attrs:    opdef.Attrs{opdef.Required("message", opdef.StringAttr)},
			Effects:  ir.Observable,
			Lower:    lowerSameSize,
		},
	}
}}

func verifyRun(_ *ir.Module, op *ir.Op) error {
	return opdef.CheckYield(op.Body(), ir.TypesOf(nest.Of(op).Arguments().Outputs))
}

func lowerOutOfLine(f *codegen.Function, op *ir.Op) {
	// This makes up for what the call and the test before it add to the cost of inlining the rest.
	if !slices.Contains(f.Func.FuncAttrs, llvm.FuncAttribute(enum.FuncAttrInlineHint)) {
		f.Func.FuncAttrs = append(slices.Clip(f.Func.FuncAttrs), enum.FuncAttrInlineHint)
	}
	t := f.LLVM(op.Result().Type)
	result := f.Slot(t, 0)
	part := f.Outline("nests", nil, func([]llbuild.Value) {
		f.Func.FuncAttrs = append(f.Func.FuncAttrs, enum.FuncAttrNoInline)
		f.Store(f.Run(op.Body())[0].(llbuild.Value), result)
	})
	f.Call(part.Callee, part.Captured...)
	f.Set(op.Result(), f.Load(t, result))
}

func lowerApart(f *codegen.Function, op *ir.Op) {
	all := llbuild.Value(llbuild.Bool(true))
	for pair := range slices.Chunk(op.Operands, 2) {
		if pair[0] == pair[1] {
			all = f.And(all, f.View(pair[0]).Injective())
		} else {
			all = f.And(all, descriptor.Disjoint(f.View(pair[0]), f.View(pair[1])))
		}
	}
	f.Set(op.Result(), all)
}

// lowerSlot gives the buffer an allocated pointer of its own, by which a program may tell it from others.
func lowerSlot(f *codegen.Function, op *ir.Op) {
	t := op.Result().Type.(*ir.MemRefType)
	elem := f.LLVM(t.Elem)
	first := f.Cast(f.AlignUp(f.View(op.Operands[0]).Address(f.Scalar(op.Operands[1])), nest.SlotAlignment), elem)
	f.SetView(op.Result(), descriptor.At(f.Builder, elem, first, first).RowMajor(f.Indices(t.Shape)))
}

func lowerSameSize(f *codegen.Function, op *ir.Op) {
	sizes := f.Scalars(op.Operands)
	f.Check(f.Equal(sizes[0], sizes[1]), op.Attrs.Text("message"), sizes...)
}
