package main

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

const description = `memlower lowers MLIR and FIR text to LLVM IR in one step, with no passes to choose.
LLVM 14 to 22 accept the output, and it links with libc and libm alone.

FILE is read from standard input if it is "-", or if it is left out in a pipeline.
A failed run writes no output and leaves an existing output file as it was.

Exit status: 0 on success, 1 for bad input or a failed read or write, 2 for a
wrong command line.`

const examples = `  # Lower, build and run a program
  memlower in.mlir -o out.ll && clang out.ll -lm && ./a.out

  # Work in a pipeline
  mlir-opt --canonicalize in.mlir | memlower --opaque-pointers | llc

  # Compile Fortran through flang's FIR
  flang -fc1 -emit-fir in.f90 -o - | memlower -o out.ll && flang out.ll`

func newRootCommand() *cobra.Command {
	var (
		output  string
		options lower.Options
	)
	root := &cobra.Command{
		Use:           "memlower [flags] FILE",
		Long:          description,
		Example:       examples,
		Version:       version(),
		Args:          oneInput,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(_ *cobra.Command, args []string) error {
			input := standardStream
			if len(args) > 0 {
				input = args[0]
			}
			return lowerFile(input, output, options)
		},
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	flags := root.Flags()
	flags.StringVarP(&output, "output", "o", standardStream, "write the LLVM IR to `FILE`; \"-\" is standard output")
	flags.BoolVar(&options.OpaquePointers, "opaque-pointers", false, "print ptr instead of typed pointers (needs LLVM 15 or later)")
	flags.BoolVar(&options.RuntimeChecks, "runtime-checks", false, "make the program stop with a message at its first bad index")
	flags.BoolVarP(&options.Debug, "debug", "g", false, "add line tables and function names for a debugger")
	flags.BoolP("help", "h", false, "print this help")
	flags.Bool("version", false, "print the version")
	return root
}

func oneInput(_ *cobra.Command, args []string) error {
	switch {
	case len(args) > 1:
		return usageError{fmt.Errorf("expected one input file, found %d; the output file is named with -o", len(args))}
	case len(args) == 0 && !stdinIsRedirected():
		return usageError{errors.New(`no input file; name one, or "-" for standard input`)}
	}
	return nil
}

func lowerFile(input, output string, options lower.Options) error {
	if err := checkOutputName(input, output); err != nil {
		return usageError{err}
	}
	name, text, err := readInput(input)
	if err != nil {
		return err
	}
	module, err := parser.Parse(name, text)
	if err != nil {
		return err
	}
	program, err := lower.Lower(module, options)
	if err != nil {
		return err
	}
	llvmIR, err := emit.LLVM(program)
	if err != nil {
		return err
	}
	return writeOutput(output, llvmIR)
}

// version is the tag or commit that the go command recorded in the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
