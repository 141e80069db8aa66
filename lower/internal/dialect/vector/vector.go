// Package vector lowers the vector dialect, for vectors of fixed length. Package lanes holds their values.
package vector

import (
	"maps"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is vector.
var Dialect = &opdef.Dialect{Prefixes: []string{"vector"}, Type: lanes.Represent, Ops: func() opdef.Table {
	table := opdef.Table{}
	for _, topic := range []func() opdef.Table{
		accessOps,
		gatherOps,
		transferOps,
		maskingOps,
		createOps, positionOps, sliceOps, reshapeOps, shuffleOps, castOps,
		printOps,
		productOps,
		reductionOps,
	} {
		maps.Copy(table, topic())
	}
	return table
}}

// typeOf returns the type of a value that is known to be a vector.
func typeOf(v *ir.Value) *ir.ShapedType { return v.Type.(*ir.ShapedType) }
