package nest

import (
	"github.com/memlower/memlower/internal/ir"
)

// This file has the terms in which rows describe the input's own loops. No counter occurs in their sums, whose values
// are operands of the op, and may be integers of any width.

// A Loop is an op whose one block runs for each point of some ranges, the last fastest. The block takes a counter for
// each range.
type Loop struct {
	Ranges []Range
	// Initial has the first value of each result. The block takes the current ones too, and yields the next.
	Initial []*ir.Value
	// Combiners, if there are any, take a current value and what the block yields, and yield the next value. The block
	// then takes its counters alone.
	Combiners []*ir.Block
}

// A Range goes from the greatest of its Starts to the least of its Ends, which are signed.
type Range struct {
	Starts, Ends []Linear
	Step         Linear
	// Inclusive says that the end belongs to the range, as in Fortran, and that the step may be negative.
	Inclusive bool
}

// Between returns the range from start up to end.
func Between(start, end, step Linear) Range {
	return Range{Starts: []Linear{start}, Ends: []Linear{end}, Step: step}
}

// Symbols returns the Symbol of each value.
func Symbols(values []*ir.Value) []Linear {
	sums := make([]Linear, len(values))
	for i, v := range values {
		sums[i] = Symbol(v)
	}
	return sums
}

// An Element is the number that a load gives, or that a store replaces with its first operand.
type Element struct {
	Array Array
	// Indices count from 0. A scalar variable has none.
	Indices []Linear
}

// An Array is memory that a nest can access.
type Array struct {
	// Parts are the values that say where the elements are. The first leads to the memory.
	Parts []*ir.Value
	// Object, if there is one, names the storage. Arrays of different objects do not overlap.
	Object string
	// View is nil if the one part is a memref.
	View ViewMaker
}

// A ViewMaker creates a memref from the parts of an array, and an i1 that says whether it may be used. reach, unless it
// is nil, is an index above all that dimension 0 will be accessed at.
type ViewMaker func(b *ir.Builder, parts []*ir.Value, reach *ir.Value) (memref, usable *ir.Value)
