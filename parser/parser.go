// Package parser reads MLIR text, in custom or generic syntax.
//
// The lexer is coarse: a whole type, and everything between a pair of braces or angle brackets, is one token, which
// is lexed again by whoever needs its inside. The grammar is a set of participle structs, called forms; grammar.go
// says how they are matched. Each dialect has a file that maps the names of its ops and types to forms.
package parser

import (
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/opaque"
)

const maxNesting = ir.MaxNesting

// A Module is a parsed file, ready to be lowered.
type Module = opaque.Of[*ir.Module]

// Parse reads one file. Diagnostics call it name.
//
// The bodies of functions are read when the module is lowered, so mistakes inside them are reported then.
func Parse(name string, text []byte) (*Module, error) {
	if len(text) > diag.LargestSource {
		return nil, diag.TooLarge(name)
	}
	return ParseSource(diag.NewSource(name, string(text)))
}

// ParseSource is Parse for the command, whose text need not be copied. Nothing else can call it.
func ParseSource(source *diag.Source) (*Module, error) {
	name, content := source.Name, source.Text
	compileAhead(content)
	module := &ir.Module{Source: source, Types: new(ir.Types)}
	p := &parser{file: &file{source: content, types: module.Types, aliases: map[string]*resolved{}}}
	if mistake := p.catch(func() { module.Body = p.topLevel() }); mistake != nil || p.unbalanced != nil {
		switch advice := otherFormat(name, content); {
		case advice != "":
			return nil, diag.NewReport(&diag.Source{Name: name}, diag.Errorf(0, "the input is %s", advice))
		case p.unbalanced == nil:
			return nil, diag.NewReport(source, mistake)
		case mistake == nil || mistake.Pos >= p.unbalanced.Pos:
			return nil, diag.NewReport(source, p.unbalanced)
		}
		mistake.Notes = nil // they may point at the braces that were added
		return nil, diag.NewReport(source, mistake, p.unbalanced)
	}
	module.ReadLoc, module.Alias = p.locate, p.aliasNamed
	module.Script, module.MayBeAddressed = p.script, p.mayBeAddressed()
	p.defineRecords()
	return opaque.Wrap(module), nil
}

// otherFormat says what a file that cannot be parsed is, if it is plainly not MLIR text, and what to do about it.
func otherFormat(name, content string) string {
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case strings.HasPrefix(content, "ML\xefR"):
		return "MLIR bytecode; turn it into text with 'mlir-opt FILE -o FILE.mlir'"
	case strings.HasPrefix(content, "\xff\xfe"), strings.HasPrefix(content, "\xfe\xff"):
		return "in UTF-16; save it as UTF-8"
	case strings.Contains(content, "\x00") && !utf8.ValidString(content):
		return "binary data, not MLIR text"
	case extension == ".f90", extension == ".f":
		return "Fortran source; turn it into FIR with 'flang-22 -fc1 -emit-fir FILE -o FILE.fir', " +
			"or give it to 'memlower build' or 'memlower fc'"
	}
	return ""
}

// A file is what all parsers of one input share. Once Parse has returned, only its caches change.
type file struct {
	source    string
	types     *ir.Types
	braces    []bracePair
	complete  bool                 // the top level has been read
	aliases   map[string]*resolved // by name, with its # or !
	resources map[string]token
	script    *ir.Op   // the first op of a transform script
	spellings sync.Map // the text of a type -> *resolved
	locations sync.Map // the text of a loc(...) -> located

	// unbalanced is a missing or extra brace. That shows far from its cause, so the text before it is read all the same.
	unbalanced *diag.Diagnostic
}

// A parser reads the top level of a file, or one function's body, on one goroutine.
type parser struct {
	*file
	scope      scope
	valueCount int
	depth      int
	resolving  *resolved // the innermost type or alias being read
	reached    diag.Pos
	deferred   []token // aliases of locations that the top level uses ahead of their definitions
}

func (p *parser) catch(work func()) *diag.Diagnostic {
	return diag.Catch(func() (diag.Pos, string) { return p.reached, "parsing" }, work)
}

// fail gives up on the input.
func fail(pos diag.Pos, format string, args ...any) {
	panic(diag.Errorf(pos, format, args...))
}

// descend counts one level of recursion, which ascend ends.
func (p *parser) descend(pos diag.Pos) {
	p.depth++
	checkNesting(p.depth, pos)
}

func (p *parser) ascend() { p.depth-- }

func checkNesting(depth int, pos diag.Pos) {
	if depth > maxNesting {
		fail(pos, "the input is nested more than %d levels deep", maxNesting)
	}
}

// topLevel reads the ops, aliases and resources of the file.
func (p *parser) topLevel() *ir.Region {
	if p.braces, p.source, p.unbalanced = matchBraces(p.source); p.unbalanced != nil {
		p.braces, _, _ = matchBraces(p.source)
	}
	c := &cursor{parser: p, tokens: p.lex(0, diag.Pos(len(p.source)), plainMode)}
	// Resources come last in a file, after the attributes that name them.
	for _, t := range c.tokens {
		if t.kind == metadataToken {
			p.readResources(t)
		}
	}
	body := &regionBuilder{parser: p, region: new(ir.Region)}
	body.begin(new(ir.Block))
	for {
		switch c.peek().kind {
		case endToken:
			body.checkLabels()
			p.scope.checkDefined()
			p.checkDeferredLocations()
			p.complete = true
			body.region.ValueCount = p.valueCount
			return body.region
		case metadataToken:
			c.next++
		case hashToken, typeToken:
			p.defineAlias(c)
		default:
			body.readOp(c)
		}
	}
}
