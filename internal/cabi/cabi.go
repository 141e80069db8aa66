// Package cabi describes a module's functions as C, Fortran and Python see them. Lowering makes wrappers from that
// description and package emit prints declarations from it, so the two agree.
package cabi

import (
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// An Interface is what one language can call in a module.
type Interface struct {
	Target *llbuild.Target
	// File is the name of the input, without its folder.
	File      string
	Functions []Function
}

// A Function is one entry of an Interface.
type Function struct {
	// Name is its name in the input, Spelling that in the language, and Symbol that of its wrapper in the output.
	Name, Spelling, Symbol string
	Type                   *ir.FunctionType
	// Written is the type in the input, which has tensors where Type has their buffers.
	Written *ir.FunctionType
	// Writable lists the places of the tensor arguments that the function may write. For Python it has the memrefs too.
	Writable []int
	// KeepsMemRefs, for Python, says that a memref which the function returns may be one that the module still holds.
	KeepsMemRefs bool
	// Target is set for Python, whose Interface may join several modules.
	Target *llbuild.Target
	// Args holds the names of its arguments in the input. It is nil for a function with no body.
	Args []string
	// BarePointers says that there is no wrapper: Symbol is the function itself, and each memref is one pointer.
	BarePointers bool
}

// IsImported reports whether the other language has to define the function.
func (f Function) IsImported() bool { return f.Args == nil }

// ReturnsByValue reports whether the wrapper returns the function's result. Otherwise it writes any through pointers.
func (f Function) ReturnsByValue() bool {
	results := f.Type.Results
	return len(results) == 1 && (f.BarePointers || !ir.IsMemRef(results[0])) && !ir.Is[*ir.ComplexType](results[0])
}

// Word replaces each character that an identifier cannot hold with an underscore.
func Word(name string) string {
	return strings.Map(func(c rune) rune {
		if isLetter(c) || '0' <= c && c <= '9' {
			return c
		}
		return '_'
	}, name)
}

func isLetter(c rune) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// Numbered returns the first of stem, stem_2, stem_3 and so on that is free, cut to fit in limit characters.
func Numbered(stem string, limit int, isFree func(string) bool) string {
	for n, suffix := 2, ""; ; n, suffix = n+1, "_"+strconv.Itoa(n) {
		if name := stem[:min(len(stem), limit-len(suffix))] + suffix; isFree(name) {
			return name
		}
	}
}

// isExactInteger reports whether C and Fortran have an integer of this width on every target.
func isExactInteger(width int) bool { return width == 8 || width == 16 || width == 32 || width == 64 }
