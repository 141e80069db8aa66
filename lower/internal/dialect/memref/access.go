package memref

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func accessOps() opdef.Table {
	element := opdef.Groups{opdef.Ranked.As("memref"), opdef.Index.Many().As("indices")}
	hints := opdef.Attrs{alignment, opdef.Optional("nontemporal", opdef.BoolAttr)}
	return opdef.Table{
		"memref.load": {
			Summary:  "Reads an element.",
			Operands: element, Results: opdef.Groups{opdef.Any}, Attrs: hints,
			Effects: ir.Reads, Traits: ir.ElementAccess, Element: elementOf,
			Verify: func(_ *ir.Module, op *ir.Op) error { return checkAccess(op.Operands, op.Result()) },
			Lower:  lowerLoad,
		},
		"memref.store": {
			Summary:  "Writes an element.",
			Operands: append(opdef.Groups{opdef.Any}, element...), Attrs: hints,
			Effects: ir.Writes, Traits: ir.ElementAccess, Element: elementOf,
			Verify: func(_ *ir.Module, op *ir.Op) error { return checkAccess(op.Operands[1:], op.Operands[0]) },
			Lower:  lowerStore,
		},
		"memref.prefetch": {
			Summary:  "Hints that an element is about to be used.",
			Operands: element, Attrs: common.PrefetchAttrs(),
			Effects: ir.Reads,
			Verify:  func(_ *ir.Module, op *ir.Op) error { return checkAccess(op.Operands) },
			Lower: func(f *codegen.Function, op *ir.Op) {
				address := f.View(op.Operands[0]).Address(f.Scalars(op.Operands[1:])...)
				common.Prefetch(f, address, op.Attrs) // a hint may lie out of bounds
			},
		},
	}
}

// checkAccess checks a memref followed by its indices, and that values have its element type.
func checkAccess(element []*ir.Value, values ...*ir.Value) error {
	t := common.MemRefOf(element[0])
	for _, v := range values {
		if v.Type != t.Elem {
			return fmt.Errorf("the elements of %s are %s, not %s", t, t.Elem, v.Type)
		}
	}
	return opdef.CheckIndices(t, len(element)-1)
}

// elementOf leaves out an access with an alignment of its own, which a nest would not keep.
func elementOf(op *ir.Op) (nest.Element, bool) {
	array := nest.Array{Parts: op.Group("memref")}
	return nest.Element{Array: array, Indices: nest.Symbols(op.Group("indices"))}, !op.Attrs.Has("alignment")
}

func address(f *codegen.Function, element []*ir.Value) llbuild.Value {
	return f.View(element[0]).Element(f.Scalars(element[1:])...)
}

func lowerLoad(f *codegen.Function, op *ir.Op) {
	f.Set(op.Result(), f.LoadAt(address(f, op.Operands), op.Result().Type, op.Attrs.Int("alignment")))
}

func lowerStore(f *codegen.Function, op *ir.Op) {
	stored := op.Operands[0]
	f.StoreAt(address(f, op.Operands[1:]), stored.Type, f.Get(stored), op.Attrs.Int("alignment"))
}
