package memref

import (
	"fmt"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func atomicOps() ops.Table {
	number := ops.Signless.Or(ops.Float)
	return ops.Table{
		"memref.atomic_rmw": {
			Summary:  "Combines a value into an element of at most 64 bits, atomically, and returns the old element.",
			Operands: ops.Groups{number, ops.Ranked, ops.Index.Many()}, Results: ops.Groups{number},
			Attrs:  ops.Attrs{ops.Required("kind", ops.EnumAttr(ir.ReductionKinds)).Of(ir.I64)},
			Verify: verifyAtomic, Lower: lowerAtomic,
		},
		"memref.generic_atomic_rmw": {
			Summary:  "Replaces an element with what the region makes of it, atomically, and returns the old element.",
			Operands: ops.Groups{ops.Ranked, ops.Index.Many()}, Results: ops.Groups{number},
			Regions: []ops.Region{{Terminator: "memref.atomic_yield"}},
			Verify:  verifyGenericAtomic,
			Lower: func(f *ops.Function, op *ir.Op) {
				exchange(f, op, address(f, op.Operands), func(old llbuild.Value) llbuild.Value {
					return f.Run(op.Body(), old)[0].(llbuild.Value)
				})
			},
		},
		"memref.atomic_yield": {
			Summary:  "Gives the new element.",
			Operands: ops.Groups{ops.Any}, Terminator: true, Parents: []string{"memref.generic_atomic_rmw"},
		},
	}
}

func checkAtomicAccess(element []*ir.Value, values ...*ir.Value) error {
	if t := values[0].Type; ir.BitWidth(t) > 64 {
		return fmt.Errorf("%s is wider than 64 bits, and so has no atomic operations without libatomic", t)
	}
	return checkAccess(element, values...)
}

func verifyAtomic(_ *ops.Module, op *ir.Op) error {
	kind, class := ir.ReductionKinds[op.Attrs.Int("kind")], ops.Signless
	if strings.HasSuffix(kind, "f") {
		class = ops.Float
	}
	if t := op.Result().Type; kind != "assign" && !class.Has(t) {
		return fmt.Errorf("'%s' needs %s, not %s", kind, class.Name, t)
	}
	return checkAtomicAccess(op.Operands[1:], op.Operands[0], op.Result())
}

func lowerAtomic(f *ops.Function, op *ir.Op) {
	kind, t := ir.ReductionKinds[op.Attrs.Int("kind")], op.Result().Type
	x, pointer := f.Scalar(op.Operands[0]), address(f, op.Operands[1:])
	instruction, native := map[string]enum.AtomicOp{
		"addi": enum.AtomicOpAdd, "andi": enum.AtomicOpAnd, "ori": enum.AtomicOpOr, "xori": enum.AtomicOpXor,
		"maxs": enum.AtomicOpMax, "mins": enum.AtomicOpMin, "maxu": enum.AtomicOpUMax, "minu": enum.AtomicOpUMin,
		"assign": enum.AtomicOpXChg,
	}[kind]
	if native && ops.Signless.Has(t) && int64(ir.BitWidth(t)) == 8*f.SizeOf(x.Type()) {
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

// exchange retries update until no other thread has changed the element meanwhile. It compares the stored bits, so
// that NaNs and odd widths work.
func exchange(f *ops.Function, op *ir.Op, pointer llbuild.Value, update func(old llbuild.Value) llbuild.Value) {
	elem := f.LLVM(op.Result().Type)
	size := f.SizeOf(elem)
	bits, stored := llbuild.IntType(llbuild.Width(elem)), llbuild.IntType(int(8*size))
	pointer = f.Cast(pointer, stored)
	initial := f.Load(stored, pointer)
	initial.Atomic, initial.Ordering, initial.Align = true, enum.AtomicOrderingMonotonic, llvm.Align(size)

	retry, done := f.NewJoin("retry", stored), f.NewBlock("exchanged")
	f.Jump(retry, initial)
	f.Enter(retry.Block)
	old := f.Coerce(f.Resize(retry.Args[0], bits, false), elem)
	next := f.Resize(f.Coerce(update(old), bits), stored, false)
	outcome := f.Emit(&llvm.InstCmpXchg{Ptr: pointer, Cmp: retry.Args[0], New: next, Typ: types.NewStruct(stored, types.I1),
		SuccessOrdering: enum.AtomicOrderingAcquireRelease, FailureOrdering: enum.AtomicOrderingMonotonic})
	seen, succeeded := f.Extract(outcome, 0), f.Extract(outcome, 1)
	f.Block.NewCondBr(succeeded, done, f.Edge(retry, seen))
	f.Enter(done)
	f.Set(op.Result(), old)
}

func verifyGenericAtomic(_ *ops.Module, op *ir.Op) error {
	element := ir.TypesOf(op.Results)
	if err := checkAtomicAccess(op.Operands, op.Result()); err != nil {
		return err
	}
	if err := ops.Match("the region must take", element, "it takes", op.Body().Args); err != nil {
		return err
	}
	if culprit := findEffect(op.Body()); culprit != nil {
		return ops.Errorf(culprit, "the region of an atomic update may run several times, so it cannot touch memory or call functions")
	}
	return ops.CheckYield(op.Body(), element)
}

// findEffect returns an op that does more than compute values, if block holds one.
func findEffect(block *ir.Block) *ir.Op {
	for _, op := range block.Ops {
		if hasEffects(op) {
			return op
		}
		for _, region := range op.Regions {
			for _, inner := range region.Blocks {
				if culprit := findEffect(inner); culprit != nil {
					return culprit
				}
			}
		}
	}
	return nil
}

func hasEffects(op *ir.Op) bool {
	verbs := []string{"load", "store", "alloc", "alloca", "realloc", "dealloc", "copy", "prefetch", "atomic_rmw",
		"generic_atomic_rmw", "call", "call_indirect", "print", "assert"}
	dialect, verb, _ := strings.Cut(op.Name, ".")
	return slices.Contains(verbs, verb) || dialect == "linalg" && len(op.Results) == 0
}
