package main

import (
	"math"
	"runtime"
	"runtime/debug"
	"syscall"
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
