package main

import (
	"os"
	"runtime/debug"
	"time"
)

// startingPace ends the time in which Go's collector hardly runs. It is nil if the user sets the pace with GOGC.
var startingPace *time.Timer

// delayCollector suits most runs, which end before a collection could repay itself. In the others, frequent ones free
// little.
func delayCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(800)
		startingPace = time.AfterFunc(50*time.Millisecond, func() { debug.SetGCPercent(300) })
	}
}

// paceCollector keeps garbage from growing to several times a large input, which counts as live memory.
func paceCollector(inputBytes int) {
	const large = 64 << 20
	if startingPace != nil && inputBytes > large {
		startingPace.Stop()
		debug.SetGCPercent(100)
	}
}
