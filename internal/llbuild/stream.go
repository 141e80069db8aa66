package llbuild

import llvm "github.com/llir/llvm/ir"

// Text is a printed unit.
type Text struct {
	// Header has to stand before all code: the target, and named types.
	Header string
	Code   string
}

// A Printer prints one unit. It is called from several goroutines.
type Printer func(*llvm.Module) Text

// A Stream lowers a program. It hands each unit to print and then drops it, so that only the text piles up, and
// returns the texts in a fixed order.
type Stream func(print Printer) ([]Text, error)
