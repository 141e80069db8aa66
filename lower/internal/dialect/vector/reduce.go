package vector

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func reductionOps() opdef.Table {
	kind := opdef.Required("kind", kindAttr)
	return opdef.Table{
		"vector.reduction": {
			Summary:  "Combines the lanes of a vector of rank 0 or 1, and an accumulator if there is one.",
			Operands: opdef.Groups{opdef.Vector, opdef.Any.Optional()}, Results: opdef.Groups{opdef.Any},
			Attrs:   opdef.Attrs{kind, opdef.Optional("fastmath", opdef.DialectAttr("arith.fastmath"))},
			Effects: ir.Pure, Traits: ir.Maskable,
			Verify: verifyReduction, Lower: lowerReduction,
		},
		"vector.multi_reduction": {
			Summary:  "Combines an accumulator with the lanes along some dimensions.",
			Operands: opdef.Groups{withDimensions, opdef.Any}, Results: opdef.Groups{opdef.Any},
			Attrs:   opdef.Attrs{kind, opdef.Required("reduction_dims", opdef.IntsAttr).Of(ir.I64)},
			Effects: ir.Pure, Traits: ir.Maskable,
			Verify: verifyMultiReduction, Lower: lowerMultiReduction,
		},
		"vector.scan": {
			Summary:  "The running reductions along one dimension, and the last of them.",
			Operands: opdef.Groups{withDimensions, opdef.Vector}, Results: opdef.Groups{opdef.Vector, opdef.Vector},
			Attrs: opdef.Attrs{
				kind,
				opdef.Required("reduction_dim", opdef.IntAttr).Of(ir.I64), opdef.Required("inclusive", opdef.BoolAttr),
			},
			Effects: ir.Pure,
			Verify:  verifyScan, Lower: lowerScan,
		},
	}
}

var withDimensions = opdef.Class{Name: "a vector of rank 1 or more", Has: func(t ir.Type) bool {
	return ir.IsVector(t) && t.(*ir.ShapedType).Rank() > 0
}}

// checkFolded checks what the ops that fold have in common: a result of this shape, which is a scalar if that is empty,
// an accumulator like it if there is one, a kind that suits it, and a mask with the extents of the loops.
func checkFolded(m *ir.Module, op *ir.Op, elem ir.Type, shape, extents ir.Shape, acc []*ir.Value) error {
	want := elem
	if len(shape) > 0 {
		want = m.Types.Vector(shape, elem)
	}
	if err := opdef.ResultIs(op, want); err != nil {
		return err
	}
	if len(acc) > 0 && acc[0].Type != want {
		return fmt.Errorf("the accumulator must be %s, not %s", want, acc[0].Type)
	}
	if err := combinerOf(op).check(); err != nil {
		return err
	}
	return checkMaskOf(m, op, extents)
}

func verifyReduction(m *ir.Module, op *ir.Op) error {
	source := typeOf(op.Operands[0])
	if source.Rank() > 1 {
		return fmt.Errorf("it takes a vector of rank 0 or 1, not %s; use vector.multi_reduction", source)
	}
	return checkFolded(m, op, source.Elem, nil, source.Shape, op.Operands[1:])
}

func lowerReduction(f *codegen.Function, op *ir.Op) {
	if len(op.Operands) > 1 {
		reduce(f, op, nil, vectorOrLane(f, op.Operands[1]))
		return
	}
	t := lanes.NewType(&f.Module.Target, nil, f.LLVM(op.Result().Type))
	reduce(f, op, nil, t.Splat(f.Builder, combinerOf(op).start(t.Elem)))
}

// reduce lowers an op that combines acc with its first operand, along the dimensions that are not kept.
func reduce(f *codegen.Function, op *ir.Op, kept []int, acc *lanes.Vector) {
	source := lanes.Of(f, op.Operands[0])
	input := foldInput{source, countTo(len(source.Shape))}
	setFolded(f, op, newFold(f, op, source.Shape, kept).combineLanes(combinerOf(op), input, acc))
}

// combineLanes runs a fold that has one input, and no update but to combine the accumulator with it.
func (d *fold) combineLanes(c combiner, input foldInput, acc *lanes.Vector) *lanes.Vector {
	b := d.b
	d.inputs = []foldInput{input}
	d.update = func(acc llbuild.Value, lane []llbuild.Value) llbuild.Value { return c.combine(b, acc, lane[0]) }
	if input.InRows && len(d.kept) == 0 && d.mask == nil && c.hasOrderedIntrinsic(d.b.Program) {
		total := acc.At()
		for n := range input.RowCount() {
			total = c.alongRow(b, total, input.RowAt(n))
		}
		return acc.FromScalars(b, []llbuild.Value{total})
	}
	if !input.InRows || !d.prefersReducedInside() || c.formula(b, acc.Elem) == nil {
		return d.run(acc)
	}
	// The order is free, so the rows are combined with each other first, and only then across their lanes.
	last := len(d.reduced) - 1
	d.kept, d.reduced = append(slices.Clone(d.kept), d.reduced[last]), d.reduced[:last]
	partial := d.run(d.keptType(input).Splat(b, c.neutral(acc.Elem)))
	var scalars []llbuild.Value
	for n, point := range lanes.Points(b, acc.Shape) {
		scalars = append(scalars, c.acrossRow(b, acc.At(point...), partial.RowAt(n)))
	}
	return acc.FromScalars(b, scalars)
}

func checkDimension(t *ir.ShapedType, dim int64) error {
	if dim < 0 || dim >= int64(t.Rank()) {
		return fmt.Errorf("%s has no dimension %d", t, dim)
	}
	return nil
}

func verifyMultiReduction(m *ir.Module, op *ir.Op) error {
	source, dims := typeOf(op.Operands[0]), op.Attrs.Ints("reduction_dims")
	for i, dim := range dims {
		if err := checkDimension(source, dim); err != nil {
			return err
		}
		if slices.Contains(dims[:i], dim) {
			return fmt.Errorf("dimension %d is reduced twice", dim)
		}
	}
	return checkFolded(m, op, source.Elem, shapeOfLoops(source.Shape, keptDims(op)), source.Shape, op.Operands[1:])
}

func keptDims(op *ir.Op) []int {
	reduced := op.Attrs.Ints("reduction_dims")
	isReduced := func(dim int) bool { return slices.Contains(reduced, int64(dim)) }
	return slices.DeleteFunc(countTo(typeOf(op.Operands[0]).Rank()), isReduced)
}

func lowerMultiReduction(f *codegen.Function, op *ir.Op) {
	if len(op.Attrs.Ints("reduction_dims")) == 0 {
		// Upstream ignores the accumulator.
		f.Set(op.Result(), f.Get(op.Operands[0]))
		return
	}
	reduce(f, op, keptDims(op), vectorOrLane(f, op.Operands[1]))
}

func verifyScan(m *ir.Module, op *ir.Op) error {
	source, dim := typeOf(op.Operands[0]), op.Attrs.Int("reduction_dim")
	if err := checkDimension(source, dim); err != nil {
		return err
	}
	want := m.Types.Vector(slices.Concat(source.Shape[:dim], source.Shape[dim+1:]), source.Elem)
	if initial := typeOf(op.Operands[1]); initial != want {
		return fmt.Errorf("the initial value must be %s, not %s", want, initial)
	}
	if err := opdef.Match("its operands are", ir.TypesOf(op.Operands), "its results are", op.Results); err != nil {
		return err
	}
	return combinerOf(op).check()
}

func lowerScan(f *codegen.Function, op *ir.Op) {
	b, c, dim := f.Builder, combinerOf(op), int(op.Attrs.Int("reduction_dim"))
	source, initial := lanes.Of(f, op.Operands[0]), lanes.Of(f, op.Operands[1])
	scannedFirst := append([]int{dim}, loopsOtherThan([]int{dim}, len(source.Shape))...)
	layer := func(view *descriptor.View, n int64) *descriptor.View {
		return atLeading(b, view.Permute(scannedFirst), []llbuild.Value{b.Index(n)})
	}
	load := func(view *descriptor.View, point []llbuild.Value) llbuild.Value {
		return b.Load(source.Elem, view.Inside(point...))
	}
	last := source.Shape[dim] - 1
	zero, one, steps := b.Index(0), b.Index(1), b.Index(last)
	memory := source.Memory()
	first, terms := layer(memory, 0), memory.Window(dim, one, steps)
	if !op.Attrs.Bool("inclusive") {
		first, terms = initial.Memory(), memory.Window(dim, zero, steps)
	}
	scanned := source.Fill(b, func(sums *descriptor.View) {
		lanes.Loop(b, first.Sizes(), func(point []llbuild.Value) {
			b.Store(load(first, point), layer(sums, 0).Inside(point...))
		})
		next := sums.Window(dim, one, steps)
		lanes.Loop(b, next.Sizes(), func(point []llbuild.Value) {
			b.Store(c.combine(b, load(sums, point), load(terms, point)), next.Inside(point...))
		})
	})
	f.Set(op.Results[0], scanned)
	f.Set(op.Results[1], initial.Assemble(b, lanes.Move{Source: scanned, From: layer(scanned.Layout(b), last)}))
}
