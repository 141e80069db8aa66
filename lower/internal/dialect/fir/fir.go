// Package fir lowers flang's FIR, with flang's data layout, symbol names and calling convention on x86-64 Linux.
package fir

import (
	"maps"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is FIR, and the fused forms that flang's code generator rewrites it to.
var Dialect = &opdef.Dialect{
	Prefixes:    []string{"fir", "fircg"},
	Ops:         allOps,
	Type:        represent,
	CheckModule: checkTarget,
	Convention:  convention,
}

func allOps() opdef.Table {
	all := opdef.Table{}
	for _, topic := range []func() opdef.Table{
		aggregateOps, callOps, characterOps, complexOps, concurrentOps, convertOps, coordinateOps, emboxOps,
		globalOps, loopOps, memoryOps, packOps, polymorphicOps, queryOps, selectOps, shapeOps,
	} {
		maps.Copy(all, topic())
	}
	return all
}

// flang prints many ops for nothing, and relies on their removal: the box may be absent, the array too large. These are
// the OnDemand of such ops. One that may fail a run-time check stays.

func always(*codegen.Function, *ir.Op) bool { return true }

func unlessChecked(f *codegen.Function, _ *ir.Op) bool { return !f.Checking() }

func unlessSliceIsChecked(f *codegen.Function, op *ir.Op) bool {
	if !f.Checking() {
		return true
	}
	s, _ := readSection(f.Input, op)
	return !s.selects()
}
