package omp

import (
	"errors"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// The regions of an omp.declare_reduction. The atomic one does what the combiner does, and is unused.
const (
	allocRegion = iota
	initRegion
	combinerRegion
	atomicRegion
	cleanupRegion
)

func reducedType(recipe *ir.Op) ir.Type { return ir.Get[ir.Type](recipe.Attrs, "type") }

func declareReduction(m *codegen.Module, op *ir.Op) (*codegen.Item, error) {
	_, err := m.Represent(reducedType(op))
	return &codegen.Item{}, err
}

func verifyReduction(_ *ir.Module, op *ir.Op) error {
	if len(op.Regions) <= cleanupRegion || op.Regions[initRegion].Empty() || op.Regions[combinerRegion].Empty() {
		return errors.New("it needs an init region and a combiner")
	}
	t := reducedType(op)
	takes := map[int][]ir.Type{initRegion: {t}, combinerRegion: {t, t}}
	if !op.Regions[allocRegion].Empty() {
		takes[initRegion] = takes[combinerRegion]
	}
	for n, role := range []string{initRegion: "init region", combinerRegion: "combiner"} {
		if role == "" {
			continue
		}
		block := op.Regions[n].Entry()
		if err := opdef.Match("its type calls for", takes[n], "its "+role+" takes", block.Args); err != nil {
			return err
		}
		if err := opdef.CheckYield(block, []ir.Type{t}); err != nil {
			return err
		}
	}
	for inner := range op.Walk() {
		if inner.Name == "omp.wsloop" { // which could name this very op
			return errors.New("it cannot hold an omp.wsloop")
		}
	}
	return nil
}

func checkReduction(_ *codegen.Module, op *ir.Op) error {
	if t := reducedType(op); !analysis.IsNumber(t) {
		return unsupported("a reduction of " + t.String())
	}
	if !op.Regions[allocRegion].Empty() || !op.Regions[cleanupRegion].Empty() {
		return unsupported("an alloc or cleanup region")
	}
	return nil
}

// reductionsOf returns the omp.declare_reduction of each variable of an omp.wsloop.
func reductionsOf(m *ir.Module, worksharing *ir.Op) (recipes []*ir.Op, err error) {
	for _, name := range ir.Get[ir.Array](worksharing.Attrs, "reduction_syms") {
		recipe, err := m.Lookup(worksharing, name.(ir.SymbolRef)[0], "omp.declare_reduction")
		if err != nil {
			return nil, err
		}
		recipes = append(recipes, recipe)
	}
	return recipes, nil
}

// loadReductions is reductionsOf with their regions ready to be lowered. One that has a mistake is nil.
func loadReductions(m *codegen.Module, worksharing *ir.Op) []*ir.Op {
	recipes, _ := reductionsOf(m.Input, worksharing)
	for n, recipe := range recipes {
		recipes[n] = m.Load(m.ItemOf(recipe))
	}
	return recipes
}
