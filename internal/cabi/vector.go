package cabi

import (
	"fmt"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// A CVector is how C lays out a vector in memory.
type CVector struct {
	Lane string
	// Sizes are those of an array of lanes with this layout. The last takes in the padding of a row.
	Sizes ir.Shape
	// Bytes is the vector_size of a vector that is one of GNU C's, and else 0.
	Bytes int64
}

// CVectorOf returns the layout of t, unless it is no vector or C has no type for its lanes.
func CVectorOf(target *llbuild.Target, t ir.Type) (c CVector, ok bool) {
	if !ir.IsVector(t) {
		return c, false
	}
	vector := t.(*ir.ShapedType)
	width := ir.BitWidth(vector.Elem)
	if vector.Elem == ir.Index {
		width = int(target.IndexType.BitSize)
	}
	if !isExactInteger(width) {
		return c, false
	}
	c.Lane, c.Sizes = CStored(target, vector.Elem).Name, append(ir.Shape{}, vector.Shape...)
	if vector.Rank() == 0 {
		c.Sizes = ir.Shape{1}
	}
	last := len(c.Sizes) - 1
	length := c.Sizes[last]
	rowBytes := target.SizeOf(types.NewVector(uint64(length), llbuild.IntType(width)))
	c.Sizes[last] = rowBytes * 8 / int64(width)
	// The alignment of a wider one depends on the compiler and its flags.
	const widest = 16
	if vector.Rank() == 1 && c.Sizes[last] == length && rowBytes <= widest {
		c.Bytes = rowBytes
	}
	return c, true
}

// checkVector returns why C and LLVM would not pass a vector alike. Earlier arguments have taken some registers.
func checkVector(target *llbuild.Target, t *ir.ShapedType, registersTaken int) error {
	const registers = 8
	c, _ := CVectorOf(target, t)
	switch {
	case !target.PassesVectors:
		return fmt.Errorf("on this target C and LLVM do not pass %s alike; use a memref", t)
	case c.Bytes < 8 || t.Shape[0] == 1 || t.Elem == ir.F16 || t.Elem == ir.BF16:
		return fmt.Errorf("%s is not passed by C as it is by LLVM; use a memref", t)
	case c.Bytes == 8 && registersTaken >= registers: // LLVM widens it to 16 bytes on x86-64
		return fmt.Errorf("%s is not passed by C as it is by LLVM after %d floats and vectors", t, registers)
	}
	return nil
}

// checkVectors checks the vectors that f takes and returns by value.
func (f Function) checkVectors(target *llbuild.Target) error {
	taken := 0
	for _, t := range f.Type.Inputs {
		if part, count := ir.ScalarsOf(t); ir.Is[*ir.FloatType](part) {
			taken += count
		} else if ir.IsVector(t) {
			if err := checkVector(target, t.(*ir.ShapedType), taken); err != nil {
				return err
			}
			taken++
		}
	}
	for _, t := range f.Type.Results {
		if ir.IsVector(t) {
			if err := checkVector(target, t.(*ir.ShapedType), 0); err != nil {
				return err
			}
		}
	}
	return nil
}
