package cabi

import (
	_ "embed"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// PythonRuntime is the part that all Python modules share.
//
//go:embed runtime.py
var PythonRuntime string

const (
	// PythonFree is the symbol by which Python reaches the free that goes with the library's malloc.
	PythonFree = "_mlir_python.free"
	// PythonLibrary names a module's library, and PythonCallPrefix starts the name of the object that calls a function.
	PythonLibrary, PythonCallPrefix = "_library", "_call_"
)

// NumPyType returns NumPy's name for a scalar type or for the elements of a memref, or "" if it has none.
func NumPyType(target *llbuild.Target, t ir.Type) string {
	if ir.IsMemRef(t) {
		t, _ = ir.Contents(t)
	}
	switch t := t.(type) {
	case *ir.IntegerType:
		switch {
		case t.Width == 1:
			return "bool_"
		case isExactInteger(t.Width):
			return strings.TrimSuffix(CStored(target, t).Name, "_t")
		}
	case *ir.FloatType:
		switch {
		case t == ir.F16, t == ir.F32, t == ir.F64:
			return fmt.Sprint("float", t.Width)
		case t.Width == target.LongDoubleBits:
			return "longdouble"
		}
	case *ir.ComplexType:
		complexes := map[string]string{"float32": "complex64", "float64": "complex128", "longdouble": "clongdouble"}
		return complexes[NumPyType(target, t.Elem)]
	}
	if t == ir.Index {
		return fmt.Sprint("int", target.IndexType.BitSize)
	}
	return ""
}

// CheckPython returns why Python cannot call f, or nil.
func (f Function) CheckPython(target *llbuild.Target) error {
	written := slices.Concat(f.Written.Inputs, f.Written.Results)
	for i, t := range slices.Concat(f.Type.Inputs, f.Type.Results) {
		if NumPyType(target, t) == "" {
			return fmt.Errorf("no NumPy type matches %s", written[i])
		}
	}
	return nil
}

const pythonKeywords = `False None True and as assert async await break class continue def del elif else except finally
	for from global if import in is lambda nonlocal not or pass raise return try while with yield`

// CheckPythonModule returns why an import statement cannot reach a generated module of this name, or nil.
func CheckPythonModule(name string) error {
	isStray := func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	switch {
	case name == "" || unicode.IsDigit(rune(name[0])) || strings.ContainsFunc(name, isStray):
		return errors.New("that is no identifier; use importlib, or another name")
	case slices.Contains(strings.Fields(pythonKeywords), name):
		return errors.New("that is a keyword; use importlib, or another name")
	case slices.Contains(strings.Fields("builtins ctypes numbers numpy operator os struct typing"), name):
		return errors.New("the module needs another of that name")
	}
	return nil
}

// SpellInPython returns the spellings of names that share a scope. Those that are legal and free keep theirs, so the
// others come second. prefix goes before a name that starts with a digit, or as Python's own or PythonCallPrefix do.
func SpellInPython(prefix string, names []string) []string {
	taken := map[string]bool{}
	isFree := func(name string) bool { return !taken[name] && !reservedInPython()[name] }
	spellings := make([]string, len(names))
	for _, respell := range []bool{false, true} {
		for i, name := range names {
			stem := Word(name)
			isSpecial := strings.HasPrefix(stem, "__") || strings.HasPrefix(stem, PythonCallPrefix)
			if stem == "" || unicode.IsDigit(rune(stem[0])) || isSpecial {
				stem = prefix + stem
			}
			if spellings[i] == "" && (respell || stem == name && isFree(name)) {
				spellings[i] = Numbered(stem, math.MaxInt, isFree)
				taken[spellings[i]] = true
			}
		}
	}
	return spellings
}

// reservedInPython holds the keywords, and the names that every module has.
var reservedInPython = sync.OnceValue(func() map[string]bool {
	reserved := map[string]bool{PythonLibrary: true}
	own := regexp.MustCompile(`\b_\w+`).FindAllString(PythonRuntime, -1)
	for _, name := range append(own, strings.Fields(pythonKeywords)...) {
		reserved[name] = true
	}
	return reserved
})
