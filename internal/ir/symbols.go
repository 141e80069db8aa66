package ir

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Symbols finds the ops that have a sym_name. Each module op is a scope, and so is the file.
type Symbols struct {
	// MayBeAddressed is false for a name that the input only ever defines and calls. It needs no body to be parsed.
	MayBeAddressed func(name string) bool

	scopes   map[*Block]map[string]*Op
	rejected map[*Op]bool
	// bufferForms holds the declarations that stand for those with tensors, which lookups give if atBufferLevel.
	bufferForms   map[*Op]*Op
	atBufferLevel bool
}

// ErrReported says that an op cannot be verified because of a mistake that is reported elsewhere.
var ErrReported = errors.New("reported elsewhere")

func newSymbols() Symbols {
	return Symbols{scopes: map[*Block]map[string]*Op{}, rejected: map[*Op]bool{}, bufferForms: map[*Op]*Op{}}
}

// AtBufferLevel returns the module as a bufferized body sees it: its lookups give the buffer form of each symbol.
func (m *Module) AtBufferLevel() *Module {
	twin := *m
	twin.atBufferLevel = true
	return &twin
}

// SetBufferForm says what a symbol that is declared with tensors is once they are buffers.
func (s *Symbols) SetBufferForm(symbol, form *Op) { s.bufferForms[symbol] = form }

// AddScope starts the scope of a module op's body, or of the file.
func (s *Symbols) AddScope(body *Block) {
	s.scopes[body] = make(map[string]*Op, len(body.Ops))
}

// AddSymbol enters op into the scope of its block. If another op has its name there, it returns that one instead.
func (s *Symbols) AddSymbol(op *Op) (rival *Op) {
	scope, name := s.scopes[op.Block], op.Attrs.Text("sym_name")
	if scope[name] != nil && name != "" {
		return scope[name]
	}
	scope[name] = op
	return nil
}

// Reject marks a symbol that has a mistake, so that its users add no errors of their own.
func (s *Symbols) Reject(symbol *Op) { s.rejected[symbol] = true }

// Lookup finds a symbol in the scope that holds user. kinds, if given, lists the ops that may define it.
func (s *Symbols) Lookup(user *Op, name string, kinds ...string) (*Op, error) {
	for s.scopes[user.Block] == nil {
		user = user.Parent()
	}
	return s.LookupIn(user.Block, name, kinds...)
}

// LookupIn is Lookup in the scope of a block.
func (s *Symbols) LookupIn(scope *Block, name string, kinds ...string) (*Op, error) {
	written := s.scopes[scope][name]
	symbol := written
	if s.atBufferLevel {
		symbol = cmp.Or(s.bufferForms[written], written)
	}
	switch {
	case symbol == nil:
		return nil, fmt.Errorf("@%s is not defined in this module", name)
	case len(kinds) > 0 && !slices.Contains(kinds, symbol.Name):
		return nil, fmt.Errorf("@%s is a %s, not a %s", name, symbol.Name, strings.Join(kinds, " or "))
	case s.rejected[written]:
		return nil, ErrReported
	default:
		return symbol, nil
	}
}

// Referenced is Lookup for the symbol that an attribute of user names.
func (s *Symbols) Referenced(user *Op, attr string, kinds ...string) (*Op, error) {
	return s.Lookup(user, Get[SymbolRef](user.Attrs, attr)[0], kinds...)
}
