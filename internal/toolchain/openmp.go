package toolchain

import (
	"os/exec"
	"path/filepath"
	"regexp"
)

// openMPFlags links OpenMP's runtime. clang has its own beside it, where the loader does not look unless it is told to.
func openMPFlags(compiler string) []string {
	flags := []string{"-fopenmp"}
	path, err := exec.LookPath(compiler)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return flags
	}
	folder := filepath.Join(filepath.Dir(path), "..", "lib")
	if found, _ := filepath.Glob(filepath.Join(folder, "libomp.*")); found != nil {
		flags = append(flags, "-Xlinker", "-rpath", "-Xlinker", folder)
	}
	return flags
}

// openMPAdvice returns a line to follow what a compiler said, if that shows the runtime to be missing.
func openMPAdvice(said string) string {
	if !regexp.MustCompile(`-lg?omp\b|\blibg?omp\b|library '?g?omp'|GOMP_parallel|'-fopenmp'`).MatchString(said) {
		return ""
	}
	return "--threads needs OpenMP's runtime; install it, as with 'apt install libomp-dev' (libomp-22-dev for " +
		"clang-22) or 'brew install llvm'\n"
}
