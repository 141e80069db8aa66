package parser

import "github.com/memlower/memlower/internal/ir"

// llvmMember is a type inside an LLVM type, where the dialect's own need no prefix.
type llvmMember struct {
	Type ref `parser:"@Type"`
	Name ref `parser:"| @Ident"`
	Body ref `parser:"  @Angles?"`
}

func (p phrase) llvmMember(f llvmMember) ir.Type {
	if f.Type != 0 {
		return p.typ(f.Type)
	}
	name, end := "llvm."+p.text(f.Name), p.token(f.Name).end
	syntax, known := dialectOf(name).types[name]
	if !known {
		fail(p.pos(f.Name), "expected an LLVM type, found %s", p.describe(p.token(f.Name)))
	}
	body := token{endToken, end, end}
	if f.Body != 0 {
		body = p.token(f.Body)
	}
	p.descend(p.pos(f.Name))
	defer p.ascend()
	return syntax(p.parser, name, body)
}

// llvmValue is llvmMember for a place that void and function types cannot take.
func (p phrase) llvmValue(f llvmMember) ir.Type {
	t := p.llvmMember(f)
	if t == ir.LLVMVoid || ir.Is[*ir.LLVMFunctionType](t) {
		fail(p.pos(max(f.Type, f.Name)), "no value can have the type '%s'", t)
	}
	return t
}

type llvmPointerForm struct {
	Space   ref        `parser:"( @Int"`
	Pointee llvmMember `parser:"| @@ (',' Int)? )?"`
}

func (f *llvmPointerForm) build(p phrase, _ string) ir.Type {
	if f.Pointee != (llvmMember{}) {
		fail(p.pos(1), "a pointer does not say what it points to; write '!llvm.ptr'")
	}
	if f.Space == 0 {
		return p.types.LLVMPointer(0)
	}
	space := p.integer(f.Space)
	if space < 0 || space >= 1<<24 {
		fail(p.pos(f.Space), "LLVM has no address space %d", space)
	}
	return p.types.LLVMPointer(int(space))
}

type llvmArrayForm struct {
	Length ref        `parser:"@Dim"`
	Elem   llvmMember `parser:"@@"`
}

func (f *llvmArrayForm) build(p phrase, _ string) ir.Type {
	length := p.shape([]ref{f.Length})[0]
	if length == ir.Dynamic {
		fail(p.pos(f.Length), "the length of an LLVM array must be a number")
	}
	return p.types.LLVMArray(length, p.llvmValue(f.Elem))
}

type llvmStructForm struct {
	Name   ref          `parser:"(@String ',')?"`
	Opaque bool         `parser:"( @'opaque'"`
	Packed bool         `parser:"| @'packed'?"`
	Fields []llvmMember `parser:"  '(' (@@ (',' @@)*)? ')' )"`
}

func (f *llvmStructForm) build(p phrase, _ string) ir.Type {
	var name string
	if f.Name != 0 {
		name = string(p.str(f.Name))
	}
	if f.Opaque {
		return p.types.Opaque("!llvm.struct<" + ir.Quote(name) + ", opaque>")
	}
	return p.types.LLVMStruct(name, each(f.Fields, p.llvmValue), f.Packed)
}

type llvmFunctionTypeForm struct {
	Result llvmMember      `parser:"@@"`
	Inputs []llvmInputType `parser:"'(' (@@ (',' @@)*)? ')'"`
}

type llvmInputType struct {
	Rest bool       `parser:"@'...'"`
	Type llvmMember `parser:"| @@"`
}

func (f *llvmFunctionTypeForm) build(p phrase, _ string) ir.Type {
	var inputs []ir.Type
	for i, input := range f.Inputs {
		if !input.Rest {
			inputs = append(inputs, p.llvmValue(input.Type))
		} else if i < len(f.Inputs)-1 {
			fail(p.pos(1), "'...' must be the last parameter")
		}
	}
	return p.types.LLVMFunction(inputs, p.llvmMember(f.Result), len(inputs) < len(f.Inputs))
}
