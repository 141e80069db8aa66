package linalg

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// elementwiseOps returns the ops that compute each element of their output once.
func elementwiseOps() map[string]structured {
	applying := func(fn string) structured {
		return structured{summary: "Applies `" + fn + "` to each element.", space: pointwise(arity(fn)), body: function(fn)}
	}
	kinds := append(slices.Clone(unaryFns), "select")
	for _, fn := range binaryFns {
		kinds = append(kinds, fn.name)
	}
	rows := map[string]structured{
		"linalg.add":          applying("add"),
		"linalg.sub":          applying("sub"),
		"linalg.mul":          applying("mul"),
		"linalg.div":          applying("div"),
		"linalg.div_unsigned": applying("div_unsigned"),
		"linalg.max":          applying("max_signed"),
		"linalg.min":          applying("min_signed"),
		"linalg.powf":         applying("powf"),
		"linalg.select":       applying("select"),
		"linalg.elementwise": {
			summary: "Applies the function `kind` to the elements that `indexing_maps` pick.",
			attrs:   opdef.Attrs{opdef.Required("kind", opdef.KeywordAttr("linalg.elementwise_kind", kinds...)), opdef.Optional("indexing_maps", mapsAttr)},
			space:   elementwiseSpace,
			body:    func(c *calculator, in []number, out number) number { return function(kindOf(c.op))(c, in, out) },
		},
		"linalg.copy": {
			summary: "Copies each element, converted to the output's type.",
			attrs:   opdef.Attrs{castAttr()}, space: pointwise(1),
			body: func(c *calculator, in []number, out number) number { return c.cast(extensionOf(c.op), in[0], out.typ) },
		},
		"linalg.fill":        {summary: "Sets every element to a scalar.", space: fillSpace, body: firstInput},
		"linalg.fill_rng_2d": named("Fills with numbers between a minimum and a maximum, drawn from a seed", "mn: _ _ _ -> mn", random),
	}
	for _, fn := range unaryFns {
		rows["linalg."+fn] = applying(fn)
	}
	return rows
}

func arity(fn string) int {
	switch {
	case slices.Contains(unaryFns, fn):
		return 1
	case fn == "select":
		return 3
	}
	return 2
}

// function is the body that applies one of linalg's functions to the inputs.
func function(fn string) body {
	return func(c *calculator, in []number, _ number) number {
		switch len(in) {
		case 1:
			return c.unary(fn, in[0])
		case 2:
			return c.apply(fn, in[0], in[1])
		}
		return c.choose(in[0], in[1], in[2])
	}
}

func firstInput(_ *calculator, in []number, _ number) number { return in[0] }

// pointwise is the space of an op whose inputs each have the output's shape, or rank 0.
func pointwise(inputs int) func(*ir.Op) (space, error) {
	return func(op *ir.Op) (space, error) {
		if err := checkArity(op, inputs); err != nil {
			return space{}, err
		}
		rank := len(shapeOf(op.Operands[inputs]))
		maps := slices.Repeat([]*ir.AffineMap{dropping(rank)}, inputs+1)
		for i, operand := range op.Operands {
			if len(shapeOf(operand)) == 0 {
				maps[i] = projection(rank, nil)
			}
		}
		return inferSpace(inputs, maps...), nil
	}
}

func fillSpace(op *ir.Op) (space, error) {
	s, err := pointwise(1)(op)
	if err == nil && shaped.Has(op.Operands[0].Type) {
		err = fmt.Errorf("the input must be a scalar, not %s", op.Operands[0].Type)
	}
	return s, err
}

func kindOf(op *ir.Op) string { return ir.Get[ir.Dialect](op.Attrs, "kind").Body }

func elementwiseSpace(op *ir.Op) (space, error) {
	inputs := arity(kindOf(op))
	s, err := pointwise(inputs)(op)
	switch {
	case err != nil:
	case op.Attrs.Has("indexing_maps"):
		s.maps, err = givenMaps(op)
	default:
		s.maps = slices.Repeat(s.maps[inputs:], inputs+1)
	}
	return s, err
}

// random takes a step of a linear congruential generator for each loop, and scales the result from [-2^31, 2^31).
func random(c *calculator, in []number, out number) number {
	low, high, state := in[0], in[1], in[2]
	for loop := range 2 {
		state = c.apply("add", c.cast(signed, c.counter(loop), ir.I32), state)
		state = c.apply("add", c.apply("mul", state, c.integer(1103515245)), c.integer(12345))
	}
	drawn := c.apply("add", c.double(1<<31-1), c.cast(signed, state, ir.F64))
	scale := c.apply("mul", c.apply("sub", high, low), c.double(2.3283064e-10))
	return c.cast(signed, c.apply("add", c.apply("mul", drawn, scale), low), out.typ)
}
