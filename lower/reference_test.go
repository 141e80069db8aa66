package lower

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/parser"
)

var update = flag.Bool("update", false, "rewrite docs/ops.md from the op tables")

func allOps() opdef.Table {
	table := opdef.Table{}
	for _, dialect := range dialects {
		for _, part := range tablesOf(dialect) {
			maps.Copy(table, part)
		}
	}
	return table
}

func tablesOf(dialect *opdef.Dialect) []opdef.Table {
	if dialect.MoreOps == nil {
		return []opdef.Table{dialect.Ops()}
	}
	return []opdef.Table{dialect.Ops(), dialect.MoreOps()}
}

func TestNoOpIsDefinedTwice(t *testing.T) {
	isDefined := map[string]bool{}
	for _, dialect := range dialects {
		for _, table := range tablesOf(dialect) {
			for name := range table {
				if isDefined[name] {
					t.Errorf("%s is defined twice", name)
				}
				isDefined[name] = true
			}
		}
	}
}

const referenceIntro = `# Op reference

Every op that memlower lowers, in custom or generic syntax. An op means what its LLVM 22 documentation says;
[Semantics](semantics.md) covers the places where that is silent. Any other op is refused at its position.

This page is generated from the op tables: ` + "`go test ./lower -run Reference -update`.\n"

func TestReferenceIsCurrent(t *testing.T) {
	table := allOps()
	page, section := referenceIntro, ""
	for _, name := range slices.Sorted(maps.Keys(table)) {
		if dialect, _, _ := strings.Cut(name, "."); dialect != section {
			section = dialect
			page += fmt.Sprintf("\n## %s\n\n| Op | Meaning |\n|---|---|\n", dialect)
		}
		if table[name].Summary == "" {
			t.Errorf("%s has no Summary", name)
		}
		page += fmt.Sprintf("| `%s` | %s |\n", name, strings.ReplaceAll(table[name].Summary, "|", `\|`))
	}
	const path = "../docs/ops.md"
	if *update {
		if err := os.WriteFile(path, []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if current, err := os.ReadFile(path); err != nil || string(current) != page {
		t.Errorf("%s is out of date; run go test ./lower -run Reference -update", path)
	}
}

func TestEveryOpHasSyntax(t *testing.T) {
	for name := range allOps() {
		if _, err := parser.Parse("in.mlir", fmt.Appendf(nil, `%q() : () -> ()`, name)); err != nil {
			t.Errorf("the parser does not know %s: %v", name, err)
		}
	}
}

func TestEveryOpIsRun(t *testing.T) {
	var (
		runs     = regexp.MustCompile(`(RUN|DEFINE):.*%(run|fortran|differential)`)
		comments = regexp.MustCompile(`//.*`)
		names    = regexp.MustCompile(`[a-z_][\w.]*`)
		missing  = allOps()
	)
	err := filepath.WalkDir("../testdata", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		if err != nil || !runs.Match(text) {
			return err
		}
		if filepath.Ext(path) == ".f90" {
			// A test that is split into several files is no program as it stands, and counts for nothing.
			text, _ = exec.Command("flang-22", "-fc1", "-emit-fir", "-module-dir", t.TempDir(), path, "-o", "-").Output()
		}
		for _, name := range names.FindAllString(comments.ReplaceAllString(string(text), ""), -1) {
			delete(missing, name)
			delete(missing, "func."+name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(missing) > 0 {
		t.Errorf("no lit test runs %s", strings.Join(slices.Sorted(maps.Keys(missing)), ", "))
	}
}
