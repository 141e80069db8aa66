package parser

import (
	"maps"

	"github.com/memlower/memlower/internal/ir"
)

const punctuationAttr = "vector.punctuation"

func init() {
	register("vector", func() dialect {
		ops := map[string]opSyntax{"vector.print": form[printForm]()}
		maps.Copy(ops, vectorMemoryOps())
		maps.Copy(ops, vectorReductionOps())
		maps.Copy(ops, vectorLaneOps())
		return dialect{
			ops: ops,
			attrs: map[string]attrSyntax{
				punctuationAttr:    oneOf("no_punctuation", "newline", "comma", "open", "close"),
				combiningKindAttr:  combiningKinds(),
				vectorIteratorAttr: oneOf("parallel", "reduction"),
			},
		}
	})
}

type printForm struct {
	Source       ref   `parser:"(@Value ':'"`
	Type         ref   `parser:"@Type)?"`
	Strings      []ref `parser:"( 'str' @String"`
	Punctuations []ref `parser:"| 'punctuation' @(Angles | Hash) )*"`
	Attrs        ref   `parser:"@Braces?"`
}

func (f *printForm) build(b *opBuilder) {
	b.operand(f.Source, b.typeOr(f.Type, nil))
	for _, text := range f.Strings {
		b.attr("stringLiteral", b.str(text))
	}
	for _, mark := range f.Punctuations {
		b.flags("punctuation", punctuationAttr, mark)
	}
	b.attrs(f.Attrs)
	if !b.op.Attrs.Has("punctuation") {
		b.attr("punctuation", ir.Dialect{Name: punctuationAttr, Body: "newline"})
	}
}
