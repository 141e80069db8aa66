package loops

import (
	"slices"

	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// This file chooses at run time how a contraction is done. block.go has its loops, and tile.go its register kernel.

func (s space) contract(plan schedule.Contraction) {
	s = s.permute(plan.Order)
	for i, role := range plan.Inputs {
		if role == schedule.Prepacked {
			s = s.with(i, s.prepack(i, plan))
		}
	}
	dispatch := func(s space) {
		s.unlessOneTrip(plan, plan.Row, func() { s.unlessOneTrip(plan, plan.Column, func() { s.inTiles(plan) }) })
	}
	if s.apart && s.distinct && s.hasKnownSize() {
		dispatch(s)
		return
	}
	s.kernel([]any{"dispatch", plan}, dispatch)
}

// asWritten undoes the order of a plan.
func (s space) asWritten(plan schedule.Contraction) space {
	places := make([]int, len(plan.Order))
	for place, loop := range plan.Order {
		places[loop] = place
	}
	return s.permute(places)
}

// unlessOneTrip runs contract, unless a loop turns out to have one trip and without it there is no contraction. A tile
// would then be nearly empty.
func (s space) unlessOneTrip(plan schedule.Contraction, loop int, contract func()) {
	isPrepacked := slices.Contains(plan.Inputs, schedule.Prepacked)
	if llbuild.IsConstant(s.extent(loop)) || len(s.constraints) > 0 || isPrepacked {
		contract()
		return
	}
	thin := s.trip(loop, s.f.Index(0)).asWritten(plan).simplified()
	if _, stillContracts := schedule.Choose(thin.problem()).(schedule.Contraction); stillContracts {
		contract()
		return
	}
	either(s.f, s.f.Equal(s.extent(loop), s.f.Index(1)), thin.emit, contract)
}

func (s space) inTiles(plan schedule.Contraction) {
	atRisk := s
	atRisk.views, atRisk.inputs = nil, 0
	for i, role := range plan.Inputs {
		if role != schedule.Prepacked {
			atRisk.views, atRisk.inputs = append(atRisk.views, s.views[i]), atRisk.inputs+1
		}
	}
	atRisk.views = append(atRisk.views, s.output())
	// Each product of a batch is packed by itself, which a tiny one repays only if LLVM knows its size.
	measured := s
	if oneProduct := s.permute(loopsFrom(plan.Column, s.rank())); !oneProduct.hasKnownSize() {
		measured = oneProduct
	}
	either(s.f, andThen(s.f, measured.repaysReordering(), atRisk.independent), func() {
		tested := s
		tested.apart, tested.distinct = true, true
		tested.sharedKernel(plan, func(s space) {
			sizes := grains{plan.Column: plan.Width(), plan.Row: plan.Rows}
			s.parallel(always, sizes, func(s space) { newContraction(s, plan).emit(s) })
		})
	}, func() { s.asWritten(plan).contractPlainly(plan) })
}

// contractPlainly visits the points in order.
func (s space) contractPlainly(plan schedule.Contraction) {
	if !slices.Contains(plan.Inputs, schedule.Prepacked) {
		s.rectangles(0, space.inOrder)
		return
	}
	column := plan.Order[plan.Column]
	s.sweep(0, column, func(s space) {
		s.blocks(column, s.f.Index(plan.Width()), func(panel space) {
			for i, role := range plan.Inputs {
				if role == schedule.Prepacked {
					panel = panel.with(i, panel.views[i].WithStride(column, 1))
				}
			}
			panel.visitAll(column)
		})
	})
}
