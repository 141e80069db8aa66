package vector

import (
	"fmt"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// These ops find each lane's element at some distance along the last dimension, and differ only in what that is.
func gatherOps() opdef.Table {
	distances := opdef.VectorOf("a vector of integers or indices", opdef.Integer.Or(opdef.Index)).As("distances")
	indexed := opdef.Groups{arrayOperand, startOperands, distances, ownMask, valueOperand}
	counted := opdef.Groups{baseOperand, startOperands, ownMask, valueOperand}
	result, attrs := opdef.Groups{opdef.Vector}, opdef.Attrs{alignmentAttr}
	return opdef.Table{
		"vector.gather": {
			Summary:  "Reads each lane that a mask sets from an index of its own.",
			Operands: indexed, Results: result, Attrs: attrs,
			Effects: ir.Reads, Traits: ir.Maskable,
			Verify: verifyGather, Tensors: readRule, Lower: gatherBy(eachIndexed),
		},
		"vector.scatter": {
			Summary:  "Writes each lane that a mask sets to an index of its own.",
			Operands: indexed, Results: updatedResult, Attrs: attrs,
			Effects: ir.Writes,
			Verify:  verifyGather, Tensors: writeRule, Lower: scatterBy(eachIndexed),
		},
		"vector.expandload": {
			Summary:  "Reads consecutive elements into the lanes that a mask sets.",
			Operands: counted, Results: result, Attrs: attrs,
			Effects: ir.Reads,
			Verify:  verifyMaskedAccess, Lowerable: refuseSeveralRows, Lower: gatherBy(eachCounted),
		},
		"vector.compressstore": {
			Summary:  "Writes the lanes that a mask sets to consecutive elements.",
			Operands: counted, Attrs: attrs,
			Effects: ir.Writes,
			Verify:  verifyMaskedAccess, Lowerable: refuseSeveralRows, Lower: scatterBy(eachCounted),
		},
	}
}

func verifyGather(m *ir.Module, op *ir.Op) error {
	if err := verifyMaskedAccess(m, op); err != nil {
		return err
	}
	vector, distances := typeOf(accessed(op)), typeOf(op.Group("distances")[0])
	if want := m.Types.Like(vector, distances.Elem); distances != want {
		return fmt.Errorf("the index vector must be %s, not %s", want, distances)
	}
	return checkMaskOf(m, op, vector.Shape)
}

// refuseSeveralRows refuses what MLIR leaves open and does not lower: where the second row would start.
func refuseSeveralRows(_ *codegen.Module, op *ir.Op) error {
	vector := typeOf(accessed(op))
	if count, _ := vector.Shape.Elements(); count != vector.Shape[vector.Rank()-1] {
		return fmt.Errorf("%s has several rows; use vector.shape_cast to make it one", vector)
	}
	return nil
}

// A laneWalk runs visit for each active lane of an op in order, with its number and the distance of its element.
type laneWalk func(f *codegen.Function, op *ir.Op, visit func(lane, distance llbuild.Value))

// inLine returns the lanes of a vector in memory as a view of one dimension.
func inLine(memory *descriptor.View) *descriptor.View {
	return memory.RowMajor([]llbuild.Value{memory.Elements()})
}

func eachIndexed(f *codegen.Function, op *ir.Op, visit func(lane, distance llbuild.Value)) {
	operand := op.Group("distances")[0]
	signed := !ir.IsUnsigned(ir.ElemOf(operand.Type))
	mask, distances := inLine(activeLanes(f, op).Memory()), inLine(lanes.Of(f, operand).Memory())
	f.Repeat(mask.Size(0), func(lane llbuild.Value) {
		f.If(f.Load(mask.Unit(), mask.Inside(lane)), func() {
			visit(lane, f.Resize(f.Load(distances.Unit(), distances.Inside(lane)), f.IndexType, signed))
		})
	})
}

func eachCounted(f *codegen.Function, op *ir.Op, visit func(lane, distance llbuild.Value)) {
	mask := inLine(activeLanes(f, op).Memory())
	f.Fold(mask.Size(0), []llbuild.Value{f.Index(0)}, func(lane llbuild.Value, count []llbuild.Value) []llbuild.Value {
		set := f.Load(mask.Unit(), mask.Inside(lane))
		f.If(set, func() { visit(lane, count[0]) })
		return []llbuild.Value{f.Add(count[0], f.Resize(set, f.IndexType, false))}
	})
}

// wrapsAttr marks an op on what was a tensor. A distance then runs on into other rows, whatever gaps they have.
const wrapsAttr = "memlower.wraps"

// addressAt returns that of the element at a distance from the op's indices.
func addressAt(f *codegen.Function, op *ir.Op, distance llbuild.Value) llbuild.Value {
	memory, indices := f.View(baseOf(op)), f.Scalars(op.Group("indices"))
	if memory.Rank() == 0 {
		return inLine(memory).RunOn(distance)
	}
	last := len(indices) - 1
	indices[last] = f.Add(indices[last], distance)
	if op.Attrs.Has(wrapsAttr) {
		return memory.Wrapped(indices...)
	}
	return memory.RunOn(indices...)
}

func gatherBy(walk laneWalk) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) {
		passthru := lanes.Of(f, accessed(op))
		f.Set(op.Result(), passthru.Overwrite(func(memory *descriptor.View) {
			walk(f, op, func(lane, distance llbuild.Value) {
				load := f.Load(passthru.Elem, addressAt(f, op, distance))
				load.Align = lanes.LaneAlign(f.Builder, passthru.Elem, op.Attrs.Int("alignment"))
				f.Store(load, inLine(memory).Inside(lane))
			})
		}))
	}
}

func scatterBy(walk laneWalk) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) {
		stored := inLine(lanes.Of(f, accessed(op)).Memory())
		walk(f, op, func(lane, distance llbuild.Value) {
			store := f.Store(f.Load(stored.Unit(), stored.Inside(lane)), addressAt(f, op, distance))
			store.Align = lanes.LaneAlign(f.Builder, stored.Unit(), op.Attrs.Int("alignment"))
		})
	}
}
