package llbuild

import (
	"reflect"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// A Formula is straight-line code on scalars that LLVM 14 can do on vectors too.
type Formula struct {
	// Harmless says that it cannot fault and calls no library, so that lanes which nobody needs cost nothing.
	Harmless bool

	params, results []Value
	insts           []llvm.Instruction
}

// Record returns what body computes from parameters of these types, or nil if that is no Formula. It emits nothing.
func (b *Builder) Record(params []Type, body func([]Value) []Value) *Formula {
	if slices.ContainsFunc(params, func(t Type) bool { return !fitsLane(t) }) {
		return nil
	}
	formula, block := &Formula{Harmless: true}, &llvm.Block{}
	for _, t := range params {
		formula.params = append(formula.params, &llvm.Param{Typ: t})
	}
	current, blocks := b.Block, len(b.Func.Blocks)
	b.Block = block
	formula.results = body(slices.Clone(formula.params))
	straight := len(b.Func.Blocks) == blocks
	b.Block, b.Func.Blocks, formula.insts = current, b.Func.Blocks[:blocks], block.Insts
	if !straight {
		return nil
	}
	for _, inst := range block.Insts {
		form := vectorFormOf(inst)
		if form == noVectorForm || !hasLaneTypes(inst) {
			return nil
		}
		formula.Harmless = formula.Harmless && form == harmless
	}
	return formula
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

func vectorFormOf(inst llvm.Instruction) vectorForm {
	switch inst := inst.(type) {
	case *llvm.InstAdd, *llvm.InstSub, *llvm.InstMul, *llvm.InstAnd, *llvm.InstOr, *llvm.InstXor,
		*llvm.InstShl, *llvm.InstLShr, *llvm.InstAShr,
		*llvm.InstFAdd, *llvm.InstFSub, *llvm.InstFMul, *llvm.InstFDiv, *llvm.InstFNeg,
		*llvm.InstICmp, *llvm.InstFCmp, *llvm.InstSelect,
		*llvm.InstTrunc, *llvm.InstZExt, *llvm.InstSExt, *llvm.InstFPTrunc, *llvm.InstFPExt, *llvm.InstBitCast:
		return harmless
	case *llvm.InstSDiv, *llvm.InstUDiv, *llvm.InstSRem, *llvm.InstURem, *llvm.InstFRem,
		*llvm.InstFPToSI, *llvm.InstFPToUI:
		return costly
	case *llvm.InstSIToFP:
		return intToFloatForm(inst.From.Type(), inst.To)
	case *llvm.InstUIToFP:
		return intToFloatForm(inst.From.Type(), inst.To)
	case *llvm.InstCall:
		if _, ok := inst.Callee.(*laneCallee); ok {
			return harmless
		}
		return laneIntrinsics[intrinsicOf(inst)].form
	}
	return noVectorForm
}

// For AArch64, LLVM 14 converts a vector of wide integers to doubles first, and so rounds twice.
func intToFloatForm(from, to Type) vectorForm {
	const doublePrecision = 53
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
	"llvm.fmuladd": {harmless, 3},

	"llvm.abs": {costly, 1}, "llvm.ctlz": {costly, 1}, "llvm.cttz": {costly, 1}, "llvm.ctpop": {costly, 1},
	"llvm.floor": {costly, 1}, "llvm.ceil": {costly, 1}, "llvm.trunc": {costly, 1}, "llvm.round": {costly, 1},
	"llvm.roundeven": {costly, 1}, "llvm.fma": {costly, 3},
	"llvm.exp": {costly, 1}, "llvm.exp2": {costly, 1}, "llvm.log": {costly, 1}, "llvm.log2": {costly, 1},
	"llvm.log10": {costly, 1}, "llvm.sin": {costly, 1}, "llvm.cos": {costly, 1}, "llvm.pow": {costly, 2},
}

// intrinsicOf returns the name of what is called, without the type that ends it.
func intrinsicOf(call *llvm.InstCall) string {
	name := strings.TrimPrefix(call.Callee.Ident(), "@")
	return name[:max(strings.LastIndexByte(name, '.'), 0)]
}

// Vectorize computes a Formula in every lane of some vectors.
func (b *Builder) Vectorize(formula *Formula, vectors []Value) (results []Value) {
	lanes, wide := vectors[0].Type().(*types.VectorType).Len, map[Value]Value{}
	for i, param := range formula.params {
		wide[param] = vectors[i]
	}
	vectorOf := func(scalar Value) Value {
		if wide[scalar] == nil {
			wide[scalar] = b.Splat(scalar, lanes)
		}
		return wide[scalar]
	}
	for _, inst := range formula.insts {
		if call, ok := inst.(*llvm.InstCall); ok {
			if callee, ok := call.Callee.(*laneCallee); ok {
				x := vectorOf(call.Args[0])
				wide[call] = b.Call(b.laneHelper(callee.function, x.Type()), x)
				continue
			}
			name, args := intrinsicOf(call), slices.Clone(call.Args)
			for i := range laneIntrinsics[name].vectors {
				args[i] = vectorOf(args[i])
			}
			twin := b.Intrinsic(name, args...)
			twin.FastMathFlags, wide[call] = call.FastMathFlags, twin
			continue
		}
		twin := retype(inst, types.NewVector(lanes, inst.(Value).Type()))
		for _, operand := range twin.Operands() {
			*operand = vectorOf(*operand)
		}
		wide[inst.(Value)] = b.Emit(twin)
	}
	for _, result := range formula.results {
		results = append(results, vectorOf(result))
	}
	return results
}

// retype returns a nameless copy of an instruction with another result type. llir has no way to copy one.
func retype(inst llvm.Instruction, t Type) Instruction {
	original := reflect.ValueOf(inst).Elem()
	twin := reflect.New(original.Type())
	twin.Elem().Set(original)
	twin.Elem().FieldByName("LocalIdent").SetZero()
	for _, name := range [...]string{"Typ", "To"} {
		if field := twin.Elem().FieldByName(name); field.IsValid() {
			field.Set(reflect.ValueOf(t))
		}
	}
	return twin.Interface().(Instruction)
}
