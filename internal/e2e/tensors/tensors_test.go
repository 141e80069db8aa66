// Package tensors tests bufferization as a whole. It runs random programs that use old values again, and compares what
// they print with a model that never shares a buffer. AddressSanitizer sees that each buffer is freed once.
package tensors

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
)

var (
	seed  = flag.Uint64("seed", 1, "seed of the random programs")
	count = flag.Int("programs", 200, "number of random programs")
	keep  = flag.String("keep", "", "file that is left with the last batch of programs")
)

// batchSize is the number of programs in one binary.
const batchSize = 200

// A sample is the functions of one program, and what it has to print.
type sample struct {
	text string
	want []string
}

// batch makes a file of programs, which prints the word "program" before the output of each.
func batch(first, size int) (text string, samples []sample) {
	var functions, calls strings.Builder
	shown := map[form]bool{}
	for n := first; n < first+size; n++ {
		p := &program{Rand: rand.New(rand.NewPCG(*seed, uint64(n))), name: fmt.Sprint("program", n), shown: shown}
		p.budget = 2 + p.IntN(12)
		want := each(p.write(), func(hash int32) string { return fmt.Sprint(hash) })
		samples = append(samples, sample{p.functions.String(), want})
		functions.WriteString(p.functions.String())
		fmt.Fprintf(&calls, "  vector.print str \"program\\n\"\n  call @%s() : () -> ()\n", p.name)
	}
	return fmt.Sprintf("%sfunc.func @main() {\n%s  return\n}\n", &functions, &calls), samples
}

// The programs are of use only if they are what MLIR allows, and not merely what memlower does.
func TestUpstreamAcceptsThePrograms(t *testing.T) {
	text, _ := batch(0, batchSize)
	tooltest.Output(t, text, "mlir-opt-22", "--mlir-print-op-on-diagnostic=false")
}

func TestProgramsAgreeWithTheModel(t *testing.T) {
	for first := 0; first < *count; first += batchSize {
		text, samples := batch(first, min(batchSize, *count-first))
		printed := strings.Split(runSanitized(t, text), "program")[1:]
		if len(printed) != len(samples) {
			t.Fatalf("%d of %d programs ran", len(printed), len(samples))
		}
		for n, s := range samples {
			if got := strings.Fields(printed[n]); !slices.Equal(got, s.want) {
				t.Fatalf("with -seed %d, the output is\n%v, but should be\n%v, in\n%s", *seed, got, s.want, s.text)
			}
		}
		t.Log(first+len(samples), "programs agree")
	}
}

func runSanitized(t *testing.T, text string) string {
	if *keep != "" {
		if err := os.WriteFile(*keep, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	llvmIR, err := memlower.Lower("programs.mlir", []byte(text), memlower.Options{OpaquePointers: true})
	if err != nil {
		t.Fatal(err)
	}
	// Only functions with this attribute have their loads and stores checked.
	bitcode := tooltest.Output(t, string(llvmIR), "opt-22", "-passes=forceattrs", "-force-attribute=sanitize_address")
	binary := filepath.Join(t.TempDir(), "programs")
	tooltest.Output(t, bitcode, "clang-22", "-O0", "-w", "-fsanitize=address",
		"-fsanitize-address-outline-instrumentation", "-x", "ir", "-", "-o", binary)
	t.Setenv("ASAN_OPTIONS", "detect_leaks=1")
	return tooltest.Output(t, "", binary)
}
