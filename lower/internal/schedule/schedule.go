// Package schedule decides how the points of a nest are visited. It works on numbers alone and emits nothing.
//
// Sizes follow from the registers and caches, with no search on the machine. See Goto and van de Geijn, "Anatomy of
// High-Performance Matrix Multiplication", and Low et al., "Analytical Modeling Is Enough for High-Performance BLIS".
package schedule

import (
	"cmp"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/target"
)

// A Problem is what is known of a nest before it runs.
type Problem struct {
	CPU target.CPU
	// Extents has the trips of each loop, or ir.Dynamic. None is 1.
	Extents         []int64
	Inputs, Outputs []Operand
	// Bounded lists the loops that a constraint on the domain ties to each other.
	Bounded []int

	// Vectorizes says that the body has one output, reads no counter, and can run on vectors.
	Vectorizes bool
	// Harmless says that it can also do so on lanes that hold nothing, once each Converted input has been converted.
	Harmless bool
	// Regroups says that the body folds something into its output by an operation that may be done in any order.
	Regroups bool
}

// An Operand is an input or an output.
type Operand struct {
	// Strides has the elements that a trip of each loop moves on by. It is 0 only where that is certain, and otherwise
	// may be a guess.
	Strides []int64
	// Bytes is the size of an element, after any conversion.
	Bytes int64
	// Converted says that the body uses an input only through ops that depend on no other, such as a cast.
	Converted bool
	// Constant says that an input's elements are known now.
	Constant bool
}

// Far is the least stride that is guessed for a dimension whose neighbours are expected to lie far apart.
const Far = 16

// A Schedule is one of InOrder, Pointwise, Interchange, SideBySide, PartialSums, Contraction and Bands. All but the
// first two are right only if no output overlaps itself or another operand.
type Schedule interface{ isSchedule() }

// InOrder visits the points as the nest is written.
type InOrder struct{}

func (InOrder) isSchedule()     {}
func (Pointwise) isSchedule()   {}
func (Interchange) isSchedule() {}
func (SideBySide) isSchedule()  {}
func (PartialSums) isSchedule() {}
func (Contraction) isSchedule() {}
func (Bands) isSchedule()       {}

// Choose returns the schedule for a nest. If that has a constraint, only a Contraction and Bands heed it.
func Choose(p Problem) Schedule {
	var free, ordered []int
	for loop := range p.Extents {
		switch moving := count(p.Outputs, func(o Operand) bool { return o.moves(loop) }); moving {
		case len(p.Outputs):
			free = append(free, loop)
		case 0:
			ordered = append(ordered, loop)
		default:
			return InOrder{}
		}
	}
	switch {
	case len(p.Extents) == 0:
		return InOrder{}
	case ordered == nil:
		return p.pointwise()
	}
	// An op need not list its loops as memory lies: a depthwise convolution has its channels inside its rows.
	slices.SortStableFunc(free, func(a, b int) int { return cmp.Compare(p.distance(b), p.distance(a)) })
	if c, found := p.contraction(free, ordered); found {
		return c
	}
	if b, found := p.bands(free, ordered); found {
		return b
	}
	return p.reduction(free, ordered)
}

func (o Operand) moves(loop int) bool { return o.Strides[loop] != 0 }

// distance returns how far a trip of a loop moves the first output.
func (p Problem) distance(loop int) int64 {
	stride := p.Outputs[0].Strides[loop]
	return max(stride, -stride)
}

// Near reports whether a stride keeps to one cache line for a few trips.
func Near(stride int64) bool { return -Far/2 < stride && stride < Far/2 }

func (p Problem) operands() []Operand { return slices.Concat(p.Inputs, p.Outputs) }

// typicalExtent stands for one that is unknown. Tiles of most sizes fit it about equally well.
const typicalExtent = 240

func (p Problem) extent(loop int) int64 {
	if p.Extents[loop] == ir.Dynamic {
		return typicalExtent
	}
	return p.Extents[loop]
}

// points returns the number of trips of some loops together.
func (p Problem) points(loops []int) float64 {
	product := 1.0
	for _, loop := range loops {
		product *= float64(p.extent(loop))
	}
	return product
}

// lanes returns how many elements of each operand a vector register holds.
func (p Problem) lanes() int64 { return max(p.CPU.VectorBytes/p.elementBytes(), 1) }

// elementBytes returns the size of the widest element.
func (p Problem) elementBytes() int64 {
	widest := int64(1)
	for _, operand := range p.operands() {
		widest = max(widest, operand.Bytes)
	}
	return widest
}

// expected returns each operand's stride in a loop, or nil unless all of them are near.
func (p Problem) expected(loop int) (strides []int64) {
	for _, operand := range p.operands() {
		if !Near(operand.Strides[loop]) {
			return nil
		}
		strides = append(strides, operand.Strides[loop])
	}
	return strides
}

func count[T any](list []T, counts func(T) bool) (n int) {
	for _, item := range list {
		if counts(item) {
			n++
		}
	}
	return n
}

func without(loops []int, dropped ...int) []int {
	return slices.DeleteFunc(slices.Clone(loops), func(loop int) bool { return slices.Contains(dropped, loop) })
}

func ceilDiv(x, y int64) int64 { return (x + y - 1) / y }
