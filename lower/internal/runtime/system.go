package runtime

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

const giga = 1_000_000_000

func addSystemFunctions(all table) {
	all["mlirAlloc"] = forward("malloc", pointer, index)
	all["mlirAlignedAlloc"] = forward("aligned_alloc", pointer, index, index)
	all["mlirFree"] = forward("free", types.Void, pointer)
	all["mlirAlignedFree"] = all["mlirFree"]
	all[interfacePrefix+"nanoTime"] = function{types.I64, nil, nanoseconds}
	all["rtclock"] = function{types.Double, nil, func(b *llbuild.Builder, _ []llbuild.Value) llbuild.Value {
		return inBillions(b, b.Emit(llvm.NewSIToFP(nanoseconds(b, nil), types.Double)))
	}}
	all["printFlops"] = procedure(func(b *llbuild.Builder, args []llbuild.Value) {
		standardError(b)("%f GFLOPS\n", inBillions(b, args[0]))
	}, types.Double)
}

// forward is a function of libc under another name. It takes a pointer and returns nothing, or takes
// sizes and returns a pointer.
func forward(name string, result llbuild.Type, params ...llbuild.Type) function {
	if result == types.Void {
		return procedure(func(b *llbuild.Builder, args []llbuild.Value) {
			b.CallExtern(name, result, args...)
		}, params...)
	}
	return function{result, params, func(b *llbuild.Builder, args []llbuild.Value) llbuild.Value {
		for i, size := range args {
			args[i] = b.ToSize(size)
		}
		return b.CallExtern(name, b.BytePointer(), args...)
	}}
}

// nanoseconds returns the time since 1970.
func nanoseconds(b *llbuild.Builder, _ []llbuild.Value) llbuild.Value {
	const timeUTC = 1
	// The nanoseconds fit the low half of a long.
	timespec := types.NewStruct(llbuild.IntType(b.TimeBits), types.I32, types.I32)
	slot := b.Slot(timespec, 0)
	b.CallExtern("timespec_get", types.I32, slot, llbuild.Int(types.I32, timeUTC))
	now := b.Load(timespec, slot)
	return b.Add(b.Mul(longLong(b, b.Extract(now, 0)), i64(giga)), longLong(b, b.Extract(now, 1)))
}

func inBillions(b *llbuild.Builder, x llbuild.Value) llbuild.Value {
	return b.Emit(llvm.NewFDiv(x, llbuild.Float(types.Double, giga)))
}
