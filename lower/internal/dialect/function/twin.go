package function

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A twin holds the body of a function with bare pointers, and takes descriptors. Every func.call goes to it, and the
// function itself only forwards what comes from C. Python needs that: a bare pointer does not say who owns its memory,
// so the body would free an array of NumPy's, and Python would free a pointer into the middle of a buffer.
type twin struct {
	symbol *llbuild.Symbol
	sig    *codegen.Native
}

// AddTwins gives a twin to the functions with bare pointers that the modules of one library define.
func AddTwins(modules []*codegen.Module) {
	type key struct{ name, written string }
	shared := map[key]*llbuild.Symbol{}
	for _, m := range modules {
		for _, item := range m.Items {
			if b := bareOf(item.Signature); mayHaveTwin(m, item) && !item.Op.Regions[0].Empty() {
				name, sig := m.FreshName(item.Object.Name+".with_descriptors"), b.describedSignature(m, item.Op)
				m.Symbols[name] = &llbuild.Symbol{Name: name, Content: sig.Type(), Defined: true, Pos: item.Op.Pos}
				b.twin = &twin{m.Symbols[name], sig}
				if !isLocal(linkageOf(item.Op)) {
					shared[key{item.Object.Name, b.written.String()}] = b.twin.symbol
				}
			}
		}
	}
	for _, m := range modules {
		for _, item := range m.Items {
			b := bareOf(item.Signature)
			if !mayHaveTwin(m, item) || b.twin != nil {
				continue
			}
			defined, sig := shared[key{item.Object.Name, b.written.String()}], b.describedSignature(m, item.Op)
			switch {
			case defined == nil:
			case m.Symbols[defined.Name] == defined: // by another module op of the file
				b.twin = &twin{defined, sig}
			case m.Symbols[defined.Name] == nil:
				b.twin = &twin{m.Import(defined.Name, sig.Type()), sig}
			}
		}
	}
}

// mayHaveTwin leaves out a function whose twin would do something else, or that the linker may replace.
func mayHaveTwin(m *codegen.Module, item *codegen.Item) bool {
	b := bareOf(item.Signature)
	if !b.passesMemRefs() || b.Type().Variadic || mayBeReplaced(item.Op) {
		return false
	}
	marker := markerFor(m, b.written, b)
	marker.read(item.Op)
	mayCopy := func(s slot) bool { return s.Pointee != nil } // as llvm.byval does
	return !slices.ContainsFunc(marker.args, mayCopy)
}

// mayBeReplaced reports whether the linker may choose another definition of a function.
func mayBeReplaced(function *ir.Op) bool {
	linkage := linkageOf(function)
	return linkage != enum.LinkageNone && !isLocal(linkage)
}

// define emits the twin, and returns the body that is left for the function.
func (t *twin) define(m *codegen.Module, u *llbuild.Unit, item *codegen.Item, op *ir.Op) llbuild.Body {
	fn := u.NewFunc(t.symbol.Name, t.sig.Type())
	decorate(m, fn, op, t.sig)
	u.Define(fn, bodyOf(m, item, op, t.sig))
	return func(b *llbuild.Builder, params []llbuild.Value) {
		f := m.NewFunction(b, item.Signature, nil)
		item.Signature.Return(f, t.call(f, item.Signature.Receive(f, params)))
	}
}

func (t *twin) call(f *codegen.Function, args []codegen.Value) []codegen.Value {
	return t.sig.Call(f, f.Address(t.symbol), args)
}
