// Package loops emits nests as package schedule has planned them, and versions the input's other inner loops.
//
// Whatever order it picks gives the bits of the plain, row-major one, unless the body's flags allow a sum to be
// regrouped. Points that update the same element keep their order, and so do all points unless the views are found not
// to overlap.
package loops

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/analysis"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/schedule"
)

// A nest with more operands stays plain, since comparing them takes code for every pair.
const mostOperands = 16

// Lower emits the op of a nest.
func Lower(f *codegen.Function, op *ir.Op) {
	n := binding{Nest: nest.Of(op), f: f}
	for _, extent := range n.Extents {
		n.extents = append(n.extents, n.trips(extent))
	}
	switch {
	case slices.ContainsFunc(n.extents, func(extent llbuild.Value) bool { return llbuild.Is(extent, 0) }):
	case len(n.Accesses()) > mostOperands || n.AsWritten && (f.Checking() || n.storesScalar()):
		n.plain()
	case n.AsWritten:
		n.space().kernel(schedule.InOrder{}, space.inOrder)
	case f.Checking() || n.Constraints != nil:
		// A tile may touch any element of the box around a triangle.
		either(f, n.inBounds(), func() { n.space().emit() }, n.plain)
	default:
		n.space().emit()
	}
}

// Copy gives what copying each element in row-major order gives, even if the views overlap.
func Copy(f *codegen.Function, source, target *descriptor.View, sizes []llbuild.Value) {
	s := space{f: f, inputs: 1, views: []*descriptor.View{source.WithSizes(sizes), target.WithSizes(sizes)}}
	if f.PlainLoops || len(sizes) > nest.MostLoops {
		s.inOrder()
		return
	}
	for _, view := range s.views {
		s.typical = append(s.typical, typicalStrides(view))
	}
	s.emit()
}

// A binding is a nest in the function that is being lowered.
type binding struct {
	*nest.Nest
	f       *codegen.Function
	extents []llbuild.Value
}

// storesScalar reports whether an output is one element. That may be a variable, which a call would force into memory.
func (n binding) storesScalar() bool {
	return slices.ContainsFunc(n.Outputs, func(output nest.Access) bool {
		return !slices.ContainsFunc(output.Indices, nest.Linear.Varies)
	})
}

func (n binding) trips(extent nest.Linear) llbuild.Value {
	isSize := func(t nest.Term) bool { return t.Factor > 0 && t.Value.Def.Is(ir.Measures) }
	if extent.Constant == 0 && len(extent.Terms) == 1 && isSize(extent.Terms[0]) {
		return n.at(extent, nil)
	}
	return n.f.Max(n.at(extent, nil), n.f.Index(0))
}

// at evaluates a sum at a point, or with none at the first.
func (n binding) at(l nest.Linear, point []llbuild.Value) llbuild.Value {
	f := n.f
	sum := f.Index(l.Constant)
	for _, term := range l.Terms {
		sum = f.Add(sum, f.Mul(f.Scalar(term.Value), f.Index(term.Factor)))
	}
	for loop, counter := range point {
		sum = f.Add(sum, f.Mul(counter, f.Index(l.Factor(loop))))
	}
	return sum
}

func (n binding) indices(sums []nest.Linear) (indices []descriptor.Progression) {
	for _, sum := range sums {
		index := descriptor.Progression{First: n.at(sum, nil)}
		for loop := range n.extents {
			index.Steps = append(index.Steps, sum.Factor(loop))
		}
		indices = append(indices, index)
	}
	return indices
}

// plain emits the nest by its definition, and checks each index if that is wanted.
func (n binding) plain() {
	f := n.f
	visit := func(point []llbuild.Value) {
		var args []codegen.Value
		var addresses []llbuild.Value
		for _, counter := range point {
			args = append(args, counter)
		}
		for _, access := range n.Accesses() {
			var indices []llbuild.Value
			for _, index := range access.Indices {
				indices = append(indices, n.at(index, point))
			}
			addresses = append(addresses, f.View(access.MemRef).Element(indices...))
			args = append(args, f.LoadAt(addresses[len(addresses)-1], access.Elem(), 0))
		}
		for i, element := range f.Run(n.Body, args...) {
			f.StoreAt(addresses[len(n.Inputs)+i], n.Outputs[i].Elem(), element, 0)
		}
	}
	RowMajor(f, n.extents, func(point []llbuild.Value) {
		inside := llbuild.Value(llbuild.Bool(true))
		for _, constraint := range n.Constraints {
			inside = f.And(inside, f.Compare(enum.IPredSGE, n.at(constraint, point), f.Index(0)))
		}
		when(f, inside, func() { visit(point) })
	})
}

// inBounds returns whether every index lies in its dimension at all points inside the extents.
func (n binding) inBounds() llbuild.Value {
	all := llbuild.Value(llbuild.Bool(true))
	for _, access := range n.Accesses() {
		all = n.f.And(all, n.f.View(access.MemRef).Covers(n.indices(access.Indices), n.extents))
	}
	return all
}

// space leaves out the inputs and counters that the body ignores, and the inputs that are another operand over again.
func (n binding) space() space {
	f, args := n.f, n.Arguments()
	isUsed := usedIn(n.Body)
	var accesses []nest.Access
	var params []*ir.Value
	same := map[*ir.Value]*ir.Value{}
	for i, input := range n.Inputs {
		output, earlier := slices.IndexFunc(n.Outputs, input.Equal), slices.IndexFunc(accesses, input.Equal)
		switch {
		case !isUsed[args.Inputs[i]]:
		case output >= 0:
			same[args.Inputs[i]] = args.Outputs[output]
		case earlier >= 0:
			same[args.Inputs[i]] = params[earlier]
		default:
			accesses, params = append(accesses, input), append(params, args.Inputs[i])
		}
	}
	s := space{f: f, inputs: len(accesses), apart: n.Apart || n.isApart(accesses)}
	for _, access := range append(accesses, n.Outputs...) {
		memref, indices := f.View(access.MemRef), n.indices(access.Indices)
		view := memref.Along(indices, n.extents)
		s.views = append(s.views, view)
		s.typical = append(s.typical, typicalAlong(view, memref, indices))
		s.constants = append(s.constants, constantOf(f, access.MemRef))
	}
	params = append(params, args.Outputs...)
	for loop, counter := range args.Counters {
		if isUsed[counter] {
			s.counters = append(s.counters, n.counter(nest.Counter(loop)))
			params = append(params, counter)
		}
	}
	for _, constraint := range n.Constraints {
		s.constraints = append(s.constraints, n.counter(constraint))
	}
	s.body, s.captured = isolate(f, n.Body, params, same, s.inputs)
	s.sorted = isRowMajor(n.Outputs[0])
	s.distinct = !slices.ContainsFunc(n.Outputs, func(output nest.Access) bool { return !isDistinct(output) })
	return s
}

func (n binding) counter(l nest.Linear) *descriptor.View {
	return descriptor.Counter(n.f.Builder, n.indices([]nest.Linear{l})[0], n.extents)
}

// isApart reports whether it is known now that no output shares memory with another operand.
func (n binding) isApart(inputs []nest.Access) bool {
	for i, output := range n.Outputs {
		for _, other := range slices.Concat(inputs, n.Outputs[:i]) {
			if analysis.MayOverlap(output.MemRef, other.MemRef) {
				return false
			}
		}
	}
	return true
}

// isDistinct reports whether points that differ in a loop which moves an access are sure to reach different elements.
func isDistinct(access nest.Access) bool {
	mixesLoops := func(index nest.Linear) bool {
		return len(slices.DeleteFunc(slices.Clone(index.Factors), func(factor int64) bool { return factor == 0 })) > 1
	}
	return access.MemRef.Type.(*ir.MemRefType).Layout == nil && !slices.ContainsFunc(access.Indices, mixesLoops)
}

// isRowMajor reports whether an access is sure to have its smallest strides in the last loops.
func isRowMajor(access nest.Access) bool {
	return isDistinct(access) && slices.EqualFunc(access.Indices, nest.Counters(len(access.Indices)), nest.Linear.Equal)
}
