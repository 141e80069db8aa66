package parser

import "github.com/memlower/memlower/internal/ir"

func init() {
	register("cf", func() dialect {
		return dialect{ops: map[string]opSyntax{
			"cf.assert":  form[assertForm](),
			"cf.br":      form[branchForm](),
			"cf.cond_br": form[condBranchForm](),
			"cf.switch":  form[switchForm](),
		}}
	})
}

type assertForm struct {
	Condition ref `parser:"@Value ','"`
	Message   ref `parser:"@String"`
	Attrs     ref `parser:"@Braces?"`
}

func (f *assertForm) build(b *opBuilder) {
	b.operand(f.Condition, ir.I1)
	b.attr("msg", b.str(f.Message))
	b.attrs(f.Attrs)
}

type branchForm struct {
	Target target `parser:"@@"`
	Attrs  ref    `parser:"@Braces?"`
}

func (f *branchForm) build(b *opBuilder) {
	f.Target.add(b)
	b.attrs(f.Attrs)
}

type condBranchForm struct {
	Condition ref    `parser:"@Value"`
	Weights   []ref  `parser:"('weights' '(' '[' @Int (',' @Int)* ']' ')')?"`
	Then      target `parser:"',' @@"`
	Else      target `parser:"',' @@"`
	Attrs     ref    `parser:"@Braces?"`
}

func (f *condBranchForm) build(b *opBuilder) {
	b.operand(f.Condition, ir.I1)
	b.op.Segments = []int64{1, f.Then.add(b), f.Else.add(b)}
	if f.Weights != nil {
		b.array("branch_weights", ir.I32, b.integers(f.Weights))
	}
	b.attrs(f.Attrs)
}

type switchForm struct {
	Flag    ref          `parser:"@Value ':'"`
	Type    ref          `parser:"@Type ','"`
	Default target       `parser:"'[' 'default' ':' @@"`
	Cases   []switchCase `parser:"(',' @@)* ']'"`
	Attrs   ref          `parser:"@Braces?"`
}

type switchCase struct {
	Value  ref    `parser:"@Int ':'"`
	Target target `parser:"@@"`
}

func (f *switchForm) build(b *opBuilder) {
	t := typeAs[*ir.IntegerType](b.phrase, f.Type, "an integer type")
	b.segment(t, f.Flag)
	f.Default.add(b)
	b.endSegment()
	values := &ir.Dense{Type: b.types.Vector(ir.Shape{int64(len(f.Cases))}, t)}
	counts := make(ir.Ints, len(f.Cases))
	for i, c := range f.Cases {
		values.Data = ir.AppendScalar(values.Data, b.integerOf(b.token(c.Value), t))
		counts[i] = c.Target.add(b)
	}
	b.endSegment()
	if len(f.Cases) > 0 {
		b.attr("case_values", ir.DetectSplat(values))
	}
	b.array("case_operand_segments", ir.I32, counts)
	b.attrs(f.Attrs)
}
