package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/nest"
)

// Fewer trips do not fill a vector.
const fewestTrips = 8

// A sweep is a dimension of a memref that an inner loop moves along.
type sweep struct {
	memref *ir.Value
	dim    int
}

// For lowers a counted loop op, whose body takes the counter and then the carried values.
func For(f *codegen.Function, op *ir.Op, less enum.IPred, start, end, step llbuild.Value, initial []*ir.Value) {
	carried := f.Carry(initial)
	domain := codegen.Domain{Start: []llbuild.Value{start}, End: []llbuild.Value{end}, Step: []llbuild.Value{step}}
	version(f, op, domain, func() []codegen.Value {
		return f.For(less, start, end, step, carried, func(i llbuild.Value, carried []codegen.Value) []codegen.Value {
			return f.Trip(op.Body(), []llbuild.Value{i}, carried)
		})
	})
}

// Parallel lowers a loop op whose body takes the points of a domain.
func Parallel(
	f *codegen.Function, op *ir.Op, domain codegen.Domain, carried codegen.Carried,
	body func(point, carried []codegen.Value) []codegen.Value,
) {
	version(f, op, domain, func() []codegen.Value { return f.ForEachPoint(op.Regions[0], domain, carried, body) })
}

// version lowers a loop op through emit, which returns its results. If the op is an innermost loop that
// steps through views of unknown stride, it is emitted twice, and once for strides of 1, which LLVM can vectorise.
// The domain has the op's counters, of which the last runs fastest.
func version(f *codegen.Function, op *ir.Op, domain codegen.Domain, emit func() []codegen.Value) {
	var sweeps []sweep
	last := len(domain.Step) - 1
	if !f.PlainLoops && !f.Checking() && last >= 0 && llbuild.Is(domain.Step[last], 1) {
		sweeps = unknownSweeps(f, op.Body(), op.Body().Args[last])
	}
	unit := llbuild.Value(llbuild.Bool(false))
	if len(sweeps) > 0 && !nest.SeldomRuns(op) {
		unit = f.Compare(enum.IPredSGE, f.ToIndex(f.Sub(domain.End[last], domain.Start[last])), f.Index(fewestTrips))
	}
	if llbuild.Is(unit, 0) {
		f.SetAll(op.Results, emit())
		return
	}
	general := make([]codegen.Value, len(sweeps))
	for i, s := range sweeps {
		general[i] = f.Get(s.memref)
		unit = f.And(unit, f.View(s.memref).HasStride(s.dim, 1))
	}
	adjacent, strided := f.NewBlock("adjacent"), f.NewBlock("strided")
	end := f.NewLabel("endversion", ir.TypesOf(op.Results))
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
func unknownSweeps(f *codegen.Function, body *ir.Block, counter *ir.Value) (sweeps []sweep) {
	if !nest.IsSmall(body) {
		return nil
	}
	moving, inner := []*ir.Value{counter}, make([]*ir.Value, 0, 32)
	moves := func(v *ir.Value) bool { return slices.Contains(moving, v) }
	for op := range body.Walk() {
		if slices.ContainsFunc(op.Operands, moves) {
			moving = append(moving, op.Results...)
		}
		inner = append(inner, op.Results...)
		if op == op.Block.Ops[0] {
			inner = append(inner, op.Block.Args...)
		}
		if !op.Is(ir.ElementAccess) {
			if !nest.OnlyComputes(op) {
				return nil
			}
			continue
		}
		memref, dims := op.Group("memref")[0], movingDims(op, moves)
		if slices.Contains(inner, memref) || len(dims) > 1 {
			return nil
		}
		if len(dims) == 0 {
			continue
		}
		s, view := sweep{memref, dims[0]}, f.View(memref)
		crosses := slices.ContainsFunc(sweeps, func(other sweep) bool { return other.memref == memref && other != s })
		if crosses || !mayBeAdjacent(view, s.dim) {
			return nil
		}
		if !llbuild.IsConstant(view.Stride(s.dim)) && !slices.Contains(sweeps, s) {
			sweeps = append(sweeps, s)
		}
	}
	return sweeps
}

// movingDims returns the dimensions of an element access whose index moves.
func movingDims(access *ir.Op, moves func(*ir.Value) bool) (dims []int) {
	inputs, at := access.Group("indices"), ir.Get[*ir.AffineMap](access.Attrs, "map")
	if !access.Is(ir.AffineAccess) {
		for dim, index := range inputs {
			if moves(index) {
				dims = append(dims, dim)
			}
		}
		return dims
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
	return dims
}
