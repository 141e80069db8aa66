package function

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// bare is the signature of a function with llvm.bareptr. Each memref travels as its aligned pointer, and its type
// gives the rest.
type bare struct {
	*codegen.Native                 // of the type passed
	described       *codegen.Native // of the type written
	written, passed *ir.FunctionType
	twin            *twin // or nil
}

func wantsBarePointers(op *ir.Op) bool { return op.Name == "func.func" && op.Attrs.Has("llvm.bareptr") }

// needsDescriptor returns a memref among the types of a function that one pointer cannot describe, or nil.
func needsDescriptor(m *codegen.Module, function *ir.FunctionType) ir.Type {
	for _, t := range slices.Concat(function.Inputs, function.Results) {
		const pointers = 2
		if opdef.MemRef.Has(t) && (!opdef.Ranked.Has(t) || len(m.Ranked(t).PartTypes()) > pointers) {
			return t
		}
	}
	return nil
}

// newBare returns the signature for a type that needs no descriptor.
func newBare(m *codegen.Module, t *ir.FunctionType, described *codegen.Native) *bare {
	pointers := func(list []ir.Type) []ir.Type {
		list = slices.Clone(list)
		for i, member := range list {
			if memref, ok := member.(*ir.MemRefType); ok {
				list[i] = m.Types.LLVMPointer(codegen.AddressSpace(memref.Space))
			}
		}
		return list
	}
	passed := m.Types.Function(pointers(t.Inputs), pointers(t.Results))
	native, _ := m.NativeSignature(passed) // described shows that its types can be lowered
	return &bare{Native: native, described: described, written: t, passed: passed}
}

// bareOf returns nil for a function that passes descriptors.
func bareOf(sig codegen.Signature) *bare {
	if main, ok := sig.(exitsWithZero); ok {
		sig = main.Signature
	}
	b, _ := sig.(*bare)
	return b
}

// withDescriptors is nativeOf for a function as it would be without llvm.bareptr, which is how its wrappers show it.
func withDescriptors(sig codegen.Signature) *codegen.Native {
	if b := bareOf(sig); b != nil {
		return b.described
	}
	return nativeOf(sig)
}

func (b *bare) passesMemRefs() bool { return b != nil && b.passed != b.written }

func (b *bare) Receive(f *codegen.Function, params []llbuild.Value) []codegen.Value {
	return viewsOf(f, b.Native.Receive(f, params), b.written.Inputs)
}

func (b *bare) Return(f *codegen.Function, results []codegen.Value) {
	if len(results) == 1 {
		llbuild.ExtendResult(f.Func, extension(f.Unit, b.Type().RetType, b.written.Results[0])) // C calls it directly
	}
	b.Native.Return(f, pointersOf(results))
}

func (b *bare) Call(f *codegen.Function, callee llbuild.Value, args []codegen.Value) []codegen.Value {
	if b.twin != nil {
		return b.twin.call(f, args)
	}
	return viewsOf(f, b.Native.Call(f, callee, pointersOf(args)), b.written.Results)
}

// pointersOf replaces each view with its aligned pointer.
func pointersOf(values []codegen.Value) []codegen.Value {
	values = slices.Clone(values)
	for i, value := range values {
		if view, ok := value.(*descriptor.View); ok {
			values[i] = view.Aligned()
		}
	}
	return values
}

// viewsOf undoes pointersOf.
func viewsOf(f *codegen.Function, values []codegen.Value, written []ir.Type) []codegen.Value {
	for i, t := range written {
		if opdef.Ranked.Has(t) {
			values[i] = viewAt(f, t, values[i].(llbuild.Value))
		}
	}
	return values
}

func viewAt(f *codegen.Function, t ir.Type, pointer llbuild.Value) *descriptor.View {
	ranked := f.Module.Ranked(t)
	pointer = f.Coerce(pointer, ranked.Pointer())
	return ranked.FromParts(f.Builder, []llbuild.Value{pointer, pointer})
}

// describeReturned turns what the function returns into what it would return with descriptors.
func (b *bare) describeReturned(f *codegen.Function, returned llbuild.Value) llbuild.Value {
	results := b.written.Results
	describe := func(t ir.Type, result llbuild.Value) llbuild.Value {
		if opdef.Ranked.Has(t) {
			return f.Module.Ranked(t).Pack(viewAt(f, t, result))
		}
		return result
	}
	switch len(results) {
	case 0:
		return returned
	case 1:
		return describe(results[0], returned)
	}
	members := make([]llbuild.Value, len(results))
	for i, t := range results {
		members[i] = describe(t, f.Extract(returned, i))
	}
	return f.Struct(b.described.Type().RetType, members...)
}

// describedSignature returns the signature that a function would have with descriptors, and with its attributes.
func (b *bare) describedSignature(m *codegen.Module, function *ir.Op) *codegen.Native {
	sig, _ := m.NativeSignature(b.written)
	marker := markerFor(m, b.written, sig)
	marker.read(function)
	marker.mark(sig)
	return sig
}

// adapter returns the address of a function that takes descriptors, and calls the one with bare pointers.
func (b *bare) adapter(f *codegen.Function, item *codegen.Item) llbuild.Value {
	m := f.Module
	sig := b.describedSignature(m, item.Op)
	body := func(builder *llbuild.Builder, params []llbuild.Value) {
		sig.Decorate(builder.Func)
		f := m.NewFunction(builder, sig, nil)
		sig.Return(f, b.Call(f, f.Address(item.Object), sig.Receive(f, params)))
	}
	return f.Helper(fmt.Sprint("with_descriptors.", item.Object.Name), sig.Type(), body).Address
}
