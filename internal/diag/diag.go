// Package diag holds source positions and the one type in which memlower reports bad input.
package diag

import "fmt"

// Pos is a byte offset into a Source.
type Pos int32

// Here stands for the place that Catch's where names.
const Here Pos = -1

// A Diagnostic is one mistake in the input.
type Diagnostic struct {
	Pos     Pos
	Message string
	Notes   []Note
	// Hint, if set, continues the message. It may be slow, as it is called only if the message is shown.
	Hint    func() string
	Warning bool // the run goes on
}

// A Note points at a second place that explains a Diagnostic.
type Note struct {
	Pos     Pos
	Message string
}

// Errorf makes a Diagnostic.
func Errorf(pos Pos, format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: pos, Message: Shorten(fmt.Sprintf(format, args...), longestMessage)}
}

// Note adds a note and returns d.
func (d *Diagnostic) Note(pos Pos, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{pos, Errorf(pos, format, args...).Message})
	return d
}

func (d *Diagnostic) Error() string { return d.Message }

// Catch runs work, which gives up by panicking with a *Diagnostic, and returns that Diagnostic.
// Any other panic is a bug in memlower. It is reported at the place that where names.
func Catch(where func() (pos Pos, doing string), work func()) (caught *Diagnostic) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Diagnostic:
			caught = cause
			if cause.Pos == Here {
				cause.Pos, _ = where()
			}
		default:
			pos, doing := where()
			caught = Errorf(pos, "internal error while %s: %v (%s); "+
				"this is a bug in memlower, please report it with this input",
				doing, cause, panicSite())
		}
	}()
	work()
	return nil
}

// Count spells a number with its noun: "1 operand", "2 operands", "2 indices".
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case noun == "index":
		return fmt.Sprintf("%d indices", n)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
