package llvm

import (
	"errors"
	"fmt"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// alignment is left to LLVM when it is 0.
var alignment = opdef.Optional("alignment", opdef.AttrKind{Name: opdef.AlignmentAttr.Name, Has: func(a ir.Attr) bool {
	n, ok := a.(ir.Int)
	return ok && n.Big().Sign() == 0 || opdef.AlignmentAttr.Has(a)
}}).Of(ir.I64)

func memoryOps() opdef.Table {
	elemType := opdef.Required("elem_type", opdef.TypeAttr)
	access := opdef.Attrs{
		alignment, opdef.Optional("ordering", opdef.EnumAttr(ir.LLVMOrderings)).Of(ir.I64), opdef.Property("volatile_"),
	}
	return opdef.Table{
		"llvm.alloca": {
			Summary:  "Reserves stack memory for a number of elements.",
			Operands: opdef.Groups{integer}, Results: opdef.Groups{pointer}, Attrs: opdef.Attrs{elemType, alignment},
			Effects:   ir.Allocates,
			Lowerable: checkElemType, Lower: lowerAlloca,
		},
		"llvm.getelementptr": lanewise(opdef.Row{
			Summary:  "The address of an element, and of members inside it.",
			Operands: opdef.Groups{pointer, integer.Many()}, Results: opdef.Groups{pointer},
			Attrs: opdef.Attrs{
				elemType, opdef.Required("rawConstantIndices", opdef.IntsAttr).Of(ir.I32), opdef.Property("noWrapFlags"),
			},
			Effects: ir.Pure, Traits: ir.PartView,
			Verify: verifyElementPointer, Lowerable: checkElemType, Lower: lowerElementPointer,
		}),
		"llvm.load": {
			Summary:  "Reads through a pointer.",
			Operands: opdef.Groups{pointer}, Results: opdef.Groups{value}, Attrs: access,
			Effects: ir.Reads, Volatile: isOrdered,
			Lowerable: func(m *codegen.Module, op *ir.Op) error {
				return checkAtomic(m, op, op.Result().Type, "acquire")
			},
			Lower: lowerLoad,
		},
		"llvm.store": {
			Summary:  "Writes through a pointer.",
			Operands: opdef.Groups{value, pointer}, Attrs: access,
			Effects: ir.Writes, Volatile: isOrdered,
			Lowerable: func(m *codegen.Module, op *ir.Op) error {
				return checkAtomic(m, op, op.Operands[0].Type, "release")
			},
			Lower: lowerStore,
		},
	}
}

func elemTypeOf(op *ir.Op) ir.Type { return ir.Get[ir.Type](op.Attrs, "elem_type") }

func checkElemType(m *codegen.Module, op *ir.Op) error {
	_, err := held(m, elemTypeOf(op))
	return err
}

func lowerAlloca(f *codegen.Function, op *ir.Op) {
	count := f.Resize(operand(f, op, 0), f.IndexType, false)
	memory := f.Allocate(f.LLVM(elemTypeOf(op)), count, op.Attrs.Int("alignment"))
	if t := op.Result().Type; t.(*ir.LLVMPointerType).Space != 0 {
		memory = f.Coerce(memory, f.LLVM(t))
	}
	f.Set(op.Result(), memory)
}

// reached returns the type that the indices of a getelementptr lead to. The first steps over whole elements.
func reached(op *ir.Op) (ir.Type, error) {
	t := elemTypeOf(op)
	for i, n := range op.Attrs.Ints("rawConstantIndices") {
		switch array, isArray := t.(*ir.LLVMArrayType); {
		case i == 0:
		case isArray:
			t = array.Elem
		case !isAggregate(t):
			return nil, fmt.Errorf("index %d goes into %s, which has no members", i+1, t)
		case n == ir.LLVMDynamicIndex:
			return nil, fmt.Errorf("index %d goes into a struct, so it must be written as a number", i+1)
		case ir.LLVMMember(t, n) == nil:
			return nil, fmt.Errorf("%s has no member %d", t, n)
		default:
			t = ir.LLVMMember(t, n)
		}
	}
	return t, nil
}

func verifyElementPointer(_ *ir.Module, op *ir.Op) error {
	open := 0
	for _, n := range op.Attrs.Ints("rawConstantIndices") {
		if n == ir.LLVMDynamicIndex {
			open++
		}
	}
	if given := len(op.Operands) - 1; given != open {
		return fmt.Errorf("'rawConstantIndices' calls for %s, not %d", diag.Count(open, "index operand"), given)
	}
	if _, err := reached(op); err != nil {
		return err
	}
	return opdef.ResultIs(op, op.Operands[0].Type)
}

func lowerElementPointer(f *codegen.Function, op *ir.Op) {
	var indices []llbuild.Value
	dynamic := op.Operands[1:]
	for _, n := range op.Attrs.Ints("rawConstantIndices") {
		if n == ir.LLVMDynamicIndex {
			indices, dynamic = append(indices, f.Scalar(dynamic[0])), dynamic[1:]
		} else {
			indices = append(indices, llbuild.Int(types.I32, n))
		}
	}
	result, _ := reached(op)
	f.Set(op.Result(), f.ElementPointer(f.LLVM(elemTypeOf(op)), f.LLVM(result), operand(f, op, 0), indices...))
}

// checkAtomic checks an access to a t. directed is the one of acquire and release that suits it.
func checkAtomic(m *codegen.Module, op *ir.Op, t ir.Type, directed string) error {
	ordering := ir.LLVMOrderings[op.Attrs.Int("ordering")]
	switch {
	case ordering == "not_atomic":
		return nil
	case !slices.Contains([]string{"unordered", "monotonic", directed, "seq_cst"}, ordering):
		return fmt.Errorf("the ordering must be unordered, monotonic, %s or seq_cst", directed)
	case !pointer.Has(t) && !slices.Contains([]int{8, 16, 32, 64}, ir.BitWidth(t)):
		return fmt.Errorf("an atomic access takes a pointer or a number of 8, 16, 32 or 64 bits, not %s", t)
	case op.Attrs.Int("alignment") < m.SizeOf(m.LLVM(t)):
		return errors.New("an atomic access needs an alignment of at least its size")
	}
	return nil
}

var orderings = [...]enum.AtomicOrdering{1: enum.AtomicOrderingUnordered, 2: enum.AtomicOrderingMonotonic,
	4: enum.AtomicOrderingAcquire, 5: enum.AtomicOrderingRelease, 6: enum.AtomicOrderingAcquireRelease,
	7: enum.AtomicOrderingSequentiallyConsistent}

func accessOf(op *ir.Op) (volatile, atomic bool, ordering enum.AtomicOrdering, align llvm.Align) {
	n := op.Attrs.Int("ordering")
	return op.Attrs.Has("volatile_"), n != 0, orderings[n], llvm.Align(op.Attrs.Int("alignment"))
}

// isBulky reports whether an access to a t can copy its lanes, and need not make one LLVM value of them.
func isBulky(f *codegen.Function, op *ir.Op, t ir.Type) bool {
	return liesInMemory(f, t) && !isOrdered(op) && f.HasNoPadding(f.LLVM(ir.ElemOf(t)))
}

func lowerLoad(f *codegen.Function, op *ir.Op) {
	if t := op.Result().Type; isBulky(f, op, t) {
		f.Set(op.Result(), lanes.TypeOf(f, t).Load(f.Builder, operand(f, op, 0)))
		return
	}
	load := f.Load(f.LLVM(op.Result().Type), operand(f, op, 0))
	load.Volatile, load.Atomic, load.Ordering, load.Align = accessOf(op)
	f.SetPacked(op.Result(), load)
}

func lowerStore(f *codegen.Function, op *ir.Op) {
	if v := op.Operands[0]; isBulky(f, op, v.Type) {
		lanes.TypeOf(f, v.Type).Store(f.Builder, f.Get(v), operand(f, op, 1))
		return
	}
	store := f.Store(operand(f, op, 0), operand(f, op, 1))
	store.Volatile, store.Atomic, store.Ordering, store.Align = accessOf(op)
}

func isOrdered(op *ir.Op) bool { return op.Attrs.Has("volatile_") || op.Attrs.Int("ordering") != 0 }
