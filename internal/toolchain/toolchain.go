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
	Compiler string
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

// Run builds llvmIR and runs it with these arguments and the standard streams of this process.
// A signal that would end this process is handed to the program instead, so that the folder is always removed.
func (b *Build) Run(llvmIR []byte, facts llbuild.Facts, args []string) (Ending, error) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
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
	if err := os.WriteFile(source, llvmIR, 0o600); err != nil {
		return Ending{}, err
	}
	arguments, err := b.arguments(source, facts.Triple, program)
	if err != nil {
		return Ending{}, err
	}

	// A build that succeeds only has to say that the IR names no target.
	var said strings.Builder
	compiler := exec.Command(b.Compiler, arguments...)
	compiler.Stdout, compiler.Stderr, compiler.Env = &said, &said, append(os.Environ(), "TMPDIR="+folder)
	switch ending, interrupted, err := supervise(compiler, signals); {
	case err != nil:
		return Ending{}, fmt.Errorf("cannot run '%s': %w", b.Compiler, err)
	case interrupted != 0:
		return endedBy(interrupted), nil
	case ending.Status != 0:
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

// arguments returns the compiler's. Paths are made absolute, so that none is taken for an option, and so that the
// program finds its shared libraries where the linker did.
func (b *Build) arguments(source, triple, program string) ([]string, error) {
	arguments := []string{"-O" + b.Level, source, "-o", program}
	// The compiler would put its own target in place of the one that the IR was made for.
	if triple != "" {
		arguments = append(arguments, "--target="+triple)
	}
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
