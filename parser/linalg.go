package parser

import "github.com/memlower/memlower/internal/ir"

func init() { register("linalg", linalgDialect) }

func linalgDialect() dialect {
	return dialect{
		ops: map[string]opSyntax{
			"linalg.range":     form[rangeForm](),
			"linalg.slice":     form[sliceForm](),
			"linalg.transpose": form[viewTransposeForm](),
		},
		types: map[string]typeSyntax{"linalg.range": plainType(ir.Range)},
	}
}
