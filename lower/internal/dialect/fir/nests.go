package fir

import (
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/nest"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// This file describes DO loops and their loads and stores, so that they can become nests. Those see an array as a memref
// with the dimensions reversed.

// The ops that make such a memref.
const (
	// viewAtOp takes an address, and the size of each dimension of the memref.
	viewAtOp = "nest.view_at"
	// viewOfBoxOp also gives whether the box's strides are whole elements. If not, the memref is of no use.
	viewOfBoxOp = "nest.view_of_box"
)

// NestDialect has the ops that only passes make.
var NestDialect = &opdef.Dialect{Prefixes: []string{"nest"}, Effects: ir.Pure, Ops: func() opdef.Table {
	return opdef.Table{
		viewAtOp: {
			Operands: opdef.Groups{anyRef, anyInteger.Many()}, Results: opdef.Groups{opdef.Ranked},
			Lower: lowerViewAt,
		},
		viewOfBoxOp: {
			Operands: opdef.Groups{anyBox}, Results: opdef.Groups{opdef.Ranked, opdef.Bool},
			Lower: lowerViewOfBox,
		},
	}
}}

func lowerViewAt(f *codegen.Function, op *ir.Op) {
	ranked := f.Module.Ranked(op.Result().Type)
	view := ranked.StartingAt(f.Builder, f.Scalar(op.Operands[0]), nil, nil)
	f.Set(op.Result(), view.RowMajor(indicesOf(f, op.Operands[1:])))
}

func lowerViewOfBox(f *codegen.Function, op *ir.Op) {
	view, isWhole := openBox(f, op.Operands[0]).Reversed(f.Module.Ranked(op.Result().Type))
	f.SetAll(op.Results, []codegen.Value{view, isWhole})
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
	if !address.Def.Is(ir.PartView) || len(address.Def.Group("indices")) == 0 {
		element.Array.Parts, element.Array.View = []*ir.Value{address}, viewAt(nil, elem)
		return element, true
	}
	coor := address.Def
	s := gatherSection(coor, slices.Concat(coor.Group("shape"), coor.Group("slice")))
	s.shape, s.elem = ir.SplitArray(ir.Pointee(s.base.Type))
	if anyBox.Has(s.base.Type) {
		element.Array.Parts, element.Array.View = []*ir.Value{s.base}, viewOfBox(len(s.shape), elem)
	} else {
		leading := s.extents[:max(len(s.extents)-1, 0)]
		element.Array.Parts, element.Array.View = slices.Concat([]*ir.Value{s.base}, leading), viewAt(s.shape, elem)
	}
	element.Indices, ok = s.reversedIndices()
	return element, ok && s.elem == elem && !s.narrows() && (!anyBox.Has(s.base.Type) || isPresent(s.base))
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

// viewAt is for an address, and all extents but the last unless the shape has those. The last one is taken from the
// accesses, because an array of assumed size has none, and old programs declare it as 1.
func viewAt(shape ir.Shape, elem ir.Type) nest.ViewMaker {
	return func(b *ir.Builder, parts []*ir.Value, reach *ir.Value) (memref, usable *ir.Value) {
		sizes := slices.Clone(parts[1:])
		for len(sizes) < len(shape)-1 {
			sizes = append(sizes, nest.Index(b, shape[len(sizes)]))
		}
		if reach != nil {
			sizes = append(sizes, reach)
		}
		slices.Reverse(sizes)
		t := b.Types.MemRef(slices.Repeat(ir.Shape{ir.Dynamic}, len(shape)), elem, nil, nil)
		return b.Create(viewAtOp, slices.Concat(parts[:1], sizes), []ir.Type{t}).Result(), nil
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
