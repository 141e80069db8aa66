package memlower

import (
	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

// CHeader returns a header for C and C++ that declares the C interfaces which [Lower] emits with the same arguments.
func CHeader(name string, source []byte, options Options) ([]byte, error) {
	return header(name, source, options, lower.ForC, emit.CHeader)
}

// FortranModule returns a Fortran module, named after the file name, that declares the wrappers which [Lower] emits
// with Options.FortranInterface.
func FortranModule(name string, source []byte, options Options) ([]byte, error) {
	return header(name, source, options, lower.ForFortran, emit.FortranModule)
}

func header(name string, source []byte, options Options,
	describe func(*parser.Module, Options) (*lower.Interface, error), print func(*lower.Interface) []byte) ([]byte, error) {
	module, err := parser.Parse(name, source)
	if err != nil {
		return nil, export(err)
	}
	described, err := describe(module, options)
	if err != nil {
		return nil, export(err)
	}
	return print(described), nil
}
