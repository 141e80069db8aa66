package fir

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/numeric"
	"github.com/memlower/memlower/lower/internal/opdef"
)

var floatComplex = opdef.Class{Name: "a complex number of floats", Has: func(t ir.Type) bool {
	pair, ok := t.(*ir.ComplexType)
	return ok && ir.Is[*ir.FloatType](pair.Elem)
}}

func complexOps() opdef.Table {
	one, two := opdef.Groups{floatComplex}, opdef.Groups{floatComplex, floatComplex}
	arithmetic := func(mnemonic string, operands opdef.Groups, summary string) opdef.Row {
		return opdef.Row{
			Summary: summary, Operands: operands, Results: one, Effects: ir.Pure, Verify: opdef.SameTypes,
			Lower: func(f *codegen.Function, op *ir.Op) { lowerComplex(f, op, mnemonic) },
		}
	}
	return opdef.Table{
		"fir.addc": arithmetic("add", two, "Adds complex numbers."),
		"fir.subc": arithmetic("sub", two, "Subtracts complex numbers."),
		"fir.mulc": arithmetic("mul", two, "Multiplies complex numbers."),
		"fir.divc": arithmetic("div", two, "Divides complex numbers."),
		"fir.negc": arithmetic("neg", one, "Negates a complex number."),
		"fir.cmpc": {
			Summary:  "Compares complex numbers, with `oeq` or `une`.",
			Operands: two, Results: opdef.Groups{opdef.Bool},
			Attrs:   opdef.Attrs{opdef.Required("predicate", opdef.EnumAttr(ir.FloatPredicates)).Discardable()},
			Effects: ir.Pure,
			Verify:  verifyComplexComparison,
			Lower:   func(f *codegen.Function, op *ir.Op) { lowerComplex(f, op, complexComparisons[predicateOf(op)]) },
		},
	}
}

var complexComparisons = map[string]string{"oeq": "eq", "une": "neq"}

func predicateOf(op *ir.Op) string { return ir.FloatPredicates[op.Attrs.Int("predicate")] }

func verifyComplexComparison(_ *ir.Module, op *ir.Op) error {
	if complexComparisons[predicateOf(op)] == "" {
		return fmt.Errorf(`complex numbers are compared with "oeq" or "une", not %q`, predicateOf(op))
	}
	return opdef.AllSame(op.Operands)
}

func lowerComplex(f *codegen.Function, op *ir.Op, mnemonic string) {
	t := op.Operands[0].Type.(*ir.ComplexType)
	f.Set(op.Result(), numeric.Complex(f.Builder, mnemonic, t, f.Scalars(op.Operands), op.Attrs))
}
