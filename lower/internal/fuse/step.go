package fuse

import (
	"cmp"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// A step is a nest whose body is still in pieces. Once it is in a stretch, it does not change.
type step struct {
	origin               *ir.Op
	place                int // of origin in its block
	extents, constraints []nest.Linear
	outputs              []nest.Access
	// stages run in order at each point, and the last gives the outputs' elements.
	stages []stage
	// loads has each element that the stages read, once. That of an output is one of them if it is read.
	loads []nest.Access
	// held counts the large buffers that live longer for the step's sake.
	held int
	// loop is set on the steps that run in blocks.
	loop *blockLoop
}

// A stage is the body of one nest of the input.
type stage struct {
	body  *ir.Block     // nil for a copy
	point []nest.Linear // the values of its counters; nil if it uses none
	args  []argument    // for its inputs and outputs
	ops   int
	cheap bool // it only makes constants and widens numbers
}

// An argument is an element that is loaded, or the result of an earlier stage. The zero value is one that is not used.
type argument struct {
	load nest.Access
	back int // how many stages earlier
}

// The limits of a step that is made of several.
const (
	mostOperands = 16
	mostStages   = 32
	mostLoops    = 8
)

func mayBeStep(op *ir.Op) bool { return op.Name == nest.RunOp || op.Is(ir.Copies) }

// readStep returns the step that an op is, or nil if it has to be left alone.
func (s *stretch) readStep(op *ir.Op, place int) *step {
	n := nest.Of(op)
	if n == nil {
		n = s.copyAsNest(op.Operands[0], op.Operands[1])
	}
	if n == nil || n.AsWritten || len(n.Inputs)+len(n.Outputs) > mostOperands || len(n.Outputs) == 0 {
		return nil
	}
	read := &step{
		origin: op, place: place, extents: n.Extents, constraints: n.Constraints, outputs: n.Outputs,
		stages: []stage{stageOf(n)},
	}
	if slices.ContainsFunc(op.Operands, func(v *ir.Value) bool { return v.Type == ir.Index }) {
		read = read.withSums(s.canonical)
	} else {
		read = read.withStages(read.stages)
	}
	if slices.ContainsFunc(read.extents, isEmpty) || s.Checking && s.mayFail(read, n) {
		return nil
	}
	return read
}

func isEmpty(extent nest.Linear) bool {
	trips, known := extent.Known()
	return known && trips <= 0
}

// copyAsNest returns a nest with no body, or nil. A copy between views that overlap may be no nest.
func (s *stretch) copyAsNest(source, target *ir.Value) *nest.Nest {
	if typeOf(source) == nil || typeOf(target) == nil || !nest.IsNumber(typeOf(source).Elem) {
		return nil
	}
	if typeOf(source).Rank() > nest.MostLoops || s.mayOverlap(s.bufferOf(source), s.bufferOf(target)) {
		return nil
	}
	all := nest.Counters(typeOf(source).Rank())
	n := &nest.Nest{
		Inputs:  []nest.Access{{MemRef: source, Indices: all}},
		Outputs: []nest.Access{{MemRef: target, Indices: all}},
	}
	for dim := range all {
		size, known := s.sizeOf(source, dim)
		if !known {
			size, known = s.sizeOf(target, dim)
		}
		if !known {
			return nil
		}
		n.Extents = append(n.Extents, size)
	}
	return n
}

func stageOf(n *nest.Nest) stage {
	if n.Body == nil {
		return stage{args: []argument{{load: n.Inputs[0]}}, cheap: true}
	}
	read, accesses := stage{body: n.Body, cheap: true}, n.Accesses()
	read.args = make([]argument, len(accesses))
	for op := range n.Body.Walk() {
		read.ops++
		read.cheap = read.cheap && (op.Is(ir.ConstantLike) || widens(op) || op == n.Body.Terminator())
		for _, operand := range op.Operands {
			if operand.Block != n.Body {
				continue
			}
			if element := slices.Index(n.Body.Args, operand) - len(n.Extents); element >= 0 {
				read.args[element].load = accesses[element]
			} else if read.point == nil {
				read.point = nest.Counters(len(n.Extents))
			}
		}
	}
	return read
}

// given returns s with the result of an earlier stage in place of a load.
func (s stage) given(load nest.Access, back int) stage {
	for i, arg := range s.args {
		if arg.load.Equal(load) {
			s.args = slices.Clone(s.args)
			s.args[i] = argument{back: back}
		}
	}
	return s
}

func widens(op *ir.Op) bool {
	if len(op.Operands) != 1 || len(op.Results) != 1 || len(op.Regions) > 0 {
		return false
	}
	from := ir.BitWidth(op.Operands[0].Type)
	return from > 0 && from < ir.BitWidth(op.Result().Type)
}

// mayFail reports whether a run-time check could stop the program in a step, which then has to keep its turn.
func (s *stretch) mayFail(read *step, n *nest.Nest) bool {
	for _, access := range n.Accesses() {
		for dim, index := range access.Indices {
			size, known := s.sizeOf(access.MemRef, dim)
			if !known || !read.staysBelow(s.canonical(index), size) {
				return true
			}
		}
	}
	if n.Body == nil {
		return !typeOf(n.Inputs[0].MemRef).Shape.Static() || !typeOf(n.Outputs[0].MemRef).Shape.Static()
	}
	for op := range n.Body.Walk() {
		if mayDivideIntegers(op) {
			return true
		}
	}
	return false
}

func mayDivideIntegers(op *ir.Op) bool {
	if len(op.Operands) == 0 || len(op.Results) == 0 {
		return false
	}
	t := op.Result().Type
	return t == op.Operands[0].Type && (t == ir.Index || ir.Is[*ir.IntegerType](t))
}

// withStages returns a copy of s with another body.
func (s step) withStages(stages []stage) *step {
	s.stages, s.loads = stages, make([]nest.Access, 0, len(s.loads))
	for _, stage := range stages {
		for _, arg := range stage.args {
			if arg.load.MemRef != nil && !slices.ContainsFunc(s.loads, arg.load.Equal) {
				s.loads = append(s.loads, arg.load)
			}
		}
	}
	return &s
}

// withAccesses returns a copy of s with each load and output replaced.
func (s step) withAccesses(replace func(nest.Access) nest.Access) *step {
	s.outputs = each(s.outputs, replace)
	return s.withStages(each(s.stages, func(old stage) stage {
		old.args = each(old.args, func(arg argument) argument {
			if arg.load.MemRef != nil {
				arg.load = replace(arg.load)
			}
			return arg
		})
		return old
	}))
}

// withSums returns a copy of s with every sum in it replaced.
func (s step) withSums(replace func(nest.Linear) nest.Linear) *step {
	s.extents, s.constraints = each(s.extents, replace), each(s.constraints, replace)
	s.stages = each(s.stages, func(old stage) stage {
		old.point = each(old.point, replace)
		return old
	})
	return s.withAccesses(func(a nest.Access) nest.Access {
		return nest.Access{MemRef: a.MemRef, Indices: each(a.Indices, replace)}
	})
}

// at returns s with the counter of each loop replaced by that coordinate of a point.
func (s *step) at(point []nest.Linear) *step {
	for loop, coordinate := range point {
		if !isCounter(coordinate) || coordinate.Factor(loop) == 0 {
			return s.withSums(func(sum nest.Linear) nest.Linear { return sum.At(point) })
		}
	}
	return s
}

func each[T any](list []T, replace func(T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = replace(list[i])
	}
	return list
}

func (s *step) accesses() []nest.Access { return slices.Concat(s.loads, s.outputs) }

// inputs returns the loads that are not of an output's element.
func (s *step) inputs() []nest.Access {
	isOutput := func(load nest.Access) bool { return slices.ContainsFunc(s.outputs, load.Equal) }
	return slices.DeleteFunc(slices.Clone(s.loads), isOutput)
}

// isSmall reports whether s is within the limits of a nest.
func (s *step) isSmall() bool {
	ops := 1
	for _, stage := range s.stages {
		ops += stage.ops
		for _, counter := range stage.point {
			ops += 3 * (len(counter.Factors) + len(counter.Terms) + 2) // with the start of a block
		}
	}
	return ops <= nest.LargestBody && len(s.stages) <= mostStages && len(s.loads)+len(s.outputs) <= mostOperands
}

// isCheap reports whether computing an element again costs no more than loading it.
func (s *step) isCheap() bool {
	return len(s.loads) <= 1 && !slices.ContainsFunc(s.stages, func(s stage) bool { return !s.cheap || s.point != nil })
}

// isElementwise reports whether s has one output, and writes another element of it at each point of a box.
func (s *step) isElementwise() bool {
	return len(s.outputs) == 1 && len(s.constraints) == 0 && s.visitsOnce(s.outputs[0])
}

// isContraction reports whether s is a reduction of two inputs, each of which ignores a loop that the other and the
// output follow.
func (s *step) isContraction() bool {
	if len(s.outputs) != 1 || s.visitsOnce(s.outputs[0]) {
		return false
	}
	inputs := s.inputs()
	return len(inputs) == 2 && len(s.ownLoops(inputs[0], inputs[1])) > 0 && len(s.ownLoops(inputs[1], inputs[0])) > 0
}

// ownLoops returns the loops that an input and the first output follow, and another input ignores.
func (s *step) ownLoops(input, other nest.Access) (loops []int) {
	for loop := range s.extents {
		if s.outputs[0].Moves(loop) && input.Moves(loop) && !other.Moves(loop) {
			loops = append(loops, loop)
		}
	}
	return loops
}

func (s *step) runsOnce(loop int) bool {
	trips, known := s.extents[loop].Known()
	return known && trips == 1
}

// digits returns the loops of several trips whose counters occur in a sum, those with the largest factors first.
func (s *step) digits(sum nest.Linear) (loops []int) {
	for loop, factor := range sum.Factors {
		if factor != 0 && !s.runsOnce(loop) {
			loops = append(loops, loop)
		}
	}
	slices.SortFunc(loops, func(a, b int) int { return cmp.Compare(abs(sum.Factors[b]), abs(sum.Factors[a])) })
	return loops
}

func abs(n int64) int64 { return max(n, -n) }

// visitsOnce reports whether an access has other indices at each point.
func (s *step) visitsOnce(access nest.Access) bool {
	told := make([]bool, len(s.extents))
	for _, index := range access.Indices {
		if digits := s.digits(index); s.isPositional(index, digits) {
			for _, loop := range digits {
				told[loop] = true
			}
		}
	}
	for loop := range told {
		if !told[loop] && !s.runsOnce(loop) {
			return false
		}
	}
	return true
}

// isPositional reports whether one trip of each digit's loop moves a sum further than all the digits after it can.
func (s *step) isPositional(sum nest.Linear, digits []int) bool {
	var span int64
	for place, loop := range slices.Backward(digits) {
		trips, known := s.extents[loop].Known()
		if abs(sum.Factors[loop]) <= span || place > 0 && !known {
			return false
		}
		span += abs(sum.Factors[loop]) * (trips - 1)
	}
	return true
}

// extremes returns the least and the greatest value of a sum in the box of s.
func (s *step) extremes(sum nest.Linear) (least, greatest nest.Linear) {
	least, greatest = fixedPart(sum), fixedPart(sum)
	for loop, factor := range sum.Factors {
		if factor > 0 {
			greatest = greatest.PlusTimes(s.extents[loop].Minus(nest.Number(1)), factor)
		} else if factor < 0 {
			least = least.PlusTimes(s.extents[loop].Minus(nest.Number(1)), factor)
		}
	}
	return least, greatest
}

// staysBelow reports whether a sum is known to be at least 0, and less than limit, at every point.
func (s *step) staysBelow(sum, limit nest.Linear) bool {
	least, greatest := s.extremes(sum)
	low, isLowKnown := least.Known()
	room, isRoomKnown := limit.Minus(greatest).Known()
	return isLowKnown && low >= 0 && isRoomKnown && room > 0
}

// fixedPart returns a sum without its counters.
func fixedPart(sum nest.Linear) nest.Linear {
	return nest.Linear{Constant: sum.Constant, Terms: sum.Terms}
}

func isCounter(sum nest.Linear) bool {
	counters := 0
	for _, factor := range sum.Factors {
		if factor != 0 {
			counters++
		}
	}
	return counters == 1 && slices.Contains(sum.Factors, 1) && sum.Constant == 0 && len(sum.Terms) == 0
}
