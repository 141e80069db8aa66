package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/memlower/memlower"
	"github.com/memlower/memlower/internal/diag"
)

// The FIR that flang prints for a build is gone by the time that the user reads a message, so messages name the source.

const firSuffix = ".fir"

// firSource returns the FIR of a Fortran file.
func firSource(file, fir string) *diag.Source {
	paceCollector(len(fir))
	return diag.NewSource(file+firSuffix, fir)
}

// inFortran moves a message from a line of FIR to the place that the op there comes from. It reads the text as flang
// lays it out, since the op may be one that cannot be parsed. An op with no place gets that of the next that has one.
func inFortran(fir *diag.Source, message memlower.Warning) memlower.Warning {
	usesAlias := regexp.MustCompile(`loc\((#loc\d*)\)$`)
	namesFile := regexp.MustCompile(`^loc\("(.*)":([1-9]\d*):(\d+)\)`)
	depth := 0
	for line := range strings.Lines(fir.Text[fir.At(message.Line, 1):]) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "}") {
			depth = max(depth-1, 0)
		}
		if strings.HasSuffix(line, "{") {
			depth++
		}
		use := usesAlias.FindStringSubmatch(line)
		if depth > 0 || use == nil {
			continue
		}
		_, definition, _ := strings.Cut(fir.Text, use[1]+" = ")
		if place := namesFile.FindStringSubmatch(definition); place != nil {
			message.File = place[1]
			message.Line, _ = strconv.Atoi(place[2])
			message.Column, _ = strconv.Atoi(place[3])
			return message
		}
	}
	message.File, message.Line, message.Column = strings.TrimSuffix(fir.Name, firSuffix), 1, 1
	return message
}

// fortranErrors are the mistakes in the FIR of a Fortran file.
type fortranErrors struct{ report *diag.Report }

func (e fortranErrors) Error() string { return e.render(false) }

func (e fortranErrors) render(colour diag.Colour) string {
	fir, mistakes := e.report.Source, e.report.Diagnostics
	var lines []string
	for _, mistake := range mistakes[:min(len(mistakes), diag.MaxErrors)] {
		line, _ := fir.Locate(mistake.Pos)
		at := inFortran(fir, memlower.Warning{Line: line})
		place := fmt.Sprintf("%s:%d:%d", at.File, at.Line, at.Column)
		lines = append(lines, colour.Headline(place, mistake.Severity(), mistake.Message))
	}
	advice := "flang can compile this file in memlower's place, and the objects of both link together"
	note := colour.Headline(strings.TrimSuffix(fir.Name, firSuffix), diag.NoteSeverity, advice)
	return strings.Join(append(lines, note), "\n")
}
