package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// A section is the operands of an embox, rebox or array_coor, in the plain or the fused form.
type section struct {
	base             *ir.Value
	extents, origins []*ir.Value
	triples          []*ir.Value // the first index, last index and step in each dimension
	path             []*ir.Value
	substring        []*ir.Value // a zero-based offset and a length
	indices          []*ir.Value
	lengths          []*ir.Value
	source           []*ir.Value // a box that gives the dynamic type

	// These are set by resolve.
	shape   ir.Shape // of the base
	elem    ir.Type  // of the base
	descent          // from an element along the path
}

// The groups of operands that make up a section.
var (
	sliceGroup     = anySlice.Optional().As("slice")
	extentsGroup   = anyInteger.Many().As("extents")
	originsGroup   = anyInteger.Many().As("origins")
	triplesGroup   = anyInteger.Many().As("triples")
	pathGroup      = anyCoordinate.Many().As("path")
	substringGroup = anyInteger.Many().As("substring")
	indicesGroup   = anyInteger.Many().As("indices")
	lengthsGroup   = anyInteger.Many().As("lengths")
	sourceGroup    = anyBox.Optional().As("source")
)

// readSection gathers the operands of an op whose groups have been checked.
func readSection(m *ir.Module, op *ir.Op) (*section, error) {
	dims := slices.Concat(op.Group("shape"), op.Group("slice"))
	for _, v := range dims {
		if _, err := dimsSource(m, v); err != nil {
			return nil, err
		}
	}
	s := gatherSection(op, dims)
	return s, s.resolve(m)
}

// verifiedSection is readSection without resolve, for an op that is verified.
func verifiedSection(op *ir.Op) *section {
	return gatherSection(op, slices.Concat(op.Group("shape"), op.Group("slice")))
}

// gatherSection sorts the operands of op and of its shape and slice, which dims lists and are known to be valid.
func gatherSection(op *ir.Op, dims []*ir.Value) *section {
	s := &section{
		base: op.Operands[0], extents: op.Group("extents"), origins: op.Group("origins"),
		triples: op.Group("triples"), path: op.Group("path"), substring: op.Group("substring"),
		indices: op.Group("indices"), lengths: op.Group("lengths"), source: op.Group("source"),
	}
	for _, v := range dims {
		s.inline(v.Def)
	}
	return s
}

// checkElements checks that the elements of a section's base have a layout.
func checkElements(m *codegen.Module, op *ir.Op) error {
	_, err := m.Represent(elementOf(op.Operands[0].Type))
	return err
}

func (s *section) inline(def *ir.Op) {
	switch def.Result().Type.(*ir.DimsType).Keyword {
	case ir.Extents:
		s.extents = def.Operands
	case ir.Shift:
		s.origins = def.Operands
	case ir.ShapeShift:
		for pair := range slices.Chunk(def.Operands, 2) {
			s.origins, s.extents = append(s.origins, pair[0]), append(s.extents, pair[1])
		}
	case ir.Slice:
		s.triples, s.path, s.substring = def.Segment(0), def.Segment(1), def.Segment(2)
	}
}

// resolve finds the types that the operands lead through.
func (s *section) resolve(m *ir.Module) (err error) {
	if isAssumedRank(ir.Pointee(s.base.Type)) {
		return fmt.Errorf("the rank of %s is not known", s.base.Type)
	}
	s.shape, s.elem = ir.SplitArray(ir.Pointee(s.base.Type))
	s.descent, err = descend(m, s.elem, selectorsOf(s.path))
	if err != nil {
		return err
	}
	switch {
	case len(s.substring) != 0 && len(s.substring) != 2:
		return fmt.Errorf("a substring is an offset and a length, not %s", diag.Count(len(s.substring), "operand"))
	case len(s.substring) != 0 && !ir.Is[*ir.CharType](s.target):
		return fmt.Errorf("a substring needs characters, not %s", s.target)
	case len(s.triples)%3 != 0:
		return errors.New("a slice needs 3 operands for each dimension")
	}
	return nil
}

func isAssumedRank(t ir.Type) bool {
	array, ok := t.(*ir.ArrayType)
	return ok && array.AssumedRank()
}

// checkRank checks that the shape and the slice, where there are such, have this rank.
func (s *section) checkRank(rank int) error {
	for i, found := range []int{len(s.extents), len(s.origins), len(s.triples) / 3} {
		if found != 0 && found != rank {
			noun := [...]string{"shape", "shift", "slice"}[i]
			return fmt.Errorf("the array has rank %d, but the %s has rank %d", rank, noun, found)
		}
	}
	return nil
}

// checkLength checks that the length of the base's elements can be known without a box.
func (s *section) checkLength() error {
	if hasDynamicLength(s.elem) && len(s.lengths) == 0 {
		return fmt.Errorf("the length of %s must be given with 'typeparams'", s.elem)
	}
	return nil
}

// selects reports whether there is a slice, after which lower bounds are 1.
func (s *section) selects() bool { return len(s.triples) > 0 || s.narrows() }

// narrows reports whether only a part of each element is selected.
func (s *section) narrows() bool { return len(s.path)+len(s.substring) > 0 }

// isSubscript reports whether the triple for a dimension is a single index, which drops the dimension.
func (s *section) isSubscript(dim int) bool {
	last := s.triples[3*dim+1].Def
	return last != nil && last.Name == "fir.undefined"
}

// slicedRank returns how many of rank dimensions the slice leaves.
func (s *section) slicedRank(rank int) int {
	for dim := range len(s.triples) / 3 {
		if s.isSubscript(dim) {
			rank--
		}
	}
	return rank
}

// indexOf returns an integer operand as an index.
func indexOf(f *codegen.Function, v *ir.Value) llbuild.Value {
	return f.Resize(f.Scalar(v), f.IndexType, !zeroExtends(v.Type))
}

func indicesOf(f *codegen.Function, list []*ir.Value) []llbuild.Value {
	indices := make([]llbuild.Value, len(list))
	for i, v := range list {
		indices[i] = indexOf(f, v)
	}
	return indices
}

// staticSizes returns a shape as indices. Those that are dynamic must go unused.
func staticSizes(f *codegen.Function, shape ir.Shape) []llbuild.Value {
	sizes := make([]llbuild.Value, len(shape))
	for dim, size := range shape {
		sizes[dim] = f.Index(size)
	}
	return sizes
}

// sizes returns the extents of a base that is no box.
func (s *section) sizes(f *codegen.Function) []llbuild.Value {
	if len(s.extents) == 0 {
		return staticSizes(f, s.shape)
	}
	return indicesOf(f, s.extents)
}

// bytesOf returns the size of an element. length is asked for if it is a string whose type has none.
func bytesOf(f *codegen.Function, elem ir.Type, length func() llbuild.Value) llbuild.Value {
	bytes := f.Index(f.SizeOf(f.LLVM(elem)))
	if hasDynamicLength(elem) {
		return f.Mul(length(), bytes)
	}
	return bytes
}

// elemBytes returns the size of the elements of a base that is no box.
func (s *section) elemBytes(f *codegen.Function) llbuild.Value {
	return bytesOf(f, s.elem, func() llbuild.Value { return indexOf(f, s.lengths[len(s.lengths)-1]) })
}

// contiguous returns the view of an array at an address, with strides that count units.
func contiguous(
	f *codegen.Function, unit llbuild.Type, address llbuild.Value, sizes []llbuild.Value, innermost llbuild.Value,
) *descriptor.View {
	return descriptor.At(f.Builder, unit, address, address).ColumnMajor(sizes, innermost)
}

// zeroBased returns how far an index lies from the lower bound of a dimension.
func (s *section) zeroBased(f *codegen.Function, dim int, index llbuild.Value) llbuild.Value {
	if len(s.origins) == 0 {
		return f.Sub(index, f.Index(1))
	}
	return f.Sub(index, indexOf(f, s.origins[dim]))
}

// slice applies the triples, the path and the substring to a view in bytes.
func (s *section) slice(f *codegen.Function, view *descriptor.View) *descriptor.View {
	if len(s.triples) > 0 {
		cuts, bounds := make([]descriptor.Cut, view.Rank()), boundsOf(f, s.base, view, s.origins)
		for dim := range cuts {
			first := indexOf(f, s.triples[3*dim])
			cuts[dim].Start = s.zeroBased(f, dim, first)
			if !s.isSubscript(dim) {
				cuts[dim].Step = indexOf(f, s.triples[3*dim+2])
				bounds.CheckStep(dim, cuts[dim].Step)
				last := indexOf(f, s.triples[3*dim+1])
				cuts[dim].Size = descriptor.TripleExtent(f.Builder, first, last, cuts[dim].Step)
			}
		}
		view = view.Slice(cuts)
		if f.Checking() {
			checkAllocated(f, s.base, f.Equal(view.Elements(), f.Index(0)))
		}
		bounds.CheckCuts(cuts)
	}
	s.checkSlicedSubstring(f)
	offset := s.offset(f, s.base)
	if len(s.substring) > 0 {
		offset = f.Add(offset, f.Mul(indexOf(f, s.substring[0]), f.Index(int64(s.target.(*ir.CharType).Kind))))
	}
	return view.Within(offset)
}

// advance returns an address plus a number of bytes.
func advance(f *codegen.Function, address, bytes llbuild.Value) llbuild.Value {
	return f.Advance(types.I8, address, bytes)
}
