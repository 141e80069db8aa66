// Package memref lowers the memref dialect. Every op goes through the descriptor helper.
package memref

import (
	"errors"
	"fmt"
	"maps"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is memref, without its DMA ops.
var Dialect = &opdef.Dialect{Prefixes: []string{"memref"}, Ops: func() opdef.Table {
	table := opdef.Table{}
	topics := []func() opdef.Table{
		subviewOps, reshapeOps, castOps, queryOps, accessOps, copyOps, allocOps, globalOps, atomicOps,
	}
	for _, topic := range topics {
		maps.Copy(table, topic())
	}
	return table
}}

var (
	ranked    = opdef.Groups{opdef.Ranked}
	anyMemRef = opdef.Groups{opdef.MemRef}
	alignment = opdef.Optional("alignment", opdef.AlignmentAttr).Of(ir.I64)
)

func elemOf(memref *ir.Value) ir.Type {
	elem, _ := ir.Contents(memref.Type)
	return elem
}

// first returns a view that has the buffer and the first element of a ranked or unranked memref.
func first(f *codegen.Function, memref *ir.Value) *descriptor.View {
	if unranked, ok := f.Get(memref).(*descriptor.Unranked); ok {
		elem, space := ir.Contents(memref.Type)
		return unranked.First(f.LLVM(elem), codegen.AddressSpace(space))
	}
	return f.View(memref)
}

func checkContents(from, to *ir.Value) error {
	switch {
	case elemOf(from) != elemOf(to):
		return fmt.Errorf("the element type cannot change from %s to %s", elemOf(from), elemOf(to))
	case !common.SameContents(from, to):
		return errors.New("the memory space cannot change; memref.memory_space_cast does that")
	}
	return nil
}

func checkIdentity(memrefs ...*ir.Value) error {
	for _, memref := range memrefs {
		if t, ok := memref.Type.(*ir.MemRefType); ok && !t.HasIdentityLayout() {
			return fmt.Errorf("%s must have the identity layout", t)
		}
	}
	return nil
}

func checkDynamicSizes(t *ir.MemRefType, sizes []*ir.Value) error {
	if want := ir.CountDynamic(t.Shape); want != len(sizes) {
		return fmt.Errorf("%s needs %s, one for each '?', not %d", t, diag.Count(want, "size operand"), len(sizes))
	}
	return nil
}
