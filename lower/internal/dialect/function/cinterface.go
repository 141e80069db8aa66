package function

import (
	"cmp"
	"errors"
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The C interface of a function takes a pointer to each memref's descriptor. A result that is a struct is written
// through a new first argument. If the function has a body, C calls it that way; if not, it calls C that way.

const interfacePrefix = "_mlir_ciface_"

func hasInterface(op *ir.Op) bool {
	return op.Name == "func.func" && op.Attrs.Has("llvm.emit_c_interface")
}

func declareInterface(m *codegen.Module, item *codegen.Item, op *ir.Op) error {
	native := withDescriptors(item.Signature)
	if native == nil {
		return errors.New("llvm.emit_c_interface does not apply to a Fortran procedure; use bind(c)")
	}
	sig := types.NewFunc(native.Type().RetType)
	if types.IsStruct(sig.RetType) {
		sig = types.NewFunc(types.Void, m.PointerTo(native.StoredResults()))
	}
	for i, input := range TypeOf(op).Inputs {
		if first, _ := native.Params(i); opdef.MemRef.Has(input) {
			sig.Params = append(sig.Params, m.PointerTo(m.LLVM(input)))
		} else {
			sig.Params = append(sig.Params, native.Type().Params[first])
		}
	}
	name := interfacePrefix + item.Object.Name
	if item.Object.Defined {
		item.Also = []*llbuild.Symbol{{Name: name, Content: sig, Defined: true, Pos: op.Pos}}
	} else {
		item.Also = []*llbuild.Symbol{m.Import(name, sig)}
		item.Object.Defined = true
	}
	return nil
}

func defineInterface(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op, fn *llvm.Func) {
	wrapper, inputs := item.Also[0], TypeOf(op).Inputs
	sig := wrapper.Content.(*types.FuncType)
	if op.Regions[0].Empty() {
		fn.Linkage, fn.Visibility = enum.LinkagePrivate, enum.VisibilityNone
		u.Define(fn, func(b *llbuild.Builder, params []llbuild.Value) {
			callOut(m.NewFunction(b, item.Signature, nil), u.Extern(wrapper.Name, sig), inputs, params)
		})
		return
	}
	if rival := u.Symbols[wrapper.Name]; rival != wrapper {
		panic(op.Errorf("its C interface is called @%s, but that name is taken", wrapper.Name).Note(rival.Pos, "by this"))
	}
	defineCallIn(m, u, item, wrapper.Name)
}

func defineCallIn(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, name string) {
	wrapper := newWrapper(u, name, item.Also[0].Content.(*types.FuncType), TypeOf(item.Op))
	wrapper.Visibility, _ = common.Exposure(item.Op.Attrs, wrapper.Linkage)
	u.Define(wrapper, func(b *llbuild.Builder, params []llbuild.Value) {
		call := callIn(m.NewFunction(b, item.Signature, nil), item, params)
		if fn := u.Module.Funcs[0]; fn.GlobalName == item.Object.Name && !u.Debug && worthInlining(fn) {
			call.FuncAttrs = append(call.FuncAttrs, enum.FuncAttrAlwaysInline)
		}
	})
}

// worthInlining reports whether fn is a kernel whose versions of its loops may make it too long for LLVM to inline.
// Passing every field of its memrefs on would then take a fifth of its time on tiny arrays.
func worthInlining(fn *llvm.Func) bool {
	const shortest, longest = 100, 1500
	length := 0
	for _, block := range fn.Blocks {
		length += len(block.Insts)
	}
	return fn.Linkage == enum.LinkageNone && len(fn.FuncAttrs) == 0 && shortest <= length && length <= longest
}

// newWrapper adds a function that returns what one of type t does as C would.
func newWrapper(u *llbuild.Unit, name string, sig *types.FuncType, t *ir.FunctionType) *llvm.Func {
	fn := u.NewFunc(name, sig)
	if len(t.Results) == 1 {
		llbuild.ExtendResult(fn, extension(u, sig.RetType, t.Results[0]))
	}
	return fn
}

// extension is that of the header's type: signed for a signless integer, and unsigned for the bits of a float.
func extension(u *llbuild.Unit, lowered llbuild.Type, t ir.Type) llbuild.Extension {
	return u.Extension(lowered, !ir.IsUnsigned(t) && !opdef.Float.Has(t))
}

// callIn is the body of _mlir_ciface_NAME. It returns the call.
func callIn(f *codegen.Function, item *codegen.Item, params []llbuild.Value) *llvm.InstCall {
	inputs, name := TypeOf(item.Op).Inputs, item.Object.Name
	var destination llbuild.Value
	if types.IsStruct(withDescriptors(f.Signature).Type().RetType) {
		destination, params = f.Name(params[0], "result"), params[1:]
	}
	args := make([]codegen.Value, len(inputs))
	for i, input := range inputs {
		repr, packed := f.Repr(input), params[i]
		if opdef.MemRef.Has(input) {
			packed = loadDescriptor(f, input, packed, fmt.Sprintf("argument %d of %s", i+1, name))
		}
		args[i] = repr.Unpack(f.Builder, f.Coerce(packed, repr.Packed()))
	}
	call, returned := callWrapped(f, f.Address(item.Object), args)
	if destination != nil {
		f.StoreAsC(f.Coerce(returned, withDescriptors(f.Signature).StoredResults()), destination)
	}
	forward(f, returned)
	return call
}

// loadDescriptor reads the descriptor that C has passed for a memref of type t, which messages call name.
func loadDescriptor(f *codegen.Function, t ir.Type, address llbuild.Value, name string) llbuild.Value {
	if f.Checking() {
		argument := descriptor.NewArgument(f.Builder, address, name)
		if ranked, ok := t.(*ir.MemRefType); ok {
			order, _ := descriptor.StorageOrder(ranked)
			argument.CheckRanked(f.Module.Ranked(t), order)
		} else {
			argument.CheckUnranked()
		}
	}
	return f.Load(f.LLVM(t), address)
}

// callWrapped calls the function that f is a wrapper of. Each memref in what it returns is a descriptor.
func callWrapped(f *codegen.Function, callee llbuild.Value, args []codegen.Value) (*llvm.InstCall, llbuild.Value) {
	if bare := bareOf(f.Signature); bare != nil {
		call := bare.Invoke(f, callee, bare.Spread(f, pointersOf(args)))
		return call, bare.describeReturned(f, call)
	}
	native := nativeOf(f.Signature)
	call := native.Invoke(f, callee, native.Spread(f, args))
	return call, call
}

// callOut is the body of a function that C defines as _mlir_ciface_NAME.
func callOut(f *codegen.Function, callee llbuild.Callee, inputs []ir.Type, params []llbuild.Value) {
	native, resultType := nativeOf(f.Signature), f.Func.Sig.RetType
	var args []llbuild.Value
	if types.IsStruct(resultType) {
		args = append(args, f.Name(f.SlotAsC(native.StoredResults()), "result"))
	}
	for i, received := range native.Receive(f, params) {
		repr := f.Repr(inputs[i])
		first, end := native.Params(i)
		arg := params[first]
		if opdef.MemRef.Has(inputs[i]) {
			arg = f.Slot(repr.Packed(), 0)
			if opdef.Ranked.Has(inputs[i]) {
				f.Store(repr.Pack(f.Builder, received), arg)
			} else {
				f.Store(f.Struct(repr.Packed(), params[first:end]...), arg) // C only borrows the descriptor
			}
		}
		extended := llbuild.Extended(arg, cmp.Or(native.Extensions[first], extension(f.Unit, arg.Type(), inputs[i])))
		args = append(args, extended)
	}
	returned := llbuild.Value(f.Call(callee, args...))
	if types.IsStruct(resultType) {
		returned = f.LoadAsC(native.StoredResults(), args[0])
	}
	forward(f, returned)
}

func forward(f *codegen.Function, returned llbuild.Value) {
	if types.IsVoid(f.Func.Sig.RetType) {
		returned = nil
	}
	f.Return(returned)
}
