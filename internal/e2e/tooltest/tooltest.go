// Package tooltest runs other programs for the tests of several packages.
package tooltest

import (
	"errors"
	"os/exec"
	"strings"
	"testing"
)

// Output gives input to a program, which must succeed, and returns what it prints.
func Output(t *testing.T, input, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stdin, command.Stderr = strings.NewReader(input), &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, &stderr)
	}
	return string(output)
}

// FIR returns what flang prints for a Fortran file. It gives false for one that needs flags or modules of its own.
func FIR(t *testing.T, path string) (fir string, compiles bool) {
	t.Helper()
	output, err := exec.Command("flang-22", "-fc1", "-emit-fir", "-module-dir", t.TempDir(), path, "-o", "-").Output()
	if err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return string(output), err == nil
}
