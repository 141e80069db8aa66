package parser

import (
	"reflect"
	"sort"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/alecthomas/participle/v2/lexer"
)

// The shape of a phrase is what participle sees of it: the classes of its tokens, its punctuation, and the form's own
// keywords. A file has many ops and few shapes, so participle's result for each shape is kept.
//
// Compiling a form still costs more than a small file's ops do. So participle is run on the commonest shapes ahead of
// time, and a form is compiled only when the input has another shape, or a mistake.

//go:generate rm -f shape_table.go
//go:generate go test -run TestTableAgreesWithParticiple -update

// A commonShape is a row of shape_table.go.
type commonShape struct {
	tokens string // as spell gives them, with a space after each
	unless string // the tokens that would continue the phrase, likewise
	form   any
}

// commonShapes is set by shape_table.go, in the order of the forms' names. Without that file the parser is slower and
// otherwise the same.
var commonShapes []commonShape

// commonShapesOf returns the rows whose form has this type.
func commonShapesOf(result reflect.Type) []commonShape {
	from := func(name string) int {
		return sort.Search(len(commonShapes), func(i int) bool { return reflect.TypeOf(commonShapes[i].form).String() >= name })
	}
	return commonShapes[from(result.String()):from(result.String()+" ")]
}

// spell names a token as the form's tags do.
func (g *grammar) spell(f *file, t token) string {
	if class := g.typeOf(f, t); int(class) < len(classes) {
		return classes[class].name
	}
	return f.spelling(t)
}

// lookUpCommon returns the form and the length of the common shape that tokens start with, or nil.
func (g *grammar) lookUpCommon(f *file, tokens []token) (form any, length int) {
	for _, common := range g.common {
		rest, fits := common.tokens, true
		for length = 0; fits && rest != ""; length++ {
			rest, fits = strings.CutPrefix(rest, g.spell(f, tokens[length])+" ") // the endToken is in no shape
		}
		if fits && !strings.Contains(" "+common.unless, " "+g.spell(f, tokens[length])+" ") {
			return common.form, length
		}
	}
	return nil, 0
}

// shapes holds the shapes that one form has had so far, in a trie over token types. A path spells what the form
// consumed, and the token that stopped it.
type shapes struct {
	root   shape
	adding sync.Mutex
	size   int
}

// These bound the memory that one form's shapes take.
const (
	longestShape = 512
	mostShapes   = 1 << 15
)

type shape struct {
	last lexer.TokenType
	next atomic.Pointer[[]*shape]
	form any // set on leaves
}

func (s *shape) follow(t lexer.TokenType) *shape {
	if next := s.next.Load(); next != nil {
		for _, child := range *next {
			if child.last == t {
				return child
			}
		}
	}
	return nil
}

func (g *grammar) recall(f *file, tokens []token) (form any, length int) {
	node := &g.root
	for i, t := range tokens {
		if node = node.follow(g.typeOf(f, t)); node == nil {
			break
		}
		if node.form != nil {
			return node.form, i
		}
	}
	return nil, 0
}

func (g *grammar) remember(f *file, tokens []token, form any) {
	g.adding.Lock()
	defer g.adding.Unlock()
	if len(tokens) > longestShape || g.size > mostShapes {
		return
	}
	node := &g.root
	for i, t := range tokens {
		child := node.follow(g.typeOf(f, t))
		if child == nil {
			child = &shape{last: g.typeOf(f, t)}
			if i == len(tokens)-1 {
				child.form = form
			}
			children := []*shape{child}
			if siblings := node.next.Load(); siblings != nil {
				children = append(children, *siblings...)
			}
			node.next.Store(&children)
			g.size++
		}
		node = child
	}
}
