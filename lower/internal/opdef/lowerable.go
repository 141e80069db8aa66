package opdef

import (
	"iter"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// CheckLowerable refuses each op in a verified top-level op that cannot be lowered for the target. It runs after the
// passes, so an op that one of them replaces need not be lowerable.
func CheckLowerable(m *codegen.Module, top *ir.Op) Findings {
	return checkLowerable(m, top, func(*ir.Op) bool { return true })
}

// CheckSoundOps is CheckLowerable for an op that failed verification, so that one run shows all its mistakes. It leaves
// out the ops that are at fault, and those that a pass may have been going to replace.
func CheckSoundOps(m *codegen.Module, top *ir.Op) Findings {
	return checkLowerable(m, top, func(op *ir.Op) bool {
		if op.Row == nil || !RowOf(op).isLowered() {
			return false
		}
		for values := range typedValues(RowOf(op), op) {
			if bufferize.HasTensors(values) {
				return false
			}
		}
		return true
	})
}

func checkLowerable(m *codegen.Module, top *ir.Op, include func(*ir.Op) bool) Findings {
	c := lowerableCheck{Module: m}
	for op := range top.Walk() {
		if include(op) {
			c.guard(op, func() error { return c.op(op) })
		}
	}
	return c.Findings
}

// isLowered reports whether the op is lowered by itself, or as a part of its parent.
func (r *Row) isLowered() bool {
	return r.Lower != nil || r.Declare != nil || r.Terminator || r.Parents != nil
}

type lowerableCheck struct {
	*codegen.Module
	Findings
	recent [4]ir.Type // the last types found lowerable, which are quicker to search than the module's table
}

func (c *lowerableCheck) op(op *ir.Op) error {
	row := RowOf(op)
	if !row.isLowered() {
		return errUnknownOp
	}
	for values := range typedValues(row, op) {
		if err := c.values(values); err != nil {
			return err
		}
	}
	if row.Lowerable != nil {
		if err := row.Lowerable(c.Module, row.subject(op)); err != nil {
			return err
		}
	}
	if row.Dropped != nil {
		c.warn(op, row.Dropped(c.Module, op)...)
	}
	return nil
}

func (c *lowerableCheck) values(values []*ir.Value) error {
	for _, value := range values {
		if slices.Contains(c.recent[:], value.Type) {
			continue
		}
		if _, err := c.Represent(value.Type); err != nil {
			return err
		}
		copy(c.recent[1:], c.recent[:])
		c.recent[0] = value.Type
	}
	return nil
}

// typedValues yields the lists of values whose types op answers for: its own, and the arguments of its blocks.
func typedValues(row *Row, op *ir.Op) iter.Seq[[]*ir.Value] {
	return func(yield func([]*ir.Value) bool) {
		if row.ForeignTypes || !yield(op.Operands) || !yield(op.Results) {
			return
		}
		for _, region := range op.Regions {
			for _, block := range region.Blocks {
				if !yield(block.Args) {
					return
				}
			}
		}
	}
}
