package main

import (
	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
)

// addLoweringFlags gives a command a flag for each field of the options.
func addLoweringFlags(command *cobra.Command) *memlower.Options {
	options, flags := &memlower.Options{Warn: warn}, command.Flags()
	flags.BoolVar(&options.OpaquePointers, "opaque-pointers", false, "print ptr instead of typed pointers (needs LLVM 15 or later)")
	flags.BoolVar(&options.RuntimeChecks, "runtime-checks", false, "make the program stop with a message at its first bad index")
	flags.BoolVarP(&options.Debug, "debug", "g", false, "add line tables and function names for a debugger")
	flags.BoolVar(&options.PlainLoops, "plain-loops", false, "do not reorder, block or version loops, for IR that is easier to read")
	flags.BoolVar(&options.CInterface, "c-interface", false, "add _mlir_ciface_NAME for every public function")
	flags.BoolVar(&options.FortranInterface, "fortran-interface", false, "add a wrapper that Fortran can call for every public function")
	flags.BoolVar(&options.FastMath, "fast-math", false, "allow FMA, reordered sums and inline math functions")
	flags.BoolVar(&options.Threads, "threads", false, "run parallel loops on the threads of OpenMP")
	addTargetFlags(command, options)
	return options
}

// addOutputFlag gives a command -o, for the file that receives what.
func addOutputFlag(command *cobra.Command, what string) *string {
	return command.Flags().StringP("output", "o", standardStream, "write "+what+" to `FILE`; \"-\" is standard output")
}
