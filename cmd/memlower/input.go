package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/memlower/memlower/internal/diag"
)

// standardStream stands for standard input or output where a file name is expected.
const standardStream = "-"

// readInput returns the text at path, and the name that diagnostics give it.
func readInput(path string) (name string, text []byte, err error) {
	if path == standardStream {
		name = "<stdin>"
		text, err = readAll(os.Stdin)
	} else {
		name = path
		text, err = readFile(path)
	}
	if err != nil {
		return "", nil, fmt.Errorf("cannot read '%s': %w", name, systemCause(err))
	}
	return name, text, nil
}

func readFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() <= diag.LargestSource {
		prepareHeap(info.Size())
		return os.ReadFile(path) // in one piece
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file)
}

// readAll stops as soon as the parser would refuse the text, since a device or a pipe may never end.
func readAll(file *os.File) ([]byte, error) {
	prepareHeap(0)
	return io.ReadAll(io.LimitReader(file, diag.LargestSource+1))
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
