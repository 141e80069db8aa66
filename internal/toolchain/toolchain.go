// Package toolchain builds LLVM IR into a program in a temporary folder, and runs it.
package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/memlower/memlower/internal/llbuild"
)

// A Build says how LLVM IR becomes a program.
type Build struct {
	Compiler string // a command, with any arguments of its own
	Level    string // what follows -O
	// Files are objects, libraries and sources. Libraries and Folders are what follows -l and -L.
	Files, Libraries, Folders []string
}

// An Ending tells how a process ended.
type Ending struct {
	// Status is what a shell would give: the exit status, or 128 plus the number of the Signal.
	Status int
	// Signal is 0 for a process that exited.
	Signal syscall.Signal
}

// fatalSignals are those that end a Go program and can be caught.
var fatalSignals = []os.Signal{
	os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGABRT,
	syscall.SIGILL, syscall.SIGTRAP, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV,
}

// Run builds a lowered program and runs it with these arguments and the standard streams of this process.
// A signal that would end this process is handed to the program instead, so that the folder is always removed.
func (b *Build) Run(lowered *llbuild.Output, args []string) (Ending, error) {
	signals := make(chan os.Signal, 1)
	for _, s := range fatalSignals {
		if !signal.Ignored(s) {
			signal.Notify(signals, s)
		}
	}
	defer signal.Stop(signals)
	// The program would inherit a SIGPIPE that is ignored, but not one that is caught.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	folder, err := os.MkdirTemp("", "memlower-")
	if err != nil {
		return Ending{}, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	defer os.RemoveAll(folder)
	// Windows needs the suffix, and no other system minds it.
	source, program := filepath.Join(folder, "program.ll"), filepath.Join(folder, "program.exe")
	if err := save(source, lowered); err != nil {
		return Ending{}, err
	}
	command := commandWords(b.Compiler)
	arguments, err := b.arguments(source, lowered.Triple, program, isFlang(command))
	if err != nil {
		return Ending{}, err
	}
	if lowered.OpenMP {
		arguments = append(arguments, openMPFlags(command[0])...)
	}

	// A build that succeeds only has to say that the IR names no target.
	var said strings.Builder
	compiler := exec.Command(command[0], append(command[1:], arguments...)...)
	compiler.Stdout, compiler.Stderr, compiler.Env = &said, &said, append(os.Environ(), "TMPDIR="+folder)
	switch ending, interrupted, err := supervise(compiler, signals); {
	case err != nil:
		return Ending{}, fmt.Errorf("cannot run '%s': %w", b.Compiler, err)
	case interrupted != 0:
		return endedBy(interrupted), nil
	case ending.Status != 0:
		if lowered.OpenMP {
			said.WriteString(openMPAdvice(said.String()))
		}
		return Ending{}, errors.New(strings.TrimSpace(fmt.Sprintf("'%s' failed with status %d\n%s", b.Compiler, ending.Status, &said)))
	}

	process := exec.Command(program, args...)
	process.Stdin, process.Stdout, process.Stderr = os.Stdin, os.Stdout, os.Stderr
	ending, _, err := supervise(process, signals)
	if err != nil {
		return Ending{}, fmt.Errorf("cannot run the program in '%s': %w", filepath.Dir(folder), err)
	}
	return ending, nil
}

func save(path string, lowered *llbuild.Output) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = lowered.WriteTo(file)
	return cmp.Or(err, file.Close())
}

// arguments returns the compiler's. Paths are made absolute, so that none is taken for an option, and so that the
// program finds its shared libraries where the linker did.
func (b *Build) arguments(source, triple, program string, flang bool) ([]string, error) {
	arguments := append(codeFlags(b.Level, triple, flang), source, "-o", program)
	for _, file := range b.Files {
		file, err := filepath.Abs(file)
		if err != nil {
			return nil, err
		}
		arguments = append(arguments, file)
		if name := filepath.Base(file); strings.Contains(name+".", ".so.") || strings.HasSuffix(name, ".dylib") {
			arguments = append(arguments, "-Xlinker", "-rpath", "-Xlinker", filepath.Dir(file))
		}
	}
	for _, folder := range b.Folders {
		folder, err := filepath.Abs(folder)
		if err != nil {
			return nil, err
		}
		arguments = append(arguments, "-L"+folder, "-Xlinker", "-rpath", "-Xlinker", folder)
	}
	for _, library := range b.Libraries {
		arguments = append(arguments, "-l"+library)
	}
	if runtime.GOOS != "windows" { // whose C library holds the mathematical functions
		arguments = append(arguments, "-lm")
	}
	return arguments, nil
}

// supervise runs a command to its end and hands it the signals that arrive, of which it returns the last.
func supervise(command *exec.Cmd, signals <-chan os.Signal) (ending Ending, handed syscall.Signal, err error) {
	if err := command.Start(); err != nil {
		return Ending{}, 0, cmp.Or(errors.Unwrap(err), err)
	}
	done := make(chan error)
	go func() { done <- command.Wait() }()
	for {
		select {
		case s := <-signals:
			handed = s.(syscall.Signal)
			_ = command.Process.Signal(s) // it may just have ended
		case err := <-done:
			if command.ProcessState == nil {
				return Ending{}, handed, err
			}
			if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
				return endedBy(status.Signal()), handed, nil
			}
			return Ending{Status: command.ProcessState.ExitCode()}, handed, nil
		}
	}
}

func endedBy(s syscall.Signal) Ending { return Ending{128 + int(s), s} }
