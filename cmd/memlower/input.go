package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/memlower/memlower/internal/diag"
)

// standardStream stands for standard input or output where a file name is expected.
const standardStream = "-"

var errTooLarge = errors.New("the input is too large")

// readInput returns the input at path.
func readInput(path string) (*diag.Source, error) {
	name, read := path, readFile
	if path == standardStream {
		name, read = "<stdin>", func(string) (string, error) { return readAll(os.Stdin) }
	}
	content, err := read(path)
	switch {
	case err == errTooLarge:
		return nil, diag.TooLarge(name)
	case err != nil:
		return nil, fmt.Errorf("cannot read '%s': %w", name, systemCause(err))
	}
	paceCollector(len(content))
	return diag.NewSource(name, content), nil
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readAll(file)
}

func readAll(file *os.File) (string, error) {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return readStream(file)
	}
	if info.Size() > diag.LargestSource {
		return "", errTooLarge
	}
	var content strings.Builder
	content.Grow(int(info.Size()))
	_, err = io.Copy(&content, io.LimitReader(file, diag.LargestSource+1))
	if content.Len() > diag.LargestSource { // the file has grown
		return "", errTooLarge
	}
	return content.String(), err
}

const pieceBytes = 64 << 10

// readStream reads a pipe or a device, which may never end. io.ReadAll would need twice the limit in memory to find
// that out, because it joins its pieces whatever happens.
func readStream(file *os.File) (string, error) {
	var pieces [][]byte
	for size := 0; ; {
		piece := make([]byte, pieceBytes)
		n, err := io.ReadFull(file, piece)
		pieces, size = append(pieces, piece[:n]), size+n
		switch {
		case size > diag.LargestSource:
			return "", errTooLarge
		case err == io.EOF, err == io.ErrUnexpectedEOF:
			return join(pieces, size), nil
		case err != nil:
			return "", err
		}
	}
}

// join gives the memory of the pieces back as it goes, so that a large input is never held twice.
func join(pieces [][]byte, size int) string {
	const batch = 32 << 20 / pieceBytes
	var content strings.Builder
	content.Grow(size)
	for i := range pieces {
		content.Write(pieces[i])
		pieces[i] = nil
		if (i+1)%batch == 0 {
			debug.FreeOSMemory()
		}
	}
	return content.String()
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
