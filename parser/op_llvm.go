package parser

import (
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

func init() { register("llvm", llvmDialect) }

func llvmDialect() dialect {
	ops := map[string]opSyntax{}
	family := func(prefix string, syntax opSyntax, names string) {
		for name := range strings.FieldsSeq(names) {
			ops[prefix+name] = syntax
		}
	}
	family("llvm.", form[llvmFuncForm]().lazily(), "func")
	family("llvm.", form[llvmCallForm](), "call")
	family("llvm.", form[yieldForm](), "return")
	family("llvm.", form[branchForm](), "br")
	family("llvm.", form[condBranchForm](), "cond_br")
	family("llvm.", form[llvmSwitchForm](), "switch")
	family("llvm.", form[llvmBareForm](), "unreachable intr.trap intr.debugtrap")
	family("llvm.", form[llvmAllocaForm](), "alloca")
	family("llvm.", form[llvmElementPointerForm](), "getelementptr")
	family("llvm.", form[llvmLoadForm](), "load")
	family("llvm.", form[llvmStoreForm](), "store")
	family("llvm.", form[llvmExtractForm](), "extractvalue")
	family("llvm.", form[llvmInsertForm](), "insertvalue")
	family("llvm.", form[llvmWrappingForm](), "add sub mul shl")
	family("llvm.", form[llvmExactForm](), "sdiv udiv lshr ashr")
	family("llvm.", form[llvmOrForm](), "or")
	family("llvm.", form[binaryForm](), "srem urem and xor fadd fsub fmul fdiv frem intr.expect")
	family("llvm.", form[llvmUnaryForm](), "fneg freeze")
	family("llvm.", form[llvmCompareForm](), "icmp fcmp")
	family("llvm.", form[selectForm](), "select")
	family("llvm.", form[llvmTruncateForm](), "trunc")
	family("llvm.", form[llvmUnsignedCastForm](), "zext uitofp")
	family("llvm.", form[castForm](), "sext sitofp fptosi fptoui fpext fptrunc bitcast inttoptr ptrtoint addrspacecast")
	family("llvm.mlir.", form[llvmGlobalForm]().lazily(), "global")
	family("llvm.mlir.", form[llvmAddressForm](), "addressof")
	family("llvm.mlir.", form[llvmConstantForm](), "constant")
	family("llvm.", form[llvmNullaryForm](), "mlir.zero mlir.undef mlir.poison intr.stacksave")
	family("llvm.intr.", form[consumeForm](), "stackrestore lifetime.start lifetime.end vastart vaend")
	family("llvm.", form[llvmUpdateForm](), "atomicrmw")
	family("llvm.", form[llvmExchangeForm](), "cmpxchg")
	family("llvm.", form[llvmFenceForm](), "fence")
	family("llvm.", form[llvmAssemblyForm](), "inline_asm")
	family("llvm.", form[llvmCallIntrinsicForm](), "call_intrinsic")
	family("llvm.", form[llvmVariadicArgumentForm](), "va_arg")
	family("llvm.", form[llvmModuleFlagsForm](), "module_flags")
	family("llvm.", form[llvmComdatForm](), "comdat")
	family("llvm.", form[llvmSelectorForm](), "comdat_selector")
	family("llvm.mlir.", form[llvmAliasForm]().lazily(), "alias")
	family("llvm.mlir.", form[llvmStructorsForm](), "global_ctors global_dtors")
	family("llvm.intr.", form[llvmAssumeForm](), "assume")
	family("llvm.intr.", form[llvmProbableForm](), "expect.with.probability")
	family("llvm.intr.", form[llvmVariadicCopyForm](), "vacopy")
	family("llvm.intr.", form[llvmDebugForm](), "dbg.declare dbg.value")
	family("llvm.intr.", form[llvmMarkForm](), "dbg.label experimental.noalias.scope.decl")
	family("llvm.intr.", form[llvmRoundingForm](), "experimental.constrained.fptrunc")
	family("llvm.intr.", form[llvmMaskForm](), "ptrmask")
	family("llvm.intr.", form[llvmIntrinsicForm](),
		"rint nearbyint lrint llrint lround llround exp10 ldexp frexp sincos scmp ucmp")
	family("llvm.intr.", opSyntax{}, `prefetch is.constant threadlocal.address memcpy.inline memset.inline
		annotation var.annotation ptr.annotation`)
	family("llvm.intr.", form[llvmIntrinsicForm](), `smax smin umax umin maxnum minnum maximum minimum ctpop bswap bitreverse fshl fshr
		fabs copysign sqrt exp exp2 log log2 log10 pow powi fma fmuladd ceil floor trunc round roundeven
		sin cos tan asin acos atan atan2 sinh cosh tanh sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat`)
	family("llvm.intr.", opSyntax{}, `memcpy memmove memset is.fpclass abs ctlz cttz
		sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow`)
	llvmVectorOps(family)
	return dialect{
		ops: ops,
		types: map[string]typeSyntax{
			"llvm.void":   plainType(ir.LLVMVoid),
			"llvm.ptr":    typeForm[llvmPointerForm](),
			"llvm.array":  typeForm[llvmArrayForm](),
			"llvm.struct": typeForm[llvmStructForm](),
			"llvm.func":   typeForm[llvmFunctionTypeForm](),
		},
		attrs: map[string]attrSyntax{
			"llvm.fastmath": flagSet("fast", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"),
			"llvm.overflow": flagSet("", "nsw", "nuw"),
		},
	}
}

type llvmBareForm struct {
	Attrs ref `parser:"@Braces?"`
}

func (f *llvmBareForm) build(b *opBuilder) { b.attrs(f.Attrs) }

type llvmNullaryForm struct{ typed }

func (f *llvmNullaryForm) build(b *opBuilder) { f.uniform(b) }

type llvmUnaryForm struct {
	Operand ref `parser:"@Value"`
	typed
}

func (f *llvmUnaryForm) build(b *opBuilder) { f.uniform(b, f.Operand) }

type llvmIntrinsicForm struct {
	valueList
	signature
}

func (f *llvmIntrinsicForm) build(b *opBuilder) { f.apply(b, f.Values) }

type llvmConstantForm struct {
	Value attribute `parser:"'(' @@ ')'"`
	typed
}

func (f *llvmConstantForm) build(b *opBuilder) {
	b.attr("value", b.attribute(&f.Value))
	f.uniform(b)
}

// llvmOverflow is an optional overflow<...>, which the dialect stores as bits.
type llvmOverflow struct {
	Flags ref `parser:"('overflow' @Angles)?"`
}

func (f *llvmOverflow) addFlags(b *opBuilder) {
	if f.Flags == 0 {
		return
	}
	bits := ir.Int{Type: ir.I32}
	for _, flag := range b.dialectAttr("llvm.overflow", b.token(f.Flags)).(ir.Dialect).Words() {
		bits.Value |= map[string]int64{"nsw": 1, "nuw": 2}[flag]
	}
	b.attr("overflowFlags", bits)
}

type llvmWrappingForm struct {
	pair
	llvmOverflow
	typed
}

func (f *llvmWrappingForm) build(b *opBuilder) {
	f.addFlags(b)
	f.uniform(b, f.Left, f.Right)
}

type llvmExactForm struct {
	Exact bool `parser:"@'exact'?"`
	binaryForm
}

func (f *llvmExactForm) build(b *opBuilder) {
	b.unit("isExact", f.Exact)
	f.binaryForm.build(b)
}

type llvmOrForm struct {
	Disjoint bool `parser:"@'disjoint'?"`
	binaryForm
}

func (f *llvmOrForm) build(b *opBuilder) {
	b.unit("isDisjoint", f.Disjoint)
	f.binaryForm.build(b)
}

type llvmTruncateForm struct {
	Source ref `parser:"@Value"`
	llvmOverflow
	conversion
}

func (f *llvmTruncateForm) build(b *opBuilder) {
	f.addFlags(b)
	f.convert(b, f.Source)
}

type llvmUnsignedCastForm struct {
	NonNegative bool `parser:"@'nneg'?"`
	castForm
}

func (f *llvmUnsignedCastForm) build(b *opBuilder) {
	b.unit("nonNeg", f.NonNegative)
	f.castForm.build(b)
}

type llvmCompareForm struct {
	Predicate ref `parser:"@String"`
	pair
	typed
}

func (f *llvmCompareForm) build(b *opBuilder) {
	predicates := ir.IntPredicates
	if b.op.Name == "llvm.fcmp" {
		predicates = each(ir.FloatPredicates, strings.NewReplacer("false", "_false", "true", "_true").Replace)
	}
	(&comparison{f.Predicate, f.pair}).compare(b, predicates, f.finish(b))
}

type llvmSwitchForm struct {
	Flag    ref          `parser:"@Value ':'"`
	Type    ref          `parser:"@Type ','"`
	Default target       `parser:"@@"`
	Cases   []switchCase `parser:"'[' (@@ (',' @@)*)? ']'"`
	Attrs   ref          `parser:"@Braces?"`
}

func (f *llvmSwitchForm) build(b *opBuilder) { (*switchForm)(f).build(b) }
