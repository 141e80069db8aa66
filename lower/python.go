package lower

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/memlower/memlower/internal/cabi"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/internal/parallel"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/function"
)

// ForPython lowers the modules of one library, with a wrapper for each function that Python can call, and describes
// those functions.
func ForPython(modules []*opaque.Of[*ir.Module], options Options) ([]*Program, *Interface, error) {
	compilations, exports := make([]*compilation, len(modules)), make([][]function.Export, len(modules))
	loaded := map[*codegen.Item]*ir.Op{}
	var library []*codegen.Module
	for i, module := range modules {
		c, err := declare(module, options)
		if err != nil {
			return nil, nil, err
		}
		if err := c.loadFunctions(loaded); err != nil {
			return nil, nil, err
		}
		compilations[i], library = c, append(library, c.Module)
	}
	function.AddTwins(library)

	var names, files []string
	for i, c := range compilations {
		exports[i] = function.PythonExports(c.Module, loaded, c.warn)
		for _, e := range exports[i] {
			names = append(names, e.Name)
		}
		files = append(files, filepath.Base(c.Input.Source.Name))
	}
	if names == nil {
		return nil, nil, errors.New("no input has a public func.func that Python can call")
	}

	described := &cabi.Interface{File: strings.Join(files, ", ")}
	spellings := cabi.SpellInPython("f", names)
	programs := make([]*Program, len(modules))
	for i, c := range compilations {
		for _, e := range exports[i] {
			e.NameInPython(c.Module, spellings[len(described.Functions)], c.warn)
			e.Item.Wrappers = append(e.Item.Wrappers, e.Define)
			if described.Functions == nil {
				e.Item.Wrappers = append(e.Item.Wrappers, function.DefinePythonFree)
			}
			described.Functions = append(described.Functions, e.Function)
		}
		var err error
		programs[i], err = c.lower("")
		if err != nil {
			return nil, nil, err
		}
	}
	return programs, opaque.Wrap(described), nil
}

// loadFunctions adds the op of each function to a map. All bodies are held at once, since what a function writes
// depends on those that it calls.
func (c *compilation) loadFunctions(loaded map[*codegen.Item]*ir.Op) error {
	ops, warn := make([]*ir.Op, len(c.Items)), c.options.Warn
	c.options.Warn = nil // lowering repeats these warnings
	mistakes := c.runAll(through(checking), parallel.For, func(j *job) {
		if j.item.Signature != nil {
			ops[j.number] = j.op
		}
	})
	c.options.Warn = warn
	if len(mistakes) > 0 {
		return c.report(mistakes...)
	}
	for i, op := range ops {
		if op != nil {
			loaded[c.Items[i]] = op
		}
	}
	return nil
}
