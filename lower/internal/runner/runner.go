// Package runner supplies the functions of MLIR's runner libraries, so that programs need only libc.
package runner

import (
	"slices"
	"sync"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/build"
)

// A function is one row of the library. Its body returns the result, or nil if there is none.
type function struct {
	result build.Type
	params []build.Type
	body   func(b *build.Builder, args []build.Value) build.Value
}

// A table maps the names of functions to their rows.
type table map[string]function

// In a row's signature, pointer stands for any pointer, and index for an index or a size_t, of either width.
var (
	pointer build.Type = &build.Pointer{}
	index   build.Type = types.NewInt(64)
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
func Library(name string, sig *types.FuncType) build.Body {
	row, ok := library()[name]
	params := slices.Clone(row.params)
	for i := range min(len(params), len(sig.Params)) {
		if params[i] == index && sig.Params[i] == types.I32 {
			params[i] = types.I32
		}
	}
	if !ok || !build.SameABI(sig, types.NewFunc(row.result, params...)) {
		return nil
	}
	return row.define
}

func (f function) define(b *build.Builder, params []build.Value) {
	for i, t := range f.params {
		if t == index {
			params[i] = b.ToIndex(params[i])
		}
	}
	b.Return(f.body(b, params))
}

// procedure is the row of a function with no result.
func procedure(body func(b *build.Builder, args []build.Value), params ...build.Type) function {
	return function{types.Void, params, func(b *build.Builder, args []build.Value) build.Value {
		body(b, args)
		return nil
	}}
}

// A stream prints as printf does.
type stream func(format string, args ...build.Value)

func standardError(b *build.Builder) stream {
	const descriptor = 2
	sig := &types.FuncType{RetType: types.I32, Params: []build.Type{types.I32, b.BytePointer()}, Variadic: true}
	return func(format string, args ...build.Value) {
		b.Call(b.Extern("dprintf", sig), append([]build.Value{build.Int(types.I32, descriptor), b.CString(format)}, args...)...)
	}
}

// longLong converts an index to what %lld prints.
func longLong(b *build.Builder, x build.Value) build.Value { return b.Resize(x, types.I64, true) }

func i64(n int64) build.Value { return build.Int(types.I64, n) }
