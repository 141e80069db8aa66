package parser

import "github.com/memlower/memlower/internal/ir"

// firSymbolOps is the syntax of FIR's globals and type tables, and of the ops that refer to them or call something.
func firSymbolOps() map[string]opSyntax {
	return map[string]opSyntax{
		"fir.global":       form[firGlobalForm]().lazily(),
		"fir.has_value":    form[consumeForm](),
		"fir.address_of":   form[firAddressForm](),
		"fir.type_info":    form[typeInfoForm](),
		"fir.dt_entry":     form[bindingForm](),
		"fir.dt_component": form[componentForm](),
		"fir.end":          {},
		"fir.type_desc":    form[typeDescForm](),
		"fir.call":         form[firCallForm](),
		"fir.dispatch":     form[dispatchForm](),
		"fir.save_result":  form[saveResultForm](),
	}
}

type firGlobalForm struct {
	Linkage  string     `parser:"@('common' | 'external' | 'internal' | 'linkonce' | 'linkonce_odr' | 'weak')?"`
	Name     ref        `parser:"@Symbol"`
	Value    *attribute `parser:"('(' @@ ')')?"`
	Attrs    ref        `parser:"@Braces?"`
	Constant bool       `parser:"@'constant'?"`
	Target   bool       `parser:"@'target'? ':'"`
	Type     ref        `parser:"@Type"`
	Body     ref        `parser:"@Braces?"`
}

func (f *firGlobalForm) build(b *opBuilder) {
	b.attr("sym_name", b.symbolName(f.Name))
	b.attr("type", b.typ(f.Type))
	if f.Linkage != "" {
		b.attr("linkName", ir.String(f.Linkage))
	}
	if f.Value != nil {
		b.attr("initVal", b.attribute(f.Value))
	}
	b.unit("constant", f.Constant)
	b.unit("target", f.Target)
	b.attrs(f.Attrs)
	b.implied("symref", b.symbol(f.Name))
	b.region(f.Body)
}

type firAddressForm struct {
	Symbol ref `parser:"'(' @Symbol ')'"`
	typed
}

func (f *firAddressForm) build(b *opBuilder) {
	b.attr("symbol", b.symbol(f.Symbol))
	b.results(f.finish(b))
}

type typeInfoForm struct {
	Name      ref  `parser:"@Symbol"`
	Abstract  bool `parser:"@'abstract'?"`
	NoInit    bool `parser:"@'noinit'?"`
	NoDestroy bool `parser:"@'nodestroy'?"`
	NoFinal   bool `parser:"@'nofinal'?"`
	Parent    ref  `parser:"('extends' @Type)?"`
	typed
	Bindings   ref `parser:"('dispatch_table' @Braces)?"`
	Components ref `parser:"('component_info' @Braces)?"`
}

func (f *typeInfoForm) build(b *opBuilder) {
	b.attr("sym_name", b.symbolName(f.Name))
	b.unit("abstract", f.Abstract)
	b.unit("no_init", f.NoInit)
	b.unit("no_destroy", f.NoDestroy)
	b.unit("no_final", f.NoFinal)
	if f.Parent != 0 {
		b.attr("parent_type", b.typ(f.Parent))
	}
	b.attr("type", f.finish(b))
	for _, list := range []ref{f.Bindings, f.Components} {
		region := b.region(list)
		if list != 0 {
			b.terminate(region, "fir.end")
		}
	}
}

type bindingForm struct {
	Method    ref  `parser:"@String ','"`
	Procedure ref  `parser:"@Symbol"`
	Deferred  bool `parser:"@'deferred'?"`
}

func (f *bindingForm) build(b *opBuilder) {
	b.attr("method", b.str(f.Method))
	b.attr("proc", b.symbol(f.Procedure))
	b.unit("deferred", f.Deferred)
}

type componentForm struct {
	Name  ref   `parser:"@String"`
	Lower []ref `parser:"('lbs' '[' @Int (',' @Int)* ']')?"`
	Init  ref   `parser:"('init' @Symbol)?"`
	Attrs ref   `parser:"@Braces?"`
}

func (f *componentForm) build(b *opBuilder) {
	b.attr("name", b.str(f.Name))
	if f.Lower != nil {
		b.array("lower_bounds", ir.I64, b.integers(f.Lower))
	}
	if f.Init != 0 {
		b.attr("init_val", b.symbol(f.Init))
	}
	b.attrs(f.Attrs)
}

type typeDescForm struct{ bareTypeForm }

func (f *typeDescForm) build(b *opBuilder) {
	b.attr("in_type", b.typ(f.Type))
	b.attrs(f.Attrs)
	b.results(b.types.TypeDesc(b.typ(f.Type)))
}

// procedureAttrs is an optional proc_attrs<...>.
type procedureAttrs struct {
	Procedure ref `parser:"('proc_attrs' @Angles)?"`
}

func (f *procedureAttrs) add(b *opBuilder) { b.flags("procedure_attrs", "fir.proc_attrs", f.Procedure) }

type firCallForm struct {
	Direct   ref `parser:"( @Symbol"`
	Indirect ref `parser:"| @Value )"`
	valueList
	procedureAttrs
	fastmath
	signature
}

func (f *firCallForm) build(b *opBuilder) {
	if f.Direct != 0 {
		b.attr("callee", b.symbol(f.Direct))
	}
	b.operand(f.Indirect, b.functionType(f.Type))
	f.add(b)
	f.addFlags(b)
	f.apply(b, f.Values)
}

type dispatchForm struct {
	Method ref          `parser:"@String"`
	Object typedValues  `parser:"'(' @@ ')'"`
	Args   *typedValues `parser:"('(' @@ ')')?"`
	arrowTypes
	procedureAttrs
	Attrs ref `parser:"@Braces?"`
}

func (f *dispatchForm) build(b *opBuilder) {
	b.attr("method", b.str(f.Method))
	f.Object.add(b)
	f.Args.add(b)
	f.add(b)
	b.attrs(f.Attrs)
	b.results(f.resultList(b.phrase)...)
}

type saveResultForm struct {
	Value   ref   `parser:"@Value 'to'"`
	Address ref   `parser:"@Value"`
	Shape   []ref `parser:"('(' @Value ')')?"`
	Lengths []ref `parser:"('typeparams' @Value (',' @Value)*)?"`
	typeListed
}

func (f *saveResultForm) build(b *opBuilder) {
	f.apply(b, append(append([]ref{f.Value, f.Address}, f.Shape...), f.Lengths...))
	b.op.Segments = []int64{1, 1, int64(len(f.Shape)), int64(len(f.Lengths))}
}
