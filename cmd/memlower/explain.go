package main

import (
	"bytes"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

const explainDescription = `Shows the sizes, strides and offset of each view that FILE makes, as numbers or as
formulas of the op's operands. A small static view is also drawn: the grid is its
parent buffer, in which the view's elements are numbered in order.

For tensors it also lists each allocation and copy, with its cause.`

func newExplainCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "explain [flags] FILE",
		Short: "Show what each view selects, and where tensors are copied",
		Long:  explainDescription,
		Args:  oneInput,
	}
	options, output := addLoweringFlags(command), addOutputFlag(command, "the explanation")
	test := addTestFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		return translate(args, *output, test.wrap(options, *output, emitter(explain).with(options)))
	}
	return command
}

func explain(module *parser.Module, options lower.Options) (text, error) {
	explanation, err := lower.Explain(module, options)
	return bytes.NewReader(explanation), err
}
