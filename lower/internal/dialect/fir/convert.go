package fir

import (
	"fmt"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func convertOps() ops.Table {
	variable := ops.Groups{anyRef.Or(anyBox)}
	return ops.Table{
		"fir.convert": {
			Summary:  "Converts between numbers, logicals and addresses, or gives a box or record another type.",
			Operands: ops.Groups{ops.Any}, Results: ops.Groups{ops.Any},
			Verify: verifyConvert, Lower: lowerConvert,
		},
		"fir.volatile_cast": {
			Summary:  "Marks a reference or box as volatile, or takes the mark away.",
			Operands: variable, Results: variable,
			Verify: verifyVolatileCast, Lower: lowerToOperand,
		},
		"fir.no_reassoc": {
			Summary:  "Stands for parentheses in the source, and yields its operand.",
			Operands: ops.Groups{ops.Any}, Results: ops.Groups{ops.Any},
			Verify: yieldsOperand, Lower: lowerToOperand,
		},
	}
}

func lowerToOperand(f *ops.Function, op *ir.Op) { f.Set(op.Result(), f.Get(op.Operands[0])) }

func yieldsOperand(_ *ops.Module, op *ir.Op) error { return ops.ResultIs(op, op.Operands[0].Type) }

func verifyVolatileCast(_ *ops.Module, op *ir.Op) error {
	plain := func(t ir.Type) string { return strings.ReplaceAll(t.String(), ", volatile", "") }
	if from, to := op.Operands[0].Type, op.Result().Type; plain(from) != plain(to) {
		return fmt.Errorf("%s and %s differ in more than 'volatile'", from, to)
	}
	return nil
}

// zeroExtends reports whether the integers of a type are never negative.
func zeroExtends(t ir.Type) bool { return t == ir.I1 || ir.IsUnsigned(t) }

// isAddress reports whether a value is a bare pointer.
func isAddress(m *ops.Module, t ir.Type) bool {
	_, ok := m.LLVM(t).(*llbuild.Pointer)
	return ok
}

// A conversion turns a scalar of one type into another.
type conversion func(f *ops.Function, x llbuild.Value, from, to ir.Type) llbuild.Value

var integerOrFloat, integerOrLogical = anyInteger.Or(ops.Float), anyInteger.Or(anyLogical)

// conversionOf returns how two different types convert, or nil if they do not.
func conversionOf(m *ops.Module, from, to ir.Type) conversion {
	both := func(class ops.Class) bool { return class.Has(from) && class.Has(to) }
	switch {
	case both(boxOrItsAddress), isAddress(m, from) && isAddress(m, to), sameRecords(m, from, to):
		return func(_ *ops.Function, x llbuild.Value, _, _ ir.Type) llbuild.Value { return x }
	case both(integerOrFloat):
		return convertNumber
	case both(integerOrLogical):
		return convertTruth
	case both(ops.Complex):
		return convertParts
	case isAddress(m, from) && anyInteger.Has(to):
		return func(f *ops.Function, x llbuild.Value, _, to ir.Type) llbuild.Value {
			return f.PointerToInt(x, f.LLVM(to))
		}
	case anyInteger.Has(from) && isAddress(m, to):
		return func(f *ops.Function, x llbuild.Value, _, to ir.Type) llbuild.Value {
			return f.IntToPointer(x, f.LLVM(to))
		}
	}
	return nil
}

// sameRecords reports whether two records differ only in names, as BIND(C) and SEQUENCE types may.
func sameRecords(m *ops.Module, from, to ir.Type) bool {
	return ir.Is[*ir.RecordType](from) && ir.Is[*ir.RecordType](to) && m.LLVM(from).Equal(m.LLVM(to))
}

func verifyConvert(m *ops.Module, op *ir.Op) error {
	if from, to := op.Operands[0].Type, op.Result().Type; from != to && conversionOf(m, from, to) == nil {
		return fmt.Errorf("%s cannot be converted to %s", from, to)
	}
	return nil
}

func lowerConvert(f *ops.Function, op *ir.Op) {
	from, to := op.Operands[0].Type, op.Result().Type
	if from == to {
		lowerToOperand(f, op)
		return
	}
	f.Set(op.Result(), conversionOf(f.Module, from, to)(f, f.Scalar(op.Operands[0]), from, to))
}

// convertNumber saturates on the way from a real to an integer.
func convertNumber(f *ops.Function, x llbuild.Value, from, to ir.Type) llbuild.Value {
	real, ok := from.(*ir.FloatType)
	if !ok || ops.Float.Has(to) {
		return scalar.Convert(f.Builder, x, from, to, !zeroExtends(from))
	}
	intrinsic := "llvm.fptosi.sat"
	if ir.IsUnsigned(to) {
		intrinsic = "llvm.fptoui.sat"
	}
	x = scalar.Promote(f.Builder, real, x)
	return f.CallExtern(llbuild.Overloaded(intrinsic, f.LLVM(to), x.Type()), f.LLVM(to), x)
}

func convertTruth(f *ops.Function, x llbuild.Value, from, to ir.Type) llbuild.Value {
	if from != ir.I1 {
		x = f.Compare(enum.IPredNE, x, llbuild.Zero(x.Type()))
	}
	return f.Resize(x, f.LLVM(to), false)
}

func convertParts(f *ops.Function, x llbuild.Value, from, to ir.Type) llbuild.Value {
	part := func(n int) llbuild.Value {
		return convertNumber(f, f.Extract(x, n), from.(*ir.ComplexType).Elem, to.(*ir.ComplexType).Elem)
	}
	return f.Struct(f.LLVM(to), part(0), part(1))
}
