// Package function lowers functions, calls and returns: the func dialect, and those of the llvm dialect.
package function

import (
	"errors"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is func.
var Dialect = &opdef.Dialect{Prefixes: []string{"func"}, Ops: func() opdef.Table {
	values := opdef.Groups{opdef.Any.Many()}
	functionValue := opdef.Class{Name: "a function", Has: ir.Is[*ir.FunctionType]}
	return opdef.Table{
		"func.func": {
			Summary: "Defines or declares a function. `llvm.emit_c_interface` adds `_mlir_ciface_NAME`.",
			Attrs: append(forwardedAttrs(),
				opdef.Required("sym_name", opdef.StringAttr),
				opdef.Required("function_type", opdef.AttrOf[*ir.FunctionType]("a function type")),
				opdef.Optional("sym_visibility", opdef.VisibilityAttr),
				opdef.Optional("llvm.linkage", common.LinkageAttr),
				opdef.Optional("arg_attrs", opdef.ArrayAttr), opdef.Optional("res_attrs", opdef.ArrayAttr),
				opdef.Property("llvm.emit_c_interface"), opdef.Property("llvm.bareptr"),
				opdef.Optional("func.varargs", opdef.BoolAttr).Lenient(),
			),
			Regions: []opdef.Region{{Optional: true}},
			Tensors: &bufferize.Rule{Rewrite: bufferizeBody}, BufferForm: bufferForm,
			Declare: declare, Verify: verifyBody, Dropped: droppedFromFunction, Define: define,
		},
		"func.return": {
			Summary:  "Returns values. The descriptor of an unranked memref is copied to the heap, and the caller frees it.",
			Operands: values, Terminator: true, Parents: []string{"func.func"},
			Effects: ir.Pure,
			Verify:  verifyReturn,
			Lower:   lowerReturn,
		},
		"func.call": {
			Summary:  "Calls a function by name.",
			Operands: values, Results: values, Attrs: append(callAttrs(), opdef.Required("callee", opdef.SymbolAttr)),
			Effects: ir.AnyEffect, Traits: ir.Call,
			Tensors: &bufferize.Rule{Rewrite: bufferizeCall},
			Verify:  verifyCall, Dropped: droppedFromCall, Lower: lowerCall,
		},
		"func.constant": {
			Summary: "The address of a function.",
			Results: opdef.Groups{functionValue}, Attrs: opdef.Attrs{opdef.Required("value", opdef.SymbolAttr)},
			Effects: ir.Pure,
			Tensors: &bufferize.Rule{Also: addressesTensors, Rewrite: bufferizeConstant},
			Verify:  verifyConstant, Dropped: droppedFromConstant, Lower: lowerConstant,
		},
		"func.call_indirect": {
			Summary:  "Calls a function value.",
			Operands: opdef.Groups{functionValue, opdef.Any.Many()}, Results: values, Attrs: callAttrs(),
			Effects: ir.AnyEffect, Traits: ir.Call,
			Tensors: &bufferize.Rule{Rewrite: bufferizeIndirectCall},
			Verify:  verifyIndirectCall, Lowerable: checkCallable, Dropped: droppedFromCall, Lower: lowerCall,
		},
	}
}}

// TypeOf returns the type of a func.func, or the fixed part of that of an llvm.func.
func TypeOf(function *ir.Op) *ir.FunctionType {
	if t := ir.Get[*ir.LLVMFunctionType](function.Attrs, "function_type"); t != nil {
		return t.Fixed
	}
	return ir.Get[*ir.FunctionType](function.Attrs, "function_type")
}

func declare(m *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	defined := !op.Regions[0].Empty()
	if visibility := op.Attrs.Text("sym_visibility"); !defined && (visibility == "" || visibility == "public") {
		return nil, errors.New("a function with no body must be private: write 'func.func private'")
	}
	if err := checkAttributeLists(op); err != nil {
		return nil, err
	}
	name, sig, err := m.Convention(op)
	if err != nil {
		return nil, err
	}
	if native := nativeOf(sig); native != nil {
		if wantsBarePointers(op) && needsDescriptor(m, TypeOf(op)) == nil {
			sig = newBare(m, TypeOf(op), native)
			m.BarePointers = m.BarePointers || bareOf(sig).passesMemRefs()
		}
		sig.Type().Variadic = op.Attrs.Bool("func.varargs")
	}
	return newItem(m, op, name, sig)
}

func newItem(m *codegen.Module, op *ir.Op, name string, sig codegen.Signature) (*codegen.Item, error) {
	if err := checkLinkage(op); err != nil {
		return nil, err
	}
	if native := nativeOf(sig); native != nil {
		marker := markerFor(m, TypeOf(op), sig)
		marker.read(op)
		if marker.mistakes != nil && bareOf(sig) == nil {
			return nil, marker.mistakes[0]
		}
		marker.mark(native)
		if !sig.Type().Variadic {
			native.Convention = conventionOf(op)
		}
	}
	defined := !op.Regions[0].Empty()
	if name == "main" && defined && len(TypeOf(op).Results) == 0 {
		sig = exitsWithZero{sig}
	}
	item := &codegen.Item{Signature: sig, Object: &llbuild.Symbol{Name: name, Content: sig.Type(), Defined: defined}}
	if hasInterface(op) && (defined || bareOf(sig) == nil) || m.CInterface && isPublic(op, sig) {
		return item, declareInterface(m, item, op)
	}
	if !defined && conventionOf(op) == enum.CallingConvNone && m.Library(name, sig.Type()) != nil {
		item.Object = m.Import(name, sig.Type())
	}
	return item, nil
}

func checkAttributeLists(op *ir.Op) error {
	for _, list := range []struct {
		name string
		want int
	}{{"arg_attrs", len(TypeOf(op).Inputs)}, {"res_attrs", len(TypeOf(op).Results)}} {
		dicts, present := op.Attrs.Get(list.name).(ir.Array)
		valid := !present || len(dicts) == list.want
		for _, entry := range dicts {
			dict, isDict := entry.(ir.Dict)
			if err := opdef.CheckPrefixed("an argument or result", dict); err != nil {
				return err
			}
			valid = valid && isDict
		}
		if !valid {
			return op.Errorf("'%s' must be a list of %d dictionaries", list.name, list.want)
		}
	}
	return nil
}

func verifyBody(_ *ir.Module, op *ir.Op) error {
	if op.Regions[0].Empty() {
		return nil
	}
	return opdef.Match("its type takes", TypeOf(op).Inputs, "its first block takes", op.Body().Args)
}

func define(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op) {
	if item.Object.OnUse != nil {
		return
	}
	fn := u.NewFunc(item.Object.Name, item.Signature.Type())
	decorate(m, fn, op, item.Signature)
	if !op.Regions[0].Empty() {
		body := bodyOf(m, item, op, item.Signature)
		if bare := bareOf(item.Signature); bare != nil && bare.twin != nil {
			body = bare.twin.define(m, u, item, op)
		}
		fn.Comdat = common.Comdat(m, u, op)
		u.Define(fn, body)
	} else if item.Also == nil {
		u.ExtendParams(fn)
	}
	if item.Also != nil {
		defineInterface(m, u, item, op, fn)
	}
	for _, wrapper := range item.Wrappers {
		wrapper(u)
	}
}

// bodyOf lowers the region of a function into one with this signature.
func bodyOf(m *codegen.Module, item *codegen.Item, op *ir.Op, sig codegen.Signature) llbuild.Body {
	return func(b *llbuild.Builder, params []llbuild.Value) {
		b.Describe(debugName(item))
		f := m.NewFunction(b, sig, op.Regions[0])
		nameParams(f, params, op.Body().Args)
		f.SetAll(op.Body().Args, sig.Receive(f, params))
		f.LowerBlocks(op.Regions[0], nil)
	}
}

// debugName returns what a debugger calls a function. A convention that mangles names knows the original.
func debugName(item *codegen.Item) string {
	if sig, ok := item.Signature.(interface{ SourceName() string }); ok && sig.SourceName() != "" {
		return sig.SourceName()
	}
	return item.Object.Name
}

// nameParams names the fields of memref arguments, also those that a static type makes unused.
func nameParams(f *codegen.Function, params []llbuild.Value, args []*ir.Value) {
	native := nativeOf(f.Signature)
	if bareOf(f.Signature) != nil {
		return
	}
	for i, arg := range args {
		if native != nil && opdef.Ranked.Has(arg.Type) && arg.Name != "" {
			first, end := native.Params(i)
			descriptor.NameArgs(f.Builder, params[first:end], arg.Name)
		}
	}
}

// nativeOf returns the signature of the LLVM function, or nil for one that has another dialect's convention.
func nativeOf(sig codegen.Signature) *codegen.Native {
	switch sig := sig.(type) {
	case exitsWithZero:
		return nativeOf(sig.Signature)
	case *bare:
		return sig.Native
	case *codegen.Native:
		return sig
	}
	return nil
}

// exitsWithZero is the signature of a main with no results. C's start-up code takes a status from it all the same.
type exitsWithZero struct{ codegen.Signature }

func (s exitsWithZero) Type() *types.FuncType {
	return types.NewFunc(types.I32, s.Signature.Type().Params...)
}

func (s exitsWithZero) Return(f *codegen.Function, _ []codegen.Value) {
	f.Return(llbuild.Zero(types.I32))
}

func verifyReturn(_ *ir.Module, op *ir.Op) error {
	function := op.Parent()
	if TypeOf(function) == nil {
		return ir.ErrReported
	}
	name := function.Attrs.Text("sym_name")
	return opdef.Match("@"+name+" returns", TypeOf(function).Results, "this gives", op.Operands)
}

func lowerReturn(f *codegen.Function, op *ir.Op) { f.Signature.Return(f, f.GetAll(op.Operands)) }

func checkCall(callee string, t *ir.FunctionType, args, results []*ir.Value) error {
	if err := opdef.Match(callee+" takes", t.Inputs, "the call passes", args); err != nil {
		return err
	}
	return opdef.Match(callee+" returns", t.Results, "the call expects", results)
}

func verifyCall(m *ir.Module, op *ir.Op) error {
	callee, err := m.Referenced(op, "callee", "func.func")
	if err != nil {
		return err
	}
	return checkCall(op.Attrs.Get("callee").String(), TypeOf(callee), op.Operands, op.Results)
}

func verifyConstant(m *ir.Module, op *ir.Op) error {
	function, err := m.Referenced(op, "value", "func.func")
	if err != nil {
		return err
	}
	return opdef.ResultIs(op, TypeOf(function))
}

func verifyIndirectCall(_ *ir.Module, op *ir.Op) error {
	return checkCall("%"+op.Operands[0].Name, op.Operands[0].Type.(*ir.FunctionType), op.Operands[1:], op.Results)
}
