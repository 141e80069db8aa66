package function

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// LLVMDialect is the functions of the llvm dialect. They are func's with fewer types, and may be variadic.
var LLVMDialect = &opdef.Dialect{Prefixes: []string{"llvm"}, Ops: func() opdef.Table {
	functionType := opdef.AttrOf[*ir.LLVMFunctionType]("an LLVM function type")
	argAttrs, resAttrs := opdef.Optional("arg_attrs", opdef.ArrayAttr), opdef.Optional("res_attrs", opdef.ArrayAttr)
	return opdef.Table{
		"llvm.func": {
			Summary: "Defines or declares a function, which may be variadic.",
			Attrs: append(codeAttrs(), common.LLVMSymbolAttrs(opdef.Required("function_type", functionType),
				convention, argAttrs, resAttrs)...),
			Regions: []opdef.Region{{Optional: true}},
			Declare: declareLLVM, Verify: verifyBody, Dropped: droppedFromFunction, Define: define,
		},
		"llvm.return": {
			Summary:  "Returns from a function, or gives a global its value.",
			Operands: opdef.Groups{common.LLVMValue.Optional()}, Terminator: true,
			Parents: []string{"llvm.func", "func.func", "llvm.mlir.global", "llvm.mlir.alias"},
			Effects: ir.Pure,
			Verify: func(m *ir.Module, op *ir.Op) error {
				if !op.Parent().Attrs.Has("function_type") {
					return nil
				}
				return verifyReturn(m, op)
			},
			Lower: lowerReturn,
		},
		"llvm.call": {
			Summary:  "Calls an `llvm.func` by name, or any function through a pointer.",
			Operands: opdef.Groups{common.LLVMValue.Many()}, Results: opdef.Groups{common.LLVMValue.Optional()},
			Attrs: opdef.Attrs{
				opdef.Optional("callee", opdef.SymbolAttr), opdef.Optional("var_callee_type", functionType),
				convention, argAttrs, resAttrs, opdef.Property("TailCallKind"),
			},
			Effects: ir.AnyEffect, Traits: ir.Call,
			Verify: verifyLLVMCall, Complete: completeLLVMCall, Lowerable: checkLLVMCall,
			Dropped: droppedFromLLVMCall, Lower: lowerLLVMCall,
		},
	}
}}

var conventions = map[string]enum.CallingConv{
	"ccc": enum.CallingConvNone, "fastcc": enum.CallingConvFast, "coldcc": enum.CallingConvCold,
}

var convention = opdef.Optional("CConv", opdef.AttrKind{Name: "ccc, fastcc or coldcc", Has: func(a ir.Attr) bool {
	written, _ := a.(ir.Dialect)
	_, known := conventions[written.Body]
	return known
}})

func conventionOf(op *ir.Op) enum.CallingConv {
	return conventions[ir.Get[ir.Dialect](op.Attrs, "CConv").Body]
}

func llvmSignature(m *codegen.Module, t *ir.LLVMFunctionType) (*codegen.Native, error) {
	for _, list := range [][]ir.Type{t.Fixed.Inputs, t.Fixed.Results} {
		for _, member := range list {
			if !ir.IsLLVM(member) {
				return nil, fmt.Errorf("%s is not an LLVM type", member)
			}
		}
	}
	sig, err := m.NativeSignature(t.Fixed)
	if err == nil {
		sig.Type().Variadic = t.Variadic
	}
	return sig, err
}

func declareLLVM(m *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	if err := checkAttributeLists(op); err != nil {
		return nil, err
	}
	t := ir.Get[*ir.LLVMFunctionType](op.Attrs, "function_type")
	if t.Variadic && conventionOf(op) != enum.CallingConvNone {
		return nil, errors.New("a variadic function must use C's calling convention")
	}
	sig, err := llvmSignature(m, t)
	if err != nil {
		return nil, err
	}
	return newItem(m, op, op.Attrs.Text("sym_name"), sig)
}

// An llvmCall is an llvm.call, direct or not, taken apart.
type llvmCall struct {
	callee *ir.Op // nil for a call through a pointer
	args   []*ir.Value
	typ    *ir.LLVMFunctionType
}

func readCall(m *ir.Module, op *ir.Op) (call llvmCall, err error) {
	call.args, call.typ = op.Operands, ir.Get[*ir.LLVMFunctionType](op.Attrs, "var_callee_type")
	switch {
	case call.typ != nil && (!call.typ.Variadic || conventionOf(op) != enum.CallingConvNone):
		return call, errors.New("vararg(...) takes the type of a variadic C function")
	case op.Attrs.Has("callee"):
		call.callee, err = m.Referenced(op, "callee", "llvm.func")
		if err != nil {
			return call, err
		}
		declared := ir.Get[*ir.LLVMFunctionType](call.callee.Attrs, "function_type")
		if declared.Variadic && call.typ == nil {
			return call, fmt.Errorf("%s is variadic, so the call needs vararg(%s)", op.Attrs.Get("callee"), declared)
		}
		call.typ = declared
	case len(op.Operands) == 0 || !common.LLVMPointer.Has(op.Operands[0].Type):
		return call, errors.New("it needs a callee: a name, or a pointer as its first operand")
	default:
		call.args = op.Operands[1:]
		if call.typ == nil {
			result := append(ir.TypesOf(op.Results), ir.LLVMVoid)[0]
			call.typ = m.Types.LLVMFunction(ir.TypesOf(call.args), result, false)
		}
	}
	return call, nil
}

func verifyLLVMCall(m *ir.Module, op *ir.Op) error {
	if len(op.Attrs.Ints("op_bundle_sizes")) > 0 {
		return errBundles // their operands would be taken for arguments
	}
	call, err := readCall(m, op)
	if err != nil {
		return err
	}
	name, fixed := "the callee", call.args
	if call.callee != nil {
		name = op.Attrs.Get("callee").String()
	}
	if call.typ.Variadic {
		fixed = fixed[:min(len(fixed), len(call.typ.Fixed.Inputs))]
	}
	return checkCall(name, call.typ.Fixed, fixed, op.Results)
}

var errBundles = errors.New("memlower does not lower operand bundles or musttail")

// site returns how a call passes its arguments.
func (call llvmCall) site(m *codegen.Module, op *ir.Op) (callSite, error) {
	site := callSite{op: op, args: call.args}
	if call.callee != nil {
		site.callee = m.ItemOf(call.callee)
		if !hasAttributeLists(op) {
			return site.asDeclared(), nil
		}
	}
	sig, err := llvmSignature(m, call.typ)
	if err != nil {
		return site, err
	}
	return site.marked(m, sig), nil
}

func checkLLVMCall(m *codegen.Module, op *ir.Op) error {
	if ir.Get[ir.Dialect](op.Attrs, "TailCallKind").Body == "musttail" {
		return errBundles
	}
	call, _ := readCall(m.Input, op)
	if call.callee != nil {
		return nil
	}
	sig, err := llvmSignature(m, call.typ)
	if err != nil {
		return err
	}
	marker := markerFor(m, call.typ.Fixed, sig)
	marker.read(op)
	return cmp.Or(marker.mistakes...)
}

func droppedFromLLVMCall(m *codegen.Module, op *ir.Op) []string {
	call, _ := readCall(m.Input, op)
	site, _ := call.site(m, op)
	return site.dropped
}

func lowerLLVMCall(f *codegen.Function, op *ir.Op) {
	call, _ := readCall(f.Input, op)
	site, _ := call.site(f.Module, op)
	lowered := nativeOf(site.sig).Invoke(f, site.address(f), f.PackedAll(call.args))
	if len(op.Results) > 0 {
		f.SetPacked(op.Result(), f.Coerce(lowered, f.LLVM(op.Result().Type)))
	}
}

// completeLLVMCall states that MLIR's second group of operands, the bundles, is empty.
func completeLLVMCall(_ *ir.Builder, op *ir.Op) {
	sizes := ir.IntArray{Ints: ir.Ints{int64(len(op.Operands)), 0}, Elem: ir.I32}
	op.Attrs = append(op.Attrs, ir.NamedAttr{Name: ir.SegmentSizes, Value: sizes})
}
