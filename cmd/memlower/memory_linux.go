package main

import (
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
