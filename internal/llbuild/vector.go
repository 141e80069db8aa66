package llbuild

import (
	"math/bits"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
)

// Splat returns a vector with x in every lane.
func (b *Builder) Splat(x Value, lanes uint64) Value {
	t := types.NewVector(lanes, x.Type())
	if IsConstant(x) {
		return Literal(t, "<"+strings.Join(slices.Repeat([]string{x.String()}, int(lanes)), ", ")+">")
	}
	first := b.Emit(&llvm.InstInsertElement{X: Undef(t), Elem: x, Index: Int(types.I32, 0), Typ: t})
	return b.Emit(&llvm.InstShuffleVector{X: first, Y: Undef(t), Mask: Zero(types.NewVector(lanes, types.I32)), Typ: t})
}

// Vector returns the vector of these scalars.
func (b *Builder) Vector(scalars []Value) Value {
	t := types.NewVector(uint64(len(scalars)), scalars[0].Type())
	if !slices.ContainsFunc(scalars, func(x Value) bool { return !IsConstant(x) }) {
		return ConstantVector(t, func(n int) Value { return scalars[n] })
	}
	vector := Value(Undef(t))
	for lane, x := range scalars {
		vector = b.WithLane(vector, Int(types.I32, int64(lane)), x)
	}
	return vector
}

// ConstantVector returns the vector of type t with these lanes.
func ConstantVector(t Type, lane func(int) Value) constant.Constant {
	scalars := make([]Value, t.(*types.VectorType).Len)
	for n := range scalars {
		scalars[n] = lane(n)
	}
	return Literal(t, "<"+ir.Join(scalars)+">")
}

// LanesOf returns the length of a vector.
func LanesOf(vector Value) int { return int(vector.Type().(*types.VectorType).Len) }

// LaneType returns the type of a vector's scalars.
func LaneType(vector Value) Type { return vector.Type().(*types.VectorType).ElemType }

// Halves returns the first and the second half of a vector of even length.
func (b *Builder) Halves(vector Value) (halves []Value) {
	picks := make([]int, LanesOf(vector))
	for lane := range picks {
		picks[lane] = lane
	}
	for half := range slices.Chunk(picks, len(picks)/2) {
		halves = append(halves, b.Shuffle(vector, Undef(vector.Type()), half))
	}
	return halves
}

// WithLane returns a vector with one scalar replaced. A lane that does not exist gives poison.
func (b *Builder) WithLane(vector, lane, x Value) Value {
	t := vector.Type().(*types.VectorType)
	return b.Emit(&llvm.InstInsertElement{X: vector, Elem: b.Coerce(x, t.ElemType), Index: lane, Typ: t})
}

// LaneAt is Lane for one that may be chosen at run time. A lane that does not exist gives poison.
func (b *Builder) LaneAt(vector, lane Value) Value {
	return b.Emit(&llvm.InstExtractElement{X: vector, Index: lane, Typ: vector.Type().(*types.VectorType).ElemType})
}

// AnyLane, among the picks of a Shuffle, leaves a lane unspecified.
const AnyLane = -1

// Shuffle picks lanes from two vectors of one type, numbered through.
func (b *Builder) Shuffle(x, y Value, picks []int) Value {
	t := types.NewVector(uint64(len(picks)), x.Type().(*types.VectorType).ElemType)
	return b.Emit(&llvm.InstShuffleVector{X: x, Y: y, Mask: LaneNumbers(picks), Typ: t})
}

// Lane returns one scalar of a vector.
func (b *Builder) Lane(vector Value, lane int) Value {
	return b.LaneAt(vector, Int(types.I32, int64(lane)))
}

// LaneNumbers returns a constant vector of i32.
func LaneNumbers(numbers []int) Value {
	spelled := make([]string, len(numbers))
	for lane, n := range numbers {
		spelled[lane] = Int(types.I32, int64(n)).String()
		if n == AnyLane {
			spelled[lane] = Undef(types.I32).String()
		}
	}
	return Literal(types.NewVector(uint64(len(numbers)), types.I32), "<"+strings.Join(spelled, ", ")+">")
}

// Transpose returns the columns of a matrix whose rows are these vectors.
func (b *Builder) Transpose(rows []Value) []Value {
	height, width := len(rows), LanesOf(rows[0])
	square := make([]Value, 1<<bits.Len(uint(max(height, width)-1)))
	for n := range square {
		square[n] = b.withLanes(rows[min(n, height-1)], len(square))
	}
	columns := b.transposeSquare(square)[:width]
	for n, column := range columns {
		columns[n] = b.withLanes(column, height)
	}
	return columns
}

// withLanes cuts a vector short, or adds lanes that hold anything.
func (b *Builder) withLanes(vector Value, lanes int) Value {
	if lanes == LanesOf(vector) {
		return vector
	}
	picks := slices.Repeat([]int{AnyLane}, lanes)
	for lane := range min(lanes, LanesOf(vector)) {
		picks[lane] = lane
	}
	return b.Shuffle(vector, vector, picks)
}

// transposeSquare needs a side that is a power of two.
func (b *Builder) transposeSquare(rows []Value) []Value {
	half := len(rows) / 2
	// Each round interleaves the upper rows with the lower, which moves one bit of the row number to the lane number.
	for round := 1; round < len(rows); round *= 2 {
		var next []Value
		for row := range rows {
			var picks []int
			for lane := range half {
				picks = append(picks, row%2*half+lane, len(rows)+row%2*half+lane)
			}
			typ := rows[0].Type().(*types.VectorType)
			shuffle := &llvm.InstShuffleVector{X: rows[row/2], Y: rows[half+row/2], Mask: LaneNumbers(picks), Typ: typ}
			next = append(next, b.Emit(shuffle))
		}
		rows = next
	}
	return rows
}
