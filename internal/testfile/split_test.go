package testfile

import (
	"strings"
	"testing"

	"github.com/memlower/memlower/internal/diag"
)

// Padding each case with the lines before it would make the work quadratic.
func TestCasesKeepTheirPlaceWithoutPadding(t *testing.T) {
	cases, _ := Split(diag.NewSource("input", strings.Repeat("a\n"+DefaultMarker, 100)+"a\n"), DefaultMarker)
	if len(cases) != 101 {
		t.Fatalf("got %d cases", len(cases))
	}
	last := cases[100].Source()
	if line, column := last.Locate(0); last.Text != "a\n" || line != 101 || column != len(DefaultMarker)+1 {
		t.Errorf("the last case is %q at %d:%d", last.Text, line, column)
	}
}
