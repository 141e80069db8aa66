package nest

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

// Fewer trips do not fill a vector.
const fewestTrips = 8

// A sweep is a dimension of a memref that an inner loop moves along.
type sweep struct {
	memref *ir.Value
	dim    int
}

// For lowers a counted loop op, whose body takes the counter and then the carried values.
func For(f *ops.Function, op *ir.Op, less enum.IPred, start, end, step llbuild.Value, initial []*ir.Value) {
	carried := f.Carry(initial)
	version(f, op, ops.Domain{Start: []llbuild.Value{start}, End: []llbuild.Value{end}, Step: []llbuild.Value{step}}, func() []ops.Value {
		return f.For(less, start, end, step, carried, func(i llbuild.Value, carried []ops.Value) []ops.Value {
			return f.Trip(op.Body(), []llbuild.Value{i}, carried)
		})
	})
}

// Parallel lowers a loop op whose body takes the points of a domain.
func Parallel(f *ops.Function, op *ir.Op, domain ops.Domain, carried ops.Carried, body func(point, carried []ops.Value) []ops.Value) {
	version(f, op, domain, func() []ops.Value { return f.ForEachPoint(domain, carried, body) })
}

// version lowers a loop op through emit, which returns its results. If the op is an innermost loop that
// steps through views of unknown stride, it is emitted twice, and once for strides of 1, which LLVM can vectorise.
// The domain has the op's counters, of which the last runs fastest.
func version(f *ops.Function, op *ir.Op, domain ops.Domain, emit func() []ops.Value) {
	var sweeps []sweep
	last := len(domain.Step) - 1
	if !f.PlainLoops && !f.Checking() && last >= 0 && llbuild.Is(domain.Step[last], 1) {
		sweeps = unknownSweeps(f, op.Body(), op.Body().Args[last])
	}
	unit := llbuild.Value(llbuild.Bool(false))
	if len(sweeps) > 0 {
		unit = f.Compare(enum.IPredSGE, f.ToIndex(f.Sub(domain.End[last], domain.Start[last])), f.Index(fewestTrips))
	}
	if llbuild.Is(unit, 0) {
		f.SetAll(op.Results, emit())
		return
	}
	general := make([]ops.Value, len(sweeps))
	for i, s := range sweeps {
		general[i] = f.Get(s.memref)
		unit = f.And(unit, f.View(s.memref).HasStride(s.dim, 1))
	}
	adjacent, strided, end := f.NewBlock("adjacent"), f.NewBlock("strided"), f.NewLabel("endversion", ir.TypesOf(op.Results))
	f.Block.NewCondBr(unit, adjacent, strided)
	f.Enter(adjacent)
	for _, s := range sweeps {
		f.Set(s.memref, f.View(s.memref).WithStride(s.dim, 1))
	}
	f.Goto(end, emit())
	f.Enter(strided)
	for i, s := range sweeps {
		f.Set(s.memref, general[i])
	}
	// LLVM would test for strides of 1 again, and make a vector loop that never runs.
	f.KeepScalar(true, func() { f.Goto(end, emit()) })
	f.SetAll(op.Results, f.Arrive(end))
}

// unknownSweeps returns the sweeps whose stride is unknown. It returns none unless the body is small and only
// computes, loads and stores, and every sweep could have stride 1.
func unknownSweeps(f *ops.Function, body *ir.Block, counter *ir.Value) (sweeps []sweep) {
	moving, inner, hopeless := []*ir.Value{counter}, make([]*ir.Value, 0, 32), false
	moves := func(v *ir.Value) bool { return slices.Contains(moving, v) }
	small := walk(body, func(op *ir.Op) {
		if hopeless {
			return
		}
		if slices.ContainsFunc(op.Operands, moves) {
			moving = append(moving, op.Results...)
		}
		if inner = append(inner, op.Results...); op == op.Block.Ops[0] {
			inner = append(inner, op.Block.Args...)
		}
		memref, dims := movingDims(op, moves)
		switch {
		case memref == nil:
			hopeless = !onlyComputes(op)
		case slices.Contains(inner, memref) || len(dims) > 1:
			hopeless = true
		case len(dims) == 1:
			s, view := sweep{memref, dims[0]}, f.View(memref)
			hopeless = !mayBeAdjacent(view, s.dim) || slices.ContainsFunc(sweeps, func(t sweep) bool { return t.memref == memref && t != s })
			if !llbuild.IsConstant(view.Stride(s.dim)) && !slices.Contains(sweeps, s) {
				sweeps = append(sweeps, s)
			}
		}
	})
	if hopeless || !small {
		return nil
	}
	return sweeps
}

// movingDims returns the memref that op loads from or stores to, if any, and the dimensions whose index moves.
func movingDims(op *ir.Op, moves func(*ir.Value) bool) (memref *ir.Value, dims []int) {
	access := op.Operands
	switch op.Name {
	case "memref.store", "affine.store":
		access = access[1:]
	case "memref.load", "affine.load":
	default:
		return nil, nil
	}
	inputs, at := access[1:], ir.Get[*ir.AffineMap](op.Attrs, "map")
	if strings.HasPrefix(op.Name, "memref.") {
		for dim, index := range inputs {
			if moves(index) {
				dims = append(dims, dim)
			}
		}
		return access[0], dims
	}
	var varies func(*ir.AffineExpr) bool
	varies = func(e *ir.AffineExpr) bool {
		if e.Left != nil {
			return varies(e.Left) || varies(e.Right)
		}
		return e.Kind == ir.AffineDim && moves(inputs[e.Value])
	}
	for dim, index := range at.Results {
		if varies(index) {
			dims = append(dims, dim)
		}
	}
	return access[0], dims
}
