package main

import (
	"math"
	"runtime"
	"runtime/debug"
	"syscall"
	"unsafe"
)

// addressSpace returns the bytes that `ulimit -v` allows, if it sets a limit.
func addressSpace() (bytes uint64, limited bool) {
	var limit syscall.Rlimit
	err := syscall.Getrlimit(syscall.RLIMIT_AS, &limit)
	return limit.Cur, err == nil && limit.Cur < math.MaxInt64
}

// Go does not know of that limit, and would let garbage or threads grow past it. The runtime reserves a good part of
// the address space for itself, and glibc 72 MiB for each thread.
func init() {
	const bytesPerProcessor = 1 << 30
	if bytes, limited := addressSpace(); limited {
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(bytes/5*2)))
		runtime.GOMAXPROCS(int(min(uint64(runtime.GOMAXPROCS(0)), max(1, bytes/bytesPerProcessor))))
	}
}

// prepareHeap asks for huge pages for the heap that an input of this size will need. Faulting it in 4 KiB at a time
// would take an eighth of the run.
//
// Go has no call for this, and advice lasts only on addresses that it has already mapped. But it maps the heap in
// steps, so a block that just overshoots a step leaves most of the next one free. The block itself is never touched,
// and is free too once it is collected. Should Go change, the advice is wasted and does no harm.
func prepareHeap(inputBytes int64) {
	const (
		step        = 4 << 20
		largeInput  = 2 << 20 // which repays a collection
		growth      = 20
		largestHeap = 128 << 20
	)
	if _, limited := addressSpace(); limited {
		return // the block might take the last of it
	}
	size := int64(step + 1)
	if inputBytes >= largeInput {
		size = min(growth*inputBytes, largestHeap)
	}
	block := uintptr(unsafe.Pointer(unsafe.SliceData(make([]byte, size))))
	syscall.Syscall(syscall.SYS_MADVISE, block&^(step-1), uintptr(size+3*step), syscall.MADV_HUGEPAGE)
	if inputBytes >= largeInput {
		runtime.GC()
	}
}
