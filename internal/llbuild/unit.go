package llbuild

import (
	"fmt"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A Symbol is a function or global variable of the output.
type Symbol struct {
	Name    string
	Content Type // *types.FuncType for a function
	Space   int
	Pos     diag.Pos
	Defined bool // by the input, which gave it a body or a value
	// Replaceable says that it is a private constant, which is left out if the code reads only what is Derived from it.
	Replaceable bool
	// OnUse, if set, emits the symbol the first time that anything refers to it.
	OnUse func(*Unit)
}

// A Program is what all units share. It is only read once lowering has begun.
type Program struct {
	Target
	Input *ir.Module
	Items int // how many top-level ops define something
	// RuntimeChecks and Debug say that checks and line tables are wanted.
	RuntimeChecks, Debug bool
	// PlainLoops keeps every loop as the input has it.
	PlainLoops bool
	// FastMath allows FMA, the reordering of sums, and approximate elementary functions.
	FastMath bool
	// Threads says that parallel loops run on the threads of OpenMP.
	Threads bool
	Symbols map[string]*Symbol // those of the input, by their name in the output
	// Explaining says that the code is built only to be read by package explain, and will never run.
	Explaining bool
	// Library returns the body of a function that memlower can supply itself, or nil.
	Library func(name string, sig *types.FuncType) Body
}

// A Body fills in a function.
type Body func(b *Builder, params []Value)

// A Need is a declaration, helper or named type that several units may use and the output holds once.
type Need struct {
	Name   string
	Define func(*Unit)
}

// A Unit is the LLVM IR for one top-level op. Units are built and printed independently.
type Unit struct {
	*Program
	Module llvm.Module
	Needs  []Need
	// Reads and Replaced list the Replaceable symbols that the unit has asked for, and still needs or does not.
	Reads, Replaced []*Symbol
	Hooks           []Hook
	Kept            []Value  // functions that LLVM must not drop early
	Pos             diag.Pos // of the op being lowered
	Op              *ir.Op   // that op; nil in a unit that holds a Need
	Number          int      // the place of the item among all, or noItem
	// Evaluating says that the unit is a global, whose code runs at compile time.
	Evaluating bool
	unchecked  bool // during WithoutChecks

	name    string
	nodes   int  // metadata nodes that its functions have numbered
	derives bool // it has asked for a Derived constant
	ahead   bool // within Speculate
	needed  map[string]bool
	strings map[string]Value
}

// NewUnit starts the unit for the symbol with this name.
func (p *Program) NewUnit(name string) *Unit {
	if len(name) > longestName { // each private constant repeats it
		name = fmt.Sprintf("%s.%x", name[:longestName], hashOf(name))
	}
	return &Unit{Program: p, Number: noItem, name: name}
}

const noItem = -1

// Need asks for define to run once for the whole output, in a unit of its own.
func (u *Unit) Need(name string, define func(*Unit)) {
	if u.needed == nil {
		u.needed = map[string]bool{}
	}
	if !u.needed[name] {
		u.needed[name] = true
		u.Needs = append(u.Needs, Need{name, define})
	}
}

// Address returns a pointer to a symbol.
func (u *Unit) Address(s *Symbol) Value {
	if s.Replaceable {
		u.Reads = append(u.Reads, s)
	}
	if s.OnUse != nil {
		u.Need(s.Name, s.OnUse)
	}
	return Literal(u.PointerIn(s.Content, s.Space), GlobalIdent(s.Name))
}

// A Callee is a function pointer with the signature under which it is called.
type Callee struct {
	Address Value
	Sig     *types.FuncType
}

// Extern returns a function of libc, of a run-time library, or of LLVM itself.
func (u *Unit) Extern(name string, sig *types.FuncType) Callee {
	symbol := u.Symbols[name]
	if symbol == nil {
		symbol = u.Import(name, sig)
	} else if theirs, ok := symbol.Content.(*types.FuncType); !ok || symbol.Defined && !SameABI(theirs, sig) {
		panic(diag.Errorf(u.Pos, "this op calls the library function '%s', "+
			"but the input uses that name for something else", name).
			Note(symbol.Pos, "rename this"))
	}
	return Callee{u.Address(symbol), sig}
}

// Import returns a function that is declared when it is used, or defined if the Library has it. That definition is
// weak, so that the user's own wins.
func (p *Program) Import(name string, sig *types.FuncType) *Symbol {
	return &Symbol{Name: name, Content: sig, OnUse: func(u *Unit) {
		fn := u.NewFunc(name, sig)
		if body := u.Library(name, sig); body != nil {
			fn.Linkage = enum.LinkageWeak
			u.Define(fn, body)
		} else {
			u.ExtendParams(fn)
		}
	}}
}

// Helper returns an internal function, which is defined once however many units ask for this name.
func (u *Unit) Helper(name string, sig *types.FuncType, body Body) Callee {
	name = u.FreshName("memlower." + name)
	return Callee{u.Address(&Symbol{Name: name, Content: sig, OnUse: func(u *Unit) {
		fn := u.NewFunc(name, sig)
		fn.Linkage = enum.LinkageInternal
		u.Define(fn, body)
	}}), sig}
}

// FreshName changes name until it is none of the input's.
func (p *Program) FreshName(name string) string {
	for p.Symbols[name] != nil {
		name += "_"
	}
	return name
}

// SameABI reports whether two signatures differ at most in what their pointers point to.
func SameABI(a, b *types.FuncType) bool {
	outline := func(sig *types.FuncType) string {
		var out strings.Builder
		for _, t := range append([]Type{sig.RetType}, sig.Params...) {
			if _, ok := t.(*Pointer); !ok {
				out.WriteString(t.String())
			}
			out.WriteByte(',')
		}
		return out.String()
	}
	return a.Variadic == b.Variadic && outline(a) == outline(b)
}

// NewFunc adds a function with no body yet.
func (u *Unit) NewFunc(name string, sig *types.FuncType) *llvm.Func {
	fn := &llvm.Func{
		GlobalIdent: llvm.GlobalIdent{GlobalName: name}, Sig: sig, Params: make([]*llvm.Param, len(sig.Params)),
	}
	for i, t := range sig.Params {
		fn.Params[i] = &llvm.Param{Typ: t}
	}
	u.Module.Funcs = append(u.Module.Funcs, fn)
	return fn
}

// NewGlobal adds a variable. With a nil init it is a declaration.
func (u *Unit) NewGlobal(s *Symbol, init constant.Constant) *llvm.Global {
	global := &llvm.Global{
		GlobalIdent: llvm.GlobalIdent{GlobalName: s.Name}, ContentType: s.Content, Init: init,
		AddrSpace: types.AddrSpace(u.addressSpace(s.Space)),
	}
	if init == nil {
		global.Linkage = enum.LinkageExternal
	}
	u.Module.Globals = append(u.Module.Globals, global)
	return global
}

// Private adds a constant that only this unit refers to, and returns its address.
func (u *Unit) Private(kind string, init constant.Constant) Value {
	name := u.FreshName(fmt.Sprintf("%s.%s.%d", u.name, kind, len(u.Module.Globals)))
	symbol := &Symbol{Name: name, Content: init.Type()}
	global := u.NewGlobal(symbol, init)
	global.Linkage, global.Immutable, global.UnnamedAddr = enum.LinkagePrivate, true, enum.UnnamedAddrUnnamedAddr
	return u.Address(symbol)
}

// CString returns the address of text with a NUL after it.
func (u *Unit) CString(text string) Value {
	if u.strings == nil {
		u.strings = map[string]Value{}
	}
	if u.strings[text] == nil {
		u.strings[text] = u.Private("str", constant.NewCharArrayFromString(text+"\x00"))
	}
	return u.strings[text]
}
