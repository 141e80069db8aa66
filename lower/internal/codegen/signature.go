package codegen

import (
	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A Signature is a function type under one calling convention.
type Signature interface {
	// Type returns the LLVM function type.
	Type() *types.FuncType
	// Decorate adds the convention's attributes to a declaration or definition.
	Decorate(fn *llvm.Func)
	// Receive turns the parameters of a definition into its arguments.
	Receive(f *Function, params []llbuild.Value) []Value
	// Return ends the current block of a definition.
	Return(f *Function, results []Value)
	// Call calls the function at an address and returns its results.
	Call(f *Function, callee llbuild.Value, args []Value) []Value
}

// Native is upstream's convention. A memref is passed as its fields, and several results come back as a struct.
type Native struct {
	inputs, results []Repr
	llvmType        *types.FuncType
	// firstParam holds the place of each argument's first parameter, and then their number.
	firstParam []int
	// Extensions holds, by LLVM parameter, how a call widens an integer whose type or attributes give it a sign.
	Extensions map[int]llbuild.Extension
}

// NativeSignature applies upstream's convention to a function type.
func (m *Module) NativeSignature(t *ir.FunctionType) (*Native, error) {
	s := &Native{
		llvmType: &types.FuncType{RetType: types.Void}, firstParam: []int{0}, Extensions: map[int]llbuild.Extension{},
	}
	for _, input := range t.Inputs {
		repr, err := m.Represent(input)
		if err != nil {
			return nil, err
		}
		params := []llbuild.Type{abiType(input, repr)}
		switch repr := repr.(type) {
		case rankedRepr:
			params = repr.ArgTypes()
		case unrankedRepr:
			params = repr.PartTypes()
		}
		if integer, ok := input.(*ir.IntegerType); ok && integer.Sign != ir.Signless {
			s.Extensions[len(s.llvmType.Params)] = m.Extension(params[0], integer.Sign == ir.Signed)
		}
		s.inputs, s.llvmType.Params = append(s.inputs, repr), append(s.llvmType.Params, params...)
		s.firstParam = append(s.firstParam, len(s.llvmType.Params))
	}
	var returned []llbuild.Type
	for _, result := range t.Results {
		repr, err := m.Represent(result)
		if err != nil {
			return nil, err
		}
		s.results, returned = append(s.results, repr), append(returned, abiType(result, repr))
	}
	if len(returned) == 1 {
		s.llvmType.RetType = returned[0]
	} else if len(returned) > 1 {
		s.llvmType.RetType = m.Abbreviate(types.NewStruct(returned...))
	}
	return s, nil
}

// abiType is the packed type, except that bf16 travels in a float register.
func abiType(t ir.Type, repr Repr) llbuild.Type {
	if scalar, count := ir.ScalarsOf(t); scalar == ir.BF16 && count == 2 {
		return types.NewStruct(llbuild.BFloat, llbuild.BFloat)
	} else if scalar == ir.BF16 {
		return llbuild.BFloat
	}
	return repr.Packed()
}

func (s *Native) Type() *types.FuncType { return s.llvmType }

func (s *Native) Decorate(*llvm.Func) {}

// Params returns the range of LLVM parameters that an argument becomes.
func (s *Native) Params(arg int) (first, end int) { return s.firstParam[arg], s.firstParam[arg+1] }

func (s *Native) Receive(f *Function, params []llbuild.Value) []Value {
	args := make([]Value, len(s.inputs))
	for i, repr := range s.inputs {
		first, end := s.Params(i)
		switch repr := repr.(type) {
		case rankedRepr:
			args[i] = repr.FromArgs(f.Builder, params[first:end])
		case unrankedRepr:
			args[i] = repr.FromParts(f.Builder, params[first:end])
		default:
			args[i] = repr.Unpack(f.Builder, f.Coerce(params[first], repr.Packed()))
		}
	}
	return args
}

// Spread undoes Receive.
func (s *Native) Spread(f *Function, args []Value) (params []llbuild.Value) {
	for i, repr := range s.inputs {
		switch repr := repr.(type) {
		case rankedRepr:
			params = append(params, repr.Args(args[i].(*descriptor.View))...)
		case unrankedRepr:
			params = append(params, repr.Parts(args[i])...)
		default:
			params = append(params, llbuild.Extended(repr.Pack(f.Builder, args[i]), s.Extensions[len(params)]))
		}
	}
	return params
}

func (s *Native) Return(f *Function, results []Value) {
	packed := make([]llbuild.Value, len(results))
	for i, repr := range s.results {
		packed[i] = repr.Pack(f.Builder, results[i])
	}
	switch len(packed) {
	case 0:
		f.Builder.Return(nil)
	case 1:
		f.Builder.Return(packed[0])
	default:
		f.Builder.Return(f.Struct(s.llvmType.RetType, packed...))
	}
}

func (s *Native) Call(f *Function, callee llbuild.Value, args []Value) []Value {
	returned := f.Call(llbuild.Callee{Address: callee, Sig: s.llvmType}, s.Spread(f, args)...)
	results := make([]Value, len(s.results))
	for i, repr := range s.results {
		packed := llbuild.Value(returned)
		if len(results) > 1 {
			packed = f.Extract(returned, i)
		}
		results[i] = repr.Unpack(f.Builder, f.Coerce(packed, repr.Packed()))
		if unranked, ok := results[i].(*descriptor.Unranked); ok {
			results[i] = unranked.FromHeap()
		}
	}
	return results
}
