package parser

import "github.com/memlower/memlower/internal/ir"

func init() {
	register("bufferization", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"bufferization.clone":                      form[castForm](),
			"bufferization.alloc_tensor":               form[allocTensorForm](),
			"bufferization.dealloc_tensor":             form[consumeForm](),
			"bufferization.to_tensor":                  form[toTensorForm](),
			"bufferization.to_buffer":                  form[toBufferForm](),
			"bufferization.materialize_in_destination": form[materializeForm](),
			"bufferization.dealloc":                    form[conditionalDeallocForm](),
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

type allocTensorForm struct {
	valueList
	Copy     ref `parser:"('copy' '(' @Value ')')?"`
	SizeHint ref `parser:"('size_hint' '=' @Value)?"`
	typed
}

func (f *allocTensorForm) build(b *opBuilder) {
	t := f.finish(b)
	b.segment(ir.Index, f.Values...)
	b.segment(t, f.Copy)
	b.segment(ir.Index, f.SizeHint)
	b.results(t)
}

// promises are what an op may assume of a memref.
type promises struct {
	Restrict bool `parser:"@'restrict'?"`
	Writable bool `parser:"@'writable'?"`
}

func (f *promises) addPromises(b *opBuilder) {
	b.unit("restrict", f.Restrict)
	b.unit("writable", f.Writable)
}

type toTensorForm struct {
	Source ref `parser:"@Value"`
	promises
	conversion
}

func (f *toTensorForm) build(b *opBuilder) {
	f.addPromises(b)
	f.convert(b, f.Source)
}

type toBufferForm struct {
	Source   ref  `parser:"@Value"`
	ReadOnly bool `parser:"@'read_only'?"`
	conversion
}

func (f *toBufferForm) build(b *opBuilder) {
	b.unit("read_only", f.ReadOnly)
	f.convert(b, f.Source)
}

type materializeForm struct {
	Source ref `parser:"@Value 'in'"`
	promises
	Destination ref `parser:"@Value"`
	signature
}

func (f *materializeForm) build(b *opBuilder) {
	f.addPromises(b)
	f.apply(b, []ref{f.Source, f.Destination})
}
