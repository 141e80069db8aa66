package llbuild

import (
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// A Hook is a function that runs before or after main.
type Hook struct {
	Moment   Moment
	Priority int64
	Function Value
	// Data is the global without which the function is left out, or nil.
	Data Value
}

// A Moment is when a Hook runs.
type Moment int

// The moments.
const (
	// Filling gives a global its initial value, so it comes before any code of the input.
	Filling Moment = iota
	Starting
	Exiting
)

// DefineHooks emits LLVM's two lists of the functions that run before and after main.
func (u *Unit) DefineHooks(hooks []Hook) {
	var at [Exiting + 1][]Hook
	earliest := int64(101) // the first that is not reserved, so before the constructors of other objects
	for _, hook := range hooks {
		at[hook.Moment] = append(at[hook.Moment], hook)
		if hook.Moment == Starting {
			earliest = min(earliest, max(hook.Priority-1, 0))
		}
	}
	for i := range at[Filling] {
		at[Filling][i].Priority = earliest
	}
	u.defineHookList("llvm.global_ctors", append(at[Filling], at[Starting]...))
	u.defineHookList("llvm.global_dtors", at[Exiting])
}

func (u *Unit) defineHookList(name string, hooks []Hook) {
	if len(hooks) == 0 {
		return
	}
	function, data := u.PointerTo(types.NewFunc(types.Void)), u.BytePointer()
	entry := types.NewStruct(types.I32, function, data)
	list := &constant.Array{Typ: types.NewArray(uint64(len(hooks)), entry)}
	for _, hook := range hooks {
		if hook.Data == nil {
			hook.Data = Zero(data)
		}
		list.Elems = append(list.Elems, constant.NewStruct(entry,
			Int(types.I32, hook.Priority), Recast(hook.Function, function), Recast(hook.Data, data)))
	}
	u.NewGlobal(&Symbol{Name: name, Content: list.Typ}, list).Linkage = enum.LinkageAppending
}

// Recast is Coerce for a constant pointer outside any function.
func Recast(pointer Value, to *Pointer) constant.Constant {
	switch from := pointer.Type().(*Pointer); {
	case from.Equal(to):
		return Literal(to, pointer.Ident())
	case from.Space != to.Space:
		return castExpression("addrspacecast", pointer, to)
	}
	return castExpression("bitcast", pointer, to)
}

func castExpression(opcode string, from Value, to Type) constant.Constant {
	return Literal(to, opcode+" ("+from.String()+" to "+to.String()+")")
}
