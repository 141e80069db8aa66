// Package roundtrip sends every program of testdata through the printer of generic MLIR, and back.
package roundtrip

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/e2e/tooltest"
	"github.com/memlower/memlower/internal/testfile"
	"github.com/memlower/memlower/lower"
	"github.com/memlower/memlower/parser"
)

var options = memlower.Options{OpaquePointers: true}

func TestEveryProgram(t *testing.T) {
	var inputs, outputs []string
	for name, input := range programs(t) {
		want, err := memlower.Lower(name, []byte(input), options)
		if err != nil {
			continue // a test of a diagnostic
		}
		t.Run(name, func(t *testing.T) {
			output := emit(t, input)
			if again := emit(t, output); again != output {
				t.Errorf("printing it again changes it:\n%s", firstDifference(again, output))
			}
			got, err := memlower.Lower(name, []byte(output), options)
			if err != nil {
				t.Fatal(err)
			}
			checkEquivalent(t, string(got), string(want))
			inputs, outputs = append(inputs, input), append(outputs, output)
		})
	}
	if len(inputs) < 100 {
		t.Errorf("only %d programs came back", len(inputs))
	}
	for _, tool := range []string{"mlir-opt-22", "fir-opt-22"} {
		checkAccepted(t, tool, inputs, outputs)
	}
}

// programs returns the cases of the lit tests, and the FIR of the Fortran programs among them, by name.
func programs(t *testing.T) map[string]string {
	const root = "../../../testdata/"
	all := map[string]string{}
	paths, _ := filepath.Glob(root + "*/*.*")
	for _, path := range paths {
		name := strings.TrimPrefix(path, root)
		switch filepath.Ext(path) {
		case ".f90":
			if fir, compiles := tooltest.FIR(t, path); compiles {
				all[name] = fir
			}
		case ".mlir", ".fir":
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for i, part := range strings.Split(string(text), testfile.DefaultMarker) {
				all[fmt.Sprint(name, ":", i)] = part
			}
		}
	}
	return all
}

func emit(t *testing.T, text string) string {
	module, err := parser.Parse("in.mlir", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	output, err := lower.MLIR(module, options)
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

// checkEquivalent passes two LLVM modules that are the same but for local names, or else print the same.
func checkEquivalent(t *testing.T, got, want string) {
	difference := firstDifference(canonical(got), canonical(want))
	if difference == "" {
		return
	}
	t.Log("the LLVM IR differs:\n", difference)
	if difference := firstDifference(run(t, got), run(t, want)); difference != "" {
		t.Errorf("the program prints something else:\n%s", difference)
	}
}

func run(t *testing.T, module string) string {
	program := filepath.Join(t.TempDir(), "program")
	tooltest.Output(t, module, "clang-22", "-x", "ir", "-", "-lm", "-o", program)
	return tooltest.Output(t, "", program)
}

var (
	function  = regexp.MustCompile(`(?ms)^define .*?^}`)
	localName = regexp.MustCompile(`(?m)%[-\w$.]+|%"[^"]*"|^[-\w$.]+:|^"[^"]*":`)
)

// canonical numbers the values and blocks of each function in the order in which they appear.
func canonical(module string) string {
	return function.ReplaceAllStringFunc(module, func(body string) string {
		numbers := map[string]int{}
		return localName.ReplaceAllStringFunc(body, func(name string) string {
			name = strings.Trim(name, "%:")
			if numbers[name] == 0 {
				numbers[name] = len(numbers) + 1
			}
			return fmt.Sprint("%", numbers[name])
		})
	})
}

func firstDifference(got, want string) string {
	if got == want {
		return ""
	}
	gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
	i := 0
	for gotLines[i] == wantLines[i] {
		i++
	}
	return fmt.Sprintf("line %d is\n%.300s\nand not\n%.300s", i+1, gotLines[i], wantLines[i])
}

// checkAccepted verifies that a tool accepts the output for each input that it accepts.
func checkAccepted(t *testing.T, tool string, inputs, outputs []string) {
	var valid []string
	for i, ok := range accepts(tool, inputs) {
		if ok {
			valid = append(valid, outputs[i])
		}
	}
	if len(valid) < 30 {
		t.Errorf("%s accepts only %d inputs", tool, len(valid))
	}
	tooltest.Output(t, strings.Join(valid, separator), tool, toolFlags...)
}

const separator = "\n" + testfile.DefaultMarker + "\n"

var toolFlags = []string{"--split-input-file", "--allow-unregistered-dialect", "--mlir-print-op-generic"}

// accepts gives a tool all the texts at once. It prints nothing for one that it refuses.
func accepts(tool string, texts []string) (accepted []bool) {
	command := exec.Command(tool, toolFlags...)
	command.Stdin = strings.NewReader(strings.Join(texts, separator))
	printed, _ := command.Output()
	parts := strings.Split(string(printed), testfile.DefaultMarker+"\n")
	if half := len(texts) / 2; len(parts) != len(texts) && half > 0 { // it has crashed on one of them
		return slices.Concat(accepts(tool, texts[:half]), accepts(tool, texts[half:]))
	}
	for _, part := range parts {
		accepted = append(accepted, strings.TrimSpace(part) != "")
	}
	return accepted
}
