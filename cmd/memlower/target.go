package main

import (
	"fmt"
	"slices"
	"strings"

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

// A cpuName is the value of --cpu. Whether it fits the target is known only once the module is read.
type cpuName string

func (c *cpuName) String() string { return string(*c) }
func (c *cpuName) Type() string   { return "name" }
func (c *cpuName) Set(text string) error {
	if !slices.Contains(target.CPUNames(), text) {
		return fmt.Errorf("use one of %s", strings.Join(target.CPUNames(), ", "))
	}
	*c = cpuName(text)
	return nil
}

func addTargetFlags(command *cobra.Command, options *memlower.Options) {
	flags := command.Flags()
	flags.Var((*triple)(&options.Target), "target", "lower for the machine that `TRIPLE` names, such as aarch64-linux-gnu")
	flags.Var((*cpuName)(&options.CPU), "cpu", "use all that the processor `NAME` has, such as native or x86-64-v3")
}
