package llvm

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func castOps() opdef.Table {
	bits := integer.Or(float).Or(pointer).Or(vector)
	return opdef.Table{
		"llvm.trunc":   relocatable("trunc", as("arith.trunci", wrapping(resize(integer, narrower)))),
		"llvm.sext":    as("arith.extsi", resize(integer, wider)),
		"llvm.zext":    as("arith.extui", resize(integer, wider)),
		"llvm.fptrunc": as("arith.truncf", resize(float, narrower)),
		"llvm.fpext":   as("arith.extf", resize(float, wider)),
		"llvm.sitofp":  as("arith.sitofp", cast(integer, float)),
		"llvm.uitofp":  as("arith.uitofp", cast(integer, float)),
		"llvm.fptosi":  as("arith.fptosi", cast(float, integer)),
		"llvm.fptoui":  as("arith.fptoui", cast(float, integer)),
		"llvm.inttoptr": onLanes(opdef.Row{
			Summary:  "The pointer that has an address.",
			Operands: opdef.Groups{integer}, Results: opdef.Groups{pointer},
			Lower:   convertWith((*llbuild.Builder).IntToPointer),
			Effects: ir.Pure,
		}),
		"llvm.ptrtoint": onLanes(opdef.Row{
			Summary:  "The address that a pointer has.",
			Operands: opdef.Groups{pointer}, Results: opdef.Groups{integer},
			Lower:   convertWith((*llbuild.Builder).PointerToInt),
			Effects: ir.Pure,
		}),
		"llvm.addrspacecast": onLanes(opdef.Row{
			Summary:  "Moves a pointer to another address space.",
			Operands: opdef.Groups{pointer}, Results: opdef.Groups{pointer},
			Lower:   convertWith((*llbuild.Builder).Coerce),
			Effects: ir.Pure,
		}),
		"llvm.bitcast": {
			Summary:  "Reads the bits of a value as another type of the same size.",
			Operands: opdef.Groups{bits}, Results: opdef.Groups{bits},
			Effects: ir.Pure,
			Verify:  verifyBitcast, Lower: lowerBitcast,
		},
	}
}

func cast(from, to opdef.Class) opdef.Row {
	return opdef.Row{Operands: opdef.Groups{from}, Results: opdef.Groups{to}}
}

// How the width of a result compares with that of its operand.
const narrower, wider = -1, 1

func resize(class opdef.Class, direction int) opdef.Row {
	row := cast(class, class)
	row.Verify = func(_ *ir.Module, op *ir.Op) error {
		from, to := op.Operands[0].Type, op.Result().Type
		if cmp.Compare(ir.BitWidth(to), ir.BitWidth(from)) != direction {
			want := map[int]string{narrower: "narrower", wider: "wider"}[direction]
			return fmt.Errorf("the result must be %s than %s, but is %s", want, from, to)
		}
		return nil
	}
	return row
}

func convertWith(
	convert func(*llbuild.Builder, llbuild.Value, llbuild.Type) llbuild.Value,
) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) {
		f.Set(op.Result(), convert(f.Builder, operand(f, op, 0), f.LLVM(op.Result().Type)))
	}
}

func verifyBitcast(_ *ir.Module, op *ir.Op) error {
	bitsOf := func(t ir.Type) *big.Int {
		return new(big.Int).Mul(big.NewInt(max(lengthOf(t), 1)), big.NewInt(int64(ir.BitWidth(ir.ElemOf(t)))))
	}
	switch from, to := op.Operands[0].Type, op.Result().Type; {
	case from == to:
	case pointer.Has(ir.ElemOf(from)) || pointer.Has(ir.ElemOf(to)):
		return fmt.Errorf("cannot turn %s into %s; use llvm.ptrtoint, llvm.inttoptr or llvm.addrspacecast", from, to)
	case bitsOf(from).Cmp(bitsOf(to)) != 0:
		return fmt.Errorf("%s and %s differ in size", from, to)
	}
	return nil
}

func lowerBitcast(f *codegen.Function, op *ir.Op) {
	source, result := op.Operands[0], op.Result()
	switch {
	case ir.IsVector(result.Type) && source.Type == result.Type:
		f.Set(result, f.Get(source))
	case ir.IsVector(result.Type):
		f.Set(result, asVector(f, source).Bitcast(resultLanes(f, op)))
	case ir.IsVector(source.Type):
		oneLane := lanes.NewType(&f.Target, ir.Shape{1}, f.LLVM(result.Type))
		f.Set(result, lanes.Of(f, source).Bitcast(oneLane).At(f.Index(0)))
	default:
		f.Set(result, f.Coerce(f.Scalar(source), f.LLVM(result.Type)))
	}
}

// asVector gives a scalar one lane.
func asVector(f *codegen.Function, v *ir.Value) *lanes.Vector {
	if ir.IsVector(v.Type) {
		return lanes.Of(f, v)
	}
	return lanes.NewType(&f.Target, ir.Shape{1}, f.LLVM(v.Type)).Splat(f.Builder, f.Scalar(v))
}
