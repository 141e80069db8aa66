// Package fir lowers flang's FIR, with flang's data layout, symbol names and calling convention on x86-64 Linux.
package fir

import (
	"maps"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/ops"
)

// Dialect is FIR, and the fused forms that flang's code generator rewrites it to.
var Dialect = &ops.Dialect{
	Prefixes:    []string{"fir", "fircg"},
	Ops:         allOps,
	Type:        represent,
	CheckModule: checkTarget,
	Convention:  convention,
}

func allOps() ops.Table {
	all := ops.Table{}
	for _, topic := range []func() ops.Table{
		aggregateOps, callOps, characterOps, complexOps, concurrentOps, convertOps, coordinateOps, emboxOps,
		globalOps, loopOps, memoryOps, packOps, polymorphicOps, queryOps, selectOps, shapeOps,
	} {
		maps.Copy(all, topic())
	}
	// flang prints many of these for nothing, and relies on their removal: the box may be absent, the array too large.
	for _, name := range []string{
		"fir.address_of", "fir.alloca", "fir.box_addr", "fir.convert", "fir.coordinate_of", "fir.declare", "fir.embox",
		"fir.load", "fir.rebox", "fircg.ext_declare", "fircg.ext_embox", "fircg.ext_rebox",
	} {
		def := all[name]
		def.Pure = isPure
		all[name] = def
	}
	return all
}

// isPure makes exceptions of a volatile load, and of what may fail a run-time check.
func isPure(f *ops.Function, op *ir.Op) bool {
	switch op.Name {
	case "fir.load":
		return !f.Checking() && !isVolatile(op.Operands[0])
	case "fir.coordinate_of":
		return !f.Checking()
	case "fir.embox", "fir.rebox", "fircg.ext_embox", "fircg.ext_rebox":
		if f.Checking() {
			s, _ := readSection(f.Module, op)
			return !s.selects()
		}
	}
	return true
}
