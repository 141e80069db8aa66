package parser

import (
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

type llvmModuleFlagsForm struct {
	Flags attribute `parser:"@@"`
	Attrs ref       `parser:"@Braces?"`
}

func (f *llvmModuleFlagsForm) build(b *opBuilder) {
	b.attr("flags", b.attribute(&f.Flags))
	b.attrs(f.Attrs)
}

// llvmStructorsForm lists constructors or destructors.
type llvmStructorsForm struct {
	Functions  attribute `parser:"('ctors' | 'dtors') '=' @@"`
	Priorities attribute `parser:"',' 'priorities' '=' @@"`
	Data       attribute `parser:"',' 'data' '=' @@"`
	Attrs      ref       `parser:"@Braces?"`
}

func (f *llvmStructorsForm) build(b *opBuilder) {
	b.attr(strings.TrimPrefix(b.op.Name, "llvm.mlir.global_"), b.attribute(&f.Functions))
	b.attr("priorities", b.attribute(&f.Priorities))
	b.attr("data", b.attribute(&f.Data))
	b.attrs(f.Attrs)
}

type llvmComdatForm struct {
	Name  ref `parser:"@Symbol"`
	Body  ref `parser:"@Braces"`
	Attrs ref `parser:"@Braces?"`
}

func (f *llvmComdatForm) build(b *opBuilder) {
	b.attr("sym_name", b.symbolName(f.Name))
	b.attrs(f.Attrs)
	lastBlock(b.region(f.Body))
}

type llvmSelectorForm struct {
	Name  ref  `parser:"@Symbol"`
	Kind  word `parser:"@@"`
	Attrs ref  `parser:"@Braces?"`
}

func (f *llvmSelectorForm) build(b *opBuilder) {
	b.attr("sym_name", b.symbolName(f.Name))
	b.attr("comdat", b.enum(ref(f.Kind), ir.LLVMComdats, ir.I64))
	b.attrs(f.Attrs)
}

// llvmInComdat is an optional comdat(@table::@selector).
type llvmInComdat struct {
	Comdat ref `parser:"('comdat' '(' @Symbol ')')?"`
}

func (f *llvmInComdat) addComdat(b *opBuilder) {
	if f.Comdat != 0 {
		b.attr("comdat", b.symbol(f.Comdat))
	}
}

type llvmAliasForm struct {
	llvmHeading
	typed
	Body ref `parser:"@Braces"`
}

func (f *llvmAliasForm) build(b *opBuilder) {
	f.addHeading(b, func(keyword ref) {
		b.enum(keyword, ir.Enum{"thread_local"}, nil)
		b.attr("thread_local_", ir.Unit{})
	})
	b.attr("alias_type", f.finish(b))
	b.implied("linkage", ir.Dialect{Name: "llvm.linkage", Body: "external"})
	b.region(f.Body)
}
