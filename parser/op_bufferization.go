package parser

import "github.com/memlower/memlower/internal/ir"

func init() {
	register("bufferization", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"bufferization.clone":     form[castForm](),
			"bufferization.to_buffer": {},
			"bufferization.dealloc":   form[conditionalDeallocForm](),
		}}
	})
}

type conditionalDeallocForm struct {
	MemRefs    *typedValues `parser:"('(' @@ ')'"`
	Conditions []ref        `parser:" 'if' '(' (@Value (',' @Value)*)? ')')?"`
	Retained   *typedValues `parser:"('retain' '(' @@ ')')?"`
	Attrs      ref          `parser:"@Braces?"`
}

func (f *conditionalDeallocForm) build(b *opBuilder) {
	f.MemRefs.add(b)
	b.endSegment()
	b.segment(ir.I1, f.Conditions...)
	f.Retained.add(b)
	b.endSegment()
	for range b.op.Segment(2) {
		b.results(ir.I1)
	}
	b.attrs(f.Attrs)
}
