package threads

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file emits, before a loop, an estimate of the work of its middle trip.

const (
	// unknownWork makes two trips worth sharing. A needless team costs microseconds, and a missing one may cost hours.
	unknownWork = Worthwhile / 2
	// lanesAtOnce is about how many lanes or points of a nest one instruction does.
	lanesAtOnce = 4
	// longestChain bounds the ops, one after another, that are computed early for the sake of a size.
	longestChain = 32
)

// An estimator computes the sizes in a body early, where that is safe.
type estimator struct {
	f *codegen.Function
	Loop
	early map[*ir.Value]state // of the values in the body that have been met
}

type state int

const (
	computed state = iota // as is every value from outside
	untried
	unavailable
)

func workOfTrip(f *codegen.Function, l Loop) llbuild.Value {
	e := estimator{f, l, map[*ir.Value]state{}}
	return f.Freeze(e.middleTrip(l.Op, l.Ranges))
}

func (e *estimator) middleTrip(loop *ir.Op, ranges []codegen.Range) llbuild.Value {
	for dim, r := range ranges {
		counter := loop.Body().Args[dim]
		e.f.Set(counter, nth(e.f, r, e.f.UDiv(r.Trips, number(2))))
		e.early[counter] = computed
	}
	return e.region(loop.Regions[0])
}

func (e *estimator) region(region *ir.Region) llbuild.Value {
	if isCyclic(region) {
		return number(unknownWork)
	}
	for _, block := range region.Blocks {
		for _, arg := range block.Args {
			if _, isCounter := e.early[arg]; !isCounter {
				e.early[arg] = unavailable
			}
		}
		for _, op := range block.Ops {
			for _, result := range op.Results {
				e.early[result] = untried
			}
		}
	}
	fixed, varying := int64(1), number(0)
	for _, block := range region.Blocks {
		for _, op := range block.Ops {
			work := e.op(op)
			if n, known := llbuild.Known(work); known {
				fixed += n
			} else {
				varying = e.f.Add(varying, work)
			}
		}
	}
	if fixed >= unknownWork {
		return number(fixed)
	}
	return e.f.Add(varying, number(fixed))
}

func isCyclic(region *ir.Region) bool {
	return len(region.Blocks) > 1 && analysis.NewFlowGraph(region).Cyclic
}

func (e *estimator) op(op *ir.Op) llbuild.Value {
	switch {
	case opdef.RowOf(op).Ranges != nil:
		return e.countedLoop(op)
	case op.Name == nest.RunOp:
		return e.nest(nest.Of(op))
	case op.Is(ir.Call):
		return number(calleeOf(e.f.Module, op, deepestCall).work)
	case sweepsMemory(op):
		return e.sweep(op)
	case isLoop(op):
		return number(unknownWork)
	}
	work := number(ownWork(op))
	for _, region := range op.Regions {
		work = e.f.Add(work, e.region(region))
	}
	return work
}

// isLoop leaves out an op that only holds blocks, which its region's own branches may repeat.
func isLoop(op *ir.Op) bool {
	return op.Is(ir.Repeats) && (len(op.Operands) > 0 || len(op.Regions) > 1)
}

// sweepsMemory reports whether op works on whole memrefs, as a copy does.
func sweepsMemory(op *ir.Op) bool {
	isNoMemRef := func(v *ir.Value) bool { return !ir.Is[*ir.MemRefType](v.Type) && !ir.Is[*ir.UnrankedType](v.Type) }
	return op.Effects()&ir.Writes != 0 && len(op.Operands) > 0 && !slices.ContainsFunc(op.Operands, isNoMemRef) &&
		!op.Is(ir.Repeats|ir.ElementAccess)
}

// ownWork is that of an op that runs once, without its regions.
func ownWork(op *ir.Op) int64 {
	if op.Is(ir.ConstantLike | ir.AnyView | ir.Measures) {
		return 0
	}
	if op.Effects()&ir.Frees != 0 { // and so the allocation too
		return libraryWork
	}
	lanes := int64(1)
	for _, v := range slices.Concat(op.Operands, op.Results) {
		if ir.IsVector(v.Type) {
			count, _ := v.Type.(*ir.ShapedType).Shape.Elements()
			lanes = max(lanes, count)
		}
	}
	return max(lanes/lanesAtOnce, 1)
}

func (e *estimator) countedLoop(op *ir.Op) llbuild.Value {
	bounds := op.Operands[:len(op.Operands)-len(op.Group("initial"))]
	if !e.computeAll(bounds, longestChain) {
		return number(unknownWork)
	}
	var ranges []codegen.Range
	compute := func() { ranges = opdef.RowOf(op).Ranges(e.f, op) }
	if !e.f.Speculate(false, compute) {
		return number(unknownWork)
	}
	work := e.middleTrip(op, ranges)
	for _, r := range ranges {
		work = repeated(e.f.Builder, work, r.Trips)
	}
	return work
}

func (e *estimator) nest(n *nest.Nest) llbuild.Value {
	f := e.f
	ops := int64(len(n.Body.Ops) + len(n.Inputs) + len(n.Outputs))
	factors := []llbuild.Value{number(max(ops/lanesAtOnce, 1))}
	for _, extent := range n.Extents {
		trips := f.Index(extent.Constant)
		for _, term := range extent.Terms {
			if !e.compute(term.Value, longestChain) {
				return number(unknownWork)
			}
			trips = f.Add(trips, f.Mul(f.Scalar(term.Value), f.Index(term.Factor)))
		}
		factors = append(factors, trips)
	}
	return Product(f.Builder, factors...)
}

func (e *estimator) sweep(op *ir.Op) llbuild.Value {
	memref := op.Operands[0]
	t, isRanked := memref.Type.(*ir.MemRefType)
	switch {
	case isRanked && ir.CountDynamic(t.Shape) == 0:
		return Product(e.f.Builder, e.f.Mixed(t.Shape, nil)...)
	case isRanked && e.compute(memref, longestChain):
		return Product(e.f.Builder, e.f.View(memref).Sizes()...)
	}
	return number(unknownWork)
}

func (e *estimator) computeAll(values []*ir.Value, reach int) bool {
	return !slices.ContainsFunc(values, func(v *ir.Value) bool { return !e.compute(v, reach) })
}

// compute lowers the op that defines a value here, if it can. It is lowered again in its own place.
func (e *estimator) compute(v *ir.Value, reach int) bool {
	if e.early[v] != untried {
		return e.early[v] == computed && e.f.Has(v)
	}
	op, outcome := v.Def, unavailable
	steady := e.Steady != nil && e.Steady(op)
	eligible := reach > 0 && len(op.Regions) == 0 && (op.Effects() == 0 || steady)
	lower := func() { e.f.LowerOps([]*ir.Op{op}) }
	if eligible && e.computeAll(op.Operands, reach-1) && e.f.Speculate(steady, lower) {
		outcome = computed
	}
	for _, result := range op.Results {
		e.early[result] = outcome
	}
	return outcome == computed && e.f.Has(v)
}
