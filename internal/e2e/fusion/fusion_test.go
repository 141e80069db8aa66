// Package fusion runs random chains of linalg ops, on tensors and on memrefs that may overlap, and compares every bit
// with what --plain-loops gives. AddressSanitizer sees that each temporary is large enough, and is freed once and late
// enough.
package fusion

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
)

var (
	seed    = flag.Uint64("seed", 1, "seed of the random programs")
	batches = flag.Int("batches", 1, "number of batches of programs for each set of options")
	keep    = flag.String("keep", "", "file that is left with the last batch of programs")
)

const batchSize = 60

func TestFusedProgramsAgreeWithPlainLoops(t *testing.T) {
	for stream, options := range []memlower.Options{
		{}, {CPU: "native"}, {CPU: "x86-64", Debug: true}, {RuntimeChecks: true}, {Threads: true},
	} {
		var shares census
		for n := range *batches {
			programs := batch(uint64(stream)<<32 + uint64(n))
			shares.add(compare(t, programs, options))
		}
		t.Logf("%+v", shares)
		if !options.RuntimeChecks && (shares.shortened < shares.all/4 || shares.guarded < shares.all/20) {
			t.Errorf("with %+v, too few programs are fused: %+v", options, shares)
		}
		if stream == 0 && shares.blocked < shares.all/20 {
			t.Errorf("too few programs run in blocks: %+v", shares)
		}
	}
}

// The programs are of use only if they are what MLIR allows, and not merely what memlower does.
func TestUpstreamAcceptsThePrograms(t *testing.T) {
	tooltest.Output(t, file(batch(0)), "mlir-opt-22", "--mlir-print-op-on-diagnostic=false")
}

func batch(stream uint64) (programs []string) {
	random := rand.New(rand.NewPCG(*seed, stream))
	for n := range batchSize {
		programs = append(programs, newProgram(random).write(n))
	}
	return programs
}

func file(programs []string) string {
	var calls strings.Builder
	for n := range programs {
		fmt.Fprintf(&calls, "  vector.print str \"program\\n\"\n  call @caller%d() : () -> ()\n", n)
	}
	return fmt.Sprintf("%s%sfunc.func @main() {\n%s  return\n}\n", prelude, strings.Join(programs, ""), &calls)
}

func compare(t *testing.T, programs []string, options memlower.Options) (plain, fused string) {
	text := file(programs)
	if *keep != "" {
		if err := os.WriteFile(*keep, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	plain, fused = lower(t, text, memlower.Options{PlainLoops: true}), lower(t, text, options)
	want, got := run(t, plain), run(t, fused, "-fsanitize=address", "-fsanitize-address-outline-instrumentation")
	if len(want) != len(programs) || len(got) != len(programs) {
		t.Fatalf("%d and %d of %d programs ran", len(want), len(got), len(programs))
	}
	for n, program := range programs {
		if got[n] != want[n] {
			t.Fatalf("with -seed %d and %+v, the output is%sbut should be%sin\n%s",
				*seed, options, got[n], want[n], program)
		}
	}
	return plain, fused
}

func lower(t *testing.T, text string, options memlower.Options) string {
	options.OpaquePointers = true
	llvmIR, err := memlower.Lower("programs.mlir", []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return string(llvmIR)
}

// run returns what each program prints.
func run(t *testing.T, llvmIR string, flags ...string) []string {
	// Only functions with this attribute have their loads and stores checked.
	bitcode := tooltest.Output(t, llvmIR, "opt-22", "-passes=forceattrs", "-force-attribute=sanitize_address")
	binary := filepath.Join(t.TempDir(), "programs")
	flags = append(flags, "-O0", "-w", "-x", "ir", "-", "-lm", "-o", binary)
	if strings.Contains(llvmIR, "@GOMP_") {
		flags = append(flags, "-fopenmp=libgomp")
	}
	tooltest.Output(t, bitcode, "clang-22", flags...)
	t.Setenv("ASAN_OPTIONS", "detect_leaks=1")
	t.Setenv("OMP_NUM_THREADS", "2")
	t.Setenv("OMP_WAIT_POLICY", "passive")
	return strings.Split(tooltest.Output(t, "", binary), "program")[1:]
}

// A census counts programs: those that lost an allocation, that test a premise of fusion, and that run in blocks.
type census struct{ all, shortened, guarded, blocked int }

func (c *census) add(plain, fused string) {
	for n := range batchSize {
		before, after := definition(plain, n), definition(fused, n)
		c.all++
		if strings.Count(after, "@malloc(") < strings.Count(before, "@malloc(") {
			c.shortened++
		}
		if strings.Contains(after, "%fusable") {
			c.guarded++
		}
		if strings.Contains(after, "%blockstart") {
			c.blocked++
		}
	}
}

func definition(llvmIR string, program int) string {
	_, rest, _ := strings.Cut(llvmIR, fmt.Sprintf("void @program%d(", program))
	body, _, _ := strings.Cut(rest, "\n}\n")
	return body
}

// prelude has a function that fills memory with numbers between -1 and 1, and one that prints a hash of memory in which
// all NaNs are alike.
const prelude = `
func.func @scatter(%m: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %odd = arith.constant 1640531527 : i32
  %scale = arith.constant 4.6e-10 : f32
  %n = memref.dim %m, %c0 : memref<?xf32>
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%state = %odd) -> i32 {
    %next = arith.muli %state, %odd : i32
    %wide = arith.sitofp %next : i32 to f32
    %x = arith.mulf %wide, %scale : f32
    memref.store %x, %m[%i] : memref<?xf32>
    scf.yield %next : i32
  }
  return
}
func.func @show(%m: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %odd = arith.constant 16777619 : i32
  %n = memref.dim %m, %c0 : memref<?xf32>
  %hash = scf.for %i = %c0 to %n step %c1 iter_args(%sofar = %odd) -> i32 {
    %x = memref.load %m[%i] : memref<?xf32>
    %nan = arith.cmpf uno, %x, %x : f32
    %bits = arith.bitcast %x : f32 to i32
    %plain = arith.select %nan, %odd, %bits : i32
    %low, %high = arith.mului_extended %sofar, %odd : i32
    %mixed = arith.xori %low, %high : i32
    %next = arith.addi %mixed, %plain : i32
    scf.yield %next : i32
  }
  vector.print %hash : i32
  return
}
`
