package affine

import (
	"errors"
	"fmt"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/scalar"
)

func verifyApply(_ *ir.Module, op *ir.Op) error {
	m := mapOf(op, "map")
	if err := checkMap(m, len(op.Operands)); err != nil {
		return err
	}
	if len(m.Results) != 1 {
		return fmt.Errorf("the map must have 1 result, not %d", len(m.Results))
	}
	return nil
}

// verifyApplySymbols lets any index through, since the op is also used outside affine loops, but not a dimension as a
// symbol.
func verifyApplySymbols(roles *analysis.Roles, op *ir.Op) error {
	for _, v := range op.Operands[mapOf(op, "map").Dims:] {
		if roles.ClaimOf(v).Role == analysis.Dimension {
			return notSymbol(v)
		}
	}
	return nil
}

func verifyExtreme(_ *ir.Module, op *ir.Op) error {
	if len(mapOf(op, "map").Results) == 0 {
		return errors.New("the map must have at least 1 result")
	}
	return checkMap(mapOf(op, "map"), len(op.Operands))
}

// checkBasis checks the sizes of rank dimensions. The outermost size is optional, as nothing depends on it.
func checkBasis(op *ir.Op, rank int, dynamic []*ir.Value) error {
	basis := op.Attrs.Ints("static_basis")
	if len(basis) != rank && len(basis) != rank-1 {
		return fmt.Errorf("for %s the basis needs %d or %d sizes, not %d",
			diag.Count(rank, "index"), rank, rank-1, len(basis))
	}
	if open := ir.CountDynamic(basis); open != len(dynamic) {
		return fmt.Errorf("'static_basis' calls for %s, not %d", diag.Count(open, "operand"), len(dynamic))
	}
	return nil
}

// innerSizes returns the size of every dimension but the outermost.
func innerSizes(f *codegen.Function, op *ir.Op, rank int, dynamic []*ir.Value) []llbuild.Value {
	basis := f.Mixed(op.Attrs.Ints("static_basis"), dynamic)
	return basis[len(basis)-(rank-1):]
}

func verifyDelinearize(_ *ir.Module, op *ir.Op) error {
	for _, size := range op.Attrs.Ints("static_basis") {
		if size <= 0 && size != ir.Dynamic {
			return fmt.Errorf("the sizes of the basis must be positive, but one is %d", size)
		}
	}
	return checkBasis(op, len(op.Results), op.Operands[1:])
}

func lowerDelinearize(f *codegen.Function, op *ir.Op) {
	rest, sizes := f.Scalar(op.Operands[0]), innerSizes(f, op, len(op.Results), op.Operands[1:])
	for dim := len(sizes); dim > 0; dim-- {
		division := scalar.Divide(f.Builder, rest, sizes[dim-1])
		f.Set(op.Results[dim], division.Mod())
		rest = division.Floor()
	}
	f.Set(op.Results[0], rest)
}

func verifyLinearize(_ *ir.Module, op *ir.Op) error {
	if len(op.Segment(0)) == 0 {
		return errors.New("it needs at least 1 index")
	}
	return checkBasis(op, len(op.Segment(0)), op.Segment(1))
}

func lowerLinearize(f *codegen.Function, op *ir.Op) {
	indices := f.Scalars(op.Segment(0))
	position := indices[0]
	for i, size := range innerSizes(f, op, len(indices), op.Segment(1)) {
		position = f.Add(f.Mul(position, size), indices[i+1])
	}
	f.Set(op.Result(), position)
}
