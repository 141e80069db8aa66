// Package llvm lowers the part of the llvm dialect that programs use beside memrefs and FIR. Its functions, calls and
// returns are in package function.
package llvm

import (
	"fmt"
	"maps"
	"math"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is llvm.
var Dialect = &opdef.Dialect{Prefixes: []string{"llvm"}, Type: represent, Ops: intrinsicOps, MoreOps: otherOps}

// otherOps returns all but the plain intrinsics, which are what flang's FIR uses.
func otherOps() opdef.Table {
	table := opdef.Table{
		"llvm.br":      common.Branch(common.LLVMValue),
		"llvm.cond_br": common.CondBranch(common.LLVMValue),
		"llvm.switch":  common.SwitchBranch(common.LLVMValue),
		"llvm.unreachable": {
			Summary: "Promises that no run gets here.", Terminator: true,
			Effects: ir.Observable,
			Lower:   func(f *codegen.Function, _ *ir.Op) { f.Block.NewUnreachable() },
		},
	}
	topics := []opdef.Table{
		constantOps(), globalOps(), memoryOps(), aggregateOps(), arithmeticOps(), castOps(),
		expandedOps(), hintOps(), atomicOps(), variadicOps(), assemblyOps(), moduleOps(), aliasOps(),
		laneOps(), matrixOps(), maskedOps(), reductionOps(),
	}
	for _, topic := range topics {
		maps.Copy(table, topic)
	}
	plain := intrinsicOps()
	maps.Copy(plain, table)
	predicated := predicatedOps(plain)
	maps.Copy(table, predicated)
	maps.Copy(plain, predicated)
	table["llvm.call_intrinsic"] = callByName(plain)
	return table
}

var (
	value, pointer, integer = common.LLVMValue, common.LLVMPointer, opdef.Signless

	float = opdef.Class{Name: "one of LLVM's floats", Has: func(t ir.Type) bool {
		return opdef.Float.Has(t) && ir.IsLLVM(t)
	}}
)

func represent(m *codegen.Module, t ir.Type) (codegen.Repr, error) {
	switch t := t.(type) {
	case *ir.LLVMPointerType:
		return codegen.Scalar{Type: m.PointerIn(types.I8, t.Space)}, nil
	case *ir.LLVMArrayType:
		elem, err := held(m, t.Elem)
		if err != nil {
			return nil, err
		}
		if t.Len > math.MaxInt64/8/max(m.SizeOf(elem), 1) {
			return nil, fmt.Errorf("%s is too large: its size in bits overflows 63 bits", t)
		}
		return codegen.Scalar{Type: types.NewArray(uint64(t.Len), elem)}, nil
	case *ir.LLVMStructType:
		lowered := &types.StructType{Packed: t.Packed}
		for _, field := range t.Fields {
			member, err := held(m, field)
			if err != nil {
				return nil, err
			}
			lowered.Fields = append(lowered.Fields, member)
		}
		return codegen.Scalar{Type: m.Abbreviate(lowered)}, nil
	}
	return nil, nil
}

// held returns the LLVM type of a t in memory, or why t cannot be there.
func held(m *codegen.Module, t ir.Type) (llbuild.Type, error) {
	repr, err := m.Represent(t)
	if err != nil {
		return nil, err
	}
	if !ir.IsLLVM(t) {
		return nil, fmt.Errorf("%s is not an LLVM type", t)
	}
	return repr.Packed(), nil
}

// operand returns the nth operand of op, as one LLVM value.
func operand(f *codegen.Function, op *ir.Op, n int) llbuild.Value { return f.Packed(op.Operands[n]) }

// A lowering is the Lower of a row.
type lowering = func(*codegen.Function, *ir.Op)
