// Package ownloops tests that raising the input's own loops to nests changes no bit. It runs random affine and scf
// loops on random sizes, strides and overlaps, and compares the memory with what PlainLoops leaves.
package ownloops

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
)

var (
	seed    = flag.Uint64("seed", 1, "seed of the random loops")
	kernels = flag.Int("kernels", 60, "number of functions in each program")
)

const runsOfEach = 12

func TestAnyCPU(t *testing.T) {
	t.Parallel()
	compare(t, 0, *kernels, "-O0", memlower.Options{})
}

func TestOptimised(t *testing.T) {
	t.Parallel()
	compare(t, 3, *kernels/5, "-O2", memlower.Options{})
}

func TestWithChecksAndLineTables(t *testing.T) {
	t.Parallel()
	compare(t, 4, *kernels/2, "-O0", memlower.Options{RuntimeChecks: true, Debug: true})
}

func TestEachCPU(t *testing.T) {
	tooltest.EachCPU(t, func(t *testing.T, n int, m tooltest.Machine) {
		compare(t, uint64(5+n), *kernels/4, "-O0", memlower.Options{Target: m.Target, CPU: m.CPU})
	})
}

func compare(t *testing.T, stream uint64, count int, optimisation string, options memlower.Options) {
	r := rand.New(rand.NewPCG(*seed, stream))
	var all []*kernel
	var runs []string
	for n := range count {
		all = append(all, newKernel(r, fmt.Sprint("kernel", n)))
		for range runsOfEach {
			runs = append(runs, newRun(r, n, all[n].dense))
		}
	}
	want := hashes(t, all, runs, "-O0", memlower.Options{Target: options.Target, PlainLoops: true})
	for i, got := range hashes(t, all, runs, optimisation, options) {
		if got != want[i] {
			t.Fatalf("with -seed %d, memory differs after the run %q of\n%s", *seed, runs[i], &all[i/runsOfEach].text)
		}
	}
}

// TestManyAreRaised goes by dense kernels, whose code nothing else changes.
func TestManyAreRaised(t *testing.T) {
	r, dense, raised := rand.New(rand.NewPCG(*seed, 0)), 0, 0
	for dense < 100 {
		if k := []*kernel{newKernel(r, "kernel")}; k[0].dense {
			dense++
			if lower(t, k, memlower.Options{}) != lower(t, k, memlower.Options{PlainLoops: true}) {
				raised++
			}
		}
	}
	t.Logf("%d of %d kernels have nests", raised, dense)
	if raised < dense/2 {
		t.Fail()
	}
}

func lower(t *testing.T, all []*kernel, options memlower.Options) string {
	var source strings.Builder
	for _, k := range all {
		source.WriteString(k.text.String())
	}
	options.CInterface = true
	llvmIR, err := memlower.Lower("loops.mlir", []byte(source.String()), options)
	if err != nil {
		t.Fatal(err)
	}
	return string(llvmIR)
}

// hashes returns that of the memory after each run.
func hashes(t *testing.T, all []*kernel, runs []string, optimisation string, options memlower.Options) []string {
	list := "-DKERNELS(X)="
	for _, k := range all {
		list += "X(" + k.name + ")"
	}
	machine, input := tooltest.Machine{Target: options.Target, CPU: options.CPU}, strings.Join(runs, "\n")
	output := machine.Run(t, lower(t, all, options), input, "clang-22", optimisation, list, "testdata/driver.c")
	printed := strings.Fields(output)
	if len(printed) != len(runs) {
		t.Fatalf("%d of %d runs ended", len(printed), len(runs))
	}
	return printed
}

// newRun returns a line of the driver's input. Most sizes are large enough for the nests, and most matrices apart.
func newRun(r *rand.Rand, kernel int, dense bool) string {
	run := fmt.Sprint(kernel)
	for range sizes {
		size := int64(longest - r.IntN(7))
		if r.IntN(8) == 0 {
			size = pick[int64](r, math.MinInt64+20, -3, 0, 1, 2, 5)
		}
		run += fmt.Sprint(" ", size)
	}
	const room = 4 * side * side
	for i := range matrices {
		first := i*room + side*side
		if r.IntN(12) == 0 {
			first = r.IntN(len(matrices))*room + side*side + pick(r, 0, 0, 1, side, side+2)
		}
		strides := [2]int{side, 1}
		if !dense && r.IntN(2) == 0 {
			strides = pick(r, [2]int{1, side}, [2]int{1, side}, [2]int{2 * side, 2}, [2]int{-side, 1}, [2]int{side, -1},
				[2]int{0, 1}, [2]int{1, 1})
		}
		run += fmt.Sprint(" ", first, " ", strides[0], " ", strides[1])
	}
	return run
}
