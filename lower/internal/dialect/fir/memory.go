package fir

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func memoryOps() ops.Table {
	variable, integers := anyRef.Or(anyBox), anyInteger.Many()
	scope := ops.Exactly("a dummy scope", ir.DummyScope)
	return ops.Table{
		"fir.alloca":   allocation(ir.Ref, "Reserves memory on the stack.", lowerAlloca),
		"fir.allocmem": allocation(ir.Heap, "Reserves memory with malloc.", lowerAllocmem),
		"fir.freemem": {
			Summary: "Frees memory from fir.allocmem.",
			Operands: ops.Groups{{Name: "a !fir.heap", Has: func(t ir.Type) bool {
				ref, ok := t.(*ir.RefType)
				return ok && ref.Keyword == ir.Heap
			}}},
			Lower: func(f *ops.Function, op *ir.Op) { f.Free(f.Scalar(op.Operands[0])) },
		},
		"fir.load": {
			Summary:  "Reads a value. A box is copied.",
			Operands: ops.Groups{anyRef}, Results: ops.Groups{ops.Any},
			Verify: verifyLoad, Lower: lowerLoad,
		},
		"fir.store": {
			Summary:  "Writes a value.",
			Operands: ops.Groups{ops.Any, anyRef},
			Verify:   verifyStore, Lower: lowerStore,
		},
		"fir.copy": {
			Summary:  "Copies an object of constant size.",
			Operands: ops.Groups{anyRef, anyRef},
			Verify:   verifyCopy, Lower: lowerCopy,
		},
		"fir.prefetch": {
			Summary:  "Asks for memory to be brought into the cache.",
			Operands: ops.Groups{anyRef},
			Attrs:    ops.Attrs{ops.Required("localityHint", ops.IntAttrWhere("from 0 to 3", func(n int64) bool { return 0 <= n && n <= 3 }))},
			Lower:    lowerPrefetch,
		},
		"fir.declare": {
			Summary:  "Describes a variable of the source, and yields its address or box.",
			Operands: ops.Groups{variable, anyBounds.Optional(), integers, scope.Optional(), anyRef.Optional()}, Results: ops.Groups{variable},
			Verify: verifyDeclare, Lower: lowerToOperand,
		},
		"fircg.ext_declare": {
			Summary:  "Is fir.declare with the operands of its shape in their place.",
			Operands: ops.Groups{variable, integers, integers, integers, scope.Optional(), anyRef.Optional()}, Results: ops.Groups{variable},
			Verify: verifyDeclare, Lower: lowerToOperand,
		},
		"fir.dummy_scope": {Summary: "Marks one call's dummy arguments; emits nothing.", Results: ops.Groups{scope}, Lower: lowerToNothing},
		"fir.use_stmt":    {Summary: "Records a USE statement; emits nothing.", Lower: lowerToNothing},
	}
}

// verifyDeclare checks that a reference stays a reference, and a box a box.
func verifyDeclare(m *ops.Module, op *ir.Op) error {
	if err := refuseCUDA(op); err != nil || anyBox.Has(op.Operands[0].Type) == anyBox.Has(op.Result().Type) {
		return err
	}
	return yieldsOperand(m, op)
}

// widestAlignment suits every type.
const widestAlignment = 16

func allocation(keyword ir.Keyword, summary string, lower func(*ops.Function, *ir.Op)) ops.Def {
	return ops.Def{
		Summary: summary, Operands: ops.Groups{anyInteger.Many(), anyInteger.Many()}, Results: ops.Groups{anyRef},
		Attrs: ops.Attrs{ops.Required("in_type", ops.TypeAttr)}, Lower: lower,
		Verify: func(m *ops.Module, op *ir.Op) error {
			t := ir.Get[ir.Type](op.Attrs, "in_type")
			if _, err := m.Represent(t); err != nil {
				return err
			}
			switch shape, elem := ir.SplitArray(t); {
			case isAssumedRank(t):
				return fmt.Errorf("the rank of %s is not known", t)
			case len(op.Segment(1)) < ir.CountDynamic(shape):
				return fmt.Errorf("%s needs %s, not %d", t, diag.Count(ir.CountDynamic(shape), "extent"), len(op.Segment(1)))
			case hasDynamicLength(elem) && len(op.Segment(0)) != 1:
				return fmt.Errorf("%s needs one length, in parentheses after the type", t)
			}
			return ops.ResultIs(op, m.Types.Ref(keyword, t, op.Result().Type.(*ir.RefType).Volatile))
		},
	}
}

// allocated returns what an allocation is made of, and how many of those.
func allocated(f *ops.Function, op *ir.Op) (unit llbuild.Type, count llbuild.Value) {
	shape, elem := ir.SplitArray(ir.Pointee(op.Result().Type))
	static, _ := shape.Elements()
	factors := append(indicesOf(f, op.Segment(1)), f.Index(static))
	if hasDynamicLength(elem) {
		factors = append(factors, indexOf(f, op.Operands[0]))
	}
	descriptor.CheckedBytes(f.Builder, factors, f.SizeOf(f.LLVM(elem)))
	return f.LLVM(elem), descriptor.Product(f.Builder, factors)
}

func lowerAlloca(f *ops.Function, op *ir.Op) {
	if isResultVariable(f, op) {
		f.Set(op.Result(), f.Func.Params[0])
		return
	}
	t, align := ir.Pointee(op.Result().Type), int64(0)
	if shape, elem := ir.SplitArray(t); len(shape) > 0 && elem == ir.I8 {
		align = widestAlignment // EQUIVALENCE puts variables of any type into an array of bytes
	}
	var memory llbuild.Value
	if len(op.Operands) == 0 {
		memory = f.Slot(f.LLVM(t), align)
	} else {
		unit, count := allocated(f, op)
		memory = f.Allocate(unit, count, align)
	}
	f.Set(op.Result(), f.Name(memory, op.Attrs.Text("bindc_name")))
}

// allocateHeap never asks for 0 bytes, since a null address would say that an array is not allocated.
func allocateHeap(f *ops.Function, bytes llbuild.Value) llbuild.Value {
	return f.Malloc(f.Max(bytes, f.Index(1)))
}

func lowerAllocmem(f *ops.Function, op *ir.Op) {
	unit, count := allocated(f, op)
	f.Set(op.Result(), allocateHeap(f, f.Mul(count, f.Index(f.SizeOf(unit)))))
}

func checkStaticSize(t ir.Type) error {
	if !hasStaticSize(t) {
		return fmt.Errorf("the size of %s is not known", t)
	}
	return nil
}

func verifyLoad(_ *ops.Module, op *ir.Op) error {
	t := ir.Pointee(op.Operands[0].Type)
	// A function's result may have any size, since it is not copied.
	if err := checkStaticSize(t); err != nil && !slices.Contains(op.Block.Terminator().Operands, op.Result()) {
		return err
	}
	return ops.ResultIs(op, t)
}

func isVolatile(address *ir.Value) bool { return address.Type.(*ir.RefType).Volatile }

func lowerLoad(f *ops.Function, op *ir.Op) {
	if returnsInPlace(f, op) {
		f.Set(op.Result(), inPlace{})
		return
	}
	needStaticSize(f, op.Result().Type)
	address, t := op.Operands[0], op.Result().Type
	checkAccess(f, address)
	if anyBox.Has(t) {
		f.Set(op.Result(), openBox(f, address).Copy())
		return
	}
	load := f.Load(f.LLVM(t), f.Scalar(address))
	load.Volatile = isVolatile(address)
	describeAccess(f, op, address)
	f.Set(op.Result(), f.Repr(t).Unpack(f.Builder, load))
}

func verifyStore(_ *ops.Module, op *ir.Op) error {
	value, address := op.Operands[0].Type, op.Operands[1].Type
	if value != ir.Pointee(address) {
		return fmt.Errorf("a value of type %s cannot be stored to a %s", value, address)
	}
	return checkStaticSize(value)
}

func lowerStore(f *ops.Function, op *ir.Op) {
	value, address := op.Operands[0], op.Operands[1]
	checkAccess(f, address)
	if anyBox.Has(value.Type) {
		openBox(f, value).CopyTo(f.Scalar(address))
		return
	}
	f.Store(f.Repr(value.Type).Pack(f.Builder, f.Get(value)), f.Scalar(address)).Volatile = isVolatile(address)
	describeAccess(f, op, address)
}

func verifyCopy(m *ops.Module, op *ir.Op) error {
	from, to := ir.Pointee(op.Operands[0].Type), ir.Pointee(op.Operands[1].Type)
	if from != to {
		return fmt.Errorf("the source holds %s, but the destination holds %s", from, to)
	}
	if _, err := m.Represent(from); err != nil {
		return err
	}
	return checkStaticSize(from)
}

func lowerCopy(f *ops.Function, op *ir.Op) {
	from, to := op.Operands[0], op.Operands[1]
	checkAccess(f, from)
	checkAccess(f, to)
	intrinsic, bytes := "llvm.memmove", f.Index(f.SizeOf(f.LLVM(ir.Pointee(from.Type))))
	if op.Attrs.Has("no_overlap") {
		intrinsic = "llvm.memcpy"
	}
	f.Transfer(intrinsic, f.Scalar(to), f.Scalar(from), bytes, isVolatile(from) || isVolatile(to))
}

func lowerPrefetch(f *ops.Function, op *ir.Op) {
	flag := func(name string) llbuild.Value { return f.Resize(llbuild.Bool(op.Attrs.Has(name)), types.I32, false) }
	f.CallExtern(llbuild.Overloaded("llvm.prefetch", f.BytePointer()), types.Void,
		f.Scalar(op.Operands[0]), flag("rw"), llbuild.Int(types.I32, op.Attrs.Int("localityHint")), flag("cacheType"))
}
