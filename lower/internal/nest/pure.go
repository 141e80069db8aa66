package nest

import (
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// largestBody bounds the ops in a body that is emitted more than once.
const largestBody = 200

// IsPure reports whether a block can be the body of a Pure nest.
func IsPure(block *ir.Block) bool {
	pure := true
	return walk(block, func(op *ir.Op) { pure = pure && onlyComputes(op) }) && pure
}

// walk visits the ops of a block and of their regions in order, and reports whether they are few enough to copy.
func walk(block *ir.Block, visit func(*ir.Op)) bool {
	room := largestBody
	var descend func(*ir.Block) bool
	descend = func(block *ir.Block) bool {
		for _, op := range block.Ops {
			if room--; room < 0 {
				return false
			}
			visit(op)
			for _, region := range op.Regions {
				for _, inner := range region.Blocks {
					if !descend(inner) {
						return false
					}
				}
			}
		}
		return true
	}
	return descend(block)
}

func onlyComputes(op *ir.Op) bool {
	switch op.Name {
	case "linalg.index", "linalg.yield", "scf.if", "scf.yield", "scf.reduce", "scf.reduce.return", "scf.forall.in_parallel",
		"affine.apply", "affine.min", "affine.max", "affine.if", "affine.yield", "ub.poison":
		return true
	}
	dialect, _, _ := strings.Cut(op.Name, ".")
	return dialect == "arith" || dialect == "index" || dialect == "math" || dialect == "complex"
}
