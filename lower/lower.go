// Package lower verifies a parsed module and lowers it to LLVM IR.
package lower

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/internal/parallel"
)

// Options changes the output. The zero value gives IR that LLVM 14 to 22 accept.
type Options struct {
	// OpaquePointers spells every pointer type `ptr`, which needs LLVM 15.
	OpaquePointers bool
	// Entry, if set, names a function with no arguments at which the program starts: main calls it and prints its
	// scalar results.
	Entry string
	// RuntimeChecks makes the program stop with a message at its first bad index, slice, cast or allocation.
	RuntimeChecks bool
	// Debug adds DWARF line tables and the names of functions.
	Debug bool
	// PlainLoops emits each loop once and in the order written. The results are the same.
	PlainLoops bool
	// CInterface adds _mlir_ciface_NAME for every public function, as llvm.emit_c_interface does for one.
	CInterface bool
	// FortranInterface adds, for every public function, a wrapper that takes Fortran's C descriptors.
	FortranInterface bool
	// Target is an LLVM triple for x86-64, AArch64, RISC-V 64, i386 or wasm32. It sets the data layout and the width
	// of index too. If it is empty, the module's attributes decide; with none, the output suits any 64-bit machine.
	Target string
	// CPU names the processor that the output may rely on: "native", a level from "x86-64" to "x86-64-v4", or one
	// of AArch64 such as "neoverse-n1". If it is empty, the output runs on any processor of the target.
	CPU string
	// FastMath allows fused multiply-adds, the reordering of sums, and inline elementary functions that are within
	// 4 ulp. NaN and infinity still behave.
	FastMath bool
	// Threads runs parallel loops on the threads of OpenMP, whose runtime the program must then be linked with.
	Threads bool
	// Warn, if set, is called with each warning, in the caller's goroutine.
	Warn func(Warning)
}

// A Program is a lowered module, ready for package emit.
type Program = opaque.Of[*llbuild.Output]

// Lower verifies and lowers a module. Its error is about the top level. Mistakes in the bodies of functions and globals
// are kept in the Program, and emit.LLVM returns them.
func Lower(module *opaque.Of[*ir.Module], options Options) (*Program, error) {
	c, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	return c.lower(options.Entry)
}

// Executable is Lower for a program that is to be run. A main that gives no exit status is taken as Options.Entry.
// One that is missing is an error, unless the program is linked with other objects.
func Executable(module *opaque.Of[*ir.Module], options Options, linked bool) (*Program, error) {
	c, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	if main := c.Main(); options.Entry == "" && (main == llbuild.OtherMain || main == llbuild.NoMain && !linked) {
		return c.lower("main")
	}
	return c.lower(options.Entry)
}

func (c *compilation) lower(entry string) (*Program, error) {
	output := &llbuild.Output{Facts: llbuild.Facts{Main: c.Main(), Triple: c.Triple, OpenMP: c.Threads}}
	var start piece
	var cannotStart error
	if entry != "" {
		start, cannotStart = c.startAt(entry)
		output.Main = llbuild.CMain
	}
	c.addWrappers()

	items := make([]piece, len(c.Items))
	mistakes := c.runAll(pipeline, parallel.For, func(j *job) { items[j.number] = j.piece })
	switch {
	case len(mistakes) > 0:
		output.Err = c.report(mistakes...)
	case cannotStart != nil:
		return nil, cannotStart
	default:
		c.dropReplaced(items)
		output.Err = c.link(output, append(items, start))
	}
	return opaque.Wrap(output), nil
}
