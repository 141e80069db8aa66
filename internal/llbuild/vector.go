package llbuild

import (
	"reflect"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// A Formula is straight-line code on scalars that cannot fault, and so can be computed on vectors of any values.
type Formula struct {
	params []Value
	insts  []llvm.Instruction
	result Value
}

// Record returns what body computes from parameters of these types, or nil if that is no Formula. It emits nothing.
func (b *Builder) Record(params []Type, body func([]Value) Value) *Formula {
	if slices.ContainsFunc(params, func(t Type) bool { return !fitsLane(t) }) {
		return nil
	}
	formula, block := &Formula{}, &llvm.Block{}
	for _, t := range params {
		formula.params = append(formula.params, &llvm.Param{Typ: t})
	}
	current, blocks := b.Block, len(b.Func.Blocks)
	b.Block = block
	formula.result = body(slices.Clone(formula.params))
	straight := len(b.Func.Blocks) == blocks
	b.Block, b.Func.Blocks, formula.insts = current, b.Func.Blocks[:blocks], block.Insts
	if !straight || slices.ContainsFunc(block.Insts, func(inst llvm.Instruction) bool { return !worksByLane(inst) }) {
		return nil
	}
	return formula
}

// fitsLane reports whether every version of LLVM treats t in a vector as it does alone.
func fitsLane(t Type) bool {
	return types.IsInt(t) && Width(t) <= 64 || t.Equal(types.Float) || t.Equal(types.Double)
}

func worksByLane(inst llvm.Instruction) bool {
	operands := inst.Operands()
	switch inst := inst.(type) {
	case *llvm.InstAdd, *llvm.InstSub, *llvm.InstMul, *llvm.InstAnd, *llvm.InstOr, *llvm.InstXor,
		*llvm.InstShl, *llvm.InstLShr, *llvm.InstAShr,
		*llvm.InstFAdd, *llvm.InstFSub, *llvm.InstFMul, *llvm.InstFDiv, *llvm.InstFNeg,
		*llvm.InstICmp, *llvm.InstFCmp, *llvm.InstSelect,
		*llvm.InstTrunc, *llvm.InstZExt, *llvm.InstSExt, *llvm.InstFPTrunc, *llvm.InstFPExt, *llvm.InstBitCast:
	case *llvm.InstSIToFP, *llvm.InstUIToFP:
		// For AArch64, LLVM 14 converts such a vector to doubles first, and so rounds twice.
		const doublePrecision = 53
		if inst.(Value).Type().Equal(types.Float) && Width((*operands[0]).Type()) > doublePrecision {
			return false
		}
	case *llvm.InstCall:
		if laneIntrinsic(inst) == "" {
			return false
		}
		operands = operands[1:]
	default:
		return false
	}
	unfit := func(v *Value) bool { return !fitsLane((*v).Type()) }
	return fitsLane(inst.(Value).Type()) && !slices.ContainsFunc(operands, unfit)
}

// laneIntrinsic returns the name of what is called, without its type, if it works lane by lane.
func laneIntrinsic(call *llvm.InstCall) string {
	intrinsics := [...]string{
		"llvm.smax", "llvm.smin", "llvm.umax", "llvm.umin", "llvm.fabs", "llvm.copysign", "llvm.sqrt",
	}
	for _, name := range intrinsics {
		if strings.HasPrefix(call.Callee.Ident(), "@"+name+".") {
			return name
		}
	}
	return ""
}

// Vectorize computes a Formula in every lane of some vectors.
func (b *Builder) Vectorize(formula *Formula, vectors []Value) Value {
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
			var args []Value
			for _, arg := range call.Args {
				args = append(args, vectorOf(arg))
			}
			wide[call] = b.Intrinsic(laneIntrinsic(call), args...)
			continue
		}
		twin := retype(inst, types.NewVector(lanes, inst.(Value).Type()))
		for _, operand := range twin.Operands() {
			*operand = vectorOf(*operand)
		}
		wide[inst.(Value)] = b.Emit(twin)
	}
	return vectorOf(formula.result)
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

// Splat returns a vector with x in every lane.
func (b *Builder) Splat(x Value, lanes uint64) Value {
	t := types.NewVector(lanes, x.Type())
	if IsConstant(x) {
		return Literal(t, "<"+strings.Join(slices.Repeat([]string{x.String()}, int(lanes)), ", ")+">")
	}
	first := b.Emit(&llvm.InstInsertElement{X: Undef(t), Elem: x, Index: Int(types.I32, 0), Typ: t})
	return b.Emit(&llvm.InstShuffleVector{X: first, Y: Undef(t), Mask: Zero(types.NewVector(lanes, types.I32)), Typ: t})
}

// Vector returns the vector of these scalars.
func (b *Builder) Vector(scalars []Value) Value {
	t := types.NewVector(uint64(len(scalars)), scalars[0].Type())
	vector := Value(Undef(t))
	for lane, x := range scalars {
		vector = b.Emit(&llvm.InstInsertElement{X: vector, Elem: x, Index: Int(types.I32, int64(lane)), Typ: t})
	}
	return vector
}

// Lane returns one scalar of a vector.
func (b *Builder) Lane(vector Value, lane int) Value {
	elem := vector.Type().(*types.VectorType).ElemType
	return b.Emit(&llvm.InstExtractElement{X: vector, Index: Int(types.I32, int64(lane)), Typ: elem})
}

// LaneNumbers returns a constant vector of i32.
func LaneNumbers(numbers []int) Value {
	spelled := make([]string, len(numbers))
	for lane, n := range numbers {
		spelled[lane] = Int(types.I32, int64(n)).String()
	}
	return Literal(types.NewVector(uint64(len(numbers)), types.I32), "<"+strings.Join(spelled, ", ")+">")
}

// Transpose returns the columns of a square of vectors, whose side is a power of two.
func (b *Builder) Transpose(rows []Value) []Value {
	half := len(rows) / 2
	// Each round interleaves the upper rows with the lower, which moves one bit of the row number to the lane number.
	for round := 1; round < len(rows); round *= 2 {
		var next []Value
		for row := range rows {
			var picks []int
			for lane := range half {
				picks = append(picks, row%2*half+lane, len(rows)+row%2*half+lane)
			}
			typ := rows[0].Type().(*types.VectorType)
			shuffle := &llvm.InstShuffleVector{X: rows[row/2], Y: rows[half+row/2], Mask: LaneNumbers(picks), Typ: typ}
			next = append(next, b.Emit(shuffle))
		}
		rows = next
	}
	return rows
}
