package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// MaxErrors is how many diagnostics a Report shows.
	MaxErrors = 20
	// Generated code has lines and types of many kilobytes; a terminal is no place for them.
	longestMessage = 2000
	excerptReach   = 120
)

// A Report is the error that a failed run returns: its diagnostics, in source order.
type Report struct {
	Source      *Source
	Diagnostics []*Diagnostic
}

// NewReport sorts diagnostics into a Report.
func NewReport(source *Source, diagnostics ...*Diagnostic) *Report {
	slices.SortStableFunc(diagnostics, func(a, b *Diagnostic) int { return cmp.Compare(a.Pos, b.Pos) })
	same := func(a, b *Diagnostic) bool { return a.Pos == b.Pos && a.Message == b.Message }
	diagnostics = slices.CompactFunc(diagnostics, same)
	for _, d := range diagnostics[:min(len(diagnostics), MaxErrors)] {
		if d.Hint != nil {
			d.Message, d.Hint = d.Message+d.Hint(), nil
		}
	}
	return &Report{source, diagnostics}
}

func (r *Report) Error() string { return r.Render(false) }

// Render shows the report as a compiler does: position, message, source line and caret.
func (r *Report) Render(colour Colour) string {
	var out strings.Builder
	for _, d := range r.Diagnostics[:min(len(r.Diagnostics), MaxErrors)] {
		r.render(&out, colour, d.Pos, d.Severity(), d.Message)
		for _, note := range d.Notes {
			r.render(&out, colour, note.Pos, NoteSeverity, note.Message)
		}
	}
	if hidden := len(r.Diagnostics) - MaxErrors; hidden > 0 {
		fmt.Fprintf(&out, "%s not shown; only the first %d are\n", Count(hidden, "more error"), MaxErrors)
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func (r *Report) render(out *strings.Builder, colour Colour, pos Pos, severity Severity, message string) {
	line, column := r.Source.Locate(pos)
	before := r.Source.Text[int(pos)-column+1 : pos]
	after, _, _ := strings.Cut(r.Source.Text[pos:], "\n")
	if len(before) > excerptReach {
		before = "..." + strings.ToValidUTF8(before[len(before)-excerptReach:], "")
	}
	before = printable(before)
	indent := strings.Map(func(c rune) rune {
		if c == '\t' {
			return c
		}
		return ' '
	}, before)
	place := fmt.Sprintf("%s:%d:%d", r.Source.Name, line, column)
	fmt.Fprintf(out, "%s\n%s%s\n%s%s\n", colour.Headline(place, severity, printable(message)),
		before, printable(Shorten(strings.TrimSuffix(after, "\r"), excerptReach)), indent, colour.paint(green, "^"))
}

// Shorten cuts text to about limit bytes.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "..."
}

// printable keeps the input's control characters away from the user's terminal.
func printable(text string) string {
	return strings.Map(func(c rune) rune {
		if c != '\t' && unicode.IsControl(c) {
			return utf8.RuneError
		}
		return c
	}, text)
}
