package diag

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// panicSite finds the line of memlower that a panic came from: all that a bug report needs of the stack.
func panicSite() string {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for panicking := false; ; {
		frame, more := frames.Next()
		if panicking && strings.Contains(frame.Function, "/memlower/") || !more {
			return fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line)
		}
		panicking = panicking || frame.Function == "runtime.gopanic"
	}
}
