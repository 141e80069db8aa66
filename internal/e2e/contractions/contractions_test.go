// Package contractions runs random products, convolutions and reductions under the schedules of each processor, and
// compares them with a model. All numbers are small integers, so every order of a sum gives the same bits; package
// looporder tests the order.
package contractions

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
	seed  = flag.Uint64("seed", 1, "seed of the random cases")
	cases = flag.Int("cases", 40, "number of cases for each machine")
)

// A machine is a way to build a program.
type machine struct {
	name    string
	options memlower.Options
	compile []string
}

var machines = []machine{
	{"baseline", memlower.Options{}, []string{"clang-14", "-O0"}},
	{"checked", memlower.Options{RuntimeChecks: true, Debug: true, FastMath: true}, []string{"clang-22", "-O0"}},
	{"x86-64-v3", memlower.Options{CPU: "x86-64-v3", FastMath: true},
		[]string{"clang-22", "-O0", "-fsanitize=address", "-fsanitize-address-outline-instrumentation"}},
	{"x86-64-v4", memlower.Options{CPU: "x86-64-v4", OpaquePointers: true}, []string{"clang-22", "-O0"}},
	{"native", memlower.Options{CPU: "native", FastMath: true, Threads: true, OpaquePointers: true},
		[]string{"clang-22", "-O2", "-fopenmp", "-Wl,-rpath,/usr/lib/llvm-22/lib"}},
	{"aarch64", memlower.Options{Target: "aarch64-linux-gnu", CPU: "neoverse-n1", FastMath: true},
		[]string{"clang-22", "-O0"}},
	{"i386", memlower.Options{Target: "i386-linux-gnu"}, []string{"clang-22", "-O0", "-msse2"}},
}

func TestSchedulesAgreeWithModel(t *testing.T) {
	t.Setenv("OMP_NUM_THREADS", "3")
	t.Setenv("OMP_WAIT_POLICY", "passive")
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

func (m machine) run(t *testing.T, llvmIR string) string {
	if strings.Contains(fmt.Sprint(m.compile), "sanitize") {
		llvmIR = tooltest.Output(t, llvmIR, "opt-22", "-S", "-passes=forceattrs", "-force-attribute=sanitize_address")
	}
	runner := tooltest.Machine{Target: m.options.Target, CPU: m.options.CPU}
	return runner.Run(t, llvmIR, "", m.compile[0], m.compile[1:]...)
}
