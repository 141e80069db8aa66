package diag

// A Severity is the word that stands before a message.
type Severity string

// The severities, as MLIR spells them.
const (
	ErrorSeverity   Severity = "error"
	WarningSeverity Severity = "warning"
	NoteSeverity    Severity = "note"
)

// Severity returns that of d's own message.
func (d *Diagnostic) Severity() Severity {
	if d.Warning {
		return WarningSeverity
	}
	return ErrorSeverity
}

// Colour says whether text is for a terminal that shows colours.
type Colour bool

// Parameters of the ANSI sequence that selects a style. The choice is clang's.
const bold, red, green, magenta, cyan = "1", "1;31", "1;32", "1;35", "1;36"

func (c Colour) paint(style, text string) string {
	if !c {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// Headline spells the first line of a diagnostic.
func (c Colour) Headline(place string, severity Severity, message string) string {
	style := map[Severity]string{ErrorSeverity: red, WarningSeverity: magenta, NoteSeverity: cyan}[severity]
	return c.paint(bold, place+":") + " " + c.paint(style, string(severity)+":") + " " + c.paint(bold, message)
}
