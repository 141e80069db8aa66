package lower

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
)

// outline spells the loops, guards, allocations and nests of a block. What runs where a guard fails is left out.
func outline(block *ir.Block) string {
	var parts []string
	for _, op := range block.Ops {
		switch n := nest.Of(op); {
		case n != nil:
			constraints := strings.Repeat("<", len(n.Constraints))
			parts = append(parts, fmt.Sprintf("%d:%d:%d%s", len(n.Extents), len(n.Inputs), len(n.Outputs), constraints))
		case op.Is(ir.Repeats):
			parts = append(parts, "loop("+outline(op.Body())+")")
		case op.Name == "scf.if":
			parts = append(parts, "if("+outline(op.Body())+")")
		case op.Name == "memref.alloc":
			parts = append(parts, "alloc")
		}
	}
	return strings.Join(parts, " ")
}

func TestRaising(t *testing.T) {
	source, err := os.ReadFile("testdata/raise.mlir")
	if err != nil {
		t.Fatal(err)
	}
	var outlines sync.Map
	original := pipeline
	t.Cleanup(func() { pipeline = original })
	record := func(j *job) { outlines.Store(j.op.Attrs.Text("sym_name"), outline(j.op.Body())) }
	pipeline = slices.Insert(slices.Clone(original), len(through("raising the loops of")), phase{"testing", record})
	if _, err := lowerText(t, string(source)); err != nil {
		t.Fatal(err)
	}
	cases := regexp.MustCompile(`// becomes: (.*)\nfunc.func @(\w+)`).FindAllStringSubmatch(string(source), -1)
	if len(cases) != strings.Count(string(source), "func.func") {
		t.Fatal("a function does not say what it becomes")
	}
	for _, c := range cases {
		if got, _ := outlines.Load(c[2]); got != c[1] {
			t.Errorf("@%s becomes %q, not %q", c[2], got, c[1])
		}
	}
}
