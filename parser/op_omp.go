package parser

import (
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

func init() {
	register("omp", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"omp.parallel":          form[teamForm](),
			"omp.wsloop":            form[worksharingForm](),
			"omp.loop_nest":         form[loopNestForm](),
			"omp.yield":             form[ompYieldForm](),
			"omp.terminator":        form[unreachableForm](),
			"omp.declare_reduction": form[reducerForm]().lazily(),
		}}
	})
}

// clauseTail ends an op with its region, or else holds the name of a clause that memlower does not have.
type clauseTail struct {
	Other ref `parser:"( @Ident"`
	Body  ref `parser:"| @Braces"`
	Attrs ref `parser:"  @Braces? )"`
}

func (f *clauseTail) refuseOther(b *opBuilder) {
	if f.Other != 0 {
		fail(b.op.Pos, "'%s' is not supported with '%s': %s", b.op.Name, b.text(f.Other), diag.WithoutOpenMP)
	}
}

func (f *clauseTail) addRegion(b *opBuilder, args ...argument) {
	b.attrs(f.Attrs)
	b.region(f.Body, args...)
}

// skipSegments adds empty groups of operands, for clauses that the op does not have.
func (b *opBuilder) skipSegments(count int) {
	for range count {
		b.endSegment()
	}
}

type teamForm struct {
	Threads *typedValues `parser:"('num_threads' '(' @@ ')')?"`
	clauseTail
}

func (f *teamForm) build(b *opBuilder) {
	f.refuseOther(b)
	b.skipSegments(3) // allocate, its allocators, and if
	f.Threads.add(b)
	b.endSegment()
	b.skipSegments(2) // private and reduction
	f.addRegion(b)
}

type worksharingForm struct {
	Reduced *localities `parser:"('reduction' @@)?"`
	clauseTail
}

func (f *worksharingForm) build(b *opBuilder) {
	f.refuseOther(b)
	b.skipSegments(5) // allocate, its allocators, linear, its steps, and private
	args := f.Reduced.add(b, "reduction_syms")
	b.skipSegments(1) // the chunk of a schedule
	if f.Reduced != nil {
		byRef := each(f.Reduced.Items, func(item locality) int64 { return ir.Bool(item.ByRef).Value })
		b.array("reduction_byref", ir.I1, byRef)
	}
	f.addRegion(b, args...)
}

type loopNestForm struct {
	Variables valueList `parser:"@@ ':'"`
	Type      ref       `parser:"@Type '='"`
	Lower     valueList `parser:"@@ 'to'"`
	Upper     valueList `parser:"@@"`
	Inclusive bool      `parser:"@'inclusive'? 'step'"`
	Steps     valueList `parser:"@@"`
	Collapse  ref       `parser:"('collapse' '(' @Int ')')?"`
	clauseTail
}

func (f *loopNestForm) build(b *opBuilder) {
	f.refuseOther(b)
	t := b.typ(f.Type)
	for _, list := range []valueList{f.Lower, f.Upper, f.Steps} {
		b.checkBounds(f.Variables, list.Values)
		b.operandsOf(t, list.Values...)
	}
	b.unit("loop_inclusive", f.Inclusive)
	if f.Collapse != 0 {
		b.attr("collapse_num_loops", ir.Int{Value: b.integer(f.Collapse), Type: ir.I64})
	}
	f.addRegion(b, each(f.Variables.Values, func(name ref) argument { return b.argument(name, t) })...)
}

type ompYieldForm struct {
	Values *typedValues `parser:"('(' @@ ')')?"`
	Attrs  ref          `parser:"@Braces?"`
}

func (f *ompYieldForm) build(b *opBuilder) {
	f.Values.add(b)
	b.attrs(f.Attrs)
}
