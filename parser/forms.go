package parser

import "github.com/memlower/memlower/internal/ir"

// This file holds the pieces of syntax that several dialects share. A piece is embedded in a form, or captured with @@.

// typed is the usual end of an op: {attributes} : type.
type typed struct {
	Attrs ref `parser:"@Braces? ':'"`
	Type  ref `parser:"@Type"`
}

// finish adds the attributes and returns the type.
func (f *typed) finish(b *opBuilder) ir.Type {
	b.attrs(f.Attrs)
	return b.typ(f.Type)
}

// uniform finishes an op whose operands and result all have the type.
func (f *typed) uniform(b *opBuilder, operands ...ref) {
	t := f.finish(b)
	b.operandsOf(t, operands...)
	b.results(t)
}

// signature is {attributes} : (operand types) -> result types.
type signature struct{ typed }

func (f *signature) apply(b *opBuilder, operands []ref) {
	b.attrs(f.Attrs)
	t := b.functionType(f.Type)
	b.operands(operands, t.Inputs)
	b.results(t.Results...)
}

// conversion is {attributes} : type to type.
type conversion struct {
	typed
	To ref `parser:"'to' @Type"`
}

// convert adds the attributes, the first operand and the result.
func (f *conversion) convert(b *opBuilder, source ref) {
	b.operand(source, f.finish(b))
	b.results(b.typ(f.To))
}

// castForm is %x : type to type.
type castForm struct {
	Source ref `parser:"@Value"`
	conversion
}

func (f *castForm) build(b *opBuilder) { f.convert(b, f.Source) }

// typedValues is %a, %b : type, type.
type typedValues struct {
	Values []ref `parser:"@Value (',' @Value)* ':'"`
	Types  []ref `parser:"@Type (',' @Type)*"`
}

// add makes operands of the values, if they are present.
func (f *typedValues) add(b *opBuilder) {
	if f != nil {
		b.operands(f.Values, b.typeList(f.Types))
	}
}

// yieldForm is the syntax of most terminators: {attributes} %a, %b : type, type.
type yieldForm struct {
	Attrs  ref          `parser:"@Braces?"`
	Values *typedValues `parser:"@@?"`
}

func (f *yieldForm) build(b *opBuilder) {
	b.attrs(f.Attrs)
	f.Values.add(b)
}

// consumeForm is %x : type, without a result.
type consumeForm struct {
	Operand ref `parser:"@Value"`
	typed
}

func (f *consumeForm) build(b *opBuilder) { b.operand(f.Operand, f.finish(b)) }

// valueList is (%a, %b), which may be empty.
type valueList struct {
	Values []ref `parser:"'(' (@Value (',' @Value)*)? ')'"`
}

// target is ^block(%a, %b : type, type).
type target struct {
	Label ref          `parser:"@Label"`
	Args  *typedValues `parser:"('(' @@ ')')?"`
}

// add adds the successor and its operands, and returns how many operands that is.
func (f *target) add(b *opBuilder) int64 {
	before := len(b.op.Operands)
	b.successor(f.Label)
	f.Args.add(b)
	return int64(len(b.op.Operands) - before)
}

// arrowTypes is an optional -> type, or -> (types).
type arrowTypes struct {
	Results *resultTypes `parser:"('->' @@)?"`
}

func (f *arrowTypes) resultList(p phrase) []ir.Type {
	if f.Results == nil {
		return nil
	}
	return p.typeList(f.Results.Types)
}

// assignments is (%argument = %initial, ...).
type assignments struct {
	Items []assignment `parser:"'(' (@@ (',' @@)*)? ')'"`
}

type assignment struct {
	Name    ref `parser:"@Value '='"`
	Initial ref `parser:"@Value"`
}

// carry adds the initial values, if there are any, as operands, and returns the block arguments that receive them.
func (f *assignments) carry(b *opBuilder, types []ir.Type) []argument {
	var items []assignment
	if f != nil {
		items = f.Items
	}
	b.operands(each(items, func(item assignment) ref { return item.Initial }), types)
	args := make([]argument, len(items))
	for i, item := range items {
		args[i] = b.argument(item.Name, types[i])
	}
	return args
}

// subscripts is [%i, %j], which may be empty.
type subscripts struct {
	Indices []ref `parser:"'[' (@Value (',' @Value)*)? ']'"`
}

// mixedList is a list of indices, each a number or a value, without its brackets.
type mixedList struct {
	Items []ref `parser:"(@(Int | Value) (',' @(Int | Value))*)?"`
}

// add makes operands of the values, and the attribute name of the numbers, with ir.Dynamic in place of each value.
func (f *mixedList) add(b *opBuilder, name string) {
	b.array(name, ir.I64, each(f.Items, func(item ref) int64 {
		if b.token(item).kind == intToken {
			return b.static(item)
		}
		b.operand(item, ir.Index)
		return ir.Dynamic
	}))
}

// addSegment is add, for a list whose values are one group of operands.
func (f *mixedList) addSegment(b *opBuilder, name string) {
	f.add(b, name)
	b.endSegment()
}
