package function

import (
	"errors"
	"fmt"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

// LLVMDialect is the functions of the llvm dialect. They are func's with fewer types, and may be variadic.
var LLVMDialect = &ops.Dialect{Prefixes: []string{"llvm"}, Ops: func() ops.Table {
	functionType := ops.AttrOf[*ir.LLVMFunctionType]("an LLVM function type")
	convention := ops.Optional("CConv", ops.AttrKind{Name: "ccc, fastcc or coldcc", Has: func(a ir.Attr) bool {
		written, _ := a.(ir.Dialect)
		_, known := conventions[written.Body]
		return known
	}})
	argAttrs, resAttrs := ops.Optional("arg_attrs", ops.ArrayAttr), ops.Optional("res_attrs", ops.ArrayAttr)
	return ops.Table{
		"llvm.func": {
			Summary: "Defines or declares a function, which may be variadic.",
			Attrs:   ops.LLVMSymbolAttrs(ops.Required("function_type", functionType), convention, argAttrs, resAttrs),
			Regions: []ops.Region{{Optional: true}},
			Declare: declareLLVM, Verify: verifyBody, Define: define,
		},
		"llvm.return": {
			Summary:  "Returns from a function, or gives a global its value.",
			Operands: ops.Groups{ops.LLVMValue.Optional()}, Terminator: true,
			Parents: []string{"llvm.func", "func.func", "llvm.mlir.global"},
			Verify: func(m *ops.Module, op *ir.Op) error {
				if op.Parent().Name == "llvm.mlir.global" {
					return nil
				}
				return verifyReturn(m, op)
			},
			Lower: lowerReturn,
		},
		"llvm.call": {
			Summary:  "Calls an `llvm.func` by name, or any function through a pointer.",
			Operands: ops.Groups{ops.LLVMValue.Many()}, Results: ops.Groups{ops.LLVMValue.Optional()},
			Attrs: ops.Attrs{
				ops.Optional("callee", ops.SymbolAttr), ops.Optional("var_callee_type", functionType), convention, argAttrs, resAttrs,
			},
			Verify: verifyLLVMCall, Lower: lowerLLVMCall,
		},
	}
}}

var conventions = map[string]enum.CallingConv{"ccc": enum.CallingConvNone, "fastcc": enum.CallingConvFast, "coldcc": enum.CallingConvCold}

func conventionOf(op *ir.Op) enum.CallingConv {
	return conventions[ir.Get[ir.Dialect](op.Attrs, "CConv").Body]
}

func llvmSignature(m *ops.Module, t *ir.LLVMFunctionType) (*ops.Native, error) {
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

func declareLLVM(m *ops.Module, op *ir.Op) (*ops.Symbol, error) {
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
	return newSymbol(m, op, op.Attrs.Text("sym_name"), sig)
}

func decorateLLVM(fn *llvm.Func, op *ir.Op) {
	fn.CallingConv, fn.Section, fn.Align = conventionOf(op), op.Attrs.Text("section"), llvm.Align(op.Attrs.Int("alignment"))
	fn.Visibility, fn.UnnamedAddr = ops.Exposure(op.Attrs, fn.Linkage)
	if op.Attrs.Has("no_inline") {
		fn.FuncAttrs = append(fn.FuncAttrs, enum.FuncAttrNoInline)
	} else if op.Attrs.Has("always_inline") {
		fn.FuncAttrs = append(fn.FuncAttrs, enum.FuncAttrAlwaysInline)
	}
}

// An llvmCall is an llvm.call, direct or not, taken apart.
type llvmCall struct {
	callee     *ops.Symbol // nil for a call through a pointer
	args       []*ir.Value
	typ        *ir.LLVMFunctionType
	sig        *ops.Native
	attributes attributes
}

func readCall(m *ops.Module, op *ir.Op) (call llvmCall, err error) {
	call.args, call.typ = op.Operands, ir.Get[*ir.LLVMFunctionType](op.Attrs, "var_callee_type")
	switch {
	case len(op.Attrs.Ints("op_bundle_sizes")) > 0, ir.Get[ir.Dialect](op.Attrs, "TailCallKind").Body == "musttail":
		return call, errors.New("memlower does not lower operand bundles or musttail")
	case call.typ != nil && (!call.typ.Variadic || conventionOf(op) != enum.CallingConvNone):
		return call, errors.New("vararg(...) takes the type of a variadic C function")
	case op.Attrs.Has("callee"):
		if call.callee, err = m.Referenced(op, "callee", "llvm.func"); err != nil {
			return call, err
		}
		declared := ir.Get[*ir.LLVMFunctionType](call.callee.Op.Attrs, "function_type")
		if declared.Variadic && call.typ == nil {
			return call, fmt.Errorf("%s is variadic, so the call needs vararg(%s)", op.Attrs.Get("callee"), declared)
		}
		call.typ, call.sig = declared, nativeOf(call.callee.Signature)
	case len(op.Operands) == 0 || !ops.LLVMPointer.Has(op.Operands[0].Type):
		return call, errors.New("it needs a callee: a name, or a pointer as its first operand")
	default:
		if call.args = op.Operands[1:]; call.typ == nil {
			call.typ = m.Types.LLVMFunction(ir.TypesOf(call.args), append(ir.TypesOf(op.Results), ir.LLVMVoid)[0], false)
		}
		if call.sig, err = llvmSignature(m, call.typ); err != nil {
			return call, err
		}
	}
	name, fixed := "the callee", call.args
	if call.callee != nil {
		name = op.Attrs.Get("callee").String()
	}
	if call.typ.Variadic {
		fixed = fixed[:min(len(fixed), len(call.typ.Fixed.Inputs))]
	}
	if err := checkCall(name, call.typ.Fixed, fixed, op.Results); err != nil {
		return call, err
	}
	// A direct call passes its arguments as the callee is declared to take them.
	annotated := op
	if call.callee != nil {
		annotated = call.callee.Op
	}
	if call.attributes, err = readAttributes(m, annotated, call.typ.Fixed, call.sig); call.callee == nil {
		call.attributes.retype(m, call.sig)
	}
	return call, err
}

func verifyLLVMCall(m *ops.Module, op *ir.Op) error {
	_, err := readCall(m, op)
	return err
}

func lowerLLVMCall(f *ops.Function, op *ir.Op) {
	call, _ := readCall(f.Module, op)
	callee, convention := llbuild.Callee{Sig: call.sig.Type()}, conventionOf(op)
	if call.callee != nil {
		callee.Address, convention = f.Address(call.callee.Object), conventionOf(call.callee.Op)
	} else {
		callee.Address = f.Scalar(op.Operands[0])
	}
	args := f.Scalars(call.args)
	for i, param := range call.attributes.params {
		if len(param.list) > 0 {
			args[i] = llvm.NewArg(args[i], param.list...)
		}
	}
	lowered := f.Call(callee, args...)
	lowered.CallingConv, lowered.ReturnAttrs = convention, call.attributes.result
	if len(op.Results) > 0 {
		f.Set(op.Result(), f.Coerce(lowered, f.LLVM(op.Result().Type)))
	}
}
