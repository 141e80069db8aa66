package explain

import (
	"fmt"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/lower/internal/bufferize"
)

// Note is for bufferize.Run. It keeps an allocation or a copy for the paragraph of its op.
func (o *Observer) Note(note bufferize.Note) { o.notes = append(o.notes, note) }

func (o *Observer) addNotes(source *diag.Source) {
	for _, note := range o.notes {
		lines := o.paragraphs[note.Op.Pos]
		if lines == nil {
			lines = []string{named(note.Op, note.Op.WrittenName())}
		}
		line := note.What + ": " + note.Why
		if note.Because != nil {
			number, _ := source.Locate(note.Because.Pos)
			line += fmt.Sprintf(", by %s on line %d", note.Because.WrittenName(), number)
		}
		o.paragraphs[note.Op.Pos] = append(lines, line)
	}
	o.notes = nil
}
