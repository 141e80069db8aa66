package llbuild

import (
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// Output is a lowered program.
type Output struct {
	// Texts are in a fixed order.
	Texts []Text
	Facts
	// Err, if set, reports the mistakes in the bodies of functions and globals, and there is nothing else.
	Err error
}

// Facts are what it takes to build a program, besides its text.
type Facts struct {
	Main Main
	// Triple is empty if the text names no target.
	Triple string
	// FlangRuntime says that the program calls flang's run-time library.
	FlangRuntime bool
	// OpenMP says that it is to be linked with OpenMP's.
	OpenMP bool
}

// Main is the kind of function that a program defines under that name.
type Main int

// The kinds of main.
const (
	NoMain Main = iota
	// CMain suits C's start-up code: it takes nothing or argc first, and returns a status.
	CMain
	OtherMain
)

// Main returns the kind of the input's main. flang's -fdefault-integer-8 widens both argc and the status.
func (p *Program) Main() Main {
	main := p.Symbols["main"]
	if main == nil || !main.Defined || !types.IsFunc(main.Content) {
		return NoMain
	}
	sig := main.Content.(*types.FuncType)
	returnsStatus := sig.RetType.Equal(types.I32) || sig.RetType.Equal(types.I64)
	takesNothing := len(sig.Params) == 0 && !sig.Variadic
	takesCount := len(sig.Params) > 0 && (sig.Params[0].Equal(types.I32) || sig.Params[0].Equal(sig.RetType))
	if returnsStatus && (takesNothing || takesCount) {
		return CMain
	}
	return OtherMain
}

// CallsFlangRuntime reports whether the unit declares a function of that library.
func (u *Unit) CallsFlangRuntime() bool {
	return slices.ContainsFunc(u.Module.Funcs, func(fn *llvm.Func) bool {
		return len(fn.Blocks) == 0 && strings.HasPrefix(fn.GlobalName, "_Fortran")
	})
}
