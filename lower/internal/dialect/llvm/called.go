package llvm

import (
	"fmt"
	"regexp"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// callByName is the row of llvm.call_intrinsic. Each intrinsic is a variant of it: those that have no op of their own,
// and those among ops that need no attributes.
func callByName(ops opdef.Table) opdef.Row {
	attrs := opdef.Attrs{
		opdef.Required("intrin", opdef.StringAttr), opdef.Optional("op_bundle_sizes", opdef.AttrKind{
			Name: "empty", Has: func(a ir.Attr) bool { sizes, ok := ir.AsInts(a); return ok && len(sizes) == 0 },
		}),
	}
	named := func(row opdef.Row) *opdef.Row {
		row.Attrs, row.Complete = attrs, completeCall
		return &row
	}
	variants := map[string]*opdef.Row{}
	for _, table := range []opdef.Table{ops, oplessIntrinsics()} {
		for name, row := range table {
			if name != stripIntr(name) && row.Attrs == nil {
				variants[stripIntr(name)] = named(row)
			}
		}
	}
	return opdef.Row{
		Summary: "Calls an intrinsic by name: one that has an op here with no attributes, " +
			"or `modf`, `objectsize`, `load.relative`, `frameaddress` or `returnaddress`.",
		Operands: opdef.Groups{opdef.Any.Many()}, Results: opdef.Groups{opdef.Any.Optional()}, Attrs: attrs,
		Effects: ir.AnyEffect,
		Variant: func(op *ir.Op) *opdef.Row {
			row := variants[intrinsicName(op)]
			if row != nil && row.Variant != nil && row.Variant(op) != nil {
				return named(*row.Variant(op))
			}
			return row
		},
		Verify: func(_ *ir.Module, op *ir.Op) error {
			return fmt.Errorf("memlower cannot call the intrinsic %s by name", op.Attrs.Get("intrin"))
		},
	}
}

// overloads matches the types at the end of an intrinsic's name.
var overloads = regexp.MustCompile(`(\.(v\d+)?([ifp]|bf)\d+)+$`)

// intrinsicName returns LLVM's name for an op, without the types that it is overloaded on.
func intrinsicName(op *ir.Op) string {
	if op.Name == "llvm.call_intrinsic" {
		return overloads.ReplaceAllString(op.Attrs.Text("intrin"), "")
	}
	return stripIntr(op.Name)
}

// completeCall states that MLIR's second group of operands, the bundles, is empty.
func completeCall(_ *ir.Builder, op *ir.Op) {
	sizes := ir.IntArray{Ints: ir.Ints{int64(len(op.Operands)), 0}, Elem: ir.I32}
	op.Attrs = append(op.Attrs, ir.NamedAttr{Name: ir.SegmentSizes, Value: sizes})
}

func oplessIntrinsics() opdef.Table {
	frame := func(intrinsic func(*codegen.Function) string) opdef.Row {
		return opdef.Row{
			Operands: opdef.Groups{opdef.Exactly("an i32", ir.I32)}, Results: opdef.Groups{pointer},
			Effects: ir.Reads,
			Lower: lowerWith(func(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
				requireConstants(op, args)
				return f.Coerce(f.CallExtern(intrinsic(f), f.BytePointer(), args...), f.LLVM(op.Result().Type))
			}),
		}
	}
	return opdef.Table{
		"llvm.intr.modf": lanewise(expanded("", splitting(float), fractionAndWhole)),
		"llvm.intr.objectsize": {
			Operands: opdef.Groups{pointer, opdef.Bool, opdef.Bool, opdef.Bool}, Results: opdef.Groups{integer},
			Effects: ir.Pure, Lower: lowerWith(objectSize),
		},
		"llvm.intr.load.relative": {
			Operands: opdef.Groups{pointer, integer}, Results: opdef.Groups{pointer},
			Effects: ir.Reads, Verify: verifyLikeFirst, Lower: lowerWith(loadRelative),
		},
		"llvm.intr.returnaddress": frame(func(*codegen.Function) string { return "llvm.returnaddress" }),
		"llvm.intr.frameaddress": frame(func(f *codegen.Function) string {
			return llbuild.Overloaded("llvm.frameaddress", f.BytePointer())
		}),
	}
}

func requireConstants(op *ir.Op, args []llbuild.Value) {
	for _, arg := range args {
		if _, known := llbuild.Known(arg); !known {
			codegen.Refuse(op, "%s takes its options as constants", intrinsicName(op))
		}
	}
}

func objectSize(f *codegen.Function, op *ir.Op, args []llbuild.Value) llbuild.Value {
	requireConstants(op, args[1:])
	t := f.LLVM(op.Result().Type)
	return f.CallExtern(llbuild.Overloaded("llvm.objectsize", t, f.BytePointer()), t, args...)
}

// loadRelative reads an entry of a table that holds distances from its own start.
func loadRelative(f *codegen.Function, _ *ir.Op, args []llbuild.Value) llbuild.Value {
	return f.Advance(types.I8, args[0], f.Load(types.I32, f.Advance(types.I8, args[0], args[1])))
}
