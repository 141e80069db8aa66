// Package runtime supplies the functions of MLIR's runner libraries, so that programs need only libc.
package runtime

import (
	"slices"
	"sync"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/llbuild"
)

// A function is one row of the library. Its body returns the result, or nil if there is none.
type function struct {
	result llbuild.Type
	params []llbuild.Type
	body   func(b *llbuild.Builder, args []llbuild.Value) llbuild.Value
}

// A table maps the names of functions to their rows.
type table map[string]function

// In a row's signature, pointer stands for any pointer, and index for an index or a size_t, of either width.
var (
	pointer llbuild.Type = &llbuild.Pointer{}
	index   llbuild.Type = types.NewInt(64)
)

var library = sync.OnceValue(func() table {
	all := table{}
	addScalarPrinters(all)
	addMemRefFunctions(all)
	addSystemFunctions(all)
	addRandomFunctions(all)
	return all
})

// Library returns the body of the runner function with this name and signature, or nil.
func Library(name string, sig *types.FuncType) llbuild.Body {
	row, ok := library()[name]
	params := slices.Clone(row.params)
	for i := range min(len(params), len(sig.Params)) {
		if params[i] == index && sig.Params[i] == types.I32 {
			params[i] = types.I32
		}
	}
	if !ok || !llbuild.SameABI(sig, types.NewFunc(row.result, params...)) {
		return nil
	}
	return row.define
}

func (f function) define(b *llbuild.Builder, params []llbuild.Value) {
	for i, t := range f.params {
		if t == index {
			params[i] = b.ToIndex(params[i])
		}
	}
	b.Return(f.body(b, params))
}

// procedure is the row of a function with no result.
func procedure(body func(b *llbuild.Builder, args []llbuild.Value), params ...llbuild.Type) function {
	return function{types.Void, params, func(b *llbuild.Builder, args []llbuild.Value) llbuild.Value {
		body(b, args)
		return nil
	}}
}

// A stream prints as printf does.
type stream func(format string, args ...llbuild.Value)

func standardError(b *llbuild.Builder) stream {
	const descriptor = 2
	sig := &types.FuncType{RetType: types.I32, Params: []llbuild.Type{types.I32, b.BytePointer()}, Variadic: true}
	return func(format string, args ...llbuild.Value) {
		dprintf := b.Extern("dprintf", sig)
		b.Call(dprintf, append([]llbuild.Value{llbuild.Int(types.I32, descriptor), b.CString(format)}, args...)...)
	}
}

// longLong converts an index to what %lld prints.
func longLong(b *llbuild.Builder, x llbuild.Value) llbuild.Value { return b.Resize(x, types.I64, true) }

func i64(n int64) llbuild.Value { return llbuild.Int(types.I64, n) }
