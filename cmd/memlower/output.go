package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/memlower/memlower/internal/toolchain"
)

// checkOutputName catches slips in -o before any work is done.
func checkOutputName(input, output string) error {
	if output == "" {
		return errors.New("-o needs a file name")
	}
	if input == standardStream || output == standardStream {
		return nil
	}
	if source, err := os.Stat(input); err == nil && source.Mode().IsRegular() {
		if target, err := os.Stat(output); err == nil && os.SameFile(source, target) {
			return fmt.Errorf("the output would overwrite the input '%s'", input)
		}
	}
	return nil
}

// warnOfBinaryName warns if text is about to go to a file whose name promises something else.
func warnOfBinaryName(output string) {
	switch kind := toolchain.KindOf(output); {
	case kind == toolchain.Object, kind == toolchain.Shared, kind == toolchain.Python, hasSuffix(output, ".exe"):
		caution("'%s' gets IR as text, whatever its name; 'memlower build' makes what the name says", output)
	case kind == toolchain.Archive, hasSuffix(output, ".bc"):
		caution("'%s' gets IR as text, whatever its name", output)
	}
}

func hasSuffix(path string, suffixes ...string) bool {
	return slices.Contains(suffixes, strings.ToLower(filepath.Ext(path)))
}

// writeOutput writes data to path. A regular file gets all of it or stays as it was.
func writeOutput(path string, data text) error {
	var err error
	if path == standardStream {
		path = "<stdout>"
		_, err = data.WriteTo(os.Stdout)
	} else {
		err = writeFile(path, data)
	}
	if errors.As(err, new(interruption)) {
		return err
	} else if err != nil {
		return fmt.Errorf("cannot write '%s': %w", path, systemCause(err))
	}
	return nil
}

func writeFile(path string, data text) error {
	existing, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	target, isDescriptor := followLinks(path)
	if existing == nil {
		return replace(target, nil, data)
	}
	// Opening /dev/stdout anew would lose the position that the shell shares with other commands.
	if stdout, err := os.Stdout.Stat(); isDescriptor && err == nil && os.SameFile(existing, stdout) {
		_, err = data.WriteTo(os.Stdout)
		return err
	}
	// A regular file is opened too, because renaming over it would not heed its permissions.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if errors.Is(err, syscall.ETXTBSY) { // a program that is running
		return replace(target, existing, data)
	} else if err != nil {
		return err
	}
	if isDescriptor || !existing.Mode().IsRegular() {
		return writeAndClose(file, data)
	}
	file.Close()
	return replace(target, existing, data)
}

// followLinks finds the file that path leads to, which need not exist; os.Stat has ruled out a loop.
// It stops at the name of an open descriptor, such as /dev/fd/1.
func followLinks(path string) (target string, isDescriptor bool) {
	for {
		// Paths are not cleaned before links are resolved: "link/.." is not ".".
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return path, false
		}
		if folder == "/dev/fd" || strings.HasPrefix(folder, "/proc/") {
			return path, true
		}
		next, err := os.Readlink(filepath.Join(folder, name))
		if err != nil {
			return path, false
		}
		if path = next; !filepath.IsAbs(next) {
			path = folder + string(filepath.Separator) + next
		}
	}
}

// replace writes data beside path and renames it into place, with the mode of the existing file, if any. As with a
// linker, an executable is a new file.
func replace(path string, existing fs.FileInfo, data text) error {
	// A signal would leave the temporary file behind.
	signals := holdSignals(data.Size())

	// os.CreateTemp would not let the umask decide the mode of a new file.
	mode := fs.FileMode(0o666)
	if _, ok := data.(executable); ok {
		mode, existing = 0o777, nil
	}
	if existing != nil {
		mode = existing.Mode().Perm()
	}
	folder, _ := filepath.Split(path)
	temporary := fmt.Sprintf("%s.memlower-%016x", folder, rand.Uint64())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if existing != nil {
		// Undoes the umask. A file system that has no modes refuses, which does no harm.
		_ = file.Chmod(mode)
	}
	err = cmp.Or(writeAndClose(interruptible{file, signals}, data), signals.check())
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return err
}

func writeAndClose(file io.WriteCloser, data text) error {
	_, err := data.WriteTo(file)
	return cmp.Or(err, file.Close())
}
