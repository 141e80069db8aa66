package testfile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/diag"
)

// An expectation is a comment such as `expected-error@+1 {{text}}`.
type expectation struct {
	pos      diag.Pos
	line     int // of the diagnostic; 0 matches none
	severity diag.Severity
	text     string
	matches  func(message string) bool
	met      bool
}

// Verify compares the diagnostics that a file gave with those that its comments expect, and returns each difference.
// With onlyExpected, a diagnostic that no comment expects is none.
func Verify(file *diag.Source, found []*diag.Diagnostic, onlyExpected bool) []*diag.Diagnostic {
	expectations, faults := readExpectations(file.Text)
	byLine := map[int][]*expectation{}
	for _, e := range expectations {
		byLine[e.line] = append(byLine[e.line], e)
	}
	check := func(pos diag.Pos, severity diag.Severity, message string) {
		line, _ := file.Locate(pos)
		fault := diag.Errorf(pos, "unexpected %s: %s", severity, message)
		for _, e := range byLine[line] {
			switch {
			case !e.matches(message):
			case e.severity == severity:
				e.met = true
				return
			default:
				fault = diag.Errorf(e.pos, "'%s' diagnostic emitted when expecting a '%s'", severity, e.severity)
			}
		}
		if !onlyExpected {
			faults = append(faults, fault)
		}
	}
	for _, d := range found {
		check(d.Pos, d.Severity(), d.Message)
		for _, note := range d.Notes {
			check(note.Pos, diag.NoteSeverity, note.Message)
		}
	}
	for _, e := range expectations {
		if !e.met {
			faults = append(faults, diag.Errorf(e.pos, `expected %s "%s" was not produced`, e.severity, e.text))
		}
	}
	return faults
}

func readExpectations(text string) (expectations []*expectation, faults []*diag.Diagnostic) {
	comment := regexp.MustCompile(`expected-(error|note|remark|warning)(-re)? *` +
		`(?:@([-+]\d+|above|below|unknown))? *\{\{(.*)\}\}\s*$`)
	var (
		number, start int
		above         int            // the last line that has no expectation
		below         []*expectation // those that wait for the next such line
	)
	for line := range strings.Lines(text) {
		number, start = number+1, start+len(line)
		parts := comment.FindStringSubmatch(line)
		if parts == nil {
			for _, e := range below {
				e.line = number
			}
			above, below = number, nil
			continue
		}
		e := &expectation{pos: diag.Pos(start - len(parts[0])), severity: diag.Severity(parts[1]), text: parts[4]}
		e.matches = func(message string) bool { return strings.Contains(message, e.text) }
		if parts[2] != "" {
			pattern, err := compile(e.text)
			if err != nil {
				faults = append(faults, diag.Errorf(e.pos, "%v", err))
				continue
			}
			e.matches = pattern.MatchString
		}
		switch place := parts[3]; place {
		case "above":
			e.line = above
		case "below":
			below = append(below, e)
		case "unknown": // each of memlower's diagnostics has a position
		default:
			distance, _ := strconv.Atoi(place)
			e.line = number + distance
		}
		expectations = append(expectations, e)
	}
	return expectations, faults
}

// compile reads text in which regular expressions stand between {{ and }}.
func compile(text string) (*regexp.Regexp, error) {
	var whole string
	for {
		literal, rest, found := strings.Cut(text, "{{")
		whole += regexp.QuoteMeta(literal)
		if !found {
			return regexp.CompilePOSIX(whole)
		}
		pattern, rest, closed := strings.Cut(rest, "}}")
		if !closed {
			return nil, errors.New("found start of regex with no end '}}'")
		}
		if _, err := regexp.CompilePOSIX(pattern); err != nil {
			return nil, fmt.Errorf("invalid regex: %w", err)
		}
		whole, text = whole+"("+pattern+")", rest
	}
}
