package robust

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower"
)

// longestReport is generous for 20 errors, each with a long message and a note.
const longestReport = 100_000

func (in largeInput) checkAnswer(t testing.TB, complaint string) {
	if (complaint == "") != (in.refusal == "") || !strings.Contains(complaint, in.refusal) || len(complaint) > longestReport {
		t.Fatalf("got %d bytes of errors, want %q:\n%.500s", len(complaint), in.refusal, complaint)
	}
}

// cost lowers the input at some size, and returns the output and how many bytes were allocated.
func (in largeInput) cost(t *testing.T, size int) (output []byte, allocated uint64) {
	text := []byte(expand(in.template, size))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	output, err := memlower.Lower("input", text, memlower.Options{RuntimeChecks: true, Debug: true})
	runtime.ReadMemStats(&after)
	if err != nil {
		in.checkAnswer(t, err.Error())
	} else {
		in.checkAnswer(t, "")
	}
	return output, after.TotalAlloc - before.TotalAlloc
}

// Time is left to BenchmarkLarge. Most ways of wasting it also allocate.
func TestCostGrowsWithTheInput(t *testing.T) {
	for _, in := range growing {
		t.Run(in.name, func(t *testing.T) {
			size := max(in.size/400, 520) // the parser remembers shorter ops, and would skip the work
			in.cost(t, size)              // builds the grammars
			small, few := in.cost(t, size)
			large, many := in.cost(t, 10*size)
			// A square would give 100. Slices and maps grow in steps, and names get longer.
			if many > 25*few || len(large) > 25*len(small) {
				t.Errorf("ten times the input allocates %d bytes for %d, and gives %d for %d", many, few, len(large), len(small))
			}
			if err := assemble("llvm-as-14", small); err != nil {
				t.Error(err)
			}
		})
	}
}

func buildCommand(t testing.TB) string {
	binary := filepath.Join(t.TempDir(), "memlower")
	if output, err := exec.Command("go", "build", "-o", binary, "../../../cmd/memlower").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return binary
}

// run gives the input to the command, with 4 GB of address space.
func (in largeInput) run(t testing.TB, binary, text string) (output []byte, usage *os.ProcessState) {
	var complaint strings.Builder
	command := exec.Command("bash", "-c", `ulimit -v 4000000 && exec "$0" -`, binary)
	command.Stdin, command.Stderr = strings.NewReader(text), &complaint
	output, err := command.Output()
	if want := min(len(in.refusal), 1); command.ProcessState.ExitCode() != want {
		t.Fatalf("got %v, want exit status %d:\n%.500s", err, want, &complaint)
	}
	in.checkAnswer(t, complaint.String())
	return output, command.ProcessState
}

func TestFullSizeUnderAMemoryCap(t *testing.T) {
	binary := buildCommand(t)
	for _, in := range extreme {
		t.Run(in.name, func(t *testing.T) {
			output, _ := in.run(t, binary, expand(in.template, in.size))
			if len(output) > 1<<20 {
				t.Fatalf("the output has %d bytes", len(output))
			}
			if err := assemble("llvm-as-22", output); err != nil {
				t.Error(err)
			}
		})
	}
	for name, line := range map[string]string{"ops": " = add ", "blocks": "\tbr "} {
		t.Run(name, func(t *testing.T) {
			in := growing[slices.IndexFunc(growing, func(in largeInput) bool { return in.name == name })]
			if output, _ := in.run(t, binary, expand(in.template, in.size)); bytes.Count(output, []byte(line)) != in.size {
				t.Errorf("the output has %q %d times, not %d", line, bytes.Count(output, []byte(line)), in.size)
			}
		})
	}
	t.Run("dense-list", func(t *testing.T) {
		in := growing[slices.IndexFunc(growing, func(in largeInput) bool { return in.name == "dense-list" })]
		output, _ := in.run(t, binary, expand(in.template, in.size))
		if want := fmt.Appendf(nil, `[%d x i8] c"\01\00\00\00\02`, 4*in.size); !bytes.Contains(output, want) {
			t.Errorf("the output lacks %s: %.100s", want, output)
		}
	})
	t.Run("random-bytes", func(t *testing.T) {
		for seed := range byte(5) {
			noise := make([]byte, 1<<20)
			rand.NewChaCha8([32]byte{seed}).Read(noise)
			largeInput{refusal: "binary data"}.run(t, binary, string(noise))
		}
	})
}

// A file that is cut off inside a function is never taken for a whole one.
func TestCutOffAtEachByte(t *testing.T) {
	for _, path := range []string{"core/slice-and-transpose.mlir", "fir/boxes.fir"} {
		source, err := os.ReadFile("../../../testdata/" + path)
		text := cases(string(source))[0]
		_, whole := memlower.Lower(path, []byte(text), memlower.Options{})
		if err := cmp.Or(err, whole); err != nil {
			t.Fatal(err)
		}
		for end := range len(text) {
			_, err := memlower.Lower(path, []byte(text[:end]), memlower.Options{})
			if fault := checkRefusal(err); fault != nil || err == nil && strings.Count(text[:end], "{") != strings.Count(text[:end], "}") {
				t.Fatalf("%s, cut off after %d bytes, gives %v", path, end, err)
			}
		}
	}
}

// BenchmarkLarge gives the command's processor time for each input, at a tenth of its size and at all of it.
func BenchmarkLarge(b *testing.B) {
	binary := buildCommand(b)
	for _, in := range growing {
		for _, size := range []int{in.size / 10, in.size} {
			b.Run(fmt.Sprint(in.name, "/", size), func(b *testing.B) {
				for text := expand(in.template, size); b.Loop(); {
					_, usage := in.run(b, binary, text)
					b.ReportMetric(usage.UserTime().Seconds(), "user-s")
				}
			})
		}
	}
}
