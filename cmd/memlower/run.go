package main

import (
	"fmt"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/toolchain"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

const runDescription = `Lowers FILE, builds it in a temporary folder, and runs it with ARGS. The program
gets memlower's standard input and output, and its exit status becomes memlower's.

An OBJECT is a further file for the compiler: an object, a library or C source.
The compiler is clang or clang-N, or flang for a program that calls flang's runtime.`

const runExamples = `  memlower run in.mlir
  memlower run -O2 --entry sum in.mlir
  memlower run kernels.mlir driver.c -lz -- input.txt
  flang-22 -fc1 -emit-fir in.f90 -o - | memlower run`

func newRunCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "run [flags] FILE [OBJECT]... [-- ARGS]",
		Short:   "Lower, build and run a program",
		Long:    runDescription,
		Example: runExamples,
	}
	options := addLoweringFlags(command)
	build := addCompilerFlags(command, options, "0")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := checkLevel(build.Level); err != nil {
			return err
		}
		var programArgs []string
		if dash := command.ArgsLenAtDash(); dash >= 0 {
			args, programArgs = args[:dash], args[dash:]
		}
		input := args[:min(len(args), 1)]
		if err := oneInput(command, input); err != nil {
			return err
		}
		build.Files = args[len(input):]
		return run(inputPath(input), *options, build, programArgs)
	}
	return command
}

func run(input string, options memlower.Options, build *toolchain.Build, args []string) error {
	source, err := readInput(input)
	if err != nil {
		return err
	}
	module, err := parser.ParseSource(source)
	if err != nil {
		return err
	}
	linked := len(build.Files)+len(build.Libraries) > 0
	program, err := outputOf(lower.Executable(module, options, linked))
	if err != nil {
		return err
	}
	if build.Compiler == "" {
		build.Compiler, err = toolchain.FindCompiler(program.Facts, options.OpaquePointers)
		if err != nil {
			return err
		}
	}
	ending, err := build.Run(program, args)
	if err != nil {
		return err
	}
	// Like a shell, say nothing of an end that the user or the reader of a pipe asked for.
	if !slices.Contains([]syscall.Signal{0, syscall.SIGINT, syscall.SIGPIPE}, ending.Signal) {
		complain(fmt.Errorf("the program was ended by signal %d (%v)", ending.Signal, ending.Signal))
	}
	return exitStatus(ending.Status)
}
