package lanes

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// Map makes vectors from others of their shape, by what compute emits for the scalars of one lane. Where LLVM has that
// code for vectors too, it is applied to whole rows, and otherwise it runs in a loop. compute may be called any number of times.
func Map(b *llbuild.Builder, results []*Type, operands []*Vector,
	compute func([]llbuild.Value) []llbuild.Value) []*Vector {
	inRows, elems := true, []llbuild.Type{}
	for _, operand := range operands {
		inRows, elems = inRows && operand.InRows, append(elems, operand.Elem)
	}
	for _, t := range results {
		inRows = inRows && t.InRows
	}
	if inRows {
		if formula := b.Record(elems, compute); formula != nil {
			return mapRows(b, results, operands, formula)
		}
	}
	return mapLanes(b, results, operands, compute)
}

// Map1 is Map with one result.
func Map1(b *llbuild.Builder, result *Type, operands []*Vector, compute func([]llbuild.Value) llbuild.Value) *Vector {
	return Map(b, []*Type{result}, operands, func(lane []llbuild.Value) []llbuild.Value {
		return []llbuild.Value{compute(lane)}
	})[0]
}

func mapRows(b *llbuild.Builder, results []*Type, operands []*Vector, formula *llbuild.Formula) (made []*Vector) {
	for _, t := range results {
		made = append(made, &Vector{Type: t, b: b})
	}
	for n := range results[0].RowCount() {
		var rows []llbuild.Value
		for _, operand := range operands {
			rows = append(rows, operand.parts[n])
		}
		for i, row := range b.Vectorize(formula, rows) {
			made[i].parts = append(made[i].parts, row)
		}
	}
	return made
}

func mapLanes(b *llbuild.Builder, results []*Type, operands []*Vector,
	compute func([]llbuild.Value) []llbuild.Value) (made []*Vector) {
	all := []llbuild.Value{b.Index(int64(results[0].count))}
	var from, to []*descriptor.View
	for _, operand := range operands {
		from = append(from, operand.Memory().RowMajor(all))
	}
	for _, t := range results {
		to = append(to, t.in(b, b.Room(t.Elem, int64(t.count))).RowMajor(all))
	}
	Loop(b, all, func(point []llbuild.Value) {
		var lane []llbuild.Value
		for _, view := range from {
			lane = append(lane, b.Load(view.Unit(), view.Inside(point...)))
		}
		for i, x := range compute(lane) {
			b.Store(b.Coerce(x, to[i].Unit()), to[i].Inside(point...))
		}
	})
	for i, t := range results {
		made = append(made, t.adopt(b, to[i]))
	}
	return made
}

// OnVectors reports whether an op with the trait ir.Elementwise is applied to vectors. It goes by the first operand,
// since a select may choose between whole vectors by one condition.
func OnVectors(op *ir.Op) bool { return len(op.Operands) > 0 && ir.IsVector(op.Operands[0].Type) }

// OneLane returns the op that an op on vectors does in each lane. Its values have the IDs of the op's.
func OneLane(op *ir.Op) *ir.Op {
	scalars := func(vectors []*ir.Value) (list []*ir.Value) {
		for _, v := range vectors {
			list = append(list, &ir.Value{Type: ir.ElemOf(v.Type), Name: v.Name, Pos: v.Pos, ID: v.ID})
		}
		return list
	}
	lane := *op
	lane.Operands, lane.Results = scalars(op.Operands), scalars(op.Results)
	return &lane
}

// Elementwise lowers an op on vectors, given the Lower of its row.
func Elementwise(f *codegen.Function, op *ir.Op, lower func(*codegen.Function, *ir.Op)) {
	var operands []*Vector
	var results []*Type
	for _, v := range op.Operands {
		operands = append(operands, Of(f, v))
	}
	for _, v := range op.Results {
		results = append(results, TypeOf(f, v.Type))
	}
	lane := OneLane(op)
	for _, v := range slices.Concat(lane.Operands, lane.Results) {
		v.Name = ""
	}
	made := Map(f.Builder, results, operands, func(scalars []llbuild.Value) []llbuild.Value {
		for i, v := range lane.Operands {
			f.Set(v, scalars[i])
		}
		lower(f, lane)
		return f.Scalars(lane.Results)
	})
	for i, v := range lane.Operands {
		f.Set(v, operands[i])
	}
	for i, v := range op.Results {
		f.Set(v, made[i])
	}
}
