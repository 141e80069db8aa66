package parser

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A scope resolves the names of values within one function or module.
type scope struct {
	visible map[string][]*ir.Value
	order   []string // the visible names, innermost region last
	// awaited holds values that are used but not yet defined. Each has the type and position of its first use.
	awaited map[valueName]*ir.Value
}

// A valueName is %name#index.
type valueName struct {
	name  string
	index int
}

// use returns the value that a Value token names, which must have type t.
func (p *parser) use(at token, t ir.Type) *ir.Value {
	written := p.spelling(at)[1:]
	key := valueName{name: written}
	if name, index, ok := strings.Cut(written, "#"); ok {
		key.name = name
		key.index, _ = strconv.Atoi(index) // one that is too large saturates
	}
	var v *ir.Value
	note := "it is defined here"
	if group, ok := p.scope.visible[key.name]; ok {
		if key.index >= len(group) {
			panic(diag.Errorf(at.start, "there is no %%%s: %%%s names %s", written, key.name, diag.Count(len(group), "value")).
				Note(group[0].Pos, "%s", note))
		}
		v = group[key.index]
	} else {
		v, note = p.scope.await(key, &ir.Value{Type: t, Name: written, Pos: at.start}), "it is first used here"
	}
	if v.Type != t {
		panic(diag.Errorf(at.start, "%%%s has type '%s', but is used here as '%s'", written, v.Type, t).Note(v.Pos, "%s", note))
	}
	return v
}

func (s *scope) await(key valueName, fresh *ir.Value) *ir.Value {
	if known, ok := s.awaited[key]; ok {
		return known
	}
	if s.awaited == nil {
		s.awaited = map[valueName]*ir.Value{}
	}
	s.awaited[key] = fresh
	return fresh
}

func (p *parser) newValue(t ir.Type, pos diag.Pos, def *ir.Op) ir.Value {
	p.valueCount++
	return ir.Value{Type: t, Pos: pos, ID: p.valueCount - 1, Def: def}
}

// define gives a group of new values the name in a Value token. One that was awaited is replaced by its stand-in.
func (p *parser) define(at token, group []*ir.Value) {
	s, name := &p.scope, p.spelling(at)[1:]
	if strings.Contains(name, "#") {
		fail(at.start, "a definition takes a plain name, without '#'")
	}
	if earlier, ok := s.visible[name]; ok {
		panic(diag.Errorf(at.start, "%%%s is defined twice", name).Note(earlier[0].Pos, "the first definition is here"))
	}
	for i, v := range group {
		v.Name, v.Pos = name, at.start
		if len(group) > 1 {
			v.Name += "#" + strconv.Itoa(i)
		}
		if standIn, ok := s.awaited[valueName{name, i}]; ok {
			if standIn.Type != v.Type {
				panic(diag.Errorf(at.start, "%%%s is defined with type '%s', but was used as '%s'", v.Name, v.Type, standIn.Type).
					Note(standIn.Pos, "it is used here"))
			}
			*standIn, group[i] = *v, standIn
			delete(s.awaited, valueName{name, i})
		}
	}
	if s.visible == nil {
		s.visible = map[string][]*ir.Value{}
	}
	s.visible[name] = group
	s.order = append(s.order, name)
}

// forget hides all but the first count names.
func (s *scope) forget(count int) {
	for _, name := range s.order[count:] {
		delete(s.visible, name)
	}
	s.order = s.order[:count]
}

func (s *scope) checkDefined() {
	if len(s.awaited) > 0 {
		first := slices.MinFunc(slices.Collect(maps.Values(s.awaited)), func(a, b *ir.Value) int { return cmp.Compare(a.Pos, b.Pos) })
		fail(first.Pos, "%%%s is not defined here", first.Name)
	}
}
