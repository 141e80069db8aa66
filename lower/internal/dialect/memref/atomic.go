package memref

import (
	"fmt"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func atomicOps() opdef.Table {
	number := opdef.Signless.Or(opdef.Float)
	return opdef.Table{
		"memref.atomic_rmw": {
			Summary:  "Combines a value into an element of at most 64 bits, atomically, and returns the old element.",
			Operands: opdef.Groups{number, opdef.Ranked, opdef.Index.Many()}, Results: opdef.Groups{number},
			Attrs:   opdef.Attrs{opdef.Required("kind", opdef.EnumAttr(ir.ReductionKinds)).Of(ir.I64)},
			Effects: ir.Reads | ir.Writes | ir.Observable, Ordered: showsOrder,
			Verify: verifyAtomic, Lowerable: checkAtomicWidth, Lower: lowerAtomic,
		},
		"memref.generic_atomic_rmw": {
			Summary:  "Replaces an element with what the region makes of it, atomically, and returns the old element.",
			Operands: opdef.Groups{opdef.Ranked, opdef.Index.Many()}, Results: opdef.Groups{number},
			Regions: []opdef.Region{{Terminator: "memref.atomic_yield"}},
			Effects: ir.Reads | ir.Writes | ir.Observable, Ordered: opdef.Always, Traits: ir.Repeats,
			Verify: verifyGenericAtomic, VerifyLate: verifyUpdateRepeats, Lowerable: checkAtomicWidth,
			Lower: func(f *codegen.Function, op *ir.Op) {
				exchange(f, op, address(f, op.Operands), func(old llbuild.Value) llbuild.Value {
					return f.Run(op.Body(), old)[0].(llbuild.Value)
				})
			},
		},
		"memref.atomic_yield": {
			Summary:  "Gives the new element.",
			Operands: opdef.Groups{opdef.Any}, Terminator: true, Parents: []string{"memref.generic_atomic_rmw"},
			Effects: ir.Pure,
		},
	}
}

func checkAtomicWidth(_ *codegen.Module, op *ir.Op) error {
	if t := op.Result().Type; ir.BitWidth(t) > 64 {
		return fmt.Errorf("%s is wider than 64 bits, and so has no atomic operations without libatomic", t)
	}
	return nil
}

func verifyAtomic(_ *ir.Module, op *ir.Op) error {
	kind, class := ir.ReductionKinds[op.Attrs.Int("kind")], opdef.Signless
	if strings.HasSuffix(kind, "f") {
		class = opdef.Float
	}
	if t := op.Result().Type; kind != "assign" && !class.Has(t) {
		return fmt.Errorf("'%s' needs %s, not %s", kind, class.Name, t)
	}
	return checkAccess(op.Operands[1:], op.Operands[0], op.Result())
}

func lowerAtomic(f *codegen.Function, op *ir.Op) {
	kind, t := ir.ReductionKinds[op.Attrs.Int("kind")], op.Result().Type
	x, pointer := f.Scalar(op.Operands[0]), address(f, op.Operands[1:])
	instruction, native := map[string]enum.AtomicOp{
		"addi": enum.AtomicOpAdd, "andi": enum.AtomicOpAnd, "ori": enum.AtomicOpOr, "xori": enum.AtomicOpXor,
		"maxs": enum.AtomicOpMax, "mins": enum.AtomicOpMin, "maxu": enum.AtomicOpUMax, "minu": enum.AtomicOpUMin,
		"assign": enum.AtomicOpXChg,
	}[kind]
	if native && opdef.Signless.Has(t) && int64(ir.BitWidth(t)) == 8*f.SizeOf(x.Type()) {
		f.Set(op.Result(), f.Emit(&llvm.InstAtomicRMW{Op: instruction, Dst: f.Cast(pointer, x.Type()), X: x,
			Typ: x.Type(), Ordering: enum.AtomicOrderingAcquireRelease}))
		return
	}
	exchange(f, op, pointer, func(old llbuild.Value) llbuild.Value {
		if kind == "assign" {
			return x
		}
		return scalar.Reduce(f.Builder, kind, t, old, x)
	})
}

// exchange gives op the old element, after replacing it atomically.
func exchange(f *codegen.Function, op *ir.Op, pointer llbuild.Value, update func(old llbuild.Value) llbuild.Value) {
	how := llbuild.Atomic{Ordering: enum.AtomicOrderingAcquireRelease}
	f.Set(op.Result(), f.Update(how, f.LLVM(op.Result().Type), pointer, update))
}

func verifyGenericAtomic(_ *ir.Module, op *ir.Op) error {
	element := ir.TypesOf(op.Results)
	if err := checkAccess(op.Operands, op.Result()); err != nil {
		return err
	}
	if err := opdef.Match("the region must take", element, "it takes", op.Body().Args); err != nil {
		return err
	}
	return opdef.CheckYield(op.Body(), element)
}

// verifyUpdateRepeats checks that the region only computes. A view op may read the sizes that it is given.
func verifyUpdateRepeats(_ *analysis.Roles, op *ir.Op) error {
	for inner := range op.Body().Walk() {
		if inner.Effects() != 0 && !inner.Is(ir.AnyView) {
			return inner.Errorf("the region of an atomic update may run several times, " +
				"so it cannot touch memory or call functions")
		}
	}
	return nil
}

// showsOrder reports whether atomic updates leave another result if they come in another order.
func showsOrder(op *ir.Op) bool {
	return slices.Contains([]string{"addf", "mulf", "assign"}, ir.ReductionKinds[op.Attrs.Int("kind")])
}
