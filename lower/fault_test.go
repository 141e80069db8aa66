package lower

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/ub"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/parser"
)

// A bug is planted in each phase in turn. The user must learn the phase, the op and its position, and see no panic.
func TestInternalFaults(t *testing.T) {
	const source = "  module {\nfunc.func @f() {\n  %p = ub.poison : none\n  return\n}\n}"
	for _, c := range []struct{ bug, want string }{
		{"module", "1:3: error: internal error while verifying builtin.module"},
		{"type", "3:8: error: internal error while verifying ub.poison"},
		{"verify", "3:8: error: internal error while verifying ub.poison"},
		{"lower", "3:8: error: internal error while lowering ub.poison"},
		{"print", "2:1: error: internal error while printing func.func"},
	} {
		t.Run(c.bug, func(t *testing.T) {
			reach := func(phase string) {
				if phase == c.bug {
					panic("planted")
				}
			}
			table := maps.Clone(ub.Dialect.Ops())
			poison := table["ub.poison"]
			poison.Verify = func(*ir.Module, *ir.Op) error { reach("verify"); return nil }
			poison.Lower = func(*codegen.Function, *ir.Op) { reach("lower") }
			table["ub.poison"] = poison
			buggy := &opdef.Dialect{Prefixes: []string{"ub"}, Ops: func() opdef.Table { return table },
				Type:        func(*codegen.Module, ir.Type) (codegen.Repr, error) { reach("type"); return nil, nil },
				CheckModule: func(*codegen.Module, ir.Dict) error { reach("module"); return nil },
			}
			sound := dialects
			defer func() { dialects = sound }()
			dialects = slices.DeleteFunc(append([]*opdef.Dialect{buggy}, sound...), func(d *opdef.Dialect) bool { return d == ub.Dialect })

			defer func() { printUnit = emit.Unit }()
			printUnit = func(*llbuild.Unit) llbuild.Text { reach("print"); return llbuild.Text{} }

			module, err := parser.Parse("in.mlir", []byte(source))
			if err != nil {
				t.Fatal(err)
			}
			program, err := Lower(module, Options{})
			if err == nil {
				_, err = emit.LLVM(program)
			}
			want := regexp.MustCompile(`^in.mlir:` + c.want + `: planted \(fault_test.go:\d+\); this is a bug in memlower, please report it`)
			if err == nil || !want.MatchString(err.Error()) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}
