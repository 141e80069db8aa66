package loops

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/scalar"
)

// Lower emits the op of a nest.
func Lower(f *codegen.Function, op *ir.Op) {
	n := nest.Of(op)
	evaluate := func(l nest.Linear, point []llbuild.Value) llbuild.Value {
		sum := f.Index(l.Constant)
		for _, term := range l.Terms {
			sum = f.Add(sum, f.Mul(f.Scalar(term.Value), f.Index(term.Factor)))
		}
		for loop := range point {
			sum = f.Add(sum, f.Mul(point[loop], f.Index(l.Factor(loop))))
		}
		return sum
	}
	old := Nest{Pure: !n.AsWritten}
	for loop, extent := range n.Extents {
		old.Extents = append(old.Extents, f.Max(evaluate(extent, nil), f.Index(0)))
		old.Counted = append(old.Counted, loop)
	}
	used := false
	for op := range n.Body.Walk() {
		for _, v := range op.Operands {
			for _, counter := range n.Arguments().Counters {
				used = used || v == counter
			}
		}
	}
	if !used {
		old.Counted = nil
	}
	for i, access := range n.Accesses() {
		view, at := f.View(access.MemRef), &ir.AffineMap{Dims: len(n.Extents)}
		for dim, index := range access.Indices {
			e := ir.Constant(index.Constant)
			for loop, factor := range index.Factors {
				e = ir.Combine(ir.AffineAdd, e, ir.Combine(ir.AffineMul, ir.Dim(loop), ir.Constant(factor)))
			}
			at.Results = append(at.Results, e)
			if len(index.Terms) > 0 {
				start := evaluate(nest.Linear{Terms: index.Terms}, nil)
				view = view.Window(dim, start, f.Sub(view.Size(dim), start))
			}
		}
		operand := Operand{View: view, At: at}
		if i < len(n.Inputs) {
			old.Inputs = append(old.Inputs, operand)
		} else {
			old.Outputs = append(old.Outputs, operand)
		}
	}
	old.Body = func(point, elements []llbuild.Value) (results []llbuild.Value) {
		args := make([]codegen.Value, len(n.Extents))
		for loop := range point {
			args[loop] = point[loop]
		}
		for _, element := range elements {
			args = append(args, element)
		}
		for _, result := range f.Run(n.Body, args...) {
			results = append(results, result.(llbuild.Value))
		}
		return results
	}
	if len(n.Constraints) == 0 {
		old.Emit(f)
		return
	}
	RowMajor(f, old.Extents, func(point []llbuild.Value) {
		inside := llbuild.Value(llbuild.Bool(true))
		for _, constraint := range n.Constraints {
			inside = f.And(inside, f.Compare(enum.IPredSGE, evaluate(constraint, point), f.Index(0)))
		}
		f.If(inside, func() { old.visitPoint(f, point) })
	})
	_ = scalar.Affine
}

// RowMajor runs body for the points inside some extents, the last coordinate fastest.
func RowMajor(f *codegen.Function, extents []llbuild.Value, body func(point []llbuild.Value)) {
	countAll(f, extents, nil, body)
}
