package toolchain

import (
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
)

// callLinker is call for a compiler that links, perhaps with OpenMP's runtime.
func (w *Workshop) callLinker(compiler string, warnings io.Writer, openMP bool, arguments []string) error {
	if !openMP {
		return w.call(compiler, warnings, arguments...)
	}
	err := w.call(compiler, warnings, append(arguments, openMPFlags(commandWords(compiler)[0])...)...)
	if err != nil && lacksOpenMP(err.Error()) {
		return fmt.Errorf("%w\n%s", err, openMPAdvice)
	}
	return err
}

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

// lacksOpenMP reports whether what a compiler said shows the runtime to be missing.
func lacksOpenMP(said string) bool {
	return regexp.MustCompile(`-lg?omp\b|\blibg?omp\b|library '?g?omp'|GOMP_parallel|'-fopenmp'`).MatchString(said)
}

const openMPAdvice = "--threads needs OpenMP's runtime; install it, as with 'apt install libomp-dev' " +
	"(libomp-22-dev for clang-22) or 'brew install llvm'"
