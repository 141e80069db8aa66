package parser

import (
	"strings"
	"unicode/utf8"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A lexMode settles what the same characters mean in different places.
type lexMode int

const (
	plainMode  lexMode = iota
	shapeMode          // the body of a type, which may begin with sizes: 4x?x
	affineMode         // a minus is an operator, and (...) -> (...) is no type
	listsMode          // a function type, taken apart: its own parentheses begin no type
)

// A scanner cuts tokens from a stretch of the source.
type scanner struct {
	*file
	text     string // the source, up to the end of the stretch
	at       int
	mode     lexMode
	previous token
	depth    int // of parentheses and square brackets
}

func (f *file) scan(start, end diag.Pos, mode lexMode) scanner {
	return scanner{file: f, text: f.source[:end], at: int(start), mode: mode}
}

// lex returns the tokens from start to end, and then an endToken.
func (f *file) lex(start, end diag.Pos, mode lexMode) []token {
	s := f.scan(start, end, mode)
	return s.appendAll(make([]token, 0, min((end-start)/4+2, 32)))
}

func (s *scanner) appendAll(tokens []token) []token {
	for {
		t := s.next()
		if tokens = append(tokens, t); t.kind == endToken {
			return tokens
		}
	}
}

// inside returns the tokens between the brackets of a Braces or Angles token.
func (f *file) inside(t token, mode lexMode) []token { return f.lex(t.start+1, t.end-1, mode) }

func (s *scanner) next() token {
	s.at = skipSpace(s.text, s.at)
	start := s.at
	kind := endToken
	if s.mode == shapeMode {
		if size, ok := s.dimension(); ok {
			return size
		}
		s.mode = plainMode
	}
	if start < len(s.text) {
		kind = s.advance()
	}
	s.previous = token{kind, diag.Pos(start), diag.Pos(s.at)}
	return s.previous
}

// char returns the byte at i, or 0 past the end.
func (s *scanner) char(i int) byte {
	if i < len(s.text) {
		return s.text[i]
	}
	return 0
}

func (s *scanner) skip(class charClass) {
	for s.at < len(s.text) && class.has(s.text[s.at]) {
		s.at++
	}
}

// advance moves past one token.
func (s *scanner) advance() tokenKind {
	start, c := s.at, s.text[s.at]
	switch {
	case c == '%':
		s.name()
		if s.char(s.at) == '#' && digits.has(s.char(s.at+1)) {
			s.at++
			s.skip(digits)
		}
		return valueToken
	case letters.has(c):
		return s.word()
	case digits.has(c), c == '-' && digits.has(s.char(start+1)) && !s.subtracts():
		return s.number()
	}
	switch c {
	case '^':
		s.name()
		return labelToken
	case '@':
		s.symbol()
		return symbolToken
	case '#':
		s.qualified()
		return hashToken
	case '!':
		s.qualified()
		return typeToken
	case '"':
		s.at = skipString(s.text, start)
		return stringToken
	case '{':
		s.at = s.closingBrace(start) + 1
		if strings.HasPrefix(s.text[start:s.at], "{-#") {
			return metadataToken
		}
		return bracesToken
	case '<':
		// fircg.ext_array_coor puts its indices between angle brackets.
		if s.mode != affineMode && s.char(skipSpace(s.text, start+1)) != '%' {
			s.brackets(false)
			return anglesToken
		}
	case '(', '[':
		if c == '(' && s.expectsType() && s.functionType() {
			return typeToken
		}
		s.depth++
		checkNesting(s.depth, diag.Pos(start))
	case ')', ']':
		s.depth = max(s.depth-1, 0)
	case '-':
		if s.char(start+1) == '>' {
			s.at += 2
			return arrowToken
		}
	case '.':
		if strings.HasPrefix(s.text[start:], "...") {
			s.at += 3
			return ellipsisToken
		}
	}
	kind, ok := punctuation(s.text[start : start+1])
	if !ok {
		character, _ := utf8.DecodeRuneInString(s.text[start:])
		fail(diag.Pos(start), "unexpected character %q", character)
	}
	s.at++
	return kind
}

// name moves past a sigil and the name after it.
func (s *scanner) name() {
	s.at++
	switch c := s.char(s.at); {
	case digits.has(c):
		s.skip(digits)
	case suffixChars.has(c):
		s.skip(suffixChars)
	default:
		fail(diag.Pos(s.at-1), "expected a name after '%c'", s.text[s.at-1])
	}
}

func (s *scanner) qualified() {
	isType := s.text[s.at] == '!'
	if s.name(); s.char(s.at) == '<' {
		s.brackets(isType)
	}
}

func (s *scanner) symbol() {
	for {
		s.at++
		switch c := s.char(s.at); {
		case c == '"':
			s.at = skipString(s.text, s.at)
		case letters.has(c):
			s.skip(wordChars)
		default:
			fail(diag.Pos(s.at-1), "a symbol's name must begin with a letter or '_', or be in quotes")
		}
		if !strings.HasPrefix(s.text[s.at:], "::@") {
			return
		}
		s.at += len("::")
	}
}

func (s *scanner) word() tokenKind {
	start := s.at
	s.skipWord()
	if s.mode == affineMode {
		return identToken
	}
	switch word := s.text[start:s.at]; word {
	case "memref", "tensor", "vector", "complex", "tuple":
		if s.bracketsAfter('<') {
			return typeToken
		}
	case "loc":
		if s.bracketsAfter('(') {
			return locToken
		}
	case "index", "none":
		return typeToken
	default:
		if _, _, ok := integerName(word); ok || len(word) > 2 && strings.Contains(word[:2], "f") && ir.FloatNamed(word) != nil {
			return typeToken
		}
	}
	return identToken
}

// skipWord also takes in the slashes that flang leaves around the name of a DEC structure.
func (s *scanner) skipWord() {
	mangled := s.char(s.at) == '_' && s.char(s.at+1) == 'Q'
	for s.skip(wordChars); mangled && s.char(s.at) == '/' && s.char(s.at+1) != '/'; s.skip(wordChars) {
		s.at++
	}
}

// integerName splits the name of an integer type.
func integerName(word string) (sign ir.Signedness, width string, ok bool) {
	end := len(word)
	for end > 0 && digits.has(word[end-1]) {
		end--
	}
	sign = ir.Signedness(word[:end])
	return sign, word[end:], end < len(word) && (sign == ir.Signless || sign == ir.Signed || sign == ir.Unsigned)
}

// subtracts reports whether a minus here is an operator, as in a subscript [%i -1].
func (s *scanner) subtracts() bool {
	return s.mode == affineMode || s.previous.kind == valueToken || s.previous.kind == intToken || s.previous.kind == ')'
}

func (s *scanner) number() tokenKind {
	if s.text[s.at] == '-' {
		s.at++
	}
	if strings.HasPrefix(s.text[s.at:], "0x") && hexDigits.has(s.char(s.at+2)) {
		s.at += 2
		s.skip(hexDigits)
		return intToken
	}
	if s.skip(digits); s.char(s.at) != '.' {
		return intToken
	}
	s.at++
	s.skip(digits)
	if c := s.char(s.at); c == 'e' || c == 'E' {
		exponent := s.at + 1
		if c := s.char(exponent); c == '+' || c == '-' {
			exponent++
		}
		if digits.has(s.char(exponent)) {
			s.at = exponent
			s.skip(digits)
		}
	}
	return floatToken
}

// dimension reads a size and the x after it, if they come next.
func (s *scanner) dimension() (size token, ok bool) {
	start := s.at
	switch s.char(start) {
	case '?', '*':
		s.at++
	case '[':
		s.brackets(false)
	default:
		s.skip(digits)
	}
	size = token{dimToken, diag.Pos(start), diag.Pos(s.at)}
	if x := skipSpace(s.text, s.at); s.at > start && s.char(x) == 'x' {
		s.at = x + 1
		return size, true
	}
	s.at = start
	return size, false
}

// expectsType reports whether a parenthesis here can begin a function type. After a name it begins a list.
func (s *scanner) expectsType() bool {
	if s.mode == affineMode || s.mode == listsMode && s.depth == 0 {
		return false
	}
	switch s.previous.kind {
	case endToken, arrowToken, ':', ',', '(', '[', '=':
		return true
	}
	switch s.spelling(s.previous) {
	case "to", "fir.absent", "fir.alloca", "fir.undefined", "fir.zero_bits":
		return true
	}
	return false
}

// functionType moves past (...) -> ..., if that comes next.
func (s *scanner) functionType() bool {
	end, ok := s.skipBrackets(s.at, true)
	if arrow := skipSpace(s.text, end); ok && strings.HasPrefix(s.text[arrow:], "->") {
		s.at = skipSpace(s.text, arrow+len("->"))
		switch c := s.char(s.at); {
		case c == '(':
			s.brackets(true)
		case c == '!':
			s.qualified()
		case !letters.has(c) || s.word() != typeToken:
			fail(diag.Pos(arrow), "expected the result types after '->'; write '-> ()' if there are none")
		}
		return true
	}
	return false
}

func (s *scanner) bracketsAfter(opening byte) bool {
	next := skipSpace(s.text, s.at)
	if s.char(next) != opening {
		return false
	}
	s.at = next
	s.brackets(false)
	return true
}

func (s *scanner) brackets(inType bool) {
	end, ok := s.skipBrackets(s.at, inType)
	if !ok {
		fail(diag.Pos(s.at), "this '%c' is never closed, or the brackets inside it do not match", s.text[s.at])
	}
	s.at = end
}
