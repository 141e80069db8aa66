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

// A Source is one input file.
type Source struct {
	Name string
	Text string

	indexed    sync.Once
	lineStarts []Pos
}

// Locate returns the line and byte column of pos, both counted from 1.
func (s *Source) Locate(pos Pos) (line, column int) {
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

// At undoes Locate.
func (s *Source) At(line, column int) Pos {
	s.Locate(0)
	return s.lineStarts[line-1] + Pos(column-1)
}
