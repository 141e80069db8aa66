package loops

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// Below these numbers of points, finding out that the operands do not overlap costs more than it can save.
const (
	fewestToReduce      = 256
	fewestKnownToReduce = 32 // where the sizes are constants, and most of the test folds
)

// emit visits the points as they are best visited.
func (s space) emit() {
	s = s.simplified()
	plan := schedule.Choose(s.problem())
	if c, isContraction := plan.(schedule.Contraction); isContraction {
		s.contract(c)
		return
	}
	if bands, hasBands := plan.(schedule.Bands); hasBands && len(s.constraints) == 1 {
		s.kernel(bands, func(s space) { s.inBands(bands) })
		return
	}
	if len(s.constraints) > 0 {
		s.rectangles(0, space.emit)
		return
	}
	s.kernel(plan, func(s space) {
		switch plan := plan.(type) {
		case schedule.Pointwise:
			s.parallel(s.independent, grains{s.rank() - 1: cacheLine}, func(s space) { s.pointwise(plan) })
		case schedule.Interchange:
			s.guarded(func() { s.permute(plan.Order).interchanged(plan) })
		case schedule.SideBySide:
			s.guarded(func() { s.permute(plan.Order).sideBySide(plan) })
		case schedule.PartialSums:
			s.guarded(func() { s.permute(plan.Order).partialSums(plan) })
		default:
			s.inOrder()
		}
	})
}

// problem returns what a schedule is chosen by.
func (s space) problem() schedule.Problem {
	f := s.f
	p := schedule.Problem{CPU: f.CPU, Extents: s.views[0].Static().Sizes, Vectorizes: s.formula() != nil}
	conversions, rest := s.split()
	var elements []llbuild.Type
	for i, view := range s.views {
		operand, elem := schedule.Operand{Strides: s.typical[i]}, view.Unit()
		if i < s.inputs && conversions[i] != nil {
			operand.Converted, elem = true, f.LLVM(conversions[i].outputType())
		}
		operand.Bytes, elements = f.SizeOf(elem), append(elements, elem)
		if i < s.inputs {
			operand.Constant = s.canPrepack(i)
			p.Inputs = append(p.Inputs, operand)
		} else {
			p.Outputs = append(p.Outputs, operand)
		}
	}
	if len(p.Outputs) == 1 && len(s.counters) == 0 && slices.Contains(p.Outputs[0].Strides, 0) {
		formula := rest.formula(f, elements, s.captured)
		isPadded := func(elem llbuild.Type) bool { return !f.HasNoPadding(elem) }
		p.Harmless = formula != nil && formula.Harmless && !slices.ContainsFunc(elements, isPadded) && f.HasWorkspace()
		p.Regroups = s.body.regrouping(f) != ""
	}
	for loop := range s.rank() {
		if slices.ContainsFunc(s.constraints, func(c *descriptor.View) bool { return moves(c, loop) }) {
			p.Bounded = append(p.Bounded, loop)
		}
	}
	return p
}

func moves(view *descriptor.View, loop int) bool { return !llbuild.Is(view.Stride(loop), 0) }

// mayReduce returns whether a reduction is large enough to be reordered, and free of overlap.
func (s space) mayReduce() llbuild.Value { return andThen(s.f, s.repaysReordering(), s.independent) }

func (s space) repaysReordering() llbuild.Value {
	if s.hasKnownSize() {
		return s.atLeast(fewestKnownToReduce)
	}
	return s.atLeast(fewestToReduce)
}

// guarded runs fast if a reduction may be reordered, and else the plain loops.
func (s space) guarded(fast func()) { either(s.f, s.mayReduce(), fast, s.inOrder) }
