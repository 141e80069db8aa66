package ir

import (
	"cmp"
	"fmt"
	"strings"
)

// attr spells an attribute or a type exactly, which String does not.
func (p *attrPrinter) attr(a Attr) string {
	switch a := a.(type) {
	case Type:
		return p.typ(a)
	case Int:
		if a.Type == I1 {
			return number(a)
		}
		return number(a) + " : " + p.typ(a.Type)
	case Float:
		return number(a) + " : " + p.typ(a.Type)
	case String:
		return Quote(string(a))
	case SymbolRef:
		parts := make([]string, len(a))
		for i, name := range a {
			parts[i] = "@" + quoteUnlessIdentifier(name)
		}
		return strings.Join(parts, "::")
	case Array:
		return "[" + spellAll(p.attr, a) + "]"
	case IntArray:
		items := make(Array, len(a.Ints))
		for i, n := range a.Ints {
			items[i] = Int{Value: n, Type: a.Elem}
		}
		return p.array(a.Elem, items)
	case NumberArray:
		return p.array(a.Elem, a.Array)
	case Dict:
		return p.dict(a)
	case *Dense:
		return string(p.appendDense(nil, a))
	case Dialect:
		return p.dialect(a)
	case *Sparse:
		return p.verbatim(a.Text) + " : " + p.typ(a.Type)
	case LocationAttr:
		return p.verbatim(p.module.Source.Text[a.Start:a.End])
	case TypeGuard:
		return a.spellWith(p.attr)
	case *AffineMap:
		return a.spell(asGrouped)
	case *IntegerSet:
		return a.spell(asGrouped)
	case Unit, *Strided:
		return a.String()
	}
	panic(fmt.Sprintf("a %T has no generic syntax", a))
}

func (p *attrPrinter) array(elem Type, items Array) string {
	if len(items) == 0 {
		return "array<" + p.typ(elem) + ">"
	}
	return "array<" + p.typ(elem) + ": " + spellAll(number, items) + ">"
}

func (p *attrPrinter) dict(d Dict) string { return string(p.appendDict(nil, d)) }

// appendDict spells dense elements in place, since they may be most of the file.
func (p *attrPrinter) appendDict(text []byte, d Dict) []byte {
	text = append(text, '{')
	for i, entry := range d {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = append(text, quoteUnlessIdentifier(entry.Name)...)
		switch value := entry.Value.(type) {
		case Unit:
		case *Dense:
			text = p.appendDense(append(text, " = "...), value)
		default:
			text = append(append(text, " = "...), p.attr(value)...)
		}
	}
	return append(text, '}')
}

func (p *attrPrinter) dialect(a Dialect) string {
	text := cmp.Or(a.Builtin, a.String())
	if !strings.ContainsAny(text, ".<") {
		text += "<>" // or else it would be an alias
	}
	if a.Type != nil {
		return p.verbatim(text) + " : " + p.typ(a.Type)
	}
	return p.verbatim(text)
}

// Quote spells a string as MLIR does.
func Quote(text string) string {
	quoted := []byte{'"'}
	for _, c := range []byte(text) {
		switch {
		case c == '\\':
			quoted = append(quoted, c, c)
		case c == '"' || c < ' ' || c > '~':
			quoted = fmt.Appendf(quoted, `\%02X`, c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}

func quoteUnlessIdentifier(name string) string {
	if isIdentifier(name) {
		return name
	}
	return Quote(name)
}
