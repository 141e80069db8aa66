package contractions

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// An equation gives the indices of each operand, the output last. A letter is a loop.
var equations = []string{
	"i k, k j, i j", "i k, j k, i j", "k i, k j, i j", "k i, j k, j i",
	"b i k, b k j, b i j", "b i k, k j, b i j", "i b k, b j k, i j",
	"n c y+r x+s, f c r s, n f y x", "n y+y+r x+x+s c, r s c f, n y x f", "c x+s+s, f c s, f x",
	"i k, k, i", "k, k j, j", "k, k, ", "c y+r x+s, c r s, c y x", "c x+x+s, c s, c x", "x+s c, s c, x c",
}

// A step is how a body folds the inputs' elements x and y into the output's.
type step struct {
	floats, integers string // the ops that make %new
	apply            func(old, x, y int64) int64
}

var steps = []step{
	{"%p = arith.mulf %x, %y : T; %new = arith.addf %old, %p : T", "%p = arith.muli %x, %y : T; %new = arith.addi %old, %p : T",
		func(old, x, y int64) int64 { return old + x*y }},
	{"%new = math.fma %x, %y, %old : T", "%p = arith.muli %y, %x : T; %new = arith.addi %p, %old : T",
		func(old, x, y int64) int64 { return old + x*y }},
	{"%p = arith.mulf %x, %scale : T; %q = arith.mulf %p, %y : T; %new = arith.subf %old, %q : T",
		"%p = arith.muli %x, %scale : T; %q = arith.muli %p, %y : T; %new = arith.subi %old, %q : T",
		func(old, x, y int64) int64 { return old - x*scale*y }},
	{"%p = arith.subf %x, %y : T; %new = arith.maximumf %old, %p : T", "%p = arith.subi %x, %y : T; %new = arith.maxsi %old, %p : T",
		func(old, x, y int64) int64 { return max(old, x-y) }},
}

// scale is an argument of the function that the body captures.
const scale = 2

type example struct {
	loops    string
	extents  []int
	operands [][]string // indices
	step
	input, output string // element types
	dynamic       bool
	constant      int // the input that is one, or -1
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func newExample(r *rand.Rand) *example {
	e := &example{step: pick(r, steps...), dynamic: r.IntN(3) == 0, constant: pick(r, -1, 0, 1, 1)}
	types := pick(r, "f32 f32", "f32 f32", "f32 f32", "f64 f64", "i32 i32", "i8 i32", "bf16 f32", "f16 f32")
	e.input, e.output, _ = strings.Cut(types, " ")
	equation := pick(r, equations...)
	for operand := range strings.SplitSeq(equation, ",") {
		e.operands = append(e.operands, strings.Fields(operand))
	}
	for _, letter := range equation {
		if 'a' <= letter && letter <= 'z' && !strings.ContainsRune(e.loops, letter) {
			e.loops += string(letter)
		}
	}
	for points := 0; points < 10_000 || points > 600_000 || e.length(0) > 30_000 || e.length(1) > 30_000; {
		e.extents, points = nil, 1
		for range e.loops {
			extent := pick(r, 1, 2, 3, 5, 7, 8, 16, 19, 32, 56, 67, 130, 700, 12_345)
			e.extents, points = append(e.extents, extent), points*min(extent, 600_001/points+1)
		}
	}
	return e
}

// at evaluates an index.
func (e *example) at(index string, point []int) (sum int) {
	for _, letter := range index {
		if letter != '+' {
			sum += point[strings.IndexRune(e.loops, letter)]
		}
	}
	return sum
}

func (e *example) shape(operand int) (sizes []int) {
	last := slices.Clone(e.extents)
	for loop := range last {
		last[loop]--
	}
	for _, index := range e.operands[operand] {
		sizes = append(sizes, e.at(index, last)+1)
	}
	return sizes
}

func (e *example) length(operand int) int {
	length := 1
	for _, size := range e.shape(operand) {
		length *= size
	}
	return length
}

// element is what an operand starts with. The program computes the same.
func element(operand, place int) int64 { return int64((place*place/3+place+operand)%65521%7 - 3) }

func (e *example) checksum() (sum int64) {
	var buffers [3][]int64
	var strides [3][]int // by loop
	for operand := range buffers {
		for place := range e.length(operand) {
			buffers[operand] = append(buffers[operand], element(operand, place))
		}
		for loop := range e.loops {
			point, place := make([]int, len(e.loops)), 0
			point[loop] = 1
			for dim, size := range e.shape(operand) {
				place = place*size + e.at(e.operands[operand][dim], point)
			}
			strides[operand] = append(strides[operand], place)
		}
	}
	var visit func(loop, x, y, out int)
	visit = func(loop, x, y, out int) {
		if loop == len(e.extents) {
			buffers[2][out] = e.apply(buffers[2][out], buffers[0][x], buffers[1][y])
			return
		}
		for i := range e.extents[loop] {
			visit(loop+1, x+i*strides[0][loop], y+i*strides[1][loop], out+i*strides[2][loop])
		}
	}
	visit(0, 0, 0, 0)
	for _, n := range buffers[2] {
		sum = sum*31 + n
	}
	return sum
}
