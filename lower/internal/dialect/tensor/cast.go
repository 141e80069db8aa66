package tensor

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func castOps() opdef.Table {
	numbers := opdef.Groups{{Name: "a tensor of integers or floats", Has: func(t ir.Type) bool {
		return ir.IsAnyTensor(t) && opdef.Integer.Or(opdef.Float).Has(ir.ElemOf(t))
	}}}
	return opdef.Table{
		"tensor.bitcast": {
			Summary:  "Reads each element as another type of the same width.",
			Operands: numbers, Results: numbers,
			Verify:  verifyBitcast,
			Tensors: &bufferize.Rule{Rewrite: rewriteBitcast},
		},
		"tensor.cast": {
			Summary:  "Forgets or promises sizes or the rank.",
			Operands: anyTensor, Results: anyTensor,
			Verify:  verifyCast,
			Tensors: &bufferize.Rule{Use: bufferize.Reshapes, Rewrite: rewriteCast},
		},
	}
}

func verifyCast(_ *ir.Module, op *ir.Op) error {
	if err := checkElems(op.Operands[0], op.Result()); err != nil {
		return err
	}
	return checkCompatible(op.Operands[0], op.Result())
}

// checkCompatible checks that two tensors can have one shape at run time.
func checkCompatible(a, b *ir.Value) error {
	bothRanked := ir.IsTensor(a.Type) && ir.IsTensor(b.Type)
	if bothRanked && !slices.EqualFunc(typeOf(a).Shape, typeOf(b).Shape, ir.Compatible) {
		return fmt.Errorf("%s cannot be a %s: the rank or a size differs", a.Type, b.Type)
	}
	return nil
}

func rewriteCast(p *bufferize.Pass, op *ir.Op) {
	source, result := op.Operands[0], op.Result()
	if p.IsEmpty(source) && ir.IsTensor(result.Type) {
		p.BindEmpty(result, openSizes(result, func(dim int) *ir.Value { return p.Size(source, dim) }))
		return
	}
	p.Bind(result, p.Retyped(p.Source(source), result.Type))
}

func verifyBitcast(_ *ir.Module, op *ir.Op) error {
	from, to := ir.ElemOf(op.Operands[0].Type), ir.ElemOf(op.Result().Type)
	if ir.BitWidth(from) != ir.BitWidth(to) {
		return fmt.Errorf("%s and %s differ in width", from, to)
	}
	return checkCompatible(op.Operands[0], op.Result())
}

// rewriteBitcast copies, since no op gives a memref another element type.
func rewriteBitcast(p *bufferize.Pass, op *ir.Op) {
	elem := ir.ElemOf(op.Result().Type)
	converted := p.MapElements([]ir.Type{elem}, func(elements []*ir.Value) []*ir.Value {
		return []*ir.Value{bitcast(p, elements[0], elem)}
	})
	p.Bind(op.Result(), p.Retyped(converted[0], op.Result().Type))
}

// bitcast goes through signless integers, the only ones that arith takes.
func bitcast(p *bufferize.Pass, v *ir.Value, to ir.Type) *ir.Value {
	convert := func(name string, t ir.Type) {
		if v.Type != t {
			v = p.Value(name, t, []*ir.Value{v})
		}
	}
	convert("builtin.unrealized_conversion_cast", signless(v.Type))
	convert("arith.bitcast", signless(to))
	convert("builtin.unrealized_conversion_cast", to)
	return v
}

func signless(t ir.Type) ir.Type {
	if opdef.Integer.Has(t) {
		return ir.Integer(ir.BitWidth(t), ir.Signless)
	}
	return t
}
