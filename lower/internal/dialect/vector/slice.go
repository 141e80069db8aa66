package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// sliceOps read and replace a box of lanes.
func sliceOps() opdef.Table {
	list := func(name string) opdef.Attr { return opdef.Required(name, integerListAttr).Of(ir.I64) }
	return opdef.Table{
		"vector.extract_strided_slice": {
			Summary:  "Gives a box of lanes, with constant offsets and sizes.",
			Operands: opdef.Groups{withDimensions}, Results: opdef.Groups{withDimensions},
			Attrs:   opdef.Attrs{list("offsets"), list("sizes"), list("strides")},
			Effects: ir.Pure,
			Verify:  verifyExtractSlice,
			Lower: func(f *codegen.Function, op *ir.Op) {
				source, t := lanes.Of(f, op.Operands[0]), resultLanes(f, op)
				from := boxOf(f.Builder, source.Type, op.Attrs.Ints("offsets"), t.Shape)
				f.Set(op.Result(), t.Assemble(f.Builder, lanes.Move{Source: source, From: from}))
			},
		},
		"vector.insert_strided_slice": {
			Summary:  "Gives a vector with a box of lanes, at constant offsets, replaced.",
			Operands: opdef.Groups{withDimensions, withDimensions}, Results: opdef.Groups{withDimensions},
			Attrs:   opdef.Attrs{list("offsets"), list("strides")},
			Effects: ir.Pure,
			Verify:  verifyInsertSlice,
			Lower: func(f *codegen.Function, op *ir.Op) {
				part := lanes.Of(f, op.Operands[0])
				to := boxOf(f.Builder, resultLanes(f, op), op.Attrs.Ints("offsets"), part.Shape)
				f.Set(op.Result(), lanes.Overwrite(f, op, op.Operands[1], lanes.Move{Source: part, To: to}))
			},
		},
	}
}

var integerListAttr = opdef.AttrKind{Name: "a list of integers such as [0, 1]", Has: func(a ir.Attr) bool {
	_, isArray := a.(ir.IntArray)
	_, isDense := a.(*ir.Dense)
	return opdef.IntsAttr.Has(a) && !isArray && !isDense
}}

func verifyExtractSlice(m *ir.Module, op *ir.Op) error {
	source, offsets, sizes := typeOf(op.Operands[0]), op.Attrs.Ints("offsets"), op.Attrs.Ints("sizes")
	if len(sizes) != len(offsets) || len(op.Attrs.Ints("strides")) != len(offsets) {
		return errors.New("'offsets', 'sizes' and 'strides' must have the same length")
	}
	if len(offsets) > source.Rank() {
		return fmt.Errorf("%s takes at most %s, not %d", source, diag.Count(source.Rank(), "offset"), len(offsets))
	}
	if err := checkBox(op, source, sizes); err != nil {
		return err
	}
	return opdef.ResultIs(op, m.Types.Vector(slices.Concat(sizes, source.Shape[len(sizes):]), source.Elem))
}

func verifyInsertSlice(_ *ir.Module, op *ir.Op) error {
	part, whole := typeOf(op.Operands[0]), typeOf(op.Operands[1])
	switch offsets, strides := op.Attrs.Ints("offsets"), op.Attrs.Ints("strides"); {
	case part.Rank() > whole.Rank():
		return fmt.Errorf("%s has more dimensions than %s", part, whole)
	case len(offsets) != whole.Rank():
		return fmt.Errorf("%s needs %s, not %d", whole, diag.Count(whole.Rank(), "offset"), len(offsets))
	case len(strides) != part.Rank():
		return fmt.Errorf("%s needs %s, not %d", part, diag.Count(part.Rank(), "stride"), len(strides))
	}
	if err := checkSameLanes(part, whole); err != nil {
		return err
	}
	if err := checkBox(op, whole, append(slices.Repeat(ir.Shape{1}, whole.Rank()-part.Rank()), part.Shape...)); err != nil {
		return err
	}
	return opdef.ResultIs(op, whole)
}

// checkBox checks the op's strides, and that a box with a size for each of its offsets lies inside a vector.
func checkBox(op *ir.Op, whole *ir.ShapedType, sizes []int64) error {
	if slices.ContainsFunc(op.Attrs.Ints("strides"), func(stride int64) bool { return stride != 1 }) {
		return errors.New("every stride must be 1")
	}
	for dim, offset := range op.Attrs.Ints("offsets") {
		if offset < 0 || sizes[dim] < 1 || sizes[dim] > whole.Shape[dim]-offset {
			return fmt.Errorf("a slice of size %d at offset %d does not fit dimension %d of %s",
				sizes[dim], offset, dim, whole)
		}
	}
	return nil
}

// boxOf returns part of a Layout. The offsets are those of its first dimensions, and the shape is that of its last.
func boxOf(b *llbuild.Builder, whole *lanes.Type, offsets []int64, shape ir.Shape) *descriptor.View {
	cuts, dropped := make([]descriptor.Cut, len(offsets)), len(whole.Shape)-len(shape)
	for dim, offset := range offsets {
		cuts[dim].Start = b.Index(offset)
		if dim >= dropped {
			cuts[dim].Size, cuts[dim].Step = b.Index(shape[dim-dropped]), b.Index(1)
		}
	}
	return cutLeading(b, whole.Layout(b), cuts...)
}
