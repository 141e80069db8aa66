// Package affine lowers the affine dialect: loops, conditions and accesses whose indices are affine maps.
package affine

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

// Dialect is affine.
var Dialect = &ops.Dialect{Prefixes: []string{"affine"}, Ops: func() ops.Table {
	values, indices := ops.Any.Many(), ops.Index.Many()
	mapAttr, basis := ops.Required("map", ops.MapAttr), ops.Required("static_basis", ops.IntsAttr).Of(ir.I64)
	body := ops.Region{Terminator: "affine.yield"}
	extreme := func(summary string, pick func(*llbuild.Builder, llbuild.Value, llbuild.Value) llbuild.Value) ops.Def {
		return ops.Def{
			Summary: summary, Operands: ops.Groups{indices}, Results: ops.Groups{ops.Index}, Attrs: ops.Attrs{mapAttr},
			Verify: verifyExtreme,
			Lower: func(f *ops.Function, op *ir.Op) {
				f.Set(op.Result(), fold(f, pick, f.Affine(mapOf(op, "map"), f.Scalars(op.Operands))))
			},
		}
	}
	return ops.Table{
		"affine.apply": {
			Summary:  "The result of a map. `mod`, `floordiv` and `ceildiv` are exact for every value.",
			Operands: ops.Groups{indices}, Results: ops.Groups{ops.Index}, Attrs: ops.Attrs{mapAttr},
			Verify: verifyApply,
			Lower: func(f *ops.Function, op *ir.Op) {
				f.Set(op.Result(), f.Affine(mapOf(op, "map"), f.Scalars(op.Operands))[0])
			},
		},
		"affine.min": extreme("The least result of a map.", (*llbuild.Builder).Min),
		"affine.max": extreme("The greatest result of a map.", (*llbuild.Builder).Max),
		"affine.delinearize_index": {
			Summary:  "Splits a row-major position into an index for each dimension.",
			Operands: ops.Groups{ops.Index, indices}, Results: ops.Groups{ops.Index, indices}, Attrs: ops.Attrs{basis},
			Verify: verifyDelinearize, Lower: lowerDelinearize,
		},
		"affine.linearize_index": {
			Summary:  "Joins an index for each dimension into a row-major position.",
			Operands: ops.Groups{indices, indices}, Results: ops.Groups{ops.Index}, Attrs: ops.Attrs{basis},
			Verify: verifyLinearize, Lower: lowerLinearize,
		},
		"affine.load": {
			Summary:  "Reads the element at the results of a map.",
			Operands: ops.Groups{ops.Ranked, indices}, Results: ops.Groups{ops.Any}, Attrs: ops.Attrs{mapAttr},
			Verify: verifyLoad, Lower: lowerLoad,
		},
		"affine.store": {
			Summary:  "Writes the element at the results of a map.",
			Operands: ops.Groups{ops.Any, ops.Ranked, indices}, Attrs: ops.Attrs{mapAttr},
			Verify: verifyStore, Lower: lowerStore,
		},
		"affine.prefetch": {
			Summary:  "Hints that the element at the results of a map is about to be used.",
			Operands: ops.Groups{ops.Ranked, indices}, Attrs: append(ops.PrefetchAttrs(), mapAttr),
			Verify: func(_ *ops.Module, op *ir.Op) error { return checkAccess(op, op.Operands) },
			Lower:  lowerPrefetch,
		},
		"affine.for": {
			Summary:  "A loop from the greatest result of one map to the least of another.",
			Operands: ops.Groups{indices, indices, values}, Results: ops.Groups{values},
			Attrs: ops.Attrs{
				ops.Required("lowerBoundMap", ops.MapAttr), ops.Required("upperBoundMap", ops.MapAttr),
				ops.Required("step", ops.IntAttrWhere("a positive number", func(n int64) bool { return n > 0 })).Of(ir.Index),
			},
			Regions: []ops.Region{body},
			Verify:  verifyFor, Lower: lowerFor,
		},
		"affine.parallel": {
			Summary:  "A loop nest with reductions. It runs on one thread, the last dimension fastest.",
			Operands: ops.Groups{indices}, Results: ops.Groups{values},
			Attrs: ops.Attrs{
				ops.Required("lowerBoundsMap", ops.MapAttr), ops.Required("lowerBoundsGroups", ops.IntsAttr).Of(ir.I32),
				ops.Required("upperBoundsMap", ops.MapAttr), ops.Required("upperBoundsGroups", ops.IntsAttr).Of(ir.I32),
				ops.Required("steps", ops.IntsAttr).Of(ir.I64), ops.Required("reductions", ops.IntsAttr).Of(ir.I64),
			},
			Regions: []ops.Region{body},
			Verify:  verifyParallel, Lower: lowerParallel,
		},
		"affine.if": {
			Summary:  "Runs one of two regions, by whether its operands lie in an integer set.",
			Operands: ops.Groups{indices}, Results: ops.Groups{values},
			Attrs:   ops.Attrs{ops.Required("condition", ops.AttrOf[*ir.IntegerSet]("an integer set"))},
			Regions: []ops.Region{body, {Terminator: "affine.yield", Optional: true}},
			Verify:  verifyIf, Lower: lowerIf,
		},
		"affine.yield": {
			Summary:  "Hands values to the op that holds it.",
			Operands: ops.Groups{values}, Terminator: true, Parents: []string{"affine.for", "affine.parallel", "affine.if"},
		},
	}
}}

func mapOf(op *ir.Op, name string) *ir.AffineMap { return ir.Get[*ir.AffineMap](op.Attrs, name) }

// fold picks one of some indices, two at a time.
func fold(f *ops.Function, pick func(*llbuild.Builder, llbuild.Value, llbuild.Value) llbuild.Value, indices []llbuild.Value) llbuild.Value {
	picked := indices[0]
	for _, index := range indices[1:] {
		picked = pick(f.Builder, picked, index)
	}
	return picked
}
