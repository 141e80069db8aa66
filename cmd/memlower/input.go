package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
)

// standardStream stands for standard input or output where a file name is expected.
const standardStream = "-"

// readInput returns the text at path, and the name that diagnostics give it.
func readInput(path string) (name string, text []byte, err error) {
	if path == standardStream {
		name = "<stdin>"
		text, err = io.ReadAll(os.Stdin)
	} else {
		name = path
		text, err = os.ReadFile(path)
	}
	if err != nil {
		return "", nil, fmt.Errorf("cannot read '%s': %w", name, systemCause(err))
	}
	return name, text, nil
}

// stdinIsRedirected reports whether standard input is a pipe or a file rather than a terminal.
func stdinIsRedirected() bool {
	info, err := os.Stdin.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice == 0
}

// systemCause strips the system call and the path, which may be a temporary one, from an error of package os.
func systemCause(err error) error {
	return cmp.Or(errors.Unwrap(err), err)
}
