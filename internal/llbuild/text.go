package llbuild

import (
	"bufio"
	"io"
	"strings"
)

// Text is a printed unit.
type Text struct {
	// Header has to stand before all code: the target, and named types.
	Header string
	Code   string
	// Gaps are the places in Code, in order, that have yet to be filled.
	Gaps []Gap
}

// A Gap is where the spelling of an Image belongs.
type Gap struct {
	Offset int
	Image  *Image
}

// Size returns the most bytes that WriteTo may write.
func (o *Output) Size() (size int64) {
	for _, text := range o.Texts {
		size += int64(len(text.Header) + len(text.Code) + len("\n"))
		for _, gap := range text.Gaps {
			size += int64(len(`c""`)) + longestEscape*gap.Image.size()
		}
	}
	return size
}

// WriteTo writes the program as LLVM assembly, a piece at a time.
func (o *Output) WriteTo(w io.Writer) (int64, error) {
	const largestPiece = 256 << 10
	counted := &countingWriter{to: w}
	out := bufio.NewWriterSize(counted, int(min(o.Size(), largestPiece)))
	started := false
	for _, text := range o.Texts {
		out.WriteString(text.Header)
		started = started || text.Header != ""
	}
	previous := ""
	for _, text := range o.Texts {
		if text.Code == "" {
			continue
		}
		// One-line items stand together; a blank line sets a function apart.
		if started && !(isOneLine(previous) && isOneLine(text.Code)) {
			out.WriteByte('\n')
		}
		text.writeCode(out)
		started, previous = true, text.Code
	}
	err := out.Flush() // returns the first error of any write
	return counted.bytes, err
}

func (t Text) writeCode(out *bufio.Writer) {
	written := 0
	for _, gap := range t.Gaps {
		out.WriteString(t.Code[written:gap.Offset])
		gap.Image.spell(out)
		written = gap.Offset
	}
	out.WriteString(t.Code[written:])
}

func isOneLine(code string) bool { return code != "" && strings.IndexByte(code, '\n') == len(code)-1 }

type countingWriter struct {
	to    io.Writer
	bytes int64
}

func (w *countingWriter) Write(data []byte) (int, error) {
	n, err := w.to.Write(data)
	w.bytes += int64(n)
	return n, err
}
