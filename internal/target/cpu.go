package target

import (
	"fmt"
	"strings"
)

// A Family is the processors that share an instruction set.
type Family int

// The families. Unnamed is that of a machine with no triple.
const (
	Unnamed Family = iota
	X86
	AArch64
	RISCV
	Wasm
)

// A CPU is what schedules need to know of a processor.
type CPU struct {
	// Name and Features are LLVM's target-cpu and target-features. Either may be empty.
	Name, Features string
	// VectorBytes is the width of a vector register, and Registers their number.
	VectorBytes, Registers int64
	// FMA says that a fused multiply-add is one instruction.
	FMA bool
	// MaskedAccess says that a load or store under a mask is one instruction, for lanes of 32 bits or more.
	MaskedAccess bool
	// L1Bytes and L2Bytes are the sizes of one core's data caches.
	L1Bytes, L2Bytes int64
}

// Any processor of a target, and the levels of x86-64 that have wider vectors.
var (
	baseline = CPU{VectorBytes: 16, Registers: 16, L1Bytes: 32 << 10, L2Bytes: 256 << 10}
	armv8    = CPU{VectorBytes: 16, Registers: 32, FMA: true, L1Bytes: 32 << 10, L2Bytes: 256 << 10}
	avx2     = CPU{VectorBytes: 32, Registers: 16, FMA: true, MaskedAccess: true, L1Bytes: 32 << 10, L2Bytes: 256 << 10}
	avx512   = CPU{VectorBytes: 64, Registers: 32, FMA: true, MaskedAccess: true, L1Bytes: 32 << 10, L2Bytes: 1 << 20}
)

// i386Registers is how many vector registers 32-bit x86 code can name, on any processor.
const i386Registers = 8

// A model is a value of --cpu.
type model struct {
	name   string
	family Family
	CPU
}

// models has only processors that LLVM 14 to 22 all know.
var models = []model{
	{"x86-64", X86, baseline.named("x86-64")},
	{"x86-64-v2", X86, baseline.named("x86-64-v2")},
	{"x86-64-v3", X86, avx2.named("x86-64-v3")},
	{"x86-64-v4", X86, avx512.named("x86-64-v4")},
	{"armv8-a", AArch64, armv8.named("generic")},
	{"cortex-a72", AArch64, armv8.named("cortex-a72").withCaches(32<<10, 512<<10)},
	{"neoverse-n1", AArch64, armv8.named("neoverse-n1").withCaches(64<<10, 1<<20)},
	{"neoverse-v1", AArch64, armv8.named("neoverse-v1").withCaches(64<<10, 1<<20)},
	{"apple-m1", AArch64, armv8.named("apple-m1").withCaches(128<<10, 2<<20)},
}

// IsChosen reports whether c is a particular processor, and not just any of its target.
func (c CPU) IsChosen() bool { return c.Name != "" || c.Features != "" }

func (c CPU) named(name string) CPU {
	c.Name = name
	return c
}

func (c CPU) withCaches(l1, l2 int64) CPU {
	c.L1Bytes, c.L2Bytes = l1, l2
	return c
}

// native names the processor that memlower runs on.
const native = "native"

// CPUNames lists what SetCPU knows.
func CPUNames() []string {
	names := []string{native}
	for _, m := range models {
		names = append(names, m.name)
	}
	return names
}

func findModel(name string) (model, error) {
	if name == native {
		return host()
	}
	for _, m := range models {
		if m.name == name {
			return m, nil
		}
	}
	return model{}, fmt.Errorf("the CPU %q is not supported; use one of %s", name, strings.Join(CPUNames(), ", "))
}

// SetCPU narrows the machine to the processors that can run code for the one with this name.
func (m *Machine) SetCPU(name string) error {
	chosen, err := findModel(name)
	if err != nil {
		return err
	}
	family := map[Family]string{X86: "x86", AArch64: "AArch64"}[chosen.family]
	switch {
	case m.Family == chosen.family:
	case m.Family != Unnamed:
		return fmt.Errorf("the CPU %q is for %s, but the target is %s", name, family, m.describe())
	case chosen.family != X86 && name != native:
		return fmt.Errorf("the CPU %q is for %s; name a target too, such as aarch64-linux-gnu", name, family)
	}
	m.CPU = chosen.CPU
	if chosen.family == X86 && m.PointerBits == 32 {
		m.CPU.Registers = i386Registers
	}
	return nil
}

func (m *Machine) describe() string {
	if m.Triple == "" {
		return "the i386 of the module's data layout"
	}
	return m.Triple
}
