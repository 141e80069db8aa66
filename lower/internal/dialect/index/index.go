// Package index lowers the index dialect.
package index

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// Dialect is index.
var Dialect = &opdef.Dialect{Prefixes: []string{"index"}, Effects: ir.Pure, Ops: func() opdef.Table {
	indexAttr := opdef.AttrKind{Name: "an index", Has: func(a ir.Attr) bool {
		n, _ := a.(ir.Int)
		return n.Type == ir.Index
	}}
	predicateAttr := opdef.AttrKind{Name: "a predicate such as #index<cmp_predicate eq>", Has: func(a ir.Attr) bool {
		return predicateOf(a) >= 0
	}}
	return opdef.Table{
		"index.add":       common.Adding(binary("addi", "Adds, and wraps.")),
		"index.sub":       common.Subtracting(binary("subi", "Subtracts, and wraps.")),
		"index.mul":       common.Multiplying(binary("muli", "Multiplies, and wraps.")),
		"index.divs":      division("divsi", "Signed division, rounding toward zero."),
		"index.divu":      division("divui", "Unsigned division, rounding down."),
		"index.ceildivs":  division("ceildivsi", "Signed division, rounding up."),
		"index.ceildivu":  division("ceildivui", "Unsigned division, rounding up."),
		"index.floordivs": division("floordivsi", "Signed division, rounding down."),
		"index.rems":      division("remsi", "The signed remainder, with the sign of the dividend."),
		"index.remu":      division("remui", "The unsigned remainder."),
		"index.maxs":      common.Cheap(binary("maxsi", "The signed maximum.")),
		"index.maxu":      binary("maxui", "The unsigned maximum."),
		"index.mins":      common.Cheap(binary("minsi", "The signed minimum.")),
		"index.minu":      binary("minui", "The unsigned minimum."),
		"index.shl":       binary("shli", "Shifts left."),
		"index.shrs":      binary("shrsi", "Shifts right, copying the sign bit."),
		"index.shru":      binary("shrui", "Shifts right, filling with zeros."),
		"index.and":       binary("andi", "Bitwise and."),
		"index.or":        binary("ori", "Bitwise or."),
		"index.xor":       binary("xori", "Bitwise exclusive or."),

		"index.casts": common.Resizing(cast(true, "Converts between an index and an integer, extending the sign.")),
		"index.castu": cast(false, "Converts between an index and an integer, extending with zeros."),

		"index.constant": common.Cheap(constant(opdef.Index, indexAttr, "An index constant.")).
			With(ir.ConstantLike),
		"index.bool.constant": constant(opdef.Bool, opdef.BoolAttr, "An i1 constant."),
		"index.sizeof": {
			Summary: "The number of bits in an index.",
			Results: opdef.Groups{opdef.Index},
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), f.Index(int64(llbuild.Width(f.IndexType))))
			},
		},
		"index.cmp": {
			Summary:  "Compares indices.",
			Operands: opdef.Groups{opdef.Index, opdef.Index}, Results: opdef.Groups{opdef.Bool},
			Attrs: opdef.Attrs{opdef.Required("pred", predicateAttr)},
			Lower: lowerCompare,
		},
	}
}}

// binary is an op that does what the arith op with this mnemonic does.
func binary(mnemonic, summary string) opdef.Row {
	return opdef.Row{
		Summary: summary, Operands: opdef.Groups{opdef.Index, opdef.Index}, Results: opdef.Groups{opdef.Index},
		Lower: func(f *codegen.Function, op *ir.Op) {
			x, y := f.Scalar(op.Operands[0]), f.Scalar(op.Operands[1])
			f.Set(op.Result(), scalar.Binary(f.Builder, mnemonic, ir.Index, x, y, nil))
		},
	}
}

func division(mnemonic, summary string) opdef.Row {
	return common.Dividing(binary(mnemonic, summary)).With(ir.NeverAffine)
}

func cast(signed bool, summary string) opdef.Row {
	number := opdef.Groups{opdef.Integer.Or(opdef.Index)}
	return opdef.Row{
		Summary: summary, Operands: number, Results: number,
		Verify: func(_ *ir.Module, op *ir.Op) error {
			if from, to := op.Operands[0].Type, op.Result().Type; (from == ir.Index) == (to == ir.Index) {
				return fmt.Errorf("exactly one side must be an index, but this casts %s to %s", from, to)
			}
			return nil
		},
		Lower: func(f *codegen.Function, op *ir.Op) {
			f.Set(op.Result(), f.Resize(f.Scalar(op.Operands[0]), f.LLVM(op.Result().Type), signed))
		},
	}
}

func constant(result opdef.Class, value opdef.AttrKind, summary string) opdef.Row {
	return opdef.Row{
		Summary: summary, Results: opdef.Groups{result}, Attrs: opdef.Attrs{opdef.Required("value", value)},
		Lower: func(f *codegen.Function, op *ir.Op) {
			f.Set(op.Result(), llbuild.Constant(f.LLVM(op.Result().Type), op.Attrs.Get("value")))
		},
	}
}

// predicateOf returns the place in ir.IntPredicates of #index<cmp_predicate NAME>, or -1 for any other attribute.
func predicateOf(a ir.Attr) int64 {
	attr, _ := a.(ir.Dialect)
	words := attr.Words()
	if attr.Name != "index" || len(words) != 2 || words[0] != "cmp_predicate" {
		return -1
	}
	return int64(slices.Index(ir.IntPredicates, words[1]))
}

func lowerCompare(f *codegen.Function, op *ir.Op) {
	predicate := scalar.IntPredicate(predicateOf(op.Attrs.Get("pred")))
	f.Set(op.Result(), f.Compare(predicate, f.Scalar(op.Operands[0]), f.Scalar(op.Operands[1])))
}
