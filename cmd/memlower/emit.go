package main

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

// A format is a value of --emit.
type format string

var emitters = map[format]func(name string, text []byte, options memlower.Options) ([]byte, error){
	"llvm": memlower.Lower,
	"mlir": emitMLIR,
}

func emitMLIR(name string, text []byte, options memlower.Options) ([]byte, error) {
	module, err := parser.Parse(name, text)
	if err != nil {
		return nil, err
	}
	return lower.MLIR(module, options)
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
