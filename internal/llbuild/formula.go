package llbuild

import (
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// A Formula emits straight-line code on scalars that LLVM 14 can do on vectors too.
type Formula struct {
	// Harmless says that it cannot fault, and that lanes which nobody needs cost little.
	Harmless bool

	body func([]Value) []Value
}

// Record returns what body computes from parameters of these types, or nil if that is no Formula. It emits nothing.
func (b *Builder) Record(params []Type, body func([]Value) []Value) *Formula {
	if slices.ContainsFunc(params, func(t Type) bool { return !fitsLane(t) }) {
		return nil
	}
	args := make([]Value, len(params))
	for i, t := range params {
		args[i] = &llvm.Param{Typ: t}
	}
	insts, straight := b.aside(func() { body(args) })
	if !straight {
		return nil
	}
	formula := &Formula{Harmless: true, body: body}
	for _, inst := range insts {
		_, form := vectorFormOf(inst)
		if form == noVectorForm || !hasLaneTypes(inst) {
			return nil
		}
		formula.Harmless = formula.Harmless && form == harmless
	}
	return formula
}

// aside returns what emit would add to the current block, and whether that is all that it would add.
func (b *Builder) aside(emit func()) (insts []llvm.Instruction, straight bool) {
	current, blocks, block := b.Block, len(b.Func.Blocks), &llvm.Block{}
	b.Block = block
	emit()
	straight = len(b.Func.Blocks) == blocks
	b.Block, b.Func.Blocks = current, b.Func.Blocks[:blocks]
	return block.Insts, straight
}

// fitsLane reports whether every version of LLVM treats t in a vector as it does alone.
func fitsLane(t Type) bool {
	return types.IsInt(t) && Width(t) <= 64 || t.Equal(types.Float) || t.Equal(types.Double)
}

func hasLaneTypes(inst llvm.Instruction) bool {
	operands := inst.Operands()
	if _, isCall := inst.(*llvm.InstCall); isCall {
		operands = operands[1:]
	}
	unfit := func(v *Value) bool { return !fitsLane((*v).Type()) }
	return fitsLane(inst.(Value).Type()) && !slices.ContainsFunc(operands, unfit)
}

// A vectorForm says what an instruction is like on vectors.
type vectorForm int

const (
	noVectorForm vectorForm = iota
	harmless
	costly // it may fault, or become a call or a long sequence for each lane
)

// vectorFormOf also returns where an instruction other than a call keeps the type of its result.
func vectorFormOf(inst llvm.Instruction) (result *Type, form vectorForm) {
	switch inst := inst.(type) {
	case *llvm.InstAdd:
		return &inst.Typ, harmless
	case *llvm.InstSub:
		return &inst.Typ, harmless
	case *llvm.InstMul:
		return &inst.Typ, harmless
	case *llvm.InstAnd:
		return &inst.Typ, harmless
	case *llvm.InstOr:
		return &inst.Typ, harmless
	case *llvm.InstXor:
		return &inst.Typ, harmless
	case *llvm.InstShl:
		return &inst.Typ, harmless
	case *llvm.InstLShr:
		return &inst.Typ, harmless
	case *llvm.InstAShr:
		return &inst.Typ, harmless
	case *llvm.InstFAdd:
		return &inst.Typ, harmless
	case *llvm.InstFSub:
		return &inst.Typ, harmless
	case *llvm.InstFMul:
		return &inst.Typ, harmless
	case *llvm.InstFDiv:
		return &inst.Typ, harmless
	case *llvm.InstFNeg:
		return &inst.Typ, harmless
	case *llvm.InstICmp:
		return &inst.Typ, harmless
	case *llvm.InstFCmp:
		return &inst.Typ, harmless
	case *llvm.InstSelect:
		return &inst.Typ, harmless
	case *llvm.InstFreeze:
		return &inst.Typ, harmless
	case *llvm.InstTrunc:
		return &inst.To, harmless
	case *llvm.InstZExt:
		return &inst.To, harmless
	case *llvm.InstSExt:
		return &inst.To, harmless
	case *llvm.InstFPTrunc:
		return &inst.To, harmless
	case *llvm.InstFPExt:
		return &inst.To, harmless
	case *llvm.InstBitCast:
		return &inst.To, harmless
	case *llvm.InstSDiv:
		return &inst.Typ, costly
	case *llvm.InstUDiv:
		return &inst.Typ, costly
	case *llvm.InstSRem:
		return &inst.Typ, costly
	case *llvm.InstURem:
		return &inst.Typ, costly
	case *llvm.InstFRem:
		return &inst.Typ, costly
	case *llvm.InstFPToSI:
		return &inst.To, costly
	case *llvm.InstFPToUI:
		return &inst.To, costly
	case *llvm.InstSIToFP:
		return &inst.To, intToFloatForm(inst.From.Type(), inst.To)
	case *llvm.InstUIToFP:
		return &inst.To, intToFloatForm(inst.From.Type(), inst.To)
	case *llvm.InstCall:
		if _, ok := inst.Callee.(*laneCallee); ok {
			return nil, harmless
		}
		return nil, laneIntrinsics[intrinsicOf(inst)].form
	}
	return nil, noVectorForm
}

// For AArch64, LLVM 14 converts a vector of wide integers to doubles first, and so rounds twice.
func intToFloatForm(from, to Type) vectorForm {
	const doublePrecision = 53
	if vector, isWidened := from.(*types.VectorType); isWidened {
		from = vector.ElemType
	}
	if to.Equal(types.Float) && Width(from) > doublePrecision {
		return noVectorForm
	}
	return harmless
}

// laneIntrinsics are those that work lane by lane. Arguments after the first vectors are flags.
var laneIntrinsics = map[string]struct {
	form    vectorForm
	vectors int
}{
	"llvm.smax": {harmless, 2}, "llvm.smin": {harmless, 2}, "llvm.umax": {harmless, 2}, "llvm.umin": {harmless, 2},
	"llvm.fabs": {harmless, 1}, "llvm.sqrt": {harmless, 1}, "llvm.copysign": {harmless, 2},
	"llvm.fma": {harmless, 3}, "llvm.fmuladd": {harmless, 3},

	"llvm.abs": {costly, 1}, "llvm.ctlz": {costly, 1}, "llvm.cttz": {costly, 1}, "llvm.ctpop": {costly, 1},
	"llvm.floor": {costly, 1}, "llvm.ceil": {costly, 1}, "llvm.trunc": {costly, 1}, "llvm.round": {costly, 1},
	"llvm.roundeven": {costly, 1},
	"llvm.exp":       {costly, 1}, "llvm.exp2": {costly, 1}, "llvm.log": {costly, 1}, "llvm.log2": {costly, 1},
	"llvm.log10": {costly, 1}, "llvm.sin": {costly, 1}, "llvm.cos": {costly, 1}, "llvm.pow": {costly, 2},
}

// intrinsicOf returns the name of what is called, without the type that ends it.
func intrinsicOf(call *llvm.InstCall) string {
	name := strings.TrimPrefix(call.Callee.Ident(), "@")
	return name[:max(strings.LastIndexByte(name, '.'), 0)]
}

// Vectorize computes a Formula in every lane of some vectors. An argument that is a scalar is the same in all lanes,
// and what follows from such alone is computed once.
func (b *Builder) Vectorize(formula *Formula, args []Value) (results []Value) {
	// The body sees scalars. What it emits for them is widened in place.
	w := widening{Builder: b, wide: map[Value]Value{}, splats: map[Value]Value{}}
	scalars := slices.Clone(args)
	for i, arg := range args {
		if t, isVector := arg.Type().(*types.VectorType); isVector {
			scalars[i], w.lanes = &llvm.Param{Typ: t.ElemType}, t.Len
			w.wide[scalars[i]] = arg
		}
	}
	insts, _ := b.aside(func() { results = slices.Clone(formula.body(scalars)) })
	scalarTypes := make([]Type, len(insts)) // llir finds them from the operands, which are about to change
	for i, inst := range insts {
		scalarTypes[i] = inst.(Value).Type()
	}
	for i, inst := range insts {
		w.emit(inst.(Instruction), scalarTypes[i])
	}
	for i, result := range results {
		results[i] = w.vectorOf(result)
	}
	return results
}

// A widening knows the vector for each scalar that differs from lane to lane.
type widening struct {
	*Builder
	lanes        uint64
	wide, splats map[Value]Value
}

func (w widening) vectorOf(scalar Value) Value {
	if vector := w.wide[scalar]; vector != nil {
		return vector
	}
	if w.splats[scalar] == nil {
		w.splats[scalar] = w.Splat(scalar, w.lanes)
	}
	return w.splats[scalar]
}

func (w widening) emit(inst Instruction, scalarType Type) {
	if !slices.ContainsFunc(inst.Operands(), func(operand *Value) bool { return w.wide[*operand] != nil }) {
		w.Emit(inst)
		return
	}
	if call, isCall := inst.(*llvm.InstCall); isCall {
		w.wide[call] = w.call(call)
		return
	}
	for _, operand := range inst.Operands() {
		*operand = w.vectorOf(*operand)
	}
	result, _ := vectorFormOf(inst)
	*result = types.NewVector(w.lanes, scalarType)
	w.wide[inst] = w.Emit(inst)
}

func (w widening) call(scalar *llvm.InstCall) Value {
	if callee, ok := scalar.Callee.(*laneCallee); ok {
		for i, arg := range scalar.Args {
			scalar.Args[i] = w.vectorOf(arg)
		}
		return w.CallLaneFunction(callee.function, scalar.Args...)
	}
	name := intrinsicOf(scalar)
	for i := range laneIntrinsics[name].vectors {
		scalar.Args[i] = w.vectorOf(scalar.Args[i])
	}
	overload := w.Intrinsic(name, scalar.Args...)
	overload.FastMathFlags = scalar.FastMathFlags
	return overload
}
