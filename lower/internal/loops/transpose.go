package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
)

const (
	// The rows that a transposing block reads and those that it writes fit the first-level cache together.
	blockSide = 32
	narrowest = 4
)

// blocked visits the points in square blocks, if that is allowed and an input is transposed against the output.
// plan may be nil.
func (s space) blocked(allowed llbuild.Value, plan *squares) {
	f, row, column := s.f, s.rank()-2, s.rank()-1
	for loop := range row {
		s = s.exchange(allowed, loop, space.inputs)
	}
	// The longer loop goes inside where the other is too short to pay for its own upkeep.
	fewColumns := f.Compare(enum.IPredSLT, s.extent(column), f.Index(narrowest))
	narrow := f.And(fewColumns, f.Compare(enum.IPredSGE, s.extent(row), f.Index(blockSide)))
	s.views = descriptor.SwapIf(f.And(allowed, narrow), s.views, row, column)
	transposed := narrow
	for i := range s.inputs() {
		input := s.inputs()[i : i+1]
		moves := f.NonZero(input[0].Stride(column))
		nearerByRow := f.Compare(enum.IPredULT, s.shortestDistance(input, row), s.shortestDistance(input, column))
		transposed = f.Or(transposed, f.And(moves, nearerByRow))
	}
	transposed = f.And(transposed, allowed)
	if llbuild.Is(transposed, 0) {
		s.inOrder()
		return
	}
	// Blocks of whole rows keep the order.
	width, asPlanned := f.Select(transposed, f.Index(blockSide), s.extent(column)), f.And(transposed, plan.fits(s))
	s.sweep(0, row, func(s space) {
		blocks(f, s.extent(row), f.Index(blockSide), func(start, length llbuild.Value) {
			band := s.window(row, start, length)
			blocks(f, s.extent(column), width, func(start, length llbuild.Value) {
				band.window(column, start, length).block(asPlanned, plan)
			})
		})
	})
}

// block visits the points of the last two loops: in squares if asPlanned holds, and what is left one by one.
func (s space) block(asPlanned llbuild.Value, plan *squares) {
	f, row, column, zero := s.f, s.rank()-2, s.rank()-1, s.f.Index(0)
	if llbuild.Is(asPlanned, 0) {
		s.visitAll(row)
		return
	}
	side, whole := f.Index(int64(plan.side)), f.Index(int64(-plan.side))
	rows, columns := f.Select(asPlanned, f.And(s.extent(row), whole), zero), f.And(s.extent(column), whole)
	blocks(f, rows, side, func(start, _ llbuild.Value) {
		band := s.window(row, start, side)
		blocks(f, columns, side, func(start, _ llbuild.Value) { plan.visit(band.window(column, start, side)) })
	})
	firstRow := f.Select(f.Equal(columns, s.extent(column)), rows, zero)
	count(f, row, f.Sub(s.extent(row), firstRow), func(i llbuild.Value) {
		i = f.Add(firstRow, i)
		done := f.Select(f.Compare(enum.IPredSLT, i, rows), columns, zero)
		s.window(row, i, f.Index(1)).window(column, done, f.Sub(s.extent(column), done)).visitAll(column)
	})
}

// squares is a plan to transpose small squares of some inputs in vector registers.
type squares struct {
	formula *llbuild.Formula
	side    int
	// turned says which operands have stride 1 from row to row. The others have these strides within a row.
	turned  []bool
	strides []int64
}

// planSquares returns a plan for the operands' typical strides, if the given loop becomes the innermost, or nil.
func (s space) planSquares(column int) *squares {
	plan := &squares{side: 4}
	for i, typical := range s.typical {
		// Where there is one input, only that can be the transposed one.
		turned := i < len(s.Inputs) && (len(s.Inputs) == 1 || !near(typical[column]))
		plan.turned, plan.strides = append(plan.turned, turned), append(plan.strides, typical[column])
		if turned && !slices.Contains(typical, 1) || !turned && typical[column] != 0 && typical[column] != 1 {
			return nil
		}
	}
	if !slices.Contains(plan.turned, true) {
		return nil
	}
	plan.formula = s.formula()
	if plan.formula == nil {
		return nil
	}
	if s.f.SizeOf(s.output().Unit()) < 4 {
		plan.side = 8
	}
	return plan
}

// stride returns the loop in which the plan needs an operand to have a certain stride, and that stride.
func (p *squares) stride(s space, operand int) (loop int, stride int64) {
	if p.turned[operand] {
		return s.rank() - 2, 1
	}
	return s.rank() - 1, p.strides[operand]
}

func (p *squares) fits(s space) llbuild.Value {
	if p == nil {
		return llbuild.Bool(false)
	}
	all := llbuild.Value(llbuild.Bool(true))
	for i, view := range s.views {
		all = s.f.And(all, view.HasStride(p.stride(s, i)))
	}
	return all
}

// visit visits the points of one square.
func (p *squares) visit(square space) {
	f, row, column := square.f, square.rank()-2, square.rank()-1
	line := func(view *descriptor.View, loop, n int) *descriptor.View {
		return view.Window(loop, f.Index(int64(n)), f.Index(1))
	}
	square = square.each(func(i int, view *descriptor.View) *descriptor.View {
		return view.WithStride(p.stride(square, i))
	})
	elements := make([][]llbuild.Value, p.side) // by row, then by operand
	for i, view := range square.views {
		across, along := row, column
		if p.turned[i] {
			across, along = column, row
		}
		lines := make([]llbuild.Value, p.side)
		for n := range lines {
			lines[n] = line(view, across, n).LoadVector(along, p.side)
		}
		if p.turned[i] {
			lines = f.Transpose(lines)
		}
		for n, vector := range lines {
			elements[n] = append(elements[n], vector)
		}
	}
	for n, vectors := range elements {
		line(square.output(), row, n).StoreVector(column, f.Vectorize(p.formula, vectors)[0])
	}
}
