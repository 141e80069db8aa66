package parser

import (
	"errors"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// A form is a participle struct. Its tags name the classes of token.go, and put keywords and punctuation in single
// quotes. Each choice must be settled by one token.
//
// participle never sees the text of a name, number or type, only its place, which a form captures as a ref. So the
// result depends on the skeleton of the input alone, and memo.go keeps it. Forms are shared and must not be changed.

// A ref is the place of a token in a phrase, counted from 1. The zero ref is an optional part that is absent.
type ref int32

// A word is any bare name, even one that is also a keyword or a type. Capture it with @@.
type word ref

// Parse implements participle.Parseable.
func (w *word) Parse(tokens *lexer.PeekingLexer) error {
	if t := tokens.Peek().Type; t < firstKeyword && t != lexer.TokenType(identToken) && t != lexer.TokenType(typeToken) {
		return participle.NextMatch
	}
	*w = word(tokens.Next().Pos.Offset + 1)
	return nil
}

// A grammar matches one form.
type grammar struct {
	result   reflect.Type   // a pointer to the form
	matcher  func() matcher // compiles on first use
	literals []string
	keywords map[string]lexer.TokenType
	memo
}

const (
	firstKeyword lexer.TokenType = 256 // above every tokenKind

	// participle takes some 600 bytes for each token.
	longestPhrase = 1_000_000
)

var grammars sync.Map // reflect.Type -> *grammar

func grammarOf[F any]() *grammar {
	result := reflect.TypeFor[*F]()
	known, ok := grammars.Load(result)
	if !ok {
		known, _ = grammars.LoadOrStore(result, newGrammar(result))
	}
	return known.(*grammar)
}

// A matcher is a form as participle has compiled it.
type matcher func(*lexer.PeekingLexer) (form any, err error)

// compile builds the parser of a form. participle's parser is generic, and an instance for each form would be a quarter
// of the binary. So there is one, for any type, and the form is the only member of a union.
func compile(form reflect.Type) matcher {
	plain := unionOf(form)
	nothing, _ := lexer.Upgrade(&placeholders{lexer.EOFToken(lexer.Position{})})
	if _, err := plain(nothing); err != nil {
		return plain
	}
	// The form may be empty, which a member of a union may not.
	padded := unionOf(reflect.StructOf([]reflect.StructField{
		{Name: "Form", Type: form, Tag: `parser:"@@"`},
		{Name: "End", Type: reflect.TypeFor[overrun](), Tag: `parser:"@@"`},
	}))
	return func(tokens *lexer.PeekingLexer) (any, error) {
		matched, err := padded(tokens)
		if err != nil {
			return nil, err
		}
		fields := reflect.ValueOf(matched).Elem()
		tokens.LoadCheckpoint(fields.Field(1).Interface().(overrun).end)
		return fields.Field(0).Addr().Interface(), nil
	}
}

func unionOf(member reflect.Type) matcher {
	built := participle.MustBuild[any](
		participle.Union(reflect.New(member).Interface()), participle.Lexer(vocabulary{}), participle.UseLookahead(0))
	return func(tokens *lexer.PeekingLexer) (any, error) {
		matched, err := built.ParseFromLexer(tokens, participle.AllowTrailing(true))
		if err != nil {
			return nil, err
		}
		return *matched, nil
	}
}

// An overrun takes one token beyond the end of a form.
type overrun struct{ end lexer.Checkpoint }

// Parse implements participle.Parseable.
func (o *overrun) Parse(tokens *lexer.PeekingLexer) error {
	o.end = tokens.MakeCheckpoint()
	tokens.Next()
	return nil
}

func newGrammar(result reflect.Type) *grammar {
	g := &grammar{result: result, keywords: map[string]lexer.TokenType{}}
	g.matcher = sync.OnceValue(func() matcher { return compile(result.Elem()) })
	g.collectLiterals(result, map[reflect.Type]bool{})
	return g
}

// parseShared is the Parse method of a large part that many forms hold, whose fields are those of the form F.
// participle would compile the part again for each of them, and even if the input never reaches it.
func parseShared[F any](part *F, tokens *lexer.PeekingLexer) error {
	start := tokens.MakeCheckpoint()
	form, err := grammarOf[F]().matcher()(tokens)
	var mismatch participle.Error
	switch {
	case err == nil:
		*part = *form.(*F)
	case errors.As(err, &mismatch) && mismatch.Position().Offset == start.Cursor():
		tokens.LoadCheckpoint(start)
		return participle.NextMatch
	}
	return err
}

func (g *grammar) collectLiterals(form reflect.Type, seen map[reflect.Type]bool) {
	for form.Kind() == reflect.Pointer || form.Kind() == reflect.Slice {
		form = form.Elem()
	}
	if form.Kind() != reflect.Struct || seen[form] {
		return
	}
	seen[form] = true
	for n := range form.NumField() {
		field := form.Field(n)
		quoted := true
		for text := range strings.SplitSeq(string(field.Tag), "'") {
			if quoted = !quoted; !quoted || slices.Contains(g.literals, text) {
				continue
			}
			g.literals = append(g.literals, text)
			if _, ok := punctuation(text); !ok {
				g.keywords[text] = firstKeyword + lexer.TokenType(len(g.keywords))
			}
		}
		g.collectLiterals(field.Type, seen)
	}
}

// read matches the form F at the cursor and moves past it. A syntax error says that it is in subject.
func read[F any](c *cursor, subject string) (*F, phrase) {
	g, tokens := grammarOf[F](), c.tokens[c.next:]
	form, length := g.recall(c.file, tokens)
	if form == nil {
		form, length = g.match(c, subject)
		g.remember(c.file, tokens[:length+1], form)
	}
	c.next += length
	return form.(*F), phrase{c.parser, tokens}
}

// readAll matches the form F against all of tokens.
func readAll[F any](p *parser, tokens []token, subject string) (*F, phrase) {
	c := cursor{parser: p, tokens: tokens}
	form, matched := read[F](&c, subject)
	if c.peek().kind != endToken {
		panic(grammarOf[F]().syntaxError(&cursor{parser: p, tokens: tokens}, c.next, subject))
	}
	return form, matched
}

func (g *grammar) typeOf(f *file, t token) lexer.TokenType {
	if t.kind == identToken {
		if keyword, ok := g.keywords[f.spelling(t)]; ok {
			return keyword
		}
	}
	return lexer.TokenType(t.kind)
}

// match runs participle. It copies all the tokens it is given, so it gets a window that grows until the form fits.
func (g *grammar) match(c *cursor, subject string) (form any, length int) {
	tokens := c.tokens[c.next:]
	for window := c.restOfLine() + 2; ; window *= 2 {
		form, length = g.run(g.placeholders(c.file, tokens[:min(window, len(tokens))]))
		switch {
		case length > longestPhrase:
			fail(tokens[0].start, "this is longer than %d tokens, the most for one op, type or attribute", longestPhrase)
		case length+1 >= window:
		case form == nil:
			panic(g.syntaxError(c, length, subject))
		default:
			return form, length
		}
	}
}

// restOfLine counts the tokens before the next line break, up to a small number. Most forms end there.
func (c *cursor) restOfLine() (count int) {
	const most = 30
	for t := c.tokens[c.next:]; count < most && count+1 < len(t); count++ {
		if strings.Contains(c.source[t[count].end:t[count+1].start], "\n") {
			return count + 1
		}
	}
	return count
}

// run returns the form and how many tokens it took, or nil and the place of the token that does not fit.
func (g *grammar) run(tokens placeholders) (form any, length int) {
	stream, _ := lexer.Upgrade(&tokens) // placeholders.Next never fails
	form, err := g.matcher()(stream)
	var mismatch participle.Error
	if errors.As(err, &mismatch) {
		return nil, mismatch.Position().Offset
	}
	return form, stream.Cursor()
}

// placeholders is a lexer.Lexer over what participle sees of some tokens. The last one is lexer.EOF.
type placeholders []lexer.Token

func (g *grammar) placeholders(f *file, tokens []token) placeholders {
	list := make(placeholders, len(tokens), len(tokens)+1)
	for i, t := range tokens {
		list[i] = placeholder(g.typeOf(f, t), f.spelling(t), i)
	}
	return append(list, lexer.EOFToken(lexer.Position{Offset: len(list)}))
}

func placeholder(t lexer.TokenType, text string, place int) lexer.Token {
	if int(t) < len(classes) {
		text = strconv.Itoa(place + 1)
	}
	return lexer.Token{Type: t, Value: text, Pos: lexer.Position{Offset: place}}
}

func (p *placeholders) Next() (lexer.Token, error) {
	t := (*p)[0]
	*p = (*p)[1:]
	return t, nil
}

// vocabulary is the lexer.Definition that tells participle the names of the token classes.
type vocabulary struct{}

func (vocabulary) Symbols() map[string]lexer.TokenType { return classNumbers() }

// participle asks for these at every class that a tag names.
var classNumbers = sync.OnceValue(func() map[string]lexer.TokenType {
	symbols := map[string]lexer.TokenType{}
	for kind := identToken; int(kind) < len(classes); kind++ {
		symbols[classes[kind].name] = lexer.TokenType(kind)
	}
	return symbols
})

func (vocabulary) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }
