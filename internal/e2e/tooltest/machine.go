package tooltest

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/memlower/memlower/internal/target"
)

// A Machine is what a program is lowered for. The zero value is any processor like the one that runs the tests.
type Machine struct{ Target, CPU string }

// EachCPU runs a parallel test for each value of --cpu, and numbers them from 0.
func EachCPU(t *testing.T, test func(t *testing.T, n int, m Machine)) {
	for n, name := range target.CPUNames() {
		m := Machine{CPU: name}
		if name != "native" && !strings.HasPrefix(name, "x86-64") {
			m.Target = "aarch64-linux-gnu"
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, n, m)
		})
	}
}

var cpuMark = regexp.MustCompile(`"target-cpu"="[^"]*"`)

// Run builds IR with a compiler's command line, gives input to the program, and returns what it prints.
func (m Machine) Run(t *testing.T, llvmIR, input, compiler string, args ...string) string {
	t.Helper()
	if m.isBeyondHost() {
		llvmIR = cpuMark.ReplaceAllString(llvmIR, "") // its schedules stay, and LLVM splits their vectors
	}
	binary := filepath.Join(t.TempDir(), "program")
	args = append(args, "-w", "-x", "ir", "-", "-lm", "-o", binary)
	if m.Target == "" {
		Output(t, llvmIR, compiler, args...)
		return Output(t, input, binary)
	}
	Output(t, llvmIR, compiler, append(args, "--target="+m.Target, "-fuse-ld=lld", "-static")...)
	architecture, _, _ := strings.Cut(m.Target, "-")
	return Output(t, input, "qemu-"+architecture, binary)
}

func (m Machine) isBeyondHost() bool {
	return m.CPU == "x86-64-v3" && !cpu.X86.HasAVX2 || m.CPU == "x86-64-v4" && !cpu.X86.HasAVX512VL
}
