package parser

import "github.com/memlower/memlower/internal/ir"

// llvmVectorOps adds the ops that are only for vectors.
func llvmVectorOps(family func(prefix string, syntax opSyntax, names string)) {
	family("llvm.", form[llvmExtractLaneForm](), "extractelement")
	family("llvm.", form[llvmInsertLaneForm](), "insertelement")
	family("llvm.", form[llvmShuffleForm](), "shufflevector")
	family("llvm.intr.", form[llvmNullaryForm](), "stepvector")
	family("llvm.intr.", form[llvmActiveLanesForm](), "get.active.lane.mask")
	family("llvm.intr.vector.", form[llvmExtractPartForm](), "extract")
	family("llvm.intr.vector.", form[llvmInsertPartForm](), "insert")
	family("llvm.intr.vector.", opSyntax{}, "interleave2 deinterleave2")
	family("llvm.intr.vector.reduce.", form[llvmIntrinsicForm](), "fmax fmin fmaximum fminimum")
	family("llvm.intr.vector.reduce.", opSyntax{}, "add mul and or xor smax smin umax umin fadd fmul")
	family("llvm.intr.matrix.", form[llvmTransposeForm](), "transpose")
	family("llvm.intr.matrix.", form[llvmBareOperandsForm](), "multiply")
	family("llvm.intr.masked.", form[llvmBareOperandsForm](), "load gather")
	family("llvm.intr.masked.", form[llvmMaskedStoreForm](), "store scatter")
	family("llvm.intr.masked.", opSyntax{}, "expandload compressstore")
	family("llvm.intr.vp.", opSyntax{}, `add sub mul sdiv udiv srem urem ashr lshr shl or and xor smax smin umax umin
		fadd fsub fmul fdiv frem fneg fmuladd fma select merge load store
		trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr`)
	family("llvm.intr.vp.reduce.", opSyntax{}, "add mul and or xor smax smin umax umin fadd fmul fmax fmin")
}

// llvmLane is %vector[%lane : i32] : type.
type llvmLane struct {
	Vector   ref `parser:"@Value '['"`
	Lane     ref `parser:"@Value ':'"`
	LaneType ref `parser:"@Type ']'"`
	typed
}

type llvmExtractLaneForm struct{ llvmLane }

func (f *llvmExtractLaneForm) build(b *opBuilder) {
	t := f.vector(b)
	b.operand(f.Vector, t)
	b.operand(f.Lane, b.typ(f.LaneType))
	b.results(t.Elem)
}

type llvmInsertLaneForm struct {
	Scalar ref `parser:"@Value ','"`
	llvmLane
}

func (f *llvmInsertLaneForm) build(b *opBuilder) {
	t := f.vector(b)
	b.operand(f.Vector, t)
	b.operand(f.Scalar, t.Elem)
	b.operand(f.Lane, b.typ(f.LaneType))
	b.results(t)
}

type llvmShuffleForm struct {
	pair
	Mask []ref `parser:"'[' @Int (',' @Int)* ']'"`
	typed
}

func (f *llvmShuffleForm) build(b *opBuilder) {
	b.array("mask", ir.I32, b.integers(f.Mask))
	t := f.vector(b)
	b.operandsOf(t, f.Left, f.Right)
	b.results(b.types.Vector(ir.Shape{int64(len(f.Mask))}, t.Elem))
}

type llvmActiveLanesForm struct {
	pair
	typed
	LimitType ref `parser:"',' @Type"`
	Result    ref `parser:"'to' @Type"`
}

func (f *llvmActiveLanesForm) build(b *opBuilder) {
	b.operand(f.Left, f.finish(b))
	b.operand(f.Right, b.typ(f.LimitType))
	b.results(b.typ(f.Result))
}

// llvmPart is %whole[4] : type, where the type is that of the part.
type llvmPart struct {
	Whole ref `parser:"@Value '['"`
	Start ref `parser:"@Int ']'"`
	typed
}

func (f *llvmPart) locate(b *opBuilder, whole ref) (part ir.Type) {
	b.attr("pos", ir.Int{Type: ir.I64, Value: b.integer(f.Start)})
	b.operand(f.Whole, b.typ(whole))
	return f.finish(b)
}

type llvmExtractPartForm struct {
	llvmPart
	WholeType ref `parser:"'from' @Type"`
}

func (f *llvmExtractPartForm) build(b *opBuilder) { b.results(f.locate(b, f.WholeType)) }

type llvmInsertPartForm struct {
	Part ref `parser:"@Value ','"`
	llvmPart
	WholeType ref `parser:"'into' @Type"`
}

func (f *llvmInsertPartForm) build(b *opBuilder) {
	b.operand(f.Part, f.locate(b, f.WholeType))
	b.results(b.typ(f.WholeType))
}

type llvmTransposeForm struct {
	Matrix ref `parser:"@Value"`
	typed
	Result ref `parser:"'into' @Type"`
}

func (f *llvmTransposeForm) build(b *opBuilder) {
	b.operand(f.Matrix, f.finish(b))
	b.results(b.typ(f.Result))
}

type llvmBareOperandsForm struct {
	Operands []ref `parser:"@Value (',' @Value)*"`
	signature
}

func (f *llvmBareOperandsForm) build(b *opBuilder) { f.apply(b, f.Operands) }

type llvmMaskedStoreForm struct {
	pair
	Mask ref `parser:"',' @Value"`
	typed
	MaskType    ref `parser:"',' @Type"`
	PointerType ref `parser:"'into' @Type"`
}

func (f *llvmMaskedStoreForm) build(b *opBuilder) {
	b.operand(f.Left, f.finish(b))
	b.operand(f.Right, b.typ(f.PointerType))
	b.operand(f.Mask, b.typ(f.MaskType))
}
