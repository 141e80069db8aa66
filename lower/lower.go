// Package lower verifies a parsed module and lowers it to LLVM IR.
package lower

import (
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/internal/parallel"
	"github.com/memlower/memlower/lower/internal/ops"
	"github.com/memlower/memlower/lower/internal/runtime"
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
	// Warn, if set, is called with each warning, in the caller's goroutine.
	Warn func(Warning)
}

// A Program is a module whose symbols are declared, ready for package emit.
type Program = opaque.Of[llbuild.Stream]

func newModule(module *opaque.Of[*ir.Module], options Options, dialects []*ops.Dialect) (*ops.Module, error) {
	input := opaque.Unwrap(module)
	target, err := chooseTarget(input, options)
	if err != nil {
		return nil, err
	}
	m := ops.NewModule(input, &llbuild.Program{
		Target:  target,
		Symbols: map[string]*llbuild.Symbol{},
		Input:   input, RuntimeChecks: options.RuntimeChecks, Debug: options.Debug, PlainLoops: options.PlainLoops,
		Library: runtime.Library,
	}, dialects)
	m.CInterface = options.CInterface
	return m, nil
}

// declare verifies the top level of a module.
func declare(module *opaque.Of[*ir.Module], options Options) (*ops.Module, error) {
	m, err := newModule(module, options, dialects)
	if err != nil {
		return nil, err
	}
	var problems []*diag.Diagnostic
	if fault := diag.Catch(func() (diag.Pos, string) { return 0, "verifying the top level" }, func() { problems = m.Declare(m.Input.Body) }); fault != nil {
		return nil, diag.NewReport(m.Source, fault)
	}
	if len(problems) > 0 {
		_, more := defineItems(m, func(*llvm.Module) llbuild.Text { return llbuild.Text{} })
		return nil, diag.NewReport(m.Source, append(problems, more...)...)
	}
	return m, nil
}

// Lower verifies the top level of a module. The bodies of its functions are parsed, verified and lowered one by one
// as package emit asks for them, so errors in them come from there.
func Lower(module *opaque.Of[*ir.Module], options Options) (*Program, error) {
	m, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	start, err := startAt(m, options.Entry)
	if err != nil {
		return nil, err
	}
	addWrappers(m, options)
	return opaque.Wrap[llbuild.Stream](func(print llbuild.Printer) ([]llbuild.Text, error) {
		items, problems := defineItems(m, print)
		if items = append(items, start); len(problems) > 0 {
			return nil, diag.NewReport(m.Source, problems...)
		}
		head := m.NewUnit("")
		head.Module.TargetTriple, head.Module.DataLayout = m.Triple, m.DataLayout
		return defineNeeds(m, slices.Insert(items, 0, printPiece(head, print)), print)
	}), nil
}

// A piece is what is left of a unit once it is printed.
type piece struct {
	text     llbuild.Text
	needs    []llbuild.Need
	starters []constant.Constant
	pos      diag.Pos
}

func printPiece(unit *llbuild.Unit, print llbuild.Printer) piece {
	return piece{print(&unit.Module), unit.Needs, unit.Starters, unit.Pos}
}

func defineItems(m *ops.Module, print llbuild.Printer) ([]piece, []*diag.Diagnostic) {
	pieces, problems := make([]piece, len(m.Items)), make([][]*diag.Diagnostic, len(m.Items))
	parallel.For(len(m.Items), func(i int) {
		unit, found := m.Define(i)
		if problems[i] = found; unit == nil {
			return
		}
		if fault := ops.Emit(unit, "printing", func() { pieces[i] = printPiece(unit, print) }); fault != nil {
			problems[i] = append(found, fault)
		}
	})
	return pieces, slices.Concat(problems...)
}

// defineNeeds appends what the pieces need, in the order of first use, so the output does not depend on scheduling.
func defineNeeds(m *ops.Module, pieces []piece, print llbuild.Printer) ([]llbuild.Text, error) {
	var texts []llbuild.Text
	var starters []constant.Constant
	done := map[string]bool{}
	for i := 0; i < len(pieces); i++ {
		texts, starters = append(texts, pieces[i].text), append(starters, pieces[i].starters...)
		for _, need := range pieces[i].needs {
			if done[need.Name] {
				continue
			}
			done[need.Name] = true
			unit := m.NewUnit(need.Name)
			unit.Pos = pieces[i].pos
			if problem := ops.Emit(unit, "lowering", func() {
				need.Define(unit)
				pieces = append(pieces, printPiece(unit, print))
			}); problem != nil {
				return nil, diag.NewReport(m.Source, problem)
			}
		}
	}
	unit := m.NewUnit("")
	if unit.Module.TypeDefs = m.NamedTypes(); starters != nil {
		unit.DefineStarters(starters)
	}
	return append(texts, print(&unit.Module)), nil
}
