package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// positionOps read and replace the part of a vector that some leading indices pick.
func positionOps() opdef.Table {
	indices := opdef.Index.Many().As("position")
	attrs := opdef.Attrs{opdef.Required("static_position", laneNumbersAttr).Of(ir.I64)}
	return opdef.Table{
		"vector.extract": {
			Summary:  "Gives the lane or the smaller vector at a position.",
			Operands: opdef.Groups{opdef.Vector, indices}, Results: opdef.Groups{opdef.Any},
			Attrs:   attrs,
			Effects: ir.Pure,
			Verify:  verifyExtract,
			Lower:   lowerExtract,
		},
		"vector.insert": {
			Summary:  "Gives a vector with the lane or the smaller vector at a position replaced.",
			Operands: opdef.Groups{opdef.Any, opdef.Vector, indices}, Results: opdef.Groups{opdef.Vector},
			Attrs:   attrs,
			Effects: ir.Pure,
			Verify:  verifyInsert,
			Lower:   lowerInsert,
		},
	}
}

// partType checks the op's position in a vector, and returns the type of what is there.
func partType(m *ir.Module, op *ir.Op, whole *ir.ShapedType) (ir.Type, error) {
	position := op.Attrs.Ints("static_position")
	if len(position) > whole.Rank() {
		return nil, fmt.Errorf("%s takes at most %s, not %d", whole, diag.Count(whole.Rank(), "index"), len(position))
	}
	if ir.CountDynamic(position) != len(op.Group("position")) {
		return nil, errors.New("there must be one index operand for each dynamic entry of 'static_position'")
	}
	for dim, index := range position {
		if index != ir.Dynamic && (index < poisonLane || index >= whole.Shape[dim]) {
			return nil, fmt.Errorf("index %d is out of bounds for dimension %d of %s", index, dim, whole)
		}
	}
	if len(position) == whole.Rank() {
		return whole.Elem, nil
	}
	return m.Types.Vector(whole.Shape[len(position):], whole.Elem), nil
}

func verifyExtract(m *ir.Module, op *ir.Op) error {
	source := typeOf(op.Operands[0])
	part, err := partType(m, op, source)
	if err != nil {
		return err
	}
	// MLIR lets a scalar and a vector of one lane stand for each other here.
	alike := []ir.Type{source.Elem, m.Types.Vector(ir.Shape{1}, source.Elem)}
	if slices.Contains(alike, part) && slices.Contains(alike, op.Result().Type) {
		return nil
	}
	return opdef.ResultIs(op, part)
}

func verifyInsert(m *ir.Module, op *ir.Op) error {
	part, err := partType(m, op, typeOf(op.Operands[1]))
	if err != nil {
		return err
	}
	if given := op.Operands[0].Type; given != part {
		return fmt.Errorf("what is inserted at this position must be %s, not %s", part, given)
	}
	return opdef.ResultIs(op, op.Operands[1].Type)
}

// positionIn returns the op's checked indices into a vector, and whether one is the constant that asks for poison.
func positionIn(f *codegen.Function, op *ir.Op, whole *lanes.Vector) (position []llbuild.Value, poison bool) {
	static := op.Attrs.Ints("static_position")
	if slices.Contains(static, poisonLane) {
		return nil, true
	}
	position = f.Mixed(static, op.Group("position"))
	whole.Layout(f.Builder).Bounds().CheckIndices(position)
	return position, false
}

// confine replaces each index that is out of bounds or poison by one that is safe to use on memory.
func confine(b *llbuild.Builder, whole *lanes.Vector, position []llbuild.Value) (inside []llbuild.Value) {
	for dim, index := range position {
		index = b.Freeze(index)
		exists := b.Compare(enum.IPredULT, index, b.Index(whole.Shape[dim]))
		inside = append(inside, b.Select(exists, index, b.Index(0)))
	}
	return inside
}

// partAt returns the part of a vector's Layout at a position.
func partAt(b *llbuild.Builder, whole *lanes.Vector, position []llbuild.Value) *descriptor.View {
	var cuts []descriptor.Cut
	for _, index := range confine(b, whole, position) {
		cuts = append(cuts, descriptor.Cut{Start: index})
	}
	return cutLeading(b, whole.Layout(b), cuts...)
}

// rowAt finds the row of a lane, if that is in a register. LLVM then sees to any index within the row.
func rowAt(b *llbuild.Builder, whole *lanes.Vector, position []llbuild.Value) (row int, lane llbuild.Value, found bool) {
	last := len(position) - 1
	if !whole.InRows || last < 0 || len(position) < len(whole.Shape) || slices.ContainsFunc(position[:last], isVariable) {
		return 0, nil, false
	}
	start, _ := llbuild.Known(partAt(b, whole, position[:last]).Offset())
	return int(start) / whole.RowLanes(), position[last], true
}

func lowerExtract(f *codegen.Function, op *ir.Op) {
	b, source, result := f.Builder, lanes.Of(f, op.Operands[0]), op.Result()
	position, poison := positionIn(f, op, source)
	switch {
	case poison && ir.IsVector(result.Type):
		f.Set(result, resultLanes(f, op).Undefined(b))
	case poison:
		f.Set(result, llbuild.Undef(source.Elem))
	case !ir.IsVector(result.Type):
		f.Set(result, extractLane(b, source, position))
	case len(position) == len(source.Shape):
		f.Set(result, resultLanes(f, op).Splat(b, extractLane(b, source, position)))
	default:
		f.Set(result, resultLanes(f, op).Assemble(b, lanes.Move{Source: source, From: partAt(b, source, position)}))
	}
}

func extractLane(b *llbuild.Builder, source *lanes.Vector, position []llbuild.Value) llbuild.Value {
	if len(position) < len(source.Shape) { // the row that is left has one lane
		position = append(position, b.Index(0))
	}
	if row, lane, found := rowAt(b, source, position); found {
		return b.LaneAt(source.RowAt(row), lane)
	}
	return source.At(confine(b, source, position)...)
}

func lowerInsert(f *codegen.Function, op *ir.Op) {
	b, part, whole := f.Builder, op.Operands[0], lanes.Of(f, op.Operands[1])
	position, poison := positionIn(f, op, whole)
	if poison {
		f.Set(op.Result(), whole.Undefined(b))
		return
	}
	if row, lane, found := rowAt(b, whole, position); found {
		f.Set(op.Result(), whole.WithRow(row, b.WithLane(whole.RowAt(row), lane, f.Scalar(part))))
		return
	}
	move := lanes.Move{Source: vectorOrLane(f, part), To: partAt(b, whole, position)}
	f.Set(op.Result(), lanes.Overwrite(f, op, op.Operands[1], move))
}

// vectorOrLane returns a vector operand, or a scalar one as a vector of rank 0.
func vectorOrLane(f *codegen.Function, v *ir.Value) *lanes.Vector {
	if ir.IsVector(v.Type) {
		return lanes.Of(f, v)
	}
	return lanes.NewType(&f.Module.Target, nil, f.LLVM(v.Type)).FromScalars(f.Builder, []llbuild.Value{f.Scalar(v)})
}
