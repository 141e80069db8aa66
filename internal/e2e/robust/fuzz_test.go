package robust

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/e2e/tooltest"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
	"github.com/memlower/memlower/parser"
)

var (
	mutants  = flag.Int("mutants", 2000, "how many mutants TestMutants tries")
	diceSeed = flag.Uint64("seed", 1, "the seed of TestMutants")
)

func mustSeeds(t testing.TB) []string {
	texts, err := seeds()
	if len(texts) == 0 {
		t.Fatal("no seeds: ", err)
	}
	return texts
}

// FuzzParser changes bytes as well as phrases.
func FuzzParser(f *testing.F) {
	for _, text := range mustSeeds(f) {
		f.Add(text, []byte{})
	}
	f.Fuzz(func(t *testing.T, text string, edits []byte) {
		text = mutate(text, edits)
		if err := checkRefusal(parseAll(text)); err != nil {
			t.Fatalf("%v\ninput:\n%s", err, text)
		}
	})
}

// FuzzPipeline changes only phrases, because damaged bytes seldom get past the parser.
func FuzzPipeline(f *testing.F) {
	texts := mustSeeds(f)
	for i := range texts {
		f.Add(uint(i), []byte{})
	}
	verifier := sampler{}
	f.Fuzz(func(t *testing.T, seed uint, edits []byte) {
		text := mutate(texts[seed%uint(len(texts))], edits)
		// While fuzzing, the seeds are sampled like any other input.
		always := flag.Lookup("test.fuzz").Value.String() == ""
		if err := verifier.check(text, always); err != nil {
			t.Fatalf("%v\ninput:\n%s", err, text)
		}
	})
}

// TestMutants needs no instrumented build, and goes on after a finding.
func TestMutants(t *testing.T) {
	texts, dice, verifier := mustSeeds(t), rand.New(rand.NewPCG(*diceSeed, 0)), sampler{}
	texts = append(fortranSeeds(t), texts...)
	for range *mutants {
		seed := texts[dice.IntN(len(texts))]
		text := mutate(seed, binary.LittleEndian.AppendUint64(nil, dice.Uint64()))
		if text == seed {
			continue
		}
		if text, err := verifier.salvage(text); err != nil {
			t.Errorf("%v\ninput:\n%s", err, text)
		}
	}
}

// fortranSeeds returns what flang makes of the test programs. They are too long for a fuzzer that measures coverage.
func fortranSeeds(t *testing.T) (texts []string) {
	sources, _ := filepath.Glob("../../../testdata/fortran/*.f90")
	for _, source := range sources {
		if fir, compiles := tooltest.FIR(t, source); compiles {
			texts = append(texts, fir)
		}
	}
	if len(texts) <= len(sources)/2 {
		t.Fatalf("flang compiles only %d of %d programs", len(texts), len(sources))
	}
	return texts
}

// parseAll also reads the bodies that Parse leaves for later.
func parseAll(text string) error {
	parsed, err := parser.Parse("input", []byte(text))
	if err != nil {
		return err
	}
	module := opaque.Unwrap(parsed)
	var problems []*diag.Diagnostic
	for regions := []*ir.Region{module.Body}; len(regions) > 0; regions = regions[1:] {
		if load := regions[0].Load; load != nil {
			if _, problem := load(); problem != nil {
				problems = append(problems, problem)
			}
		}
		for _, block := range regions[0].Blocks {
			for _, op := range block.Ops {
				regions = append(regions, op.Regions...)
			}
		}
	}
	if problems == nil {
		return nil
	}
	return diag.NewReport(module.Source, problems...)
}

// checkRefusal accepts nil, or diagnostics that blame the input.
func checkRefusal(err error) error {
	var report *diag.Report
	if !errors.As(err, &report) {
		return err
	}
	if report.Error() == "" {
		return errors.New("refused without a message")
	}
	for _, d := range report.Diagnostics {
		if strings.HasPrefix(d.Message, "internal error") || strings.Contains(d.Message, "(PANIC=") && !strings.Contains(report.Source.Text, "PANIC") {
			return diag.NewReport(report.Source, d)
		}
	}
	return nil
}

// A sampler remembers the shapes of the lines that LLVM has seen, because starting LLVM costs as much as a
// hundred inputs do.
type sampler map[string]bool

// salvage is check for what is left of text without the functions that are refused. An edit to a whole file nearly
// always spoils one, and LLVM would never see the others.
func (s sampler) salvage(text string) (checked string, err error) {
	for range 3 {
		var refusal *memlower.Error
		if _, err := memlower.Lower("input", []byte(text), memlower.Options{}); !errors.As(err, &refusal) {
			return text, s.check(text, false)
		}
		faulty := map[int]bool{}
		for _, d := range refusal.Diagnostics {
			faulty[d.Line] = true
		}
		rest := withoutItems(text, faulty)
		if err := checkRefusal(refusal); err != nil || rest == text {
			return text, err
		}
		text = rest
	}
	return text, nil
}

// check lowers text plainly, and then with checks, line tables and some other options. LLVM sees each output that has a new shape of line, and
// a share of the others.
func (s sampler) check(text string, always bool) error {
	sum := crc32.ChecksumIEEE([]byte(text))
	for i, extras := range [...]bool{false, true} {
		options, assembler := memlower.Options{RuntimeChecks: extras, Debug: extras}, "llvm-as-14"
		if extras {
			options.CInterface, options.FortranInterface = sum&2 == 0, sum&12 == 0
			options.Target = [8]string{"i386-linux-gnu", "wasm32-wasi", "aarch64-linux-gnu"}[sum>>4%8]
		}
		if int(sum%2) == i {
			options.OpaquePointers, assembler = true, "llvm-as-22"
		}
		output, err := memlower.Lower("input", []byte(text), options)
		if err != nil {
			return checkRefusal(err)
		}
		if s.learn(output) || always || sum%31 == 0 {
			if err := assemble(assembler, output); err != nil {
				return fmt.Errorf("with %+v: %w", options, err)
			}
		}
	}
	return nil
}

// learn reports whether any line is new, once its local names and positions are taken out.
func (s sampler) learn(output []byte) (isNew bool) {
	var shape []byte
	for line := range bytes.Lines(output) {
		shape = shape[:0]
		line, _, _ = bytes.Cut(line, []byte("!DILocation"))
		if bytes.Contains(line, []byte("runtime error: ")) {
			continue
		}
		for word := range bytes.FieldsSeq(line) {
			word, _, _ = bytes.Cut(word, []byte("%"))
			word, _, _ = bytes.Cut(word, []byte(".str."))
			shape = append(shape, word...)
		}
		if !s[string(shape)] {
			s[string(shape)], isNew = true, true
		}
	}
	return isNew
}

func assemble(tool string, output []byte) error {
	command := exec.Command(tool, "--disable-output")
	command.Stdin = bytes.NewReader(output)
	// Bad debug information is only a warning.
	if complaint, err := command.CombinedOutput(); err != nil || len(complaint) > 0 {
		return fmt.Errorf("%s: %v: %s", tool, err, diag.Shorten(string(complaint), 600))
	}
	return nil
}
