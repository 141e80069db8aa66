package lower

import (
	"path/filepath"
	"slices"

	"github.com/memlower/memlower/internal/cabi"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/internal/parallel"
	"github.com/memlower/memlower/lower/internal/dialect/function"
	"github.com/memlower/memlower/lower/internal/ops"
)

// An Interface is what another language can call in a module, ready for package emit.
type Interface = opaque.Of[*cabi.Interface]

// ForC verifies a module and describes the functions that have a C interface. If none has, it describes those that
// Options.CInterface would give one, with a warning.
func ForC(module *opaque.Of[*ir.Module], options Options) (*Interface, error) {
	m, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	if firstWrapped(m) == nil {
		if m, err = declare(module, Options{Target: options.Target, CInterface: true}); err != nil {
			return nil, err
		}
		if s := firstWrapped(m); s != nil {
			options.warn(m.Input, s.Op.Pos, "no function is defined with llvm.emit_c_interface, "+
				"so the header declares every public one; lower the file with --c-interface")
		}
	}
	return describe(m, function.CExports(m, options.warner(m)))
}

// firstWrapped returns the first function that has a body and a C interface, or nil.
func firstWrapped(m *ops.Module) *ops.Symbol {
	for _, s := range m.Items {
		if s.Also != nil && !s.Op.Regions[0].Empty() {
			return s
		}
	}
	return nil
}

// ForFortran verifies a module and describes the functions that Options.FortranInterface wraps.
func ForFortran(module *opaque.Of[*ir.Module], options Options) (*Interface, error) {
	m, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	return describe(m, function.FortranExports(m, options.warner(m)))
}

func describe(m *ops.Module, exports []function.Export) (*Interface, error) {
	names, problems := make([][]string, len(m.Items)), make([][]*diag.Diagnostic, len(m.Items))
	parallel.For(len(m.Items), func(i int) {
		var op *ir.Op
		if op, problems[i] = m.Load(m.Items[i]); op != nil && op.Name == "func.func" && !op.Regions[0].Empty() {
			names[i] = make([]string, len(op.Body().Args))
			for n, arg := range op.Body().Args {
				names[i][n] = arg.Name
			}
		}
	})
	if all := slices.Concat(problems...); len(all) > 0 {
		return nil, diag.NewReport(m.Source, all...)
	}
	described := &cabi.Interface{Target: &m.Target, File: filepath.Base(m.Source.Name)}
	for i, s := range m.Items {
		if len(exports) > 0 && exports[0].Item == s {
			exports[0].Args = names[i]
			described.Functions, exports = append(described.Functions, exports[0].Function), exports[1:]
		}
	}
	return opaque.Wrap(described), nil
}

// addWrappers gives functions the wrappers whose names depend on those of all others.
func addWrappers(m *ops.Module, options Options) {
	exports := function.CExports(m, func(diag.Pos, string) {}) // its warnings are about the header
	if options.FortranInterface {
		exports = append(exports, function.FortranExports(m, options.warner(m))...)
	}
	for _, e := range exports {
		if e.Define != nil {
			e.Item.Wrappers = append(e.Item.Wrappers, e.Define)
		}
	}
}
