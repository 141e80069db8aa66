package parser

import (
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/memlower/memlower/internal/diag"
)

// syntaxError explains why the token at place, counted from the cursor, does not fit the form.
func (g *grammar) syntaxError(c *cursor, place int, subject string) *diag.Diagnostic {
	at := c.next + place
	found, pos := c.tokens[at], c.gap(at)
	if strings.Contains(subject, ".") {
		subject = "'" + subject + "'"
	}
	expected := g.expectations(c.file, c.tokens[c.next:at+1])
	if len(expected) == 0 {
		return diag.Errorf(pos, "%s cannot continue with %s", subject, c.describe(found))
	}
	// A keyword often starts a line, as 'do' and 'to' do, so MLIR looks for it on the next one.
	if last := expected[len(expected)-1]; last[0] == '\'' && letters.has(last[1]) {
		pos = found.start
	}
	return diag.Errorf(pos, "expected %s in %s, found %s", alternatives(expected), subject, c.describe(found))
}

// gap returns where something is missing before the nth token. If that starts a line, it is the end of the one before.
func (c *cursor) gap(n int) diag.Pos {
	if n > 0 && strings.Contains(c.source[c.tokens[n-1].end:c.tokens[n].start], "\n") {
		return c.tokens[n-1].end
	}
	return c.tokens[n].start
}

// expectations finds what could stand in place of the last token, by trying everything there.
func (g *grammar) expectations(f *file, tokens []token) (expected []string) {
	const longestRetried = 5000
	if len(tokens) > longestRetried {
		return nil
	}
	place := len(tokens) - 1
	trial := g.placeholders(f, tokens)
	fits := func(t lexer.TokenType, text string) bool {
		trial[place] = placeholder(t, text, place)
		_, length := g.run(trial)
		return length > place
	}
	fitsClass := func(kind tokenKind) bool { return fits(lexer.TokenType(kind), "") }
	if fitsClass(floatToken) && fitsClass(hashToken) {
		return []string{"an attribute value"}
	}
	anyName := fitsClass(identToken)
	for _, text := range g.literals {
		t, keyword := g.keywords[text]
		if kind, ok := punctuation(text); ok {
			t = lexer.TokenType(kind)
		}
		if !(keyword && anyName) && fits(t, text) {
			expected = append(expected, "'"+text+"'")
		}
	}
	for kind := identToken; kind < locToken; kind++ {
		if !(kind == typeToken && anyName) && fitsClass(kind) {
			expected = append(expected, classes[kind].description)
		}
	}
	return expected
}

// describe quotes a token for a message. The end of a stretch is the bracket that closes it.
func (f *file) describe(t token) string {
	switch {
	case int(t.start) == len(f.source):
		return "the end of the input"
	case slices.Contains([]tokenKind{endToken, bracesToken, anglesToken}, t.kind):
		t.end = t.start + 1
	}
	text, _, _ := strings.Cut(f.spelling(t), "\n")
	return "'" + diag.Shorten(text, 60) + "'"
}

// alternatives spells "a, b or c".
func alternatives(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " or " + items[last]
}
