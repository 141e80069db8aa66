// Package complex lowers the complex dialect. Package numeric has the arithmetic.
package complex

import (
	"fmt"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/numeric"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is the complex dialect.
var Dialect = &opdef.Dialect{Prefixes: []string{"complex"}, Effects: ir.Pure, Ops: table}

var (
	number = opdef.Class{Name: "a complex number of floats", Has: func(t ir.Type) bool {
		complex, ok := t.(*ir.ComplexType)
		return ok && ir.Is[*ir.FloatType](complex.Elem)
	}}
	fastMath = opdef.Attrs{opdef.Optional("fastmath", opdef.DialectAttr("arith.fastmath"))}
)

func table() opdef.Table {
	return opdef.Table{
		"complex.add":   arithmetic(2, "The sum.", lower),
		"complex.atan2": arithmetic(2, "-i log((x + iy) / sqrt(x² + y²)), for the operands y and x.", lower),
		"complex.conj":  arithmetic(1, "The conjugate.", lower),
		"complex.cos":   arithmetic(1, "The cosine.", lower),
		"complex.div":   arithmetic(2, "The quotient, with no needless overflow.", lower),
		"complex.exp":   arithmetic(1, "e to the power z.", lower),
		"complex.expm1": arithmetic(1, "exp(z) - 1, accurate for small z.", lower),
		"complex.log":   arithmetic(1, "The principal natural logarithm.", lower),
		"complex.log1p": arithmetic(1, "log(1 + z), accurate for small z.", lower),
		"complex.mul":   arithmetic(2, "The product.", lower),
		"complex.neg":   arithmetic(1, "The negative.", lower),
		"complex.pow":   arithmetic(2, "A complex number to the power of another.", lowerPower),
		"complex.rsqrt": arithmetic(1, "1 / sqrt(z).", lower),
		"complex.sign":  arithmetic(1, "z / |z|, or z if it is zero.", lower),
		"complex.sin":   arithmetic(1, "The sine.", lower),
		"complex.sqrt":  arithmetic(1, "The principal square root.", lower),
		"complex.sub":   arithmetic(2, "The difference.", lower),
		"complex.tan":   arithmetic(1, "The tangent.", lower),
		"complex.tanh":  arithmetic(1, "The hyperbolic tangent.", lower),

		"complex.abs":   toReal("The modulus, with no needless overflow.", lower),
		"complex.angle": toReal("The angle to the real axis, from -π to π.", lower),
		"complex.re":    toReal("The real part.", lowerPart(0)),
		"complex.im":    toReal("The imaginary part.", lowerPart(1)),

		"complex.eq":  comparison("Whether both parts are equal."),
		"complex.neq": comparison("Whether either part differs or is NaN."),

		"complex.powi": {
			Summary:  "A complex number to the power of a signed integer.",
			Operands: opdef.Groups{number, opdef.Signless}, Results: opdef.Groups{number}, Attrs: fastMath,
			Traits: ir.Elementwise,
			Verify: func(_ *ir.Module, op *ir.Op) error { return opdef.ResultIs(op, op.Operands[0].Type) },
			Lower:  lowerPower,
		},
		"complex.constant": {
			Summary: "A constant, given by its two parts.",
			Results: opdef.Groups{opdef.Complex}, Attrs: opdef.Attrs{opdef.Required("value", opdef.ArrayAttr)},
			Verify: verifyConstant, Lower: lowerConstant,
		},
		"complex.create": {
			Summary:  "Makes a complex number from its two parts.",
			Operands: opdef.Groups{opdef.Float, opdef.Float}, Results: opdef.Groups{number},
			Traits: ir.Elementwise,
			Verify: verifyCreate, Lower: lowerCreate,
		},
		"complex.bitcast": {
			Summary:  "Reads a complex number as a scalar of the same bits, or the reverse. The real part is the low half.",
			Operands: opdef.Groups{opdef.Any}, Results: opdef.Groups{opdef.Any},
			Verify: verifyBitcast, Lower: lowerBitcast,
		},
	}
}

func arithmetic(operands int, summary string, lower func(*codegen.Function, *ir.Op)) opdef.Row {
	one := opdef.Groups{number}
	return opdef.Row{
		Summary: summary, Operands: slices.Repeat(one, operands), Results: one, Attrs: fastMath,
		Traits: ir.Elementwise,
		Verify: opdef.SameTypes, Lower: lower,
	}
}

func toReal(summary string, lower func(*codegen.Function, *ir.Op)) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: opdef.Groups{number}, Results: opdef.Groups{opdef.Float},
		Attrs: fastMath, Traits: ir.Elementwise, Lower: lower,
		Verify: func(_ *ir.Module, op *ir.Op) error { return opdef.ResultIs(op, partType(op.Operands[0])) },
	}
}

func comparison(summary string) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: opdef.Groups{number, number}, Results: opdef.Groups{opdef.Bool}, Lower: lower,
		Traits: ir.Elementwise,
		Verify: func(_ *ir.Module, op *ir.Op) error { return opdef.AllSame(op.Operands) },
	}
}

func partType(v *ir.Value) ir.Type { return v.Type.(*ir.ComplexType).Elem }

func lower(f *codegen.Function, op *ir.Op) {
	name, t := strings.TrimPrefix(op.Name, "complex."), op.Operands[0].Type.(*ir.ComplexType)
	f.Set(op.Result(), numeric.Complex(f.Builder, name, t, f.Scalars(op.Operands), op.Attrs))
}

func lowerPart(n int) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) { f.Set(op.Result(), f.Extract(f.Scalar(op.Operands[0]), n)) }
}

func verifyConstant(_ *ir.Module, op *ir.Op) error {
	parts, want := ir.Get[ir.Array](op.Attrs, "value"), partType(op.Result())
	if len(parts) != 2 {
		return fmt.Errorf("the value must list a real and an imaginary part, not %s", parts)
	}
	for _, part := range parts {
		integer, _ := part.(ir.Int)
		if float, _ := part.(ir.Float); integer.Type != want && ir.Type(float.Type) != want {
			return fmt.Errorf("each part must be a number of type %s, not %s", want, part)
		}
	}
	return nil
}

func lowerConstant(f *codegen.Function, op *ir.Op) {
	f.Set(op.Result(), llbuild.Constant(f.LLVM(op.Result().Type), op.Attrs.Get("value")))
}

func verifyCreate(m *ir.Module, op *ir.Op) error {
	if err := opdef.AllSame(op.Operands); err != nil {
		return err
	}
	return opdef.ResultIs(op, m.Types.Complex(op.Operands[0].Type))
}

func lowerCreate(f *codegen.Function, op *ir.Op) {
	f.Set(op.Result(), f.Struct(f.LLVM(op.Result().Type), f.Scalars(op.Operands)...))
}

func verifyBitcast(_ *ir.Module, op *ir.Op) error {
	from, to := op.Operands[0].Type, op.Result().Type
	if from == to {
		return nil
	}
	whole, scalar := from, to
	if !opdef.Complex.Has(whole) {
		whole, scalar = to, from
	}
	complex, ok := whole.(*ir.ComplexType)
	if !ok || !opdef.Integer.Has(scalar) && !opdef.Float.Has(scalar) {
		return fmt.Errorf("one type must be complex and the other an integer or a float, but they are %s and %s",
			from, to)
	}
	if bits := 2 * ir.BitWidth(complex.Elem); bits != ir.BitWidth(scalar) {
		return fmt.Errorf("%s has %d bits, but %s has %d", complex, bits, scalar, ir.BitWidth(scalar))
	}
	return nil
}

func lowerBitcast(f *codegen.Function, op *ir.Op) {
	source, result := op.Operands[0], op.Result()
	switch {
	case source.Type == result.Type:
		f.Set(result, f.Get(source))
	case opdef.Complex.Has(source.Type):
		width := ir.BitWidth(partType(source))
		whole := llbuild.IntType(2 * width)
		half := func(n int) llbuild.Value {
			return f.Resize(f.Coerce(f.Extract(f.Scalar(source), n), llbuild.IntType(width)), whole, false)
		}
		bits := f.Or(half(0), f.Emit(llvm.NewShl(half(1), llbuild.Int(whole, int64(width)))))
		f.Set(result, f.Coerce(bits, f.LLVM(result.Type)))
	default:
		width := ir.BitWidth(partType(result))
		bits, half := f.Coerce(f.Scalar(source), llbuild.IntType(2*width)), llbuild.IntType(width)
		high := f.Emit(llvm.NewLShr(bits, llbuild.Int(bits.Type(), int64(width))))
		f.Set(result, f.Struct(f.LLVM(result.Type), f.Resize(bits, half, false), f.Resize(high, half, false)))
	}
}
