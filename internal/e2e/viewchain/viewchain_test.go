// Package viewchain tests the view ops together: it runs random chains of them and compares each element with a model.
package viewchain

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
)

var (
	seed  = flag.Uint64("seed", 1, "seed of the random chains")
	count = flag.Int("chains", 300, "number of chains in each program")
)

// A language fills in chains.
type language struct {
	name          string
	legal, faulty func(*chain)
}

var languages = []language{
	{"memref", func(c *chain) { c.memrefs(allSteps); c.print() }, func(c *chain) { c.memrefs(allSteps); plant(c, c, memrefFaults) }},
	{"box", func(c *chain) { boxes(c).print() }, func(c *chain) { plant(c, boxes(c), boxFaults) }},
}

// randomProgram makes a program that prints the word "chain" before the output of each. It leaves out as many chains
// as it is given arguments.
func randomProgram(stream uint64, fill func(*chain)) (text string, chains []*chain) {
	random := rand.New(rand.NewPCG(*seed, stream))
	var functions, cases, calls strings.Builder
	functions.WriteString("func.func private @hide(%x: index) -> index { return %x : index }\n")
	for n := range *count {
		c := &chain{Rand: random, name: fmt.Sprint("chain", n)}
		fill(c)
		chains = append(chains, c)
		functions.WriteString(c.String())
		fmt.Fprintf(&cases, ", %d: ^%s", n+1, c.name)
		fmt.Fprintf(&calls, "^%s:\n  vector.print str \"chain\\n\"\n  call @%[1]s() : () -> ()\n  cf.br ^chain%d\n", c.name, n+1)
	}
	return fmt.Sprintf("%sfunc.func @main(%%argc: i32) {\n  cf.switch %%argc : i32, [default: ^chain0%s]\n%s^chain%d:\n  return\n}\n",
		&functions, &cases, &calls, *count), chains
}

// The chains are of use only if they are what MLIR and flang allow, and not merely what memlower does.
func TestUpstreamAcceptsTheChains(t *testing.T) {
	text, _ := randomProgram(0, func(c *chain) { c.memrefs(memrefSteps); c.print() })
	tooltest.Output(t, text, "mlir-opt-22", "--mlir-print-op-on-diagnostic=false")
	text, _ = randomProgram(0, func(c *chain) { boxes(c).print() })
	tooltest.Output(t, text, "fir-opt-22", "--mlir-print-op-on-diagnostic=false")
}

func TestTypedPointersOnLLVM14(t *testing.T) { testLegalChains(t, 1, memlower.Options{}) }

func TestOpaquePointersOnLLVM22(t *testing.T) {
	testLegalChains(t, 2, memlower.Options{OpaquePointers: true})
}

func TestChecksRaiseNoFalseAlarm(t *testing.T) {
	testLegalChains(t, 3, memlower.Options{RuntimeChecks: true})
}

func testLegalChains(t *testing.T, stream uint64, options memlower.Options) {
	t.Parallel()
	for _, language := range languages {
		t.Run(language.name, func(t *testing.T) {
			text, chains := randomProgram(stream, language.legal)
			printed := strings.Split(tooltest.Output(t, "", compile(t, text, options)), "chain")[1:]
			if len(printed) != len(chains) {
				t.Fatalf("%d of %d chains ran", len(printed), len(chains))
			}
			for n, c := range chains {
				if got, want := strings.Fields(printed[n]), each(c.want, spell); !slices.Equal(got, want) {
					t.Fatalf("with -seed %d, the bounds and elements are\n%v, but should be\n%v, in\n%s", *seed, got, want, c)
				}
			}
		})
	}
}

func TestChecksCatchThePlantedFault(t *testing.T) {
	t.Parallel()
	for _, language := range languages {
		t.Run(language.name, func(t *testing.T) {
			text, chains := randomProgram(4, language.faulty)
			binary := compile(t, text, memlower.Options{RuntimeChecks: true})
			line, rest := 1, text
			for n, c := range chains {
				var before string
				before, rest, _ = strings.Cut(rest, faultMark)
				line += strings.Count(before, "\n")
				// What the program printed comes before the message, and the next chain does not start.
				want := regexp.MustCompile(fmt.Sprintf(`^chain\nchains.mlir:%d:\d+: runtime error: .*%s.*\n$`, line, regexp.QuoteMeta(c.alarm)))
				if got, err := exec.Command(binary, make([]string, n)...).CombinedOutput(); err == nil || !want.Match(got) {
					t.Fatalf("with -seed %d, the program ends with %v and prints\n%sbut should stop with\n%s\nin\n%s", *seed, err, got, want, c)
				}
			}
		})
	}
}

// compile builds a program: with LLVM 14 if its pointers are typed, and else optimised by LLVM 22.
func compile(t *testing.T, text string, options memlower.Options) (binary string) {
	clang, optimisation := "clang-14", "-O0"
	if options.OpaquePointers {
		clang, optimisation = "clang-22", "-O2"
	}
	binary = filepath.Join(t.TempDir(), "chains")
	tooltest.Output(t, lowerText(t, text, options), clang, optimisation, "-w", "-x", "ir", "-", "-o", binary)
	return binary
}

func lowerText(t *testing.T, text string, options memlower.Options) string {
	llvmIR, err := memlower.Lower("chains.mlir", []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return string(llvmIR)
}
