package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/toolchain"
)

// addLoweringFlags gives a command a flag for each field of the options.
func addLoweringFlags(command *cobra.Command) *memlower.Options {
	options, flags := &memlower.Options{Warn: warn}, command.Flags()
	flags.BoolVar(&options.OpaquePointers, "opaque-pointers", false, "print ptr instead of typed pointers (needs LLVM 15 or later)")
	flags.BoolVar(&options.RuntimeChecks, "runtime-checks", false, "make the program stop with a message at its first bad index")
	flags.BoolVarP(&options.Debug, "debug", "g", false, "add line tables and function names for a debugger")
	flags.BoolVar(&options.PlainLoops, "plain-loops", false, "keep loops as they are written, for IR that is easier to read")
	flags.BoolVar(&options.CInterface, "c-interface", false, "add _mlir_ciface_NAME for every public function")
	flags.BoolVar(&options.FortranInterface, "fortran-interface", false, "add a wrapper that Fortran can call for every public function")
	flags.BoolVar(&options.FastMath, "fast-math", false, "allow FMA, reordered sums and inline math functions")
	flags.BoolVar(&options.Threads, "threads", false, "run parallel loops on the threads of OpenMP")
	addTargetFlags(command, options)
	return options
}

// addCompilerFlags gives a command the flags that say how a program is built, by default at this level of -O.
func addCompilerFlags(command *cobra.Command, options *memlower.Options, level string) *toolchain.Build {
	build, flags := new(toolchain.Build), command.Flags()
	flags.StringVar(&options.Entry, "entry", "", "start at the function `NAME`, and print its scalar results")
	flags.StringVar(&build.Compiler, "cc", "", "build with the compiler `COMMAND`, which may have arguments")
	flags.StringVarP(&build.Level, "optimize", "O", level, "optimise at `LEVEL`: 0, 1, 2, 3, s or z")
	flags.StringArrayVarP(&build.Libraries, "library", "l", nil, "link the library `NAME`")
	flags.StringArrayVarP(&build.Folders, "library-path", "L", nil, "look for libraries in `FOLDER`")
	return build
}

func checkLevel(level string) error {
	if !slices.Contains([]string{"0", "1", "2", "3", "s", "z"}, level) {
		return usageError{fmt.Errorf("-O takes 0, 1, 2, 3, s or z, not '%s'", level)}
	}
	return nil
}

// addOutputFlag gives a command -o, for the file that receives what.
func addOutputFlag(command *cobra.Command, what string) *string {
	return command.Flags().StringP("output", "o", standardStream, "write "+what+" to `FILE`; \"-\" is standard output")
}
