package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

func firMemoryOps() map[string]opSyntax {
	return map[string]opSyntax{
		"fir.alloca":        form[firAllocForm](),
		"fir.allocmem":      form[firAllocForm](),
		"fir.freemem":       form[consumeForm](),
		"fir.load":          form[firLoadForm](),
		"fir.store":         form[firStoreForm](),
		"fir.copy":          form[firCopyForm](),
		"fir.prefetch":      form[firPrefetchForm](),
		"fir.convert":       form[firOperandsForm](),
		"fir.volatile_cast": form[firOperandsForm](),
		"fir.no_reassoc":    form[noReassocForm](),
		"fir.declare":       form[declareForm](),
		"fir.dummy_scope":   form[resultOnlyForm](),
		"fir.use_stmt":      form[useForm](),
	}
}

// firAllocForm is type(%length : type), %extent, ...
type firAllocForm struct {
	Type    ref          `parser:"@Type"`
	Lengths *typedValues `parser:"('(' @@ ')')?"`
	Extents []ref        `parser:"(',' @Value)*"`
	Attrs   ref          `parser:"@Braces?"`
}

func (f *firAllocForm) build(b *opBuilder) {
	t, keyword := b.stored(f.Type), ir.Ref
	if b.op.Name == "fir.allocmem" {
		keyword = ir.Heap
	}
	b.attr("in_type", t)
	b.attrs(f.Attrs)
	f.Lengths.add(b)
	b.endSegment()
	b.segment(ir.Index, f.Extents...)
	b.results(b.types.Ref(keyword, t, false))
}

// reference adds the attributes and returns the type, which must be a reference.
func (f *typed) reference(b *opBuilder) *ir.RefType {
	b.attrs(f.Attrs)
	return typeAs[*ir.RefType](b.phrase, f.Type, "a reference such as !fir.ref<i32>")
}

type firLoadForm struct {
	Address ref `parser:"@Value"`
	typed
}

func (f *firLoadForm) build(b *opBuilder) {
	t := f.reference(b)
	b.operand(f.Address, t)
	b.results(t.Elem)
}

type firStoreForm struct {
	Value   ref `parser:"@Value 'to'"`
	Address ref `parser:"@Value"`
	typed
}

func (f *firStoreForm) build(b *opBuilder) {
	t := f.reference(b)
	b.operand(f.Value, t.Elem)
	b.operand(f.Address, t)
}

type firCopyForm struct {
	Addresses []ref `parser:"@Value 'to' @Value"`
	NoOverlap bool  `parser:"@'no_overlap'?"`
	Attrs     ref   `parser:"@Braces? ':'"`
	Types     []ref `parser:"@Type ',' @Type"`
}

func (f *firCopyForm) build(b *opBuilder) {
	b.unit("no_overlap", f.NoOverlap)
	b.attrs(f.Attrs)
	b.operands(f.Addresses, b.typeList(f.Types))
}

// firPrefetchForm is %address {read, data, localityHint = 3 : i32} : type.
type firPrefetchForm struct{ consumeForm }

func (f *firPrefetchForm) build(b *opBuilder) {
	f.consumeForm.build(b)
	b.unit("rw", b.op.Attrs.Has("write"))
	b.unit("cacheType", b.op.Attrs.Has("data"))
	b.op.Attrs = slices.DeleteFunc(b.op.Attrs, func(entry ir.NamedAttr) bool {
		return slices.Contains([]string{"read", "write", "data", "instruction"}, entry.Name)
	})
}

type noReassocForm struct {
	Value ref `parser:"@Value"`
	typed
}

func (f *noReassocForm) build(b *opBuilder) { f.uniform(b, f.Value) }

type declareTail struct {
	typeParams
	Scope   ref `parser:"('dummy_scope' @Value"`
	Number  ref `parser:"  ('arg' @Int)?)?"`
	Storage ref `parser:"('storage' '(' @Value"`
	Offset  ref `parser:"  '[' @Int ']' ')')?"`
	signature
}

func (f *declareTail) declare(b *opBuilder, groups ...[]ref) {
	f.applyGroups(b, append(groups, f.Lengths.list(), optional(f.Scope), optional(f.Storage))...)
	if f.Number != 0 {
		b.implied("dummy_arg_no", b.number(b.token(f.Number), ir.Integer(32, ir.Unsigned)))
	}
	if f.Offset != 0 {
		b.implied("storage_offset", b.number(b.token(f.Offset), ir.Integer(64, ir.Unsigned)))
	}
}

type declareForm struct {
	Variable ref `parser:"@Value"`
	Shape    ref `parser:"('(' @Value ')')?"`
	declareTail
}

func (f *declareForm) build(b *opBuilder) { f.declare(b, []ref{f.Variable}, optional(f.Shape)) }

type fusedDeclareForm struct {
	Variable ref          `parser:"@Value"`
	Extents  *commaValues `parser:"('(' @@ ')')?"`
	Origins  *commaValues `parser:"('origin' @@)?"`
	declareTail
}

func (f *fusedDeclareForm) build(b *opBuilder) {
	f.declare(b, []ref{f.Variable}, f.Extents.list(), f.Origins.list())
}

type useForm struct {
	Module  ref        `parser:"@String"`
	Only    *attribute `parser:"('only_symbols' '[' @@ ']')?"`
	Renames *attribute `parser:"('renames' '[' @@ ']')?"`
	Attrs   ref        `parser:"@Braces?"`
}

func (f *useForm) build(b *opBuilder) {
	b.attr("module_name", b.str(f.Module))
	if f.Only != nil {
		b.attr("only_symbols", b.attribute(f.Only))
	}
	if f.Renames != nil {
		b.attr("renames", b.attribute(f.Renames))
	}
	b.attrs(f.Attrs)
}
