package memlower_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/memlower/memlower"
)

// Calls that overlap, on one shared input and with differing options, give what each gives alone.
func TestConcurrentCalls(t *testing.T) {
	paths, _ := filepath.Glob("testdata/core/*.mlir")
	if len(paths) == 0 {
		t.Fatal("no inputs")
	}
	var calls []func() []byte
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, options := range []memlower.Options{{}, {OpaquePointers: true}, {RuntimeChecks: true, Debug: true}, {Entry: "main"}} {
			call := func() []byte {
				llvmIR, err := memlower.Lower(path, source, options)
				if err != nil {
					t.Error(err)
				}
				return llvmIR
			}
			calls = append(calls, call, call)
		}
	}
	// These come first, so that they also overlap in building what is built on first use.
	together := make([][]byte, len(calls))
	var running sync.WaitGroup
	for i, call := range calls {
		running.Add(1)
		go func() {
			defer running.Done()
			together[i] = call()
		}()
	}
	running.Wait()
	for i, call := range calls {
		if !bytes.Equal(call(), together[i]) {
			t.Errorf("call %d gives other bytes among others than alone", i)
		}
	}
}

func TestErrorOutlivesSource(t *testing.T) {
	source := []byte("\uFEFFfunc.func @f() {\r\n\treturn %x : i32\r\n}")
	llvmIR, err := memlower.Lower("f.mlir", source, memlower.Options{})
	clear(source)
	var invalid *memlower.Error
	if llvmIR != nil || !errors.As(err, &invalid) || len(invalid.Diagnostics) != 1 {
		t.Fatalf("got %q and %v, want one diagnostic and no output", llvmIR, err)
	}
	d := invalid.Diagnostics[0]
	if d.Line != 2 || d.Column != 9 || !strings.Contains(d.Message, "%x") {
		t.Errorf("got %+v, want a message about %%x at 2:9", d)
	}
	if want := "f.mlir:2:9: error: " + d.Message + "\n\treturn %x : i32\n\t       ^"; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}

// The text of an error is cut short, but its values are not.
func TestEveryDiagnosticIsReturned(t *testing.T) {
	const count = 50
	var source []byte
	for i := range count {
		source = fmt.Appendf(source, "func.func @f%d() { return %%x : i32 }\n", i)
	}
	_, err := memlower.Lower("f.mlir", source, memlower.Options{})
	var invalid *memlower.Error
	if !errors.As(err, &invalid) || len(invalid.Diagnostics) != count {
		t.Fatalf("got %v, want %d diagnostics", err, count)
	}
	for i, d := range invalid.Diagnostics {
		if d.Line != i+1 {
			t.Errorf("diagnostic %d is on line %d", i, d.Line)
		}
	}
}

func TestBadOptionsAreNoDiagnostics(t *testing.T) {
	for _, options := range []memlower.Options{{Target: "vax"}, {Entry: "absent"}} {
		if _, err := memlower.Lower("empty.mlir", nil, options); err == nil || errors.As(err, new(*memlower.Error)) {
			t.Errorf("%+v: got %#v, want a plain error", options, err)
		}
	}
}

func TestSameBytesOnAnyNumberOfThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	paths, _ := filepath.Glob("testdata/*/*.*ir")
	lowered := 0
	for _, path := range append(paths, "bench/varied.mlir") {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		outcome := func(threads int) (string, error) {
			runtime.GOMAXPROCS(threads)
			llvmIR, err := memlower.Lower(path, source, memlower.Options{RuntimeChecks: true, Debug: true})
			return fmt.Sprint(string(llvmIR), err), err
		}
		many, _ := outcome(16)
		one, err := outcome(1)
		if one != many {
			t.Errorf("%s gives other bytes on 16 threads than on one", path)
		}
		if err == nil {
			lowered++
		}
	}
	if lowered < 50 {
		t.Errorf("only %d files were lowered", lowered)
	}
}
