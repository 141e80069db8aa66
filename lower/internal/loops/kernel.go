package loops

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// Up to this many points, what LLVM can make of a nest in its context is worth more than sharing its code.
const mostInlinePoints = 512

// kernel runs emit in a function that all equal spaces of the module share, if they have the same purpose too.
func (s space) kernel(purpose any, emit func(space)) {
	points, known := llbuild.Known(s.points())
	// Lines and messages are those of one op.
	if known && points <= mostInlinePoints || s.f.Op != nil && (s.f.Debug || s.f.RuntimeChecks) {
		emit(s)
		return
	}
	s.sharedKernel(purpose, emit)
}

func (s space) sharedKernel(purpose any, emit func(space)) {
	key := fmt.Sprintln(describe(purpose), s.body, s.inputs, len(s.counters), s.distinct, s.sorted, s.serial)
	for i, view := range s.views {
		key += fmt.Sprintln(view.Unit(), s.typical[i])
	}
	template := s.detached()
	pattern, args := patternOf(s.values())
	callHelper(s.f, "nest", fmt.Sprint(key, pattern), s.apart, args, func(g *codegen.Function, params []llbuild.Value) {
		emit(template.in(g, pattern.fill(params)))
	})
}

// describe spells a schedule with all that it points to.
func describe(purpose any) string {
	text, _ := json.Marshal(purpose)
	return fmt.Sprintf("%T%s", purpose, text)
}

// values returns all that another function needs to have of a space.
func (s space) values() (values []llbuild.Value) {
	for _, view := range s.all() {
		values = append(values, view.Values()...)
	}
	return append(values, s.captured...)
}

// detached returns a space that is good only for in, and does not keep its function alive.
func (s space) detached() space {
	s = s.each(func(view *descriptor.View) *descriptor.View { return view.Detached() })
	s.f, s.captured, s.constants = nil, nil, nil
	return s
}

// in undoes values, in another function.
func (s space) in(g *codegen.Function, values []llbuild.Value) space {
	s = s.each(func(view *descriptor.View) *descriptor.View {
		view, values = view.Attach(g.Builder, values)
		return view
	})
	s.f, s.captured = g, values
	return s
}

// A pattern says how some values reach a shared function, which then knows as much about them as its caller: a number
// is part of its code, and a value that is given twice is one parameter.
type pattern struct {
	numbers []llbuild.Value // nil for an argument
	places  []int           // among the arguments
}

func patternOf(values []llbuild.Value) (p pattern, args []llbuild.Value) {
	p = pattern{make([]llbuild.Value, len(values)), make([]int, len(values))}
	for i, v := range values {
		// An address, even as an integer, is passed: the caller has to be seen to need the symbol.
		if llbuild.IsConstant(v) && !isPointer(v) && llbuild.SymbolsIn(v) == nil {
			p.numbers[i] = v
			continue
		}
		if !slices.Contains(args, v) {
			args = append(args, v)
		}
		p.places[i] = slices.Index(args, v)
	}
	return p, args
}

func (p pattern) String() string { return fmt.Sprint(p.numbers, p.places) }

// fill undoes patternOf, in the shared function.
func (p pattern) fill(params []llbuild.Value) []llbuild.Value {
	values := slices.Clone(p.numbers)
	for i, place := range p.places {
		if values[i] == nil {
			values[i] = params[place]
		}
	}
	return values
}

// An emitter fills in a function.
type emitter func(g *codegen.Function, values []llbuild.Value)

// callHelper calls a function that the module holds once for each key and signature. With apart, what it writes through
// one pointer it touches through no other.
func callHelper(f *codegen.Function, kind, key string, apart bool, args []llbuild.Value, emit emitter) {
	sig, module := types.NewFunc(types.Void), f.Module
	for _, arg := range args {
		sig.Params = append(sig.Params, arg.Type())
	}
	f.Call(f.Helper(nameFor(kind, fmt.Sprint(key, apart, sig)), sig, func(b *llbuild.Builder, params []llbuild.Value) {
		b.Func.FuncAttrs = append(b.Func.FuncAttrs, enum.FuncAttrNoInline)
		for _, param := range b.Func.Params {
			if apart && isPointer(param) {
				param.Attrs = append(param.Attrs, enum.ParamAttrNoAlias)
			}
		}
		emit(module.NewFunction(b, nil, nil), params)
		b.Return(nil)
	}), args...)
}

func nameFor(kind, key string) string {
	const digestBytes = 10
	digest := sha256.Sum256([]byte(key))
	return fmt.Sprintf("%s.%x", kind, digest[:digestBytes])
}

func isPointer(v llbuild.Value) bool {
	_, is := v.Type().(*llbuild.Pointer)
	return is
}
