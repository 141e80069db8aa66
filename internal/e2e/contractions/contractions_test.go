// Package contractions runs random products, convolutions and reductions under the schedules of each processor, and
// compares them with a model. All numbers are small integers, so every order of a sum gives the same bits; package
// looporder tests the order.
package contractions

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
)

var (
	seed  = flag.Uint64("seed", 1, "seed of the random cases")
	cases = flag.Int("cases", 40, "number of cases for each machine")
)

// A machine is a way to build and run a program.
type machine struct {
	name    string
	options memlower.Options
	compile []string
	runner  []string
	// anywhere takes the CPU's marks off the functions, so that its schedules run on this one.
	anywhere bool
}

var machines = []machine{
	{name: "baseline", compile: []string{"clang-14", "-O0"}},
	{name: "checked", options: memlower.Options{RuntimeChecks: true, Debug: true, FastMath: true},
		compile: []string{"clang-22", "-O0"}},
	{name: "x86-64-v3", options: memlower.Options{CPU: "x86-64-v3", FastMath: true}, anywhere: true,
		compile: []string{"clang-22", "-O0", "-fsanitize=address", "-fsanitize-address-outline-instrumentation"}},
	{name: "x86-64-v4", options: memlower.Options{CPU: "x86-64-v4", OpaquePointers: true}, anywhere: true,
		compile: []string{"clang-22", "-O0"}},
	{name: "native", options: memlower.Options{CPU: "native", FastMath: true, Threads: true, OpaquePointers: true},
		compile: []string{"clang-22", "-O2", "-fopenmp", "-Wl,-rpath,/usr/lib/llvm-22/lib"},
		runner:  []string{"env", "OMP_NUM_THREADS=3", "OMP_WAIT_POLICY=passive"}},
	{name: "aarch64", options: memlower.Options{Target: "aarch64-linux-gnu", CPU: "neoverse-n1", FastMath: true},
		compile: []string{"clang-22", "-O0", "--target=aarch64-linux-gnu", "-fuse-ld=lld", "-static"},
		runner:  []string{"qemu-aarch64"}},
	{name: "i386", options: memlower.Options{Target: "i386-linux-gnu"},
		compile: []string{"clang-22", "-O0", "--target=i386-linux-gnu", "-msse2", "-fuse-ld=lld", "-static"}},
}

func TestSchedulesAgreeWithModel(t *testing.T) {
	for stream, m := range machines {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(*seed, uint64(stream)))
			var list []*example
			for range *cases {
				list = append(list, newExample(r))
			}
			llvmIR, err := memlower.Lower("cases.mlir", []byte(program(list)), m.options)
			if err != nil {
				t.Fatal(err)
			}
			for _, part := range []string{"@memlower.tile.", "@memlower.panels."} {
				if !strings.Contains(string(llvmIR), part) {
					t.Errorf("no case has led to a %s", part)
				}
			}
			sums := strings.Fields(m.run(t, string(llvmIR)))
			if len(sums) != len(list) {
				t.Fatalf("%d of %d cases ended", len(sums), len(list))
			}
			for n, e := range list {
				if want := fmt.Sprint(e.checksum()); sums[n] != want {
					t.Errorf("with -seed %d, the checksum is %s, not %s, for the extents %v of\n%s",
						*seed, sums[n], want, e.extents, e.function(n))
				}
			}
		})
	}
}

var cpuMark = regexp.MustCompile(`"target-cpu"="[^"]*"`)

func (m machine) run(t *testing.T, llvmIR string) string {
	if m.anywhere {
		llvmIR = cpuMark.ReplaceAllString(llvmIR, "")
	}
	if strings.Contains(fmt.Sprint(m.compile), "sanitize") {
		llvmIR = tooltest.Output(t, llvmIR, "opt-22", "-S", "-passes=forceattrs", "-force-attribute=sanitize_address")
	}
	binary := filepath.Join(t.TempDir(), "cases")
	tooltest.Output(t, llvmIR, m.compile[0], append(m.compile[1:], "-w", "-x", "ir", "-", "-lm", "-o", binary)...)
	command := append(m.runner, binary)
	return tooltest.Output(t, "", command[0], command[1:]...)
}
