// Package bufferization is the ops that join tensors to memrefs, and those that MLIR's deallocation passes leave.
package bufferization

import (
	"maps"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is bufferization.
var Dialect = &opdef.Dialect{Prefixes: []string{"bufferization"}, Ops: func() opdef.Table {
	table := bufferOps()
	maps.Copy(table, tensorOps())
	return table
}}

func bufferOps() opdef.Table {
	return opdef.Table{
		"bufferization.clone": {
			Summary:  "A copy of a memref in a new buffer from malloc, with any strided layout, ranked or not.",
			Operands: opdef.Groups{opdef.MemRef}, Results: opdef.Groups{opdef.MemRef},
			Effects: ir.Reads | ir.Writes | ir.Allocates, Inputs: opdef.OneInput, Traits: ir.Fresh,
			Verify: verifyClone, Lower: lowerClone,
		},
		"bufferization.dealloc": {
			Summary: "Frees each buffer whose condition holds, once, unless it is retained, " +
				"and tells which retained memrefs are owned.",
			Operands: opdef.Groups{opdef.MemRef.Many(), opdef.Bool.Many(), opdef.MemRef.Many()},
			Results:  opdef.Groups{opdef.Bool.Many()},
			Effects:  ir.Frees,
			Verify:   verifyDealloc, Lower: lowerDealloc,
		},
	}
}

// buffer returns a view that has the pointers of a memref, ranked or not.
func buffer(f *codegen.Function, memref *ir.Value) *descriptor.View {
	unranked, ok := f.Get(memref).(*descriptor.Unranked)
	if !ok {
		return f.View(memref)
	}
	elem, space := ir.Contents(memref.Type)
	return unranked.First(f.LLVM(elem), codegen.AddressSpace(space))
}
