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
	storedResults   llbuild.Type
	resultExtension llbuild.Extension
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
		params := []llbuild.Type{abiType(input, repr, m.BFloat())}
		switch repr := repr.(type) {
		case rankedRepr:
			params = repr.ArgTypes()
		case unrankedRepr:
			params = repr.PartTypes()
		}
		if extension := m.statedExtension(input); extension != "" {
			s.Extensions[len(s.llvmType.Params)] = extension
		}
		s.inputs, s.llvmType.Params = append(s.inputs, repr), append(s.llvmType.Params, params...)
		s.firstParam = append(s.firstParam, len(s.llvmType.Params))
	}
	for _, result := range t.Results {
		repr, err := m.Represent(result)
		if err != nil {
			return nil, err
		}
		s.results = append(s.results, repr)
	}
	s.llvmType.RetType = m.resultType(t.Results, m.BFloat(), m.BFloatMember())
	s.storedResults = m.resultType(t.Results, types.I16, types.I16)
	if len(t.Results) == 1 {
		s.resultExtension = m.statedExtension(t.Results[0])
	}
	return s, nil
}

// resultType returns the one type that holds all results. A bf16 takes the first type given if it is the only result,
// and otherwise the second.
func (m *Module) resultType(results []ir.Type, alone, member llbuild.Type) llbuild.Type {
	switch len(results) {
	case 0:
		return types.Void
	case 1:
		return abiType(results[0], m.Repr(results[0]), alone)
	}
	fields := make([]llbuild.Type, len(results))
	for i, result := range results {
		fields[i] = abiType(result, m.Repr(result), member)
	}
	return m.Abbreviate(types.NewStruct(fields...))
}

// abiType is the packed type, with bfloat for each bf16.
func abiType(t ir.Type, repr Repr, bfloat llbuild.Type) llbuild.Type {
	switch scalar, count := ir.ScalarsOf(t); {
	case scalar != ir.BF16:
		return repr.Packed()
	case count == 2:
		return types.NewStruct(bfloat, bfloat)
	}
	return bfloat
}

// statedExtension returns how C widens an integer whose type has a sign, and "" for any other type.
func (m *Module) statedExtension(t ir.Type) llbuild.Extension {
	integer, ok := t.(*ir.IntegerType)
	if !ok || integer.Sign == ir.Signless {
		return ""
	}
	return m.Extension(m.LLVM(t), integer.Sign == ir.Signed)
}

// StoredResults returns the type of the results in memory, where no register has to carry them.
func (s *Native) StoredResults() llbuild.Type { return s.storedResults }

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
		llbuild.ExtendResult(f.Func, s.resultExtension) // not in Decorate, since a declaration promises nothing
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
