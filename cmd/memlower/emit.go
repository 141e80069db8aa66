package main

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

// A format is a value of --emit.
type format string

var emitters = map[format]emitter{"llvm": emitLLVM, "mlir": emitMLIR}

func emitLLVM(module *parser.Module, options memlower.Options) (text, error) {
	return outputOf(lower.Lower(module, options))
}

// outputOf returns a program in a form that can be written without being held as one text.
func outputOf(program *lower.Program, err error) (*llbuild.Output, error) {
	if err != nil {
		return nil, err
	}
	output := opaque.Unwrap(program)
	return output, output.Err
}

func emitMLIR(module *parser.Module, options memlower.Options) (text, error) {
	printed, err := lower.MLIR(module, options)
	return bytes.NewReader(printed), err
}

func addEmitFlag(command *cobra.Command) *format {
	chosen := format("llvm")
	command.Flags().Var(&chosen, "emit", "print `FORMAT`: llvm, or mlir for the module in generic syntax")
	complete := cobra.FixedCompletions(formatNames(), cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("emit", complete))
	return &chosen
}

func formatNames() (names []string) {
	for _, name := range slices.Sorted(maps.Keys(emitters)) {
		names = append(names, string(name))
	}
	return names
}

func (f *format) String() string { return string(*f) }
func (*format) Type() string     { return "format" }

func (f *format) Set(name string) error {
	if emitters[format(name)] == nil {
		return errors.New("expected " + strings.Join(formatNames(), " or "))
	}
	*f = format(name)
	return nil
}
