package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func transferOps() opdef.Table {
	mask := maskOperand.Optional().As("mask")
	attrs := opdef.Attrs{opdef.Required("in_bounds", boolsAttr), opdef.Required("permutation_map", opdef.MapAttr)}
	return opdef.Table{
		"vector.transfer_read": {
			Summary:  "Reads a window of a memref or tensor, permuted or broadcast, padded outside it or the mask.",
			Operands: opdef.Groups{arrayOperand, startOperands, opdef.Any.As("padding"), mask},
			Results:  opdef.Groups{opdef.Vector}, Attrs: attrs,
			Effects: ir.Reads, Traits: ir.Transfer | ir.Maskable | ir.TakesPassthru,
			Verify: verifyTransferRead, Tensors: readRule,
			Lowerable: refuseReinterpretation, Lower: lowerTransferRead,
		},
		"vector.transfer_write": {
			Summary:  "Writes a vector, permuted, to what lies of a window inside the memref or tensor and the mask.",
			Operands: opdef.Groups{opdef.Vector, arrayOperand, startOperands, mask},
			Results:  updatedResult, Attrs: attrs,
			Effects: ir.Writes, Traits: ir.Transfer | ir.Maskable,
			Verify: verifyTransferWrite, Tensors: writeRule,
			Lowerable: refuseReinterpretation, Lower: lowerTransferWrite,
		},
	}
}

var boolsAttr = opdef.AttrKind{Name: "a list such as [true, false]", Has: func(a ir.Attr) bool {
	list, isList := a.(ir.Array)
	return isList && !slices.ContainsFunc(list, func(item ir.Attr) bool { return !opdef.BoolAttr.Has(item) })
}}

func permutationMap(op *ir.Op) *ir.AffineMap {
	return ir.Get[*ir.AffineMap](op.Attrs, "permutation_map")
}

// transferred returns the vector that an op with the trait ir.Transfer reads or writes.
func transferred(op *ir.Op) *ir.Value {
	if op.Effects()&ir.Writes != 0 {
		return op.Operands[0]
	}
	return op.Result()
}

func verifyTransferRead(m *ir.Module, op *ir.Op) error {
	if memref, padding := baseType(op), op.Group("padding")[0].Type; padding != memref.Elem {
		return fmt.Errorf("the padding must be %s, as the elements of %s are, not %s", memref.Elem, memref, padding)
	}
	return verifyTransfer(m, op)
}

func verifyTransferWrite(m *ir.Module, op *ir.Op) error {
	if dims, _ := permutationMap(op).Projection(); slices.Contains(dims, lanes.Repeated) {
		return errors.New("a write cannot broadcast, so permutation_map may have no result 0")
	}
	if err := checkUpdated(op); err != nil {
		return err
	}
	return verifyTransfer(m, op)
}

func verifyTransfer(m *ir.Module, op *ir.Op) error {
	memref, vector := baseType(op), typeOf(transferred(op))
	if op.Attrs.Has("masked") {
		return errors.New("the attribute 'masked' is no more; write 'in_bounds', which says the opposite")
	}
	if err := opdef.CheckIndices(memref, len(op.Group("indices"))); err != nil {
		return err
	}
	if err := checkTransferElements(memref, vector); err != nil {
		return err
	}
	dims, err := transferDims(op, vector.Rank()-len(elementShape(memref)))
	if err != nil {
		return err
	}
	_, window := ir.TransferWindow(dims, vector.Shape)
	for _, mask := range op.Group("mask") {
		if ir.IsVector(memref.Elem) {
			return errors.New("a transfer on a memref of vectors takes no mask")
		}
		if want := m.Types.Vector(window, ir.I1); mask.Type != want {
			return fmt.Errorf("the mask, which is in the order of the memref, must be %s, not %s", want, mask.Type)
		}
	}
	return checkMaskOf(m, op, window)
}

// elementShape is empty unless the elements of a memref are vectors.
func elementShape(memref arrayType) ir.Shape {
	if ir.IsVector(memref.Elem) {
		return memref.Elem.(*ir.ShapedType).Shape
	}
	return nil
}

func checkTransferElements(memref arrayType, vector *ir.ShapedType) error {
	rowBits := func(shape ir.Shape, lane ir.Type) int64 {
		if len(shape) == 0 {
			return int64(ir.BitWidth(lane))
		}
		return int64(ir.BitWidth(lane)) * shape[len(shape)-1]
	}
	switch unit := rowBits(elementShape(memref), ir.ElemOf(memref.Elem)); {
	case unit == 0:
		return fmt.Errorf("a vector cannot hold the elements of %s", memref)
	case len(elementShape(memref)) > vector.Rank():
		return fmt.Errorf("%s has fewer dimensions than the elements of %s", vector, memref)
	case rowBits(vector.Shape, vector.Elem)%unit != 0:
		return fmt.Errorf("a row of %s is no whole number of the elements of %s", vector, memref)
	}
	return nil
}

// transferDims checks the attributes of a transfer that has count dimensions, and returns what its map picks.
func transferDims(op *ir.Op, count int) ([]int, error) {
	permutation, promises := permutationMap(op), ir.Get[ir.Array](op.Attrs, "in_bounds")
	dims, isProjection := permutation.Projection()
	switch rank := baseType(op).Rank(); {
	case permutation.Dims != rank || permutation.Symbols != 0:
		return nil, fmt.Errorf("permutation_map must take %s and no symbols", diag.Count(rank, "dimension"))
	case len(permutation.Results) != count:
		return nil, fmt.Errorf("permutation_map must have %s, not %d",
			diag.Count(count, "result"), len(permutation.Results))
	case !isProjection:
		return nil, errors.New("each result of permutation_map must be 0, or a dimension that no other result is")
	case len(promises) != count:
		return nil, fmt.Errorf("in_bounds must have %s, not %d", diag.Count(count, "value"), len(promises))
	}
	return dims, nil
}

// refuseReinterpretation refuses what MLIR allows, but gives no meaning and does not lower.
func refuseReinterpretation(_ *codegen.Module, op *ir.Op) error {
	memref, vector := baseType(op), typeOf(transferred(op))
	trailing := vector.Shape[len(permutationMap(op).Results):]
	if vector.Elem != ir.ElemOf(memref.Elem) || !slices.Equal(trailing, elementShape(memref)) {
		return fmt.Errorf("%s is not made of the elements of %s; use vector.bitcast", vector, memref)
	}
	return nil
}

// TransferOf returns what an op with the trait ir.Transfer does, but for its masks, and the vector that it moves.
func TransferOf(f *codegen.Function, op *ir.Op) (lanes.Transfer, *ir.Value) {
	x := lanes.Transfer{Memory: f.View(baseOf(op)), Start: f.Scalars(op.Group("indices"))}
	x.Dims, _ = permutationMap(op).Projection()
	for n, inBounds := range ir.Get[ir.Array](op.Attrs, "in_bounds") {
		if inBounds.(ir.Int).Value == 0 && x.Dims[n] != lanes.Repeated {
			x.Clipped = append(x.Clipped, x.Dims[n])
		}
	}
	if elem := baseType(op).Elem; ir.IsVector(elem) {
		x.Element = lanes.TypeOf(f, elem)
	}
	return x, transferred(op)
}

// MasksOf returns an op's own mask and that of the vector.mask around it, as far as it has them.
func MasksOf(op *ir.Op) (masks []*ir.Value) {
	masks = append(masks, op.Group("mask")...)
	if outer := maskOf(op); outer != nil {
		masks = append(masks, outer)
	}
	return masks
}

// activeLanes returns the lanes that all the masks of an op set, or nil if it has none.
func activeLanes(f *codegen.Function, op *ir.Op) *lanes.Vector {
	var masks []*lanes.Vector
	for _, mask := range MasksOf(op) {
		masks = append(masks, lanes.Of(f, mask))
	}
	switch len(masks) {
	case 0:
		return nil
	case 1:
		return masks[0]
	}
	return lanes.Map1(f.Builder, masks[0].Type, masks, func(set []llbuild.Value) llbuild.Value {
		return f.And(set[0], set[1])
	})
}

func lowerTransferRead(f *codegen.Function, op *ir.Op) {
	x, result := TransferOf(f, op)
	x.Mask = activeLanes(f, op)
	read := x.Read(f.Builder, lanes.TypeOf(f, result.Type), lanes.Padding(f, op.Group("padding")[0]))
	if passthru := passthruOf(op); passthru != nil {
		x.Mask = lanes.Of(f, maskOf(op))
		read = chooseLanes(f, x.SpreadMask(f.Builder, read.Type), read, lanes.Of(f, passthru))
	}
	f.Set(result, read)
}

func lowerTransferWrite(f *codegen.Function, op *ir.Op) {
	x, stored := TransferOf(f, op)
	x.Mask = activeLanes(f, op)
	x.Write(f.Builder, lanes.Of(f, stored))
}
