package lower

import (
	"path/filepath"

	"github.com/memlower/memlower/internal/cabi"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/internal/parallel"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/function"
)

// An Interface is what another language can call in a module, ready for package emit.
type Interface = opaque.Of[*cabi.Interface]

// ForC verifies a module and describes the functions that have a C interface. If none has, it describes those that
// Options.CInterface would give one, with a warning.
func ForC(module *opaque.Of[*ir.Module], options Options) (*Interface, error) {
	c, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	if c.firstWrapped() != nil {
		return c.describe(function.CExports(c.Module, c.warn))
	}
	c, err = declare(module, Options{Target: options.Target, CInterface: true})
	if err != nil {
		return nil, err
	}
	c.options.Warn = options.Warn
	if item := c.firstWrapped(); item != nil {
		c.warn(item.Op.Pos, "no function is defined with llvm.emit_c_interface, "+
			"so the header declares every public one; lower the file with --c-interface")
	}
	return c.describe(function.CExports(c.Module, c.warn))
}

// firstWrapped returns the first function that has a body and a C interface, or nil.
func (c *compilation) firstWrapped() *codegen.Item {
	for _, item := range c.Items {
		if item.Also != nil && !item.Op.Regions[0].Empty() {
			return item
		}
	}
	return nil
}

// ForFortran verifies a module and describes the functions that Options.FortranInterface wraps.
func ForFortran(module *opaque.Of[*ir.Module], options Options) (*Interface, error) {
	c, err := declare(module, options)
	if err != nil {
		return nil, err
	}
	return c.describe(function.FortranExports(c.Module, c.warn))
}

func (c *compilation) describe(exports []function.Export) (*Interface, error) {
	names := make([][]string, len(c.Items))
	mistakes := c.runAll(through(checking), parallel.For, func(j *job) {
		if j.item.Signature != nil {
			names[j.number] = function.ArgumentNames(j.op)
		}
	})
	if len(mistakes) > 0 {
		return nil, c.report(mistakes...)
	}
	described := &cabi.Interface{Target: &c.Target, File: filepath.Base(c.Input.Source.Name)}
	for i, item := range c.Items {
		for len(exports) > 0 && exports[0].Item == item {
			exports[0].Args = names[i]
			described.Functions, exports = append(described.Functions, exports[0].Function), exports[1:]
		}
	}
	return opaque.Wrap(described), nil
}

// addWrappers gives functions the wrappers whose names depend on those of all others.
func (c *compilation) addWrappers() {
	exports := function.CExports(c.Module, func(diag.Pos, string) {}) // its warnings are about the header
	if c.options.FortranInterface {
		exports = append(exports, function.FortranExports(c.Module, c.warn)...)
	}
	for _, e := range exports {
		if e.Define != nil {
			e.Item.Wrappers = append(e.Item.Wrappers, e.Define)
		}
	}
}
