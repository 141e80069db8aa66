package affine

import (
	"fmt"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/analysis"
)

// checkMap checks that a map can be evaluated on this many operands.
func checkMap(m *ir.AffineMap, operands int) error {
	if inputs := m.Dims + m.Symbols; inputs != operands {
		return fmt.Errorf("%s takes %s, not %d", m, diag.Count(inputs, "operand"), operands)
	}
	return nil
}

// An application is a map with its operands: the dimensions, and then the symbols.
type application struct {
	m        *ir.AffineMap
	operands []*ir.Value
}

// checkRoles holds operands to the dialect's rules for dimensions and symbols.
func checkRoles(roles *analysis.Roles, op *ir.Op, applications ...application) (warning error) {
	for _, applied := range applications {
		for i, v := range applied.operands {
			switch claim := roles.ClaimOf(v); {
			case i >= applied.m.Dims && claim.Role != analysis.Symbol:
				return notSymbol(v)
			case claim.Role == analysis.NotAffine:
				return fmt.Errorf("%%%s cannot be a dimension: "+
					"it is not an affine function of affine loop counters and symbols", v.Name)
			case claim.Impure != nil && warning == nil:
				warning = dependsOnEffects(op, v, claim.Impure)
			}
		}
	}
	return warning
}

func notSymbol(v *ir.Value) error {
	return fmt.Errorf("%%%s cannot be a symbol: "+
		"it is neither defined at the top level of the function, nor computed from such indices alone", v.Name)
}

// dependsOnEffects is a warning, because memlower has always lowered such input, and gets it right.
func dependsOnEffects(op *ir.Op, v *ir.Value, impure *ir.Op) error {
	warning := op.Errorf("%%%s is not an affine symbol, because it depends on a region that holds a %s; "+
		"MLIR refuses this, and memlower takes it as an index that may change at any time", v.Name, impure.Name)
	warning.Warning = true
	return warning
}
