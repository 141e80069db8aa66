// Package fir lowers flang's FIR, with flang's data layout, symbol names and calling convention on x86-64 Linux.
package fir

import (
	"maps"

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
	return all
}
