package fir

import (
	"fmt"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func shapeOps() opdef.Table {
	slice := dimsOp(ir.Slice, "Selects a section by a triple for each dimension, "+
		"then a component and a substring of each element.")
	slice.Operands = opdef.Groups{anyInteger.Many(), anyCoordinate.Many(), anyInteger.Many()}
	return opdef.Table{
		"fir.shape":       dimsOp(ir.Extents, "Lists the extents of an array whose lower bounds are 1."),
		"fir.shape_shift": dimsOp(ir.ShapeShift, "Lists the lower bound and extent of each dimension."),
		"fir.shift":       dimsOp(ir.Shift, "Lists the lower bounds of an array."),
		"fir.slice":       slice,
		"fir.field_index": {
			Summary:  "Names a field of a record.",
			Operands: opdef.Groups{anyInteger.Many()}, Results: opdef.Groups{anyField},
			Attrs: opdef.Attrs{
				opdef.Required("field_id", opdef.StringAttr),
				opdef.Required("on_type", opdef.AttrOf[*ir.RecordType]("a record type")),
			},
			Effects: ir.Pure,
			Verify:  verifyFieldIndex, Lower: lowerToNothing,
		},
	}
}

func dimsClass(keyword ir.Keyword) opdef.Class {
	return opdef.Class{Name: "a " + string(keyword), Has: func(t ir.Type) bool {
		dims, ok := t.(*ir.DimsType)
		return ok && dims.Keyword == keyword
	}}
}

var (
	anyField      = opdef.Exactly("a field", ir.Field)
	anyCoordinate = anyInteger.Or(anyField)
	anyShape      = dimsClass(ir.Extents).Or(dimsClass(ir.ShapeShift))
	anyBounds     = anyShape.Or(dimsClass(ir.Shift))
	anySlice      = dimsClass(ir.Slice)
)

// lowerToNothing is for an op whose users read its operands and attributes.
func lowerToNothing(f *codegen.Function, op *ir.Op) {
	for _, result := range op.Results {
		f.Set(result, codegen.Tuple{})
	}
}

func dimsOp(keyword ir.Keyword, summary string) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: opdef.Groups{anyInteger.Many()}, Results: opdef.Groups{dimsClass(keyword)},
		Effects: ir.Pure, Verify: verifyDims, Lower: lowerToNothing, Speculable: common.Always,
	}
}

// dimsMaker returns the op that makes values with a keyword, and how many operands it takes for each dimension.
func dimsMaker(keyword ir.Keyword) (name string, perDimension int) {
	switch keyword {
	case ir.ShapeShift:
		return "fir.shape_shift", 2
	case ir.Slice:
		return "fir.slice", 3
	}
	return "fir." + string(keyword), 1
}

func verifyDims(m *ir.Module, op *ir.Op) error {
	keyword, count := op.Result().Type.(*ir.DimsType).Keyword, len(op.Operands)
	if keyword == ir.Slice {
		count = len(op.Segment(0))
	}
	_, each := dimsMaker(keyword)
	if count%each != 0 || count == 0 && keyword != ir.Extents {
		return fmt.Errorf("expected %s for each dimension, found %d in all", diag.Count(each, "operand"), count)
	}
	return opdef.ResultIs(op, m.Types.Dims(keyword, count/each))
}

// dimsSource returns the op that made a shape, shift or slice.
func dimsSource(m *ir.Module, v *ir.Value) (*ir.Op, error) {
	name, _ := dimsMaker(v.Type.(*ir.DimsType).Keyword)
	switch def := v.Def; {
	case def == nil || def.Name != name:
		return nil, fmt.Errorf("%%%s must come straight from a %s, since a %s does not exist at run time",
			v.Name, name, v.Type)
	case len(def.Results) != 1 || name == "fir.slice" && len(def.Segments) != 3 || verifyDims(m, def) != nil:
		return nil, ir.ErrReported
	}
	return v.Def, nil
}

func verifyFieldIndex(_ *ir.Module, op *ir.Op) error {
	record, name := ir.Get[*ir.RecordType](op.Attrs, "on_type"), op.Attrs.Text("field_id")
	if record.FieldIndex(name) < 0 {
		return fmt.Errorf("%s has no field '%s'", record, name)
	}
	return nil
}
