package parser

import (
	"strings"
	"sync"
)

var firstFile sync.Once

// compileAhead has another processor compile the forms of the ops in a text, while this one reads its top level.
// Compiling takes longer than parsing a small file, but only the first time. The result does not depend on it.
func compileAhead(text string) {
	firstFile.Do(func() { go compileFormsIn(text) })
}

// compileFormsIn goes by the usual layout of one op to a line. A large file has shown its forms after a few thousand.
func compileFormsIn(text string) {
	const mostLines = 5000
	count := 0
	for line := range strings.Lines(text) {
		count++
		if count > mostLines {
			return
		}
		name := opNameIn(line)
		if syntax := dialectOf(name).ops[name]; syntax.grammar != nil && !syntax.lazy {
			syntax.grammar().matcher()
		}
	}
}

// opNameIn returns the first word of a line, after the names of any results.
func opNameIn(line string) string {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "%") {
		_, line, _ = strings.Cut(line, "= ")
	}
	if end := strings.IndexAny(line, " ("); end >= 0 {
		return line[:end]
	}
	return line
}
