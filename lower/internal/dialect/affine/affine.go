// Package affine lowers the affine dialect: loops, conditions and accesses whose indices are affine maps.
package affine

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// Dialect is affine.
var Dialect = &opdef.Dialect{Prefixes: []string{"affine"}, Ops: func() opdef.Table {
	values, indices := opdef.Any.Many(), opdef.Index.Many()
	mapAttr, basis := opdef.Required("map", opdef.MapAttr), opdef.Required("static_basis", opdef.IntsAttr).Of(ir.I64)
	memref, subscripts := opdef.Ranked.As("memref"), indices.As("indices")
	body := opdef.Region{Terminator: "affine.yield"}
	extreme := func(summary string, pick func(*llbuild.Builder, llbuild.Value, llbuild.Value) llbuild.Value) opdef.Row {
		return opdef.Row{
			Summary: summary, Operands: opdef.Groups{indices}, Results: opdef.Groups{opdef.Index},
			Attrs:   opdef.Attrs{mapAttr},
			Effects: ir.Pure, Verify: verifyExtreme, Speculable: isLinear, OwnChecks: mayDivideByZero,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), fold(f, pick, scalar.Affine(f.Builder, mapOf(op, "map"), f.Scalars(op.Operands))))
			},
		}
	}
	positive := opdef.IntAttrWhere("a positive number", func(n int64) bool { return n > 0 })
	return opdef.Table{
		"affine.apply": {
			Summary:  "The result of a map. `mod`, `floordiv` and `ceildiv` are exact for every value.",
			Operands: opdef.Groups{indices}, Results: opdef.Groups{opdef.Index}, Attrs: opdef.Attrs{mapAttr},
			Effects: ir.Pure, Traits: ir.AffineFunction,
			Verify: verifyApply, VerifyLate: verifyApplySymbols, Sum: sumOfApply, Speculable: isLinear,
			OwnChecks: mayDivideByZero,
			Lower: func(f *codegen.Function, op *ir.Op) {
				f.Set(op.Result(), scalar.Affine(f.Builder, mapOf(op, "map"), f.Scalars(op.Operands))[0])
			},
		},
		"affine.min": extreme("The least result of a map.", (*llbuild.Builder).Min),
		"affine.max": extreme("The greatest result of a map.", (*llbuild.Builder).Max),
		"affine.delinearize_index": {
			Summary:  "Splits a row-major position into an index for each dimension.",
			Operands: opdef.Groups{opdef.Index, indices}, Results: opdef.Groups{opdef.Index, indices},
			Attrs:   opdef.Attrs{basis},
			Effects: ir.Pure, Traits: ir.AffineFunction,
			Verify: verifyDelinearize, Lower: lowerDelinearize, OwnChecks: hasDynamicBasis,
		},
		"affine.linearize_index": {
			Summary:  "Joins an index for each dimension into a row-major position.",
			Operands: opdef.Groups{indices, indices}, Results: opdef.Groups{opdef.Index},
			Attrs:   opdef.Attrs{basis, opdef.Property("disjoint")},
			Effects: ir.Pure, Traits: ir.AffineFunction,
			Verify: verifyLinearize, Lower: lowerLinearize,
		},
		"affine.load": {
			Summary:  "Reads the element at the results of a map.",
			Operands: opdef.Groups{memref, subscripts}, Results: opdef.Groups{opdef.Any}, Attrs: opdef.Attrs{mapAttr},
			Effects: ir.Reads, Traits: ir.ElementAccess | ir.AffineAccess, Element: elementOf,
			Verify: verifyLoad, VerifyLate: verifyAccessRoles, Lower: lowerLoad,
		},
		"affine.store": {
			Summary:  "Writes the element at the results of a map.",
			Operands: opdef.Groups{opdef.Any, memref, subscripts}, Attrs: opdef.Attrs{mapAttr},
			Effects: ir.Writes, Traits: ir.ElementAccess | ir.AffineAccess, Element: elementOf,
			Verify: verifyStore, VerifyLate: verifyAccessRoles, Lower: lowerStore,
		},
		"affine.vector_load": {
			Summary:  "Reads a vector that starts at the results of a map.",
			Operands: opdef.Groups{memref, subscripts}, Results: opdef.Groups{opdef.Vector},
			Attrs:   opdef.Attrs{mapAttr},
			Effects: ir.Reads,
			Verify:  verifyVectorAccess, VerifyLate: verifyAccessRoles,
			Lowerable: refuseExtraDimensions, Lower: lowerVectorLoad,
		},
		"affine.vector_store": {
			Summary:  "Writes a vector that starts at the results of a map.",
			Operands: opdef.Groups{opdef.Vector, memref, subscripts}, Attrs: opdef.Attrs{mapAttr},
			Effects: ir.Writes,
			Verify:  verifyVectorAccess, VerifyLate: verifyAccessRoles,
			Lowerable: refuseExtraDimensions, Lower: lowerVectorStore,
		},
		"affine.prefetch": {
			Summary:  "Hints that the element at the results of a map is about to be used.",
			Operands: opdef.Groups{memref, subscripts}, Attrs: append(common.PrefetchAttrs(), mapAttr),
			Effects: ir.Reads,
			Verify:  verifyAccess, VerifyLate: verifyAccessRoles,
			Lower: lowerPrefetch,
		},
		"affine.for": {
			Summary:  "A loop from the greatest result of one map to the least of another.",
			Operands: opdef.Groups{indices, indices, values.As("initial")}, Results: opdef.Groups{values},
			Attrs: opdef.Attrs{
				opdef.Required("lowerBoundMap", opdef.MapAttr), opdef.Required("upperBoundMap", opdef.MapAttr),
				opdef.Required("step", positive).Of(ir.Index),
			},
			Regions: []opdef.Region{body},
			Effects: ir.Pure, Traits: ir.Repeats | ir.AffineLoop,
			Tensors: bufferize.Loop,
			Verify:  verifyFor, VerifyLate: verifyForRoles, Lower: lowerFor, Loop: loopOfFor,
			Ranges: common.RangesOf(forDomain),
		},
		"affine.parallel": {
			Summary:  "A loop nest with reductions. The last dimension is fastest, and `--threads` shares the trips.",
			Operands: opdef.Groups{indices}, Results: opdef.Groups{values},
			Attrs: opdef.Attrs{
				opdef.Required("lowerBoundsMap", opdef.MapAttr),
				opdef.Required("lowerBoundsGroups", opdef.IntsAttr).Of(ir.I32),
				opdef.Required("upperBoundsMap", opdef.MapAttr),
				opdef.Required("upperBoundsGroups", opdef.IntsAttr).Of(ir.I32),
				opdef.Required("steps", opdef.IntsAttr).Of(ir.I64),
				opdef.Required("reductions", opdef.IntsAttr).Of(ir.I64),
			},
			Regions: []opdef.Region{body},
			Effects: ir.Pure, Traits: ir.Repeats | ir.Concurrent | ir.AffineLoop,
			Verify: verifyParallel, VerifyLate: verifyParallelRoles, Lower: lowerParallel, Loop: loopOfParallel,
			Ranges: common.RangesOf(parallelDomain),
		},
		"affine.if": {
			Summary:  "Runs one of two regions, by whether its operands lie in an integer set.",
			Operands: opdef.Groups{indices}, Results: opdef.Groups{values},
			Attrs:   opdef.Attrs{opdef.Required("condition", opdef.AttrOf[*ir.IntegerSet]("an integer set"))},
			Regions: []opdef.Region{body, {Terminator: "affine.yield", Optional: true}},
			Effects: ir.Pure, Traits: ir.AffineCondition,
			Tensors: bufferize.Choice,
			Verify:  verifyIf, VerifyLate: verifyIfRoles, Lower: lowerIf,
		},
		"affine.yield": {
			Summary:  "Hands values to the op that holds it.",
			Operands: opdef.Groups{values}, Terminator: true,
			Parents: []string{"affine.for", "affine.parallel", "affine.if"},
			Effects: ir.Pure,
		},
	}
}}

func mapOf(op *ir.Op, name string) *ir.AffineMap { return ir.Get[*ir.AffineMap](op.Attrs, name) }

// A picker returns the lesser or the greater of two indices.
type picker func(b *llbuild.Builder, x, y llbuild.Value) llbuild.Value

// fold picks one of some indices, two at a time.
func fold(f *codegen.Function, pick picker, indices []llbuild.Value) llbuild.Value {
	picked := indices[0]
	for _, index := range indices[1:] {
		picked = pick(f.Builder, picked, index)
	}
	return picked
}
