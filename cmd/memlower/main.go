// Memlower lowers MLIR and FIR text to LLVM IR. Run it with --help for its usage.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/diag"
)

const (
	exitFailure = 1 // bad input, or a failed read or write
	exitUsage   = 2 // a wrong command line
)

// A usageError is a mistake in the command line.
type usageError struct{ error }

// An exitStatus ends a run that has nothing more to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	delayCollector()
	// Turns a closed pipe from a fatal signal into a failed write.
	signal.Ignore(syscall.SIGPIPE)

	root := newRootCommand()
	root.SetArgs(withTwoDashes(os.Args[1:]))
	if err := root.Execute(); err != nil {
		os.Exit(report(err))
	}
}

// report tells the user about err and returns the exit status that goes with it.
func report(err error) int {
	var (
		status     exitStatus
		interrupt  interruption
		diagnostic *diag.Report
		fortran    fortranErrors
	)
	switch {
	case errors.As(err, &status):
		return int(status)
	case errors.As(err, &interrupt):
		return resume(interrupt)
	case errors.As(err, new(usageError)):
		complain(err)
		fmt.Fprintln(os.Stderr, "Run 'memlower --help' for usage.")
		return exitUsage
	case errors.As(err, &diagnostic):
		show(diagnostic)
	case errors.As(err, &fortran):
		fmt.Fprintln(os.Stderr, fortran.render(colour()))
	case errors.Is(err, syscall.EPIPE):
		// The reader has seen enough, as in `memlower in.mlir | head`, or has its own error to show.
	default:
		complain(err)
	}
	return exitFailure
}

// complain prints an error that has no place in the input.
func complain(err error) {
	fmt.Fprintln(os.Stderr, colour().Headline("memlower", diag.ErrorSeverity, err.Error()))
}

// caution prints a warning that has no place in the input.
func caution(format string, args ...any) {
	fmt.Fprintln(os.Stderr, colour().Headline("memlower", diag.WarningSeverity, fmt.Sprintf(format, args...)))
}

func warn(w memlower.Warning) {
	fmt.Fprintln(os.Stderr, colour().Headline(fmt.Sprintf("%s:%d:%d", w.File, w.Line, w.Column), diag.WarningSeverity, w.Message))
}

// show prints diagnostics, if there are any.
func show(report *diag.Report) {
	if len(report.Diagnostics) > 0 {
		fmt.Fprintln(os.Stderr, report.Render(colour()))
	}
}

// colour reports whether standard error is a terminal that wants colour; see no-color.org.
// The consoles of Windows that set no TERM would show the escape sequences as text.
func colour() diag.Colour {
	term := os.Getenv("TERM")
	if os.Getenv("NO_COLOR") != "" || term == "dumb" || term == "" && runtime.GOOS == "windows" {
		return false
	}
	return diag.Colour(stderrIsTerminal())
}

func stderrIsTerminal() bool {
	info, err := os.Stderr.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
