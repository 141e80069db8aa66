// Package looporder tests that reordering, blocking and versioning loops changes no bit. It runs random nests on random
// shapes, strides and overlaps, with and without PlainLoops, and compares the memory with a model's.
package looporder

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
)

var (
	seed    = flag.Uint64("seed", 1, "seed of the random nests")
	kernels = flag.Int("kernels", 120, "number of nests in each program")
)

const runsOfEach = 16

func TestPlainLoops(t *testing.T) {
	testNests(t, 0, "clang-14", "-O0", memlower.Options{PlainLoops: true})
}

func TestTheSameNestsReordered(t *testing.T) { testNests(t, 0, "clang-14", "-O0", memlower.Options{}) }

func TestOptimisedOnLLVM22(t *testing.T) {
	testNests(t, 1, "clang-22", "-O2", memlower.Options{OpaquePointers: true})
}

func TestWithChecksAndLineTables(t *testing.T) {
	testNests(t, 2, "clang-22", "-O0", memlower.Options{RuntimeChecks: true, Debug: true})
}

func TestEachCPU(t *testing.T) {
	tooltest.EachCPU(t, func(t *testing.T, n int, m tooltest.Machine) {
		compare(t, uint64(3+n), *kernels/6, "clang-22", "-O0", memlower.Options{Target: m.Target, CPU: m.CPU})
	})
}

func testNests(t *testing.T, stream uint64, clang, optimisation string, options memlower.Options) {
	t.Parallel()
	compare(t, stream, *kernels, clang, optimisation, options)
}

func compare(t *testing.T, stream uint64, count int, clang, optimisation string, options memlower.Options) {
	r := rand.New(rand.NewPCG(*seed, stream))
	var source, input strings.Builder
	var runs []run
	list := "-DKERNELS(X)="
	for n := range count {
		k := newKernel(r, fmt.Sprint("kernel", n))
		source.WriteString(k.String())
		list += "X(" + k.name + ")"
		for range runsOfEach {
			runs = append(runs, newRun(r, k))
			input.WriteString(runs[len(runs)-1].input(n))
		}
	}
	llvmIR, err := memlower.Lower("nests.mlir", []byte(source.String()), options)
	if err != nil {
		t.Fatal(err)
	}
	machine := tooltest.Machine{Target: options.Target, CPU: options.CPU}
	printed := machine.Run(t, string(llvmIR), input.String(), clang, optimisation, list, "testdata/driver.c")

	hashes, compared := strings.Fields(printed), 0
	if len(hashes) != len(runs) {
		t.Fatalf("%d of %d runs ended", len(hashes), len(runs))
	}
	for i, c := range runs {
		want, trusted := c.want()
		if !trusted {
			continue
		}
		if compared++; hashes[i] != fmt.Sprint(want) {
			t.Fatalf("with -seed %d, memory differs from the model's for the views %+v of\n%s", *seed, c.views, c.kernel)
		}
	}
	if compared < len(runs)*9/10 {
		t.Errorf("only %d of %d runs could be compared", compared, len(runs))
	}
}
