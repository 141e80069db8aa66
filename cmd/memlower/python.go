package main

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/internal/cabi"
	"github.com/memlower/memlower/internal/toolchain"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

// buildPython writes a module and its library, whose name holds a hash of its content. So a module never meets the
// library of another build: not after a failure between the two writes, and not in a process that reloads it, where
// the system would hand back the library that it has already opened under that name.
func (b *building) buildPython() error {
	var described *lower.Interface
	library, err := b.make(func() (programs []*lower.Program, err error) {
		var modules []*parser.Module
		for _, in := range b.inputs {
			modules = append(modules, in.module)
		}
		b.workshop.Announce("lowering")
		programs, described, err = lower.ForPython(modules, *b.options)
		return programs, err
	})
	if err != nil {
		return err
	}
	path, _ := followLinks(b.output)
	folder, file := filepath.Split(path)
	module, hash := strings.TrimSuffix(file, filepath.Ext(file)), fnv.New64a()
	hash.Write(library)
	name := fmt.Sprintf("%s.%016x%s", module, hash.Sum64(), toolchain.LibrarySuffix(b.options.Target))

	_, absent := os.Stat(folder + name)
	if err := writeOutput(folder+name, executable{bytes.NewReader(library)}); err != nil {
		return err
	}
	if err := writeOutput(b.output, bytes.NewReader(emit.PythonModule(described, name))); err != nil {
		if absent != nil {
			os.Remove(folder + name)
		}
		return err
	}
	removeStale(folder+".", module, `\.[0-9a-f]{16}\.(so|dylib|dll)`, name)
	// Python would take the old module's bytecode for that of one with the same size, written in the same second.
	removeStale(folder+"__pycache__", module, `\.[\w-]+(\.opt-\d)?\.pyc`, "")
	return nil
}

// removeStale removes the files whose name is that of a module and then matches a pattern, except for one.
func removeStale(folder, module, pattern, keep string) {
	suffix := regexp.MustCompile("^" + pattern + "$")
	entries, _ := os.ReadDir(folder) // what stays behind does no harm to the new module
	for _, entry := range entries {
		rest, found := strings.CutPrefix(entry.Name(), module)
		if found && suffix.MatchString(rest) && entry.Name() != keep {
			os.Remove(folder + string(filepath.Separator) + entry.Name())
		}
	}
}

// warnOfModuleName warns if an import statement will not reach the module at a path.
func warnOfModuleName(path string) {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if err := cabi.CheckPythonModule(name); err != nil {
		caution("'import %s' will not work: %v", name, err)
	}
	rival := strings.TrimSuffix(path, filepath.Ext(path)) + ".so"
	if _, err := os.Stat(rival); err == nil {
		caution("'import %s' will not work: Python looks at '%s' first; remove that", name, rival)
	}
}
