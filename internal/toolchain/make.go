package toolchain

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/memlower/memlower/internal/llbuild"
)

// A Module is a lowered input.
type Module struct {
	Name string
	*llbuild.Output
}

// A Product is what a build is to make.
type Product struct {
	// Path is where the caller will put it. Its Kind is Object, Shared, Python for the library of one, or a program.
	Path string
	// Triple is empty for this machine.
	Triple         string
	OpaquePointers bool
}

// A maker is one build of a product.
type maker struct {
	*Build
	*Workshop
	Product
	platform platform
}

// Make compiles the modules and the sources among b.Files, links them with the other files, and returns the result.
func (b *Build) Make(w *Workshop, modules []Module, product Product) ([]byte, error) {
	m := &maker{b, w, product, platformOf(product.Triple)}
	var objects []string
	for _, module := range modules {
		object, err := m.compileModule(module)
		if err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
	for _, file := range b.Files {
		object, err := m.objectOf(file)
		if err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
	made, err := m.link(objects)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(made)
}

// clang returns the compiler that the user has named, unless that is flang.
func (m *maker) clang(reason string) (string, error) {
	if m.Compiler != "" && !isFlang(commandWords(m.Compiler)) {
		return m.Compiler, nil
	}
	return find("clang", reason, m.OpaquePointers)
}

// Flang returns the compiler that the user has named, if that is flang, and else looks for one.
func (b *Build) Flang() (string, error) {
	if isFlang(commandWords(b.Compiler)) {
		return b.Compiler, nil
	}
	return FindFlang()
}

// compileModule lets flang compile what needs its runtime, so that Fortran alone needs no clang.
func (m *maker) compileModule(module Module) (object string, err error) {
	m.Announce("compiling " + module.Name)
	compiler := m.Compiler
	switch {
	case compiler != "":
	case module.FlangRuntime || KindOf(module.Name) == Fortran:
		compiler, err = FindFlang()
	default:
		compiler, err = m.clang("to compile '" + module.Name + "'")
	}
	if err != nil {
		return "", err
	}
	source, err := m.save(module.Name, ".ll", module)
	if err != nil {
		return "", err
	}
	// A compiler that succeeds only has to say that the IR names no target.
	return m.compile(compiler, io.Discard, module.Name, source)
}

// objectOf compiles a file if it is source.
func (m *maker) objectOf(file string) (string, error) {
	if KindOf(file) != Source {
		return file, nil
	}
	m.Announce("compiling " + file)
	compiler, err := m.clang("to compile '" + file + "'")
	if err != nil {
		return "", err
	}
	arguments := append(m.preprocessorFlags(), "-Qunused-arguments", "-Wno-override-module", asOperand(file))
	if m.CPU != "" {
		arguments = append(arguments, cpuFlag(m.CPU))
	}
	if m.Debug {
		arguments = append(arguments, "-g")
	}
	return m.compile(compiler, m.Messages, file, arguments...)
}

func (b *Build) preprocessorFlags() (flags []string) {
	for _, folder := range b.Includes {
		flags = append(flags, "-I", folder)
	}
	for _, macro := range b.Macros {
		flags = append(flags, "-D", macro)
	}
	return flags
}

// asOperand keeps a compiler from taking a path for an option, or for a file of options.
func asOperand(path string) string {
	if path[0] == '-' || path[0] == '@' {
		return "./" + path
	}
	return path
}

func (m *maker) compile(compiler string, warnings io.Writer, name string, arguments ...string) (string, error) {
	object := m.newFile(name, ".o")
	flags := slices.Concat(m.flags(compiler, m.Triple), m.platform.positionFlags(), arguments)
	if err := m.call(compiler, warnings, append(flags, "-c", "-o", object)...); err != nil {
		return "", err
	}
	if _, err := os.Stat(object); err != nil { // gcc takes LLVM IR for the linker's, and succeeds
		return "", fmt.Errorf("'%s' made no object of '%s'; --cc must name clang or flang", compiler, name)
	}
	return object, nil
}

func (m *maker) link(objects []string) (string, error) {
	kind := KindOf(m.Path)
	if kind == Object && len(objects) == 1 && KindOf(objects[0]) == Object {
		return objects[0], nil
	}
	m.Announce("linking " + m.Path)
	needs := needsOf(objects)
	linker, err := m.linker(kind, needs)
	if err != nil {
		return "", err
	}
	arguments, err := m.linkerArguments(kind, objects)
	if err != nil {
		return "", err
	}
	made, openMP := m.newFile(m.Path, ".out"), needs.OpenMP && kind != Object
	flags := append(m.flags(linker, m.Triple), m.platform.linkerFlags(linker)...)
	return made, m.callLinker(linker, m.Messages, openMP, slices.Concat(flags, arguments, []string{"-o", made}))
}

func (m *maker) linker(kind Kind, needs llbuild.Facts) (string, error) {
	reason := "to link '" + m.Path + "'"
	switch {
	case kind == Object: // flang cannot merge objects
		return m.clang(reason)
	case needs.FlangRuntime:
		return m.Flang()
	case m.Compiler != "":
		return m.Compiler, nil
	}
	clang, missing := m.clang(reason)
	if missing == nil {
		return clang, nil
	}
	if flang, err := FindFlang(); err == nil {
		return flang, nil
	}
	return "", missing
}

// needsOf looks for the names of the runtimes' functions in objects and archives, which an earlier build may have made.
func needsOf(objects []string) (needs llbuild.Facts) {
	for _, path := range objects {
		if KindOf(path) == Shared {
			continue
		}
		content, _ := os.ReadFile(path) // the linker reports a file that cannot be read
		needs.FlangRuntime = needs.FlangRuntime || bytes.Contains(content, []byte("_FortranA"))
		needs.OpenMP = needs.OpenMP || bytes.Contains(content, []byte("GOMP_parallel"))
	}
	return needs
}

func (m *maker) linkerArguments(kind Kind, objects []string) ([]string, error) {
	if kind == Object {
		arguments := []string{"-r", "-nostdlib", "-Qunused-arguments"}
		for _, object := range objects {
			arguments = append(arguments, asOperand(object))
		}
		return arguments, nil
	}
	arguments, err := m.linkArguments(objects)
	if kind != Shared && kind != Python {
		return arguments, err
	}
	path, noFolder := filepath.Abs(m.Path)
	return append(m.platform.sharedFlags(kind, path), arguments...), cmp.Or(err, noFolder)
}
