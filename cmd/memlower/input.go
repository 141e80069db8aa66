package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/memlower/memlower/internal/diag"
)

// standardStream stands for standard input or output where a file name is expected.
const standardStream = "-"

var errTooLarge = errors.New("the input is too large")

// readInput returns the text at path, and the name that diagnostics give it.
func readInput(path string) (name string, text []byte, err error) {
	if path == standardStream {
		name = "<stdin>"
		text, err = readStream(os.Stdin)
	} else {
		name = path
		text, err = readFile(path)
	}
	switch {
	case err == errTooLarge:
		return "", nil, diag.TooLarge(name)
	case err != nil:
		return "", nil, fmt.Errorf("cannot read '%s': %w", name, systemCause(err))
	}
	return name, text, nil
}

func readFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		if info.Size() > diag.LargestSource {
			return nil, errTooLarge
		}
		return os.ReadFile(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readStream(file)
}

// readStream reads a pipe or a device, which may never end. io.ReadAll would need twice the limit in memory to find
// that out, because it joins its pieces whatever happens.
func readStream(file *os.File) ([]byte, error) {
	var pieces [][]byte
	for size := 0; ; {
		piece := make([]byte, 64<<10)
		n, err := io.ReadFull(file, piece)
		pieces, size = append(pieces, piece[:n]), size+n
		switch {
		case size > diag.LargestSource:
			return nil, errTooLarge
		case err == io.EOF, err == io.ErrUnexpectedEOF:
			return slices.Concat(pieces...), nil
		case err != nil:
			return nil, err
		}
	}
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
