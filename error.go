package memlower

import (
	"errors"

	"github.com/memlower/memlower/internal/diag"
)

// An Error lists the mistakes in an input.
type Error struct {
	// Diagnostics is in source order, and never empty.
	Diagnostics []Diagnostic

	report error
}

// A Diagnostic is a message about one place in the input.
type Diagnostic struct {
	// Line and Column count from 1. Column counts bytes.
	Line, Column int
	Message      string
	// Notes point at other places that explain the message.
	Notes []Diagnostic
}

// Error returns what the command prints: the first diagnostics, each with its position, source line and caret.
func (e *Error) Error() string {
	if e.report == nil {
		return "invalid input"
	}
	return e.report.Error()
}

// Unwrap returns an error with the same text, whose type is not part of the API.
func (e *Error) Unwrap() error { return e.report }

// export turns a report of bad input into an *Error, and leaves any other error as it is.
func export(err error) error {
	var report *diag.Report
	if !errors.As(err, &report) {
		return err
	}
	at := func(pos diag.Pos, message string) Diagnostic {
		line, column := report.Source.Locate(pos)
		return Diagnostic{Line: line, Column: column, Message: message}
	}
	exported := &Error{report: report}
	for _, found := range report.Diagnostics {
		diagnostic := at(found.Pos, found.Message)
		for _, note := range found.Notes {
			diagnostic.Notes = append(diagnostic.Notes, at(note.Pos, note.Message))
		}
		exported.Diagnostics = append(exported.Diagnostics, diagnostic)
	}
	return exported
}
