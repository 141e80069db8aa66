package parser

import "github.com/memlower/memlower/internal/ir"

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
}

type noReassocForm struct {
	Value ref `parser:"@Value"`
	typed
}

func (f *noReassocForm) build(b *opBuilder) { f.uniform(b, f.Value) }

// declareTail drops the argument's number and the offset in the storage, which only describe the source.
type declareTail struct {
	typeParams
	Scope   ref `parser:"('dummy_scope' @Value ('arg' Int)?)?"`
	Storage ref `parser:"('storage' '(' @Value '[' Int ']' ')')?"`
	signature
}

func (f *declareTail) declare(b *opBuilder, groups ...[]ref) {
	f.applyGroups(b, append(groups, f.Lengths.list(), optional(f.Scope), optional(f.Storage))...)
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

// useForm drops the lists of names, which only describe the source.
type useForm struct {
	Module  ref        `parser:"@String"`
	Only    *attribute `parser:"('only_symbols' '[' @@ ']')?"`
	Renames *attribute `parser:"('renames' '[' @@ ']')?"`
	Attrs   ref        `parser:"@Braces?"`
}

func (f *useForm) build(b *opBuilder) {
	b.attr("module_name", b.str(f.Module))
	b.attrs(f.Attrs)
}
