package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/toolchain"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

const fcDescription = `A Fortran compiler that takes flang's command line. flang reads the source and links,
and memlower stands in for its code generator.

With -fcheck=bounds, the program stops at its first bad index and names the line.
The long flags below may stand among flang's options.`

const fcExamples = `  memlower fc -O2 -fcheck=bounds heat.f90 -o heat
  make FC="memlower fc" FFLAGS=-fcheck=bounds
  FC="memlower fc" cmake -B build -DCMAKE_Fortran_FLAGS=-fcheck=bounds`

func newFCCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "fc [FLANG-OPTION]... FILE...",
		Short:   "Compile Fortran as flang does, with bounds checks if wanted",
		Long:    fcDescription,
		Example: fcExamples,

		DisableFlagParsing: true,
	}
	options := addLoweringFlags(command)
	flang := command.Flags().String("cc", "", "run `COMMAND` as flang")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if slices.Equal(args, []string{"--help"}) || slices.Equal(args, []string{"-h"}) {
			return command.Help()
		}
		args, err := takeOwnFlags(command, args)
		if err != nil {
			return usageError{err}
		}
		return driveFlang(*flang, args, *options)
	}
	return command
}

// takeOwnFlags sets the command's flags, and returns the arguments that are for flang.
func takeOwnFlags(command *cobra.Command, args []string) (rest []string, err error) {
	flags := command.Flags()
	for ; len(args) > 0 && err == nil; args = args[1:] {
		option, value, hasValue := strings.Cut(args[0], "=")
		name, isLong := strings.CutPrefix(option, "--")
		flag := flags.Lookup(name)
		switch {
		case passesNextWord(args[0]) && len(args) > 1:
			rest, args = append(rest, args[:2]...), args[1:]
		case option == "-fcheck":
			err = setChecks(command, value)
		case args[0] == "-fbounds-check":
			err = setChecks(command, "bounds")
		case args[0] == "-fno-bounds-check":
			err = setChecks(command, "no-bounds")
		case !isLong || flag == nil || name == "help":
			rest = append(rest, args[0])
		case hasValue:
			err = flags.Set(name, value)
		case flag.NoOptDefVal != "":
			err = flags.Set(name, flag.NoOptDefVal)
		case len(args) == 1:
			err = fmt.Errorf("flag needs an argument: %s", option)
		default:
			err, args = flags.Set(name, args[1]), args[1:]
		}
	}
	return rest, err
}

// passesNextWord reports whether an option of flang's takes a word that may look like another option.
func passesNextWord(option string) bool {
	return slices.Contains([]string{"-o", "-Xflang", "-Xlinker", "-mllvm", "-mmlir"}, option)
}

// setChecks reads the list after gfortran's -fcheck=. memlower has one switch for all of its checks.
func setChecks(command *cobra.Command, list string) error {
	for check := range strings.SplitSeq(list, ",") {
		switch name, negated := strings.CutPrefix(check, "no-"); name {
		case "all", "bounds":
			cobra.CheckErr(command.Flags().Set("runtime-checks", fmt.Sprint(!negated)))
		case "do", "mem", "pointer":
			if !negated {
				cobra.CheckErr(command.Flags().Set("runtime-checks", "true"))
			}
		case "array-temps", "bits", "recursion":
			if !negated {
				caution("-fcheck=%s has no effect", name)
			}
		default:
			return fmt.Errorf("-fcheck takes bounds, pointer, do, mem or all, not '%s'", check)
		}
	}
	return nil
}

func driveFlang(flang string, args []string, options memlower.Options) (err error) {
	if flang == "" {
		flang, err = toolchain.FindFlang()
		if err != nil {
			return err
		}
	}
	if options.Target != "" {
		args = slices.Insert(args, 0, "--target="+options.Target)
	}
	if options.CPU == "" && asksForNative(args) {
		options.CPU = "native"
	}
	workshop, err := toolchain.Open()
	if err != nil {
		return err
	}
	defer workshop.Close()
	workshop.Messages, workshop.Verbose = os.Stderr, slices.Contains(args, "-v")
	driver := toolchain.Driver{Workshop: workshop, Flang: flang}
	driver.Checking, driver.Threads = options.RuntimeChecks, options.Threads
	driver.Lower = func(job toolchain.Job, fir string) (io.WriterTo, error) {
		lowered, err := lowerJob(job, firSource(job.Source(), fir), options)
		if report := new(diag.Report); errors.As(err, &report) {
			return nil, fortranErrors{report}
		}
		return lowered, err
	}
	status, err := driver.Drive(args)
	if err != nil {
		return err
	}
	return exitStatus(status)
}

// asksForNative looks at the command line, since a job has the name that flang has found for the processor.
func asksForNative(args []string) bool {
	for _, arg := range slices.Backward(args) {
		if name, found := strings.CutPrefix(arg, "-march="); found {
			return name == "native"
		}
	}
	return false
}

// lowerJob lowers FIR with the options that flang's own imply.
func lowerJob(job toolchain.Job, fir *diag.Source, options memlower.Options) (io.WriterTo, error) {
	options.Debug = options.Debug || job.WantsDebugInfo()
	options.FastMath = options.FastMath || slices.Contains(job, "-ffast-math")
	if cpu := job.Value("-target-cpu"); options.CPU == "" && strings.HasPrefix(cpu, "x86-64-v") {
		options.CPU = cpu
	}
	options.Warn = func(w memlower.Warning) { warn(inFortran(fir, w)) }
	module, err := parser.ParseSource(fir)
	if err != nil {
		return nil, err
	}
	return outputOf(lower.Lower(module, options))
}
