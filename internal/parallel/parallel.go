// Package parallel spreads independent jobs over the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// For calls job for each number below count, in any order, and waits for all.
func For(count int, job func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	work := func() {
		defer workers.Done()
		for i := next.Add(1) - 1; i < int64(count); i = next.Add(1) - 1 {
			job(int(i))
		}
	}
	workers.Add(1)
	for range min(runtime.GOMAXPROCS(0), count) - 1 {
		workers.Add(1)
		go work()
	}
	work()
	workers.Wait()
}
