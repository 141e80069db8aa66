package memref

import (
	"fmt"

	llvm "github.com/llir/llvm/ir"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func accessOps() ops.Table {
	element := ops.Groups{ops.Ranked, ops.Index.Many()}
	hints := ops.Attrs{alignment, ops.Optional("nontemporal", ops.BoolAttr)}
	return ops.Table{
		"memref.load": {
			Summary:  "Reads an element.",
			Operands: element, Results: ops.Groups{ops.Any}, Attrs: hints,
			Verify: func(_ *ops.Module, op *ir.Op) error { return checkAccess(op.Operands, op.Result()) },
			Lower:  lowerLoad,
		},
		"memref.store": {
			Summary:  "Writes an element.",
			Operands: append(ops.Groups{ops.Any}, element...), Attrs: hints,
			Verify: func(_ *ops.Module, op *ir.Op) error { return checkAccess(op.Operands[1:], op.Operands[0]) },
			Lower:  lowerStore,
		},
		"memref.prefetch": {
			Summary:  "Hints that an element is about to be used.",
			Operands: element, Attrs: ops.PrefetchAttrs(),
			Verify: func(_ *ops.Module, op *ir.Op) error { return checkAccess(op.Operands) },
			Lower: func(f *ops.Function, op *ir.Op) {
				f.Prefetch(f.View(op.Operands[0]).Address(f.Scalars(op.Operands[1:])...), op.Attrs) // a hint may lie out of bounds
			},
		},
	}
}

// checkAccess checks a memref followed by its indices, and that values have its element type.
func checkAccess(element []*ir.Value, values ...*ir.Value) error {
	t := ops.MemRefOf(element[0])
	for _, v := range values {
		if v.Type != t.Elem {
			return fmt.Errorf("the elements of %s are %s, not %s", t, t.Elem, v.Type)
		}
	}
	return ops.CheckIndices(t, len(element)-1)
}

func address(f *ops.Function, element []*ir.Value) llbuild.Value {
	return f.View(element[0]).Element(f.Scalars(element[1:])...)
}

func lowerLoad(f *ops.Function, op *ir.Op) {
	repr := f.Repr(op.Result().Type)
	load := f.Load(repr.Packed(), address(f, op.Operands))
	load.Align = llvm.Align(op.Attrs.Int("alignment"))
	f.Set(op.Result(), repr.Unpack(f.Builder, load))
}

func lowerStore(f *ops.Function, op *ir.Op) {
	packed := f.Repr(op.Operands[0].Type).Pack(f.Builder, f.Get(op.Operands[0]))
	f.Store(packed, address(f, op.Operands[1:])).Align = llvm.Align(op.Attrs.Int("alignment"))
}
