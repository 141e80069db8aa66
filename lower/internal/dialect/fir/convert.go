package fir

import (
	"fmt"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func convertOps() opdef.Table {
	variable := opdef.Groups{anyRef.Or(anyBox)}
	return opdef.Table{
		"fir.convert": common.Resizing(opdef.Row{
			Summary:  "Converts between numbers, logicals and addresses, or gives a box or record another type.",
			Operands: opdef.Groups{opdef.Any}, Results: opdef.Groups{opdef.Any},
			Effects: ir.Pure, OnDemand: always,
			Verify: verifyConvert, Lowerable: checkConvert, Lower: lowerConvert, OwnChecks: isInquiry,
		}),
		"fir.volatile_cast": {
			Summary:  "Marks a reference or box as volatile, or takes the mark away.",
			Operands: variable, Results: variable,
			Effects: ir.Pure, Traits: ir.SameView,
			Verify: verifyVolatileCast, Lower: lowerToOperand,
		},
		"fir.no_reassoc": {
			Summary:  "Stands for parentheses in the source, and yields its operand.",
			Operands: opdef.Groups{opdef.Any}, Results: opdef.Groups{opdef.Any},
			Effects: ir.Pure,
			Verify:  yieldsOperand, Lower: lowerParentheses, Speculable: common.Always,
		},
	}
}

func lowerParentheses(f *codegen.Function, op *ir.Op) {
	if f.FastMath && ir.Is[*ir.FloatType](op.Result().Type) {
		scalar.Parenthesize(f.Scalar(op.Operands[0]))
	}
	lowerToOperand(f, op)
}

func lowerToOperand(f *codegen.Function, op *ir.Op) { f.Set(op.Result(), f.Get(op.Operands[0])) }

func yieldsOperand(_ *ir.Module, op *ir.Op) error { return opdef.ResultIs(op, op.Operands[0].Type) }

func verifyVolatileCast(_ *ir.Module, op *ir.Op) error {
	plain := func(t ir.Type) string { return strings.ReplaceAll(t.String(), ", volatile", "") }
	if from, to := op.Operands[0].Type, op.Result().Type; plain(from) != plain(to) {
		return fmt.Errorf("%s and %s differ in more than 'volatile'", from, to)
	}
	return nil
}

// zeroExtends reports whether the integers of a type are never negative.
func zeroExtends(t ir.Type) bool { return t == ir.I1 || ir.IsUnsigned(t) }

// isAddress reports whether a value is held as a bare pointer.
func isAddress(t ir.Type) bool {
	switch t.(type) {
	case *ir.RefType, *ir.BoxType, *ir.BoxProcType, *ir.TypeDescType, *ir.FunctionType, *ir.LLVMPointerType:
		return true
	}
	return false
}

// A conversion turns a scalar of one type into another.
type conversion func(f *codegen.Function, x llbuild.Value, from, to ir.Type) llbuild.Value

var integerOrFloat, integerOrLogical = anyInteger.Or(opdef.Float), anyInteger.Or(anyLogical)

// conversionOf returns how two different types convert, or nil if they do not.
func conversionOf(from, to ir.Type) conversion {
	both := func(class opdef.Class) bool { return class.Has(from) && class.Has(to) }
	switch {
	case both(boxOrItsAddress), isAddress(from) && isAddress(to), both(anyRecord):
		return func(_ *codegen.Function, x llbuild.Value, _, _ ir.Type) llbuild.Value { return x }
	case both(integerOrFloat):
		return convertNumber
	case both(integerOrLogical):
		return convertTruth
	case both(opdef.Complex):
		return convertParts
	case isAddress(from) && anyInteger.Has(to):
		return func(f *codegen.Function, x llbuild.Value, _, to ir.Type) llbuild.Value {
			return f.PointerToInt(x, f.LLVM(to))
		}
	case anyInteger.Has(from) && isAddress(to):
		return func(f *codegen.Function, x llbuild.Value, _, to ir.Type) llbuild.Value {
			return f.IntToPointer(x, f.LLVM(to))
		}
	}
	return nil
}

var anyRecord = opdef.Class{Name: "a record", Has: ir.Is[*ir.RecordType]}

func cannotConvert(op *ir.Op) error {
	return fmt.Errorf("%s cannot be converted to %s", op.Operands[0].Type, op.Result().Type)
}

func verifyConvert(_ *ir.Module, op *ir.Op) error {
	if from, to := op.Operands[0].Type, op.Result().Type; from != to && conversionOf(from, to) == nil {
		return cannotConvert(op)
	}
	return nil
}

// checkConvert checks that two records differ only in names, as BIND(C) and SEQUENCE types may.
func checkConvert(m *codegen.Module, op *ir.Op) error {
	if from, to := op.Operands[0].Type, op.Result().Type; anyRecord.Has(from) && !m.LLVM(from).Equal(m.LLVM(to)) {
		return cannotConvert(op)
	}
	return nil
}

func lowerConvert(f *codegen.Function, op *ir.Op) {
	from, to := op.Operands[0].Type, op.Result().Type
	if from == to {
		lowerToOperand(f, op)
		return
	}
	if f.Checking() {
		checkInquiry(f, op)
	}
	f.Set(op.Result(), conversionOf(from, to)(f, f.Scalar(op.Operands[0]), from, to))
}

// convertNumber saturates on the way from a real to an integer.
func convertNumber(f *codegen.Function, x llbuild.Value, from, to ir.Type) llbuild.Value {
	real, ok := from.(*ir.FloatType)
	if !ok || opdef.Float.Has(to) {
		return scalar.Convert(f.Builder, x, from, to, !zeroExtends(from))
	}
	intrinsic := "llvm.fptosi.sat"
	if ir.IsUnsigned(to) {
		intrinsic = "llvm.fptoui.sat"
	}
	x = scalar.Promote(f.Builder, real, x)
	return f.CallExtern(llbuild.Overloaded(intrinsic, f.LLVM(to), x.Type()), f.LLVM(to), x)
}

func convertTruth(f *codegen.Function, x llbuild.Value, from, to ir.Type) llbuild.Value {
	if from != ir.I1 {
		x = f.Compare(enum.IPredNE, x, llbuild.Zero(x.Type()))
	}
	return f.Resize(x, f.LLVM(to), false)
}

func convertParts(f *codegen.Function, x llbuild.Value, from, to ir.Type) llbuild.Value {
	part := func(n int) llbuild.Value {
		return convertNumber(f, f.Extract(x, n), from.(*ir.ComplexType).Elem, to.(*ir.ComplexType).Elem)
	}
	return f.Struct(f.LLVM(to), part(0), part(1))
}
