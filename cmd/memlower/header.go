package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

const headerDescription = `Writes the declarations that C, C++ or Fortran needs to call the functions of FILE.

For C and C++ these are a struct for each kind of memref, helpers that wrap a plain
array, and a prototype for each _mlir_ciface_NAME. For Fortran they are a module,
named after FILE, for the wrappers that --fortran-interface adds.

It takes the lowering flags, so that one set of flags can serve both commands.`

const headerExamples = `  memlower header --c-interface kernels.mlir -o kernels.h
  memlower build --c-interface kernels.mlir main.c -o main

  memlower header --lang fortran kernels.mlir -o interface.f90
  memlower build --fortran-interface kernels.mlir -o kernels.o`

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
		write := declarations(lower.ForC, emit.CHeader)
		switch *language {
		case "c", "c++":
		case "fortran":
			write = declarations(lower.ForFortran, emit.FortranModule)
		default:
			return usageError{fmt.Errorf("--lang must be c, c++ or fortran, not %q", *language)}
		}
		return translate(args, *output, write.with(options))
	}
	return command
}

func declarations(
	describe func(*parser.Module, lower.Options) (*lower.Interface, error), spell func(*lower.Interface) []byte,
) emitter {
	return func(module *parser.Module, options lower.Options) (text, error) {
		described, err := describe(module, options)
		if err != nil {
			return nil, err
		}
		return bytes.NewReader(spell(described)), nil
	}
}
