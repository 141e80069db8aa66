package parser

import (
	"math"

	"github.com/memlower/memlower/internal/ir"
)

type llvmAllocaForm struct {
	InAlloca bool `parser:"@'inalloca'?"`
	Count    ref  `parser:"@Value 'x'"`
	Elem     ref  `parser:"@Type"`
	signature
}

func (f *llvmAllocaForm) build(b *opBuilder) {
	b.unit("inalloca", f.InAlloca)
	b.attr("elem_type", b.typ(f.Elem))
	f.apply(b, []ref{f.Count})
}

type llvmElementPointerForm struct {
	Flags   []word    `parser:"(@@ ('|' @@)*)?"`
	Base    ref       `parser:"@Value"`
	Indices mixedList `parser:"'[' @@ ']'"`
	signature
	Elem ref `parser:"',' @Type"`
}

func (f *llvmElementPointerForm) build(b *opBuilder) {
	flags := ir.Int{Type: ir.I32}
	for _, flag := range f.Flags {
		flags.Value |= [...]int64{0, 3, 2, 4}[b.enum(ref(flag), ir.Enum{"none", "inbounds", "nusw", "nuw"}, nil).Value]
	}
	operands := []ref{f.Base}
	b.array("rawConstantIndices", ir.I32, each(f.Indices.Items, func(index ref) int64 {
		if b.token(index).kind == valueToken {
			operands = append(operands, index)
			return ir.LLVMDynamicIndex
		}
		n := b.integer(index)
		if n <= ir.LLVMDynamicIndex || n > math.MaxInt32 {
			fail(b.pos(index), "a constant index must fit in 32 bits; pass a larger one as a value")
		}
		return n
	}))
	b.attr("noWrapFlags", flags)
	b.attr("elem_type", b.typ(f.Elem))
	f.apply(b, operands)
}

// llvmAtomic is an optional atomic syncscope("scope") ordering.
type llvmAtomic struct {
	Scope    ref `parser:"('atomic' ('syncscope' '(' @String ')')?"`
	Ordering ref `parser:"@Ident)?"`
}

func (f *llvmAtomic) addOrdering(b *opBuilder) {
	if f.Scope != 0 {
		b.attr("syncscope", b.str(f.Scope))
	}
	if f.Ordering != 0 {
		b.attr("ordering", b.enum(f.Ordering, ir.LLVMOrderings, ir.I64))
	}
}

type llvmLoadForm struct {
	Volatile bool `parser:"@'volatile'?"`
	Address  ref  `parser:"@Value"`
	llvmAtomic
	Invariant bool `parser:"@'invariant'?"`
	Group     bool `parser:"@'invariant_group'?"`
	typed
	Result ref `parser:"'->' @Type"`
}

func (f *llvmLoadForm) build(b *opBuilder) {
	b.unit("volatile_", f.Volatile)
	b.unit("invariant", f.Invariant)
	b.unit("invariantGroup", f.Group)
	f.addOrdering(b)
	b.operand(f.Address, f.finish(b))
	b.results(b.typ(f.Result))
}

type llvmStoreForm struct {
	Volatile bool `parser:"@'volatile'?"`
	pair
	llvmAtomic
	Group bool `parser:"@'invariant_group'?"`
	typed
	Pointer ref `parser:"',' @Type"`
}

func (f *llvmStoreForm) build(b *opBuilder) {
	b.unit("volatile_", f.Volatile)
	b.unit("invariantGroup", f.Group)
	f.addOrdering(b)
	b.operand(f.Left, f.finish(b))
	b.operand(f.Right, b.typ(f.Pointer))
}

// llvmPosition is %aggregate[1, 0] : type.
type llvmPosition struct {
	Aggregate ref   `parser:"@Value"`
	Path      []ref `parser:"'[' (@Int (',' @Int)*)? ']'"`
	typed
}

// locate adds the aggregate and the position, and returns the type of the member there.
func (f *llvmPosition) locate(b *opBuilder) ir.Type {
	b.array("position", ir.I64, b.integers(f.Path))
	t := f.finish(b)
	b.operand(f.Aggregate, t)
	for _, step := range f.Path {
		member := ir.LLVMMember(t, b.integer(step))
		if member == nil {
			fail(b.pos(step), "%s has no member %s", t, b.text(step))
		}
		t = member
	}
	return t
}

type llvmExtractForm struct{ llvmPosition }

func (f *llvmExtractForm) build(b *opBuilder) { b.results(f.locate(b)) }

type llvmInsertForm struct {
	Member ref `parser:"@Value ','"`
	llvmPosition
}

func (f *llvmInsertForm) build(b *opBuilder) {
	b.operand(f.Member, f.locate(b))
	b.results(b.typ(f.Type))
}
