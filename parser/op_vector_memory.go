package parser

func vectorMemoryOps() map[string]opSyntax {
	return map[string]opSyntax{
		"vector.mask":  form[maskRegionForm](),
		"vector.yield": form[yieldForm](),
	}
}

type maskRegionForm struct {
	Mask     ref `parser:"@Value"`
	Passthru ref `parser:"(',' @Value)?"`
	Body     ref `parser:"@Braces"`
	typed
	arrowTypes
}

func (f *maskRegionForm) build(b *opBuilder) {
	results := f.resultList(b.phrase)
	b.operand(f.Mask, f.finish(b))
	if f.Passthru != 0 {
		if len(results) == 0 {
			fail(b.pos(f.Passthru), "with a passthru, 'vector.mask' must have a result")
		}
		b.operand(f.Passthru, results[0])
	}
	b.results(results...)
	yield := b.terminate(b.region(f.Body), "vector.yield")
	if yield != nil && len(yield.Block.Ops) == 2 {
		yield.Operands = append(yield.Operands, yield.Block.Ops[0].Results...)
	}
}
