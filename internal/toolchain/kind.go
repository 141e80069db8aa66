package toolchain

import (
	"path/filepath"
	"strings"
)

// A Kind is what the name of a file says about it.
type Kind int

// The kinds.
const (
	// Other is MLIR or FIR among inputs, and a program as an output.
	Other Kind = iota
	Fortran
	// Source is what clang compiles: C, C++, assembly and LLVM IR.
	Source
	Object
	Archive
	Shared
	Python
)

// KindOf goes by the suffix of a path.
func KindOf(path string) Kind {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".f", ".for", ".fpp", ".f77", ".f90", ".f95", ".f03", ".f08", ".f18":
		return Fortran
	case ".c", ".cc", ".cpp", ".cxx", ".s", ".ll", ".bc":
		return Source
	case ".o", ".obj":
		return Object
	case ".a", ".lib":
		return Archive
	case ".so", ".dylib", ".dll":
		return Shared
	case ".py":
		return Python
	}
	if strings.HasSuffix(strings.TrimRight(path, ".0123456789"), ".so") { // as in libm.so.6
		return Shared
	}
	return Other
}
