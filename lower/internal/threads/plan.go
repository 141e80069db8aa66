package threads

import (
	"math/bits"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A Loop is an op whose trips may run at once. The first arguments of its body are its counters.
type Loop struct {
	Op     *ir.Op
	Ranges []codegen.Range
	// Serial is how many of the last dimensions have trips that may not.
	Serial int
	// MostThreads is a signed integer, or nil for no limit.
	MostThreads llbuild.Value
	// Steady, if set, tells which ops of the body read memory that could as well be read before the loop.
	Steady func(op *ir.Op) bool
}

// A Plan numbers the points of a loop's first dimensions in row-major order. Threads get runs of these numbers.
type Plan struct {
	Loop
	f          *codegen.Function
	cut        int // how many dimensions that is
	count      llbuild.Value
	worthwhile llbuild.Value
}

// smallWork is too little to cut. A dimension that has no more is left whole, so that LLVM knows its trips.
const smallWork = 1 << 10

// Plan returns nil if the loop is known to stay on one thread.
func (l Loop) Plan(f *codegen.Function) *Plan {
	if !MayShare(f) || len(l.Ranges) == 0 || showsOrder(f.Module, l.Op.Regions[0], deepestCall) {
		return nil
	}
	work := workOfTrip(f, l)
	p := &Plan{Loop: l, f: f, cut: len(l.Ranges) - l.Serial, count: number(1)}
	for dim, r := range slices.Backward(l.Ranges) {
		work = repeated(f.Builder, work, r.Trips)
		if n, known := llbuild.Known(work); known && n <= smallWork && dim > 0 {
			p.cut = min(p.cut, dim)
		}
	}
	for _, r := range l.Ranges[:p.cut] {
		p.count = saturatedProduct(f.Builder, p.count, r.Trips)
	}
	p.worthwhile = f.And(isWorthwhile(f.Builder, work), f.Compare(enum.IPredUGT, p.count, number(1)))
	if llbuild.Is(p.worthwhile, 0) {
		return nil
	}
	return p
}

// PlanDomain is Plan for a loop over a domain, whose results are reductions. It checks the steps.
func PlanDomain(f *codegen.Function, op *ir.Op, domain codegen.Domain) *Plan {
	// Any other value may lead into the stack of the thread that made it.
	if !MayShare(f) || slices.ContainsFunc(op.Results, func(v *ir.Value) bool { return !analysis.IsNumber(v.Type) }) {
		return nil
	}
	p := Loop{Op: op, Ranges: domain.Ranges(f)}.Plan(f)
	if p != nil {
		p.CheckSteps(f, func(step llbuild.Value) { f.CheckStep(enum.IPredSLT, step) })
	}
	return p
}

// CheckSteps checks the step of each dimension that nested loops would reach, if checks are wanted.
func (l Loop) CheckSteps(f *codegen.Function, check func(step llbuild.Value)) {
	if !f.Checking() {
		return
	}
	unreached := llbuild.Value(llbuild.Bool(false))
	for _, r := range l.Ranges {
		check(f.Select(unreached, llbuild.Int(r.Step.Type(), 1), r.Step))
		unreached = f.Or(unreached, f.Equal(r.Trips, number(0)))
	}
}

// saturatedProduct multiplies counts. It stops at 2^64 - 1, since no machine gets through that many trips.
func saturatedProduct(b *llbuild.Builder, x, y llbuild.Value) llbuild.Value {
	m, knownX := llbuild.Known(x)
	n, knownY := llbuild.Known(y)
	switch high, _ := bits.Mul64(uint64(m), uint64(n)); {
	case knownX && knownY && high != 0:
		return number(-1)
	case knownX && knownY, llbuild.Is(x, 1), llbuild.Is(y, 1):
		return b.Mul(x, y)
	}
	pair := b.CallExtern("llvm.umul.with.overflow.i64", types.NewStruct(types.I64, types.I1), x, y)
	return b.Select(b.Extract(pair, 1), number(-1), b.Extract(pair, 0))
}

// split shares some things among the threads that the loop may have.
func (p *Plan) split(count llbuild.Value, body func(start, length llbuild.Value)) {
	f, grain := p.f, number(1)
	if p.MostThreads != nil {
		most := f.Max(f.Resize(p.MostThreads, types.I64, true), number(1))
		grain = f.Divisor(f.Trips(enum.IPredULT, number(0), count, most))
	}
	split(f, count, p.worthwhile, grain, body)
}

// A Span is a run of the numbers of a Plan.
type Span struct {
	plan          *Plan
	start, length llbuild.Value
}

// IsFirst returns whether nothing comes before the span.
func (s Span) IsFirst() llbuild.Value { return s.plan.f.Equal(s.start, number(0)) }

// A Trip emits the body of a loop for one point, and returns the values for the next.
type Trip func(point, carried []codegen.Value) []codegen.Value

// Walk runs the trips of the span in order. Each is a TripScope.
func (s Span) Walk(carried codegen.Carried, trip Trip) []codegen.Value {
	p, f := s.plan, s.plan.f
	last := p.Ranges[p.cut-1]
	run := func(point []codegen.Value, from, length llbuild.Value, state []codegen.Value) []codegen.Value {
		part := codegen.Range{First: nth(f, last, from), Step: last.Step, Trips: length}
		ranges := append([]codegen.Range{part}, p.Ranges[p.cut:]...)
		return Nest(f, p.Op, point, ranges, codegen.Carried{Types: carried.Types, Initial: state}, trip)
	}
	if p.cut == 1 {
		return run(nil, s.start, s.length, carried.Initial)
	}
	// The span is walked row by row, so that the innermost loop divides nothing.
	firstRow, firstColumn := divide(f, s.start, last.Trips)
	const counters = 3
	return f.While(carried.With(s.length, firstRow, firstColumn),
		func(state []codegen.Value) llbuild.Value { return f.NonZero(state[0].(llbuild.Value)) },
		func(state []codegen.Value) []codegen.Value {
			left, row, column := state[0].(llbuild.Value), state[1].(llbuild.Value), state[2].(llbuild.Value)
			length := unsignedMin(f.Builder, left, f.Sub(last.Trips, column))
			next := run(pointAt(f, p.Ranges[:p.cut-1], row), column, length, state[counters:])
			return append([]codegen.Value{f.Sub(left, length), f.Add(row, number(1)), number(0)}, next...)
		})[counters:]
}

// Nest runs the trips of a loop op on this thread. Its points start with outer, and go on over some ranges.
func Nest(
	f *codegen.Function, op *ir.Op, outer []codegen.Value, ranges []codegen.Range, carried codegen.Carried, trip Trip,
) (results []codegen.Value) {
	if len(ranges) == 0 {
		f.TripScope(op.Regions[0], carried.Types, func() { results = trip(outer, carried.Initial) })
		return results
	}
	_, results = f.Counted(enum.IPredNE, ranges[0].First, ranges[0].Step, ranges[0].Trips, carried,
		func(i llbuild.Value, state []codegen.Value) []codegen.Value {
			current := codegen.Carried{Types: carried.Types, Initial: state}
			return Nest(f, op, append(outer, i), ranges[1:], current, trip)
		})
	return results
}

// pointAt returns the nth point of some ranges.
func pointAt(f *codegen.Function, ranges []codegen.Range, n llbuild.Value) []codegen.Value {
	point := make([]codegen.Value, len(ranges))
	for dim, r := range slices.Backward(ranges) {
		place := n
		if dim > 0 {
			n, place = divide(f, n, r.Trips)
		}
		point[dim] = nth(f, r, place)
	}
	return point
}

func nth(f *codegen.Function, r codegen.Range, n llbuild.Value) llbuild.Value {
	return f.Add(r.First, f.Mul(f.Resize(n, r.Step.Type(), false), r.Step))
}

func divide(f *codegen.Function, n, trips llbuild.Value) (quotient, remainder llbuild.Value) {
	quotient = f.UDiv(n, f.Divisor(trips))
	return quotient, f.Sub(n, f.Mul(quotient, trips))
}
