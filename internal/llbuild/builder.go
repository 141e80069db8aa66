// Package llbuild is a builder over llir/llvm.
//
// It folds integer arithmetic, so static shapes cost no instructions. It casts a pointer where it is used, so lowering
// code is the same for typed and opaque pointers. Instructions that it has no method for are made with llir and Emit.
package llbuild

import (
	"strconv"
	"strings"
	"sync"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/target"
)

// A Builder appends instructions to one function.
type Builder struct {
	*Unit
	Func  *llvm.Func
	Block *llvm.Block // where instructions go

	lines      *lineTable // nil without debug information
	alias      aliasing
	keepScalar bool               // the next loop that closes
	slots      []llvm.Instruction // the entry block's allocas
	room       room
	expansions int            // of LaneFunctions
	names      map[string]int // local names in use, with the last suffix given to each
}

// Define gives fn a body.
func (u *Unit) Define(fn *llvm.Func, body Body) {
	b := &Builder{Unit: u, Func: fn, names: nameTables.Get().(map[string]int)}
	if fn.Sig != nil { // the value of a global is built in a function that is never printed
		ExtendResult(fn, u.sureExtension(fn.Sig.RetType))
	}
	b.build(body)
	if len(b.names) <= 1024 { // clearing a huge table would slow every small function after it
		clear(b.names)
		nameTables.Put(b.names)
	}
}

func (b *Builder) build(body Body) {
	fn := b.Func
	b.Enter(b.NewBlock("entry"))
	params := make([]Value, len(fn.Params))
	for i, param := range fn.Params {
		params[i] = param
	}
	body(b, params)
	b.freeRoom()
	fn.Blocks[0].Insts = append(b.slots, fn.Blocks[0].Insts...)
}

var nameTables = sync.Pool{New: func() any { return map[string]int{} }}

// Folder returns a builder whose instructions go nowhere, for computing what folds.
func Folder() *Builder { return folder }

var folder = &Builder{Unit: folderUnit}

var folderUnit = &Unit{
	Number:  noItem,
	Program: &Program{Target: Target{Machine: target.Portable(), OpaquePointers: true, IndexType: types.I64}},
}

// An Instruction has a result.
type Instruction interface {
	llvm.Instruction
	Value
}

// Emit appends an instruction and returns its result.
func (b *Builder) Emit(inst Instruction) Value {
	if b != folder {
		b.Block.Insts = append(b.Block.Insts, inst)
		b.Attribute(inst)
	}
	return inst
}

// Do appends an instruction that has no result.
func (b *Builder) Do(inst llvm.Instruction) {
	b.Block.Insts = append(b.Block.Insts, inst)
	b.Attribute(inst)
}

type local interface {
	IsUnnamed() bool
	SetName(string)
}

// Name gives v a name, unless it is a constant or has one. It returns v.
func (b *Builder) Name(v Value, name string) Value {
	if name != "" && Unnamed(v) {
		v.(local).SetName(b.unique(name))
	}
	return v
}

// longestName bounds the names that are made from the user's. LLVM cuts local names off at 1024 bytes.
const longestName = 200

func (b *Builder) unique(name string) string {
	name = name[:min(len(name), longestName)]
	if name[0] == '-' || '0' <= name[0] && name[0] <= '9' {
		name = "v" + name // numbers are LLVM's names for temporaries
	}
	if !b.isTaken(name) {
		b.names[name] = 0
		return name
	}
	for {
		b.names[name]++
		numbered := name + "." + strconv.Itoa(b.names[name])
		if _, taken := b.names[numbered]; !taken {
			return numbered
		}
	}
}

// isTaken reports whether a local has this name. Those that unique has numbered are not listed, which keeps the table
// of a large function small.
func (b *Builder) isTaken(name string) bool {
	if _, listed := b.names[name]; listed {
		return true
	}
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 || b.names[name[:dot]] == 0 {
		return false
	}
	suffix, err := strconv.Atoi(name[dot+1:])
	return err == nil && 0 < suffix && suffix <= b.names[name[:dot]]
}

// Call calls a function. Arguments are coerced to its signature; an *llvm.Arg carries attributes.
func (b *Builder) Call(callee Callee, args ...Value) *llvm.InstCall {
	call := &llvm.InstCall{Typ: callee.Sig.RetType, Args: make([]Value, len(args))}
	for i, arg := range args {
		call.Args[i] = arg
		if i >= len(callee.Sig.Params) {
			continue
		}
		if marked, ok := arg.(*llvm.Arg); ok {
			call.Args[i] = llvm.NewArg(b.Coerce(marked.Value, callee.Sig.Params[i]), marked.Attrs...)
		} else {
			call.Args[i] = b.Coerce(arg, callee.Sig.Params[i])
		}
	}
	b.extendArguments(callee, call.Args)
	// llir reads the signature from a pointer type of its own.
	call.Callee = &retyped{b.Coerce(callee.Address, b.PointerTo(callee.Sig)), types.NewPointer(callee.Sig)}
	b.Emit(call)
	return call
}

// CallExtern calls a library function, whose parameters have the types of args, every pointer being a void *.
func (b *Builder) CallExtern(name string, result Type, args ...Value) *llvm.InstCall {
	if b.WebAssembly { // its libc has no roundeven, and LLVM 14 crashes on the intrinsic
		name = strings.Replace(name, "roundeven", "rint", 1)
	}
	sig := &types.FuncType{RetType: result}
	for _, arg := range args {
		if _, ok := arg.Type().(*Pointer); ok {
			sig.Params = append(sig.Params, b.BytePointer())
		} else {
			sig.Params = append(sig.Params, arg.Type())
		}
	}
	return b.Call(b.Extern(name, sig), args...)
}

// Overloaded returns the name of an intrinsic for these types: "llvm.smax" and i32 give "llvm.smax.i32".
func Overloaded(name string, overloads ...Type) string {
	for _, t := range overloads {
		name += "." + mangled(t)
	}
	return name
}

// Intrinsic calls an intrinsic that is overloaded on, and returns, the type of its first argument.
func (b *Builder) Intrinsic(name string, args ...Value) *llvm.InstCall {
	return b.CallExtern(Overloaded(name, args[0].Type()), args[0].Type(), args...)
}

// Printf calls printf. The format must be memlower's own text, never the user's.
func (b *Builder) Printf(format string, args ...Value) {
	sig := &types.FuncType{RetType: types.I32, Params: []Type{b.BytePointer()}, Variadic: true}
	b.Call(b.Extern("printf", sig), append([]Value{b.CString(format)}, args...)...)
}

// retyped is a value that llir would give the wrong type.
type retyped struct {
	Value
	typ Type
}

func (v *retyped) Type() Type          { return v.typ }
func (v *retyped) String() string      { return spellType(v.typ, " ", v.Ident()) }
func (v *retyped) IsUnnamed() bool     { return Unnamed(v.Value) }
func (v *retyped) SetName(name string) { v.Value.(local).SetName(name) }

// Unnamed reports whether Name would name v.
func Unnamed(v Value) bool {
	named, ok := v.(local)
	return ok && named.IsUnnamed()
}
