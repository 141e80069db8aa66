package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/llbuild"
)

// FindCompiler looks on the PATH for a compiler that can build a program: flang if that calls flang's runtime, and else
// clang. The plain name comes first, then the newest of the versioned names.
func FindCompiler(facts llbuild.Facts, opaquePointers bool) (string, error) {
	if facts.FlangRuntime {
		return find("flang", "for the runtime that this program calls", opaquePointers)
	}
	return find("clang", "to build the program", opaquePointers)
}

// FindFlang looks on the PATH for the compiler that is to read Fortran, starting with the one whose FIR memlower knows.
func FindFlang() (string, error) {
	if path, err := exec.LookPath("flang-22"); err == nil {
		return path, nil
	}
	return find("flang", "to read Fortran", false)
}

func find(name, reason string, opaquePointers bool) (string, error) {
	candidates := versionsOf(name)
	// A plain clang may be version 14, which does not read ptr.
	if opaquePointers && len(candidates) > 0 && candidates[0] != "clang-14" {
		candidates = append(candidates, name)
	} else {
		candidates = slices.Insert(candidates, 0, name)
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	debian, homebrew := "clang", "llvm"
	if name == "flang" {
		debian, homebrew = "flang-22 libflang-22-dev", "flang"
	}
	return "", fmt.Errorf("%[1]s is needed %[2]s, but the PATH has no %[1]s or %[1]s-N; "+
		"install it, as with 'apt install %[3]s' or 'brew install %[4]s', or name a compiler with --cc",
		name, reason, debian, homebrew)
}

// versionsOf lists the commands on the PATH that are called name-N, newest first.
func versionsOf(name string) (commands []string) {
	const oldest = 14
	var versions []int
	for _, folder := range filepath.SplitList(os.Getenv("PATH")) {
		entries, _ := os.ReadDir(folder) // as in the shell, a folder that cannot be read has no commands
		for _, entry := range entries {
			suffix, found := strings.CutPrefix(strings.TrimSuffix(entry.Name(), ".exe"), name+"-")
			if version, err := strconv.Atoi(suffix); found && err == nil && version >= oldest {
				versions = append(versions, version)
			}
		}
	}
	slices.Sort(versions)
	for _, version := range slices.Backward(versions) {
		commands = append(commands, name+"-"+strconv.Itoa(version))
	}
	return commands
}

// commandWords splits a command at white space, unless all of it names a program.
func commandWords(command string) []string {
	words := strings.Fields(command)
	if _, err := exec.LookPath(command); err == nil || len(words) == 0 {
		return []string{command}
	}
	return words
}

// isFlang looks at all words before the first option, since a launcher such as ccache may come first.
func isFlang(command []string) bool {
	for _, word := range command {
		if strings.HasPrefix(word, "-") {
			break
		}
		if strings.Contains(filepath.Base(word), "flang") {
			return true
		}
	}
	return false
}

// codeFlags returns the flags that say what code the compiler is to make.
func codeFlags(level, triple string, flang bool) []string {
	if flang && (level == "s" || level == "z") {
		level = "2" // flang does not optimise for size
	}
	flags := []string{"-O" + level}
	// The compiler would put its own target in place of the one that the IR was made for.
	if triple != "" {
		flags = append(flags, "--target="+triple)
	}
	// Without SSE2, floats are computed in x87's wider format, and round differently.
	switch processor, _, _ := strings.Cut(triple, "-"); {
	case !strings.HasSuffix(processor, "86"):
	case flang:
		flags = append(flags, "-Xflang", "-target-feature", "-Xflang", "+sse2")
	default:
		flags = append(flags, "-msse2")
	}
	return flags
}
