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
	var names, files []string
	for i, module := range modules {
		var err error
		compilations[i], exports[i], err = pythonExports(module, options)
		if err != nil {
			return nil, nil, err
		}
		for _, e := range exports[i] {
			names = append(names, e.Name)
		}
		files = append(files, filepath.Base(compilations[i].Input.Source.Name))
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

// pythonExports holds all bodies at once, since what a function writes depends on those that it calls.
func pythonExports(module *opaque.Of[*ir.Module], options Options) (*compilation, []function.Export, error) {
	c, err := declare(module, options)
	if err != nil {
		return nil, nil, err
	}
	ops := make([]*ir.Op, len(c.Items))
	c.options.Warn = nil // lowering repeats these warnings
	mistakes := c.runAll(through(checking), parallel.For, func(j *job) {
		if j.item.Signature != nil {
			ops[j.number] = j.op
		}
	})
	c.options.Warn = options.Warn
	if len(mistakes) > 0 {
		return nil, nil, c.report(mistakes...)
	}
	loaded := map[*codegen.Item]*ir.Op{}
	for i, item := range c.Items {
		loaded[item] = ops[i]
	}
	return c, function.PythonExports(c.Module, loaded, c.warn), nil
}
