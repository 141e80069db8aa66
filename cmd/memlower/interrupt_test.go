//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// An interruptedText sends this process a signal, and goes on until a write fails.
type interruptedText struct{}

func (interruptedText) Size() int64 { return 1 << 30 }

func (interruptedText) WriteTo(w io.Writer) (written int64, err error) {
	err = syscall.Kill(os.Getpid(), syscall.SIGTERM)
	for ; err == nil && written < 60_000; written++ {
		_, err = w.Write([]byte{'x'})
		time.Sleep(time.Millisecond)
	}
	return written, err
}

// The test runs itself, since the process that writes must die.
func TestSignalDuringTheWriteLeavesTheOldFile(t *testing.T) {
	const variable = "MEMLOWER_TEST_OUTPUT"
	if path := os.Getenv(variable); path != "" {
		os.Exit(report(writeOutput(path, interruptedText{})))
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "old.ll")
	if err := os.WriteFile(path, []byte("precious"), 0o666); err != nil {
		t.Fatal(err)
	}
	writer := exec.Command(os.Args[0], "-test.run="+t.Name())
	writer.Env = append(os.Environ(), variable+"="+path)
	said, err := writer.CombinedOutput()
	if writer.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGTERM || len(said) > 0 {
		t.Errorf("the writer ended with %v and said %q", err, said)
	}
	files, _ := os.ReadDir(folder)
	if content, _ := os.ReadFile(path); string(content) != "precious" || len(files) != 1 {
		t.Errorf("the folder holds %v, and the file %.20q", files, content)
	}
}
