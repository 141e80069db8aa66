package fir

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file describes DO loops and their loads and stores, so that they can become nests. Those see an array as a
// memref with the dimensions reversed.

// The ops that make such a memref. Each also gives whether it may be used.
const (
	// viewAtOp takes an address, and the size of each dimension of the memref.
	viewAtOp = "nest.view_at"
	// viewOfBoxOp needs strides that are whole elements.
	viewOfBoxOp = "nest.view_of_box"
)

// NestDialect has the ops that only passes make.
var NestDialect = &opdef.Dialect{Prefixes: []string{"nest"}, Effects: ir.Pure, Ops: func() opdef.Table {
	results := opdef.Groups{opdef.Ranked, opdef.Bool}
	return opdef.Table{
		viewAtOp:    {Operands: opdef.Groups{anyRef, anyInteger.Many()}, Results: results, Lower: lowerViewAt},
		viewOfBoxOp: {Operands: opdef.Groups{anyBox}, Results: results, Lower: lowerViewOfBox},
	}
}}

func lowerViewAt(f *codegen.Function, op *ir.Op) {
	address := f.Scalar(op.Operands[0])
	first := f.Module.Ranked(op.Result().Type).StartingAt(f.Builder, address, nil, nil)
	f.SetAll(op.Results, []codegen.Value{first.RowMajor(indicesOf(f, op.Operands[1:])), passesChecks(f, address)})
}

func lowerViewOfBox(f *codegen.Function, op *ir.Op) {
	view, isWhole := openBox(f, op.Operands[0]).Reversed(f.Module.Ranked(op.Result().Type))
	f.SetAll(op.Results, []codegen.Value{view, f.And(isWhole, passesChecks(f, view.Aligned()))})
}

// passesChecks returns whether checkExists would let an array at an address through.
func passesChecks(f *codegen.Function, address llbuild.Value) llbuild.Value {
	if !f.Checking() {
		return llbuild.Bool(true)
	}
	return f.NonZero(address)
}

// loopOfDo leaves a loop with a directive as it is.
func loopOfDo(op *ir.Op) (nest.Loop, bool) {
	only := nest.Between(nest.Symbol(op.Operands[0]), nest.Symbol(op.Operands[1]), nest.Symbol(op.Operands[2]))
	only.Inclusive = true
	loop := nest.Loop{Ranges: []nest.Range{only}, Initial: op.Segment(4)}
	return loop, counterResults(op) == 0 && !op.Attrs.Has("loopAnnotation")
}

// elementAt describes what a load or a store accesses at its last operand.
func elementAt(op *ir.Op) (element nest.Element, ok bool) {
	address := op.Operands[len(op.Operands)-1]
	elem := ir.Pointee(address.Type)
	element.Array.Object, _ = objectOf(address, true)
	if !isElement(address) {
		element.Array.Parts, element.Array.View = []*ir.Value{address}, viewAt(nil, elem)
		return element, true
	}
	s := verifiedSection(address.Def)
	s.shape, s.elem = ir.SplitArray(ir.Pointee(s.base.Type))
	if anyBox.Has(s.base.Type) {
		element.Array.Parts, element.Array.View = []*ir.Value{sameElements(s.base)}, viewOfBox(len(s.shape), elem)
	} else {
		element.Array.Parts, element.Array.View = append([]*ir.Value{s.base}, s.extents...), viewAt(s.shape, elem)
	}
	element.Indices, ok = s.reversedIndices()
	return element, ok && s.elem == elem && !s.narrows() && (!anyBox.Has(s.base.Type) || isPresent(s.base))
}

func isElement(address *ir.Value) bool {
	return address.Def.Is(ir.PartView) && len(address.Def.Group("indices")) > 0
}

// mayLackScalar reports whether a load or a store is of no element, and checkAccess may stop at it.
func mayLackScalar(op *ir.Op) bool {
	address := op.Operands[len(op.Operands)-1]
	return !isElement(address) && !exists(address)
}

// sameElements returns the box that another was made from by changing no more than its bounds. It is in memory already.
func sameElements(box *ir.Value) *ir.Value {
	if def := box.Def; def.Is(ir.NewView) && def.Operands[0].Type == box.Type {
		s := verifiedSection(def)
		if len(s.extents) == 0 && !s.selects() {
			return s.base
		}
	}
	return box
}

// reversedIndices returns the zero-based indices that lowerArrayCoor computes, from the last to the first.
func (s *section) reversedIndices() (indices []nest.Linear, linear bool) {
	isUnsigned := func(v *ir.Value) bool { return zeroExtends(v.Type) }
	if slices.ContainsFunc(slices.Concat(s.indices, s.origins, s.triples), isUnsigned) {
		return nil, false
	}
	for dim, written := range slices.Backward(s.indices) {
		origin := nest.Number(1)
		if len(s.origins) > 0 {
			origin = nest.Symbol(s.origins[dim])
		}
		index := nest.Symbol(written).Minus(origin)
		if len(s.triples) > 0 && !s.isSubscript(dim) {
			step, known := s.triples[3*dim+2].ConstantInt()
			if !known {
				return nil, false
			}
			index = nest.Symbol(s.triples[3*dim]).Minus(origin).PlusTimes(index, step)
		}
		indices = append(indices, index)
	}
	return indices, true
}

// viewAt is for an address, and its extents unless the shape has those. The reach is better than the last one, because
// an array of assumed size has none, and old programs declare it as 1.
func viewAt(shape ir.Shape, elem ir.Type) nest.ViewMaker {
	return func(b *ir.Builder, parts []*ir.Value, reach *ir.Value) (memref, usable *ir.Value) {
		sizes := slices.Clone(parts[1:])
		for len(sizes) < len(shape) {
			sizes = append(sizes, nest.Index(b, max(shape[len(sizes)], 0)))
		}
		if reach != nil {
			sizes[len(sizes)-1] = reach
		}
		slices.Reverse(sizes)
		t := b.Types.MemRef(slices.Repeat(ir.Shape{ir.Dynamic}, len(shape)), elem, nil, nil)
		results := b.Create(viewAtOp, slices.Concat(parts[:1], sizes), []ir.Type{t, ir.I1}).Results
		return results[0], results[1]
	}
}

func viewOfBox(rank int, elem ir.Type) nest.ViewMaker {
	return func(b *ir.Builder, parts []*ir.Value, _ *ir.Value) (memref, usable *ir.Value) {
		unknown := slices.Repeat([]int64{ir.Dynamic}, rank)
		t := b.Types.MemRef(unknown, elem, &ir.Strided{Strides: unknown}, nil)
		results := b.Create(viewOfBoxOp, parts, []ir.Type{t, ir.I1}).Results
		return results[0], results[1]
	}
}

// These tell which ops may run where the program does not run them.

func loadsVariable(op *ir.Op) bool { return exists(op.Operands[0]) }

func readsPresentBox(op *ir.Op) bool {
	box := op.Operands[0]
	return anyBox.Has(box.Type) && isPresent(box)
}

func readsKnownDim(op *ir.Op) bool {
	dim, known := op.Operands[1].ConstantInt()
	rank := descriptor.LayoutOf(boxTypeOf(op.Operands[0].Type)).Rank
	return known && 0 <= dim && dim < int64(rank) && readsPresentBox(op)
}

func selectsField(op *ir.Op) bool {
	base := op.Operands[0]
	return len(op.Operands) == 1 && (!anyBox.Has(base.Type) || isPresent(base))
}

// isPresent reports whether a box is known to be no absent argument.
func isPresent(box *ir.Value) bool {
	for range longestChain {
		switch def := box.Def; {
		case def == nil:
			return false
		case def.Is(ir.NamedView):
			return !isOptional(box)
		case def.Name == "fir.load":
			return exists(def.Operands[0])
		case !def.Is(ir.NewView):
			return false
		case !anyBox.Has(def.Operands[0].Type):
			return true
		}
		box = box.Def.Operands[0]
	}
	return false
}

// exists reports whether an address is known to be that of a variable, or of a component of one.
func exists(address *ir.Value) bool {
	for range longestChain {
		switch def := address.Def; {
		case def == nil || mayBeNull(address):
			return false
		case def.Is(ir.NamedView):
			source := def.Operands[0]
			return !mayBeNull(source) && !source.Def.Is(ir.AnyView)
		case def.Name != "fir.coordinate_of" || !selectsField(def):
			return def.Is(ir.Fresh)
		}
		address = address.Def.Operands[0]
	}
	return false
}
