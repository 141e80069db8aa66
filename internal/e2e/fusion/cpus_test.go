package fusion

import (
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
)

func TestEachCPU(t *testing.T) {
	tooltest.EachCPU(t, func(t *testing.T, n int, m tooltest.Machine) {
		programs := batch(1<<48 + uint64(n))[:batchSize/6]
		outputs := func(options memlower.Options) []string {
			printed := m.Run(t, lower(t, file(programs), options), "", "clang-22", "-O0")
			return strings.Split(printed, "program")[1:]
		}
		want := outputs(memlower.Options{Target: m.Target, PlainLoops: true})
		got := outputs(memlower.Options{Target: m.Target, CPU: m.CPU})
		if len(want) != len(programs) || !slices.Equal(got, want) {
			t.Errorf("with -seed %d, the outputs are %q but should be %q in\n%s", *seed, got, want, file(programs))
		}
	})
}
