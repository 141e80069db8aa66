package emit

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/memlower/memlower/internal/llbuild"
)

// llir formats every operand with package fmt, which costs more than parsing and lowering it did. So a printer spells
// the plain forms of the commonest instructions itself and leaves the rest to llir. A test holds both to the same text.
type printer struct{ text []byte }

var printers = sync.Pool{New: func() any { return new(printer) }}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		p.text = append(p.text, part...)
	}
}

// A local is a parameter, a block or an instruction's result.
type local interface {
	value.Named
	IsUnnamed() bool
	ID() int64
	SetID(int64)
}

func (p *printer) function(fn *llvm.Func) {
	if len(fn.Blocks) == 0 {
		p.write(quoteName(fn.LLString(), fn.GlobalIdent))
		return
	}
	number(fn)
	p.text = slices.Grow(p.text, likelySize(fn))
	p.header(fn)
	for _, block := range fn.Blocks {
		p.write("\n")
		start := len(p.text)
		p.local(block.LocalIdent)
		p.text = append(p.text[:start], p.text[start+1:]...) // a label has no %
		p.write(":\n")
		for _, inst := range block.Insts {
			p.line(inst)
		}
		p.line(block.Term)
	}
	p.write("}")
}

// likelySize estimates the bytes of a function's body, so that a large one is not copied again and again as it grows.
func likelySize(fn *llvm.Func) (bytes int) {
	const lineBytes = 48
	for _, block := range fn.Blocks {
		bytes += (len(block.Insts) + 1) * lineBytes
	}
	return bytes
}

// number gives unnamed locals the numbers that LLVM expects.
func number(fn *llvm.Func) {
	var next int64
	assign := func(v any) {
		if v, ok := v.(local); ok && v.IsUnnamed() {
			if call, isCall := v.(*llvm.InstCall); !isCall || !types.IsVoid(call.Type()) {
				v.SetID(next)
				next++
			}
		}
	}
	for _, param := range fn.Params {
		assign(param)
	}
	for _, block := range fn.Blocks {
		assign(block)
		for _, inst := range block.Insts {
			assign(inst)
		}
	}
}

// header has llir print the function with no parameters and an empty body, and fills the parameters in.
func (p *printer) header(fn *llvm.Func) {
	params, blocks := fn.Params, fn.Blocks
	stub := &llvm.Block{LocalIdent: llvm.LocalIdent{LocalName: "stub"}, Term: llvm.NewUnreachable()}
	fn.Params, fn.Blocks = nil, []*llvm.Block{stub}
	text := quoteName(fn.LLString(), fn.GlobalIdent)
	fn.Params, fn.Blocks = params, blocks

	name := llbuild.GlobalIdent(fn.GlobalName) + "("
	list := strings.Index(text, name) + len(name)
	p.write(text[:list])
	for i, param := range params {
		if len(param.Attrs) > 0 {
			p.write(param.LLString())
		} else {
			p.typed(param)
		}
		if i < len(params)-1 || fn.Sig.Variadic {
			p.write(", ")
		}
	}
	p.write(text[list : strings.LastIndex(text, "{\n")+1])
}

func (p *printer) local(ident llvm.LocalIdent) {
	switch name := ident.LocalName; {
	case name == "":
		p.text = strconv.AppendInt(append(p.text, '%'), ident.LocalID, 10)
	case llbuild.NeedsNoQuotes(name):
		p.write("%", name)
	default:
		p.write(ident.Ident())
	}
}

func (p *printer) typ(t types.Type) { p.text = llbuild.AppendType(p.text, t) }

func (p *printer) typed(v value.Value) {
	p.typ(v.Type())
	p.write(" ")
	p.ident(v)
}

func (p *printer) ident(v value.Value) {
	if n, known := llbuild.Known(v); known && llbuild.Width(v.Type()) > 1 {
		p.text = strconv.AppendInt(p.text, n, 10)
	} else if ident := llbuild.LocalIdent(v); ident != nil {
		p.local(*ident)
	} else {
		p.write(v.Ident())
	}
}
