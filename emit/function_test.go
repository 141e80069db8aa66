package emit

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

func TestFunctionsReadAsLlirPrintsThem(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/*/*.*ir")
	var compared atomic.Int64
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		module, err := parser.Parse(path, text)
		if err != nil {
			continue // a test of diagnostics
		}
		program, err := lower.Lower(module, lower.Options{})
		if err != nil {
			continue
		}
		_, _ = opaque.Unwrap(program)(func(unit *llvm.Module) llbuild.Text {
			for _, fn := range unit.Funcs {
				var p printer
				p.function(fn)
				if want := quoteName(fn.LLString(), fn.GlobalIdent); string(p.text) != want {
					t.Errorf("%s:\n%s\nllir prints:\n%s", path, p.text, want)
				}
				compared.Add(1)
			}
			return llbuild.Text{}
		})
	}
	if compared.Load() < 100 {
		t.Errorf("compared only %d functions", compared.Load())
	}
}
