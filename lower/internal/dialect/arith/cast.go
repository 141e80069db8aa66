package arith

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func casts() opdef.Table {
	integer, float := opdef.Signless, opdef.Float
	indexLike, bits := orMemRef(opdef.SignlessOrIndex), orMemRef(integer.Or(float))
	rounding := opdef.Optional("roundingmode", opdef.EnumAttr(ir.RoundingModes)).Of(ir.I32)
	return opdef.Table{
		"arith.extsi": common.Resizing(cast("Widens a signed integer.",
			integer, integer, verifyWider, convert(signed))),
		"arith.extui": common.Cheap(cast("Widens an unsigned integer.",
			integer, integer, verifyWider, convert(unsigned))),
		"arith.trunci": common.Resizing(cast("Keeps the low bits of an integer.",
			integer, integer, verifyNarrower, convert(signed), overflow())),
		"arith.extf": common.Cheap(cast("Widens a float.", float, float, verifyWider, convert(signed), fastmath())),
		"arith.truncf": cast("Narrows a float, rounding once. "+
			"With no mode it rounds to the nearest, but to f8E8M0FNU toward zero.",
			float, float, verifyNarrower, lowerTruncate, rounding, fastmath()),
		"arith.sitofp": common.Cheap(cast("The float nearest to a signed integer.",
			integer, float, nil, convert(signed))),
		"arith.uitofp": cast("The float nearest to an unsigned integer.", integer, float, nil, convert(unsigned)),
		"arith.fptosi": cast("Rounds a float toward zero, to a signed integer.", float, integer, nil, convert(signed)),
		"arith.fptoui": cast("Rounds a float toward zero, to an unsigned integer.",
			float, integer, nil, convert(unsigned)),

		"arith.index_cast": common.Resizing(onMemRefs(cast("Converts between an index and a signed integer, "+
			"or memrefs of them if the widths are equal.",
			indexLike, indexLike, verifyIndexCast, lowerIndexCast(signed)))),
		"arith.index_castui": onMemRefs(cast("Converts between an index and an unsigned integer, "+
			"or memrefs of them if the widths are equal.",
			indexLike, indexLike, verifyIndexCast, lowerIndexCast(unsigned))),
		"arith.bitcast": onMemRefs(cast("Reads the bits of a number, or of a memref's elements, as another type.",
			bits, bits, verifyBitcast, lowerBitcast)),

		"arith.scaling_extf": {
			Summary:  "Widens a float and multiplies it by a scale, which is rounded toward zero to a power of two.",
			Operands: opdef.Groups{float, float}, Results: opdef.Groups{float}, Attrs: opdef.Attrs{fastmath()},
			Verify: verifyWider, Lower: lowerScalingExtend,
		},
		"arith.scaling_truncf": {
			Summary:  "Divides a float by a scale, which is rounded toward zero to a power of two, and narrows it.",
			Operands: opdef.Groups{float, float}, Results: opdef.Groups{float},
			Attrs:  opdef.Attrs{rounding, fastmath()},
			Verify: verifyNarrower, Lower: lowerScalingTruncate,
		},
	}
}

func cast(
	summary string, from, to opdef.Class, verify func(*ir.Module, *ir.Op) error,
	lower func(*codegen.Function, *ir.Op), attrs ...opdef.Attr,
) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: opdef.Groups{from}, Results: opdef.Groups{to},
		Attrs: attrs, Verify: verify, Lower: lower,
	}
}

func orMemRef(class opdef.Class) opdef.Class {
	return opdef.Class{Name: class.Name + ", or a ranked memref of such", Has: func(t ir.Type) bool {
		if memref, ok := t.(*ir.MemRefType); ok {
			t = memref.Elem
		}
		return class.Has(t)
	}}
}

func ends(op *ir.Op) (from, to ir.Type) { return op.Operands[0].Type, op.Result().Type }

func verifyWider(_ *ir.Module, op *ir.Op) error {
	if from, to := ends(op); ir.BitWidth(to) <= ir.BitWidth(from) {
		return fmt.Errorf("the result type %s must be wider than %s", to, from)
	}
	return nil
}

func verifyNarrower(_ *ir.Module, op *ir.Op) error {
	if from, to := ends(op); ir.BitWidth(to) >= ir.BitWidth(from) {
		return fmt.Errorf("the result type %s must be narrower than %s", to, from)
	}
	return nil
}

func convert(signed bool) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) {
		from, to := ends(op)
		f.Set(op.Result(), scalar.Convert(f.Builder, f.Scalar(op.Operands[0]), from, to, signed))
	}
}

func lowerTruncate(f *codegen.Function, op *ir.Op) { truncate(f, op, f.Scalar(op.Operands[0])) }

// truncate makes x, of the type of the op's first operand, its result.
func truncate(f *codegen.Function, op *ir.Op, x llbuild.Value) {
	mode := scalar.Rounding(op.Attrs.Int("roundingmode"))
	if op.Result().Type == ir.E8M0 && !op.Attrs.Has("roundingmode") {
		mode = scalar.TowardZero // as upstream, which keeps the exponent field
	}
	f.Set(op.Result(), scalar.Round(f.Builder, x, floatOf(op.Operands[0]), floatOf(op.Result()), mode))
}

// scaleAs returns the scale of a scaling op as a t. Only its exponent counts, as in the OCP MX formats.
func scaleAs(f *codegen.Function, op *ir.Op, t ir.Type) llbuild.Value {
	scale := op.Operands[1]
	exponent := scalar.Round(f.Builder, f.Scalar(scale), floatOf(scale), ir.E8M0, scalar.TowardZero)
	return scalar.Convert(f.Builder, exponent, ir.E8M0, t, signed)
}

func lowerScalingExtend(f *codegen.Function, op *ir.Op) {
	from, to := ends(op)
	x := scalar.Convert(f.Builder, f.Scalar(op.Operands[0]), from, to, signed)
	f.Set(op.Result(), scalar.Binary(f.Builder, "mulf", to, x, scaleAs(f, op, to), op.Attrs))
}

func lowerScalingTruncate(f *codegen.Function, op *ir.Op) {
	x := op.Operands[0]
	truncate(f, op, scalar.Binary(f.Builder, "divf", x.Type, f.Scalar(x), scaleAs(f, op, x.Type), op.Attrs))
}

// elements returns the types of the numbers that an op casts, which may lie in memrefs. The result is then a view of
// the operand's buffer, so the two must agree on where each element is.
func elements(op *ir.Op) (from, to ir.Type, err error) {
	from, to = ends(op)
	source, fromMemRef := from.(*ir.MemRefType)
	target, toMemRef := to.(*ir.MemRefType)
	switch {
	case !fromMemRef && !toMemRef:
		return from, to, nil
	case fromMemRef != toMemRef:
		return nil, nil, fmt.Errorf("cannot cast between a number and a memref, as from %s to %s", from, to)
	case !slices.EqualFunc(source.Shape, target.Shape, ir.Compatible):
		return nil, nil, fmt.Errorf("%s and %s must have the same shape", from, to)
	case !ir.SameAttr(source.Layout, target.Layout) || !ir.SameAttr(source.Space, target.Space):
		return nil, nil, fmt.Errorf("%s and %s must have the same layout and memory space", from, to)
	}
	return source.Elem, target.Elem, nil
}

func verifyIndexCast(_ *ir.Module, op *ir.Op) error {
	from, to, err := elements(op)
	if err == nil && (from == ir.Index) == (to == ir.Index) {
		return fmt.Errorf("exactly one side must be an index, but this casts %s to %s", from, to)
	}
	return err
}

func lowerIndexCast(signed bool) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) {
		if ir.Is[*ir.MemRefType](op.Result().Type) {
			lowerBitcast(f, op)
		} else {
			convert(signed)(f, op)
		}
	}
}

func verifyBitcast(_ *ir.Module, op *ir.Op) error {
	from, to, err := elements(op)
	if err == nil && ir.BitWidth(from) != ir.BitWidth(to) {
		return fmt.Errorf("%s and %s must have the same width", from, to)
	}
	return err
}

func lowerBitcast(f *codegen.Function, op *ir.Op) {
	from, to := ends(op)
	if !ir.Is[*ir.MemRefType](to) {
		f.Set(op.Result(), f.Coerce(f.Scalar(op.Operands[0]), f.LLVM(to)))
		return
	}
	fields, target := f.Module.Ranked(from).Args(f.View(op.Operands[0])), f.Module.Ranked(to)
	for i, t := range target.ArgTypes() {
		fields[i] = f.Coerce(fields[i], t)
	}
	f.Set(op.Result(), target.FromArgs(f.Builder, fields))
}

// onMemRefs is for a cast that takes memrefs too, and then gives a view of the same bytes.
func onMemRefs(row opdef.Row) opdef.Row {
	row.Lowerable = func(m *codegen.Module, op *ir.Op) error {
		from, to, _ := elements(op)
		if opdef.Ranked.Has(op.Result().Type) && llbuild.Width(m.LLVM(from)) != llbuild.Width(m.LLVM(to)) {
			return fmt.Errorf("a buffer of %s cannot be viewed as one of %s, which has another width; "+
				"convert each element in a loop", from, to)
		}
		return nil
	}
	return row
}
