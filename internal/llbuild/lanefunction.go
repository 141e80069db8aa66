package llbuild

import (
	"fmt"
	"strings"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// A LaneFunction is a function of one float that is a Formula for most arguments, and needs libm for the rest.
// A branch would keep a loop from being vectorised, so it is hidden in a helper that has twins for vectors.
type LaneFunction struct {
	// Name is that of LLVM's intrinsic for the function, such as "sin".
	Name string
	// Usual computes the function, unless it finds that the argument is rare.
	Usual func(b *Builder, x Value) (result, rare Value)
}

// A laneCallee marks the call of a LaneFunction on a scalar.
type laneCallee struct {
	Value
	function *LaneFunction
}

// CallLaneFunction applies a function to a scalar, in a way that both Vectorize and LLVM can widen.
func (b *Builder) CallLaneFunction(function *LaneFunction, x Value) Value {
	helper := b.laneHelper(function, x.Type())
	b.keep(helper)
	var variants []string
	// A loop that also has doubles takes floats half a register at a time.
	for lanes := uint64(b.CPU.VectorBytes) * 8 / uint64(Width(x.Type())); lanes >= uint64(b.CPU.VectorBytes/8); lanes /= 2 {
		twin := b.laneHelper(function, types.NewVector(lanes, x.Type()))
		b.keep(twin)
		variants = append(variants, fmt.Sprintf("_ZGV_LLVM_N%dv_%s(%s)", lanes, nameOf(helper), nameOf(twin)))
	}
	call := b.Call(helper, x)
	call.Callee = &laneCallee{call.Callee, function}
	call.FuncAttrs = []llvm.FuncAttribute{enum.FuncAttrNoInline}
	if b.listOfKept() != "" {
		addAttribute(&call.FuncAttrs, "vector-function-abi-variant", strings.Join(variants, ","))
	}
	return call
}

func nameOf(callee Callee) string { return strings.TrimPrefix(callee.Address.Ident(), "@") }

// laneHelper returns the function for a scalar or a vector type.
func (u *Unit) laneHelper(function *LaneFunction, t Type) Callee {
	sig := types.NewFunc(t, t)
	return u.Helper(Overloaded(function.Name, t), sig, func(b *Builder, params []Value) {
		markPure(b.Func)
		result, rare, anyRare := b.usualLanes(function, params[0])
		b.Return(b.IfElse(anyRare, func() []Value {
			return []Value{b.Select(rare, b.Call(b.libmHelper(function.Name, sig), params[0]), result)}
		}, func() []Value { return []Value{result} })[0])
	})
}

func (b *Builder) usualLanes(function *LaneFunction, x Value) (result, rare, anyRare Value) {
	vector, ok := x.Type().(*types.VectorType)
	if !ok {
		result, rare = function.Usual(b, x)
		return result, rare, rare
	}
	formula := b.Record([]Type{vector.ElemType}, func(params []Value) []Value {
		result, rare := function.Usual(b, params[0])
		return []Value{result, rare}
	})
	wide := b.Vectorize(formula, []Value{x})
	return wide[0], wide[1], b.CallExtern(Overloaded("llvm.vector.reduce.or", wide[1].Type()), types.I1, wide[1])
}

// libmHelper keeps the calls of libm, one for each lane, out of the usual path.
func (u *Unit) libmHelper(name string, sig *types.FuncType) Callee {
	return u.Helper(Overloaded(name+".libm", sig.RetType), sig, func(b *Builder, params []Value) {
		markPure(b.Func)
		b.Func.FuncAttrs = append(b.Func.FuncAttrs, enum.FuncAttrCold, enum.FuncAttrNoInline)
		b.Return(b.Intrinsic("llvm."+name, params[0]))
	})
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
