package llvm

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The classes of LLVM's vectors, which have one dimension.
var (
	vector        = vectorOf("a 1-D vector of an LLVM type", value)
	integerVector = vectorOf("a 1-D vector of signless integers", integer)
	floatVector   = vectorOf("a 1-D vector of LLVM's floats", float)
	pointerVector = vectorOf("a 1-D vector of pointers", pointer)
	maskVector    = vectorOf("a 1-D vector of i1", opdef.Bool)
)

func vectorOf(name string, elem opdef.Class) opdef.Class {
	return opdef.Class{Name: name, Has: func(t ir.Type) bool { return lengthOf(t) > 0 && elem.Has(ir.ElemOf(t)) }}
}

// lengthOf returns the number of lanes in one of LLVM's vectors, and 0 for any other type.
func lengthOf(t ir.Type) int64 {
	if !ir.IsVector(t) || !ir.IsLLVM(t) {
		return 0
	}
	return t.(*ir.ShapedType).Shape[0]
}

// withLength returns a vector type with the lanes of another.
func withLength(m *ir.Module, t ir.Type, length int64) ir.Type {
	return m.Types.Vector(ir.Shape{length}, ir.ElemOf(t))
}

// checkLengths checks that the vectors among an op's operands and results are equally long.
func checkLengths(op *ir.Op) error {
	all := ir.TypesOf(slices.Concat(op.Operands, op.Results))
	vectors := slices.DeleteFunc(all, func(t ir.Type) bool { return !ir.IsVector(t) })
	for _, t := range vectors {
		if lengthOf(t) != lengthOf(vectors[0]) {
			return fmt.Errorf("%s and %s must have the same length", vectors[0], t)
		}
	}
	return nil
}

func resultLanes(f *codegen.Function, op *ir.Op) *lanes.Type {
	return lanes.TypeOf(f, op.Result().Type)
}

// liesInMemory reports whether t is a vector that is not held as one LLVM value.
func liesInMemory(f *codegen.Function, t ir.Type) bool {
	return ir.IsVector(t) && !lanes.TypeOf(f, t).InRows && !f.Evaluating
}

// onLanes gives the row of an op on scalars the trait ir.Elementwise, for the vectors that LLVM has.
func onLanes(row opdef.Row) opdef.Row {
	refusal := &opdef.Row{Operands: opdef.Groups{vector, opdef.Any.Many()}, Results: opdef.Groups{vector}}
	row.Variant = func(op *ir.Op) *opdef.Row {
		if lanes.OnVectors(op) && !vector.Has(op.Operands[0].Type) {
			return refusal
		}
		return nil
	}
	return row.With(ir.Elementwise)
}

// lanewise is onLanes for an op that may have scalars beside its vectors, which hold for all lanes, or whose result is
// a struct, which becomes a struct of vectors.
func lanewise(row opdef.Row) opdef.Row {
	row.Traits &^= ir.Elementwise
	wide := row
	wide.Traits, wide.Variant = 0, nil
	wide.Operands, wide.Results = orVectors(row.Operands), orVectors(row.Results)
	wide.Verify = func(m *ir.Module, op *ir.Op) error {
		if err := checkLanewise(op); err != nil {
			return err
		}
		return row.Verify(m, oneLane(m.Types, op))
	}
	wide.Lower = func(f *codegen.Function, op *ir.Op) { lowerLanewise(f, op, row.Lower) }
	row.Variant = func(op *ir.Op) *opdef.Row {
		if slices.ContainsFunc(op.Operands, isVector) {
			return &wide
		}
		return nil
	}
	return row
}

func isVector(v *ir.Value) bool { return ir.IsVector(v.Type) }

func orVectors(groups opdef.Groups) (wide opdef.Groups) {
	for _, class := range groups {
		either := class.Or(vectorOf("a 1-D vector of such", class))
		class.Name, class.Has = either.Name, either.Has
		wide = append(wide, class)
	}
	return wide
}

// membersOf returns the fields of a struct, or else t alone.
func membersOf(t ir.Type) []ir.Type {
	if record, ok := t.(*ir.LLVMStructType); ok {
		return record.Fields
	}
	return []ir.Type{t}
}

func checkLanewise(op *ir.Op) error {
	length := lengthOf(op.Operands[slices.IndexFunc(op.Operands, isVector)].Type)
	for _, t := range membersOf(op.Result().Type) {
		if lengthOf(t) != length {
			return fmt.Errorf("it gives vectors of length %d, not %s", length, t)
		}
	}
	return checkLengths(op)
}

// oneLane is lanes.OneLane for an op whose result may be a struct of vectors.
func oneLane(types *ir.Types, op *ir.Op) *ir.Op {
	lane := lanes.OneLane(op)
	if record, ok := op.Result().Type.(*ir.LLVMStructType); ok {
		var fields []ir.Type
		for _, t := range record.Fields {
			fields = append(fields, ir.ElemOf(t))
		}
		lane.Result().Type = types.LLVMStruct("", fields, false)
	}
	lane.Result().Name = ""
	return lane
}

func lowerLanewise(f *codegen.Function, op *ir.Op, lower func(*codegen.Function, *ir.Op)) {
	var vectors []*ir.Value
	var operands []*lanes.Vector
	for _, v := range op.Operands {
		if isVector(v) {
			vectors, operands = append(vectors, unnamed(v)), append(operands, lanes.Of(f, v))
		}
	}
	var results []*lanes.Type
	for _, t := range membersOf(op.Result().Type) {
		results = append(results, lanes.TypeOf(f, t))
	}
	lane := oneLane(f.Module.Types, op)
	made := lanes.Map(f.Builder, results, operands, func(scalars []llbuild.Value) []llbuild.Value {
		for i, v := range vectors {
			f.Set(v, scalars[i])
		}
		lower(f, lane)
		result := f.Scalar(lane.Result())
		if !isAggregate(op.Result().Type) {
			return []llbuild.Value{result}
		}
		return []llbuild.Value{f.Extract(result, 0), f.Extract(result, 1)}
	})
	for i, v := range vectors {
		f.Set(v, operands[i])
	}
	setVectors(f, op.Result(), made...)
}

// unnamed returns a value that stands for v, but passes no name on to the output.
func unnamed(v *ir.Value) *ir.Value { return &ir.Value{Type: v.Type, Pos: v.Pos, ID: v.ID} }

// setVectors sets a result that is a vector, or a struct of them.
func setVectors(f *codegen.Function, result *ir.Value, vectors ...*lanes.Vector) {
	if isVector(result) {
		f.Set(result, vectors[0])
		return
	}
	var fields []llbuild.Value
	for _, v := range vectors {
		fields = append(fields, v.Pack(f.Builder, v))
	}
	f.Set(result, f.Struct(f.LLVM(result.Type), fields...))
}
