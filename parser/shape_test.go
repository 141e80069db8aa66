package parser

import (
	"flag"
	"fmt"
	"go/format"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/memlower/memlower/internal/testfile"
	"github.com/memlower/memlower/internal/tooltest"
)

var update = flag.Bool("update", false, "write shape_table.go from the shapes that recur in the tests")

// Each row of the table must be what participle makes of its tokens, whatever follows them.
func TestTableAgreesWithParticiple(t *testing.T) {
	if *update {
		writeShapeTable(t)
		return
	}
	if len(commonShapes) == 0 {
		t.Fatal("there is no table; run go generate ./parser")
	}
	for _, text := range litInputs(t, ".mlir", ".fir", ".f90") {
		parseCases(t, text) // which enters the grammars
	}
	for _, row := range commonShapes {
		g, ok := grammars.Load(reflect.TypeOf(row.form))
		if !ok {
			t.Fatalf("no test has a %T", row.form)
		}
		if want := g.(*grammar).tabulate(row.tokens); !reflect.DeepEqual(row, want) {
			t.Errorf("run go generate ./parser: the table has\n%s\nbut participle gives\n%s", row.source(), want.source())
		}
	}
}

func TestTableChangesNoResult(t *testing.T) {
	inputs := litInputs(t, ".mlir", ".fir")
	results := func() (all []string) {
		grammars.Clear()
		for _, text := range inputs {
			all = append(all, parseCases(t, text)...)
		}
		return all
	}
	with, table := results(), commonShapes
	defer func() { commonShapes = table }()
	commonShapes = nil
	for i, without := range results() {
		requireSame(t, with[i], without)
	}
}

func TestTableSparesCompiling(t *testing.T) {
	const text = "func.func @f(%x: i32) -> i32 {\n %y = arith.addi %x, %x : i32\n return %y : i32\n}"
	grammars.Clear()
	defer grammars.Clear()
	want := mustDump(t, text)
	for g := range enteredGrammars {
		g.shapes, g.matcher = shapes{}, func() matcher { panic(g.result.String() + " is compiled") }
	}
	requireSame(t, mustDump(t, text), want)
}

func enteredGrammars(yield func(*grammar) bool) {
	grammars.Range(func(_, g any) bool { return yield(g.(*grammar)) })
}

// litInputs reads the files of the lit tests that have these extensions. A Fortran program gives its FIR.
func litInputs(t *testing.T, extensions ...string) (texts []string) {
	err := filepath.WalkDir("../testdata", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains(extensions, filepath.Ext(path)) {
			return err
		}
		if filepath.Ext(path) == ".f90" {
			if fir, compiles := tooltest.FIR(t, path); compiles {
				texts = append(texts, fir)
			}
			return nil
		}
		text, err := os.ReadFile(path)
		texts = append(texts, string(text))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

// parseCases returns the dump or the error of each case in a file.
func parseCases(t *testing.T, text string) (results []string) {
	for part := range strings.SplitSeq(text, testfile.DefaultMarker) {
		dumped, err := dump(t, part)
		results = append(results, fmt.Sprint(dumped, err))
	}
	return results
}

// words maps the spelling of every token to its type.
func (g *grammar) words() map[string]lexer.TokenType {
	words := maps.Clone(g.keywords)
	for kind, class := range classes {
		words[class.name] = lexer.TokenType(kind)
	}
	for _, text := range g.literals {
		if kind, ok := punctuation(text); ok {
			words[text] = lexer.TokenType(kind)
		}
	}
	return words
}

// tabulate asks participle for the row of a shape.
func (g *grammar) tabulate(tokens string) commonShape {
	words, length := g.words(), strings.Count(tokens, " ")
	run := func(next string) (any, int) {
		var list placeholders
		for i, word := range strings.Fields(tokens + next) {
			list = append(list, placeholder(words[word], word, i))
		}
		return g.run(append(list, lexer.EOFToken(lexer.Position{Offset: len(list)})))
	}
	row := commonShape{tokens: tokens}
	if form, taken := run(classes[endToken].name); taken == length {
		row.form = form
	}
	for _, next := range slices.Sorted(maps.Keys(words)) {
		if form, taken := run(next); taken != length || !reflect.DeepEqual(form, row.form) {
			row.unless += next + " "
		}
	}
	return row
}

// seen spells the shapes that the grammar remembers.
func (g *grammar) seen() map[string]bool {
	spellings, seen := map[lexer.TokenType]string{}, map[string]bool{}
	for word, t := range g.words() {
		spellings[t] = word
	}
	var walk func(node *shape, path string)
	walk = func(node *shape, path string) {
		for _, child := range *node.next.Load() {
			if child.form != nil {
				seen[path] = true
			} else {
				walk(child, path+spellings[child.last]+" ")
			}
		}
	}
	if g.size > 0 {
		walk(&g.root, "")
	}
	return seen
}

func writeShapeTable(t *testing.T) {
	const fewestFiles = 2
	everyday, err := os.ReadFile("testdata/everyday.mlir")
	if err != nil {
		t.Fatal(err)
	}
	mustDump(t, string(everyday))
	files := map[string]int{} // how many hold each row, by its form and source
	for _, text := range append(litInputs(t, ".mlir", ".fir", ".f90"), slices.Repeat([]string{string(everyday)}, fewestFiles)...) {
		grammars.Clear()
		parseCases(t, text)
		for g := range enteredGrammars {
			for tokens := range g.seen() {
				files[g.result.String()+" "+g.tabulate(tokens).source()]++
			}
		}
	}
	table := "// Code generated by go generate. DO NOT EDIT.\n\npackage parser\n\nfunc init() { commonShapes = shapeTable }\n\nvar shapeTable = []commonShape{\n"
	for _, key := range slices.Sorted(maps.Keys(files)) {
		if _, row, _ := strings.Cut(key, " "); files[key] >= fewestFiles {
			table += row + ",\n"
		}
	}
	formatted, err := format.Source([]byte(table + "}\n"))
	if err == nil {
		err = os.WriteFile("shape_table.go", formatted, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func (row commonShape) source() string {
	return fmt.Sprintf("{%q, %q, %s}", row.tokens, row.unless, goLiteral(reflect.ValueOf(row.form), true))
}

// goLiteral spells a form, or a part of one. An element of a slice needs no type.
func goLiteral(v reflect.Value, withType bool) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer:
		if withType {
			return "&" + goLiteral(v.Elem(), true)
		}
		return goLiteral(v.Elem(), false)
	case reflect.Struct:
		for i := range v.NumField() {
			if !v.Field(i).IsZero() {
				parts = append(parts, v.Type().Field(i).Name+": "+goLiteral(v.Field(i), true))
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, goLiteral(v.Index(i), false))
		}
	default:
		return fmt.Sprintf("%#v", v)
	}
	name := ""
	if withType {
		name = strings.Replace(v.Type().String(), "parser.", "", 1)
	}
	return name + "{" + strings.Join(parts, ", ") + "}"
}
