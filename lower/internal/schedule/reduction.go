package schedule

import (
	"math/bits"
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// A reduction has ordered loops, whose trips update the same elements, and perhaps free ones, whose trips do not.

// Interchange moves a free loop inside the ordered ones, and updates the outputs in memory.
type Interchange struct {
	Order []int
	// Expected has each operand's stride in the innermost loop.
	Expected []int64
}

// SideBySide keeps neighbouring elements of the outputs in registers while the ordered loops run, in their order.
type SideBySide struct {
	// Order lists the outer free loops, the one whose trips lie side by side, and the ordered ones.
	Order []int
	// Lane is the place in Order of that middle loop. If the nest has no free loop, it is -1.
	Lane int
	// Strips cover the trips of that loop: each is repeated as often as it fits into what the earlier ones leave.
	Strips []Strip
	// Depth is the most trips of the first ordered loop for one sweep of the strips, or 0 for all.
	Depth int64
	// Turned says that the trips of the last ordered loop lie side by side in memory, and not those of the lane loop.
	// Squares of the inputs are then transposed.
	Turned bool
	// Expected has each operand's stride in the loop that vectors are loaded along, or is nil.
	Expected []int64
}

// PartialSums gives each lane a share of the last ordered loop, and combines the lanes at the end.
type PartialSums struct {
	// Order lists the free loops, and from First on the ordered ones.
	Order []int
	First int
	// Rows is how many trips of the last free loop run together.
	Rows int64
	// Strips cover the trips of the last loop, and Expected has each operand's stride in it.
	Strips   []Strip
	Expected []int64
}

// A Strip is some vectors side by side, given by their numbers of lanes. One lane is a scalar.
type Strip []int64

// Width returns the number of all lanes.
func (s Strip) Width() (sum int64) {
	for _, lanes := range s {
		sum += lanes
	}
	return sum
}

const (
	// So many sums hide the time that one addition takes.
	separateSums = 4
	// So many rows can be read at once, and each is still fetched ahead.
	mostStreams = 8
	// A shorter loop does not repay the combining of lanes.
	fewestToRegroup = 16
)

func (p Problem) reduction(free, ordered []int) Schedule {
	lane, along, last := p.closest(free), p.closest(ordered), ordered[len(ordered)-1]
	adjacent := lane >= 0 && p.expected(lane) != nil
	fills := adjacent && p.extent(lane) >= min(p.lanes(), p.extent(along))
	if p.Regroups && p.Vectorizes && !fills && p.isUnit(along) && p.extent(along) >= fewestToRegroup {
		return p.partialSums(free, ordered, along)
	}
	if lane < 0 {
		return SideBySide{Order: ordered, Lane: -1, Strips: []Strip{{1}}}
	}
	others := without(free, lane)
	s := SideBySide{Order: slices.Concat(others, []int{lane}, ordered), Lane: len(others)}
	switch side := int64(p.squareSide()); {
	case adjacent && !p.Vectorizes:
		return Interchange{slices.Concat(others, ordered, []int{lane}), p.expected(lane)}
	case adjacent:
		s.Strips, s.Expected = p.strips(lane, separateSums), p.expected(lane)
		isStream := func(o Operand) bool { return o.moves(lane) && !Near(o.Strides[ordered[0]]) }
		streams := slices.ContainsFunc(p.Inputs, isStream)
		if streams && p.extent(ordered[0]) > 2*mostStreams && p.extent(lane) > s.Strips[0].Width() {
			s.Depth = mostStreams
		}
	case !p.Vectorizes || p.extent(lane) < side:
		s.Strips = []Strip{{1}}
	case p.isUnit(last) && p.extent(last) >= side:
		s.Strips, s.Turned, s.Expected = []Strip{{side}, {1}}, true, p.expected(last)
	default:
		s.Strips = []Strip{{side}, {1}}
	}
	return s
}

// partialSums reads several rows at once if they come from beyond the cache, since each is then fetched ahead.
func (p Problem) partialSums(free, ordered []int, along int) PartialSums {
	order := slices.Concat(free, without(ordered, along), []int{along})
	s := PartialSums{
		Order: order, First: len(free), Rows: 1,
		Strips: p.strips(along, separateSums), Expected: p.expected(along),
	}
	bytes := p.points(order) * float64(p.elementBytes())
	if free != nil && p.extent(free[len(free)-1]) >= mostStreams && bytes > float64(p.CPU.L2Bytes) {
		s.Rows, s.Strips = mostStreams, p.strips(along, 1)
	}
	return s
}

// strips covers a loop with so many of the widest vectors at a time, and what is left with narrower ones.
func (p Problem) strips(loop, vectors int) []Strip {
	lanes := p.lanes()
	wide := Strip(slices.Repeat([]int64{lanes}, vectors))
	if p.Extents[loop] == ir.Dynamic {
		return []Strip{wide, {max(lanes/2, 2)}, {1}}
	}
	var rest Strip
	for left := p.Extents[loop] % wide.Width(); left > 0; left -= rest[len(rest)-1] {
		rest = append(rest, min(lanes, 1<<(bits.Len64(uint64(left))-1)))
	}
	switch {
	case rest == nil:
		return []Strip{wide}
	case p.Extents[loop] < wide.Width():
		return []Strip{rest}
	}
	return []Strip{wide, rest}
}

// isUnit reports whether every operand stands still in a loop or has stride 1.
func (p Problem) isUnit(loop int) bool {
	return !slices.ContainsFunc(p.operands(), func(o Operand) bool { return o.moves(loop) && o.Strides[loop] != 1 })
}

// closest returns the one of some loops that is best run innermost, the last of those that are equal, or -1.
func (p Problem) closest(loops []int) int {
	best := -1
	for _, loop := range loops {
		if best < 0 || p.loadCost(loop) <= p.loadCost(best) {
			best = loop
		}
	}
	return best
}

// loadCost rates what it takes to load each operand for one trip of a loop, if vectors run along that.
func (p Problem) loadCost(loop int) (sum float64) {
	for _, operand := range p.operands() {
		switch stride := operand.Strides[loop]; {
		case stride == 0:
		case stride == 1:
			sum += 1 / float64(min(p.lanes(), max(p.extent(loop), 1)))
		case Near(stride):
			sum++
		default:
			sum += 4
		}
	}
	return sum
}
