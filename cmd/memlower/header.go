package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
)

const headerDescription = `Writes the declarations that C, C++ or Fortran needs to call the functions of FILE.

For C and C++ these are a struct for each kind of memref, helpers that wrap a plain
array, and a prototype for each _mlir_ciface_NAME. For Fortran they are a module,
named after FILE, for the wrappers that --fortran-interface adds.

It takes the lowering flags, so that one set of flags can serve both commands.`

const headerExamples = `  memlower header --c-interface kernels.mlir -o kernels.h
  memlower --c-interface kernels.mlir -o kernels.ll

  memlower header --lang fortran kernels.mlir -o interface.f90
  memlower --fortran-interface kernels.mlir -o kernels.ll`

func newHeaderCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "header [flags] FILE",
		Short:   "Write a C header or a Fortran module for the functions of a file",
		Long:    headerDescription,
		Example: headerExamples,
		Args:    oneInput,
	}
	options, output := addLoweringFlags(command), addOutputFlag(command, "the declarations")
	language := command.Flags().String("lang", "c", "the `LANGUAGE`: c, which serves c++ too, or fortran")
	_ = command.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"c", "c++", "fortran"}, cobra.ShellCompDirectiveNoFileComp))
	command.RunE = func(_ *cobra.Command, args []string) error {
		write := memlower.CHeader
		switch *language {
		case "c", "c++":
		case "fortran":
			write = memlower.FortranModule
		default:
			return usageError{fmt.Errorf("--lang must be c, c++ or fortran, not %q", *language)}
		}
		return translate(args, *output, func(name string, text []byte) ([]byte, error) { return write(name, text, *options) })
	}
	return command
}
