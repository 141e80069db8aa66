package parser

import "github.com/memlower/memlower/internal/ir"

// llvmOrdering is syncscope("scope") ordering, in which the scope is optional.
type llvmOrdering struct {
	Scope    ref `parser:"('syncscope' '(' @String ')')?"`
	Ordering ref `parser:"@Ident"`
}

func (f *llvmOrdering) addOrdering(b *opBuilder, name string) {
	if f.Scope != 0 {
		b.attr("syncscope", b.str(f.Scope))
	}
	b.attr(name, b.enum(f.Ordering, ir.LLVMOrderings, ir.I64))
}

type llvmFenceForm struct {
	llvmOrdering
	Attrs ref `parser:"@Braces?"`
}

func (f *llvmFenceForm) build(b *opBuilder) {
	f.addOrdering(b, "ordering")
	b.attrs(f.Attrs)
}

type llvmUpdateForm struct {
	Volatile bool `parser:"@'volatile'?"`
	Kind     word `parser:"@@"`
	pair
	llvmOrdering
	typed
	Element ref `parser:"',' @Type"`
}

func (f *llvmUpdateForm) build(b *opBuilder) {
	b.unit("volatile_", f.Volatile)
	b.attr("bin_op", b.enum(ref(f.Kind), ir.LLVMAtomicUpdates, ir.I64))
	f.addOrdering(b, "ordering")
	b.operand(f.Left, f.finish(b))
	b.operand(f.Right, b.typ(f.Element))
	b.results(b.typ(f.Element))
}

type llvmExchangeForm struct {
	Weak     bool `parser:"@'weak'?"`
	Volatile bool `parser:"@'volatile'?"`
	Address  ref  `parser:"@Value ','"`
	pair
	llvmOrdering
	Failure ref `parser:"@Ident"`
	typed
	Element ref `parser:"',' @Type"`
}

func (f *llvmExchangeForm) build(b *opBuilder) {
	b.unit("weak", f.Weak)
	b.unit("volatile_", f.Volatile)
	f.addOrdering(b, "success_ordering")
	b.attr("failure_ordering", b.enum(f.Failure, ir.LLVMOrderings, ir.I64))
	b.operand(f.Address, f.finish(b))
	element := b.typ(f.Element)
	b.operandsOf(element, f.Left, f.Right)
	b.results(b.types.LLVMStruct("", []ir.Type{element, ir.I1}, false))
}
