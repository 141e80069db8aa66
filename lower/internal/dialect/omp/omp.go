// Package omp lowers the ops that MLIR's --convert-scf-to-openmp makes, as the parallel loops that they stand for.
package omp

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/dialect/common"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is omp.
var Dialect = &opdef.Dialect{Prefixes: []string{"omp"}, Ops: func() opdef.Table {
	values, bound := opdef.Any.Many(), opdef.SignlessOrIndex
	clauses := func(names ...string) (groups opdef.Groups) {
		for _, name := range names {
			groups = append(groups, values.As(name))
		}
		return groups
	}
	return opdef.Table{
		"omp.parallel": {
			Summary: "Holds `omp.wsloop` ops, which run in turn. `num_threads` limits the threads that they get.",
			Operands: slices.Concat(clauses("allocate", "allocator", "if"),
				opdef.Groups{bound.Optional().As("num_threads")}, clauses("private", "reduction")),
			Regions: []opdef.Region{{}},
			Effects: ir.Pure, Traits: ir.NeverAffine,
			Lowerable: checkParallel, Lower: lowerInPlace,
		},
		"omp.terminator": {
			Summary:    "Ends an `omp.parallel`.",
			Terminator: true, Parents: []string{"omp.parallel"},
			Effects: ir.Pure,
		},
		"omp.wsloop": {
			Summary:  "Holds an `omp.loop_nest`, and names the variables that it reduces into.",
			Operands: clauses("allocate", "allocator", "linear", "linear step", "private", "reduction", "schedule"),
			Attrs: opdef.Attrs{
				opdef.Optional("reduction_syms", opdef.ListOf("a list of symbols", opdef.SymbolAttr)),
				opdef.Optional("reduction_byref", opdef.IntsAttr).Of(ir.I1),
			},
			Regions: []opdef.Region{{Unterminated: true}},
			Effects: ir.Reads | ir.Writes,
			Verify:  verifyWorksharing, Lowerable: checkWorksharing,
			Lower: func(f *codegen.Function, op *ir.Op) { f.LowerOps(op.Body().Ops) },
		},
		"omp.loop_nest": {
			Summary:  "A loop nest. The last dimension is fastest, and `--threads` shares the trips.",
			Operands: opdef.Groups{bound.Many()},
			Attrs: opdef.Attrs{
				opdef.Optional("collapse_num_loops", opdef.IntAttr).Of(ir.I64),
				opdef.Optional("loop_inclusive", opdef.UnitAttr),
			},
			Regions: []opdef.Region{{}}, Parents: []string{"omp.wsloop"},
			Effects: ir.Pure, Traits: ir.Repeats | ir.Concurrent,
			Verify: verifyLoop, Lowerable: checkLoop, Lower: lowerLoop, Ranges: rangesOf,
		},
		"omp.yield": {
			Summary:  "Ends a trip, or a region of `omp.declare_reduction`.",
			Operands: opdef.Groups{values}, Terminator: true,
			Parents: []string{"omp.loop_nest", "omp.declare_reduction"},
			Effects: ir.Pure,
		},
		"omp.declare_reduction": {
			Summary: "Gives the neutral element of a reduction, and says how two values combine.",
			Attrs:   opdef.Attrs{opdef.Required("sym_name", opdef.StringAttr), opdef.Required("type", opdef.TypeAttr)},
			Regions: []opdef.Region{{Terminator: "omp.yield", Optional: true, Repeated: true}},
			Declare: declareReduction, Verify: verifyReduction, Lowerable: checkReduction,
		},
	}
}}

func unsupported(what string) error {
	return fmt.Errorf("%s is not supported: %s", what, diag.WithoutOpenMP)
}

// The clauses of OpenMP that are operands, and those that are attributes.
var (
	operandClauses = []string{"allocate", "allocator", "if", "linear", "linear step", "private", "schedule"}
	attrClauses    = []string{
		"nowait", "order", "order_mod", "ordered", "private_needs_barrier", "proc_bind_kind", "reduction_mod",
		"schedule_kind", "schedule_mod", "schedule_simd", "tile_sizes", "omp.composite",
	}
)

func refuseClauses(op *ir.Op, also ...string) error {
	for _, name := range slices.Concat(operandClauses, also) {
		if len(op.Group(name)) > 0 {
			return unsupported("the clause '" + name + "'")
		}
	}
	for _, name := range attrClauses {
		if op.Attrs.Has(name) {
			return unsupported("'" + name + "'")
		}
	}
	return nil
}

// checkParallel refuses a region in which it would show that each thread runs all of it.
func checkParallel(_ *codegen.Module, op *ir.Op) error {
	if err := refuseClauses(op, "reduction"); err != nil {
		return err
	}
	body := op.Body()
	if len(op.Regions[0].Blocks) > 1 || len(body.Args) > 0 || body.Terminator().Name != "omp.terminator" {
		return unsupported("a region with branches or arguments")
	}
	if !slices.ContainsFunc(body.Ops, func(inner *ir.Op) bool { return inner.Name == "omp.wsloop" }) {
		return unsupported("a region with no omp.wsloop")
	}
	for _, inner := range body.Ops {
		if inner.Name != "omp.wsloop" && analysis.FirstWithEffects(inner) != nil {
			return unsupported("'" + inner.WrittenName() + "' outside an omp.wsloop")
		}
	}
	return nil
}

func lowerInPlace(f *codegen.Function, op *ir.Op) { f.Run(op.Body()) }

func verifyWorksharing(m *ir.Module, op *ir.Op) error {
	if ops := op.Body().Ops; len(ops) != 1 || ops[0].Name != "omp.loop_nest" {
		return errors.New("its region must hold one omp.loop_nest and nothing else")
	}
	variables := slices.Concat(op.Group("private"), op.Group("reduction"))
	if err := opdef.Match("its variables are", ir.TypesOf(variables), "its region takes", op.Body().Args); err != nil {
		return err
	}
	recipes, err := reductionsOf(m, op)
	if reduced := op.Group("reduction"); err == nil && len(recipes) != len(reduced) {
		return fmt.Errorf("it reduces %s, but names %d omp.declare_reduction",
			diag.Count(len(reduced), "variable"), len(recipes))
	}
	return err
}

func checkWorksharing(m *codegen.Module, op *ir.Op) error {
	if err := refuseClauses(op); err != nil {
		return err
	}
	switch {
	case op.Parent().Name != "omp.parallel":
		return unsupported("a loop that is not directly in an omp.parallel")
	case slices.ContainsFunc(op.Attrs.Ints("reduction_byref"), func(byRef int64) bool { return byRef != 0 }):
		return unsupported("a reduction that is 'byref'")
	case slices.Contains(loadReductions(m, op), nil):
		return ir.ErrReported
	}
	for _, variable := range op.Group("reduction") {
		if !common.LLVMPointer.Has(variable.Type) {
			return unsupported("a reduction into " + variable.Type.String())
		}
	}
	return nil
}
