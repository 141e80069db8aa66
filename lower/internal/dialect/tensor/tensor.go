// Package tensor is the tensor dialect. None of its ops is lowered: each has a rule that rewrites it to ops on memrefs.
package tensor

import (
	"fmt"
	"maps"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is tensor.
var Dialect = &opdef.Dialect{Prefixes: []string{"tensor"}, Effects: ir.Pure, Ops: func() opdef.Table {
	table := opdef.Table{}
	for _, topic := range []func() opdef.Table{
		elementOps,
		sliceOps,
	} {
		maps.Copy(table, topic())
	}
	return table
}}

var (
	ranked  = opdef.Groups{opdef.Tensor}
	indices = opdef.Index.Many()
)

// typeOf returns the type of a value that is known to be a ranked tensor.
func typeOf(v *ir.Value) *ir.ShapedType { return v.Type.(*ir.ShapedType) }

// checkSizes checks that there is an operand for each size that the type of a result leaves open.
func checkSizes(result *ir.Value, sizes []*ir.Value) error {
	if want := ir.CountDynamic(typeOf(result).Shape); want != len(sizes) {
		return fmt.Errorf("%s needs %s, one for each '?', not %d", result.Type, diag.Count(want, "size operand"), len(sizes))
	}
	return nil
}
