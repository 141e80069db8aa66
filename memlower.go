// Package memlower lowers MLIR on tensors or memrefs, and flang's FIR, to LLVM IR.
//
// It is safe for concurrent use, and it never prints, exits or touches a file.
package memlower

import (
	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

// Options has a field for each lowering flag of the command. The zero value gives IR that LLVM 14 to 22 accept.
// Fields may be added, so set them by name.
type Options = lower.Options

// A Warning is what Options.Warn is called with.
type Warning = lower.Warning

// Lower returns the LLVM assembly for the MLIR or FIR text in source. Diagnostics, run-time checks and debug
// information call the text name. The same arguments give the same bytes.
//
// Mistakes in source are returned as an [*Error]. Lower neither changes source nor keeps it.
func Lower(name string, source []byte, options Options) ([]byte, error) {
	module, err := parser.Parse(name, source)
	if err != nil {
		return nil, export(err)
	}
	program, err := lower.Lower(module, options)
	if err != nil {
		return nil, export(err)
	}
	llvmIR, err := emit.LLVM(program)
	return llvmIR, export(err)
}
