package parser

import "github.com/memlower/memlower/internal/ir"

type llvmCallIntrinsicForm struct {
	Name ref `parser:"@String"`
	valueList
	typed
}

func (f *llvmCallIntrinsicForm) build(b *opBuilder) {
	b.attr("intrin", b.str(f.Name))
	b.attrs(f.Attrs)
	b.llvmArguments(f.Values, f.Type)
}

type llvmAssumeForm struct {
	Condition ref          `parser:"@Value"`
	Bundles   []llvmBundle `parser:"('[' (@@ (',' @@)*)? ']')?"`
	typed
}

type llvmBundle struct {
	Tag    ref          `parser:"@String"`
	Values *typedValues `parser:"'(' @@? ')'"`
}

func (f *llvmAssumeForm) build(b *opBuilder) {
	b.operand(f.Condition, f.finish(b))
	sizes, tags := ir.IntArray{Elem: ir.I32}, ir.Array{}
	for _, bundle := range f.Bundles {
		before := len(b.op.Operands)
		bundle.Values.add(b)
		sizes.Ints = append(sizes.Ints, int64(len(b.op.Operands)-before))
		tags = append(tags, b.str(bundle.Tag))
	}
	b.implied("op_bundle_sizes", sizes)
	if len(tags) > 0 {
		b.attr("op_bundle_tags", tags)
	}
}

type llvmProbableForm struct {
	pair
	Probability ref `parser:"',' @Float"`
	typed
}

func (f *llvmProbableForm) build(b *opBuilder) {
	b.attr("prob", b.literal(f.Probability, ir.F64))
	f.uniform(b, f.Left, f.Right)
}

// llvmDebugForm is #variable #expression = %x : type, in which the expression is optional.
type llvmDebugForm struct {
	Variable   ref `parser:"@(Hash | Angles)"`
	Expression ref `parser:"@Hash? '='"`
	Operand    ref `parser:"@Value ':'"`
	Type       ref `parser:"@Type"`
	Attrs      ref `parser:"@Braces?"`
}

func (f *llvmDebugForm) build(b *opBuilder) {
	b.flags("varInfo", "llvm.di_local_variable", f.Variable)
	b.flags("locationExpr", "llvm.di_expression", f.Expression)
	b.operand(f.Operand, b.typ(f.Type))
	b.attrs(f.Attrs)
}

// llvmMarkForm is an op that only holds a label or a scope.
type llvmMarkForm struct {
	Mark  ref `parser:"@(Hash | Angles)"`
	Attrs ref `parser:"@Braces?"`
}

func (f *llvmMarkForm) build(b *opBuilder) {
	if b.op.Name == "llvm.intr.dbg.label" {
		b.flags("label", "llvm.di_label", f.Mark)
	} else {
		b.flags("scope", "llvm.alias_scope", f.Mark)
	}
	b.attrs(f.Attrs)
}

type llvmVariadicCopyForm struct {
	Source ref `parser:"@Value 'to'"`
	Target ref `parser:"@Value"`
	typed
	SourceType ref `parser:"',' @Type"`
}

func (f *llvmVariadicCopyForm) build(b *opBuilder) {
	b.operand(f.Target, f.finish(b))
	b.operand(f.Source, b.typ(f.SourceType))
}

type llvmVariadicArgumentForm struct {
	List ref `parser:"@Value"`
	signature
}

func (f *llvmVariadicArgumentForm) build(b *opBuilder) { f.apply(b, []ref{f.List}) }

type llvmAssemblyForm struct {
	SideEffects  bool       `parser:"@'has_side_effects'?"`
	AlignStack   bool       `parser:"@'is_align_stack'?"`
	Tail         ref        `parser:"('tail_call_kind' '=' @(Angles | Hash))?"`
	Dialect      ref        `parser:"('asm_dialect' '=' @Ident)?"`
	OperandAttrs *attribute `parser:"('operand_attrs' '=' @@)?"`
	Attrs        ref        `parser:"@Braces?"`
	Text         ref        `parser:"@String ','"`
	Constraints  ref        `parser:"@String"`
	Operands     []ref      `parser:"(@Value (',' @Value)*)? ':'"`
	Type         ref        `parser:"@Type"`
}

func (f *llvmAssemblyForm) build(b *opBuilder) {
	b.unit("has_side_effects", f.SideEffects)
	b.unit("is_align_stack", f.AlignStack)
	b.flags("tail_call_kind", "llvm.tailcallkind", f.Tail)
	if f.Dialect != 0 {
		b.attr("asm_dialect", b.enum(f.Dialect, ir.LLVMAsmDialects, ir.I64))
	}
	if f.OperandAttrs != nil {
		b.attr("operand_attrs", b.attribute(f.OperandAttrs))
	}
	b.attr("asm_string", b.str(f.Text))
	b.attr("constraints", b.str(f.Constraints))
	(&signature{typed{f.Attrs, f.Type}}).apply(b, f.Operands)
}

type llvmMaskForm struct {
	pair
	signature
}

func (f *llvmMaskForm) build(b *opBuilder) { f.apply(b, []ref{f.Left, f.Right}) }
