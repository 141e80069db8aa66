package llvm

import (
	"errors"
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func atomicOps() opdef.Table {
	const effects = ir.Reads | ir.Writes | ir.Observable
	element, compared := integer.Or(float).Or(pointer), integer.Or(pointer)
	anyOrder := ordering("monotonic", "acquire", "release", "acq_rel", "seq_cst")
	return opdef.Table{
		"llvm.atomicrmw": {
			Summary:  "Combines a value of at most 64 bits into memory, atomically, and returns the old value.",
			Operands: opdef.Groups{pointer, element}, Results: opdef.Groups{element},
			Attrs: opdef.Attrs{
				opdef.Required("bin_op", opdef.EnumAttr(ir.LLVMAtomicUpdates)).Of(ir.I64),
				opdef.Required("ordering", anyOrder).Of(ir.I64), alignment, opdef.Property("volatile_"),
			},
			Effects: effects, Ordered: showsOrder,
			Verify: verifyUpdate, Lowerable: checkLockFree, Lower: lowerUpdate,
		},
		"llvm.cmpxchg": {
			Summary: "Stores a value if memory holds the expected one, atomically. " +
				"Returns what it held, and whether it did.",
			Operands: opdef.Groups{pointer, compared, compared}, Results: opdef.Groups{value},
			Attrs: opdef.Attrs{
				opdef.Required("success_ordering", anyOrder).Of(ir.I64),
				opdef.Required("failure_ordering", ordering("monotonic", "acquire", "seq_cst")).Of(ir.I64), alignment,
				opdef.Property("weak"), opdef.Property("volatile_"),
			},
			Effects: effects, Ordered: opdef.Always,
			Verify: func(m *ir.Module, op *ir.Op) error {
				if err := opdef.AllSame(op.Operands[1:]); err != nil {
					return err
				}
				return opdef.ResultIs(op, m.Types.LLVMStruct("", []ir.Type{op.Operands[1].Type, ir.I1}, false))
			},
			Lowerable: checkLockFree, Lower: lowerExchange,
		},
		"llvm.fence": {
			Summary: "Orders the accesses to memory before and after it.",
			Attrs: opdef.Attrs{
				opdef.Required("ordering", ordering("acquire", "release", "acq_rel", "seq_cst")).Of(ir.I64),
			},
			Effects: effects,
			Lower:   lowerFence,
		},
	}
}

// ordering is the kind of the numbers of some orderings.
func ordering(names ...string) opdef.AttrKind {
	return opdef.IntAttrWhere(fmt.Sprint("one of the orderings ", names), func(n int64) bool {
		return 0 <= n && n < int64(len(ir.LLVMOrderings)) && slices.Contains(names, ir.LLVMOrderings[n])
	})
}

func checkLockFree(m *codegen.Module, op *ir.Op) error {
	t, align := op.Operands[1].Type, op.Attrs.Int("alignment")
	switch {
	case !pointer.Has(t) && !slices.Contains([]int{8, 16, 32, 64}, ir.BitWidth(t)):
		return fmt.Errorf("an atomic access takes a pointer or a number of 8, 16, 32 or 64 bits, not %s", t)
	case align != 0 && align < m.SizeOf(m.LLVM(t)):
		return errors.New("an atomic access needs an alignment of at least its size")
	}
	return nil
}

// integerUpdates are those that LLVM 14 has an instruction for.
var integerUpdates = map[string]enum.AtomicOp{
	"xchg": enum.AtomicOpXChg, "add": enum.AtomicOpAdd, "sub": enum.AtomicOpSub,
	"_and": enum.AtomicOpAnd, "nand": enum.AtomicOpNAnd, "_or": enum.AtomicOpOr, "_xor": enum.AtomicOpXor,
	"max": enum.AtomicOpMax, "min": enum.AtomicOpMin, "umax": enum.AtomicOpUMax, "umin": enum.AtomicOpUMin,
}

// floatUpdates gives the mnemonic of the arith op that computes each.
var floatUpdates = map[string]string{
	"fadd": "addf", "fsub": "subf", "fmax": "maxnumf", "fmin": "minnumf",
	"fmaximum": "maximumf", "fminimum": "minimumf",
}

func updateOf(op *ir.Op) string { return ir.LLVMAtomicUpdates[op.Attrs.Int("bin_op")] }

func verifyUpdate(_ *ir.Module, op *ir.Op) error {
	kind, t, class := updateOf(op), op.Operands[1].Type, integer
	if floatUpdates[kind] != "" {
		class = float
	}
	if kind != "xchg" && !class.Has(t) {
		return fmt.Errorf("'%s' needs %s, not %s", kind, class.Name, t)
	}
	return opdef.ResultIs(op, t)
}

func lowerUpdate(f *codegen.Function, op *ir.Op) {
	kind, t, address, x := updateOf(op), op.Result().Type, operand(f, op, 0), operand(f, op, 1)
	how := llbuild.Atomic{Ordering: orderings[op.Attrs.Int("ordering")], Volatile: op.Attrs.Has("volatile_")}
	instruction, native := integerUpdates[kind]
	if !native {
		f.Set(op.Result(), f.Update(how, x.Type(), address, func(old llbuild.Value) llbuild.Value {
			return updated(f, kind, t, old, x)
		}))
		return
	}
	// LLVM 14 exchanges pointers and floats only as integers.
	toBits, fromBits := f.Coerce, f.Coerce
	if pointer.Has(t) {
		toBits, fromBits = f.PointerToInt, f.IntToPointer
	}
	bits := llbuild.IntType(int(8 * f.SizeOf(x.Type())))
	old := f.Emit(&llvm.InstAtomicRMW{
		Op: instruction, Dst: f.Cast(address, bits), X: toBits(x, bits), Typ: bits,
		Ordering: how.Ordering, Volatile: how.Volatile,
	})
	f.Set(op.Result(), fromBits(old, f.LLVM(t)))
}

// updated computes an update that has no instruction.
func updated(f *codegen.Function, kind string, t ir.Type, old, x llbuild.Value) llbuild.Value {
	if name := floatUpdates[kind]; name != "" {
		return scalar.Binary(f.Builder, name, t, old, x, nil)
	}
	zero, one := llbuild.Int(x.Type(), 0), llbuild.Int(x.Type(), 1)
	switch kind {
	case "uinc_wrap":
		return f.Select(f.Compare(enum.IPredUGE, old, x), zero, f.Add(old, one))
	case "udec_wrap":
		return f.Select(f.Or(f.Equal(old, zero), f.Compare(enum.IPredUGT, old, x)), x, f.Sub(old, one))
	case "usub_cond":
		return f.Select(f.Compare(enum.IPredUGE, old, x), f.Sub(old, x), old)
	}
	return f.Intrinsic("llvm.usub.sat", old, x)
}

func lowerExchange(f *codegen.Function, op *ir.Op) {
	t := f.LLVM(op.Operands[1].Type)
	outcome := f.Emit(&llvm.InstCmpXchg{
		Ptr: f.Cast(operand(f, op, 0), t), Cmp: f.Coerce(operand(f, op, 1), t), New: f.Coerce(operand(f, op, 2), t),
		Typ:             types.NewStruct(t, types.I1),
		SuccessOrdering: orderings[op.Attrs.Int("success_ordering")],
		FailureOrdering: orderings[op.Attrs.Int("failure_ordering")],
		Weak:            op.Attrs.Has("weak"), Volatile: op.Attrs.Has("volatile_"),
	})
	f.Set(op.Result(), outcome)
}

// lowerFence widens a scope that a CPU does not have to all threads.
func lowerFence(f *codegen.Function, op *ir.Op) {
	fence := llvm.NewFence(orderings[op.Attrs.Int("ordering")])
	if scope := op.Attrs.Text("syncscope"); scope == "singlethread" {
		fence.SyncScope = scope
	}
	f.Do(fence)
}

// showsOrder reports whether atomic updates may leave another result if they come in another order.
func showsOrder(op *ir.Op) bool {
	commuting := []string{"add", "sub", "_and", "_or", "_xor", "max", "min", "umax", "umin"}
	return !slices.Contains(commuting, ir.LLVMAtomicUpdates[op.Attrs.Int("bin_op")])
}
