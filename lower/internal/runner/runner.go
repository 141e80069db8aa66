// Package runner supplies the functions of MLIR's runner libraries, so that programs need only libc.
package runner

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/build"
)

// Library returns the body of the runner function with this name and signature, or nil.
func Library(name string, sig *types.FuncType) build.Body {
	if name == "printNewline" && build.SameABI(sig, types.NewFunc(types.Void)) {
		return func(b *build.Builder, _ []build.Value) { b.Printf("\n"); b.Return(nil) }
	}
	return nil
}
