package threads

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

// This file has all calls of OpenMP. GCC's libgomp and LLVM's libomp both provide these functions.

// entryType is that of a function that runs a range of trips. It takes a context, the start and the length.
func entryType(u *llbuild.Unit) *types.FuncType {
	return types.NewFunc(types.Void, u.BytePointer(), types.I64, types.I64)
}

// hasTeam returns a function that tells whether threads are wanted, which is its argument, and are to be had.
func hasTeam(u *llbuild.Unit) llbuild.Callee {
	return u.Helper("has_team", types.NewFunc(types.I1, types.I1), func(b *llbuild.Builder, params []llbuild.Value) {
		b.Return(b.IfElse(params[0], func() []llbuild.Value {
			outside := b.Equal(ask(b, "omp_in_parallel"), number(0))
			several := b.Compare(enum.IPredSGT, ask(b, "omp_get_max_threads"), number(1))
			return []llbuild.Value{b.And(outside, several)}
		}, func() []llbuild.Value { return []llbuild.Value{llbuild.Bool(false)} })[0])
	})
}

func ask(b *llbuild.Builder, function string) llbuild.Value {
	return b.Resize(b.CallExtern(function, types.I32), types.I64, true)
}

// jobType holds the arguments of fork: an entry, its context, a count of trips that is not 0, and their grain.
func jobType(u *llbuild.Unit) *types.StructType {
	return types.NewStruct(u.PointerTo(entryType(u)), u.BytePointer(), types.I64, types.I64)
}

// fork returns a function that has a team do a job, and waits for it.
func fork(u *llbuild.Unit) llbuild.Callee {
	job := jobType(u)
	return u.Helper("fork", types.NewFunc(types.Void, job.Fields...), func(b *llbuild.Builder, params []llbuild.Value) {
		slot := b.Slot(job, 0)
		b.Store(b.Struct(job, params...), slot)
		// Even a short loop takes the whole team, since libgomp ends the threads that a smaller one leaves over.
		everyThread, noFlags := llbuild.Zero(types.I32), llbuild.Zero(types.I32)
		b.CallExtern("GOMP_parallel", types.Void, worker(b.Unit).Address, slot, everyThread, noFlags)
		b.Return(nil)
	})
}

// worker returns the function that each thread of a team runs, given the address of a job.
func worker(u *llbuild.Unit) llbuild.Callee {
	sig := types.NewFunc(types.Void, u.BytePointer())
	return u.Helper("worker", sig, func(b *llbuild.Builder, params []llbuild.Value) {
		job := b.Load(jobType(b.Unit), params[0])
		entry, context, count, grain := b.Extract(job, 0), b.Extract(job, 1), b.Extract(job, 2), b.Extract(job, 3)
		grains := b.Trips(enum.IPredULT, number(0), count, grain)
		first, taken := portion(b, grains, ask(b, "omp_get_num_threads"), ask(b, "omp_get_thread_num"))
		b.If(b.NonZero(taken), func() {
			start := b.Mul(first, grain)
			length := unsignedMin(b, b.Mul(taken, grain), b.Sub(count, start))
			b.Call(llbuild.Callee{Address: entry, Sig: entryType(b.Unit)}, context, start, length)
		})
		b.Return(nil)
	})
}

// portion returns the nth of the parts that a count is cut into. The first ones are longer by one if need be.
func portion(b *llbuild.Builder, count, parts, n llbuild.Value) (start, length llbuild.Value) {
	each := b.UDiv(count, parts)
	longer := b.Sub(count, b.Mul(each, parts))
	start = b.Add(b.Mul(n, each), unsignedMin(b, n, longer))
	return start, b.Add(each, b.Resize(b.Compare(enum.IPredULT, n, longer), types.I64, false))
}

func unsignedMin(b *llbuild.Builder, x, y llbuild.Value) llbuild.Value {
	return b.Select(b.Compare(enum.IPredULT, x, y), x, y)
}
