// Package scf lowers the scf dialect: loops and choices that hold their code in regions.
package scf

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

// Dialect is scf.
var Dialect = &ops.Dialect{Prefixes: []string{"scf"}, Ops: func() ops.Table {
	values, indices := ops.Any.Many(), ops.Index.Many()
	yields := ops.Region{Terminator: "scf.yield"}
	return ops.Table{
		"scf.for": {
			Summary:  "A counted loop, signed or unsigned. It runs over exactly its range, even where one more step would overflow.",
			Operands: ops.Groups{ops.SignlessOrIndex, ops.SignlessOrIndex, ops.SignlessOrIndex, values}, Results: ops.Groups{values},
			Attrs: ops.Attrs{ops.Optional("unsignedCmp", ops.UnitAttr)}, Regions: []ops.Region{yields},
			Verify: verifyFor, Lower: lowerFor,
		},
		"scf.while": {
			Summary:  "A loop that computes its condition in one region and its next values in another.",
			Operands: ops.Groups{values}, Results: ops.Groups{values},
			Regions: []ops.Region{{Terminator: "scf.condition"}, yields},
			Verify:  verifyWhile, Lower: lowerWhile,
		},
		"scf.condition": {
			Summary:  "Says whether an `scf.while` goes on, and passes values to its body or its results.",
			Operands: ops.Groups{ops.Bool, values}, Terminator: true, Parents: []string{"scf.while"},
		},
		"scf.if": {
			Summary:  "Runs one of two regions.",
			Operands: ops.Groups{ops.Bool}, Results: ops.Groups{values},
			Regions: []ops.Region{yields, {Terminator: "scf.yield", Optional: true}},
			Verify:  ops.CheckConditional,
			Lower:   func(f *ops.Function, op *ir.Op) { f.Conditional(op, f.Scalar(op.Operands[0])) },
		},
		"scf.index_switch": {
			Summary:  "Runs the region whose case equals an index, or else the default.",
			Operands: ops.Groups{ops.Index}, Results: ops.Groups{values}, Attrs: ops.Attrs{ops.Required("cases", ops.IntsAttr).Of(ir.I64)},
			Regions: []ops.Region{yields, {Terminator: "scf.yield", Repeated: true}},
			Verify:  verifyIndexSwitch, Lower: lowerIndexSwitch,
		},
		"scf.execute_region": {
			Summary: "Runs a region of any number of blocks once.",
			Results: ops.Groups{values}, Regions: []ops.Region{{}},
			Verify: verifyExecuteRegion, Lower: lowerExecuteRegion,
		},
		"scf.yield": {
			Summary:  "Hands values to the op that holds it.",
			Operands: ops.Groups{values}, Terminator: true,
			Parents: []string{"scf.for", "scf.while", "scf.if", "scf.index_switch", "scf.execute_region"},
			Lower:   ops.Yield,
		},
		"scf.parallel": {
			Summary:  "A loop nest with reductions. It runs on one thread, the last dimension fastest.",
			Operands: ops.Groups{indices, indices, indices, values}, Results: ops.Groups{values},
			Regions: []ops.Region{{Terminator: "scf.reduce"}},
			Verify:  verifyParallel, Lower: lowerParallel,
		},
		"scf.reduce": {
			Summary:  "Ends an `scf.parallel`, and has a region for each value that folds it into a result.",
			Operands: ops.Groups{values}, Terminator: true, Parents: []string{"scf.parallel"},
			Regions: []ops.Region{{Terminator: "scf.reduce.return", Repeated: true}},
			Verify:  verifyReduce,
		},
		"scf.reduce.return": {
			Summary:  "Gives the result of one step of a reduction.",
			Operands: ops.Groups{ops.Any}, Terminator: true, Parents: []string{"scf.reduce"},
		},
		"scf.forall": {
			Summary:  "A loop nest with no results. It runs on one thread, the last dimension fastest.",
			Operands: ops.Groups{indices, indices, indices, sharedOutput.Many()},
			Attrs: ops.Attrs{
				ops.Required("staticLowerBound", ops.IntsAttr).Of(ir.I64), ops.Required("staticUpperBound", ops.IntsAttr).Of(ir.I64),
				ops.Required("staticStep", ops.IntsAttr).Of(ir.I64), ops.Optional("mapping", ops.ArrayAttr),
			},
			Regions: []ops.Region{{Terminator: "scf.forall.in_parallel"}},
			Verify:  verifyForall, Lower: lowerForall,
		},
		"scf.forall.in_parallel": {
			Summary:    "Ends an `scf.forall`.",
			Terminator: true, Parents: []string{"scf.forall"}, Regions: []ops.Region{{Unterminated: true}},
			Verify: verifyInParallel,
		},
	}
}}
