package toolchain

import (
	"os/exec"
	"runtime"
	"strings"

	"github.com/memlower/memlower/internal/target"
)

// A platform is the machine that a build is for.
type platform struct {
	triple                      string // empty for this machine
	apple, windows, webAssembly bool
}

func platformOf(triple string) platform {
	if triple == "" {
		return platform{apple: runtime.GOOS == "darwin", windows: runtime.GOOS == "windows"}
	}
	machine, _ := target.ForTriple(triple) // lowering has accepted it
	return platform{triple, machine.IsMachO(), machine.IsCOFF(), machine.WebAssembly}
}

// LibrarySuffix returns that of a shared library for a triple, which is empty for this machine.
func LibrarySuffix(triple string) string {
	switch p := platformOf(triple); {
	case p.apple:
		return ".dylib"
	case p.windows:
		return ".dll"
	}
	return ".so"
}

// cpuFlag tells clang of a value of --cpu. On AArch64, -march takes only the names of architectures.
func cpuFlag(name string) string {
	isX86 := strings.HasPrefix(name, "x86") || name == "native" && runtime.GOARCH != "arm64"
	if isX86 || strings.HasPrefix(name, "armv") {
		return "-march=" + name
	}
	return "-mcpu=" + name
}

// positionFlags make code that a shared library can hold.
func (p platform) positionFlags() []string {
	if p.windows || p.webAssembly {
		return nil
	}
	return []string{"-fPIC"}
}

// sharedFlags link a shared library, whose own calls reach its own functions even if libc has one of the same name.
// One for Python has no program to supply what it lacks, so that is an error now.
func (p platform) sharedFlags(kind Kind, path string) []string {
	switch {
	case p.windows, p.webAssembly:
		return []string{"-shared"}
	case kind == Python && p.apple:
		return []string{"-shared", "-Wl,-install_name,module.dylib"}
	case kind == Python:
		return []string{"-shared", "-Wl,-Bsymbolic,-z,defs"}
	case p.apple:
		return []string{"-shared", "-Xlinker", "-install_name", "-Xlinker", path, "-Wl,-undefined,dynamic_lookup"}
	}
	return []string{"-shared", "-Wl,-Bsymbolic-functions"}
}

// linkerFlags choose lld where this machine's linker does not know the target, and no cross linker is installed.
func (p platform) linkerFlags(compiler string) []string {
	if p.triple == "" || p.webAssembly || p.isLikeHost() || strings.Contains(compiler, "-fuse-ld=") {
		return nil
	}
	if _, err := exec.LookPath(p.triple + "-ld"); err == nil {
		return nil
	}
	return []string{"-fuse-ld=lld"}
}

func (p platform) isLikeHost() bool {
	processor, _, _ := strings.Cut(p.triple, "-")
	family := strings.NewReplacer("x86_64", "amd64", "aarch64", "arm64").Replace(processor)
	if strings.HasSuffix(family, "86") && runtime.GOARCH == "amd64" {
		family = "amd64"
	}
	host := platformOf("")
	return family == runtime.GOARCH && p.apple == host.apple && p.windows == host.windows
}
