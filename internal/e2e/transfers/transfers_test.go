// Package transfers runs random vector reads and writes on random views, and compares each with a model of its indices.
package transfers

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
)

var (
	seed  = flag.Uint64("seed", 1, "seed of the random transfers")
	count = flag.Int("transfers", 100, "number of transfers in each program")
)

// A program prints the word "transfer" before the outcome of each.
type program struct {
	text      string
	transfers []*transfer
	functions []string
}

func randomProgram(stream uint64, forUpstream bool) (p program) {
	random := rand.New(rand.NewPCG(*seed, stream))
	var calls strings.Builder
	for n := range *count {
		x, name := randomTransfer(random), fmt.Sprint("transfer", n)
		p.transfers, p.functions = append(p.transfers, x), append(p.functions, spell(x, name, forUpstream))
		fmt.Fprintf(&calls, "  vector.print str \"transfer\"\n  call @%s() : () -> ()\n", name)
	}
	p.text = prelude + strings.Join(p.functions, "") + "func.func @main() {\n" + calls.String() + "  return\n}\n"
	return p
}

// This holds the model's shapes of masks to MLIR's.
func TestUpstreamAcceptsTheTransfers(t *testing.T) {
	tooltest.Output(t, randomProgram(0, true).text, "mlir-opt-22", "--mlir-print-op-on-diagnostic=false")
}

func TestTypedPointersOnLLVM14(t *testing.T) { run(t, 1, memlower.Options{}, "clang-14", "-O0") }

func TestOpaquePointersOnLLVM22(t *testing.T) {
	run(t, 2, memlower.Options{OpaquePointers: true}, "clang-22", "-O2")
}

func TestChecksRaiseNoFalseAlarm(t *testing.T) {
	run(t, 3, memlower.Options{RuntimeChecks: true}, "clang-22", "-O0")
}

func run(t *testing.T, stream uint64, options memlower.Options, clang, optimisation string) {
	p, binary := randomProgram(stream, false), filepath.Join(t.TempDir(), "transfers")
	llvmIR, err := memlower.Lower("transfers.mlir", []byte(p.text), options)
	if err != nil {
		t.Fatal(err)
	}
	tooltest.Output(t, string(llvmIR), clang, optimisation, "-w", "-x", "ir", "-", "-lm", "-o", binary)
	printed := strings.Split(tooltest.Output(t, "", binary), "transfer")[1:]
	if len(printed) != len(p.transfers) {
		t.Fatalf("%d of %d transfers ran", len(printed), len(p.transfers))
	}
	isPunctuation := func(r rune) bool { return strings.ContainsRune("(), \n", r) }
	for n, x := range p.transfers {
		got, want := fmt.Sprint(strings.FieldsFunc(printed[n], isPunctuation)), fmt.Sprint(x.outcome())
		if got != want {
			t.Fatalf("with -seed %d, the outcome is\n%s, but should be\n%s, in\n%s", *seed, got, want, p.functions[n])
		}
	}
}
