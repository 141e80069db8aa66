package linalg

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// complete writes out the indexing maps and the region that an op's name implies.
func (row structured) complete(b *ir.Builder, op *ir.Op) {
	if row.attrs.Has("indexing_maps") && !op.Attrs.Has("indexing_maps") {
		s, _ := row.space(op)
		var maps ir.Array
		for _, m := range s.maps {
			maps = append(maps, m)
		}
		op.Attrs = append(op.Attrs, ir.NamedAttr{Name: "indexing_maps", Value: maps})
	}
	if op.Regions[0].Empty() {
		row.body.write(b, op)
	}
}

// write fills the empty region of op.
func (b body) write(builder *ir.Builder, op *ir.Op) {
	elems := make([]ir.Type, len(op.Operands))
	for i, operand := range op.Operands {
		elems[i] = elemOf(operand)
	}
	builder.AddBlock(op.Regions[0], elems, func(args []*ir.Value) {
		for _, arg := range args {
			arg.Name = "in"
		}
		args[len(args)-1].Name = "out"
		builder.Create("linalg.yield", []*ir.Value{b.create(&calculator{op: op, builder: builder}, args)}, nil)
	})
}

// create creates the ops that compute the output's new element from these.
func (b body) create(c *calculator, elements []*ir.Value) *ir.Value {
	numbers := make([]number, len(elements))
	for i, element := range elements {
		numbers[i] = number{typ: element.Type, built: element}
	}
	last := len(numbers) - 1
	return b(c, numbers[:last], numbers[last]).built
}

// A step is one op of a body.
type step struct {
	name     string
	operands []number
	attrs    ir.Dict
}

func applied(name string, operands ...number) step { return step{name: name, operands: operands} }

// leaf is a step with one attribute and no operands.
func leaf(name, attr string, value ir.Attr) step {
	return step{name: name, attrs: ir.Dict{{Name: attr, Value: value}}}
}

func (s step) create(b *ir.Builder, result ir.Type) *ir.Value {
	operands := make([]*ir.Value, len(s.operands))
	for i, operand := range s.operands {
		operands[i] = operand.built
	}
	return b.Create(s.name, operands, []ir.Type{result}, s.attrs...).Result()
}

// conversion names the op that converts between two castable types.
func conversion(ext extension, from, to ir.Type) string {
	bySign := func(ifSigned, ifUnsigned string) string {
		if ext == signed {
			return ifSigned
		}
		return ifUnsigned
	}
	fromFloat, toFloat, widens := opdef.Float.Has(from), opdef.Float.Has(to), ir.BitWidth(from) < ir.BitWidth(to)
	switch {
	case from == ir.Index:
		return "arith.index_cast"
	case fromFloat && toFloat && widens:
		return "arith.extf"
	case fromFloat && toFloat:
		return "arith.truncf"
	case fromFloat:
		return bySign("arith.fptosi", "arith.fptoui")
	case toFloat:
		return bySign("arith.sitofp", "arith.uitofp")
	case widens:
		return bySign("arith.extsi", "arith.extui")
	}
	return "arith.trunci"
}
