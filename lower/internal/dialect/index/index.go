// Package index lowers the index dialect.
package index

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// Dialect is index.
var Dialect = &ops.Dialect{Prefixes: []string{"index"}, Ops: func() ops.Table {
	indexAttr := ops.AttrKind{Name: "an index", Has: func(a ir.Attr) bool { n, _ := a.(ir.Int); return n.Type == ir.Index }}
	predicateAttr := ops.AttrKind{Name: "a predicate such as #index<cmp_predicate eq>", Has: func(a ir.Attr) bool { return predicateOf(a) >= 0 }}
	return ops.Table{
		"index.add":       binary("addi", "Adds, and wraps."),
		"index.sub":       binary("subi", "Subtracts, and wraps."),
		"index.mul":       binary("muli", "Multiplies, and wraps."),
		"index.divs":      binary("divsi", "Signed division, rounding toward zero."),
		"index.divu":      binary("divui", "Unsigned division, rounding down."),
		"index.ceildivs":  binary("ceildivsi", "Signed division, rounding up."),
		"index.ceildivu":  binary("ceildivui", "Unsigned division, rounding up."),
		"index.floordivs": binary("floordivsi", "Signed division, rounding down."),
		"index.rems":      binary("remsi", "The signed remainder, with the sign of the dividend."),
		"index.remu":      binary("remui", "The unsigned remainder."),
		"index.maxs":      binary("maxsi", "The signed maximum."),
		"index.maxu":      binary("maxui", "The unsigned maximum."),
		"index.mins":      binary("minsi", "The signed minimum."),
		"index.minu":      binary("minui", "The unsigned minimum."),
		"index.shl":       binary("shli", "Shifts left."),
		"index.shrs":      binary("shrsi", "Shifts right, copying the sign bit."),
		"index.shru":      binary("shrui", "Shifts right, filling with zeros."),
		"index.and":       binary("andi", "Bitwise and."),
		"index.or":        binary("ori", "Bitwise or."),
		"index.xor":       binary("xori", "Bitwise exclusive or."),

		"index.casts": cast(true, "Converts between an index and an integer, extending the sign."),
		"index.castu": cast(false, "Converts between an index and an integer, extending with zeros."),

		"index.constant":      constant(ops.Index, indexAttr, "An index constant."),
		"index.bool.constant": constant(ops.Bool, ops.BoolAttr, "An i1 constant."),
		"index.sizeof": {
			Summary: "The number of bits in an index.",
			Results: ops.Groups{ops.Index},
			Lower:   func(f *ops.Function, op *ir.Op) { f.Set(op.Result(), f.Index(int64(llbuild.Width(f.IndexType)))) },
		},
		"index.cmp": {
			Summary:  "Compares indices.",
			Operands: ops.Groups{ops.Index, ops.Index}, Results: ops.Groups{ops.Bool},
			Attrs: ops.Attrs{ops.Required("pred", predicateAttr)},
			Lower: lowerCompare,
		},
	}
}}

// binary is an op that does what the arith op with this mnemonic does.
func binary(mnemonic, summary string) ops.Def {
	return ops.Def{
		Summary: summary, Operands: ops.Groups{ops.Index, ops.Index}, Results: ops.Groups{ops.Index},
		Lower: func(f *ops.Function, op *ir.Op) {
			f.Set(op.Result(), scalar.Binary(f.Builder, mnemonic, ir.Index, f.Scalar(op.Operands[0]), f.Scalar(op.Operands[1]), nil))
		},
	}
}

func cast(signed bool, summary string) ops.Def {
	number := ops.Groups{ops.Integer.Or(ops.Index)}
	return ops.Def{
		Summary: summary, Operands: number, Results: number,
		Verify: func(_ *ops.Module, op *ir.Op) error {
			if from, to := op.Operands[0].Type, op.Result().Type; (from == ir.Index) == (to == ir.Index) {
				return fmt.Errorf("exactly one side must be an index, but this casts %s to %s", from, to)
			}
			return nil
		},
		Lower: func(f *ops.Function, op *ir.Op) {
			f.Set(op.Result(), f.Resize(f.Scalar(op.Operands[0]), f.LLVM(op.Result().Type), signed))
		},
	}
}

func constant(result ops.Class, value ops.AttrKind, summary string) ops.Def {
	return ops.Def{
		Summary: summary, Results: ops.Groups{result}, Attrs: ops.Attrs{ops.Required("value", value)},
		Lower: func(f *ops.Function, op *ir.Op) {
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

func lowerCompare(f *ops.Function, op *ir.Op) {
	predicate := scalar.IntPredicate(predicateOf(op.Attrs.Get("pred")))
	f.Set(op.Result(), f.Compare(predicate, f.Scalar(op.Operands[0]), f.Scalar(op.Operands[1])))
}
