package llbuild

import (
	"fmt"
	"slices"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// A LaneFunction is a function of floats that the output defines once for scalars and once for each length of vector.
// Both Vectorize and LLVM's loop vectoriser replace a call of the former with one of its twins. So it may have a
// branch, which would keep the loop scalar if it were inline.
type LaneFunction struct {
	// Name is libm's, such as "sin".
	Name  string
	Arity int
	// Usual is a Formula for the function. If rare is not nil, it says where LLVM's intrinsic is needed instead.
	Usual func(b *Builder, args []Value) (result, rare Value)
	// VectorsOnly says that the intrinsic is faster for a scalar.
	VectorsOnly bool
	// Simplified are the constants that, as the last argument, make LLVM replace the intrinsic with something cheap.
	Simplified []float64
}

// A laneCallee marks the call of a LaneFunction on scalars.
type laneCallee struct {
	Value
	function *LaneFunction
}

// CallLaneFunction applies a function to scalars, or to vectors. The caller must not have a CPU of its own, which might
// pass vectors in other registers.
func (b *Builder) CallLaneFunction(function *LaneFunction, args ...Value) Value {
	if b.isOneOf(args[len(args)-1], function.Simplified) {
		return b.Intrinsic("llvm."+function.Name, args...)
	}
	t := args[0].Type()
	helper := b.laneHelper(function, t)
	call := b.Call(helper, args...)
	if !types.IsVector(t) && b.listOfKept() != "" {
		call.FuncAttrs = []llvm.FuncAttribute{enum.FuncAttrNoInline}
		addAttribute(&call.FuncAttrs, "vector-function-abi-variant", b.offerTwins(function, helper))
	}
	call.Callee = &laneCallee{call.Callee, function}
	return call
}

// isOneOf reports whether x is one of some numbers, or a constant splat of one.
func (b *Builder) isOneOf(x Value, numbers []float64) bool {
	return IsConstant(x) && slices.ContainsFunc(numbers, func(n float64) bool {
		if vector, ok := x.Type().(*types.VectorType); ok {
			return x.Ident() == b.Splat(Float(vector.ElemType, n), vector.Len).Ident()
		}
		return x.Ident() == Float(x.Type(), n).Ident()
	})
}

// offerTwins defines the twins that fill a register, and lists them as LLVM's vectoriser wants it. In a loop that also
// has doubles, floats fill half of one.
func (u *Unit) offerTwins(function *LaneFunction, scalar Callee) string {
	t, parameters := scalar.Sig.RetType, strings.Repeat("v", function.Arity)
	var variants []string
	for _, lanes := range slices.Compact([]int64{u.CPU.VectorBytes / u.SizeOf(t), u.CPU.VectorBytes / 8}) {
		twin := u.laneHelper(function, types.NewVector(uint64(lanes), t))
		variants = append(variants, fmt.Sprintf("_ZGV_LLVM_N%d%s_%s(%s)", lanes, parameters, nameOf(scalar), nameOf(twin)))
		u.keep(twin)
	}
	u.keep(scalar)
	return strings.Join(variants, ",")
}

func nameOf(callee Callee) string { return strings.TrimPrefix(callee.Address.Ident(), "@") }

// laneHelper returns the function for a scalar or a vector type.
func (u *Unit) laneHelper(function *LaneFunction, t Type) Callee {
	sig := types.NewFunc(t, slices.Repeat([]Type{t}, function.Arity)...)
	return u.Helper(Overloaded(function.Name, t), sig, func(b *Builder, params []Value) {
		markPure(b.Func)
		if function.VectorsOnly && !types.IsVector(t) {
			b.Return(b.Intrinsic("llvm."+function.Name, params...))
			return
		}
		result, rare := b.usualLanes(function, params)
		if rare == nil {
			b.Return(result)
			return
		}
		b.Return(b.IfElse(b.anyLane(rare), func() []Value {
			return []Value{b.Select(rare, b.Call(b.libmHelper(function.Name, sig), params...), result)}
		}, func() []Value { return []Value{result} })[0])
	})
}

// usualLanes is function.Usual for scalars or vectors.
func (b *Builder) usualLanes(function *LaneFunction, args []Value) (result, rare Value) {
	vector, ok := args[0].Type().(*types.VectorType)
	if !ok {
		return function.Usual(b, args)
	}
	formula := b.Record(slices.Repeat([]Type{vector.ElemType}, len(args)), func(lane []Value) []Value {
		result, rare := function.Usual(b, lane)
		if rare == nil {
			return []Value{result}
		}
		return []Value{result, rare}
	})
	wide := append(b.Vectorize(formula, args), nil)
	return wide[0], wide[1]
}

func (b *Builder) anyLane(truth Value) Value {
	if !types.IsVector(truth.Type()) {
		return truth
	}
	return b.CallExtern(Overloaded("llvm.vector.reduce.or", truth.Type()), types.I1, truth)
}

// libmHelper keeps the calls of libm, one for each lane, out of the usual path.
func (u *Unit) libmHelper(name string, sig *types.FuncType) Callee {
	return u.Helper(Overloaded(name+".libm", sig.RetType), sig, func(b *Builder, params []Value) {
		markPure(b.Func)
		b.Func.FuncAttrs = append(b.Func.FuncAttrs, enum.FuncAttrCold, enum.FuncAttrNoInline)
		b.Return(b.Intrinsic("llvm."+name, params...))
	})
}

// mostExpansions bounds the copies of LaneFunctions in one function. Each costs LLVM some milliseconds.
const mostExpansions = 64

// ExpandLaneFunction computes a function that has no rare arguments in place, or calls it once that was done often.
func (b *Builder) ExpandLaneFunction(function *LaneFunction, args ...Value) Value {
	b.expansions++
	if b.expansions > mostExpansions && !HasOwnCPU(b.Func) {
		return b.CallLaneFunction(function, args...)
	}
	result, _ := function.Usual(b, args)
	return result
}

func markPure(fn *llvm.Func) {
	fn.FuncAttrs = append(fn.FuncAttrs, enum.FuncAttrNoUnwind, enum.FuncAttrReadNone, enum.FuncAttrWillReturn)
}

// keep stops LLVM from dropping or changing a function before its vectoriser has run.
func (u *Unit) keep(callee Callee) { u.Kept = append(u.Kept, callee.Address) }

// listOfKept names one of LLVM's lists for that purpose which the input does not define, or is empty.
func (p *Program) listOfKept() string {
	for _, name := range [...]string{"llvm.compiler.used", "llvm.used"} {
		if p.Symbols[name] == nil {
			return name
		}
	}
	return ""
}

// DefineKept emits the list of what all units keep.
func (u *Unit) DefineKept(kept []Value) {
	if len(kept) == 0 || u.listOfKept() == "" {
		return
	}
	list, listed := &constant.Array{}, map[string]bool{}
	for _, address := range kept {
		if !listed[address.Ident()] {
			listed[address.Ident()] = true
			list.Elems = append(list.Elems, Recast(address, u.BytePointer()))
		}
	}
	list.Typ = types.NewArray(uint64(len(list.Elems)), u.BytePointer())
	global := u.NewGlobal(&Symbol{Name: u.listOfKept(), Content: list.Typ}, list)
	global.Linkage, global.Section = enum.LinkageAppending, "llvm.metadata"
}
