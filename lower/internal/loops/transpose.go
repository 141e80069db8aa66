package loops

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/schedule"
)

const (
	// The rows that a transposing block reads and those that it writes fit the first-level cache together.
	blockSide = 32
	narrowest = 4
)

// blocked visits the points in square blocks, if that is allowed and an input is transposed against the output.
// plan may be nil.
func (s space) blocked(allowed llbuild.Value, plan *schedule.Squares) {
	f, row, column := s.f, s.rank()-2, s.rank()-1
	for loop := range row {
		s = s.exchange(allowed, loop, space.inputViews)
	}
	// The longer loop goes inside where the other is too short to pay for its own upkeep.
	fewColumns := f.Compare(enum.IPredSLT, s.extent(column), f.Index(narrowest))
	narrow := f.And(fewColumns, f.Compare(enum.IPredSGE, s.extent(row), f.Index(blockSide)))
	s = s.withAll(descriptor.SwapIf(f.And(allowed, narrow), s.all(), row, column))
	transposed := narrow
	for i := range s.inputViews() {
		input := s.inputViews()[i : i+1]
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
	width, asPlanned := f.Select(transposed, f.Index(blockSide), s.extent(column)), f.And(transposed, s.fits(plan))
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
func (s space) block(asPlanned llbuild.Value, plan *schedule.Squares) {
	f, row, column, zero := s.f, s.rank()-2, s.rank()-1, s.f.Index(0)
	if llbuild.Is(asPlanned, 0) {
		s.visitAll(row)
		return
	}
	height, rows := s.squaresAlong(row, plan)
	width, columns := s.squaresAlong(column, plan)
	rows = f.Select(asPlanned, rows, zero)
	blocks(f, rows, f.Index(height), func(start, _ llbuild.Value) {
		band := s.trip(row, start)
		blocks(f, columns, f.Index(width), func(start, _ llbuild.Value) {
			band.trip(column, start).visitSquare(plan, int(height), int(width))
		})
	})
	firstRow := f.Select(f.Equal(columns, s.extent(column)), rows, zero)
	count(f, row, f.Sub(s.extent(row), firstRow), func(i llbuild.Value) {
		i = f.Add(firstRow, i)
		done := f.Select(f.Compare(enum.IPredSLT, i, rows), columns, zero)
		s.window(row, i, f.Index(1)).window(column, done, f.Sub(s.extent(column), done)).visitAll(column)
	})
}

// squaresAlong returns the trips of a loop that one square takes, and that all do. A square is cut to fit a loop that
// is known to be a little shorter, such as the rows of a contraction's tile.
func (s space) squaresAlong(loop int, plan *schedule.Squares) (each int64, all llbuild.Value) {
	side := int64(plan.Side)
	if trips, known := llbuild.Known(s.extent(loop)); known && narrowest <= trips && trips < side {
		return trips, s.extent(loop)
	}
	return side, s.f.And(s.extent(loop), s.f.Index(-side))
}

// strideFor returns the loop in which squares need an operand to have a certain stride, and that stride.
func (s space) strideFor(plan *schedule.Squares, operand int) (loop int, stride int64) {
	if plan.Turned[operand] {
		return s.rank() - 2, 1
	}
	return s.rank() - 1, plan.Strides[operand]
}

func (s space) fits(plan *schedule.Squares) llbuild.Value {
	if plan == nil {
		return llbuild.Bool(false)
	}
	all := llbuild.Value(llbuild.Bool(true))
	for i, view := range s.views {
		all = s.f.And(all, view.HasStride(s.strideFor(plan, i)))
	}
	return all
}

// visitSquare visits so many trips of the last two loops, from the first point on.
func (s space) visitSquare(plan *schedule.Squares, height, width int) {
	f, row, column := s.f, s.rank()-2, s.rank()-1
	elements := make([][]llbuild.Value, height) // by row, then by operand
	for i, view := range s.views {
		view = view.WithStride(s.strideFor(plan, i))
		for n, vector := range loadSquare(f, view, row, column, height, width, plan.Turned[i]) {
			elements[n] = append(elements[n], vector)
		}
	}
	output, formula := s.output().WithStride(s.strideFor(plan, s.inputs)), s.formula()
	for n, vectors := range elements {
		line(f, output, row, n).StoreVector(column, f.Vectorize(formula, vectors)[0])
	}
}

// loadSquare returns the rows of a square as vectors. If it is turned, it loads the columns and transposes them.
func loadSquare(
	f *codegen.Function, view *descriptor.View, row, column, height, width int, turned bool,
) []llbuild.Value {
	if turned {
		return f.Transpose(loadSquare(f, view, column, row, width, height, false))
	}
	rows := make([]llbuild.Value, height)
	for n := range rows {
		rows[n] = line(f, view, row, n).LoadVector(column, width)
	}
	return rows
}

func line(f *codegen.Function, view *descriptor.View, dim, n int) *descriptor.View {
	return view.Window(dim, f.Index(int64(n)), f.Index(1))
}
