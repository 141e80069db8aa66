// Package testfile reads the conventions of MLIR's test files: markers between cases, and expected-error comments.
package testfile

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
)

// DefaultMarker is what stands between the cases of a file.
const DefaultMarker = "// -----"

// A Case is a part of a file that is processed on its own.
type Case struct {
	file       *diag.Source
	start, end diag.Pos
}

// Split cuts a file at each marker, wherever in a line that stands, and warns of each marker that lacks no more than
// its last two characters. With an empty marker the file is one case.
func Split(file *diag.Source, marker string) (cases []Case, warnings []*diag.Diagnostic) {
	stem := marker
	if len(marker) > 2 {
		stem = marker[:len(marker)-2]
	}
	start := 0
	for from := 0; marker != ""; {
		n := strings.Index(file.Text[from:], stem)
		if n < 0 {
			break
		}
		at := from + n
		// mlir-opt does not split at a marker that a 0 follows.
		if after, found := strings.CutPrefix(file.Text[at:], marker); found && !strings.HasPrefix(after, "0") {
			cases = append(cases, Case{file, diag.Pos(start), diag.Pos(at)})
			start, from = at+len(marker), at+len(marker)
		} else {
			from = at + len(stem)
			nearMiss := &diag.Diagnostic{
				Pos: diag.Pos(from), Message: "near miss with file split marker", Warning: true,
			}
			warnings = append(warnings, nearMiss)
		}
	}
	return append(cases, Case{file, diag.Pos(start), diag.Pos(len(file.Text))}), warnings
}

// Source returns the case as an input of its own.
func (c Case) Source() *diag.Source { return c.file.Part(c.start, c.end) }

// InFile returns a report on the case's Source as one on the whole file.
func (c Case) InFile(report *diag.Report) *diag.Report {
	moved := &diag.Report{Source: c.file}
	for _, d := range report.Diagnostics {
		d := *d
		d.Pos, d.Notes = c.start+d.Pos, slices.Clone(d.Notes)
		for i := range d.Notes {
			d.Notes[i].Pos += c.start
		}
		moved.Diagnostics = append(moved.Diagnostics, &d)
	}
	return moved
}
