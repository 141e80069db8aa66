package parser

import "github.com/memlower/memlower/internal/diag"

// A token is a stretch of the source.
type token struct {
	kind       tokenKind
	start, end diag.Pos
}

// A tokenKind is one of the constants below, or a punctuation character.
type tokenKind uint8

const (
	endToken      tokenKind = iota
	identToken              // name
	valueToken              // %name, %name#1
	labelToken              // ^name
	symbolToken             // @name, @outer::@inner
	hashToken               // #alias, #dialect.name<...>
	intToken                // 1, -1, 0xFF
	floatToken              // 1.0e-3
	stringToken             // "text"
	typeToken               // i32, memref<...>, !alias, !dialect.name<...>, (...) -> ...
	dimToken                // the 4, ? or * before an x at the start of a type's body
	bracesToken             // {...}
	anglesToken             // <...>
	locToken                // loc(...)
	metadataToken           // {-# ... #-}
	arrowToken              // ->
	ellipsisToken           // ...
)

// classes lists the kinds of token whose text varies: what forms call each, and what messages do.
var classes = [...]struct{ name, description string }{
	endToken:      {name: "End"},
	identToken:    {"Ident", "a name"},
	valueToken:    {"Value", "a value such as %x"},
	labelToken:    {"Label", "a block name such as ^bb1"},
	symbolToken:   {"Symbol", "a symbol such as @name"},
	hashToken:     {"Hash", "an attribute such as #name"},
	intToken:      {"Int", "an integer"},
	floatToken:    {"Float", "a floating-point number"},
	stringToken:   {"String", "a string"},
	typeToken:     {"Type", "a type"},
	dimToken:      {"Dim", "a size such as 4x"},
	bracesToken:   {"Braces", "'{'"},
	anglesToken:   {"Angles", "'<'"},
	locToken:      {"Loc", "a location"},
	metadataToken: {"Metadata", "'{-#'"},
}

// punctuation returns the kind of token that is always spelled text, if there is one.
func punctuation(text string) (kind tokenKind, ok bool) {
	switch text {
	case "->":
		return arrowToken, true
	case "...":
		return ellipsisToken, true
	case "(", ")", "[", "]", ",", ":", "=", "+", "-", "*", "?", "<", ">", "|":
		return tokenKind(text[0]), true
	}
	return endToken, false
}

func (f *file) spelling(t token) string { return f.source[t.start:t.end] }

// A cursor walks a list of tokens, the last of which is an endToken.
type cursor struct {
	*parser
	tokens []token
	next   int
}

func (c *cursor) peek() token { return c.tokens[c.next] }
