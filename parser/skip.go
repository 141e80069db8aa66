package parser

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
)

// A charClass is a set of ASCII characters, one bit each.
type charClass [2]uint64

func (class charClass) has(c byte) bool { return c < 128 && class[c>>6]>>(c&63)&1 != 0 }

func classOf(members string) (class charClass) {
	for _, c := range members {
		class[c>>6] |= 1 << (c & 63)
	}
	return class
}

const (
	alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	numerals = "0123456789"
)

var (
	letters     = classOf(alphabet)
	digits      = classOf(numerals)
	hexDigits   = classOf(numerals + "abcdefABCDEF")
	wordChars   = classOf(alphabet + numerals + "$.")
	suffixChars = classOf(alphabet + numerals + "$.-")
)

// stops marks the bytes that a pass over the text looks at. Most of FIR is names in types, which none does.
type stops [256]uint8

// next returns the first place from at that holds a marked byte, or the end.
func (marked *stops) next(text string, at int) int {
	for at < len(text) && marked[text[at]] == 0 {
		at++
	}
	return at
}

// nextRare is next for bytes that stand far apart. It takes one branch for eight bytes.
func (marked *stops) nextRare(text string, at int) int {
	for ; at+8 <= len(text); at += 8 {
		if s := text[at : at+8]; marked[s[0]]|marked[s[1]]|marked[s[2]]|marked[s[3]]|marked[s[4]]|marked[s[5]]|marked[s[6]]|marked[s[7]] != 0 {
			break
		}
	}
	return marked.next(text, at)
}

var (
	braceStops   = stops{'"': 1, '/': 1, '{': 1, '}': 1}
	bracketStops = stops{'"': 1, '/': 1, '%': 1, '<': 1, '>': 1, '(': 1, ')': 1, '[': 1, ']': 1, '{': 1, '}': 1}
	closerOf     = [256]byte{'<': '>', '(': ')', '[': ']', '{': '}'}
)

// skipSpace returns the first place from at that is neither white space nor comment.
func skipSpace(text string, at int) int {
	for at < len(text) {
		switch c := text[at]; {
		case c == ' ', c == '\n', c == '\t', c == '\r':
			at++
		case c == '/' && strings.HasPrefix(text[at:], "//"):
			for at < len(text) && text[at] != '\n' && text[at] != '\r' {
				at++
			}
		default:
			return at
		}
	}
	return at
}

// skipString returns the place after the string that begins at start.
func skipString(text string, start int) int {
	// Hex data is long and has no escapes.
	if content, _, closed := strings.Cut(text[start+1:], `"`); closed && isPlain(content) {
		return start + len(content) + len(`""`)
	}
	for at := start + 1; at < len(text) && text[at] != '\n'; at++ {
		switch text[at] {
		case '"':
			return at + 1
		case '\\':
			switch rest := text[at+1:]; {
			case rest != "" && strings.IndexByte(`"\nt`, rest[0]) >= 0:
				at++
			case len(rest) < 2 || !hexDigits.has(rest[0]) || !hexDigits.has(rest[1]):
				fail(diag.Pos(at), `unknown escape in a string; the escapes are \", \\, \n, \t and two hex digits such as \0A`)
			}
		}
	}
	panic(diag.Errorf(diag.Pos(start), "this string is not closed before the end of its line"))
}

func isPlain(content string) bool {
	return strings.IndexByte(content, '\\') < 0 && strings.IndexByte(content, '\n') < 0
}

// skipBrackets returns the place after the bracket that closes the one at start. No value is named inside such brackets.
//
// FIR spells out the fields of a record at each use. In a type they are passed over, since readType checks each spelling.
func (s *scanner) skipBrackets(start int, inType bool) (end int, ok bool) {
	text, closers := s.text, make([]byte, 0, 32)
	for at := start; at < len(text); at = bracketStops.next(text, at+1) {
		switch c := text[at]; c {
		case '<', '>':
			comparison := at+1 < len(text) && text[at+1] == '=' && len(closers) > 0 && closers[len(closers)-1] == ')'
			if comparison || c == '>' && text[at-1] == '-' {
				continue
			}
			fallthrough
		case '(', '[', '{', ')', ']', '}':
			if closerOf[c] != 0 {
				closers = append(closers, closerOf[c])
				checkNesting(len(closers), diag.Pos(at))
				if c == '{' && inType && endsInRecordName(text[:at]) {
					at = s.closingBrace(at) - 1
				}
				continue
			}
			if c != closers[len(closers)-1] {
				return at, false
			}
			if closers = closers[:len(closers)-1]; len(closers) == 0 {
				return at + 1, true
			}
		case '"':
			at = skipString(text, at) - 1
		case '/':
			at = max(at, skipSpace(text, at)-1)
		case '%':
			return at, false
		}
	}
	return len(text), false
}

func endsInRecordName(text string) bool {
	for text != "" && wordChars.has(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return strings.HasSuffix(text, recordOpening)
}

type bracePair struct{ opening, closing int32 }

// matchBraces pairs all braces in one pass, so that skipping a region costs the same whatever its size.
// If they do not pair up, it returns the mistake, and the text up to there with every brace closed.
func matchBraces(text string) (pairs []bracePair, balanced string, mistake *diag.Diagnostic) {
	var open []int
	for at := 0; at < len(text); at = braceStops.nextRare(text, at+1) {
		switch text[at] {
		case '"':
			at = skipString(text, at) - 1
		case '/':
			at = max(at, skipSpace(text, at)-1)
		case '{':
			open = append(open, len(pairs))
			pairs = append(pairs, bracePair{opening: int32(at)})
			checkNesting(len(open), diag.Pos(at))
		case '}':
			if len(open) == 0 {
				return nil, text[:at], diag.Errorf(diag.Pos(at), "this '}' closes nothing")
			}
			pairs[open[len(open)-1]].closing = int32(at)
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		end := len(strings.TrimRight(text, " \t\r\n"))
		mistake = diag.Errorf(diag.Pos(end), "expected '}' before the end of the input").
			Note(diag.Pos(pairs[open[len(open)-1]].opening), "this '{' is never closed")
		return nil, text + "\n" + strings.Repeat("}", len(open)), mistake
	}
	return pairs, text, nil
}

func (f *file) closingBrace(opening int) int {
	i, _ := slices.BinarySearchFunc(f.braces, int32(opening), func(pair bracePair, at int32) int { return cmp.Compare(pair.opening, at) })
	return int(f.braces[i].closing)
}
