package parser

import (
	"strings"
	"sync"
)

var symbolStops = stops{'"': 1, '/': 1, '@': 1}

// mayBeAddressed returns ir.Symbols.MayBeAddressed. The text is searched when it is first called.
func (f *file) mayBeAddressed() func(name string) bool {
	names := sync.OnceValue(func() map[string]bool { return mentionedSymbols(f.source) })
	return func(name string) bool { return names()[name] }
}

// mentionedSymbols finds the symbols that stand neither before a list of arguments, nor as the callee of a generic op.
// All strings in the text are known to be closed.
func mentionedSymbols(text string) map[string]bool {
	names := map[string]bool{}
	for at := symbolStops.next(text, 0); at < len(text); at = symbolStops.nextRare(text, at) {
		switch text[at] {
		case '"':
			at = skipString(text, at)
		case '/':
			at = max(at+1, skipSpace(text, at))
		case '@':
			end := symbolEnd(text, at+1)
			isCalled := strings.HasPrefix(text[skipSpace(text, end):], "(") || strings.HasSuffix(text[:at], "callee = ")
			if !isCalled && end > at+1 {
				names[unquote(text[at+1:end])] = true
			}
			at = end
		}
	}
	return names
}

func symbolEnd(text string, at int) int {
	if strings.HasPrefix(text[at:], `"`) {
		return skipString(text, at)
	}
	for at < len(text) && wordChars.has(text[at]) {
		at++
	}
	return at
}
