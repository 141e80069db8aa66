package runner

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/build"
)

const giga = 1_000_000_000

func addSystemFunctions(all table) {
	all["mlirAlloc"] = forward("malloc", pointer, types.I64)
	all["mlirAlignedAlloc"] = forward("aligned_alloc", pointer, types.I64, types.I64)
	all["mlirFree"] = forward("free", types.Void, pointer)
	all["mlirAlignedFree"] = all["mlirFree"]
	all[interfacePrefix+"nanoTime"] = function{types.I64, nil, nanoseconds}
	all["rtclock"] = function{types.Double, nil, func(b *build.Builder, _ []build.Value) build.Value {
		return inBillions(b, b.Emit(llvm.NewSIToFP(nanoseconds(b, nil), types.Double)))
	}}
	all["printFlops"] = procedure(func(b *build.Builder, args []build.Value) {
		standardError(b)("%f GFLOPS\n", inBillions(b, args[0]))
	}, types.Double)
}

// forward is a function of libc under another name. It returns a pointer or nothing.
func forward(name string, result build.Type, params ...build.Type) function {
	if result == types.Void {
		return procedure(func(b *build.Builder, args []build.Value) { b.CallExtern(name, result, args...) }, params...)
	}
	return function{result, params, func(b *build.Builder, args []build.Value) build.Value {
		return b.CallExtern(name, b.BytePointer(), args...)
	}}
}

// nanoseconds returns the time since 1970.
func nanoseconds(b *build.Builder, _ []build.Value) build.Value {
	const realTimeClock = 0
	timespec := types.NewStruct(types.I64, types.I64)
	slot := b.Slot(timespec, 0)
	b.CallExtern("clock_gettime", types.I32, build.Int(types.I32, realTimeClock), slot)
	now := b.Load(timespec, slot)
	return b.Add(b.Mul(b.Extract(now, 0), i64(giga)), b.Extract(now, 1))
}

func inBillions(b *build.Builder, x build.Value) build.Value {
	return b.Emit(llvm.NewFDiv(x, build.Float(types.Double, giga)))
}
