package loops

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/scalar"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// This file emits the sums whose terms may be added in any order.

func (s space) partialSums(plan schedule.PartialSums) {
	row, last := plan.First-1, s.rank()-1
	oneByOne := func(s space, strips []schedule.Strip) {
		s.sweep(0, plan.First, func(s space) { rowSums{row, 1}.emit(s, strips) })
	}
	inVectors := func(s space) {
		if plan.Rows > 1 {
			var groups space
			groups, s = s.cut(row, plan.Rows)
			groups.sweep(0, row, func(s space) {
				s.blocks(row, s.f.Index(plan.Rows), func(s space) { rowSums{row, plan.Rows}.emit(s, plan.Strips) })
			})
		}
		oneByOne(s, plan.Strips)
	}
	s.parallel(always, grains{row: plan.Rows}, func(s space) {
		s.version(last, plan.Expected, inVectors, func(s space) { oneByOne(s, scalars) })
	})
}

// rowSums makes the sums of the first trips of the last free loop together. Each is grouped as it would be alone.
type rowSums struct {
	loop  int // -1 if there is none
	count int64
}

func (r rowSums) rows(s space) []space {
	rows := []space{s}
	for trip := int64(1); trip < r.count; trip++ {
		rows = append(rows, s.trip(r.loop, s.f.Index(trip)))
	}
	return rows
}

func (r rowSums) emit(s space, strips []schedule.Strip) {
	last, rows := s.rank()-1, r.rows(s)
	var sums []llbuild.Value
	for _, row := range rows {
		sums = append(sums, row.loadFirst(row.outputs())...)
	}
	sums = s.fold(r.loop+1, last, sums, func(s space, sums []llbuild.Value) []llbuild.Value {
		for _, strip := range strips {
			var whole space
			whole, s = s.cut(last, strip.Width())
			sums = r.inLanes(whole, strip, sums)
		}
		return sums
	})
	for i, row := range rows {
		row.storeFirst(sums[i:])
	}
}

// inLanes folds the trips of the last loop, whose extent is a multiple of a strip's width, into the sums.
func (r rowSums) inLanes(s space, strip schedule.Strip, sums []llbuild.Value) []llbuild.Value {
	f, last, vectors := s.f, s.rank()-1, len(strip)
	if strip.Width() == 1 {
		return s.foldBy(last, 1, sums, func(s space, sums []llbuild.Value) (next []llbuild.Value) {
			for i, row := range r.rows(s) {
				next = append(next, row.compute(sums[i:i+1])...)
			}
			return next
		})
	}
	kind, t, formula := s.body.regrouping(f), s.body.outputType(), s.formula()
	update := func(s space, partial []llbuild.Value) (next []llbuild.Value) {
		for i, row := range r.rows(s) {
			next = append(next, row.computeStrip(formula, last, strip, partial[i*vectors:])...)
		}
		return next
	}
	return choose(f, f.Compare(enum.IPredSGT, s.extent(last), f.Index(0)), func() (totals []llbuild.Value) {
		var partial []llbuild.Value
		for _, sum := range sums {
			for _, lanes := range strip {
				partial = append(partial, f.Splat(scalar.Neutral(t, kind, sum), uint64(lanes)))
			}
		}
		partial = s.foldBy(last, strip.Width(), partial, update)
		for i, sum := range sums {
			ofRow := acrossLanes(f.Builder, kind, t, partial[i*vectors:][:vectors])
			totals = append(totals, scalar.Reduce(f.Builder, kind, t, sum, ofRow))
		}
		return totals
	}, func() []llbuild.Value { return sums })
}

// acrossLanes combines all lanes of some vectors. Their lengths are powers of two, and do not rise.
func acrossLanes(b *llbuild.Builder, kind string, t ir.Type, vectors []llbuild.Value) llbuild.Value {
	elem := llbuild.LaneType(vectors[0])
	formula := b.Record([]llbuild.Type{elem, elem}, func(pair []llbuild.Value) []llbuild.Value {
		return []llbuild.Value{scalar.Reduce(b, kind, t, pair[0], pair[1])}
	})
	total := vectors[0]
	narrowTo := func(lanes int) {
		for llbuild.LanesOf(total) > lanes {
			total = b.Vectorize(formula, b.Halves(total))[0]
		}
	}
	for _, vector := range vectors[1:] {
		narrowTo(llbuild.LanesOf(vector))
		total = b.Vectorize(formula, []llbuild.Value{total, vector})[0]
	}
	narrowTo(1)
	return b.Lane(total, 0)
}
