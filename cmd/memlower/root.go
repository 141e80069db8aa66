package main

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/parser"
)

const description = `memlower lowers MLIR and FIR text to LLVM IR in one step, with no passes to choose.
It takes tensors, vectors and buffers. LLVM 14 to 22 accept the output, and it links
with libc and libm alone, or with OpenMP's runtime too after --threads.

FILE is read from standard input if it is "-", or if it is left out in a pipeline.
A file that is named like a command is written ./run.
A failed run writes no output and leaves an existing output file as it was.

Exit status: 0 on success, 1 for bad input or a failed read or write, 2 for a
wrong command line.`

const examples = `  # Lower, build and run a program, in one step or in three
  memlower run in.mlir
  memlower in.mlir -o out.ll && clang out.ll -lm && ./a.out

  # Build a program, a library or a Python module
  memlower build kernels.mlir -o kernels.py

  # Work in a pipeline
  mlir-opt --canonicalize in.mlir | memlower --opaque-pointers | llc

  # Build a Fortran project with bounds checks
  make FC="memlower fc" FFLAGS=-fcheck=bounds`

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "memlower [flags] FILE",
		Long:          description,
		Example:       examples,
		Version:       version(),
		Args:          oneInput,
		SilenceErrors: true,
		SilenceUsage:  true,

		SuggestionsMinimumDistance: 2,
		// Without this, a command that has subcommands completes no file names.
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
	}
	options, output := addLoweringFlags(root), addOutputFlag(root, "the result")
	test, format := addTestFlags(root), addEmitFlag(root)
	root.RunE = func(_ *cobra.Command, args []string) error {
		err := translate(args, *output, test.wrap(options, *output, emitters[*format].with(options)))
		if err == nil {
			warnOfBinaryName(*output)
		}
		return err
	}
	root.Flags().Bool("version", false, "print the version")
	root.PersistentFlags().BoolP("help", "h", false, "print this help")
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	root.AddCommand(newRunCommand(), newBuildCommand(), newFCCommand(), newHeaderCommand(), newExplainCommand())
	return root
}

func oneInput(command *cobra.Command, args []string) error {
	switch {
	case len(args) > 1 && len(command.SuggestionsFor(args[0])) > 0:
		return usageError{fmt.Errorf("unknown command '%s'; did you mean '%s'?", args[0], command.SuggestionsFor(args[0])[0])}
	case len(args) > 1:
		return usageError{fmt.Errorf("expected one input file, found %d; the output file is named with -o", len(args))}
	case len(args) == 0 && !stdinIsRedirected():
		return usageError{errors.New(`no input file; name one, or "-" for standard input`)}
	}
	return nil
}

// inputPath returns the file named by arguments that oneInput has accepted.
func inputPath(args []string) string {
	if len(args) == 0 {
		return standardStream
	}
	return args[0]
}

// A converter makes a command's output from its input.
type converter func(source *diag.Source) (text, error)

// An emitter makes a command's output from its parsed input.
type emitter func(module *parser.Module, options memlower.Options) (text, error)

// with returns a converter that reads the options each time it is called.
func (emit emitter) with(options *memlower.Options) converter {
	return func(source *diag.Source) (text, error) {
		module, err := parser.ParseSource(source)
		if err != nil {
			return nil, err
		}
		return emit(module, *options)
	}
}

// translate reads the input that args name, and writes what convert makes of it to output.
func translate(args []string, output string, convert converter) error {
	input := inputPath(args)
	if err := checkOutputName(input, output); err != nil {
		return usageError{err}
	}
	source, err := readInput(input)
	if err != nil {
		return err
	}
	result, err := convert(source)
	if err != nil {
		return err
	}
	return writeOutput(output, result)
}

// version is what the go command recorded in the binary: a tag, or a version that ends in the commit. A build from a
// checkout records the whole commit too.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" {
		return "(devel)"
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return info.Main.Version + ", commit " + setting.Value
		}
	}
	return info.Main.Version
}
