package linalg

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/numeric"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// A body computes the new output element of a named op from the inputs' elements and the old one.
type body func(c *calculator, in []number, out number) number

// A number is an element or an intermediate result.
type number struct {
	typ   ir.Type
	value codegen.Value // when lowering
	built *ir.Value     // when writing the region
	place int           // of the operand whose element it is, counted from 1, or 0
}

// A calculator does the arithmetic of a body. It emits LLVM IR if it has a function, and creates ops if it has a
// builder. The verifier runs the body on one with neither, which only checks the types.
type calculator struct {
	op       *ir.Op
	f        *codegen.Function
	builder  *ir.Builder
	point    []llbuild.Value
	counters []*ir.Value // where the ops are for a nest
	read     []int       // the places of the operands that a dry run has needed
	given    number      // the result of a dry run
	err      error       // the first misuse of a type
}

func (b body) run(c *calculator, elements []codegen.Value) (result, out number) {
	numbers := make([]number, len(elements))
	for i, operand := range c.op.Operands {
		numbers[i] = number{typ: elemOf(operand), value: elements[i], place: i + 1}
	}
	last := len(numbers) - 1
	return b(c, numbers[:last], numbers[last]), numbers[last]
}

// dryRun returns the calculator that has checked the types.
func (b body) dryRun(op *ir.Op) *calculator {
	c := &calculator{op: op}
	result, out := b.run(c, make([]codegen.Value, len(op.Operands)))
	c.given, c.read = result, append(c.read, result.place)
	c.require(result.typ == out.typ, "it gives %s, but the output holds %s", result.typ, out.typ)
	return c
}

func (b body) emit(f *codegen.Function, op *ir.Op, point []llbuild.Value, elements []codegen.Value) codegen.Value {
	result, _ := b.run(&calculator{op: op, f: f, point: point}, elements)
	return result.value
}

func (c *calculator) require(holds bool, format string, args ...any) {
	if !holds && c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
}

// result returns the number of type t that a step gives. compute is the lowering of that step.
func (c *calculator) result(t ir.Type, s step, compute func(b *llbuild.Builder) codegen.Value) number {
	switch {
	case c.f != nil:
		return number{typ: t, value: compute(c.f.Builder)}
	case c.builder != nil:
		return number{typ: t, built: s.create(c.builder, t)}
	}
	for _, operand := range s.operands {
		c.read = append(c.read, operand.place)
	}
	return number{typ: t}
}

func (n number) scalar() llbuild.Value { return n.value.(llbuild.Value) }

func (c *calculator) integer(n int64) number {
	s := leaf("arith.constant", "value", ir.Int{Value: n, Type: ir.I32})
	return c.result(ir.I32, s, func(*llbuild.Builder) codegen.Value { return llbuild.Int(c.f.LLVM(ir.I32), n) })
}

func (c *calculator) double(x float64) number {
	s := leaf("arith.constant", "value", ir.F64.Encode(x))
	return c.result(ir.F64, s, func(*llbuild.Builder) codegen.Value { return llbuild.Float(c.f.LLVM(ir.F64), x) })
}

func (c *calculator) counter(loop int) number {
	if c.counters != nil {
		return number{typ: ir.Index, built: c.counters[loop]}
	}
	s := leaf("linalg.index", "dim", ir.Int{Value: int64(loop), Type: ir.I64})
	return c.result(ir.Index, s, func(*llbuild.Builder) codegen.Value { return c.point[loop] })
}

// An extension says how a cast reads an integer.
type extension bool

const signed, unsigned extension = true, false

func castAttr() opdef.Attr {
	return opdef.Optional("cast", opdef.KeywordAttr("linalg.type_fn", "cast_signed", "cast_unsigned"))
}

func extensionOf(op *ir.Op) extension {
	return ir.Get[ir.Dialect](op.Attrs, "cast").Body != "cast_unsigned"
}

// partOf returns the type of the parts of a complex number with float parts, and nil for any other type.
func partOf(t ir.Type) ir.Type {
	if pair, ok := t.(*ir.ComplexType); ok && opdef.Float.Has(pair.Elem) {
		return pair.Elem
	}
	return nil
}

func (c *calculator) cast(ext extension, x number, to ir.Type) number {
	if x.typ == to {
		return x
	}
	if part := partOf(to); part != nil {
		re, im := x, c.integer(0)
		if from := partOf(x.typ); from != nil {
			re = c.result(from, applied("complex.re", x), func(b *llbuild.Builder) codegen.Value {
				return b.Extract(x.scalar(), 0)
			})
			im = c.result(from, applied("complex.im", x), func(b *llbuild.Builder) codegen.Value {
				return b.Extract(x.scalar(), 1)
			})
		}
		re, im = c.cast(ext, re, part), c.cast(ext, im, part)
		return c.result(to, applied("complex.create", re, im), func(b *llbuild.Builder) codegen.Value {
			return b.Struct(c.f.LLVM(to), re.scalar(), im.scalar())
		})
	}
	c.require(castable(x.typ, to), "it cannot convert %s to %s", x.typ, to)
	return c.result(to, applied(conversion(ext, x.typ, to), x), func(b *llbuild.Builder) codegen.Value {
		return scalar.Convert(b, x.scalar(), x.typ, to, ext == signed || x.typ == ir.Index)
	})
}

func castable(from, to ir.Type) bool {
	switch {
	case from == ir.Index:
		return opdef.Signless.Has(to)
	case opdef.Float.Has(from) && opdef.Float.Has(to):
		return ir.BitWidth(from) != ir.BitWidth(to)
	}
	plain := opdef.Signless.Or(opdef.Float)
	return plain.Has(from) && plain.Has(to)
}

// binaryFns gives the op that each of linalg's functions stands for on each kind of type, if it applies there.
var binaryFns = []struct{ name, float, integer, boolean, complex string }{
	{"add", "addf", "addi", "ori", "add"},
	{"sub", "subf", "subi", "", "sub"},
	{"mul", "mulf", "muli", "andi", "mul"},
	{"div", "divf", "divsi", "", "div"},
	{"div_unsigned", "", "divui", "", ""},
	{"max_signed", "maximumf", "maxsi", "maxsi", ""},
	{"min_signed", "minimumf", "minsi", "minsi", ""},
	{"max_unsigned", "", "maxui", "", ""},
	{"min_unsigned", "", "minui", "", ""},
	{"powf", "powf", "", "", ""},
}

func mnemonic(fn string, t ir.Type) string {
	for _, row := range binaryFns {
		switch {
		case row.name != fn:
		case t == ir.I1:
			return row.boolean
		case opdef.Signless.Has(t):
			return row.integer
		case opdef.Float.Has(t):
			return row.float
		case partOf(t) != nil:
			return row.complex
		}
	}
	return ""
}

// apply applies one of binaryFns.
func (c *calculator) apply(fn string, x, y number) number {
	t, name := x.typ, mnemonic(fn, x.typ)
	c.require(t == y.typ, "%s needs two numbers of one type, not %s and %s", fn, t, y.typ)
	c.require(name != "", "%s is not defined on %s", fn, t)
	if name == "powf" {
		return c.math(name, x, y)
	}
	dialect := "arith."
	if ir.Is[*ir.ComplexType](t) {
		dialect = "complex."
	}
	return c.result(t, applied(dialect+name, x, y), func(b *llbuild.Builder) codegen.Value {
		if pair, ok := t.(*ir.ComplexType); ok {
			return numeric.Complex(b, name, pair, []llbuild.Value{x.scalar(), y.scalar()}, nil)
		}
		return scalar.Binary(b, name, t, x.scalar(), y.scalar(), nil)
	})
}

// math applies an op of the math dialect to floats.
func (c *calculator) math(name string, args ...number) number {
	return c.result(args[0].typ, applied("math."+name, args...), func(b *llbuild.Builder) codegen.Value {
		values := make([]llbuild.Value, len(args))
		for i, arg := range args {
			values[i] = arg.scalar()
		}
		return numeric.Math(b, name, args[0].typ, values, nil)
	})
}

// unaryFns are the functions of one float.
var unaryFns = []string{"abs", "ceil", "erf", "exp", "floor", "log", "negf", "reciprocal", "round", "rsqrt", "sqrt", "square", "tanh"}

func (c *calculator) unary(fn string, x number) number {
	c.require(opdef.Float.Has(x.typ), "%s needs a float, not %s", fn, x.typ)
	switch fn {
	case "abs":
		return c.math("absf", x)
	case "square":
		return c.apply("mul", x, x)
	case "reciprocal":
		return c.apply("div", c.cast(signed, c.integer(1), x.typ), x)
	case "negf":
		return c.result(x.typ, applied("arith.negf", x), func(b *llbuild.Builder) codegen.Value {
			return scalar.Negate(b, x.typ.(*ir.FloatType), x.scalar(), nil)
		})
	}
	return c.math(fn, x)
}

func (c *calculator) choose(condition, x, y number) number {
	c.require(condition.typ == ir.I1, "the condition must be i1, not %s", condition.typ)
	c.require(x.typ == y.typ, "select needs two values of one type, not %s and %s", x.typ, y.typ)
	return c.result(x.typ, applied("arith.select", condition, x, y), func(*llbuild.Builder) codegen.Value {
		return c.f.Choose(x.typ, condition.scalar(), x.value, y.value)
	})
}
