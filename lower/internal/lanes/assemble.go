package lanes

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A Move takes lanes from one vector to another. From and To have the same sizes, and are views made from the Layout of
// each vector: slices, permutations, broadcasts. They may start anywhere at run time, but must stay inside.
type Move struct {
	Source *Vector
	// From and To are nil for the whole vector.
	From, To *descriptor.View
}

// Assemble makes a vector by some moves, of which a later one overwrites an earlier. Other lanes are unspecified.
func (t *Type) Assemble(b *llbuild.Builder, moves ...Move) *Vector {
	moves, byShuffles := slices.Clone(moves), t.InRows
	for i := range moves {
		m := &moves[i]
		if m.From == nil {
			m.From = m.Source.Layout(b)
		}
		if m.To == nil {
			m.To = t.Layout(b)
		}
		byShuffles = byShuffles && m.Source.InRows && isConstant(m.From) && isConstant(m.To)
	}
	if byShuffles {
		return t.shuffle(b, moves)
	}
	return t.Fill(b, func(memory *descriptor.View) {
		sources := map[*Vector]llbuild.Value{}
		for _, m := range moves {
			if sources[m.Source] == nil {
				sources[m.Source] = m.Source.Memory().Aligned()
			}
			to, from := memory.Aligned(), sources[m.Source]
			copyLanes(b, m.To.In(to, to), m.From.In(from, from))
		}
	})
}

// Overwrite returns the result of op, which is its operand whole after one more move.
func Overwrite(f *codegen.Function, op *ir.Op, whole *ir.Value, m Move) *Vector {
	v := Of(f, whole)
	return v.Assemble(f.Builder, Move{Source: v}, m)
}

func isConstant(view *descriptor.View) bool {
	static := view.Static()
	return static.Offset != ir.Dynamic && ir.CountDynamic(slices.Concat(static.Sizes, static.Strides)) == 0
}

// copyLanes copies between two views that do not overlap.
func copyLanes(b *llbuild.Builder, to, from *descriptor.View) {
	if to.Static().Packed() && from.Static().Packed() {
		b.Memcpy(to.Address(), from.Address(), b.Mul(to.Elements(), b.Index(b.SizeOf(llbuild.Storage(to.Unit())))))
		return
	}
	Loop(b, to.Sizes(), func(point []llbuild.Value) {
		b.Store(b.Load(from.Unit(), from.Inside(point...)), to.Inside(point...))
	})
}

// A pick is one lane of a row. With no row it stands for any value.
type pick struct {
	row  llbuild.Value
	lane int
}

func (t *Type) shuffle(b *llbuild.Builder, moves []Move) *Vector {
	picks := make([]pick, t.count)
	for _, m := range moves {
		for _, point := range Points(b, m.To.Static().Sizes) {
			place, length := known(m.From.Place(point)), m.Source.RowLanes()
			picks[known(m.To.Place(point))] = pick{m.Source.parts[place/length], place % length}
		}
	}
	var made [][]pick // a broadcast repeats rows
	var rows []llbuild.Value
	return t.FromRows(b, func(n int, _ []llbuild.Value) llbuild.Value {
		own := picks[n*t.RowLanes():][:t.RowLanes()]
		if same := slices.IndexFunc(made, func(other []pick) bool { return slices.Equal(own, other) }); same >= 0 {
			return rows[same]
		}
		made, rows = append(made, own), append(rows, pickRow(b, t.Row(), own))
		return rows[len(rows)-1]
	})
}

// pickRow takes the lanes of one source row at a time.
func pickRow(b *llbuild.Builder, t *types.VectorType, picks []pick) llbuild.Value {
	var row llbuild.Value
	var done []llbuild.Value
	for first, p := range picks {
		if p.row == nil || slices.Contains(done, p.row) {
			continue
		}
		done = append(done, p.row)
		taken, blend, count := lanesFrom(p.row, picks)
		switch {
		case row == nil && isIdentity(taken, llbuild.LanesOf(p.row)):
			row = p.row
		case count == 1:
			row = b.WithLane(orUndefined(row, t), b.Index(int64(first)), b.Lane(p.row, p.lane))
		case row == nil:
			row = b.Shuffle(p.row, llbuild.Undef(p.row.Type()), taken)
		default:
			row = b.Shuffle(row, b.Shuffle(p.row, llbuild.Undef(p.row.Type()), taken), blend)
		}
	}
	return orUndefined(row, t)
}

// lanesFrom returns the shuffle that puts the lanes of one source in their places, the one that blends the result of
// that into another row, and how many lanes they move.
func lanesFrom(source llbuild.Value, picks []pick) (taken, blend []int, count int) {
	for lane, p := range picks {
		if p.row == source {
			taken, blend, count = append(taken, p.lane), append(blend, len(picks)+lane), count+1
		} else {
			taken, blend = append(taken, llbuild.AnyLane), append(blend, lane)
		}
	}
	return taken, blend, count
}

func isIdentity(taken []int, sourceLanes int) bool {
	for lane, n := range taken {
		if n != lane && n != llbuild.AnyLane {
			return false
		}
	}
	return len(taken) == sourceLanes
}

func orUndefined(row llbuild.Value, t llbuild.Type) llbuild.Value {
	if row == nil {
		return llbuild.Undef(t)
	}
	return row
}
