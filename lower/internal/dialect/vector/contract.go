package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// A contraction is the loops of a vector.contract.
type contraction struct {
	// left, right and result have the loop of each dimension.
	left, right, result []int
	// extents and reduces have an entry for each loop.
	extents ir.Shape
	reduces []bool
}

// contractionOf reads the maps of an op, and fails if they do not suit its operands.
func contractionOf(op *ir.Op) (*contraction, error) {
	k := &contraction{}
	for _, iterator := range ir.Get[ir.Array](op.Attrs, "iterator_types") {
		k.reduces = append(k.reduces, iterator.(ir.Dialect).Body == "reduction")
	}
	maps := ir.Get[ir.Array](op.Attrs, "indexing_maps")
	if len(maps) != len(op.Operands) {
		return nil, fmt.Errorf("it needs 3 indexing maps, not %d", len(maps))
	}
	for i, loops := range []*[]int{&k.left, &k.right, &k.result} {
		var err error
		*loops, err = loopsOfMap(maps[i].(*ir.AffineMap), len(k.reduces), op.Operands[i].Type)
		if err != nil {
			return nil, err
		}
	}
	k.extents = make(ir.Shape, len(k.reduces))
	for i, loops := range [][]int{k.left, k.right} {
		for dim, size := range typeOf(op.Operands[i]).Shape {
			loop := loops[dim]
			if k.extents[loop] != 0 && k.extents[loop] != size {
				return nil, fmt.Errorf("loop d%d has size %d in the first operand, but %d in the second",
					loop, k.extents[loop], size)
			}
			k.extents[loop] = size
		}
	}
	if unused := slices.Index(k.extents, 0); unused >= 0 {
		return nil, fmt.Errorf("neither of the first two maps uses loop d%d", unused)
	}
	return k, nil
}

// loopsOfMap returns the loop of each dimension of an operand of type t.
func loopsOfMap(m *ir.AffineMap, count int, t ir.Type) (loops []int, err error) {
	switch rank := len(laneShape(t)); {
	case m.Symbols > 0:
		return nil, fmt.Errorf("%s must have no symbols", m)
	case m.Dims != count:
		return nil, fmt.Errorf("it has %s, but %s has %s",
			diag.Count(count, "loop"), m, diag.Count(m.Dims, "dimension"))
	case len(m.Results) != rank:
		return nil, fmt.Errorf("%s needs a map with %s, not %s", t, diag.Count(rank, "result"), m)
	}
	for _, index := range m.Results {
		if index.Kind != ir.AffineDim || slices.Contains(loops, int(index.Value)) {
			return nil, fmt.Errorf("each result of %s must be a different dimension", m)
		}
		loops = append(loops, int(index.Value))
	}
	return loops, nil
}

func (k *contraction) inBoth(loop int) bool {
	return slices.Contains(k.left, loop) && slices.Contains(k.right, loop)
}

// contracted returns the reduction loops that run over both operands.
func (k *contraction) contracted() []int {
	isOther := func(loop int) bool { return !k.reduces[loop] || !k.inBoth(loop) }
	return slices.DeleteFunc(countTo(len(k.extents)), isOther)
}

func verifyContract(m *ir.Module, op *ir.Op) error {
	left, right := typeOf(op.Operands[0]), typeOf(op.Operands[1])
	if left.Elem != right.Elem {
		return fmt.Errorf("the first two operands must have one element type, not %s and %s", left.Elem, right.Elem)
	}
	if integer, ok := left.Elem.(*ir.IntegerType); ok && integer.Sign != ir.Signless {
		return fmt.Errorf("the integers that it multiplies must be signless, not %s", integer)
	}
	k, err := contractionOf(op)
	if err != nil {
		return err
	}
	switch contracted := len(k.contracted()); {
	case contracted == 0:
		return errors.New("it needs a reduction loop that runs over both of the first two operands")
	case contracted == len(k.extents) && len(k.result) > 0:
		return errors.New("it contracts every loop, so the accumulator must be a scalar")
	case contracted < len(k.extents) && len(k.result) == 0:
		return errors.New("it does not contract every loop, so the accumulator must be a vector of rank 1 or more")
	}
	acc := op.Operands[2:]
	return checkFolded(m, op, laneType(acc[0].Type), shapeOfLoops(k.extents, k.result), k.extents, acc)
}

// lowerableContract refuses what upstream's verifier lets pass, but the op's definition gives no meaning.
func lowerableContract(_ *codegen.Module, op *ir.Op) error {
	k, _ := contractionOf(op)
	for loop, reduces := range k.reduces {
		switch kept := slices.Contains(k.result, loop); {
		case k.extents[loop] == 1:
		case reduces && kept:
			return fmt.Errorf("loop d%d is a reduction, but the accumulator's map uses it", loop)
		case !reduces && !kept:
			return fmt.Errorf("loop d%d is parallel, but the accumulator's map does not use it", loop)
		}
	}
	if from, to := ir.ElemOf(op.Operands[0].Type), ir.ElemOf(op.Result().Type); from != to && !widens(from, to) {
		return fmt.Errorf("%s cannot be widened to %s; convert the operands first", from, to)
	}
	return nil
}

func widens(from, to ir.Type) bool {
	floats := ir.Is[*ir.FloatType](from) && ir.Is[*ir.FloatType](to)
	integers := ir.Is[*ir.IntegerType](from) && ir.Is[*ir.IntegerType](to)
	return (floats || integers) && ir.BitWidth(from) < ir.BitWidth(to)
}

// addsAccumulatorLast reports whether upstream lowers an unmasked sum as dot products, to which it adds the
// accumulator. It peels off the loops of both operands, then those of the left one and then those of the right one, and
// uses dot products if it comes to a matrix times a vector whose parallel loop is the outer one.
func (k *contraction) addsAccumulatorLast() bool {
	contracted := k.contracted()
	free := slices.DeleteFunc(slices.Concat(k.left, k.right), k.inBoth)
	return len(contracted) == 1 && len(free) > 0 && free[len(free)-1] < contracted[0]
}

func lowerContract(f *codegen.Function, op *ir.Op) {
	b, c, acc := f.Builder, combinerOf(op), vectorOrLane(f, op.Operands[2])
	k, _ := contractionOf(op)
	d := newFold(f, op, k.extents, k.result)
	d.inputs = []foldInput{
		{widened(f, op.Operands[0], c.elem), k.left},
		{widened(f, op.Operands[1], c.elem), k.right},
	}
	if c.arith() != "addf" || d.mask != nil || !k.addsAccumulatorLast() {
		setFolded(f, op, d.combineProducts(c, acc))
		return
	}
	sums := d.combineProducts(c, acc.Splat(b, c.start(acc.Elem)))
	setFolded(f, op, lanes.Map1(b, acc.Type, []*lanes.Vector{sums, acc}, func(pair []llbuild.Value) llbuild.Value {
		return c.combine(b, pair[0], pair[1])
	}))
}

func widened(f *codegen.Function, v *ir.Value, to ir.Type) *lanes.Vector {
	narrow, from := lanes.Of(f, v), ir.ElemOf(v.Type)
	if from == to {
		return narrow
	}
	t := lanes.NewType(&f.Module.Target, narrow.Shape, f.LLVM(to))
	return lanes.Map1(f.Builder, t, []*lanes.Vector{narrow}, func(lane []llbuild.Value) llbuild.Value {
		return scalar.Convert(f.Builder, lane[0], from, to, true)
	})
}

// combineProducts runs a fold that has two inputs, and no update but to combine the accumulator with their product.
func (d *fold) combineProducts(c combiner, acc *lanes.Vector) *lanes.Vector {
	b, whole, other := d.b, d.inputs[0], d.inputs[1]
	if len(whole.loops) < len(other.loops) {
		whole, other = other, whole
	}
	if !whole.InRows || len(whole.loops) < len(d.extents) || !d.reducesRows() {
		d.update = func(acc llbuild.Value, pair []llbuild.Value) llbuild.Value {
			return c.combine(b, acc, c.multiply(b, pair[0], pair[1]))
		}
		return d.run(acc)
	}
	// Each lane of one input is used once, so rows are best multiplied as they lie, before they are taken apart.
	factors := []*lanes.Vector{whole.Vector, d.rearranged(other, whole.loops)}
	products := lanes.Map1(b, whole.Type, factors, func(pair []llbuild.Value) llbuild.Value {
		return c.multiply(b, pair[0], pair[1])
	})
	return d.combineLanes(c, foldInput{products, whole.loops}, acc)
}
