// Package emit prints a lowered program.
package emit

import (
	"maps"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/internal/opaque"
)

// LLVM returns a lower.Program as LLVM assembly. The same input and options give the same bytes.
// An error is a mistake in the body of a function or global.
func LLVM(program *opaque.Of[*llbuild.Output]) ([]byte, error) {
	output := opaque.Unwrap(program)
	if output.Err != nil {
		return nil, output.Err
	}
	texts := output.Texts
	size := 0
	for _, text := range texts {
		size += len(text.Header) + len(text.Code) + 1
	}
	out := make([]byte, 0, size)
	for _, text := range texts {
		out = append(out, text.Header...)
	}
	previous := ""
	for _, text := range texts {
		if text.Code == "" {
			continue
		}
		// One-line items stand together; a blank line sets a function apart.
		if len(out) > 0 && !(isOneLine(previous) && isOneLine(text.Code)) {
			out = append(out, '\n')
		}
		out, previous = append(out, text.Code...), text.Code
	}
	return out, nil
}

func isOneLine(code string) bool { return code != "" && strings.IndexByte(code, '\n') == len(code)-1 }

// Unit prints one function or global for package lower, which then drops it. Nothing else can call it.
func Unit(lowered *llbuild.Unit) (text llbuild.Text) {
	unit := &lowered.Module
	if unit.DataLayout != "" || unit.TargetTriple != "" || unit.TypeDefs != nil || unit.ComdatDefs != nil {
		header := llvm.Module{
			DataLayout: unit.DataLayout, TargetTriple: unit.TargetTriple,
			TypeDefs: unit.TypeDefs, ComdatDefs: unit.ComdatDefs,
		}
		text.Header = header.String()
	}
	p := printers.Get().(*printer)
	defer printers.Put(p)
	p.text = p.text[:0]
	for _, global := range unit.Globals {
		p.write(quoteName(global.LLString(), global.GlobalIdent), "\n")
	}
	for _, fn := range unit.Funcs {
		if len(p.text) > 0 {
			p.write("\n")
		}
		p.function(fn)
		p.write("\n")
	}
	for _, name := range slices.Sorted(maps.Keys(unit.NamedMetadataDefs)) {
		p.write(unit.NamedMetadataDefs[name].Ident(), " = ", unit.NamedMetadataDefs[name].LLString(), "\n")
	}
	for _, node := range unit.MetadataDefs {
		p.write(node.Ident(), " = ", node.LLString(), "\n")
	}
	text.Code = string(p.text)
	raiseSwallowed(text.Code)
	return text
}

// raiseSwallowed turns the mark that package fmt leaves for a panic back into one. Users' text is always in quotes.
func raiseSwallowed(code string) {
	for quotes := 0; ; {
		before, after, found := strings.Cut(code, "(PANIC=")
		if !found {
			return
		}
		quotes, code = quotes+strings.Count(before, `"`), after
		if quotes%2 == 0 {
			cause, _, _ := strings.Cut(after, ")")
			panic(cause)
		}
	}
}

// quoteName corrects llir's spelling of the name that a definition starts with.
func quoteName(definition string, name llvm.GlobalIdent) string {
	return strings.Replace(definition, name.Ident(), llbuild.GlobalIdent(name.GlobalName), 1)
}
