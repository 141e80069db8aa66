package common

import (
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file has the parts of rows by which loops are raised to nests.

// Always is the Speculable of an op that is so whatever its operands.
func Always(*ir.Op) bool { return true }

// Cheap returns the row of an op that is always Speculable.
func Cheap(row opdef.Row) opdef.Row {
	row.Speculable = Always
	return row
}

// Adding returns the row of an addition of integers.
func Adding(row opdef.Row) opdef.Row {
	row.Sum = func(_ *ir.Op, x []nest.Linear) (nest.Linear, bool) { return x[0].Plus(x[1]), true }
	return Cheap(row)
}

// Subtracting returns the row of a subtraction of integers.
func Subtracting(row opdef.Row) opdef.Row {
	row.Sum = func(_ *ir.Op, x []nest.Linear) (nest.Linear, bool) { return x[0].Minus(x[1]), true }
	return Cheap(row)
}

// Multiplying returns the row of a multiplication of integers.
func Multiplying(row opdef.Row) opdef.Row {
	row.Sum = func(_ *ir.Op, x []nest.Linear) (nest.Linear, bool) { return nest.Product(x[0], x[1]) }
	return Cheap(row)
}

// Resizing returns the row of a cast that extends the sign of an integer, or keeps its low bits.
func Resizing(row opdef.Row) opdef.Row {
	row.Sum = func(_ *ir.Op, x []nest.Linear) (nest.Linear, bool) { return x[0], true }
	return Cheap(row)
}

// Dividing returns the row of a division of integers, or of its remainder.
func Dividing(row opdef.Row) opdef.Row {
	row.Speculable = func(op *ir.Op) bool {
		divisor, known := op.Operands[1].ConstantInt()
		return known && divisor > 0
	}
	row.OwnChecks = func(op *ir.Op) bool {
		divisor, known := op.Operands[1].ConstantInt()
		return !known || divisor == 0
	}
	return row
}
