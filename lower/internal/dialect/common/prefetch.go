package common

import (
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// LocalityAttr says how long prefetched data should stay in the cache.
var LocalityAttr = opdef.IntAttrWhere("from 0 to 3", func(n int64) bool { return 0 <= n && n <= 3 })

// PrefetchAttrs are the attributes of memref.prefetch and affine.prefetch.
func PrefetchAttrs() opdef.Attrs {
	return opdef.Attrs{
		opdef.Required("isWrite", opdef.BoolAttr),
		opdef.Required("localityHint", LocalityAttr).Of(ir.I32),
		opdef.Required("isDataCache", opdef.BoolAttr),
	}
}

// Prefetch hints that an address is about to be used, as PrefetchAttrs describe.
func Prefetch(f *codegen.Function, address llbuild.Value, attrs ir.Dict) {
	if !attrs.Bool("isDataCache") {
		return // LLVM 14 cannot select an instruction-cache prefetch for x86, and a hint may be dropped
	}
	isWrite := f.Resize(llbuild.Bool(attrs.Bool("isWrite")), types.I32, false)
	f.CallExtern(llbuild.Overloaded("llvm.prefetch", f.BytePointer()), types.Void, address,
		isWrite, llbuild.Int(types.I32, attrs.Int("localityHint")), llbuild.Int(types.I32, 1))
}
