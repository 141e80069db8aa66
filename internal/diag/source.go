package diag

import (
	"slices"
	"strings"
	"sync"
)

// LargestSource is the most bytes that an input may have. A Pos can reach them all.
const LargestSource = 1 << 30

// TooLarge refuses the input of this name, which has more bytes than that.
func TooLarge(name string) *Report {
	return NewReport(&Source{Name: name}, Errorf(0, "the input is larger than 1 GiB; split it into several files"))
}

// A Source is one input file, or a part of one.
type Source struct {
	Name string
	Text string

	whole *Source // of which this is the part that begins at start, or nil
	start Pos

	indexed    sync.Once
	lineStarts []Pos
}

// NewSource returns the file with this content, less any byte order mark.
func NewSource(name, content string) *Source {
	return &Source{Name: name, Text: strings.TrimPrefix(content, "\uFEFF")}
}

// Part returns a stretch of a file as an input of its own, which keeps its lines and columns.
func (s *Source) Part(start, end Pos) *Source {
	return &Source{Name: s.Name, Text: s.Text[start:end], whole: s, start: start}
}

// Locate returns the line and byte column of pos, both counted from 1.
func (s *Source) Locate(pos Pos) (line, column int) {
	if s.whole != nil {
		return s.whole.Locate(s.start + pos)
	}
	s.indexed.Do(func() {
		s.lineStarts = []Pos{0}
		start := 0
		for text := range strings.Lines(s.Text) {
			start += len(text)
			if strings.HasSuffix(text, "\n") {
				s.lineStarts = append(s.lineStarts, Pos(start))
			}
		}
	})
	line, _ = slices.BinarySearch(s.lineStarts, pos+1)
	return line, int(pos-s.lineStarts[line-1]) + 1
}

// At undoes Locate, for a whole file.
func (s *Source) At(line, column int) Pos {
	s.Locate(0)
	return s.lineStarts[line-1] + Pos(column-1)
}
