// Package scf lowers the scf dialect: loops and choices that hold their code in regions.
package scf

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is scf.
var Dialect = &opdef.Dialect{Prefixes: []string{"scf"}, Ops: func() opdef.Table {
	values, indices := opdef.Any.Many(), opdef.Index.Many()
	bound := opdef.SignlessOrIndex
	yields := opdef.Region{Terminator: "scf.yield"}
	return opdef.Table{
		"scf.for": {
			Summary: "A counted loop, signed or unsigned. " +
				"It runs over exactly its range, even where one more step would overflow.",
			Operands: opdef.Groups{bound, bound, bound, values.As("initial")},
			Results:  opdef.Groups{values},
			Attrs:    opdef.Attrs{opdef.Optional("unsignedCmp", opdef.UnitAttr)}, Regions: []opdef.Region{yields},
			Effects: ir.Pure, Traits: ir.Repeats,
			Tensors: bufferize.Loop,
			Verify:  verifyFor, Lower: lowerFor, Loop: loopOfFor,
			Ranges: forRanges,
		},
		"scf.while": {
			Summary:  "A loop that computes its condition in one region and its next values in another.",
			Operands: opdef.Groups{values}, Results: opdef.Groups{values},
			Regions: []opdef.Region{{Terminator: "scf.condition"}, yields},
			Effects: ir.Pure, Traits: ir.Repeats,
			Tensors: bufferize.While,
			Verify:  verifyWhile, Lower: lowerWhile,
		},
		"scf.condition": {
			Summary:  "Says whether an `scf.while` goes on, and passes values to its body or its results.",
			Operands: opdef.Groups{opdef.Bool, values}, Terminator: true, Parents: []string{"scf.while"},
			Effects: ir.Pure,
		},
		"scf.if": {
			Summary:  "Runs one of two regions.",
			Operands: opdef.Groups{opdef.Bool}, Results: opdef.Groups{values},
			Regions: []opdef.Region{yields, {Terminator: "scf.yield", Optional: true}},
			Effects: ir.Pure,
			Tensors: bufferize.Choice,
			Verify:  opdef.CheckConditional,
			Lower:   func(f *codegen.Function, op *ir.Op) { f.Conditional(op, f.Scalar(op.Operands[0])) },
		},
		"scf.index_switch": {
			Summary:  "Runs the region whose case equals an index, or else the default.",
			Operands: opdef.Groups{opdef.Index}, Results: opdef.Groups{values},
			Attrs:   opdef.Attrs{opdef.Required("cases", opdef.IntsAttr).Of(ir.I64)},
			Regions: []opdef.Region{yields, {Terminator: "scf.yield", Repeated: true}},
			Effects: ir.Pure,
			Tensors: bufferize.Choice,
			Verify:  verifyIndexSwitch, Lower: lowerIndexSwitch,
		},
		"scf.execute_region": {
			Summary: "Runs a region of any number of blocks once.",
			Results: opdef.Groups{values}, Regions: []opdef.Region{{}},
			Effects: ir.Pure, Traits: ir.Repeats | ir.NeverAffine,
			Tensors: bufferize.Choice,
			Verify:  verifyExecuteRegion, Lower: lowerExecuteRegion,
		},
		"scf.yield": {
			Summary:  "Hands values to the op that holds it.",
			Operands: opdef.Groups{values}, Terminator: true,
			Parents: []string{"scf.for", "scf.while", "scf.if", "scf.index_switch", "scf.execute_region"},
			Effects: ir.Pure,
			Lower:   codegen.Yield,
		},
		"scf.parallel": {
			Summary:  "A loop nest with reductions. The last dimension is fastest, and `--threads` shares the trips.",
			Operands: opdef.Groups{indices, indices, indices, values.As("initial")}, Results: opdef.Groups{values},
			Regions: []opdef.Region{{Terminator: "scf.reduce"}},
			Effects: ir.Pure, Traits: ir.Repeats | ir.Concurrent,
			Verify: verifyParallel, Lower: lowerParallel, Loop: loopOfParallel,
			Ranges: common.RangesOf(parallelDomain),
		},
		"scf.reduce": {
			Summary:  "Ends an `scf.parallel`, and has a region for each value that folds it into a result.",
			Operands: opdef.Groups{values}, Terminator: true, Parents: []string{"scf.parallel"},
			Regions: []opdef.Region{{Terminator: "scf.reduce.return", Repeated: true}},
			Effects: ir.Pure,
			Verify:  verifyReduce,
		},
		"scf.reduce.return": {
			Summary:  "Gives the result of one step of a reduction.",
			Operands: opdef.Groups{opdef.Any}, Terminator: true, Parents: []string{"scf.reduce"},
			Effects: ir.Pure,
		},
		"scf.forall": {
			Summary:  "A loop nest whose trips insert tiles into its results. `--threads` shares the trips.",
			Operands: opdef.Groups{indices, indices, indices, opdef.Tensor.Many()}, Results: opdef.Groups{opdef.Tensor.Many()},
			Attrs: opdef.Attrs{
				opdef.Required("staticLowerBound", opdef.IntsAttr).Of(ir.I64),
				opdef.Required("staticUpperBound", opdef.IntsAttr).Of(ir.I64),
				opdef.Required("staticStep", opdef.IntsAttr).Of(ir.I64), opdef.Optional("mapping", opdef.ArrayAttr),
			},
			Regions: []opdef.Region{{Terminator: "scf.forall.in_parallel"}},
			Effects: ir.Pure, Traits: ir.Repeats | ir.Concurrent,
			Tensors: bufferize.Forall,
			Verify:  verifyForall, Lower: lowerForall, Loop: loopOfForall,
			Ranges: common.RangesOf(forallDomain),
		},
		"scf.forall.in_parallel": {
			Summary:    "Ends an `scf.forall`.",
			Terminator: true, Parents: []string{"scf.forall"}, Regions: []opdef.Region{{Unterminated: true}},
			Effects: ir.Pure,
			Verify:  verifyInParallel,
		},
	}
}}
