// Package linalg lowers the linalg dialect on memrefs.
package linalg

import "github.com/memlower/memlower/lower/internal/ops"

// Dialect is linalg.
var Dialect = &ops.Dialect{Prefixes: []string{"linalg"}, Type: representRange, Ops: func() ops.Table {
	table := viewOps()
	table["linalg.transpose"] = viewTranspose()
	return table
}}
