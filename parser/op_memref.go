package parser

import "github.com/memlower/memlower/internal/ir"

func init() {
	register("memref", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"memref.alloc":                            form[allocForm](),
			"memref.alloca":                           form[allocForm](),
			"memref.realloc":                          form[reallocForm](),
			"memref.dealloc":                          form[consumeForm](),
			"memref.alloca_scope":                     form[allocaScopeForm](),
			"memref.alloca_scope.return":              form[yieldForm](),
			"memref.global":                           form[globalForm](),
			"memref.get_global":                       form[getGlobalForm](),
			"memref.load":                             form[loadForm](),
			"memref.store":                            form[storeForm](),
			"memref.copy":                             form[copyForm](),
			"memref.prefetch":                         form[prefetchForm](),
			"memref.atomic_rmw":                       form[atomicForm](),
			"memref.generic_atomic_rmw":               form[genericAtomicForm](),
			"memref.atomic_yield":                     form[consumeForm](),
			"memref.assume_alignment":                 form[assumeAlignmentForm](),
			"memref.distinct_objects":                 form[distinctObjectsForm](),
			"memref.dim":                              form[dimForm](),
			"memref.rank":                             form[rankForm](),
			"memref.extract_strided_metadata":         form[extractForm](),
			"memref.extract_aligned_pointer_as_index": form[extractForm](),
			"memref.cast":                             form[castForm](),
			"memref.memory_space_cast":                form[castForm](),
			"memref.reinterpret_cast":                 form[reinterpretForm](),
			"memref.subview":                          form[subviewForm](),
			"memref.view":                             form[byteViewForm](),
			"memref.transpose":                        form[transposeForm](),
			"memref.reshape":                          form[reshapeForm](),
			"memref.collapse_shape":                   form[collapseForm](),
			"memref.expand_shape":                     form[expandForm](),
		}}
	})
}

type allocForm struct {
	Sizes   valueList  `parser:"@@"`
	Symbols subscripts `parser:"@@?"`
	typed
}

func (f *allocForm) build(b *opBuilder) {
	b.segment(ir.Index, f.Sizes.Values...)
	b.segment(ir.Index, f.Symbols.Indices...)
	b.results(f.finish(b))
}

type reallocForm struct {
	Source ref `parser:"@Value"`
	Size   ref `parser:"('(' @Value ')')?"`
	conversion
}

func (f *reallocForm) build(b *opBuilder) {
	f.convert(b, f.Source)
	b.operand(f.Size, ir.Index)
}

type allocaScopeForm struct {
	arrowTypes
	regionTail
}

func (f *allocaScopeForm) build(b *opBuilder) {
	b.results(f.resultList(b.phrase)...)
	b.terminate(f.addRegion(b), "memref.alloca_scope.return")
}

type globalForm struct {
	Visibility    ref        `parser:"@String?"`
	Constant      bool       `parser:"@'constant'?"`
	Name          ref        `parser:"@Symbol ':'"`
	Type          ref        `parser:"@Type"`
	Uninitialized bool       `parser:"('=' (@'uninitialized'"`
	Initial       *attribute `parser:"| @@))?"`
	Attrs         ref        `parser:"@Braces?"`
}

func (f *globalForm) build(b *opBuilder) {
	t := b.memrefType(f.Type)
	if !t.Shape.Static() {
		fail(b.pos(f.Type), "a global needs a static shape, which '%s' does not have", t)
	}
	b.attr("sym_name", b.symbolName(f.Name))
	b.attr("type", t)
	if f.Visibility != 0 {
		b.attr("sym_visibility", b.str(f.Visibility))
	}
	b.unit("constant", f.Constant)
	b.unit("initial_value", f.Uninitialized)
	if f.Initial != nil {
		if f.Initial.Keyword == nil && (f.Initial.Literal == nil || b.token(f.Initial.Literal.Text).kind != hashToken) {
			fail(b.op.Pos, "the initial value of a global is 'uninitialized', or elements such as 'dense<[1, 2]>'")
		}
		if keyword := f.Initial.Keyword; keyword != nil && keyword.Type != 0 {
			fail(b.pos(keyword.Type), "the initial value of a global takes no type, since it has the global's")
		}
		b.attr("initial_value", b.attributeOf(f.Initial, b.types.Tensor(t.Shape, t.Elem)))
	}
	b.attrs(f.Attrs)
}

type getGlobalForm struct {
	Name  ref `parser:"@Symbol ':'"`
	Type  ref `parser:"@Type"`
	Attrs ref `parser:"@Braces?"`
}

func (f *getGlobalForm) build(b *opBuilder) {
	b.attr("name", b.symbol(f.Name))
	b.attrs(f.Attrs)
	b.results(b.typ(f.Type))
}

// access is %memref[%i, %j].
type access struct {
	MemRef ref `parser:"@Value"`
	subscripts
}

func (f *access) addAccess(b *opBuilder, memref ir.Type) {
	b.operand(f.MemRef, memref)
	b.operandsOf(ir.Index, f.Indices...)
}

type loadForm struct {
	access
	typed
}

func (f *loadForm) build(b *opBuilder) {
	t := b.memrefType(f.Type)
	f.addAccess(b, t)
	b.attrs(f.Attrs)
	b.results(t.Elem)
}

type storeForm struct {
	Stored ref `parser:"@Value ','"`
	access
	typed
}

func (f *storeForm) build(b *opBuilder) {
	t := b.memrefType(f.Type)
	b.operand(f.Stored, t.Elem)
	f.addAccess(b, t)
	b.attrs(f.Attrs)
}

type copyForm struct {
	pair
	conversion
}

func (f *copyForm) build(b *opBuilder) {
	b.operand(f.Left, f.finish(b))
	b.operand(f.Right, b.typ(f.To))
}

// prefetchHints is , read, locality<3>, data.
type prefetchHints struct {
	Write    bool `parser:"',' ('read' | @'write')"`
	Locality ref  `parser:"',' 'locality' @Angles"`
	Data     bool `parser:"',' (@'data' | 'instr')"`
}

type localityForm struct {
	Level ref `parser:"@Int"`
}

func (f *prefetchHints) addHints(b *opBuilder) {
	locality, p := readAll[localityForm](b.parser, b.inside(b.token(f.Locality), plainMode), "the locality")
	b.attr("isWrite", ir.Bool(f.Write))
	b.attr("localityHint", p.literal(locality.Level, ir.I32))
	b.attr("isDataCache", ir.Bool(f.Data))
}

type prefetchForm struct {
	access
	prefetchHints
	typed
}

func (f *prefetchForm) build(b *opBuilder) {
	f.addAccess(b, f.finish(b))
	f.addHints(b)
}

type atomicForm struct {
	Kind    ref `parser:"@(Ident | String)"`
	Operand ref `parser:"@Value ','"`
	access
	signature
}

func (f *atomicForm) build(b *opBuilder) {
	b.attr("kind", b.enum(f.Kind, ir.ReductionKinds, ir.I64))
	f.apply(b, []ref{f.Operand, f.MemRef})
	b.operandsOf(ir.Index, f.Indices...)
}

type genericAtomicForm struct {
	access
	Type ref `parser:"':' @Type"`
	regionTail
}

func (f *genericAtomicForm) build(b *opBuilder) {
	t := b.memrefType(f.Type)
	f.addAccess(b, t)
	b.results(t.Elem)
	f.addRegion(b)
}

type assumeAlignmentForm struct {
	MemRef    ref `parser:"@Value ','"`
	Alignment ref `parser:"@Int"`
	typed
}

func (f *assumeAlignmentForm) build(b *opBuilder) {
	b.attr("alignment", b.literal(f.Alignment, ir.I32))
	f.uniform(b, f.MemRef)
}

type distinctObjectsForm struct {
	MemRefs []ref `parser:"@Value (',' @Value)*"`
	Attrs   ref   `parser:"@Braces? ':'"`
	Types   []ref `parser:"@Type (',' @Type)*"`
}

func (f *distinctObjectsForm) build(b *opBuilder) {
	types := b.typeList(f.Types)
	b.operands(f.MemRefs, types)
	b.results(types...)
	b.attrs(f.Attrs)
}

type dimForm struct {
	Attrs ref `parser:"@Braces?"`
	pair
	Type ref `parser:"':' @Type"`
}

func (f *dimForm) build(b *opBuilder) {
	b.attrs(f.Attrs)
	b.operand(f.Left, b.typ(f.Type))
	b.operand(f.Right, ir.Index)
	b.results(ir.Index)
}

type rankForm struct{ consumeForm }

func (f *rankForm) build(b *opBuilder) {
	f.consumeForm.build(b)
	b.results(ir.Index)
}

type extractForm struct {
	Source  ref   `parser:"@Value ':'"`
	Type    ref   `parser:"@Type '->'"`
	Results []ref `parser:"@Type (',' @Type)*"`
	Attrs   ref   `parser:"@Braces?"`
}

func (f *extractForm) build(b *opBuilder) {
	b.operand(f.Source, b.typ(f.Type))
	b.results(b.typeList(f.Results)...)
	b.attrs(f.Attrs)
}
