package lower

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/internal/e2e/tooltest"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/testfile"
	"github.com/memlower/memlower/parser"
)

// everyFlag has an entry for each field of Options that changes the output.
var everyFlag = map[string]Options{
	"none":             {},
	"OpaquePointers":   {OpaquePointers: true},
	"Entry":            {Entry: "main"},
	"RuntimeChecks":    {RuntimeChecks: true},
	"Debug":            {Debug: true},
	"PlainLoops":       {PlainLoops: true},
	"CInterface":       {CInterface: true},
	"FortranInterface": {FortranInterface: true},
	"Target":           {Target: "i386-linux-gnu"},
	"CPU":              {CPU: "x86-64-v4"},
	"FastMath":         {FastMath: true},
	"Threads":          {Threads: true},
	"RISC-V":           {Target: "riscv64-linux-gnu", OpaquePointers: true, Debug: true, RuntimeChecks: true},
}

func TestFunctionsReadAsLlirPrintsThem(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Options]()) {
		if _, covered := everyFlag[field.Name]; !covered && field.Name != "Warn" {
			t.Errorf("everyFlag lacks %s", field.Name)
		}
	}
	modules := testModules(t)
	defer func() { printUnit = emit.Unit }()
	for flag, options := range everyFlag {
		var compared atomic.Int64
		printUnit = func(unit *llbuild.Unit) llbuild.Text {
			for _, fn := range unit.Module.Funcs {
				got := emit.Unit(&llbuild.Unit{Module: llvm.Module{Funcs: []*llvm.Func{fn}}}).Code
				// llir does not quote every name that needs it.
				want := strings.Replace(fn.LLString(), fn.Ident(), llbuild.GlobalIdent(fn.GlobalName), 1) + "\n"
				if got != want {
					t.Errorf("%s, %s:\n%s\nllir prints:\n%s", unit.Input.Source.Name, flag, got, want)
				}
				compared.Add(1)
			}
			return llbuild.Text{}
		}
		for _, module := range modules {
			_, _ = Lower(module, options) // some are tests of diagnostics
		}
		if compared.Load() < 1000 {
			t.Errorf("compared only %d functions under %s", compared.Load(), flag)
		}
	}
}

// testModules parses the cases of the lit tests, and the FIR of the Fortran programs among them.
func testModules(t *testing.T) (modules []*parser.Module) {
	add := func(path, text string) {
		for part := range strings.SplitSeq(text, testfile.DefaultMarker) {
			if module, err := parser.Parse(path, []byte(part)); err == nil {
				modules = append(modules, module)
			}
		}
	}
	paths, _ := filepath.Glob("../testdata/*/*.*ir")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		add(path, string(text))
	}
	paths, _ = filepath.Glob("../testdata/fortran/*.f90")
	for _, path := range paths {
		if fir, compiles := tooltest.FIR(t, path); compiles {
			add(path, fir)
		}
	}
	return modules
}
