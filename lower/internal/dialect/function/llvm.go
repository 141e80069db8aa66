package function

import (
	"errors"
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// LLVMDialect is the functions of the llvm dialect. They are func's with fewer types, and may be variadic.
var LLVMDialect = &opdef.Dialect{Prefixes: []string{"llvm"}, Ops: func() opdef.Table {
	functionType := opdef.AttrOf[*ir.LLVMFunctionType]("an LLVM function type")
	convention := opdef.Optional("CConv", opdef.AttrKind{Name: "ccc, fastcc or coldcc", Has: func(a ir.Attr) bool {
		written, _ := a.(ir.Dialect)
		_, known := conventions[written.Body]
		return known
	}})
	argAttrs, resAttrs := opdef.Optional("arg_attrs", opdef.ArrayAttr), opdef.Optional("res_attrs", opdef.ArrayAttr)
	return opdef.Table{
		"llvm.func": {
			Summary: "Defines or declares a function, which may be variadic.",
			Attrs: common.LLVMSymbolAttrs(opdef.Required("function_type", functionType),
				convention, argAttrs, resAttrs),
			Regions: []opdef.Region{{Optional: true}},
			Declare: declareLLVM, Verify: verifyBody, Define: define,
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
				convention, argAttrs, resAttrs,
			},
			Effects: ir.AnyEffect, Traits: ir.Call,
			Verify: verifyLLVMCall, Complete: completeLLVMCall, Lowerable: checkLLVMCall, Lower: lowerLLVMCall,
		},
	}
}}

var conventions = map[string]enum.CallingConv{
	"ccc": enum.CallingConvNone, "fastcc": enum.CallingConvFast, "coldcc": enum.CallingConvCold,
}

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

func decorateLLVM(fn *llvm.Func, op *ir.Op) {
	fn.CallingConv = conventionOf(op)
	fn.Section, fn.Align = op.Attrs.Text("section"), llvm.Align(op.Attrs.Int("alignment"))
	fn.Visibility, fn.UnnamedAddr = common.Exposure(op.Attrs, fn.Linkage)
	if op.Attrs.Has("no_inline") {
		fn.FuncAttrs = append(fn.FuncAttrs, enum.FuncAttrNoInline)
	} else if op.Attrs.Has("always_inline") {
		fn.FuncAttrs = append(fn.FuncAttrs, enum.FuncAttrAlwaysInline)
	}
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

// abi returns how a call passes its arguments. A direct one does so as the callee is declared to take them.
func (call llvmCall) abi(m *codegen.Module, op *ir.Op) (*codegen.Native, attributes, error) {
	if call.callee != nil {
		sig := nativeOf(m.ItemOf(call.callee).Signature)
		all, err := readAttributes(m, call.callee, call.typ.Fixed, sig)
		return sig, all, err
	}
	sig, err := llvmSignature(m, call.typ)
	if err != nil {
		return nil, attributes{}, err
	}
	all, err := readAttributes(m, op, call.typ.Fixed, sig)
	all.retype(m, sig)
	return sig, all, err
}

func checkLLVMCall(m *codegen.Module, op *ir.Op) error {
	if ir.Get[ir.Dialect](op.Attrs, "TailCallKind").Body == "musttail" {
		return errBundles
	}
	call, _ := readCall(m.Input, op)
	_, _, err := call.abi(m, op)
	return err
}

func lowerLLVMCall(f *codegen.Function, op *ir.Op) {
	call, _ := readCall(f.Input, op)
	sig, attributes, _ := call.abi(f.Module, op)
	callee, convention := llbuild.Callee{Sig: sig.Type()}, conventionOf(op)
	if call.callee != nil {
		callee.Address, convention = f.Address(f.Module.ItemOf(call.callee).Object), conventionOf(call.callee)
	} else {
		callee.Address = f.Scalar(op.Operands[0])
	}
	args := f.Scalars(call.args)
	for i, param := range attributes.params {
		if len(param.list) > 0 {
			args[i] = llvm.NewArg(args[i], param.list...)
		}
	}
	lowered := f.Call(callee, args...)
	lowered.CallingConv, lowered.ReturnAttrs = convention, attributes.result
	if len(op.Results) > 0 {
		f.Set(op.Result(), f.Coerce(lowered, f.LLVM(op.Result().Type)))
	}
}

// completeLLVMCall states that MLIR's second group of operands, the bundles, is empty.
func completeLLVMCall(_ *ir.Builder, op *ir.Op) {
	sizes := ir.IntArray{Ints: ir.Ints{int64(len(op.Operands)), 0}, Elem: ir.I32}
	op.Attrs = append(op.Attrs, ir.NamedAttr{Name: ir.SegmentSizes, Value: sizes})
}
