package parser

import (
	"sync"
	"sync/atomic"

	"github.com/alecthomas/participle/v2/lexer"
)

// The skeleton of a phrase is what participle sees of it: the classes of its tokens, its punctuation, and the form's
// own keywords. A file has many ops and few skeletons, so participle's result for each is kept.

// A memo holds the skeletons that one form has had so far, in a trie over token types. A path spells what the form
// consumed, and the token that stopped it.
type memo struct {
	root   memoNode
	adding sync.Mutex
	size   int
}

// These bound the memory that one memo takes.
const (
	longestSkeleton = 512
	mostMemoNodes   = 1 << 15
)

type memoNode struct {
	last lexer.TokenType
	next atomic.Pointer[[]*memoNode]
	form any // set on leaves
}

func (s *memoNode) follow(t lexer.TokenType) *memoNode {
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
	if len(tokens) > longestSkeleton || g.size > mostMemoNodes {
		return
	}
	node := &g.root
	for i, t := range tokens {
		child := node.follow(g.typeOf(f, t))
		if child == nil {
			child = &memoNode{last: g.typeOf(f, t)}
			if i == len(tokens)-1 {
				child.form = form
			}
			children := []*memoNode{child}
			if siblings := node.next.Load(); siblings != nil {
				children = append(children, *siblings...)
			}
			node.next.Store(&children)
			g.size++
		}
		node = child
	}
}
