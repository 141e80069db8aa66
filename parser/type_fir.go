package parser

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

func firTypes() map[string]typeSyntax {
	wrapper, counted := typeForm[wrapperTypeForm](), typeForm[countedTypeForm]()
	return map[string]typeSyntax{
		"fir.ref": wrapper, "fir.ptr": wrapper, "fir.heap": wrapper, "fir.llvm_ptr": wrapper,
		"fir.box": wrapper, "fir.class": wrapper, "fir.boxproc": wrapper, "fir.tdesc": wrapper,

		"fir.shape": counted, "fir.shapeshift": counted, "fir.shift": counted, "fir.slice": counted,
		"fir.logical": counted, "fir.boxchar": counted,

		"fir.array":  typeForm[arrayTypeForm](),
		"fir.char":   typeForm[charTypeForm](),
		"fir.type":   typeForm[recordTypeForm](),
		"fir.field":  plainType(ir.Field),
		"fir.dscope": plainType(ir.DummyScope),
	}
}

func firKeyword(name string) ir.Keyword { return ir.Keyword(strings.TrimPrefix(name, "fir.")) }

// stored reads the type of something that is in memory.
func (p phrase) stored(r ref) ir.Type {
	t := p.typ(r)
	if ir.Is[*ir.DimsType](t) || t == ir.Field || t == ir.DummyScope {
		fail(p.pos(r), "a value of type '%s' cannot be in memory", t)
	}
	return t
}

// wrapperTypeForm is the body of a type that leads to another.
type wrapperTypeForm struct {
	Elem     ref `parser:"@Type"`
	Volatile ref `parser:"(',' @Ident)?"`
}

func (f *wrapperTypeForm) build(p phrase, name string) ir.Type {
	keyword, elem, volatile := firKeyword(name), p.stored(f.Elem), f.Volatile != 0
	if volatile && (p.text(f.Volatile) != "volatile" || !slices.Contains([]ir.Keyword{ir.Ref, ir.Box, ir.Class}, keyword)) {
		fail(p.pos(f.Volatile), "'!%s' cannot be marked '%s'", name, p.text(f.Volatile))
	}
	switch keyword {
	case "boxproc":
		return p.types.BoxProc(elem)
	case "tdesc":
		return p.types.TypeDesc(elem)
	case ir.Box, ir.Class:
		if ir.Is[*ir.BoxType](elem) {
			fail(p.pos(f.Elem), "a box cannot describe another box")
		}
		return p.types.Box(keyword, elem, volatile)
	}
	return p.types.Ref(keyword, elem, volatile)
}

// countedTypeForm is the body of a type that has a rank or a kind.
type countedTypeForm struct {
	Number ref `parser:"@Int"`
}

func (f *countedTypeForm) build(p phrase, name string) ir.Type {
	switch name {
	case "fir.logical":
		return p.types.Logical(p.kind(f.Number, "logical", "1", "2", "4", "8"))
	case "fir.boxchar":
		return p.types.BoxChar(p.characterKind(f.Number))
	}
	rank := p.integer(f.Number)
	if rank < 0 || rank > diag.LargestSource {
		fail(p.pos(f.Number), "%d cannot be a rank", rank)
	}
	return p.types.Dims(firKeyword(name), int(rank))
}

func (p phrase) kind(r ref, of string, kinds ...string) int {
	if !slices.Contains(kinds, p.text(r)) {
		fail(p.pos(r), "the kind of a %s must be %s", of, alternatives(kinds))
	}
	return int(p.integer(r))
}

func (p phrase) characterKind(r ref) int { return p.kind(r, "character", "1", "2", "4") }

type charTypeForm struct {
	Kind   ref     `parser:"@Int"`
	Length *extent `parser:"(',' @@)?"`
}

func (f *charTypeForm) build(p phrase, _ string) ir.Type {
	length := int64(1)
	if f.Length != nil {
		if length = p.extent(*f.Length); length < 0 && length != ir.Dynamic {
			fail(p.pos(f.Length.Number), "a length cannot be negative")
		}
	}
	return p.types.Char(p.characterKind(f.Kind), length)
}

type arrayTypeForm struct {
	Sizes []ref `parser:"(@Dim+ | '*' ':')"`
	Elem  ref   `parser:"@Type"`
}

func (f *arrayTypeForm) build(p phrase, _ string) ir.Type {
	elem := p.stored(f.Elem)
	if ir.Is[*ir.ArrayType](elem) {
		fail(p.pos(f.Elem), "an array cannot hold arrays; give it more dimensions")
	}
	return p.types.Array(p.shape(f.Sizes), elem)
}

// recordTypeForm is name(length parameters){fields}, with <{fields}> if it is packed. A record that is being spelled
// out, or has no fields, is only named.
type recordTypeForm struct {
	Name       word          `parser:"@@"`
	Parameters []recordField `parser:"('(' @@ (',' @@)* ')')?"`
	Fields     ref           `parser:"(@Braces"`
	Packed     ref           `parser:"| @Angles)?"`
}

type recordField struct {
	Name word `parser:"@@ ':'"`
	Type ref  `parser:"@Type"`
}

type recordFieldsForm struct {
	Fields []recordField `parser:"(@@ (',' @@)*)?"`
}

func (f *recordTypeForm) build(p phrase, _ string) ir.Type {
	record := p.types.Record(p.text(ref(f.Name)))
	body := &ir.RecordBody{Packed: f.Packed != 0, Parameters: each(f.Parameters, p.recordField)}
	switch {
	case body.Packed:
		inner, matched := readAll[propertiesForm](p.parser, p.inside(p.token(f.Packed), plainMode), "the record")
		body.Fields = matched.recordFields(inner.Dict)
	case f.Fields != 0:
		body.Fields = p.recordFields(f.Fields)
	default:
		return record
	}
	if !record.Define(body) {
		fail(p.pos(ref(f.Name)), "the record '%s' has other fields where it is first spelled out", record.Name)
	}
	return record
}

func (p phrase) recordFields(braces ref) []ir.RecordField {
	list, p := readAll[recordFieldsForm](p.parser, p.inside(p.token(braces), plainMode), "the record's fields")
	return each(list.Fields, p.recordField)
}

func (p phrase) recordField(field recordField) ir.RecordField {
	return ir.RecordField{Name: p.text(ref(field.Name)), Type: p.stored(field.Type)}
}

const recordOpening = "!fir.type<"

// defineRecords reads the first full spelling of each record, so that what a bare name means does not depend on the
// order in which bodies are parsed. A mistake is left for the parser of its body to report.
func (f *file) defineRecords() {
	if !strings.Contains(f.source, recordOpening) {
		return
	}
	s, defined := f.scan(0, diag.Pos(len(f.source)), plainMode), map[string]string{} // by name: a spelling that has been read
	for s.at = recordStops.next(s.text, 0); s.at < len(s.text); s.at = recordStops.next(s.text, s.at) {
		switch start := s.at; {
		case s.text[start] == '"':
			s.at = skipString(s.text, start)
		case s.text[start] == '/':
			s.at = max(start+1, skipSpace(s.text, start))
		case strings.HasPrefix(s.text[start:], recordOpening):
			s.at = skipSpace(s.text, start+len(recordOpening))
			first := s.at
			s.skipWord()
			name := s.text[first:s.at]
			if s.char(s.at) != '>' && defined[name] == "" {
				p, whole := &parser{file: f}, f.scan(diag.Pos(start), diag.Pos(len(f.source)), plainMode)
				p.catch(func() {
					t := whole.next()
					p.typeOf(t)
					defined[name] = f.spelling(t)
				})
			}
			// Reading a record defines those inside it too.
			if strings.HasPrefix(s.text[start:], defined[name]) {
				s.at = max(s.at, start+len(defined[name]))
			}
		default:
			s.at++
		}
	}
}

var recordStops = stops{'"': 1, '/': 1, '!': 1}
