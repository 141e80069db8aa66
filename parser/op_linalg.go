package parser

import "github.com/memlower/memlower/internal/ir"

func init() { register("linalg", linalgDialect) }

func linalgDialect() dialect {
	table := structuredOps()
	table["linalg.pack"] = form[packForm]()
	table["linalg.unpack"] = form[unpackForm]()
	table["linalg.range"] = form[rangeForm]()
	table["linalg.slice"] = form[sliceForm]()
	table["linalg.transpose"] = opSyntax{custom: readLinalgTranspose}
	return dialect{ops: table, types: map[string]typeSyntax{"linalg.range": plainType(ir.Range)}}
}

// readLinalgTranspose reads the view, which starts with its operand, or else the op that copies.
func readLinalgTranspose(b *opBuilder) {
	if b.cursor.peek().kind == valueToken {
		readPart[viewTransposeForm](b).build(b)
	} else {
		readPart[linalgTransposeForm](b).build(b)
	}
}
