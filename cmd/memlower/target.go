package main

import (
	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/target"
)

// A triple is the value of --target. A bad one is a mistake in the command line, found before any input is read.
type triple string

func (t *triple) String() string { return string(*t) }
func (t *triple) Type() string   { return "triple" }
func (t *triple) Set(text string) error {
	_, err := target.ForTriple(text)
	*t = triple(text)
	return err
}

func addTargetFlag(command *cobra.Command, options *memlower.Options) {
	command.Flags().Var((*triple)(&options.Target), "target", "lower for the machine that `TRIPLE` names, such as aarch64-linux-gnu")
}
