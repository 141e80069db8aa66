package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

var (
	anyFunction = ops.Class{Name: "a function", Has: ir.Is[*ir.FunctionType]}
	anyBoxChar  = ops.Class{Name: "a boxchar", Has: ir.Is[*ir.BoxCharType]}
)

func callOps() ops.Table {
	return ops.Table{
		"fir.call": {
			Summary:  "Calls a procedure, by name or through its address, with flang's convention.",
			Operands: ops.Groups{ops.Any.Many()}, Results: ops.Groups{ops.Any.Many()},
			Attrs:  ops.Attrs{ops.Optional("callee", ops.SymbolAttr)},
			Verify: verifyCall, Lower: lowerCall,
		},
		"fir.save_result": {
			Summary:  "Says where the array, record or box that a call returns goes.",
			Operands: ops.Groups{ops.Any, anyRef, ops.Class{Name: "a shape", Has: ir.Is[*ir.DimsType]}.Optional(), anyInteger.Many()},
			Verify:   verifySaveResult, Lower: lowerSaveResult,
		},
		"fir.emboxproc": {
			Summary:  "A procedure as a value. With its host's variables, it is a trampoline on the stack.",
			Operands: ops.Groups{anyFunction, anyRef.Optional()},
			Results:  ops.Groups{{Name: "a boxproc", Has: ir.Is[*ir.BoxProcType]}},
			Verify:   verifyEmboxProc, Lower: lowerEmboxProc,
		},
	}
}

// callType returns the type of the function that a call with these arguments and results expects.
func callType(m *ops.Module, args, results []*ir.Value) *ir.FunctionType {
	return m.Types.Function(ir.TypesOf(args), ir.TypesOf(results))
}

// resolveCall returns the callee, if the call names one, and the signature to call it with. Fortran lets a call
// disagree with the callee about their types, and then the call's own count.
func resolveCall(m *ops.Module, op *ir.Op) (*ops.Symbol, ops.Signature, error) {
	if !op.Attrs.Has("callee") {
		if len(op.Operands) == 0 || !anyFunction.Has(op.Operands[0].Type) {
			return nil, nil, errors.New("it needs a callee, or a function as its first operand")
		}
		sig, err := newSignature(m, callType(m, op.Operands[1:], op.Results), op.Attrs)
		return nil, sig, err
	}
	callee, err := m.Referenced(op, "callee", "func.func")
	if err != nil {
		return nil, nil, err
	}
	declared, own := functionType(callee.Op), func(t ir.Type, v *ir.Value) bool { return t == v.Type }
	if slices.EqualFunc(declared.Inputs, op.Operands, own) && slices.EqualFunc(declared.Results, op.Results, own) {
		return callee, callee.Signature, nil
	}
	sig, err := newSignature(m, callType(m, op.Operands, op.Results), slices.Concat(callee.Op.Attrs, op.Attrs))
	return callee, sig, err
}

func verifyCall(m *ops.Module, op *ir.Op) error {
	_, _, err := resolveCall(m, op)
	return err
}

func lowerCall(f *ops.Function, op *ir.Op) {
	if callee, sig, _ := resolveCall(f.Module, op); callee != nil {
		emitCall(f, op, sig, f.Address(callee.Object), op.Operands)
	} else {
		emitCall(f, op, sig, f.Scalar(op.Operands[0]), op.Operands[1:])
	}
}

// emitCall calls the procedure at an address, and sets the results of op.
func emitCall(f *ops.Function, op *ir.Op, sig ops.Signature, callee llbuild.Value, args []*ir.Value) {
	if sig, ok := sig.(*signature); ok && sig.hiddenResult() {
		if destination := destinationOf(f, op); destination != nil {
			sig.invoke(f, callee, f.GetAll(args), destination)
			f.Set(op.Result(), inPlace{})
			return
		}
	}
	f.SetAll(op.Results, sig.Call(f, callee, f.GetAll(args)))
}

func verifyEmboxProc(m *ops.Module, op *ir.Op) error {
	if len(op.Operands) == 1 {
		return nil
	}
	// LLVM finds the register for the host in the attributes of the function itself.
	if source := op.Operands[0].Def; source != nil && source.Name == "fir.address_of" && ops.SymbolAttr.Has(source.Attrs.Get("symbol")) {
		if _, err := m.Referenced(source, "symbol", "func.func"); err == nil {
			return nil
		}
	}
	return fmt.Errorf("with a host, %%%s must be the fir.address_of a function", op.Operands[0].Name)
}

// trampolineSize is the room that flang leaves for the code of a trampoline.
const trampolineSize = 32

func lowerEmboxProc(f *ops.Function, op *ir.Op) {
	code := f.Scalar(op.Operands[0])
	if len(op.Operands) > 1 {
		trampoline := f.Slot(types.NewArray(trampolineSize, types.I8), 16)
		f.CallExtern("llvm.init.trampoline", types.Void, trampoline, code, f.Scalar(op.Operands[1]))
		code = f.CallExtern("llvm.adjust.trampoline", f.BytePointer(), trampoline)
	}
	f.Set(op.Result(), code)
}
