// Package math lowers the math dialect. Package numeric has the arithmetic.
package math

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/numeric"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is the math dialect.
var Dialect = &opdef.Dialect{Prefixes: []string{"math"}, Effects: ir.Pure, Traits: ir.Elementwise, Ops: table}

var fastMath = opdef.Attrs{opdef.Optional("fastmath", opdef.DialectAttr("arith.fastmath"))}

func table() opdef.Table {
	powf := float(2, "A float to the power of a float.")
	powf.Lower = lowerPower
	return opdef.Table{
		"math.absf":  float(1, "The absolute value of a float."),
		"math.acos":  float(1, "The inverse cosine."),
		"math.acosh": float(1, "The inverse hyperbolic cosine."),
		"math.asin":  float(1, "The inverse sine."),
		"math.asinh": float(1, "The inverse hyperbolic sine."),
		"math.atan":  float(1, "The inverse tangent."),
		"math.atan2": float(2, "The angle of the point whose y and x are the operands."),
		"math.atanh": float(1, "The inverse hyperbolic tangent."),
		"math.cbrt":  float(1, "The cube root."),
		"math.ceil":  float(1, "Rounds up to a whole number."),
		"math.clampf": float(3, "The nearest value between two bounds, or NaN if any operand is. "+
			"MLIR 22 swaps the bounds; memlower does not."),
		"math.copysign":  float(2, "The first operand with the sign of the second."),
		"math.cos":       float(1, "The cosine."),
		"math.cosh":      float(1, "The hyperbolic cosine."),
		"math.erf":       float(1, "The error function."),
		"math.erfc":      float(1, "1 - erf(x), accurate for large x."),
		"math.exp":       float(1, "e to the power x."),
		"math.exp2":      float(1, "2 to the power x."),
		"math.expm1":     float(1, "exp(x) - 1, accurate for small x."),
		"math.floor":     float(1, "Rounds down to a whole number."),
		"math.fma":       float(3, "a * b + c, rounded once.").Folding("addf", 2),
		"math.log":       float(1, "The natural logarithm."),
		"math.log10":     float(1, "The logarithm to base 10."),
		"math.log1p":     float(1, "log(1 + x), accurate for small x."),
		"math.log2":      float(1, "The logarithm to base 2."),
		"math.powf":      powf,
		"math.round":     float(1, "Rounds to the nearest whole number, ties away from zero."),
		"math.roundeven": float(1, "Rounds to the nearest whole number, ties to even."),
		"math.rsqrt":     float(1, "1 / sqrt(x)."),
		"math.sin":       float(1, "The sine."),
		"math.sinh":      float(1, "The hyperbolic sine."),
		"math.sqrt":      float(1, "The square root."),
		"math.tan":       float(1, "The tangent."),
		"math.tanh":      float(1, "The hyperbolic tangent."),
		"math.trunc":     float(1, "Rounds toward zero to a whole number."),

		"math.absi":  integer(1, "The absolute value of an integer. The least value stays as it is."),
		"math.ctlz":  integer(1, "The number of leading zero bits."),
		"math.ctpop": integer(1, "The number of bits that are set."),
		"math.cttz":  integer(1, "The number of trailing zero bits."),
		"math.ipowi": checked(integer(2, "A signed integer to the power of another, rounded toward zero.")),

		"math.isfinite": classification("Whether a float is neither infinite nor NaN."),
		"math.isinf":    classification("Whether a float is infinite."),
		"math.isnan":    classification("Whether a float is NaN."),
		"math.isnormal": classification("Whether a float is finite, and neither zero nor subnormal."),

		"math.fpowi": {
			Summary:  "A float to the power of a signed integer.",
			Operands: opdef.Groups{opdef.Float, opdef.SignlessOrIndex},
			Results:  opdef.Groups{opdef.Float}, Attrs: fastMath,
			Verify: func(_ *ir.Module, op *ir.Op) error { return opdef.ResultIs(op, op.Operands[0].Type) },
			Lower:  lowerPower,
		},
		"math.sincos": {
			Summary:  "The sine and the cosine.",
			Operands: opdef.Groups{opdef.Float}, Results: opdef.Groups{opdef.Float, opdef.Float}, Attrs: fastMath,
			Verify: opdef.SameTypes,
			Lower: func(f *codegen.Function, op *ir.Op) {
				compute(f, op, "sin", op.Results[0])
				compute(f, op, "cos", op.Results[1])
			},
		},
	}
}

func uniform(class opdef.Class, operands int, attrs opdef.Attrs, summary string) opdef.Row {
	one := opdef.Groups{class}
	return opdef.Row{
		Summary: summary, Operands: slices.Repeat(one, operands), Results: one, Attrs: attrs,
		Verify: opdef.SameTypes, Lower: lower,
	}
}

func float(operands int, summary string) opdef.Row {
	return uniform(opdef.Float, operands, fastMath, summary)
}

func integer(operands int, summary string) opdef.Row {
	return uniform(opdef.SignlessOrIndex, operands, nil, summary)
}

func classification(summary string) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: opdef.Groups{opdef.Float}, Results: opdef.Groups{opdef.Bool},
		Attrs: fastMath, Lower: lower,
	}
}

func lower(f *codegen.Function, op *ir.Op) {
	compute(f, op, strings.TrimPrefix(op.Name, "math."), op.Result())
}

func compute(f *codegen.Function, op *ir.Op, name string, result *ir.Value) {
	f.Set(result, numeric.Math(f.Builder, name, op.Operands[0].Type, f.Scalars(op.Operands), op.Attrs))
}

// checked returns the row of a function that has a run-time check.
func checked(row opdef.Row) opdef.Row {
	row.OwnChecks = func(*ir.Op) bool { return true }
	return row
}
