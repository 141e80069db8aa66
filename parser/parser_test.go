package parser

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
)

func everyForm(t *testing.T) string {
	text, err := os.ReadFile("testdata/forms.mlir")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func requireSame(t *testing.T, got, want string) {
	t.Helper()
	wanted := strings.Split(want+"(the end)", "\n")
	for i, line := range strings.Split(got+"(the end)", "\n") {
		if line != wanted[i] {
			t.Fatalf("got  %.400s\nwant %.400s", line, wanted[i])
		}
	}
}

// Whichever way mlir-opt prints a module, it must read as the same ops.
func TestAgreesWithUpstream(t *testing.T) {
	text := everyForm(t)
	want := mustDump(t, text)
	for _, flags := range []string{
		"--mlir-print-op-generic",
		"--mlir-print-debuginfo",
		"--mlir-print-op-generic --mlir-print-debuginfo --mlir-print-local-scope",
		"--mlir-print-elementsattrs-with-hex-if-larger=1",
	} {
		t.Run(flags, func(t *testing.T) {
			upstream := exec.Command("mlir-opt-22", strings.Fields(flags)...)
			upstream.Stdin, upstream.Stderr = strings.NewReader(text), os.Stderr
			printed, err := upstream.Output()
			if err != nil {
				t.Fatal(err)
			}
			requireSame(t, mustDump(t, string(printed)), want)
		})
	}
}

func TestFormsFileHasEveryOp(t *testing.T) {
	dumped := mustDump(t, everyForm(t))
	for _, prefix := range []string{"builtin", "func", "arith", "cf", "scf", "memref", "tensor", "ml_program", "vector"} {
		for name := range dialectOf(prefix).ops {
			if !strings.Contains(dumped, " "+name+" ") {
				t.Errorf("testdata/forms.mlir has no %s", name)
			}
		}
	}
}

func TestEqualSpellings(t *testing.T) {
	global := func(value string) string {
		return `"memref.global"() {a = ` + value + `} : () -> ()` + "\n" + `{-# dialect_resources: {builtin: {blob: "0x0400000001000200"}} #-}`
	}
	for _, pair := range [][2]string{
		{"memref<?x4xf32, offset: ?, strides: [?, 1]>", "memref<?x4xf32, strided<[?, 1], offset: ?>>"},
		{"memref<f32, offset: 0, strides: [], 3>", "memref<f32, strided<[]>, 3>"},
		{"memref <0 x 4 x f32, affine_map<(i, j) -> (i, j)>, 0>", "memref<0x4xf32>"},
		{"memref<4xf32, // a > in a comment\n 1>", "memref<4xf32, 1>"},
		{"dense_resource<blob> : tensor<2xi16>", "dense<[1, 2]> : tensor<2xi16>"},
		{"affine_set<(i)[n] : (i <= n, i == 2)>", "affine_set<(d0)[s0] : (s0 - d0 >= 0, d0 - 2 == 0)>"},
		{"affine_map<(i0) -> (i0 -1, --i0, -7 floordiv 2)>", "affine_map<(d0) -> (d0 + -1, d0, -4)>"},
		{"affine_map<(i)[n] -> (n + n * i)>", "affine_map<(i)[n] -> (i * n + n)>"},
		{"010", "10 : i64"},
		{"1.0e99999999999 : f128", "0x7FFF0000000000000000000000000000 : f128"},
		{"0.1 : f128", "0x3FFB999999999999999999999999999A : f128"},
		{"0.1 : f80", "0x3FFBCCCCCCCCCCCCCCCD : f80"},
	} {
		t.Run(pair[0], func(t *testing.T) { requireSame(t, mustDump(t, global(pair[0])), mustDump(t, global(pair[1]))) })
	}
}

func TestViewOpsEqualTheirGenericForm(t *testing.T) {
	const function = `!a = memref<2x3x4xf32>
		!s = memref<?xf32, strided<[?], offset: ?>>
		func.func @f(%%a: !a, %%i: index, %%j: index) { %s }`
	custom := `%r = linalg.range %i:%j:%i : !linalg.range
		linalg.slice %a[%i, %r, %j] : !a, index, !linalg.range, index, !s
		linalg.transpose %a (i, j, k) -> (k, i, j) : !a
		linalg.transpose %a (i, j, k) -> (i, j, k) : !a`
	generic := `%r = "linalg.range"(%i, %j, %i) : (index, index, index) -> !linalg.range
		"linalg.slice"(%a, %i, %r, %j) : (!a, index, !linalg.range, index) -> !s
		"linalg.transpose"(%a) {permutation = affine_map<(i, j, k) -> (k, i, j)>} : (!a) -> memref<4x2x3xf32, strided<[1, 12, 4]>>
		"linalg.transpose"(%a) {permutation = affine_map<(i, j, k) -> (i, j, k)>} : (!a) -> !a`
	requireSame(t, mustDump(t, fmt.Sprintf(function, custom)), mustDump(t, fmt.Sprintf(function, generic)))
}

func TestWindowsText(t *testing.T) {
	text := everyForm(t)
	requireSame(t, mustDump(t, "\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n")), mustDump(t, text))
}

func TestDamagedInput(t *testing.T) {
	text := everyForm(t)
	for at := range len(text) {
		// Each paragraph stands alone, given the first.
		preamble := text[:min(at, strings.Index(text, "\n\n"))]
		before := preamble + text[max(strings.LastIndex(text[:at], "\n\n"), len(preamble)):at]
		after, _, _ := strings.Cut(text[at+1:], "\n\n")
		for _, damaged := range []string{before, before + "}", before + after} {
			if _, err := dump(t, damaged); err != nil && strings.Contains(err.Error(), "internal error") {
				t.Fatal(err)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(opening, middle, closing string) string {
		return strings.Repeat(opening, maxNesting+1) + middle + strings.Repeat(closing, maxNesting+1)
	}
	chain := func(first, link string) string {
		for i := range maxNesting + 1 {
			first += fmt.Sprintf(link, i+1, i)
		}
		return first
	}
	const tooDeep, tooLong = "nested more than 500 levels", "with its aliases written out"
	for _, c := range []struct{ name, text, want string }{
		{"regions", nested("module {", "", "}"), tooDeep},
		{"arrays", "#a = " + nested("[", "", "]"), tooDeep},
		{"types", "!a = " + nested("tuple<", "i1", ">"), tooDeep},
		{"function types", "!a = " + nested("(", "i1", ") -> i1"), tooDeep},
		{"affine", "#a = affine_map<(i) -> " + nested("(", "i", ")") + ">", tooDeep},
		{"alias chain", chain("!t0 = i1", " !t%d = tuple<!t%d>"), tooDeep},
		{"doubling types", chain("!t0 = i1", " !t%d = tuple<!t%d, !t%[2]d>"), tooLong},
		{"doubling attributes", chain("#a0 = 1", " #a%d = [#a%d, #a%[2]d]"), tooLong},
		{"digits", "#a = " + strings.Repeat("1", 100_001), "at most 100000 digits"},
		{"bytecode", "ML\xefR\x0d", "MLIR bytecode"},
	} {
		if _, err := dump(t, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

// The lexer passes over a record's fields only where the parser will read them.
func TestBracketsInRecordFields(t *testing.T) {
	for _, place := range []string{"%s", "!fir.ref<%s>", "(%s) -> ()", "() -> (%s)", "tuple<%s>", "!other.type<%s>", "!fir.other<%s>",
		"!fir.ref<!other.type<%s>>", "#other.attr<%s>", "loc(fused<%s>[])"} {
		mustDump(t, "#a = "+fmt.Sprintf(place, "!fir.type<t{a:i32}>"))
		if _, err := dump(t, "#a = "+fmt.Sprintf(place, "!fir.type<t{a:(]}>")); err == nil {
			t.Errorf("brackets that do not match are accepted in %s", place)
		}
	}
}

// Lists longer than participle's first window, and than a remembered skeleton, are read whole.
func TestLongLists(t *testing.T) {
	for count := 0; count < longestSkeleton; count += 1 + count/64*16 {
		dumped := mustDump(t, "func.func private @f("+strings.Repeat("i8 {x.a}, ", count/2)+"i8 {x.a}) -> i1 attributes {x.last}")
		if strings.Count(dumped, "x.a") != count/2+1 || !strings.Contains(dumped, "x.last") {
			t.Fatalf("%d arguments gave %s", count/2+1, dumped)
		}
	}
}

func TestConcurrentUse(t *testing.T) {
	text := everyForm(t)
	grammars.Clear()
	dumps := make([]string, 4)
	var group sync.WaitGroup
	for i := range dumps {
		group.Add(1)
		go func() {
			defer group.Done()
			dumps[i], _ = dump(t, text)
		}()
	}
	group.Wait()
	for _, got := range dumps {
		requireSame(t, got, mustDump(t, text))
	}
}
