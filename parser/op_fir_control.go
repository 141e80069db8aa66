package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

// firControlOps is the syntax of FIR's loops and branches.
func firControlOps() map[string]opSyntax {
	return map[string]opSyntax{
		"fir.do_loop":            form[doLoopForm](),
		"fir.iterate_while":      form[iterateWhileForm](),
		"fir.if":                 form[firIfForm](),
		"fir.result":             form[firResultForm](),
		"fir.unreachable":        form[firResultForm](),
		"fir.select":             form[firSelectForm](),
		"fir.select_rank":        form[firSelectForm](),
		"fir.select_case":        form[firSelectForm](),
		"fir.select_type":        form[firSelectForm](),
		"fir.do_concurrent":      form[doConcurrentForm](),
		"fir.do_concurrent.loop": form[concurrentLoopForm](),
		"fir.local":              form[localizerForm]().lazily(),
		"fir.declare_reduction":  form[reducerForm]().lazily(),
		"fir.yield":              form[firYieldForm](),
	}
}

// doRange is %i = %first to %last step %step.
type doRange struct {
	Counter ref `parser:"@Value '='"`
	First   ref `parser:"@Value 'to'"`
	Last    ref `parser:"@Value 'step'"`
	Step    ref `parser:"@Value"`
}

// doBody is what follows the bounds of a loop.
type doBody struct {
	Carried *assignments `parser:"('iter_args' @@)?"`
	arrowTypes
	Attrs ref `parser:"('attributes' @Braces)?"`
	Body  ref `parser:"@Braces"`
}

// carriedTypes returns the types of iter_args. The results may begin with leading more, for the counter's final value.
func (f *doBody) carriedTypes(b *opBuilder, leading int) (types []ir.Type, finalValue bool) {
	types = f.resultList(b.phrase)
	if f.Carried == nil && len(types) == leading || f.Carried != nil && len(types) == len(f.Carried.Items)+leading {
		return types[leading:], true
	}
	return types, false
}

func (f *doBody) finish(b *opBuilder, finalValue bool, args []argument) {
	b.unit("finalValue", finalValue)
	b.attrs(f.Attrs)
	b.terminate(b.region(f.Body, args...), "fir.result")
}

type doLoopForm struct {
	doRange
	Unordered bool          `parser:"@'unordered'?"`
	Reduced   []doReduction `parser:"('reduce' '(' @@ (',' @@)* ')')?"`
	doBody
}

type doReduction struct {
	Kind     ref `parser:"@Hash"`
	Variable ref `parser:"'->' @Value ':'"`
	Type     ref `parser:"@Type"`
}

func (f *doLoopForm) build(b *opBuilder) {
	for _, bound := range []ref{f.First, f.Last, f.Step} {
		b.segment(ir.Index, bound)
	}
	for _, reduced := range f.Reduced {
		b.operand(reduced.Variable, b.typ(reduced.Type))
	}
	if f.Reduced != nil {
		kinds := each(f.Reduced, func(r doReduction) ir.Attr { return b.hashAttr(b.token(r.Kind)) })
		b.attr("reduceAttrs", ir.Array(kinds))
	}
	b.endSegment()
	types, finalValue := f.carriedTypes(b, 1)
	carried := f.Carried.carry(b, types)
	b.endSegment()
	b.results(f.resultList(b.phrase)...)
	b.unit("unordered", f.Unordered)
	f.finish(b, finalValue, append([]argument{b.argument(f.Counter, ir.Index)}, carried...))
}

type iterateWhileForm struct {
	Range doRange    `parser:"'(' @@ ')'"`
	Flag  assignment `parser:"'and' '(' @@ ')'"`
	doBody
}

func (f *iterateWhileForm) build(b *opBuilder) {
	b.operandsOf(ir.Index, f.Range.First, f.Range.Last, f.Range.Step)
	b.operand(f.Flag.Initial, ir.I1)
	types, finalValue := f.carriedTypes(b, 2)
	if !finalValue {
		b.results(ir.I1)
	}
	b.results(f.resultList(b.phrase)...)
	leading := []argument{b.argument(f.Range.Counter, ir.Index), b.argument(f.Flag.Name, ir.I1)}
	f.finish(b, finalValue, append(leading, f.Carried.carry(b, types)...))
}

type firIfForm struct {
	Condition ref `parser:"@Value ('weights' '(' '[' Int ',' Int ']' ')')?"`
	arrowTypes
	Then  ref `parser:"@Braces"`
	Else  ref `parser:"('else' @Braces)?"`
	Attrs ref `parser:"@Braces?"`
}

func (f *firIfForm) build(b *opBuilder) {
	b.operand(f.Condition, ir.I1)
	b.results(f.resultList(b.phrase)...)
	b.attrs(f.Attrs)
	b.terminate(b.region(f.Then), "fir.result")
	if otherwise := b.region(f.Else); f.Else != 0 {
		b.terminate(otherwise, "fir.result")
	}
}

type firResultForm struct {
	Values *typedValues `parser:"@@?"`
	Attrs  ref          `parser:"@Braces?"`
}

func (f *firResultForm) build(b *opBuilder) { (&yieldForm{f.Attrs, f.Values}).build(b) }

type firYieldForm struct {
	Values *typedValues `parser:"('(' @@ ')')?"`
	Attrs  ref          `parser:"@Braces?"`
}

func (f *firYieldForm) build(b *opBuilder) { (&yieldForm{f.Attrs, f.Values}).build(b) }

// firSelectForm is %x : type [tag, %bound, ^block, ...], where a tag has up to two bounds.
type firSelectForm struct {
	Selector ref       `parser:"@Value ':'"`
	Type     ref       `parser:"@Type"`
	Cases    []firCase `parser:"'[' @@ (',' @@)* ']'"`
	Attrs    ref       `parser:"@Braces?"`
}

type firCase struct {
	Tag    attribute `parser:"@@ ','"`
	Bounds []ref     `parser:"(@Value ',')*"`
	target
}

func (f *firSelectForm) build(b *opBuilder) {
	t := b.typ(f.Type)
	b.segment(t, f.Selector)
	if ir.IsUnsigned(t) {
		t = ir.Integer(ir.BitWidth(t), ir.Signless) // flang's bounds are constants, which have no sign
	}
	bounds := each(f.Cases, func(c firCase) int64 {
		b.operandsOf(t, c.Bounds...)
		return int64(len(c.Bounds))
	})
	b.endSegment()
	passed := each(f.Cases, func(c firCase) int64 { return c.add(b) })
	b.endSegment()
	b.attr("case_tags", ir.Array(each(f.Cases, func(c firCase) ir.Attr { return b.attribute(&c.Tag) })))
	b.array("target_operand_offsets", ir.I32, passed)
	if b.op.Name == "fir.select_case" {
		b.array("compare_operand_offsets", ir.I32, bounds)
	}
	b.attrs(f.Attrs)
}

type doConcurrentForm struct {
	Body  ref `parser:"@Braces"`
	Attrs ref `parser:"@Braces?"`
}

func (f *doConcurrentForm) build(b *opBuilder) {
	b.attrs(f.Attrs)
	b.region(f.Body)
}

type concurrentLoopForm struct {
	Counters valueList   `parser:"@@ '='"`
	First    valueList   `parser:"@@ 'to'"`
	Last     valueList   `parser:"@@ 'step'"`
	Steps    valueList   `parser:"@@"`
	Local    *localities `parser:"('local' @@)?"`
	Reduced  *localities `parser:"('reduce' @@)?"`
	doConcurrentForm
}

// localities is (@recipe %outer -> %inner, ... : types).
type localities struct {
	Items []locality `parser:"'(' @@ (',' @@)* ':'"`
	Types []ref      `parser:"@Type (',' @Type)* ')'"`
}

type locality struct {
	ByRef  bool `parser:"@'byref'?"`
	Recipe ref  `parser:"@Symbol"`
	Kind   ref  `parser:"@Hash?"`
	Outer  ref  `parser:"@Value '->'"`
	Inner  ref  `parser:"@Value"`
}

// add adds a group of operands, and their recipes as the attribute name. It returns the block arguments.
func (f *localities) add(b *opBuilder, name string) (args []argument) {
	if f != nil {
		b.operands(each(f.Items, func(item locality) ref { return item.Outer }), b.typeList(f.Types))
		b.attr(name, ir.Array(each(f.Items, func(item locality) ir.Attr { return b.symbol(item.Recipe) })))
		for i, item := range f.Items {
			args = append(args, b.argument(item.Inner, b.typ(f.Types[i])))
		}
	}
	b.endSegment()
	return args
}

func (f *localities) describeReductions(b *opBuilder) {
	var kinds ir.Array
	byRef := ir.IntArray{Elem: ir.I1}
	for _, item := range f.Items {
		byRef.Ints = append(byRef.Ints, ir.Bool(item.ByRef).Value)
		if item.Kind != 0 {
			kinds = append(kinds, b.hashAttr(b.token(item.Kind)))
		}
	}
	b.implied("reduce_attrs", kinds)
	b.implied("reduce_byref", byRef)
}

func (f *concurrentLoopForm) build(b *opBuilder) {
	for _, bounds := range []valueList{f.First, f.Last, f.Steps} {
		b.segment(ir.Index, bounds.Values...)
	}
	args := slices.Concat(b.indexArguments(f.Counters.Values), f.Local.add(b, "local_syms"), f.Reduced.add(b, "reduce_syms"))
	b.attrs(f.Attrs)
	if f.Reduced != nil {
		f.Reduced.describeReductions(b)
	}
	b.region(f.Body, args...)
}

type localizerForm struct {
	Kind    ref `parser:"@Braces"`
	Name    ref `parser:"@Symbol ':'"`
	Type    ref `parser:"@Type"`
	Init    ref `parser:"('init' @Braces)?"`
	Copy    ref `parser:"('copy' @Braces)?"`
	Dealloc ref `parser:"('dealloc' @Braces)?"`
	Attrs   ref `parser:"@Braces?"`
}

type localityKindForm struct {
	Kind string `parser:"'type' '=' @('local' | 'local_init')"`
}

func (f *localizerForm) build(b *opBuilder) {
	kind, _ := readAll[localityKindForm](b.parser, b.inside(b.token(f.Kind), plainMode), b.op.Name)
	if (kind.Kind == "local_init") != (f.Copy != 0) {
		fail(b.op.Pos, "'%s' has a copy region if, and only if, its type is local_init", b.op.Name)
	}
	b.recipe(f.Name, f.Type, f.Attrs, f.Init, f.Copy, f.Dealloc)
	const name = "locality_specifier_type"
	b.implied(name, ir.Dialect{Name: "fir", Body: name + "{type = " + kind.Kind + "}"})
}

type reducerForm struct {
	Name     ref `parser:"@Symbol ':'"`
	Type     ref `parser:"@Type"`
	Attrs    ref `parser:"('attributes' @Braces)?"`
	Alloc    ref `parser:"('alloc' @Braces)?"`
	Init     ref `parser:"'init' @Braces"`
	Combiner ref `parser:"'combiner' @Braces"`
	Atomic   ref `parser:"('atomic' @Braces)?"`
	Cleanup  ref `parser:"('cleanup' @Braces)?"`
	Data     ref `parser:"('data_ptr_ptr' @Braces)?"`
}

func (f *reducerForm) build(b *opBuilder) {
	b.recipe(f.Name, f.Type, f.Attrs, f.Alloc, f.Init, f.Combiner, f.Atomic, f.Cleanup, f.Data)
}

// recipe fills in a top-level op that says how a loop treats a variable of some type.
func (b *opBuilder) recipe(name, t, attrs ref, regions ...ref) {
	b.attr("sym_name", b.symbolName(name))
	b.attr("type", b.typ(t))
	b.attrs(attrs)
	for _, braces := range regions {
		b.region(braces)
	}
}

type typeGuardForm struct {
	Type ref `parser:"@Type"`
}

// typeGuard is the syntax of #fir.type_is<T> and #fir.class_is<T>.
func typeGuard(p *parser, name string, body token) ir.Attr {
	f, matched := readAll[typeGuardForm](p, p.bodyTokens(body, plainMode), "the type guard")
	return ir.TypeGuard{Type: matched.typ(f.Type), OrExtension: name == "fir.class_is"}
}
