// Memlower lowers MLIR and FIR text to LLVM IR. Run it with --help for its usage.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/memlower/memlower/internal/diag"
)

const (
	exitFailure = 1 // bad input, or a failed read or write
	exitUsage   = 2 // a wrong command line
)

// A usageError is a mistake in the command line.
type usageError struct{ error }

func main() {
	// Most of what a compiler allocates lives until it exits, so frequent collections free little.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
	// Turns a closed pipe from a fatal signal into a failed write.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	if err := newRootCommand().Execute(); err != nil {
		os.Exit(report(err))
	}
}

// report tells the user about err and returns the exit status that goes with it.
func report(err error) int {
	switch {
	case errors.As(err, new(usageError)):
		fmt.Fprintf(os.Stderr, "memlower: error: %v\nRun 'memlower --help' for usage.\n", err)
		return exitUsage
	case errors.As(err, new(*diag.Report)):
		fmt.Fprintln(os.Stderr, err)
	case errors.Is(err, syscall.EPIPE):
		// The reader has seen enough, as in `memlower in.mlir | head`, or has its own error to show.
	default:
		fmt.Fprintf(os.Stderr, "memlower: error: %v\n", err)
	}
	return exitFailure
}
