package linalg

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/loops"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func softmax() opdef.Row {
	return opdef.Row{
		Summary:  "Writes exp(x - max) / sum, where the maximum and the sum run along `dimension`.",
		Operands: opdef.Groups{shaped, shaped}, Results: tensorResults,
		Attrs:   opdef.Attrs{opdef.Required("dimension", loopAttr).Of(ir.I64)},
		Effects: ir.Reads | ir.Writes, Inputs: opdef.OneInput,
		Verify: verifySoftmax, Tensors: softmaxRule, Nests: createSoftmaxNests, Lower: lowerSoftmax,
	}
}

func verifySoftmax(_ *ir.Module, op *ir.Op) error {
	in, out := op.Operands[0], op.Operands[1]
	switch dim, rank := op.Attrs.Int("dimension"), len(shapeOf(in)); {
	case elemOf(in) != elemOf(out) || !slices.EqualFunc(shapeOf(in), shapeOf(out), ir.Compatible):
		return fmt.Errorf("%s and %s must have the same shape and element type", in.Type, out.Type)
	case !opdef.Float.Has(elemOf(in)):
		return fmt.Errorf("the elements must be floats, not %s", elemOf(in))
	case dim >= int64(rank):
		return fmt.Errorf("there is no dimension %d, since the rank is %d", dim, rank)
	}
	return checkResults(op, op.Operands[1:])
}

// lowerSoftmax takes one row at a time, so it needs no buffer, and the output may be the input.
func lowerSoftmax(f *codegen.Function, op *ir.Op) {
	in, out, elem := f.View(op.Operands[0]), f.View(op.Operands[1]), elemOf(op.Operands[0])
	dim, c := int(op.Attrs.Int("dimension")), &calculator{op: op, f: f}
	guardShape(f, 1, out, dropping(out.Rank()), in.Sizes())
	loops.RowMajor(f, slices.Delete(in.Sizes(), dim, dim+1), func(row []llbuild.Value) {
		sweep := func(initial number, step func(at []llbuild.Value, sofar number) number) number {
			final := f.Fold(in.Size(dim), []llbuild.Value{initial.scalar()}, func(i llbuild.Value, sofar []llbuild.Value) []llbuild.Value {
				at := slices.Insert(slices.Clone(row), dim, i)
				return []llbuild.Value{step(at, number{typ: elem, value: sofar[0]}).scalar()}
			})
			return number{typ: elem, value: final[0]}
		}
		least := number{typ: elem, value: scalar.Identity(elem, f.LLVM(elem), "maximumf")}
		largest := sweep(least, func(at []llbuild.Value, largest number) number {
			return c.apply("max_signed", largest, number{typ: elem, value: f.LoadElement(in, elem, at)})
		})
		sum := sweep(c.cast(signed, c.integer(0), elem), func(at []llbuild.Value, sum number) number {
			power := c.unary("exp", c.apply("sub", number{typ: elem, value: f.LoadElement(in, elem, at)}, largest))
			f.StoreElement(out, elem, at, power.value)
			return c.apply("add", sum, power)
		})
		sweep(sum, func(at []llbuild.Value, _ number) number {
			power := number{typ: elem, value: f.LoadElement(out, elem, at)}
			f.StoreElement(out, elem, at, c.apply("div", power, sum).value)
			return sum
		})
	})
}
