package fir

import (
	"fmt"
	"math/bits"
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// This file is flang's calling convention on x86-64 Linux.

// A transit is the way that an argument or a result travels.
type transit int

const (
	direct     transit = iota // as its own parts
	inPieces                  // with its bytes cut up to fit registers
	inMemory                  // at an address: C's byval or sret, or Fortran's hidden first argument
	withLength                // a string or character function: its address in place, its length after all arguments
)

// A passing is one argument or result.
type passing struct {
	typ     ir.Type
	repr    codegen.Repr
	transit transit
	params  []llbuild.Type
	attrs   []llvm.ParamAttribute // of each parameter
	// exclusive says that the argument's type and attributes allow noalias.
	exclusive bool
}

// A signature is a function type under flang's convention.
type signature struct {
	args     []passing
	result   *passing // nil if there is none
	hosted   bool     // an argument leads to the variables of its host
	llvmType *types.FuncType
	attrs    [][]llvm.ParamAttribute // by parameter
	name     string                  // of the procedure in the source, if it has one
}

func (s *signature) SourceName() string { return s.name }

// registers counts what is left for arguments.
type registers struct{ integer, float int }

// take reserves a register for each piece, and reports whether there were enough.
func (r *registers) take(pieces []llbuild.Type) (enough bool) {
	for _, piece := range pieces {
		switch piece := piece.(type) {
		case *types.IntType:
			r.integer -= (llbuild.Width(piece) + 63) / 64
		case *llbuild.Pointer, *types.ArrayType:
			r.integer--
		default:
			if piece != types.X86_FP80 {
				r.float--
			}
		}
	}
	enough = r.integer >= 0 && r.float >= 0
	r.integer, r.float = max(r.integer, 0), max(r.float, 0)
	return enough
}

// newSignature applies the convention. procedure holds the attributes of a func.func or of a call.
func newSignature(m *codegen.Module, t *ir.FunctionType, procedure ir.Dict) (*signature, error) {
	if len(t.Results) > 1 {
		return nil, fmt.Errorf("a Fortran procedure has at most one result, not %d", len(t.Results))
	}
	for _, used := range slices.Concat(t.Inputs, t.Results) {
		if _, err := m.Represent(used); err != nil {
			return nil, err
		}
		if ir.Is[*ir.DimsType](used) || used == ir.Field {
			return nil, fmt.Errorf("a %s cannot be passed or returned", used)
		}
	}
	s, free := &signature{llvmType: &types.FuncType{RetType: types.Void}}, registers{integer: 6, float: 8}
	if len(t.Results) == 1 {
		s.result = classifyResult(m, t.Results[0], isBindC(procedure))
		switch params := s.result.params; {
		case s.hiddenResult():
			free.take(params)
			s.addParams(params, s.result.attrs)
		case len(params) == 1:
			s.llvmType.RetType = params[0]
		default:
			s.llvmType.RetType = m.Abbreviate(types.NewStruct(params...))
		}
	}
	var lengths []llbuild.Type
	argAttrs := ir.Get[ir.Array](procedure, "arg_attrs")
	for i, input := range t.Inputs {
		arg := classifyArgument(m, input, &free)
		if len(argAttrs) == len(t.Inputs) {
			if own, _ := argAttrs[i].(ir.Dict); own.Has("fir.host_assoc") && anyRef.Has(input) {
				arg.attrs, s.hosted = []llvm.ParamAttribute{enum.ParamAttrNest}, true
			} else {
				arg.exclusive = isExclusive(input, own) && !isBindC(procedure)
			}
		}
		if arg.transit == withLength {
			lengths = append(lengths, types.I64)
		}
		s.args = append(s.args, arg)
		s.addParams(arg.params, arg.attrs)
	}
	s.addParams(lengths, nil)
	return s, nil
}

func (s *signature) addParams(params []llbuild.Type, attrs []llvm.ParamAttribute) {
	for _, param := range params {
		s.llvmType.Params, s.attrs = append(s.llvmType.Params, param), append(s.attrs, attrs)
	}
}

func (s *signature) hiddenResult() bool { return s.result != nil && s.result.transit == inMemory }

func isBindC(procedure ir.Dict) bool {
	return slices.ContainsFunc([]string{"fir.proc_attrs", "procedure_attrs"}, func(name string) bool {
		return slices.Contains(ir.Get[ir.Dialect](procedure, name).Words(), "bind_c")
	})
}

// isCPointer reports whether t is c_ptr or c_funptr, which are returned as the address that they hold.
func isCPointer(t *ir.RecordType) bool {
	const prefix = "_QM__fortran_builtinsT__builtin_"
	return t.Name == prefix+"c_ptr" || t.Name == prefix+"c_funptr"
}

// isCharacterProcedure reports whether t is a procedure with the length of its result.
func isCharacterProcedure(t ir.Type) bool {
	tuple, ok := t.(*ir.TupleType)
	return ok && len(tuple.Elems) == 2 && ir.Is[*ir.BoxProcType](tuple.Elems[0]) && tuple.Elems[1] == ir.I64
}

func asItIs(m *codegen.Module, t ir.Type) passing {
	p := passing{typ: t, repr: m.Repr(t), params: m.Repr(t).PartTypes()}
	if t == ir.BF16 {
		p.params = []llbuild.Type{m.BFloat()}
	}
	return p
}

func (p *passing) sendAs(r transit, params ...llbuild.Type) { p.transit, p.params = r, params }

func classifyArgument(m *codegen.Module, t ir.Type, free *registers) passing {
	p := asItIs(m, t)
	if ir.Is[*ir.BoxCharType](t) || isCharacterProcedure(t) {
		p.sendAs(withLength, m.BytePointer())
	} else if ir.Is[*ir.ComplexType](t) || ir.Is[*ir.RecordType](t) {
		held, left := p.repr.Packed(), *free
		pieces, fits := eightbytes(m, held)
		// Unlike a C compiler, flang splits a complex number between the last register and the stack.
		if !fits || slices.Contains(pieces, llbuild.Type(types.X86_FP80)) ||
			!left.take(pieces) && ir.Is[*ir.RecordType](t) {
			_, align := m.Layout(held)
			p.sendAs(inMemory, m.PointerTo(held))
			p.attrs = []llvm.ParamAttribute{llvm.Byval{Typ: held}, llvm.Align(max(align, 8))}
			return p
		}
		p.sendAs(inPieces, pieces...)
	}
	free.take(p.params)
	return p
}

func classifyResult(m *codegen.Module, t ir.Type, bindC bool) *passing {
	p := asItIs(m, t)
	switch t := t.(type) {
	case *ir.BoxType, *ir.ArrayType:
		p.sendAs(inMemory, m.BytePointer())
		return &p
	case *ir.RecordType:
		if !bindC && !isCPointer(t) {
			p.sendAs(inMemory, m.BytePointer())
			return &p
		}
	case *ir.ComplexType:
		if t.Elem == ir.F80 {
			return &p
		}
	default:
		return &p
	}
	held := p.repr.Packed()
	if pieces, fits := eightbytes(m, held); fits {
		p.sendAs(inPieces, pieces...)
	} else {
		p.sendAs(inMemory, m.PointerTo(held))
		p.attrs = []llvm.ParamAttribute{llvm.SRet{Typ: held}}
	}
	return &p
}

// eightbytes cuts a struct into one piece for each register, by the System V rules, unless it is too large for that.
func eightbytes(m *codegen.Module, t llbuild.Type) (pieces []llbuild.Type, fits bool) {
	size := m.SizeOf(t)
	if size > 16 {
		return nil, false
	}
	var scalars [2][]llbuild.Type
	forEachScalar(m, t, 0, func(scalar llbuild.Type, offset int64) {
		scalars[offset/8] = append(scalars[offset/8], scalar)
	})
	for n, inside := range scalars {
		bytes := uint(min(size-8*int64(n), 8))
		switch {
		case len(inside) == 0:
		case len(inside) == 1 && (types.IsFloat(inside[0]) || m.SizeOf(inside[0]) >= 8):
			pieces = append(pieces, inside[0])
		case slices.ContainsFunc(inside, func(scalar llbuild.Type) bool { return !types.IsFloat(scalar) }):
			pieces = append(pieces, llbuild.IntType(8<<bits.Len(bytes-1)))
		default:
			// A vector of eight bytes keeps a second piece at its offset.
			pieces = append(pieces, types.NewVector(2, types.Float))
		}
	}
	return pieces, true
}

func forEachScalar(m *codegen.Module, t llbuild.Type, offset int64, visit func(scalar llbuild.Type, offset int64)) {
	if m.SizeOf(t) == 0 {
		return
	}
	switch t := t.(type) {
	case *types.ArrayType:
		for i := range int64(t.Len) {
			forEachScalar(m, t.ElemType, offset+i*m.SizeOf(t.ElemType), visit)
		}
	case *types.StructType:
		for _, field := range t.Fields {
			size, align := m.Layout(field)
			if !t.Packed {
				offset = llbuild.RoundUp(offset, align)
			}
			forEachScalar(m, field, offset, visit)
			offset += size
		}
	default:
		visit(t, offset)
	}
}

// reinterpret reads the bytes of a struct as another struct of up to 16 bytes.
func reinterpret(f *codegen.Function, v llbuild.Value, t llbuild.Type) llbuild.Value {
	if v.Type().Equal(t) {
		return v
	}
	slot := f.Slot(types.NewArray(2, types.I64), 16)
	f.Store(v, slot)
	return f.Load(t, slot)
}

// join makes a struct of several values. A single one stays as it is.
func join(f *codegen.Function, t llbuild.Type, parts []llbuild.Value) llbuild.Value {
	if len(parts) == 1 {
		return parts[0]
	}
	return f.Struct(t, parts...)
}

// split undoes join.
func split(f *codegen.Function, joined llbuild.Value, count int) []llbuild.Value {
	if count == 1 {
		return []llbuild.Value{joined}
	}
	return codegen.Fields(make([]llbuild.Type, count)).Unpack(f.Builder, joined).(codegen.Tuple)
}

// send returns the values that stand for v: its parameters, and then its length if it has one.
func (p *passing) send(f *codegen.Function, v codegen.Value) []llbuild.Value {
	switch {
	case p.transit == inPieces:
		pieces := reinterpret(f, p.repr.Pack(f.Builder, v), types.NewStruct(p.params...))
		return codegen.Fields(p.params).Unpack(f.Builder, pieces).(codegen.Tuple)
	case p.transit == inMemory:
		slot := f.Slot(p.repr.Packed(), 8)
		f.Store(p.repr.Pack(f.Builder, v), slot)
		return []llbuild.Value{slot}
	case isCharacterProcedure(p.typ) && p.transit == withLength:
		return split(f, v.(llbuild.Value), 2)
	}
	return p.repr.Parts(v)
}

// receive undoes send.
func (p *passing) receive(f *codegen.Function, values []llbuild.Value) codegen.Value {
	held := p.repr.Packed()
	switch {
	case p.transit == inPieces:
		return reinterpret(f, f.Struct(types.NewStruct(p.params...), values...), held)
	case p.transit == inMemory:
		return p.repr.Unpack(f.Builder, f.Load(held, values[0]))
	case isCharacterProcedure(p.typ) && p.transit == withLength:
		return f.Struct(held, values...)
	case p.typ == ir.BF16:
		return f.Coerce(values[0], held)
	}
	return p.repr.FromParts(f.Builder, values)
}

func (s *signature) Type() *types.FuncType { return s.llvmType }

func (s *signature) Decorate(fn *llvm.Func) {
	for i, param := range fn.Params {
		param.Attrs = s.attrs[i]
	}
}

func (s *signature) Receive(f *codegen.Function, params []llbuild.Value) []codegen.Value {
	if s.hiddenResult() {
		f.Name(params[0], "result")
		params = params[1:]
	}
	values := make([][]llbuild.Value, len(s.args))
	for i, arg := range s.args {
		values[i], params = slices.Clone(params[:len(arg.params)]), params[len(arg.params):]
	}
	if s.repaysACall(f.Op.Regions[0]) {
		f.KeepOutOfLine()
	}
	args := make([]codegen.Value, len(s.args))
	for i, arg := range s.args {
		if arg.exclusive && f.IsOutOfLine() && !isCPointerValue(f, f.Op.Body().Args[i]) {
			param := values[i][0].(*llvm.Param)
			param.Attrs = slices.Concat(param.Attrs, []llvm.ParamAttribute{enum.ParamAttrNoAlias})
		}
		if arg.transit == withLength {
			values[i], params = append(values[i], params[0]), params[1:]
		}
		args[i] = arg.receive(f, values[i])
	}
	return args
}

func (s *signature) Return(f *codegen.Function, results []codegen.Value) {
	switch {
	case s.result == nil, results[0] == inPlace{}:
		f.Return(nil)
	case s.hiddenResult():
		storeResult(f, s.result.typ, results[0], f.Func.Params[0])
		f.Return(nil)
	default:
		f.Return(join(f, s.llvmType.RetType, s.result.send(f, results[0])))
	}
}

func (s *signature) Call(f *codegen.Function, callee llbuild.Value, args []codegen.Value) []codegen.Value {
	if s.hiddenResult() {
		needStaticSize(f, s.result.typ)
		slot := f.Slot(s.result.repr.Packed(), 0)
		s.invoke(f, callee, args, slot)
		return []codegen.Value{s.result.receive(f, []llbuild.Value{slot})}
	}
	returned := s.invoke(f, callee, args)
	if s.result == nil {
		return nil
	}
	return []codegen.Value{s.result.receive(f, split(f, returned, len(s.result.params)))}
}

// invoke emits the call. destination is where a hidden result goes.
func (s *signature) invoke(
	f *codegen.Function, callee llbuild.Value, args []codegen.Value, destination ...llbuild.Value,
) llbuild.Value {
	params := destination
	var lengths []llbuild.Value
	extensions := map[int]llvm.ParamAttribute{}
	for i, arg := range s.args {
		if extension, narrow := extensionOf(arg.typ); narrow {
			extensions[len(params)] = extension
		}
		values := arg.send(f, args[i])
		params, lengths = append(params, values[:len(arg.params)]...), append(lengths, values[len(arg.params):]...)
	}
	for i, param := range params {
		if extension, narrow := extensions[i]; narrow {
			params[i] = llvm.NewArg(param, extension)
		} else if s.attrs[i] != nil {
			params[i] = llvm.NewArg(param, s.attrs[i]...)
		}
	}
	return f.Call(llbuild.Callee{Address: callee, Sig: s.llvmType}, append(params, lengths...)...)
}

// extensionOf says how a narrow integer fills its register. Code from a C compiler relies on that, and flang's does
// not always provide it, so calls promise it and definitions do not assume it.
func extensionOf(t ir.Type) (extension llvm.ParamAttribute, narrow bool) {
	switch t := t.(type) {
	case *ir.LogicalType:
		return enum.ParamAttrZeroExt, t.Kind < 4
	case *ir.IntegerType:
		if t.Width == 1 || t.Sign == ir.Unsigned {
			return enum.ParamAttrZeroExt, t.Width < 32
		}
		return enum.ParamAttrSignExt, t.Width < 32
	}
	return nil, false
}
