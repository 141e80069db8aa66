// Package threads runs the trips of parallel loops on the threads of OpenMP.
package threads

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// Worthwhile is the least work that is shared. The unit is a simple instruction, scalar or vector, so this takes some
// tens of microseconds, where starting a team and waiting for it takes one to ten.
const Worthwhile = 1 << 17

// Split runs body for the trips 0 <= i < count, cut into one range for each thread. Every range but the last starts and
// ends at a multiple of grain. There is one range, on the calling thread, without --threads, if work is less than
// Worthwhile, or in a parallel region; only that range can be empty. work is unsigned, and Product cannot overflow.
//
// The body is emitted once, as a rule in a function of its own. It may use any value or view that is at hand, but what
// it computes is gone afterwards. Stack slots that it asks for are its thread's own.
func Split(f *codegen.Function, count, work llbuild.Value, grain int64, body func(start, length llbuild.Value)) {
	t := count.Type()
	trips := f.Resize(f.Max(count, llbuild.Zero(t)), types.I64, false)
	split(f, trips, isWorthwhile(f.Builder, work), number(grain), func(start, length llbuild.Value) {
		body(f.Resize(start, t, false), f.Resize(length, t, false))
	})
}

// Product multiplies signed numbers to an estimate of work. It is exact from 0 to Worthwhile, and goes no further.
func Product(b *llbuild.Builder, factors ...llbuild.Value) llbuild.Value {
	product := number(1)
	for _, factor := range factors {
		product = repeated(b, product, b.Max(b.Resize(factor, types.I64, true), number(0)))
	}
	return product
}

// repeated is Product for some work and an unsigned count of trips.
func repeated(b *llbuild.Builder, work, trips llbuild.Value) llbuild.Value {
	return unsignedMin(b, b.Mul(work, unsignedMin(b, trips, number(Worthwhile))), number(Worthwhile))
}

// number returns a constant of the type in which trips and work are counted, whatever the width of an index.
func number(n int64) llbuild.Value { return llbuild.Int(types.I64, n) }

func isWorthwhile(b *llbuild.Builder, work llbuild.Value) llbuild.Value {
	return b.Compare(enum.IPredUGE, work, llbuild.Int(work.Type(), Worthwhile))
}

// MayShare reports whether a loop here may get threads.
func MayShare(f *codegen.Function) bool {
	return f.Threads && !f.Evaluating && !f.Explaining && !f.Shared
}

// split is Split for an unsigned count of 64 bits.
func split(f *codegen.Function, count, wanted, grain llbuild.Value, body func(start, length llbuild.Value)) {
	if MayShare(f) {
		wanted = f.And(wanted, f.Compare(enum.IPredUGT, count, grain))
	} else {
		wanted = llbuild.Bool(false)
	}
	if llbuild.Is(wanted, 0) {
		body(number(0), count)
		return
	}
	// With a constant count this is alone only if its work is small or no team is to be had, and so is all within it.
	f.Shared = llbuild.IsConstant(count) && llbuild.IsConstant(grain)
	part := f.Outline("parallel", []llbuild.Type{types.I64, types.I64}, func(params []llbuild.Value) {
		body(f.Name(params[0], "start"), f.Name(params[1], "length"))
	})
	f.Shared = false

	f.IfElse(f.Call(hasTeam(f.Unit), wanted), func() []llbuild.Value {
		entry, context := enclose(f, part)
		f.Call(fork(f.Unit), entry, context, count, grain)
		return nil
	}, func() []llbuild.Value {
		f.Call(part.Callee, slices.Concat([]llbuild.Value{number(0), count}, part.Captured)...)
		return nil
	})
}

// enclose stores what a part has captured. It returns the place, and a function of type entryType that calls the part.
func enclose(f *codegen.Function, part llbuild.Closure) (entry, context llbuild.Value) {
	fields := part.Sig.Params[len(part.Sig.Params)-len(part.Captured):]
	layout := f.Abbreviate(types.NewStruct(fields...))
	context = f.Name(f.Slot(layout, 0), "captured")
	for n, v := range part.Captured {
		f.Store(v, f.Field(layout, context, n))
	}
	unpack := f.Outline("thread", entryType(f.Unit).Params, func(params []llbuild.Value) {
		context, args := f.Cast(params[0], layout), slices.Clone(params[1:])
		for n, t := range fields {
			args = append(args, f.Load(t, f.Field(layout, context, n)))
		}
		f.Call(part.Callee, args...)
	})
	return unpack.Address, context
}
