package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
)

func init() {
	register("func", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"func.func":          form[funcForm]().lazily(),
			"func.return":        form[yieldForm](),
			"func.call":          form[callForm](),
			"func.call_indirect": form[indirectCallForm](),
			"func.constant":      form[funcConstantForm](),
		}}
	})
}

type funcForm struct {
	Visibility string      `parser:"@('private' | 'public' | 'nested')?"`
	Name       ref         `parser:"@Symbol"`
	Parameters []parameter `parser:"'(' (@@ (',' @@)*)? ')'"`
	functionTail
}

type parameter struct {
	Name  ref `parser:"(@Value ':')?"`
	Type  ref `parser:"@Type"`
	Attrs ref `parser:"@Braces?"`
	Loc   ref `parser:"@Loc?"`
}

// functionTail is what follows a function's parameters.
type functionTail struct {
	functionResults
	functionBody
}

type functionResults struct {
	Result  ref         `parser:"('->' (@Type"`
	Results []parameter `parser:"| '(' ((?! Value) @@ (',' (?! Value) @@)*)? ')'))?"`
}

type functionBody struct {
	Attrs ref `parser:"('attributes' @Braces)?"`
	Body  ref `parser:"@Braces?"`
}

func (f *funcForm) build(b *opBuilder) {
	b.attr("sym_name", b.symbolName(f.Name))
	if f.Visibility != "" {
		b.attr("sym_visibility", ir.String(f.Visibility))
	}
	b.attr("function_type", b.types.Function(f.define(b, f.Parameters)))
	if f.Visibility == "" && b.op.Attrs.Has("sym_visibility") {
		fail(b.pos(f.Attrs), "a function's visibility stands before its name, as in 'func.func private'")
	}
}

// define adds a function's attributes and body, and returns its types.
func (f *functionTail) define(b *opBuilder, parameters []parameter) (inputs, results []ir.Type) {
	inputs, results = b.parameterTypes(parameters, "arg_attrs"), b.parameterTypes(f.Results, "res_attrs")
	if f.Result != 0 {
		results = []ir.Type{b.typ(f.Result)}
	}
	b.attrs(f.Attrs)
	var args []argument
	for i, p := range parameters {
		if (p.Name == 0) != (parameters[0].Name == 0) {
			fail(b.pos(p.Type), "either all of a function's arguments have names, or none has")
		}
		b.checkArgumentLocation(p.Loc)
		if p.Name != 0 {
			args = append(args, b.argument(p.Name, inputs[i]))
		}
	}
	if body := b.region(f.Body, args...); f.Body != 0 && body.Empty() && (b.op.Name == "func.func" || len(inputs) > 0) {
		fail(body.Pos, "a function's body cannot be empty; a declaration has no braces")
	}
	return inputs, results
}

// parameterTypes returns the types of parameters, and gathers their dictionaries, if any has one, in the attribute name.
func (b *opBuilder) parameterTypes(parameters []parameter, name string) []ir.Type {
	if slices.ContainsFunc(parameters, func(p parameter) bool { return p.Attrs != 0 }) {
		b.attr(name, ir.Array(each(parameters, func(p parameter) ir.Attr { return b.dict(p.Attrs) })))
	}
	return each(parameters, func(p parameter) ir.Type { return b.typ(p.Type) })
}

type callForm struct {
	Callee ref `parser:"@Symbol"`
	valueList
	signature
}

func (f *callForm) build(b *opBuilder) {
	b.attr("callee", b.symbol(f.Callee))
	f.apply(b, f.Values)
}

type indirectCallForm struct {
	Callee ref `parser:"@Value"`
	valueList
	signature
}

func (f *indirectCallForm) build(b *opBuilder) {
	b.operand(f.Callee, b.functionType(f.Type))
	f.apply(b, f.Values)
}

type funcConstantForm struct {
	Attrs  ref `parser:"@Braces?"`
	Callee ref `parser:"@Symbol ':'"`
	Type   ref `parser:"@Type"`
}

func (f *funcConstantForm) build(b *opBuilder) {
	b.attr("value", b.symbol(f.Callee))
	b.attrs(f.Attrs)
	b.results(b.typ(f.Type))
}
