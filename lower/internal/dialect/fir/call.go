package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

var (
	anyFunction = opdef.Class{Name: "a function", Has: ir.Is[*ir.FunctionType]}
	anyBoxChar  = opdef.Class{Name: "a boxchar", Has: ir.Is[*ir.BoxCharType]}
)

func callOps() opdef.Table {
	return opdef.Table{
		"fir.call": {
			Summary:  "Calls a procedure, by name or through its address, with flang's convention.",
			Operands: opdef.Groups{opdef.Any.Many()}, Results: opdef.Groups{opdef.Any.Many()},
			Attrs:   opdef.Attrs{opdef.Optional("callee", opdef.SymbolAttr)},
			Effects: ir.AnyEffect, Traits: ir.Call,
			Verify: verifyCall, Lowerable: checkCall, Lower: lowerCall,
		},
		"fir.save_result": {
			Summary: "Says where the array, record or box that a call returns goes.",
			Operands: opdef.Groups{
				opdef.Any, anyRef, opdef.Class{Name: "a shape", Has: ir.Is[*ir.DimsType]}.Optional(), anyInteger.Many(),
			},
			Effects: ir.Writes,
			Verify:  verifySaveResult, Lower: lowerSaveResult,
		},
		"fir.emboxproc": {
			Summary:  "A procedure as a value. With its host's variables, it is a trampoline on the stack.",
			Operands: opdef.Groups{anyFunction, anyRef.Optional()},
			Results:  opdef.Groups{{Name: "a boxproc", Has: ir.Is[*ir.BoxProcType]}},
			Effects:  ir.Allocates,
			Verify:   verifyEmboxProc, Lower: lowerEmboxProc,
		},
	}
}

// callType returns the type of the function that a call with these arguments and results expects.
func callType(m *codegen.Module, args, results []*ir.Value) *ir.FunctionType {
	return m.Types.Function(ir.TypesOf(args), ir.TypesOf(results))
}

// resolveCall returns the callee, if the call names one, and the signature to call it with. Fortran lets a call
// disagree with the callee about their types, and then the call's own count.
func resolveCall(m *codegen.Module, op *ir.Op) (*codegen.Item, codegen.Signature, error) {
	if !op.Attrs.Has("callee") {
		sig, err := newSignature(m, callType(m, op.Operands[1:], op.Results), op.Attrs)
		return nil, sig, err
	}
	callee := m.Referenced(op, "callee")
	declared, own := functionType(callee.Op), func(t ir.Type, v *ir.Value) bool { return t == v.Type }
	if slices.EqualFunc(declared.Inputs, op.Operands, own) && slices.EqualFunc(declared.Results, op.Results, own) {
		return callee, callee.Signature, nil
	}
	sig, err := newSignature(m, callType(m, op.Operands, op.Results), slices.Concat(callee.Op.Attrs, op.Attrs))
	return callee, sig, err
}

func verifyCall(m *ir.Module, op *ir.Op) (err error) {
	if op.Attrs.Has("callee") {
		_, err = m.Referenced(op, "callee", "func.func")
	} else if len(op.Operands) == 0 || !anyFunction.Has(op.Operands[0].Type) {
		err = errors.New("it needs a callee, or a function as its first operand")
	}
	return err
}

func checkCall(m *codegen.Module, op *ir.Op) error {
	_, _, err := resolveCall(m, op)
	return err
}

func lowerCall(f *codegen.Function, op *ir.Op) {
	if callee, sig, _ := resolveCall(f.Module, op); callee != nil {
		if f.Checking() {
			checkRuntimeCall(f, callee.Object.Name, op.Operands)
		}
		emitCall(f, op, sig, f.Address(callee.Object), op.Operands)
	} else {
		emitCall(f, op, sig, f.Scalar(op.Operands[0]), op.Operands[1:])
	}
}

// emitCall calls the procedure at an address, and sets the results of op.
func emitCall(f *codegen.Function, op *ir.Op, sig codegen.Signature, callee llbuild.Value, args []*ir.Value) {
	if sig, ok := sig.(*signature); ok && sig.hiddenResult() {
		destination := destinationOf(f, op)
		if destination != nil {
			sig.invoke(f, callee, f.GetAll(args), destination)
			f.Set(op.Result(), inPlace{})
			return
		}
	}
	f.SetAll(op.Results, sig.Call(f, callee, f.GetAll(args)))
}

func verifyEmboxProc(m *ir.Module, op *ir.Op) error {
	if len(op.Operands) == 1 {
		return nil
	}
	// LLVM finds the register for the host in the attributes of the function itself.
	source := op.Operands[0].Def
	if source != nil && source.Name == "fir.address_of" && opdef.SymbolAttr.Has(source.Attrs.Get("symbol")) {
		if _, err := m.Referenced(source, "symbol", "func.func"); err == nil {
			return nil
		}
	}
	return fmt.Errorf("with a host, %%%s must be the fir.address_of a function", op.Operands[0].Name)
}

// trampolineSize is the room that flang leaves for the code of a trampoline.
const trampolineSize = 32

func lowerEmboxProc(f *codegen.Function, op *ir.Op) {
	code := f.Scalar(op.Operands[0])
	if len(op.Operands) > 1 {
		trampoline := f.Slot(types.NewArray(trampolineSize, types.I8), 16)
		f.CallExtern("llvm.init.trampoline", types.Void, trampoline, code, f.Scalar(op.Operands[1]))
		code = f.CallExtern("llvm.adjust.trampoline", f.BytePointer(), trampoline)
	}
	f.Set(op.Result(), code)
}
