package parser

import "strings"

// scout compiles the grammars of the ops that seem to start the first lines of a text.
//
// For a small file that is a quarter of all the work, and it would fall to the one goroutine that reads the top level
// or the largest function. So another runs ahead. It only fills a cache, so a wrong guess does no harm.
func scout(text string) {
	const reach = 2 << 20
	for line := range strings.Lines(text[:min(len(text), reach)]) {
		if line = strings.TrimLeft(line, " \t"); strings.HasPrefix(line, "%") {
			_, line, _ = strings.Cut(line, "= ")
		}
		end := 0
		for end < len(line) && wordChars.has(line[end]) {
			end++
		}
		if prepare := dialectOf(line[:end]).ops[line[:end]].prepare; prepare != nil {
			prepare()
		}
	}
}
