// Package emit prints a lowered program.
package emit

import (
	"bytes"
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
	out := bytes.NewBuffer(make([]byte, 0, output.Size()))
	_, err := output.WriteTo(out)
	return out.Bytes(), err
}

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
		text.Gaps = append(text.Gaps, p.global(global)...)
	}
	for _, alias := range unit.Aliases {
		p.write(quoteName(alias.LLString(), alias.GlobalIdent), "\n")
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

// global prints a variable, but leaves a gap for an initial value that is an image.
func (p *printer) global(global *llvm.Global) []llbuild.Gap {
	image, isImage := global.Init.(*llbuild.Image)
	if !isImage {
		p.write(quoteName(global.LLString(), global.GlobalIdent), "\n")
		return nil
	}
	const mark = "\x00" // llir escapes it in users' text
	marked := *global
	marked.Init, marked.Align = llbuild.Literal(image.Type(), mark), image.Alignment(global)
	before, after, _ := strings.Cut(quoteName(marked.LLString(), global.GlobalIdent), mark)
	gap := llbuild.Gap{Offset: len(p.text) + len(before), Image: image}
	p.write(before, after, "\n")
	return []llbuild.Gap{gap}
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
