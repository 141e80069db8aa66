package parser

import (
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

func init() {
	register("scf", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"scf.for":                form[forForm](),
			"scf.if":                 form[ifForm](),
			"scf.while":              form[whileForm](),
			"scf.condition":          form[conditionForm](),
			"scf.yield":              form[yieldForm](),
			"scf.execute_region":     form[executeRegionForm](),
			"scf.index_switch":       form[indexSwitchForm](),
			"scf.parallel":           form[parallelForm](),
			"scf.reduce":             form[reduceForm](),
			"scf.reduce.return":      form[consumeForm](),
			"scf.forall":             form[forallForm](),
			"scf.forall.in_parallel": form[inParallelForm](),
		}}
	})
}

// regionTail ends an op that has one region: {region} {attributes}.
type regionTail struct {
	Body  ref `parser:"@Braces"`
	Attrs ref `parser:"@Braces?"`
}

func (f *regionTail) addRegion(b *opBuilder, args ...argument) *ir.Region {
	b.attrs(f.Attrs)
	return b.region(f.Body, args...)
}

type forForm struct {
	Unsigned bool         `parser:"@'unsigned'?"`
	Variable ref          `parser:"@Value '='"`
	Lower    ref          `parser:"@Value 'to'"`
	Upper    ref          `parser:"@Value 'step'"`
	Step     ref          `parser:"@Value"`
	Carried  *assignments `parser:"('iter_args' @@"`
	Results  resultTypes  `parser:"'->' @@)?"`
	Type     ref          `parser:"(':' @Type)?"`
	regionTail
}

func (f *forForm) build(b *opBuilder) {
	counter, results := b.typeOr(f.Type, ir.Index), b.typeList(f.Results.Types)
	b.unit("unsignedCmp", f.Unsigned)
	b.operandsOf(counter, f.Lower, f.Upper, f.Step)
	args := append([]argument{b.argument(f.Variable, counter)}, f.Carried.carry(b, results)...)
	b.results(results...)
	b.terminate(f.addRegion(b, args...), "scf.yield")
}

// arms ends a conditional op: -> types {then} else {otherwise} {attributes}.
type arms struct {
	arrowTypes
	Then  ref `parser:"@Braces"`
	Else  ref `parser:"('else' @Braces)?"`
	Attrs ref `parser:"@Braces?"`
}

func (f *arms) addArms(b *opBuilder, terminator string) {
	b.results(f.resultList(b.phrase)...)
	b.terminate(b.region(f.Then), terminator)
	if otherwise := b.region(f.Else); f.Else != 0 {
		b.terminate(otherwise, terminator)
	}
	b.attrs(f.Attrs)
}

type ifForm struct {
	Condition ref `parser:"@Value"`
	arms
}

func (f *ifForm) build(b *opBuilder) {
	b.operand(f.Condition, ir.I1)
	f.addArms(b, "scf.yield")
}

type whileForm struct {
	Carried *assignments `parser:"@@?"`
	Type    ref          `parser:"':' @Type"`
	Before  ref          `parser:"@Braces"`
	After   ref          `parser:"'do' @Braces"`
	Attrs   ref          `parser:"('attributes' @Braces)?"`
}

func (f *whileForm) build(b *opBuilder) {
	t := b.functionType(f.Type)
	b.results(t.Results...)
	b.region(f.Before, f.Carried.carry(b, t.Inputs)...)
	b.region(f.After)
	b.attrs(f.Attrs)
}

type conditionForm struct {
	Condition ref `parser:"'(' @Value ')'"`
	yieldForm
}

func (f *conditionForm) build(b *opBuilder) {
	b.operand(f.Condition, ir.I1)
	f.yieldForm.build(b)
}

type executeRegionForm struct {
	arrowTypes
	NoInline bool `parser:"@'no_inline'?"`
	regionTail
}

func (f *executeRegionForm) build(b *opBuilder) {
	b.results(f.resultList(b.phrase)...)
	b.unit("no_inline", f.NoInline)
	f.addRegion(b)
}

type indexSwitchForm struct {
	Selector ref   `parser:"@Value"`
	Attrs    ref   `parser:"@Braces?"`
	Results  []ref `parser:"('->' @Type (',' @Type)*)?"`
	Cases    []ref `parser:"('case' @Int"`
	Bodies   []ref `parser:"@Braces)*"`
	Default  ref   `parser:"'default' @Braces"`
}

func (f *indexSwitchForm) build(b *opBuilder) {
	b.operand(f.Selector, ir.Index)
	b.array("cases", ir.I64, b.integers(f.Cases))
	b.attrs(f.Attrs)
	b.results(b.typeList(f.Results)...)
	b.terminate(b.region(f.Default), "scf.yield")
	for _, body := range f.Bodies {
		b.region(body)
	}
}

type parallelForm struct {
	Variables valueList `parser:"@@ '='"`
	Lower     valueList `parser:"@@ 'to'"`
	Upper     valueList `parser:"@@ 'step'"`
	Steps     valueList `parser:"@@"`
	Initial   valueList `parser:"('init' @@)?"`
	arrowTypes
	regionTail
}

func (f *parallelForm) build(b *opBuilder) {
	for _, list := range []valueList{f.Lower, f.Upper, f.Steps} {
		b.checkBounds(f.Variables, list.Values)
		b.segment(ir.Index, list.Values...)
	}
	results := f.resultList(b.phrase)
	b.operands(f.Initial.Values, results)
	b.endSegment()
	b.results(results...)
	b.terminate(f.addRegion(b, b.indexArguments(f.Variables.Values)...), "scf.reduce")
}

// checkBounds makes sure that a list of bounds or steps has one for each induction variable.
func (b *opBuilder) checkBounds(variables valueList, list []ref) {
	if count := len(variables.Values); len(list) != count {
		fail(b.op.Pos, "'%s' has %s, so each list of bounds or steps needs %d, not %d",
			b.op.Name, diag.Count(count, "induction variable"), count, len(list))
	}
}

type reduceForm struct {
	Values *typedValues `parser:"('(' @@ ')')?"`
	Bodies []ref        `parser:"(@Braces (',' @Braces)*)?"`
	Attrs  ref          `parser:"@Braces?"`
}

func (f *reduceForm) build(b *opBuilder) {
	f.Values.add(b)
	for _, body := range f.Bodies {
		b.region(body)
	}
	b.attrs(f.Attrs)
}

type forallForm struct {
	Variables valueList    `parser:"@@"`
	Counts    *mixedList   `parser:"( 'in' '(' @@ ')'"`
	Lower     mixedList    `parser:"| '=' '(' @@ ')'"`
	Upper     mixedList    `parser:"  'to' '(' @@ ')'"`
	Steps     mixedList    `parser:"  'step' '(' @@ ')' )"`
	Shared    *assignments `parser:"('shared_outs' @@"`
	Results   resultTypes  `parser:"'->' @@)?"`
	regionTail
}

func (f *forallForm) build(b *opBuilder) {
	written := func(list *mixedList, name string) {
		b.checkBounds(f.Variables, list.Items)
		list.addSegment(b, name)
	}
	implied := func(n int64, name string) {
		b.array(name, ir.I64, slices.Repeat(ir.Ints{n}, len(f.Variables.Values)))
		b.endSegment()
	}
	if f.Counts != nil {
		implied(0, "staticLowerBound")
		written(f.Counts, "staticUpperBound")
		implied(1, "staticStep")
	} else {
		written(&f.Lower, "staticLowerBound")
		written(&f.Upper, "staticUpperBound")
		written(&f.Steps, "staticStep")
	}
	results := b.typeList(f.Results.Types)
	args := append(b.indexArguments(f.Variables.Values), f.Shared.carry(b, results)...)
	b.endSegment()
	b.results(results...)
	if end := b.terminate(f.addRegion(b, args...), "scf.forall.in_parallel"); end != nil {
		end.Regions = []*ir.Region{{Pos: end.Pos, Owner: end}}
		lastBlock(end.Regions[0])
	}
}

type inParallelForm struct{ regionTail }

func (f *inParallelForm) build(b *opBuilder) { lastBlock(f.addRegion(b)) }
