package llvm

import (
	"fmt"
	"math/big"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func constantOps() opdef.Table {
	fixed := func(summary string, of func(llbuild.Type) constant.Constant) opdef.Row {
		return opdef.Row{Summary: summary, Results: opdef.Groups{value}, Effects: ir.Pure,
			Lower: func(f *codegen.Function, op *ir.Op) {
				if t := op.Result().Type; liesInMemory(f, t) {
					f.Set(op.Result(), resultLanes(f, op).Splat(f.Builder, of(f.LLVM(ir.ElemOf(t)))))
				} else {
					f.SetPacked(op.Result(), of(f.LLVM(t)))
				}
			}}
	}
	return opdef.Table{
		"llvm.mlir.zero":   fixed("The value whose bits are all zero.", llbuild.Zero),
		"llvm.mlir.undef":  fixed("An unspecified value.", llbuild.Undef),
		"llvm.mlir.poison": fixed("A value that must not be used.", llbuild.Undef),
		"llvm.mlir.constant": {
			Summary: "A number, a string, a vector, or an array or struct of constants.",
			Results: opdef.Groups{value}, Attrs: opdef.Attrs{opdef.Required("value", opdef.AnyAttr)},
			Effects: ir.Pure,
			Lowerable: func(m *codegen.Module, op *ir.Op) error {
				_, err := constantOf(m, op.Result().Type, op.Attrs.Get("value"))
				return err
			},
			Lower: lowerConstant,
		},
	}
}

func lowerConstant(f *codegen.Function, op *ir.Op) {
	t, attr := op.Result().Type, op.Attrs.Get("value")
	if data, isDense := attr.(*ir.Dense); isDense && data.Type == t && liesInMemory(f, t) {
		f.Set(op.Result(), resultLanes(f, op).Constant(f.Builder, data))
		return
	}
	lowered, _ := constantOf(f.Module, t, attr)
	if op.Parent().Name != "llvm.mlir.global" {
		lowered.Ident() // refuses one that is too long
	}
	f.SetPacked(op.Result(), lowered)
}

// constantOf reads an attribute as a constant of the LLVM type t.
func constantOf(m *codegen.Module, t ir.Type, a ir.Attr) (constant.Constant, error) {
	lowered := m.LLVM(t)
	switch a := a.(type) {
	case ir.Int:
		if integer.Has(t) {
			return llbuild.Constant(lowered, ir.Wrap(numberOf(a), t)), nil
		}
	case ir.Float:
		if t == a.Type || integer.Has(t) && ir.BitWidth(t) == a.Type.Width && a.High == 0 && a.Type.Width <= 64 {
			return llbuild.Constant(lowered, a), nil
		}
	case ir.String:
		if want := m.Types.LLVMArray(int64(len(a)), ir.I8); t != want {
			return nil, fmt.Errorf("the type of this string is %s, not %s", want, t)
		}
		return llbuild.Bytes(string(a)), nil
	case ir.Array:
		count := int64(len(a))
		if (count == 0 || ir.LLVMMember(t, count-1) != nil) && ir.LLVMMember(t, count) == nil && isAggregate(t) {
			return aggregateOf(m, t, func(n int64, member ir.Type) (constant.Constant, error) {
				return constantOf(m, member, a[n])
			})
		}
	case *ir.Dense:
		return denseConstant(m, t, a)
	case ir.Dialect:
		switch a.Name {
		case "llvm.zero":
			return llbuild.Zero(lowered), nil
		case "llvm.undef", "llvm.poison":
			return llbuild.Undef(lowered), nil
		}
	}
	return nil, fmt.Errorf("%s is not a value of type %s", a, t)
}

// numberOf reads booleans and unsigned integers as not negative.
func numberOf(a ir.Int) *big.Int {
	n := a.Big()
	if n.Sign() < 0 && (a.Type == ir.I1 || ir.IsUnsigned(a.Type)) {
		return new(big.Int).Add(n, new(big.Int).Lsh(big.NewInt(1), uint(ir.BitWidth(a.Type))))
	}
	return n
}

func isAggregate(t ir.Type) bool { return ir.Is[*ir.LLVMArrayType](t) || ir.Is[*ir.LLVMStructType](t) }

// splitArray returns the sizes of nested arrays, and their innermost element.
func splitArray(t ir.Type) (shape ir.Shape, elem ir.Type) {
	for array, ok := t.(*ir.LLVMArrayType); ok; array, ok = t.(*ir.LLVMArrayType) {
		shape, t = append(shape, array.Len), array.Elem
	}
	return shape, t
}

// denseConstant fills nested arrays, and vectors in them, with the elements of data, in order.
func denseConstant(m *codegen.Module, t ir.Type, data *ir.Dense) (constant.Constant, error) {
	shape, elem := splitArray(t)
	if ir.IsVector(elem) {
		shape, elem = append(shape, lengthOf(elem)), ir.ElemOf(elem)
	}
	switch count, fits := shape.Elements(); {
	case len(shape) == 0 || !fits || count != data.Len():
		return nil, fmt.Errorf("the elements of %s do not fill a %s", data.Type, t)
	case count == 0:
		return llbuild.Zero(m.LLVM(t)), nil
	}
	// All elements have one type, so the first speaks for them.
	_, err := constantOf(m, elem, data.At(0))
	if err != nil || data.IsZero() {
		return llbuild.Zero(m.LLVM(t)), err
	}
	return densePart(m, t, data, 0), nil
}

// densePart returns the nth part of data that has the type t. Its members are made when they are asked for.
func densePart(m *codegen.Module, t ir.Type, data *ir.Dense, n int64) constant.Constant {
	array, isArray := t.(*ir.LLVMArrayType)
	switch {
	case ir.IsVector(t):
		return llbuild.ConstantVector(m.LLVM(t), func(lane int) llbuild.Value {
			return densePart(m, ir.ElemOf(t), data, n*lengthOf(t)+int64(lane))
		})
	case !isArray:
		element, _ := constantOf(m, t, data.At(n))
		return element
	case data.Splat:
		return llbuild.Uniform(m.LLVM(t).(*types.ArrayType), densePart(m, array.Elem, data, 0))
	}
	return llbuild.Table(m.LLVM(t), func(i int) llbuild.Value {
		return densePart(m, array.Elem, data, n*array.Len+int64(i))
	})
}

// aggregateOf makes an array or struct constant.
func aggregateOf(
	m *codegen.Module, t ir.Type, member func(n int64, t ir.Type) (constant.Constant, error),
) (constant.Constant, error) {
	var members []llbuild.Value
	for n := int64(0); ir.LLVMMember(t, n) != nil; n++ {
		lowered, err := member(n, ir.LLVMMember(t, n))
		if err != nil {
			return nil, err
		}
		members = append(members, lowered)
	}
	return llbuild.Table(m.LLVM(t), func(n int) llbuild.Value { return members[n] }), nil
}
