// Package linalg lowers the linalg dialect on memrefs, and rewrites its ops on tensors to those.
package linalg

import (
	"maps"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is linalg.
var Dialect = &opdef.Dialect{Prefixes: []string{"linalg"}, Type: representRange, Ops: func() opdef.Table {
	table := structuredOps()
	maps.Copy(table, viewOps())
	maps.Copy(table, packOps())
	table["linalg.transpose"] = withView(table["linalg.transpose"], viewTranspose())
	return table
}}

// withView joins the two forms of linalg.transpose. Only the one that copies has a region.
func withView(copying, view opdef.Row) opdef.Row {
	copying.Summary += " " + view.Summary
	copying.Variant = func(op *ir.Op) *opdef.Row {
		if len(op.Regions) == 0 {
			return &view
		}
		return nil
	}
	return copying
}
