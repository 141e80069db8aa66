package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
)

// Below these numbers of points, finding out that the operands do not overlap costs more than it can save.
const (
	fewestToReduce      = 256
	fewestKnownToReduce = 32 // where the sizes are constants, and most of the test folds
)

// none stands for a loop that a nest lacks.
const none = -1

// reduce emits a nest that has ordered loops, whose trips update the same elements. They keep their order among
// themselves, and free loops move inside them, where neighbouring elements are updated side by side.
func (s space) reduce(free []bool) {
	var others, ordered []int
	for loop, isFree := range free {
		if isFree {
			others = append(others, loop)
		} else {
			ordered = append(ordered, loop)
		}
	}
	lane := s.laneLoop(others)
	others = slices.DeleteFunc(others, func(loop int) bool { return loop == lane })
	row, innermost := s.rowLoop(others, lane), ordered[len(ordered)-1]
	adjacent, still := lane != none && s.vectorises(lane), s.outputsStandStill(ordered)
	// Integers, unlike floats, sum in any order, so LLVM can vectorise their reduction as it is.
	reassociates := types.IsInt(s.output().Unit()) && s.vectorises(innermost)

	if still && (row != none || lane != none && !adjacent && !reassociates) {
		if formula := s.formula(); formula != nil {
			isRow := func(loop int) bool { return loop == row }
			t := s.newTiling(formula, slices.DeleteFunc(others, isRow), row, lane, ordered)
			s.guarded(t.fits(), t.emit)
			return
		}
	}
	switch {
	case adjacent && lane < innermost:
		s.guarded(llbuild.Bool(true), func() {
			s.permute(slices.Concat(others, ordered, []int{lane})).versioned(space.inOrder)
		})
	case still && !adjacent:
		if lane != none {
			others = append(others, lane)
			slices.Sort(others)
		}
		s.guarded(llbuild.Bool(true), func() {
			s.permute(slices.Concat(others, ordered)).versioned(func(s space) { s.accumulate(len(others)) })
		})
	default:
		s.versioned(space.inOrder)
	}
}

// accumulate keeps the outputs' elements in registers while the loops from first on run.
func (s space) accumulate(first int) {
	f := s.f
	load := func(views []*descriptor.View) (elements []llbuild.Value) {
		for _, view := range views {
			elements = append(elements, f.Load(view.Unit(), view.Inside()))
		}
		return elements
	}
	s.sweep(0, first, func(s space) {
		sums := s.fold(first, load(s.outputs()), func(s space, sums []llbuild.Value) []llbuild.Value {
			return s.Body(s.firstPoint(), append(load(s.inputs()), sums...))
		})
		for i, output := range s.outputs() {
			f.Store(sums[i], output.Inside())
		}
	})
}

// guarded runs fast if the nest fits it and is large and free of overlap, and else the plain loops.
func (s space) guarded(fits llbuild.Value, fast func()) {
	f, points, fewest := s.f, s.views[0].Elements(), int64(fewestToReduce)
	if llbuild.IsConstant(points) {
		fewest = fewestKnownToReduce
	}
	large := f.Compare(enum.IPredSGE, points, f.Index(fewest))
	allowed := andThen(f, f.And(large, fits), func() llbuild.Value { return s.independent(false) })
	either(f, allowed, fast, func() { s.plainOrWrittenOut(f) })
}

// cost rates a loop as the innermost one. It is at most 1 for each operand that LLVM can load as a vector.
func (s space) cost(loop int) (sum int) {
	for _, strides := range s.typical {
		switch stride := strides[loop]; {
		case stride == 0:
		case stride == 1:
			sum++
		case near(stride):
			sum += mostOperands + 1
		default:
			sum += 4 * mostOperands
		}
	}
	return sum
}

// laneLoop picks the free loop that is best run innermost.
func (s space) laneLoop(free []int) int {
	best := none
	for _, loop := range free {
		if best == none || s.cost(loop) <= s.cost(best) {
			best = loop
		}
	}
	return best
}

// rowLoop picks a free loop whose trips share a vector of an input, as the rows of a matrix product do.
func (s space) rowLoop(free []int, lane int) int {
	for _, loop := range slices.Backward(free) {
		if s.sharedInput(loop, lane) != none {
			return loop
		}
	}
	return none
}

// sharedInput returns an input that varies with the lane and is known not to with the row. Typical strides cannot
// tell, because the guesses for two dimensions may cancel.
func (s space) sharedInput(row, lane int) int {
	return slices.IndexFunc(s.inputs(), func(input *descriptor.View) bool {
		return llbuild.Is(input.Stride(row), 0) && !llbuild.Is(input.Stride(lane), 0)
	})
}

func (s space) outputsStandStill(loops []int) bool {
	return !slices.ContainsFunc(s.outputs(), func(output *descriptor.View) bool {
		return slices.ContainsFunc(loops, func(loop int) bool { return !llbuild.Is(output.Stride(loop), 0) })
	})
}

// vectorises reports whether every operand typically stands still in a loop or has stride 1.
func (s space) vectorises(loop int) bool { return s.cost(loop) <= len(s.typical) }
