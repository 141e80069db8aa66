package parser

import "github.com/memlower/memlower/internal/ir"

func init() {
	register("ml_program", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"ml_program.global":            form[programGlobalForm](),
			"ml_program.global_load":       form[globalLoadForm](),
			"ml_program.global_load_const": form[globalLoadForm](),
			"ml_program.global_store":      form[globalStoreForm](),
		}}
	})
}

type programGlobalForm struct {
	Visibility string     `parser:"@('public' | 'private' | 'nested')"`
	Mutable    bool       `parser:"@'mutable'?"`
	Name       ref        `parser:"@Symbol"`
	Initial    *attribute `parser:"('(' @@ ')')?"`
	Type       ref        `parser:"':' @Type"`
	Attrs      ref        `parser:"@Braces?"`
}

func (f *programGlobalForm) build(b *opBuilder) {
	b.attr("sym_name", b.symbolName(f.Name))
	b.attr("sym_visibility", ir.String(f.Visibility))
	b.attr("type", b.typ(f.Type))
	b.unit("is_mutable", f.Mutable)
	if f.Initial != nil {
		b.attr("value", b.attribute(f.Initial))
	}
	b.attrs(f.Attrs)
}

type globalLoadForm getGlobalForm

func (f *globalLoadForm) build(b *opBuilder) {
	b.attr("global", b.symbol(f.Name))
	b.attrs(f.Attrs)
	b.results(b.typ(f.Type))
}

type globalStoreForm struct {
	Name   ref `parser:"@Symbol '='"`
	Stored ref `parser:"@Value ':'"`
	Type   ref `parser:"@Type"`
	Attrs  ref `parser:"@Braces?"`
}

func (f *globalStoreForm) build(b *opBuilder) {
	b.attr("global", b.symbol(f.Name))
	b.attrs(f.Attrs)
	b.operand(f.Stored, b.typ(f.Type))
}
