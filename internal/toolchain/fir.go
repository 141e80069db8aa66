package toolchain

import (
	"os"
	"slices"
	"strings"
)

// FIR has flang read a Fortran file, and returns the FIR that it prints.
func (b *Build) FIR(w *Workshop, file string, checking bool) (string, error) {
	flang, err := b.Flang()
	if err != nil {
		return "", err
	}
	printed := w.newFile(file, ".fir")
	// The front end must come first, and takes none of the driver's options.
	if end := strings.Index(flang, " -"); end >= 0 && len(commandWords(flang)) > 1 {
		flang = flang[:end]
	}
	arguments := slices.Concat([]string{"-fc1"}, firFlags, b.preprocessorFlags())
	if b.Modules != "" {
		arguments = append(arguments, "-module-dir", b.Modules)
	}
	if !checking {
		arguments = append(arguments, codeFlags(b.Level, "", true)...)
	}
	if err := w.call(flang, w.Messages, append(arguments, asOperand(file), "-o", printed)...); err != nil {
		return "", err
	}
	text, err := os.ReadFile(printed)
	return string(text), err
}

// firFlags have the front end print FIR with the positions of the source. FIR that is to be checked is printed without
// -O, which would lose some checks.
var firFlags = []string{"-emit-fir", "-mmlir", "--mlir-print-debuginfo"}
