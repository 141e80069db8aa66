package ir

import "github.com/memlower/memlower/internal/diag"

// A Location is a place in a file that a person wrote.
type Location struct {
	File         string
	Line, Column int
}

// A LocationAttr is a loc(...) of the input whose syntax has been checked. Most runs never look into it again.
type LocationAttr struct{ Start, End diag.Pos }

func (LocationAttr) String() string { return "loc(...)" }

// Locate returns the position that an op's loc(...) names, or else the op's place in the input.
func (m *Module) Locate(op *Op) Location {
	if op.Loc != 0 {
		if named, ok := m.ReadLoc(op.Loc); ok {
			return named
		}
	}
	line, column := m.Source.Locate(op.Pos)
	return Location{m.Source.Name, line, column}
}
