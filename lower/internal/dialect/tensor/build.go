package tensor

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// buildOps make a tensor from scalars.
func buildOps() opdef.Table {
	return opdef.Table{
		"tensor.from_elements": {
			Summary:  "A tensor of the operands, in row-major order.",
			Operands: opdef.Groups{opdef.Any.Many()}, Results: ranked,
			Verify:  verifyFromElements,
			Tensors: &bufferize.Rule{Rewrite: rewriteFromElements},
		},
		"tensor.splat": {
			Summary:  "A tensor with one value everywhere.",
			Operands: opdef.Groups{opdef.Any, indices}, Results: ranked,
			Verify:  verifySplat,
			Tensors: &bufferize.Rule{Rewrite: rewriteSplat},
		},
		"tensor.generate": {
			Summary:  "A tensor whose elements a region computes from their indices, in row-major order.",
			Operands: opdef.Groups{indices}, Results: ranked, Regions: elementRegion,
			Traits:  ir.Repeats,
			Verify:  verifyGenerate,
			Tensors: &bufferize.Rule{Rewrite: rewriteGenerate},
		},
		"tensor.yield": {
			Summary:  "Gives an element.",
			Operands: opdef.Groups{opdef.Any}, Terminator: true, Parents: []string{"tensor.generate", "tensor.pad"},
		},
	}
}

var elementRegion = []opdef.Region{{Terminator: "tensor.yield"}}

// checkElementRegion checks that the region of op takes the indices of an element of its result, and yields that.
func checkElementRegion(op *ir.Op) error {
	t := typeOf(op.Result())
	want := slices.Repeat([]ir.Type{ir.Index}, t.Rank())
	if err := opdef.Match("its region must take", want, "it takes", op.Body().Args); err != nil {
		return err
	}
	return opdef.CheckYield(op.Body(), []ir.Type{t.Elem})
}

func verifyFromElements(_ *ir.Module, op *ir.Op) error {
	t := typeOf(op.Result())
	count, fits := t.Shape.Elements()
	if !t.Shape.Static() || !fits {
		return fmt.Errorf("the result needs a static shape with a place for each operand, unlike %s", t)
	}
	if count != int64(len(op.Operands)) {
		return fmt.Errorf("%s needs %s, not %d", t, diag.Count(int(count), "element"), len(op.Operands))
	}
	for _, element := range op.Operands {
		if err := checkHolds(op.Result(), element); err != nil {
			return err
		}
	}
	return nil
}

func rewriteFromElements(p *bufferize.Pass, op *ir.Op) {
	shape, buffer := typeOf(op.Result()).Shape, p.Fresh(op.Result().Type, nil)
	var numbers []*ir.Value
	for n, element := range op.Operands {
		place, rest := make([]*ir.Value, len(shape)), int64(n)
		for dim, size := range slices.Backward(shape) {
			if rest%size == int64(len(numbers)) {
				numbers = append(numbers, p.Index(rest%size))
			}
			place[dim], rest = numbers[rest%size], rest/size
		}
		p.Store(element, buffer.MemRef, place)
	}
	p.Bind(op.Result(), buffer)
}

func verifySplat(_ *ir.Module, op *ir.Op) error {
	if err := checkHolds(op.Result(), op.Operands[0]); err != nil {
		return err
	}
	return common.CheckSizes(op.Result(), op.Operands[1:])
}

func rewriteSplat(p *bufferize.Pass, op *ir.Op) {
	buffer := p.Fresh(op.Result().Type, op.Operands[1:])
	p.Fill(buffer.MemRef, op.Operands[0])
	p.Bind(op.Result(), buffer)
}

func verifyGenerate(_ *ir.Module, op *ir.Op) error {
	if err := common.CheckSizes(op.Result(), op.Operands); err != nil {
		return err
	}
	return checkElementRegion(op)
}

func rewriteGenerate(p *bufferize.Pass, op *ir.Op) {
	buffer := p.Fresh(op.Result().Type, op.Operands)
	p.ForEachIndex(mixed(p, typeOf(op.Result()).Shape, op.Operands), func(place []*ir.Value) {
		p.Store(p.Inline(place)[0], buffer.MemRef, place)
	})
	p.Bind(op.Result(), buffer)
}
