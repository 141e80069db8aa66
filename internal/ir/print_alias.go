package ir

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// An attrPrinter spells types and attributes, and collects the aliases that must be defined ahead of them.
type attrPrinter struct {
	module  *Module
	types   map[Type]string
	records []*RecordType     // that have been named
	renamed map[string]string // the input's aliases that are in use
	aliases names
	defined []byte
}

func newAttrPrinter(m *Module) *attrPrinter {
	return &attrPrinter{module: m, types: map[Type]string{}, renamed: map[string]string{}}
}

func (p *attrPrinter) define(alias, value string) {
	p.defined = fmt.Appendf(p.defined, "%s = %s\n", alias, value)
}

// typ gives a long type an alias, since types that each hold the one before twice would fill all memory.
func (p *attrPrinter) typ(t Type) string {
	const longest = 400
	if text, known := p.types[t]; known {
		return text
	}
	text := t.String()
	switch t := t.(type) {
	case interface{ spellWith(speller) string }:
		text = t.spellWith(p.attr)
		if len(text) > longest {
			alias := "!" + p.aliases.take("", "type")
			p.define(alias, text)
			text = alias
		}
	case *OpaqueType:
		text = p.verbatim(t.Text)
	case *RecordType:
		text = firType("type", t.Name).spelling
		p.records = append(p.records, t)
	}
	p.types[t] = text
	return text
}

// stringOrName finds what may be an alias, and the strings, in which there is none.
var stringOrName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[#!][\w$.]+<?`)
})

// verbatim returns text of the input, after defining the aliases that it uses.
func (p *attrPrinter) verbatim(text string) string {
	return stringOrName().ReplaceAllStringFunc(text, func(name string) string {
		value := p.module.Alias(name)
		if value == nil {
			return name
		}
		if p.renamed[name] == "" {
			p.renamed[name] = name[:1] + p.aliases.take(name[1:], "alias")
			p.define(p.renamed[name], p.attr(value))
		}
		return p.renamed[name]
	})
}

// definitions returns the head of the file. It spells each record out once; everywhere else its name is enough.
func (p *attrPrinter) definitions() []byte {
	for i := 0; i < len(p.records); i++ { // a record may name further ones
		if record := p.records[i]; record.Body() != nil {
			text := p.record(record.Name, record.Body())
			p.define("!"+p.aliases.take("", "record"), text)
		}
	}
	return p.defined
}

func (p *attrPrinter) record(name string, body *RecordBody) string {
	parameters, fields := "", "{"+p.fields(body.Fields)+"}"
	if len(body.Parameters) > 0 {
		parameters = "(" + p.fields(body.Parameters) + ")"
	}
	if body.Packed {
		fields = "<" + fields + ">"
	}
	return firType("type", name, parameters, fields).spelling
}

func (p *attrPrinter) fields(fields []RecordField) string {
	texts := make([]string, len(fields))
	for i, field := range fields {
		texts[i] = field.Name + ":" + p.typ(field.Type)
	}
	return strings.Join(texts, ",")
}
