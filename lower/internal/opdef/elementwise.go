package opdef

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/lanes"
)

func (r *Row) onVectors(op *ir.Op) bool { return r.Traits&ir.Elementwise != 0 && lanes.OnVectors(op) }

// isLifted reports whether op applies an elementwise row to vectors or tensors.
func (r *Row) isLifted(op *ir.Op) bool {
	return r.Traits&ir.Elementwise != 0 && len(op.Operands) > 0 && ir.ElemOf(op.Operands[0].Type) != op.Operands[0].Type
}

// subject returns the op that the row's classes and its Verify are written for: one element of op, or op itself.
func (r *Row) subject(op *ir.Op) *ir.Op {
	for r.isLifted(op) {
		op = lanes.OneLane(op)
	}
	return op
}

// TensorRule returns how a verified op is bufferized, or nil.
func TensorRule(op *ir.Op) *bufferize.Rule {
	if row := RowOf(op); !row.isLifted(op) {
		return row.Tensors
	}
	return bufferize.Elementwise
}

// checkShapes checks that all values of an elementwise op on vectors or tensors have the shape of the first.
func checkShapes(types *ir.Types, op *ir.Op) error {
	for _, values := range [...]struct {
		noun string
		list []*ir.Value
	}{{"operand", op.Operands}, {"result", op.Results}} {
		for i, v := range values.list {
			if want := types.Like(op.Operands[0].Type, ir.ElemOf(v.Type)); v.Type != want {
				return fmt.Errorf("%s must be %s, not %s", describe(values.noun, i+1, v), want, v.Type)
			}
		}
	}
	return nil
}
