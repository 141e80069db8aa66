package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// llvmHeading is the keywords before the name of a function or global, and that name.
type llvmHeading struct {
	Keywords []word `parser:"@@*"`
	Name     ref    `parser:"@Symbol"`
}

// addHeading sorts the keywords into attributes. other takes those that only one of the two ops has.
func (f *llvmHeading) addHeading(b *opBuilder, other func(keyword ref)) {
	b.attr("sym_name", b.symbolName(f.Name))
	for _, keyword := range f.Keywords {
		switch r, text := ref(keyword), b.text(ref(keyword)); {
		case slices.Contains(ir.LLVMLinkages, text):
			b.attr("linkage", ir.Dialect{Name: "llvm.linkage", Body: text})
		case slices.Contains(ir.LLVMVisibilities, text):
			b.attr("visibility_", b.enum(r, ir.LLVMVisibilities, ir.I64))
		case slices.Contains(ir.LLVMUnnamedAddrs, text):
			b.attr("unnamed_addr", b.enum(r, ir.LLVMUnnamedAddrs, ir.I64))
		default:
			other(r)
		}
	}
}

func (b *opBuilder) callingConvention(keyword ref) {
	b.attr("CConv", ir.Dialect{Name: "llvm.cconv", Body: b.text(keyword)})
}

type llvmFuncForm struct {
	llvmHeading
	Parameters []llvmParameter `parser:"'(' (@@ (',' @@)*)? ')'"`
	functionResults
	llvmInComdat
	functionBody
}

type llvmParameter struct {
	Rest  bool      `parser:"@'...'"`
	Fixed parameter `parser:"| @@"`
}

func (f *llvmFuncForm) build(b *opBuilder) {
	f.addHeading(b, b.callingConvention)
	var fixed []parameter
	for i, p := range f.Parameters {
		if !p.Rest {
			fixed = append(fixed, p.Fixed)
		} else if i < len(f.Parameters)-1 {
			fail(b.op.Pos, "'...' must be the last parameter")
		}
	}
	f.addComdat(b)
	inputs, results := (&functionTail{f.functionResults, f.functionBody}).define(b, fixed)
	if len(results) > 1 {
		fail(b.op.Pos, "an LLVM function has at most one result; return a struct")
	}
	b.attr("function_type", b.types.LLVMFunction(inputs, append(results, ir.LLVMVoid)[0], len(fixed) < len(f.Parameters)))
}

type llvmCallForm struct {
	Keywords []word `parser:"@@*"`
	Callee   ref    `parser:"@(Symbol | Value)"`
	valueList
	Variadic ref `parser:"('vararg' '(' @Type ')')?"`
	typed
	Second ref `parser:"(',' @Type)?"`
}

// llvmCallTypeForm is a function type whose parameters and result may have attributes.
type llvmCallTypeForm struct {
	Inputs  []parameter `parser:"'(' (@@ (',' @@)*)? ')' '->'"`
	Results []parameter `parser:"(@@ | '(' (@@ (',' @@)*)? ')')"`
}

func (f *llvmCallForm) build(b *opBuilder) {
	for _, keyword := range f.Keywords {
		if text := b.text(ref(keyword)); slices.Contains([]string{"none", "tail", "musttail", "notail"}, text) {
			b.attr("TailCallKind", ir.Dialect{Name: "llvm.tailcallkind", Body: text})
		} else {
			b.callingConvention(ref(keyword))
		}
	}
	if f.Variadic != 0 {
		b.attr("var_callee_type", b.typ(f.Variadic))
	}
	b.attrs(f.Attrs)
	switch direct := b.token(f.Callee).kind == symbolToken; {
	case direct != (f.Second == 0):
		fail(b.pos(f.Type), "a call by name states a function type, and a call through a pointer the pointer's type before that")
	case direct:
		b.attr("callee", b.symbol(f.Callee))
	default:
		b.operand(f.Callee, b.typ(f.Type))
	}
	b.llvmArguments(f.Values, max(f.Type, f.Second))
}

// llvmArguments adds the arguments and the results of a call, given its function type.
func (b *opBuilder) llvmArguments(args []ref, functionType ref) {
	outer, written := b.phrase, b.token(functionType)
	t, inner := readAll[llvmCallTypeForm](b.parser, b.lex(written.start, written.end, listsMode), "the function type")
	b.phrase = inner
	inputs, results := b.parameterTypes(t.Inputs, "arg_attrs"), b.parameterTypes(t.Results, "res_attrs")
	b.phrase = outer
	b.operands(args, inputs)
	b.results(results...)
	b.implied("op_bundle_sizes", ir.IntArray{Elem: ir.I32})
}

type llvmGlobalForm struct {
	llvmHeading
	Value *attribute `parser:"'(' @@? ')'"`
	llvmInComdat
	Attrs ref `parser:"@Braces?"`
	Type  ref `parser:"(':' @Type"`
	Body  ref `parser:"@Braces?)?"`
}

func (f *llvmGlobalForm) build(b *opBuilder) {
	f.addHeading(b, func(keyword ref) {
		n := b.enum(keyword, ir.Enum{"constant", "thread_local"}, nil).Value
		b.attr([...]string{"constant", "thread_local_"}[n], ir.Unit{})
	})
	f.addComdat(b)
	if f.Value != nil {
		b.attr("value", b.attribute(f.Value))
	}
	b.attrs(f.Attrs)
	if text, isText := b.op.Attrs.Get("value").(ir.String); f.Type != 0 {
		b.attr("global_type", b.typ(f.Type))
	} else if isText {
		b.attr("global_type", b.types.LLVMArray(int64(len(text)), ir.I8))
	} else {
		fail(b.op.Pos, "only a global that holds a string may leave out its type")
	}
	b.implied("linkage", ir.Dialect{Name: "llvm.linkage", Body: "external"})
	b.region(f.Body)
}

type llvmAddressForm struct {
	Name ref `parser:"@Symbol"`
	typed
}

func (f *llvmAddressForm) build(b *opBuilder) {
	b.attr("global_name", b.symbol(f.Name))
	f.uniform(b)
}
