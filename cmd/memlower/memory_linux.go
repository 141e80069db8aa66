package main

import (
	"runtime"
	"runtime/debug"
	"syscall"
)

// Go's collector does not know of `ulimit -v`, and would let garbage grow past it. The runtime reserves a good part of
// the address space for itself.
func init() {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) == nil {
		debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(limit.Cur/5*2)))
	}
}

// prepareHeap asks for huge pages for the heap that an input of this size will need. Faulting it in 4 KiB at a time
// would take an eighth of the run. Go has no call for this, but it reuses the addresses of a block that it has
// collected, and the advice stays with the addresses.
func prepareHeap(inputBytes int64) {
	const (
		smallestInput = 512 << 10 // that repays the collection
		growth        = 20
		largestHeap   = 128 << 20
	)
	if inputBytes >= smallestInput {
		// A kernel without huge pages refuses, which does no harm.
		_ = syscall.Madvise(make([]byte, min(growth*inputBytes, largestHeap)), syscall.MADV_HUGEPAGE)
		runtime.GC()
	}
}
