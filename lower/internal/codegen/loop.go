package codegen

import (
	"math"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Carried is the values that go round a loop.
type Carried struct {
	Types   []ir.Type
	Initial []Value
}

// Carry returns the Carried that starts as these operands.
func (f *Function) Carry(operands []*ir.Value) Carried {
	return Carried{ir.TypesOf(operands), f.GetAll(operands)}
}

// A LoopBody emits one trip, and returns the values for the next.
type LoopBody func(i llbuild.Value, carried []Value) []Value

// While emits a loop that runs body for as long as test holds. It returns the state that test last saw.
func (f *Function) While(
	state Carried, test func(state []Value) llbuild.Value, body func(state []Value) []Value,
) []Value {
	head, trip, end := f.NewLabel("loop", state.Types), f.NewBlock("body"), f.NewBlock("endloop")
	f.Goto(head, state.Initial)
	current := f.ArriveInLoop(head)
	outer := f.stack.repetition
	f.stack.repetition = repetition{repeats: true}
	condition := test(current)
	f.Block.NewCondBr(condition, trip, end)
	f.Enter(trip)
	f.Goto(head, body(current))
	f.CloseLoop()
	f.stack.repetition = outer
	f.Enter(end)
	return current
}

// With puts integer counters before the carried values.
func (c Carried) With(counters ...llbuild.Value) Carried {
	var state Carried
	for _, counter := range counters {
		state.Types = append(state.Types, ir.Integer(llbuild.Width(counter.Type()), ir.Signless))
		state.Initial = append(state.Initial, counter)
	}
	return Carried{append(state.Types, c.Types...), append(state.Initial, c.Initial...)}
}

// For runs body for start, start + step, ... while that is less than end, even where one more step would overflow.
// The step is positive, and less is the signed or the unsigned comparison.
func (f *Function) For(less enum.IPred, start, end, step llbuild.Value, carried Carried, body LoopBody) []Value {
	f.CheckStep(less, step)
	if !stepsSafely(end, step) {
		trips := f.Trips(less, start, end, f.Divisor(step))
		_, results := f.Counted(enum.IPredNE, start, step, trips, carried, body)
		return results
	}
	noWrap := enum.OverflowFlagNSW
	if less == enum.IPredULT {
		noWrap = enum.OverflowFlagNUW
	}
	return f.While(carried.With(start),
		func(state []Value) llbuild.Value { return f.Compare(less, state[0].(llbuild.Value), end) },
		func(state []Value) []Value {
			i := state[0].(llbuild.Value)
			next := body(i, state[1:])
			return append([]Value{f.Add(i, step, noWrap)}, next...)
		})[1:]
}

// CheckStep checks that of a For, if checks are wanted.
func (f *Function) CheckStep(less enum.IPred, step llbuild.Value) {
	if f.Checking() {
		positive := f.Compare(less, llbuild.Zero(step.Type()), step)
		f.Check(positive, "the step must be positive, but is %lld", step)
	}
}

// stepsSafely reports whether adding step to a number below end is known not to overflow.
func stepsSafely(end, step llbuild.Value) bool {
	bound, knownEnd := llbuild.Known(end)
	stride, knownStep := llbuild.Known(step)
	largest := int64(math.MaxInt64) >> max(64-llbuild.Width(step.Type()), 0)
	return stride == 1 || knownEnd && knownStep && bound >= 0 && stride > 0 && bound <= largest-stride
}

// Counted runs body for start, start + step, ... as long as the trips that are left compare with 0 as more says: SGT
// for a signed count, NE for an unsigned one. It also returns the first number that it did not run for.
func (f *Function) Counted(
	more enum.IPred, start, step, trips llbuild.Value, carried Carried, body LoopBody,
) (after llbuild.Value, results []Value) {
	zero := llbuild.Zero(trips.Type())
	final := f.While(carried.With(trips, start),
		func(state []Value) llbuild.Value {
			return f.Compare(more, f.Name(state[0].(llbuild.Value), "left"), zero)
		},
		func(state []Value) []Value {
			left, i := state[0].(llbuild.Value), state[1].(llbuild.Value)
			next := body(i, state[2:])
			return append([]Value{f.Sub(left, llbuild.Int(left.Type(), 1)), f.Add(i, step)}, next...)
		})
	return final[1].(llbuild.Value), final[2:]
}

// Trip lowers the body of a loop op, whose arguments are the counters and then the carried values, as a TripScope.
func (f *Function) Trip(block *ir.Block, counters []llbuild.Value, carried []Value) (next []Value) {
	args := make([]Value, 0, len(block.Args))
	for _, counter := range counters {
		args = append(args, counter)
	}
	carriedTypes := ir.TypesOf(block.Args[len(counters):])
	f.TripScope(block.Region, carriedTypes, func() { next = f.Run(block, append(args, carried...)...) })
	return next
}
