package llvm

import (
	"fmt"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/lanes"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// matrixOps read a vector as the columns of a matrix, one after another.
func matrixOps() opdef.Table {
	size := func(name string) opdef.Attr {
		positive := opdef.IntAttrWhere("a positive number of 32 bits", func(n int64) bool { return 0 < n && n < 1<<31 })
		return opdef.Required(name, positive).Of(ir.I32)
	}
	numbers := integerVector.Or(floatVector)
	return opdef.Table{
		"llvm.intr.matrix.transpose": {
			Summary:  "Transposes a column-major matrix.",
			Operands: opdef.Groups{vector}, Results: opdef.Groups{vector},
			Attrs:   opdef.Attrs{size("rows"), size("columns")},
			Effects: ir.Pure,
			Verify:  verifyTranspose, Lower: lowerTranspose,
		},
		"llvm.intr.matrix.multiply": {
			Summary:  "Multiplies two column-major matrices.",
			Operands: opdef.Groups{numbers, numbers}, Results: opdef.Groups{numbers},
			Attrs:   opdef.Attrs{size("lhs_rows"), size("lhs_columns"), size("rhs_columns")},
			Effects: ir.Pure,
			Verify:  verifyMultiply, Lower: lowerMultiply,
		},
	}
}

// checkMatrices checks the operands and then the result of op, each against its rows and columns.
func checkMatrices(m *ir.Module, op *ir.Op, sizes ...[2]int64) error {
	for i, t := range append(ir.TypesOf(op.Operands), op.Result().Type) {
		rows, columns := sizes[i][0], sizes[i][1]
		if want := withLength(m, op.Operands[0].Type, rows*columns); t != want {
			return fmt.Errorf("a %dx%d matrix must be %s, not %s", rows, columns, want, t)
		}
	}
	return nil
}

func verifyTranspose(m *ir.Module, op *ir.Op) error {
	rows, columns := op.Attrs.Int("rows"), op.Attrs.Int("columns")
	return checkMatrices(m, op, [2]int64{rows, columns}, [2]int64{columns, rows})
}

func lowerTranspose(f *codegen.Function, op *ir.Op) {
	b, v, rows, columns := f.Builder, lanes.Of(f, op.Operands[0]), op.Attrs.Int("rows"), op.Attrs.Int("columns")
	from := v.Layout(b).RowMajor(lanes.Sizes(b, ir.Shape{columns, rows})).Permute([]int{1, 0})
	f.Set(op.Result(), v.Assemble(b, lanes.Move{Source: v, From: from, To: v.Layout(b).RowMajor(from.Sizes())}))
}

func productSizes(op *ir.Op) (rows, inner, columns int64) {
	return op.Attrs.Int("lhs_rows"), op.Attrs.Int("lhs_columns"), op.Attrs.Int("rhs_columns")
}

func verifyMultiply(m *ir.Module, op *ir.Op) error {
	rows, inner, columns := productSizes(op)
	return checkMatrices(m, op, [2]int64{rows, inner}, [2]int64{inner, columns}, [2]int64{rows, columns})
}

// lowerMultiply starts each sum from its first product, as LLVM does.
func lowerMultiply(f *codegen.Function, op *ir.Op) {
	b, t, elem := f.Builder, resultLanes(f, op), ir.ElemOf(op.Result().Type)
	rows, inner, columns := productSizes(op)
	matrix := func(rows, columns int64) *lanes.Type {
		return lanes.NewType(&f.Target, ir.Shape{columns, rows}, t.Elem)
	}
	left := lanes.Of(f, op.Operands[0]).Reshape(matrix(rows, inner)).Reader()
	right := lanes.Of(f, op.Operands[1]).Reshape(matrix(inner, columns)).Reader()
	add, multiply := "addi", "muli"
	if float.Has(elem) {
		add, multiply = "addf", "mulf"
	}
	result := matrix(rows, columns).Generate(b, func(point []llbuild.Value) llbuild.Value {
		column, row := point[0], point[1]
		product := func(k llbuild.Value) llbuild.Value {
			x, y := left([]llbuild.Value{k, row}), right([]llbuild.Value{column, k})
			return scalar.Binary(b, multiply, elem, x, y, nil)
		}
		first := []llbuild.Value{product(b.Index(0))}
		return b.Fold(b.Index(inner-1), first, func(k llbuild.Value, sum []llbuild.Value) []llbuild.Value {
			return []llbuild.Value{scalar.Binary(b, add, elem, sum[0], product(b.Add(k, b.Index(1))), nil)}
		})[0]
	})
	f.Set(op.Result(), result.Reshape(t))
}
