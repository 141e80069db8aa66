package codegen

import (
	"slices"

	llvm "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/llbuild"
)

// Marks are what attributes add to a signature. A function and every call of it must carry the same.
type Marks struct {
	Convention  enum.CallingConv
	ResultAttrs []llvm.ReturnAttribute
	params      map[int]ParamMarks // by LLVM parameter, which may be one of the rest of a variadic call
}

// ParamMarks are the Marks of one parameter.
type ParamMarks struct {
	Attrs []llvm.ParamAttribute
	// Pointee is what byval or its kin says that the parameter points to. A typed pointer must agree.
	Pointee llbuild.Type
}

// MarkArgument marks an argument that is one parameter. extension is the one among the marks, if any.
func (s *Native) MarkArgument(m *Module, arg int, marks ParamMarks, extension llbuild.Extension) {
	fixed := min(arg, len(s.inputs))
	param := s.firstParam[fixed] + arg - fixed
	if s.params == nil {
		s.params = map[int]ParamMarks{}
	}
	s.params[param] = marks
	if types := s.llvmType.Params; marks.Pointee != nil && param < len(types) {
		types[param] = marks.pointer(m, types[param])
	}
	if extension != "" {
		s.Extensions[param] = extension
	}
}

func (p ParamMarks) pointer(m *Module, given llbuild.Type) llbuild.Type {
	return m.PointerIn(p.Pointee, given.(*llbuild.Pointer).Space)
}

func (s *Native) Decorate(fn *llvm.Func) {
	fn.CallingConv, fn.ReturnAttrs = s.Convention, slices.Clip(s.ResultAttrs)
	for i, marks := range s.params {
		fn.Params[i].Attrs = slices.Clip(marks.Attrs)
	}
}

// Invoke calls the function at an address with parameters such as Spread gives.
func (s *Native) Invoke(f *Function, callee llbuild.Value, params []llbuild.Value) *llvm.InstCall {
	for i, param := range params {
		marks, isMarked := s.params[i]
		if !isMarked {
			continue
		}
		if extended, ok := param.(*llvm.Arg); ok {
			param = extended.Value
		}
		if marks.Pointee != nil {
			param = f.Coerce(param, marks.pointer(f.Module, param.Type()))
		}
		params[i] = llbuild.Extended(llvm.NewArg(param, marks.Attrs...), s.Extensions[i])
	}
	call := f.Call(llbuild.Callee{Address: callee, Sig: s.llvmType}, params...)
	call.CallingConv, call.ReturnAttrs = s.Convention, s.ResultAttrs
	return call
}
