package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/target"
	"github.com/memlower/memlower/internal/toolchain"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

const buildDescription = `Lowers each FILE, and has clang compile and link them. The name of OUT picks the result:

  NAME.o                 an object
  NAME.so, .dylib, .dll  a shared library
  NAME.py                a Python module, with its library beside it
  anything else          a program

A FILE is MLIR, FIR, Fortran or C source, an object or a library. Fortran needs flang,
and a module must come before its users. A failed build leaves OUT as it was.`

const buildExamples = `  memlower build kernels.mlir -o kernels.py
  memlower build --c-interface kernels.mlir -o libkernels.so
  memlower build --c-interface kernels.mlir main.c -lz -o main
  memlower build --runtime-checks grid.f90 heat.f90 -o heat`

// A building is one use of the build command.
type building struct {
	*toolchain.Build
	options *memlower.Options
	output  string
	verbose bool

	workshop *toolchain.Workshop
	inputs   []*input // those that memlower lowers
}

// An input is a parsed file. For Fortran source it is the FIR.
type input struct {
	name   string
	source *diag.Source
	module *parser.Module
}

func (in *input) isFortran() bool { return toolchain.KindOf(in.name) == toolchain.Fortran }

func newBuildCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "build [flags] FILE... -o OUT",
		Short:   "Build a program, an object, a library or a Python module",
		Long:    buildDescription,
		Example: buildExamples,
	}
	b, flags := &building{options: addLoweringFlags(command)}, command.Flags()
	b.Build = addCompilerFlags(command, b.options, "2")
	flags.StringVarP(&b.output, "output", "o", "", "write the result to `OUT`")
	flags.BoolVarP(&b.verbose, "verbose", "v", false, "print the commands that are run")
	flags.StringArrayVarP(&b.Includes, "include-path", "I", nil, "look for headers and Fortran modules in `FOLDER`")
	flags.StringArrayVarP(&b.Macros, "define", "D", nil, "define `MACRO`, or MACRO=VALUE, in C and Fortran source")
	flags.StringVarP(&b.Modules, "module-dir", "J", "", "write Fortran's .mod files to `FOLDER`")
	command.RunE = func(_ *cobra.Command, files []string) error {
		if len(files) == 0 && stdinIsRedirected() {
			files = []string{standardStream}
		}
		if err := checkLevel(b.Level); err != nil {
			return err
		}
		if err := b.checkNames(files); err != nil {
			return usageError{err}
		}
		return b.run(files)
	}
	return command
}

func (b *building) checkNames(files []string) error {
	kind := toolchain.KindOf(b.output)
	switch {
	case len(files) == 0:
		return errors.New(`no input file; name one, or "-" for standard input`)
	case b.output == "" || b.output == standardStream:
		return errors.New("name the result with -o: NAME.o, NAME.so, NAME.py or a program")
	case kind == toolchain.Object && len(b.Libraries) > 0:
		return errors.New("an object holds no libraries; give -l to the command that links it")
	case b.options.Entry != "" && !b.makesProgram():
		return fmt.Errorf("--entry is for a program, which '%s' is not", b.output)
	}
	for _, file := range files {
		if toolchain.KindOf(file) == toolchain.Python || hasSuffix(file, ".h", ".hpp", ".mod") {
			return fmt.Errorf("cannot build from '%s'; give MLIR, FIR, Fortran, C or an object", file)
		}
		if err := checkOutputName(file, b.output); err != nil {
			return err
		}
	}
	return nil
}

func (b *building) makesProgram() bool {
	return !slices.Contains([]toolchain.Kind{toolchain.Object, toolchain.Shared, toolchain.Python}, b.kind())
}

func (b *building) kind() toolchain.Kind { return toolchain.KindOf(b.output) }

func (b *building) run(files []string) (err error) {
	if b.makesProgram() && (b.kind() != toolchain.Other || hasSuffix(b.output, ".mlir", ".fir", ".h")) {
		caution("'%s' will be a program, whatever its name", b.output)
	}
	if b.kind() == toolchain.Python {
		warnOfModuleName(b.output)
	}
	b.workshop, err = toolchain.Open()
	if err != nil {
		return err
	}
	defer b.workshop.Close()
	status := &progress{out: os.Stderr}
	defer status.stop()
	if stderrIsTerminal() {
		status.startAfter(time.Second)
	}
	b.workshop.Messages, b.workshop.Announce, b.workshop.Verbose = status, status.announce, b.verbose
	b.options.Warn = func(w memlower.Warning) { status.above(func() { warn(b.placed(w)) }) }
	b.CPU, b.Debug = b.options.CPU, b.options.Debug

	for _, file := range files {
		if err := b.read(file); err != nil {
			return b.blame(err)
		}
	}
	if b.kind() == toolchain.Python {
		return b.blame(b.buildPython())
	}
	made, err := b.make(b.lowerAll)
	if err != nil {
		return b.blame(err)
	}
	if b.kind() == toolchain.Object {
		return writeOutput(b.output, bytes.NewReader(made))
	}
	return writeOutput(b.output, executable{bytes.NewReader(made)})
}

// read parses a file, or keeps it for the compiler.
func (b *building) read(file string) (err error) {
	b.workshop.Announce("reading " + file)
	if _, err := os.Stat(file); err != nil && file != standardStream {
		return fmt.Errorf("cannot read '%s': %w", file, systemCause(err))
	}
	in := &input{name: file}
	switch toolchain.KindOf(file) {
	case toolchain.Other:
		err = b.workshop.Await(func() (err error) {
			in.source, err = readInput(file)
			return err
		})
	case toolchain.Fortran:
		var fir string
		fir, err = b.FIR(b.workshop, file, b.options.RuntimeChecks)
		in.source = firSource(file, fir)
	default:
		b.Files = append(b.Files, file)
		return nil
	}
	if err != nil {
		return err
	}
	if file == standardStream {
		in.name = in.source.Name
	}
	b.inputs = append(b.inputs, in)
	return b.workshop.Await(func() (err error) {
		in.module, err = parser.ParseSource(in.source)
		return err
	})
}

// lowerAll returns a program for each input. --entry names a function of the first.
func (b *building) lowerAll() (programs []*lower.Program, err error) {
	options, linked := *b.options, len(b.inputs)+len(b.Files)+len(b.Libraries) > 1
	if options.Entry != "" && len(b.inputs) == 0 {
		return nil, usageError{errors.New("--entry names a function in MLIR or FIR, but no input is either")}
	}
	for _, in := range b.inputs {
		b.workshop.Announce("lowering " + in.name)
		var program *lower.Program
		if b.makesProgram() {
			program, err = lower.Executable(in.module, options, linked)
		} else {
			program, err = lower.Lower(in.module, options)
		}
		if err != nil {
			return nil, err
		}
		programs, options.Entry = append(programs, program), ""
	}
	return programs, nil
}

// make lowers the inputs in this way, and returns what the compiler makes of them.
func (b *building) make(lowerAll func() ([]*lower.Program, error)) ([]byte, error) {
	var programs []*lower.Program
	err := b.workshop.Await(func() (err error) {
		programs, err = lowerAll()
		return err
	})
	if err != nil {
		return nil, err
	}
	modules := make([]toolchain.Module, len(programs))
	for i, program := range programs {
		modules[i].Name = b.inputs[i].name
		modules[i].Output, err = outputOf(program, nil)
		if err != nil {
			return nil, err
		}
		b.options.Target = cmp.Or(b.options.Target, modules[i].Triple)
	}
	for _, module := range modules {
		if !target.Suits(module.Triple, b.options.Target) {
			return nil, fmt.Errorf("'%s' is not for %s, as another input is; name one machine for all with --target",
				module.Name, b.options.Target)
		}
	}
	product := toolchain.Product{Path: b.output, Triple: b.options.Target, OpaquePointers: b.options.OpaquePointers}
	return b.Make(b.workshop, modules, product)
}

// placed moves a warning about the FIR of a Fortran file to the source.
func (b *building) placed(w memlower.Warning) memlower.Warning {
	for _, in := range b.inputs {
		if in.isFortran() && in.source.Name == w.File {
			return inFortran(in.source, w)
		}
	}
	return w
}

// blame does the same for errors.
func (b *building) blame(err error) error {
	var report *diag.Report
	for _, in := range b.inputs {
		if in.isFortran() && errors.As(err, &report) && report.Source == in.source {
			return fortranErrors{report}
		}
	}
	return err
}
