package fir

import (
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/numeric"
	"github.com/memlower/memlower/lower/internal/opdef"
	"github.com/memlower/memlower/lower/internal/scalar"
	"github.com/memlower/memlower/lower/internal/threads"
)

// This file runs DO CONCURRENT on threads.

func concurrentRanges(f *codegen.Function, loop *ir.Op) (ranges []codegen.Range) {
	for dim, first := range loop.Segment(0) {
		ranges = append(ranges, doRange(f, first, loop.Segment(1)[dim], loop.Segment(2)[dim]))
	}
	return ranges
}

// shareConcurrentLoop lowers a loop for threads, or reports that it has to stay on one.
func shareConcurrentLoop(f *codegen.Function, loop *ir.Op) (lowered bool) {
	reductions, reducible := reductionsOf(loop)
	if !reducible || slices.ContainsFunc(prologueOf(loop), doesMoreThanDeclare) {
		return false
	}
	use := findSharing(f.Module, loop)
	scratch, safe := use.scratchVariables()
	if !safe {
		return false
	}
	plan := threads.Loop{Op: loop, Ranges: concurrentRanges(f, loop), Steady: use.isSteady}.Plan(f)
	if plan == nil {
		return false
	}
	plan.CheckSteps(f, func(step llbuild.Value) { checkLoopStep(f, step) })

	var copied []copiedVariable
	var variables []threads.Variable
	for n, address := range scratch {
		copied = append(copied, newCopiedVariable(f, address))
		variables = append(variables, copied[n].variable())
	}
	for _, r := range reductions {
		variables = append(variables, r.variable(f))
	}
	originals := f.GetAll(scratch)
	finals := plan.Update(variables, func(span threads.Span, copies []llbuild.Value) {
		addresses := make([]codegen.Value, len(copies))
		for n, address := range copies {
			addresses[n] = address
		}
		f.SetAll(scratch, addresses)
		f.LowerOps(prologueOf(loop))
		span.Walk(codegen.Carried{}, func(point, _ []codegen.Value) []codegen.Value {
			lowerConcurrentTrip(f, loop, point, addresses[len(scratch):])
			return nil
		})
	})
	f.SetAll(scratch, originals)

	for n, c := range copied {
		c.storeChanges(finals[n].(llbuild.Value))
	}
	for n, r := range reductions {
		f.StoreAt(f.Scalar(r.address), r.elem, finals[len(scratch)+n], 0)
	}
	return true
}

// prologueOf returns the ops that make the indices of a loop and flang's temporaries, which each piece runs anew.
func prologueOf(loop *ir.Op) []*ir.Op { return loop.Block.Ops[:len(loop.Block.Ops)-1] }

func doesMoreThanDeclare(op *ir.Op) bool {
	return len(op.Regions) > 0 || op.Effects() != 0 && op.Name != "fir.alloca"
}

// A reduction is a scalar in a REDUCE clause. Its fir.declare_reduction is of no use, since flang gives MAX and MIN the
// same one, and likewise IAND, IOR and IEOR.
type reduction struct {
	address   *ir.Value
	elem      ir.Type
	operation string
}

// What the operations of REDUCE do to each kind of type. The logical ones work on truth values.
var (
	integerReductions = map[string]string{
		"add": "addi", "multiply": "muli", "max": "maxs", "min": "mins", "iand": "andi", "ior": "ori", "ieor": "xori",
	}
	floatReductions   = map[string]string{"add": "addf", "multiply": "mulf", "max": "maxnumf", "min": "minnumf"}
	complexReductions = map[string]string{"add": "add", "multiply": "mul"}
	logicalReductions = map[string]string{"and": "andi", "or": "ori", "eqv": "eqv", "neqv": "xori"}
)

func reductionsOf(loop *ir.Op) (list []reduction, known bool) {
	kinds := ir.Get[ir.Array](loop.Attrs, "reduce_attrs")
	if len(kinds) != len(loop.Segment(4)) {
		return nil, false
	}
	for n, address := range loop.Segment(4) {
		if !anyRef.Has(address.Type) {
			return nil, false
		}
		kind, _ := kinds[n].(ir.Dialect)
		r := reduction{address: address, elem: ir.Pointee(address.Type)}
		switch {
		case opdef.Signless.Has(r.elem):
			r.operation = integerReductions[kind.Body]
		case opdef.Float.Has(r.elem):
			r.operation = floatReductions[kind.Body]
		case opdef.Complex.Has(r.elem) && opdef.Float.Has(r.elem.(*ir.ComplexType).Elem):
			r.operation = complexReductions[kind.Body]
		case anyLogical.Has(r.elem):
			r.operation = logicalReductions[kind.Body]
		}
		if r.operation == "" {
			return nil, false
		}
		list = append(list, r)
	}
	return list, true
}

func (r reduction) variable(f *codegen.Function) threads.Variable {
	initial := f.LoadAt(f.Scalar(r.address), r.elem, 0).(llbuild.Value)
	return threads.Variable{
		Type: r.elem, Initial: initial, Neutral: r.neutral(f, initial),
		Combine: func(x, y codegen.Value) codegen.Value { return r.combine(f, x.(llbuild.Value), y.(llbuild.Value)) },
	}
}

func (r reduction) neutral(f *codegen.Function, initial llbuild.Value) llbuild.Value {
	t := initial.Type()
	switch r.operation {
	case "maxs", "mins", "maxnumf", "minnumf", "andi", "ori": // it does no harm to count the initial value again
		return initial
	case "eqv":
		return llbuild.Int(t, 1)
	case "add":
		return llbuild.Zero(t)
	case "mul":
		part := r.elem.(*ir.ComplexType).Elem
		return f.Insert(llbuild.Zero(t), scalar.Identity(part, f.LLVM(part), "mulf"), 0)
	}
	return scalar.Identity(r.elem, t, r.operation)
}

func (r reduction) combine(f *codegen.Function, x, y llbuild.Value) llbuild.Value {
	switch {
	case opdef.Complex.Has(r.elem):
		return numeric.Complex(f.Builder, r.operation, r.elem.(*ir.ComplexType), []llbuild.Value{x, y}, nil)
	case r.operation == "eqv":
		return f.Resize(f.Equal(f.NonZero(x), f.NonZero(y)), x.Type(), false)
	case anyLogical.Has(r.elem):
		return f.Resize(scalar.Reduce(f.Builder, r.operation, ir.I1, f.NonZero(x), f.NonZero(y)), x.Type(), false)
	}
	return scalar.Reduce(f.Builder, r.operation, r.elem, x, y)
}
