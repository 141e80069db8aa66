// Package toolchain finds clang and flang, and has them compile and link in a temporary folder.
package toolchain

import (
	"fmt"
	"io"
	"os"
	"os/exec"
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
	// Includes and Macros are what follows -I and -D for C and Fortran source.
	Includes, Macros []string
	// CPU and Debug are memlower's options, which C is compiled with too.
	CPU   string
	Debug bool
	// Modules is the folder for Fortran's .mod files, if not the current one.
	Modules string
}

// Run builds a lowered program and runs it with these arguments and the standard streams of this process.
func (b *Build) Run(lowered *llbuild.Output, args []string) (Ending, error) {
	w, err := Open()
	if err != nil {
		return Ending{}, err
	}
	defer w.Close()
	source, err := w.save("program", ".ll", lowered)
	if err != nil {
		return Ending{}, err
	}
	libraries, err := b.linkArguments(b.Files)
	if err != nil {
		return Ending{}, err
	}
	program := w.newFile("program", ".exe") // Windows needs the suffix, and no other system minds it
	arguments := append(b.flags(b.Compiler, lowered.Triple), source, "-o", program)
	err = w.callLinker(b.Compiler, io.Discard, lowered.OpenMP, append(arguments, libraries...))
	if interruption, ok := err.(Interruption); ok {
		return endedBy(syscall.Signal(interruption)), nil
	} else if err != nil {
		return Ending{}, err
	}

	process := exec.Command(program, args...)
	process.Stdin, process.Stdout, process.Stderr = os.Stdin, os.Stdout, os.Stderr
	ending, _, err := w.supervise(process)
	if err != nil {
		return Ending{}, fmt.Errorf("cannot run the program in '%s': %w", filepath.Dir(w.folder), err)
	}
	return ending, nil
}

// flags returns those that tell a compiler what code to make.
func (b *Build) flags(compiler, triple string) []string {
	return codeFlags(b.Level, triple, isFlang(commandWords(compiler)))
}

// linkArguments names files and the libraries. Paths are made absolute, so that none is taken for an option, and so
// that the program finds its shared libraries where the linker did.
func (b *Build) linkArguments(files []string) (arguments []string, err error) {
	for _, file := range files {
		file, err := filepath.Abs(file)
		if err != nil {
			return nil, err
		}
		arguments = append(arguments, file)
		if KindOf(file) == Shared && !strings.HasSuffix(file, ".dll") {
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
