// Package arith lowers the arith dialect.
package arith

import (
	"fmt"
	"maps"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// Dialect is arith.
var Dialect = &opdef.Dialect{Prefixes: []string{"arith"}, Effects: ir.Pure, Traits: ir.Elementwise, Ops: func() opdef.Table {
	exact := opdef.Optional("isExact", opdef.UnitAttr)
	integers := opdef.Groups{opdef.SignlessOrIndex, opdef.SignlessOrIndex}
	floats := opdef.Groups{opdef.Float, opdef.Float}
	number := opdef.SignlessOrIndex.Or(opdef.Float)
	division := func(summary string, flags ...opdef.Attr) opdef.Row {
		return common.Dividing(binary(integers, summary, flags...))
	}
	table := opdef.Table{
		"arith.addi": common.Adding(binary(integers, "Adds integers, and wraps.", overflow())),
		"arith.subi": common.Subtracting(binary(integers, "Subtracts integers, and wraps.", overflow())),
		"arith.muli": common.Multiplying(binary(integers, "Multiplies integers, and wraps.", overflow())),
		"arith.divsi": counting(division("Divides signed integers, rounding toward zero.", exact)).
			With(ir.AffineDivision),
		"arith.divui":      division("Divides unsigned integers, rounding down.", exact).With(ir.AffineDivision),
		"arith.ceildivsi":  division("Divides signed integers, rounding up.").With(ir.AffineDivision),
		"arith.ceildivui":  division("Divides unsigned integers, rounding up.").With(ir.AffineDivision),
		"arith.floordivsi": division("Divides signed integers, rounding down."),
		"arith.remsi":      division("The remainder of signed integers, with the sign of the dividend."),
		"arith.remui":      division("The remainder of unsigned integers."),
		"arith.andi":       common.Cheap(binary(integers, "Bitwise and.")),
		"arith.ori":        common.Cheap(binary(integers, "Bitwise or.")),
		"arith.xori":       binary(integers, "Bitwise exclusive or."),
		"arith.shli":       binary(integers, "Shifts left.", overflow()),
		"arith.shrsi":      binary(integers, "Shifts right, copying the sign bit.", exact),
		"arith.shrui":      binary(integers, "Shifts right, filling with zeros.", exact),
		"arith.maxsi":      common.Cheap(binary(integers, "The greater of two signed integers.")),
		"arith.maxui":      binary(integers, "The greater of two unsigned integers."),
		"arith.minsi":      common.Cheap(binary(integers, "The lesser of two signed integers.")),
		"arith.minui":      binary(integers, "The lesser of two unsigned integers."),

		"arith.addf":     common.Cheap(binary(floats, "Adds floats.", fastmath())),
		"arith.subf":     common.Cheap(binary(floats, "Subtracts floats.", fastmath())),
		"arith.mulf":     common.Cheap(binary(floats, "Multiplies floats.", fastmath())),
		"arith.divf":     binary(floats, "Divides floats.", fastmath()),
		"arith.remf":     binary(floats, "The remainder of floats, with the sign of the dividend.", fastmath()),
		"arith.maximumf": binary(floats, "The greater float, where -0 is less than +0, or NaN if either is.", fastmath()),
		"arith.minimumf": binary(floats, "The lesser float, where -0 is less than +0, or NaN if either is.", fastmath()),
		"arith.maxnumf":  binary(floats, "The greater float, or the other one if one is NaN.", fastmath()),
		"arith.minnumf":  binary(floats, "The lesser float, or the other one if one is NaN.", fastmath()),
		"arith.negf": {
			Summary:  "Negates a float.",
			Operands: floats[:1], Results: floats[:1], Attrs: opdef.Attrs{fastmath()},
			Verify: opdef.SameTypes, Lower: lowerNegate, Speculable: common.Always,
		},

		"arith.addui_extended": {
			Summary:  "Adds unsigned integers, and gives the sum and the carry.",
			Operands: integers, Results: opdef.Groups{opdef.SignlessOrIndex, opdef.Bool},
			Verify: verifyExtendedAdd, Lower: lowerExtendedAdd,
		},
		"arith.mulsi_extended": {
			Summary:  "Multiplies signed integers, and gives the low and the high half.",
			Operands: integers, Results: integers, Verify: opdef.SameTypes, Lower: lowerExtendedMul(signed),
		},
		"arith.mului_extended": {
			Summary:  "Multiplies unsigned integers, and gives the low and the high half.",
			Operands: integers, Results: integers, Verify: opdef.SameTypes, Lower: lowerExtendedMul(unsigned),
		},

		"arith.constant": {
			Summary: "An integer, index or float constant, or a vector of them.",
			Results: opdef.Groups{number.Or(opdef.VectorOf("a vector of them", number))},
			Attrs:   opdef.Attrs{opdef.Required("value", opdef.AnyAttr)},
			Traits:  ir.ConstantLike,
			Variant: tensorConstant(),
			Verify:  verifyConstant, Lower: lowerConstant, Speculable: common.Always,
		},
		"arith.cmpi": {
			Summary:  "Compares integers.",
			Operands: integers, Results: opdef.Groups{opdef.Bool},
			Attrs:  opdef.Attrs{opdef.Required("predicate", opdef.EnumAttr(ir.IntPredicates)).Of(ir.I64)},
			Verify: verifyCompare, Lower: lowerIntCompare, Speculable: common.Always,
		},
		"arith.cmpf": {
			Summary:  "Compares floats.",
			Operands: floats, Results: opdef.Groups{opdef.Bool},
			Attrs:  opdef.Attrs{opdef.Required("predicate", opdef.EnumAttr(ir.FloatPredicates)).Of(ir.I64), fastmath()},
			Verify: verifyCompare, Lower: lowerFloatCompare,
		},
		"arith.select": {
			Summary:  "Chooses between two values of any type.",
			Operands: opdef.Groups{opdef.Bool, opdef.Any, opdef.Any}, Results: opdef.Groups{opdef.Any},
			Tensors: bufferize.Select,
			Verify:  verifySelect, Lower: lowerSelect, Speculable: common.Always,
		},
	}
	maps.Copy(table, casts())
	for name, kind := range folding {
		table[name] = table[name].Folding(kind, 0, 1)
	}
	table["arith.subi"] = table["arith.subi"].Folding("addi", 0)
	table["arith.subf"] = table["arith.subf"].Folding("addf", 0)
	return table
}}

// folding has the kind of reduction that each commutative op is.
var folding = map[string]string{
	"arith.addi": "addi", "arith.muli": "muli", "arith.andi": "andi", "arith.ori": "ori", "arith.xori": "xori",
	"arith.maxsi": "maxs", "arith.maxui": "maxu", "arith.minsi": "mins", "arith.minui": "minu",
	"arith.addf": "addf", "arith.mulf": "mulf",
	"arith.maximumf": "maximumf", "arith.minimumf": "minimumf", "arith.maxnumf": "maxnumf", "arith.minnumf": "minnumf",
}

// How an op reads its integers.
const (
	signed   = true
	unsigned = false
)

func fastmath() opdef.Attr { return opdef.Optional("fastmath", opdef.DialectAttr("arith.fastmath")) }
func overflow() opdef.Attr {
	return opdef.Optional("overflowFlags", opdef.DialectAttr("arith.overflow"))
}

func floatOf(v *ir.Value) *ir.FloatType { return v.Type.(*ir.FloatType) }

func pair(f *codegen.Function, op *ir.Op) (x, y llbuild.Value) {
	return f.Scalar(op.Operands[0]), f.Scalar(op.Operands[1])
}

func binary(operands opdef.Groups, summary string, flags ...opdef.Attr) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: operands, Results: operands[:1], Attrs: flags, Verify: opdef.SameTypes,
		Lower: func(f *codegen.Function, op *ir.Op) {
			x, y := pair(f, op)
			mnemonic := strings.TrimPrefix(op.Name, "arith.")
			f.Set(op.Result(), scalar.Binary(f.Builder, mnemonic, op.Result().Type, x, y, op.Attrs))
		},
	}
}

// counting marks the division by which front ends count the elements from a first to a last index.
func counting(division opdef.Row) opdef.Row {
	divide := division.Lower
	division.Lower = func(f *codegen.Function, op *ir.Op) {
		f.CheckAsStep(op)
		divide(f, op)
	}
	return division
}

func lowerNegate(f *codegen.Function, op *ir.Op) {
	f.Set(op.Result(), scalar.Negate(f.Builder, floatOf(op.Result()), f.Scalar(op.Operands[0]), op.Attrs))
}

func verifyExtendedAdd(_ *ir.Module, op *ir.Op) error {
	return opdef.AllSame(op.Operands, op.Results[:1])
}

func lowerExtendedAdd(f *codegen.Function, op *ir.Op) {
	x, y := pair(f, op)
	sum := f.Add(x, y)
	f.SetAll(op.Results, []codegen.Value{sum, f.Compare(enum.IPredULT, sum, x)})
}

func lowerExtendedMul(signed bool) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) {
		x, y := pair(f, op)
		width := llbuild.Width(x.Type())
		double := ir.Integer(2*width, ir.Signless)
		if _, err := f.Module.Represent(double); err != nil {
			codegen.Refuse(op, "the product is too wide: %v", err)
		}
		product := f.Mul(f.Resize(x, f.LLVM(double), signed), f.Resize(y, f.LLVM(double), signed))
		high := scalar.Binary(f.Builder, "shrui", double, product, llbuild.Int(product.Type(), int64(width)), nil)
		f.SetAll(op.Results, []codegen.Value{f.Resize(product, x.Type(), signed), f.Resize(high, x.Type(), signed)})
	}
}

func verifyConstant(_ *ir.Module, op *ir.Op) error {
	switch value := op.Attrs.Get("value").(type) {
	case ir.Int:
		return opdef.ResultIs(op, value.Type)
	case ir.Float:
		return opdef.ResultIs(op, value.Type)
	case *ir.Dense:
		return opdef.ResultIs(op, value.Type)
	default:
		return fmt.Errorf("'value' must be an integer, a float or dense<...>, not %s", value)
	}
}

func lowerConstant(f *codegen.Function, op *ir.Op) {
	if data := ir.Get[*ir.Dense](op.Attrs, "value"); data != nil {
		f.Set(op.Result(), lanes.TypeOf(f, data.Type).Constant(f.Builder, data))
		return
	}
	f.Set(op.Result(), llbuild.Constant(f.LLVM(op.Result().Type), op.Attrs.Get("value")))
}

func verifyCompare(_ *ir.Module, op *ir.Op) error { return opdef.AllSame(op.Operands) }

func lowerIntCompare(f *codegen.Function, op *ir.Op) {
	x, y := pair(f, op)
	f.Set(op.Result(), f.Compare(scalar.IntPredicate(op.Attrs.Int("predicate")), x, y))
}

func lowerFloatCompare(f *codegen.Function, op *ir.Op) {
	x, y := pair(f, op)
	predicate := scalar.FloatPredicate(op.Attrs.Int("predicate"))
	f.Set(op.Result(), scalar.CompareFloats(f.Builder, predicate, floatOf(op.Operands[0]), x, y, op.Attrs))
}

func verifySelect(_ *ir.Module, op *ir.Op) error { return opdef.AllSame(op.Operands[1:], op.Results) }

func lowerSelect(f *codegen.Function, op *ir.Op) {
	condition := f.Scalar(op.Operands[0])
	f.Set(op.Result(), f.Choose(op.Result().Type, condition, f.Get(op.Operands[1]), f.Get(op.Operands[2])))
}
