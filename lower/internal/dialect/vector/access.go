package vector

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The operands that the ops on memory share.
var (
	baseOperand   = opdef.Ranked.As("memref")
	arrayOperand  = opdef.Ranked.Or(opdef.Tensor).As("memref")
	startOperands = opdef.Index.Many().As("indices")
	ownMask       = maskOperand.As("mask")
	// valueOperand is what is stored, or what stands in for the lanes that are not loaded.
	valueOperand = opdef.Vector.As("value")
)

var updatedResult = opdef.Groups{opdef.Tensor.Optional()}

var alignmentAttr = opdef.Optional("alignment", opdef.AlignmentAttr).Of(ir.I64)

func accessOps() opdef.Table {
	hints := opdef.Attrs{alignmentAttr, opdef.Optional("nontemporal", opdef.BoolAttr)}
	masked := opdef.Groups{baseOperand, startOperands, ownMask, valueOperand}
	return opdef.Table{
		"vector.load": {
			Summary:  "Reads a vector along the last dimensions of a memref.",
			Operands: opdef.Groups{baseOperand, startOperands}, Results: opdef.Groups{opdef.Vector}, Attrs: hints,
			Effects: ir.Reads,
			Verify:  verifyPlainAccess, Lower: lowerLoad,
		},
		"vector.store": {
			Summary:  "Writes a vector along the last dimensions of a memref.",
			Operands: opdef.Groups{valueOperand, baseOperand, startOperands}, Attrs: hints,
			Effects: ir.Writes,
			Verify:  verifyPlainAccess, Lower: lowerStore,
		},
		"vector.maskedload": {
			Summary:  "Reads the lanes that a mask sets, and takes the others from a vector.",
			Operands: masked, Results: opdef.Groups{opdef.Vector}, Attrs: opdef.Attrs{alignmentAttr},
			Effects: ir.Reads,
			Verify:  verifyMaskedAccess, Lowerable: refuseExtraDimensions, Lower: lowerLoad,
		},
		"vector.maskedstore": {
			Summary:  "Writes the lanes that a mask sets.",
			Operands: masked, Attrs: opdef.Attrs{alignmentAttr},
			Effects: ir.Writes,
			Verify:  verifyMaskedAccess, Lowerable: refuseExtraDimensions, Lower: lowerStore,
		},
	}
}

func baseOf(op *ir.Op) *ir.Value { return op.Group("memref")[0] }

// An arrayType is a ranked memref or tensor.
type arrayType struct {
	ir.Type
	Shape ir.Shape
	Elem  ir.Type
}

func (t arrayType) Rank() int { return len(t.Shape) }

func baseType(op *ir.Op) arrayType {
	if memref, ok := baseOf(op).Type.(*ir.MemRefType); ok {
		return arrayType{memref, memref.Shape, memref.Elem}
	}
	tensor := baseOf(op).Type.(*ir.ShapedType)
	return arrayType{tensor, tensor.Shape, tensor.Elem}
}

// checkUpdated checks that a write has a result if and only if it takes a tensor.
func checkUpdated(op *ir.Op) error {
	var want []ir.Type
	if ir.IsTensor(baseOf(op).Type) {
		want = append(want, baseOf(op).Type)
	}
	return opdef.Match("it gives", want, "its results are", op.Results)
}

// accessed returns a value of the type that an op loads or stores.
func accessed(op *ir.Op) *ir.Value {
	if value := op.Group("value"); value != nil {
		return value[0]
	}
	return op.Result()
}

func verifyPlainAccess(_ *ir.Module, op *ir.Op) error {
	memref, vector := baseType(op), typeOf(accessed(op))
	switch {
	case vector.Rank() > memref.Rank():
		return fmt.Errorf("%s has more dimensions than %s", vector, memref)
	case !ir.IsVector(memref.Elem):
		return checkLanesOf(op)
	case memref.Elem != vector:
		return fmt.Errorf("the elements of %s are %s, not %s", memref, memref.Elem, vector)
	}
	return opdef.CheckIndices(memref, len(op.Group("indices")))
}

// checkLanesOf checks that the lanes are elements of the memref, and that the indices pick one.
func checkLanesOf(op *ir.Op) error {
	if err := common.CheckLanes(baseOf(op).Type, baseType(op).Elem, accessed(op).Type); err != nil {
		return err
	}
	return opdef.CheckIndices(baseType(op), len(op.Group("indices")))
}

func verifyMaskedAccess(m *ir.Module, op *ir.Op) error {
	if err := checkLanesOf(op); err != nil {
		return err
	}
	vector, mask := accessed(op).Type, op.Group("mask")[0].Type
	if want := m.Types.Like(vector, ir.I1); mask != want {
		return fmt.Errorf("the mask must be %s, not %s", want, mask)
	}
	switch {
	case len(op.Results) == 0:
		return nil
	case op.Effects()&ir.Writes != 0:
		return checkUpdated(op)
	}
	return opdef.ResultIs(op, vector)
}

func refuseExtraDimensions(_ *codegen.Module, op *ir.Op) error {
	return lanes.CheckBlock(common.MemRefOf(baseOf(op)), typeOf(accessed(op)))
}

func blockOf(f *codegen.Function, op *ir.Op) lanes.Transfer {
	x := lanes.Block(f.View(baseOf(op)), f.Scalars(op.Group("indices")), typeOf(accessed(op)).Rank())
	x.Mask, x.Align = activeLanes(f, op), op.Attrs.Int("alignment")
	return x
}

func lowerLoad(f *codegen.Function, op *ir.Op) {
	x, result := blockOf(f, op), op.Result()
	switch {
	case ir.IsVector(baseType(op).Elem):
		f.Set(result, f.LoadAt(x.Memory.Element(x.Start...), result.Type, x.Align))
	case x.Mask == nil:
		f.Set(result, x.Read(f.Builder, lanes.TypeOf(f, result.Type), nil))
	default:
		f.Set(result, x.Read(f.Builder, lanes.TypeOf(f, result.Type), lanes.Of(f, accessed(op))))
	}
}

func lowerStore(f *codegen.Function, op *ir.Op) {
	x, stored := blockOf(f, op), accessed(op)
	if ir.IsVector(baseType(op).Elem) {
		f.StoreAt(x.Memory.Element(x.Start...), stored.Type, f.Get(stored), x.Align)
		return
	}
	x.Write(f.Builder, lanes.Of(f, stored))
}
