// Package target says what the output has to know about the machine that it is for.
package target

import (
	"fmt"
	"slices"
	"strings"
)

// A Machine is a processor with an object format.
type Machine struct {
	// Triple and DataLayout head the output. Either may be empty.
	Triple, DataLayout string
	Family             Family
	// PointerBits is also the width of size_t.
	PointerBits int
	// Align64 is the alignment of i64 and double, and Align80 that of x87's float, or 0 where there is none.
	Align64, Align80 int64
	// LongDoubleBits tells which float C's long double is: 64, 80 or 128.
	LongDoubleBits int
	// Float128 says that C has __float128.
	Float128 bool
	// ExtendsInt32 says that C passes and returns every 32-bit integer sign-extended to a register.
	ExtendsInt32 bool
	// BFloatAlone carries a bf16 that is an argument or the only result, and BFloatAmongResults one of several results.
	BFloatAlone, BFloatAmongResults Carrier
	// WebAssembly has one address space for memory and one rounding mode.
	WebAssembly bool
	// NoHalfVectors says that LLVM 14 crashes on a <1 x half> that lives from one block to the next.
	NoHalfVectors bool
	// PassesVectors says that C passes a vector of 8 or 16 bytes in the register that LLVM does.
	PassesVectors bool
	// WidestDivision is the widest integer that LLVM 14 can divide, or convert to and from a float.
	WidestDivision int
	// TimeBits is the width of time_t.
	TimeBits int
	CPU      CPU

	// layouts holds LLVM 22's data layouts, by object format. LLVM 14 reads them too.
	layouts [formats]string
}

// A Carrier is a type that travels where C's __bf16 does, and whose bits LLVM 14 to 22 leave alone.
type Carrier int

// The carriers. A half would suit all machines with float registers, but LLVM 14 passes it as an integer on x86, and on
// AArch64 selects it as a float, which changes the bits of what it takes for a signalling NaN.
const (
	InFloat Carrier = iota
	InHalf
	InInteger
)

const (
	elf = iota
	machO
	coff
	formats
)

// Portable is the machine when none is named: any with 64-bit pointers, and x86-64 where they differ.
func Portable() Machine {
	return Machine{
		PointerBits: 64, Align64: 8, Align80: 16, WidestDivision: 128, TimeBits: 64,
		LongDoubleBits: 80, Float128: true, CPU: baseline, PassesVectors: true,
		BFloatAlone: InFloat, BFloatAmongResults: InHalf, // a third float would be returned on x87's stack
	}
}

func processor(name string) (m Machine) {
	const spaces = "-p270:32:32-p271:32:32-p272:64:64"
	m = Portable()
	switch name {
	case "x86_64", "amd64":
		const rest = spaces + "-i64:64-i128:128-f80:128-n8:16:32:64-S128"
		m.Family = X86
		m.layouts = [...]string{elf: "e-m:e" + rest, machO: "e-m:o" + rest, coff: "e-m:w" + rest}
	case "aarch64", "arm64":
		const rest = "-i64:64-i128:128-n32:64-S128-Fn32"
		m.Family, m.CPU = AArch64, armv8
		m.Align80, m.LongDoubleBits = 0, 128
		m.BFloatAmongResults = InFloat
		m.layouts = [...]string{elf: "e-m:e" + spaces + "-i8:8:32-i16:16:32" + rest, machO: "e-m:o" + spaces + rest,
			coff: "e-m:w" + spaces + "-p:64:64-i32:32" + rest}
	case "riscv64":
		m.Family = RISCV
		m.Align80, m.LongDoubleBits, m.ExtendsInt32, m.NoHalfVectors = 0, 128, true, true
		m.BFloatAlone = InHalf // which fills the rest of its register with ones
		m.layouts[elf] = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
	case "i386", "i486", "i586", "i686":
		m.Family, m.CPU.Registers = X86, i386Registers
		m.PointerBits, m.Align64, m.Align80, m.WidestDivision, m.TimeBits = 32, 4, 4, 64, 32
		m.BFloatAlone = InHalf // a float would be returned on x87's stack
		m.layouts[elf] = "e-m:e-p:32:32" + spaces + "-i128:128-f64:32:64-f80:32-n8:16:32-S128"
	case "wasm32":
		m.Family = Wasm
		m.PointerBits, m.Align80, m.LongDoubleBits, m.WebAssembly = 32, 0, 128, true
		m.BFloatAlone, m.BFloatAmongResults = InInteger, InInteger
		m.layouts[elf] = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"
	}
	return m
}

// ForTriple returns the machine that an LLVM triple names.
func ForTriple(triple string) (Machine, error) {
	parts := strings.Split(triple, "-")
	mentions := func(prefixes ...string) bool {
		return slices.ContainsFunc(parts[1:], func(part string) bool {
			return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(part, prefix) })
		})
	}
	m, format := processor(parts[0]), elf
	switch {
	case mentions("darwin", "macos", "ios", "tvos", "watchos", "macho"):
		format = machO
	case mentions("windows", "win32", "mingw", "cygwin", "uefi", "coff"):
		format = coff
	}
	m.Triple, m.DataLayout = triple, m.layouts[format]
	x86 := m.Family == X86
	microsoft := mentions("windows", "win32", "uefi") && !mentions("gnu", "cygnus")
	switch {
	case microsoft, !x86 && format != elf, x86 && m.PointerBits == 32 && mentions("android"):
		m.LongDoubleBits = 64
	case x86 && m.PointerBits == 64 && mentions("android", "ohos"):
		m.LongDoubleBits = 128
	}
	m.Float128 = x86 && !microsoft && format != machO
	m.PassesVectors = m.PointerBits == 64 && format != coff && (x86 || m.Family == AArch64)
	if format == machO && !x86 {
		m.BFloatAlone = InHalf // Apple's AArch64 packs the arguments on the stack
	}
	// The x32 and ILP32 environments have narrow pointers on a 64-bit processor.
	if m.DataLayout == "" || mentions("gnux32", "muslx32", "gnu_ilp32") || strings.ContainsFunc(triple, isStray) {
		return Portable(), fmt.Errorf("the target %q is not supported; use a triple such as "+
			"x86_64-linux-gnu, aarch64-linux-gnu, riscv64-linux-gnu, i386-linux-gnu or wasm32-wasi", triple)
	}
	return m, nil
}

// isStray reports whether c has no place in a triple.
func isStray(c rune) bool {
	return !('a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || strings.ContainsRune("-_.:", c))
}

// IsX8664Linux reports whether code for x86-64 Linux is right for m.
func (m *Machine) IsX8664Linux() bool {
	if m.Triple == "" {
		return m.PointerBits == 64 && m.Align64 == 8
	}
	return m.PointerBits == 64 && m.Align80 != 0 && strings.Contains(m.Triple, "-linux")
}

// HasOpenMP reports whether there may be a runtime of OpenMP. It takes an operating system with threads.
func (m *Machine) HasOpenMP() bool {
	parts := strings.Split(m.Triple, "-")
	names := func(word string) bool { return slices.Contains(parts[1:], word) }
	bare := (names("none") || names("elf")) && !names("linux")
	return !m.WebAssembly && !names("uefi") && !bare
}

// Suits reports whether output for one triple may be compiled for another. Either may be empty.
func Suits(loweredFor, compiledFor string) bool {
	lowered, _ := ForTriple(loweredFor)
	compiled, _ := ForTriple(compiledFor)
	if loweredFor == "" {
		return compiled.PointerBits == lowered.PointerBits
	}
	return compiled.DataLayout == lowered.DataLayout
}

// IsMachO reports whether the object format is Apple's.
func (m *Machine) IsMachO() bool { return m.DataLayout != "" && m.DataLayout == m.layouts[machO] }

// IsCOFF reports whether the object format is that of Windows.
func (m *Machine) IsCOFF() bool { return m.DataLayout != "" && m.DataLayout == m.layouts[coff] }
