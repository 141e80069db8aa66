package fir

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func memoryOps() opdef.Table {
	variable, integers := anyRef.Or(anyBox), anyInteger.Many()
	scope := opdef.Exactly("a dummy scope", ir.DummyScope)
	alloca := allocation(ir.Ref, "Reserves memory on the stack.", lowerAlloca)
	alloca.OnDemand, alloca.Traits = always, ir.Fresh
	return opdef.Table{
		"fir.alloca":   alloca,
		"fir.allocmem": allocation(ir.Heap, "Reserves memory with malloc.", lowerAllocmem),
		"fir.freemem": {
			Summary: "Frees memory from fir.allocmem.",
			Operands: opdef.Groups{{Name: "a !fir.heap", Has: func(t ir.Type) bool {
				ref, ok := t.(*ir.RefType)
				return ok && ref.Keyword == ir.Heap
			}}},
			Effects: ir.Frees,
			Lower:   func(f *codegen.Function, op *ir.Op) { f.Free(f.Scalar(op.Operands[0])) },
		},
		"fir.load": {
			Summary:  "Reads a value. A box is copied.",
			Operands: opdef.Groups{anyRef}, Results: opdef.Groups{opdef.Any},
			Effects: ir.Reads, Volatile: touchesVolatile, OnDemand: unlessChecked,
			Verify: verifyLoad, Lower: lowerLoad,
			Element: elementAt, Speculable: loadsVariable, OwnChecks: mayLackScalar,
		},
		"fir.store": {
			Summary:  "Writes a value.",
			Operands: opdef.Groups{opdef.Any, anyRef},
			Effects:  ir.Writes, Volatile: storesToVolatile,
			Verify: verifyStore, Lower: lowerStore,
			Element: elementAt, OwnChecks: mayLackScalar,
		},
		"fir.copy": {
			Summary:  "Copies an object of constant size.",
			Operands: opdef.Groups{anyRef, anyRef},
			Effects:  ir.Reads | ir.Writes, Volatile: touchesVolatile,
			Verify: verifyCopy, Lowerable: checkPointee, Lower: lowerCopy,
		},
		"fir.prefetch": {
			Summary:  "Asks for memory to be brought into the cache.",
			Operands: opdef.Groups{anyRef},
			Attrs:    opdef.Attrs{opdef.Required("localityHint", common.LocalityAttr)},
			Effects:  ir.Reads,
			Lower:    lowerPrefetch,
		},
		"fir.declare": {
			Summary:  "Describes a variable of the source, and yields its address or box.",
			Operands: opdef.Groups{variable, anyBounds.Optional(), lengthsGroup, scope.Optional(), anyRef.Optional()},
			Results:  opdef.Groups{variable},
			Effects:  ir.Pure, Traits: ir.NamedView, OnDemand: always,
			Verify: verifyDeclare, Lowerable: checkNotCUDA, Lower: lowerToOperand,
		},
		"fircg.ext_declare": {
			Summary:  "Is fir.declare with the operands of its shape in their place.",
			Operands: opdef.Groups{variable, integers, integers, lengthsGroup, scope.Optional(), anyRef.Optional()},
			Results:  opdef.Groups{variable},
			Effects:  ir.Pure, Traits: ir.NamedView, OnDemand: always,
			Verify: verifyDeclare, Lowerable: checkNotCUDA, Lower: lowerToOperand,
		},
		"fir.dummy_scope": {
			Summary: "Marks one call's dummy arguments; emits nothing.", Results: opdef.Groups{scope},
			Effects: ir.Pure, Lower: lowerToNothing,
		},
		"fir.use_stmt": {
			Summary: "Records a USE statement; emits nothing.", Effects: ir.Pure, Lower: lowerToNothing,
		},
	}
}

// verifyDeclare checks that a reference stays a reference, and a box a box.
func verifyDeclare(m *ir.Module, op *ir.Op) error {
	if anyBox.Has(op.Operands[0].Type) == anyBox.Has(op.Result().Type) {
		return nil
	}
	return yieldsOperand(m, op)
}

func checkNotCUDA(_ *codegen.Module, op *ir.Op) error { return refuseCUDA(op) }

// checkPointee checks that what the first operand leads to has a layout.
func checkPointee(m *codegen.Module, op *ir.Op) error {
	_, err := m.Represent(ir.Pointee(op.Operands[0].Type))
	return err
}

// widestAlignment suits every type.
const widestAlignment = 16

func allocation(keyword ir.Keyword, summary string, lower func(*codegen.Function, *ir.Op)) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: opdef.Groups{anyInteger.Many(), anyInteger.Many()}, Results: opdef.Groups{anyRef},
		Attrs: opdef.Attrs{opdef.Required("in_type", opdef.TypeAttr)}, Effects: ir.Allocates, Lower: lower,
		Lowerable: func(m *codegen.Module, op *ir.Op) error {
			_, err := m.Represent(ir.Pointee(op.Result().Type))
			return err
		},
		Verify: func(m *ir.Module, op *ir.Op) error {
			t := ir.Get[ir.Type](op.Attrs, "in_type")
			switch shape, elem := ir.SplitArray(t); {
			case isAssumedRank(t):
				return fmt.Errorf("the rank of %s is not known", t)
			case len(op.Segment(1)) < ir.CountDynamic(shape):
				return fmt.Errorf("%s needs %s, not %d",
					t, diag.Count(ir.CountDynamic(shape), "extent"), len(op.Segment(1)))
			case hasDynamicLength(elem) && len(op.Segment(0)) != 1:
				return fmt.Errorf("%s needs one length, in parentheses after the type", t)
			}
			return opdef.ResultIs(op, m.Types.Ref(keyword, t, op.Result().Type.(*ir.RefType).Volatile))
		},
	}
}

// allocated returns what an allocation is made of, and how many of those.
func allocated(f *codegen.Function, op *ir.Op) (unit llbuild.Type, count llbuild.Value) {
	shape, elem := ir.SplitArray(ir.Pointee(op.Result().Type))
	static, _ := shape.Elements()
	factors := append(indicesOf(f, op.Segment(1)), f.Index(static))
	if hasDynamicLength(elem) {
		factors = append(factors, indexOf(f, op.Operands[0]))
	}
	descriptor.CheckedBytes(f.Builder, factors, f.SizeOf(f.LLVM(elem)))
	return f.LLVM(elem), descriptor.Product(f.Builder, factors)
}

func lowerAlloca(f *codegen.Function, op *ir.Op) {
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
func allocateHeap(f *codegen.Function, bytes llbuild.Value) llbuild.Value {
	return f.Malloc(f.Max(bytes, f.Index(1)))
}

func lowerAllocmem(f *codegen.Function, op *ir.Op) {
	unit, count := allocated(f, op)
	f.Set(op.Result(), allocateHeap(f, f.Mul(count, f.Index(f.SizeOf(unit)))))
}

func checkStaticSize(t ir.Type) error {
	if !hasStaticSize(t) {
		return fmt.Errorf("the size of %s is not known", t)
	}
	return nil
}

func verifyLoad(_ *ir.Module, op *ir.Op) error {
	t := ir.Pointee(op.Operands[0].Type)
	// A function's result may have any size, since it is not copied.
	if err := checkStaticSize(t); err != nil && !slices.Contains(op.Block.Terminator().Operands, op.Result()) {
		return err
	}
	return opdef.ResultIs(op, t)
}

// isVolatile reports whether v is a volatile reference. A box that is a value never changes, even if its elements do.
func isVolatile(v *ir.Value) bool {
	ref, ok := v.Type.(*ir.RefType)
	return ok && ref.Volatile
}

func touchesVolatile(op *ir.Op) bool { return slices.ContainsFunc(op.Operands, isVolatile) }

func storesToVolatile(op *ir.Op) bool { return isVolatile(op.Operands[1]) }

func lowerLoad(f *codegen.Function, op *ir.Op) {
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

func verifyStore(_ *ir.Module, op *ir.Op) error {
	value, address := op.Operands[0].Type, op.Operands[1].Type
	if value != ir.Pointee(address) {
		return fmt.Errorf("a value of type %s cannot be stored to a %s", value, address)
	}
	return checkStaticSize(value)
}

func lowerStore(f *codegen.Function, op *ir.Op) {
	value, address := op.Operands[0], op.Operands[1]
	checkAccess(f, address)
	if anyBox.Has(value.Type) {
		openBox(f, value).Volatile(isVolatile(address)).CopyTo(f.Scalar(address))
		return
	}
	f.Store(f.Repr(value.Type).Pack(f.Builder, f.Get(value)), f.Scalar(address)).Volatile = isVolatile(address)
	describeAccess(f, op, address)
}

func verifyCopy(_ *ir.Module, op *ir.Op) error {
	from, to := ir.Pointee(op.Operands[0].Type), ir.Pointee(op.Operands[1].Type)
	if from != to {
		return fmt.Errorf("the source holds %s, but the destination holds %s", from, to)
	}
	return checkStaticSize(from)
}

func lowerCopy(f *codegen.Function, op *ir.Op) {
	from, to := op.Operands[0], op.Operands[1]
	checkAccess(f, from)
	checkAccess(f, to)
	intrinsic, bytes := "llvm.memmove", f.Index(f.SizeOf(f.LLVM(ir.Pointee(from.Type))))
	if op.Attrs.Has("no_overlap") {
		intrinsic = "llvm.memcpy"
	}
	f.Transfer(intrinsic, f.Scalar(to), f.Scalar(from), bytes, touchesVolatile(op))
}

func lowerPrefetch(f *codegen.Function, op *ir.Op) {
	flag := func(name string) llbuild.Value { return f.Resize(llbuild.Bool(op.Attrs.Has(name)), types.I32, false) }
	f.CallExtern(llbuild.Overloaded("llvm.prefetch", f.BytePointer()), types.Void,
		f.Scalar(op.Operands[0]), flag("rw"), llbuild.Int(types.I32, op.Attrs.Int("localityHint")), flag("cacheType"))
}
