// Package viewchain tests the view ops together: it runs random chains of them and compares each element with a model.
package viewchain

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower/emit"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

var (
	seed  = flag.Uint64("seed", 1, "seed of the random chains")
	count = flag.Int("chains", 500, "number of chains in each program")
)

// randomProgram makes a program that prints the word "chain" before the output of each.
func randomProgram(stream uint64, steps []func(*chain)) (text string, chains []*chain) {
	random := rand.New(rand.NewPCG(*seed, stream))
	var functions, calls strings.Builder
	functions.WriteString("func.func private @hide(%x: index) -> index { return %x : index }\n")
	for n := range *count {
		c := newChain(random, fmt.Sprint("chain", n), steps)
		chains = append(chains, c)
		functions.WriteString(c.String())
		fmt.Fprintf(&calls, "  vector.print str \"chain\\n\"\n  call @%s() : () -> ()\n", c.name)
	}
	return fmt.Sprintf("%sfunc.func @main() {\n%s  return\n}\n", &functions, &calls), chains
}

func TestTypedPointersOnLLVM14(t *testing.T) {
	testChains(t, 14, lower.Options{}, "-O0")
}

func TestOpaquePointersOnLLVM22(t *testing.T) {
	testChains(t, 22, lower.Options{OpaquePointers: true}, "-O2")
}

// The chains are of use only if they are what MLIR allows, and not merely what memlower does.
func TestMLIRAcceptsTheChains(t *testing.T) {
	text, _ := randomProgram(0, memrefSteps)
	run(t, text, "mlir-opt-22", "--mlir-print-op-on-diagnostic=false")
}

func testChains(t *testing.T, llvm uint64, options lower.Options, optimisation string) {
	t.Parallel()
	text, chains := randomProgram(llvm, allSteps)
	binary := filepath.Join(t.TempDir(), "chains")
	run(t, lowerText(t, text, options), fmt.Sprint("clang-", llvm), optimisation, "-w", "-x", "ir", "-", "-o", binary)

	printed := strings.Split(run(t, "", binary), "chain")[1:]
	if len(printed) != len(chains) {
		t.Fatalf("%d of %d chains ran", len(printed), len(chains))
	}
	for n, c := range chains {
		got, want := strings.Fields(printed[n]), each(slices.Concat(c.model.shape, c.model.values()), spell)
		if !slices.Equal(got, want) {
			t.Fatalf("with -seed %d, the sizes and elements are\n%v, but should be\n%v, in\n%s", *seed, got, want, c)
		}
	}
}

func lowerText(t *testing.T, text string, options lower.Options) string {
	module, err := parser.Parse("chains.mlir", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	program, err := lower.Lower(module, options)
	if err != nil {
		t.Fatal(err)
	}
	llvmIR, err := emit.LLVM(program)
	if err != nil {
		t.Fatal(err)
	}
	return string(llvmIR)
}

func run(t *testing.T, input, program string, args ...string) string {
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stdin, command.Stderr = strings.NewReader(input), &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, &stderr)
	}
	return string(output)
}
