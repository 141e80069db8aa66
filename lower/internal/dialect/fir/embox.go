package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func emboxOps() opdef.Table {
	box := opdef.Groups{anyBox}
	return opdef.Table{
		"fir.embox": {
			Summary:  "Makes a box for the scalar, array or section at an address.",
			Operands: opdef.Groups{anyRef, anyShape.Optional().As("shape"), sliceGroup, lengthsGroup, sourceGroup},
			Results:  box,
			Effects:  ir.Pure, Traits: ir.NewView, OnDemand: unlessSliceIsChecked,
			Verify: verifyEmbox, Lowerable: checkEmbox, Lower: lowerEmbox, Steps: sectionSteps,
		},
		"fircg.ext_embox": {
			Summary: "Is fir.embox with the operands of its shape and slice in their place.",
			Operands: opdef.Groups{
				anyRef, extentsGroup, originsGroup, triplesGroup, pathGroup, substringGroup, lengthsGroup, sourceGroup,
			},
			Results: box,
			Effects: ir.Pure, Traits: ir.NewView, OnDemand: unlessSliceIsChecked,
			Verify: verifyEmbox, Lowerable: checkEmbox, Lower: lowerEmbox, Steps: sectionSteps,
		},
		"fir.rebox": {
			Summary:  "Makes a box from another, with new lower bounds, a new shape or a slice.",
			Operands: opdef.Groups{anyBox, anyBounds.Optional().As("shape"), sliceGroup}, Results: box,
			Effects: ir.Pure, Traits: ir.NewView, OnDemand: unlessSliceIsChecked,
			Verify: verifyRebox, Lowerable: checkDescribed, Lower: lowerRebox, Steps: sectionSteps,
		},
		"fircg.ext_rebox": {
			Summary:  "Is fir.rebox with the operands of its shape and slice in their place.",
			Operands: opdef.Groups{anyBox, extentsGroup, originsGroup, triplesGroup, pathGroup, substringGroup},
			Results:  box,
			Effects:  ir.Pure, Traits: ir.NewView, OnDemand: unlessSliceIsChecked,
			Verify: verifyRebox, Lowerable: checkDescribed, Lower: lowerRebox, Steps: sectionSteps,
		},
		"fir.rebox_assumed_rank": {
			Summary:  "Copies a box of any rank, giving it a new attribute, type or lower bounds.",
			Operands: opdef.Groups{boxOrItsAddress}, Results: box,
			Attrs:   opdef.Attrs{opdef.Required("lbs_modifier", opdef.EnumAttr(ir.LowerBoundModifiers))},
			Effects: ir.Reads,
			Verify:  verifyReboxAssumedRank, Lower: lowerReboxAssumedRank,
		},
	}
}

func elementOf(t ir.Type) ir.Type {
	_, elem := ir.SplitArray(ir.Pointee(t))
	return elem
}

// isPolymorphic reports whether a box type leaves the type of the elements to the box.
func isPolymorphic(t ir.Type) bool {
	return t.(*ir.BoxType).Keyword == ir.Class || elementOf(t) == ir.None
}

// checkBoxResult checks that an op yields a box of this rank and element type, and otherwise prints such a type.
func checkBoxResult(m *ir.Module, op *ir.Op, rank int, elem ir.Type) error {
	if rank > descriptor.MaxBoxRank {
		return fmt.Errorf("a box has at most %d dimensions, not %d", descriptor.MaxBoxRank, rank)
	}
	result := op.Result().Type.(*ir.BoxType)
	shape, stated := ir.SplitArray(ir.Pointee(result))
	rankless := ir.Pointee(result) == ir.None || isAssumedRank(ir.Pointee(result))
	if sameElement(stated, elem) {
		if len(shape) == rank || rankless {
			return nil
		}
		elem = stated
	}
	if len(shape) != rank {
		shape = slices.Repeat(ir.Shape{ir.Dynamic}, rank)
	}
	if rank > 0 {
		elem = m.Types.Array(shape, elem)
	}
	if ref, ok := result.Elem.(*ir.RefType); ok {
		elem = m.Types.Ref(ref.Keyword, elem, ref.Volatile)
	}
	return opdef.ResultIs(op, m.Types.Box(result.Keyword, elem, result.Volatile))
}

// selected returns the type of what the section selects from each element.
func (s *section) selected(m *ir.Module) ir.Type {
	if len(s.substring) > 0 {
		return m.Types.Char(s.target.(*ir.CharType).Kind, ir.Dynamic)
	}
	return s.target
}

// typeSource returns the box from which the op's result takes its dynamic type, or nil if that is known.
func (s *section) typeSource(op *ir.Op) *ir.Value {
	switch {
	case !isPolymorphic(op.Result().Type) || s.narrows():
		return nil
	case anyBox.Has(s.base.Type):
		return s.base
	case len(s.source) > 0:
		return s.source[0]
	}
	return nil
}

// described returns the type of the elements of the op's result, which has no typeSource.
func (s *section) described(m *ir.Module, op *ir.Op) ir.Type {
	stated := elementOf(op.Result().Type)
	if !isPolymorphic(op.Result().Type) && !hasDynamicLength(stated) || s.target == ir.None && stated != ir.None {
		return stated
	}
	return s.selected(m)
}

// checkBox checks the result of an embox or rebox, and that its elements can be described.
func (s *section) checkBox(m *ir.Module, op *ir.Op, rank int) error {
	if err := checkBoxResult(m, op, rank, s.selected(m)); err != nil || s.typeSource(op) != nil {
		return err
	}
	elem := s.described(m, op)
	if descriptor.TypeCode(elem) == 0 {
		return fmt.Errorf("a box cannot describe elements of type %s", elem)
	}
	if hasDynamicLength(elem) && len(s.substring)+len(s.lengths) == 0 && (len(s.path) > 0 || !anyBox.Has(s.base.Type)) {
		return fmt.Errorf("the length of %s must be given with 'typeparams'", elem)
	}
	_, err := describingSymbol(m, op, elem)
	return err
}

// element describes the elements of the op's result. base is the box that it is made from, if any.
func (s *section) element(f *codegen.Function, op *ir.Op, base *descriptor.Box) descriptor.Element {
	if source := s.typeSource(op); source == s.base {
		return base.Element()
	} else if source != nil {
		return openBox(f, source).Element()
	}
	elem := s.described(f.Input, op)
	element := descriptor.Element{
		TypeCode: llbuild.Int(types.I8, descriptor.TypeCode(elem)), TypeDescriptor: describingAddress(f, op, elem),
	}
	switch {
	case len(s.substring) > 0:
		element.Size = bytesOf(f, elem, func() llbuild.Value { return indexOf(f, s.substring[1]) })
	case base != nil && hasDynamicLength(elem):
		element.Size = base.ElemSize()
	default:
		element.Size = bytesOf(f, elem, func() llbuild.Value { return indexOf(f, s.lengths[len(s.lengths)-1]) })
	}
	return element
}

// lowerBounds returns those of a new box. Fortran gives an empty dimension the lower bound 1.
func (s *section) lowerBounds(f *codegen.Function, view *descriptor.View) []llbuild.Value {
	one, lower := f.Index(1), ones(f, view.Rank())
	if !s.selects() {
		for dim, origin := range indicesOf(f, s.origins) {
			if !llbuild.Is(origin, 1) {
				lower[dim] = f.Select(f.Compare(enum.IPredEQ, view.Size(dim), f.Index(0)), one, origin)
			}
		}
	}
	return lower
}

// newBox returns a box for the op's result. In the initial value of a global it is a constant.
func newBox(f *codegen.Function, op *ir.Op, contents descriptor.BoxContents) llbuild.Value {
	t := op.Result().Type.(*ir.BoxType)
	layout := descriptor.BoxLayout{Rank: contents.View.Rank(), Addendum: descriptor.LayoutOf(t).Addendum}
	contents.Attribute = descriptor.AttributeOf(t)
	if op.Parent().Name == "fir.global" {
		return layout.Constant(contents)
	}
	return layout.New(contents)
}

func verifyEmbox(m *ir.Module, op *ir.Op) error {
	s, err := readSection(m, op)
	if err != nil {
		return err
	}
	rank := len(s.extents)
	if rank == 0 {
		rank = len(s.shape)
		if !s.shape.Static() {
			return fmt.Errorf("the extents of %s must be given with a shape", ir.Pointee(s.base.Type))
		}
		if rank == 0 && len(s.origins)+len(s.triples) > 0 {
			return fmt.Errorf("%s does not lead to an array", s.base.Type)
		}
	}
	if err := s.checkRank(rank); err != nil {
		return err
	}
	if err := s.checkLength(); err != nil && s.narrows() && rank > 0 {
		return err
	}
	return s.checkBox(m, op, s.slicedRank(rank))
}

func checkEmbox(m *codegen.Module, op *ir.Op) error {
	if op.Attrs.Has("accessMap") || op.Attrs.Int("allocator_idx") != 0 {
		return errors.New("access maps and CUDA Fortran's allocators are not supported")
	}
	return checkDescribed(m, op)
}

// checkDescribed checks that the elements of the base and of the resulting box have a size.
func checkDescribed(m *codegen.Module, op *ir.Op) error {
	if err := checkElements(m, op); err != nil {
		return err
	}
	s, _ := readSection(m.Input, op)
	if s.typeSource(op) != nil {
		return nil
	}
	_, err := m.Represent(s.described(m.Input, op))
	return err
}

func lowerEmbox(f *codegen.Function, op *ir.Op) {
	s, _ := readSection(f.Input, op)
	contents, sizes := descriptor.BoxContents{Element: s.element(f, op, nil)}, s.sizes(f)
	if source := s.typeSource(op); source != nil {
		contents.Extra = openBox(f, source).Extra()
	}
	stride := contents.Size
	if s.narrows() && len(sizes) > 0 {
		stride = s.elemBytes(f)
	}
	contents.View = s.slice(f, contiguous(f, types.I8, f.Scalar(s.base), sizes, stride))
	contents.Lower = s.lowerBounds(f, contents.View)
	f.Set(op.Result(), newBox(f, op, contents))
}

// reshapes reports whether a rebox lays new extents over the elements.
func (s *section) reshapes() bool { return len(s.extents) > 0 && !s.selects() }

func verifyRebox(m *ir.Module, op *ir.Op) error {
	s, err := readSection(m, op)
	if err != nil {
		return err
	}
	rank := len(s.shape)
	if s.reshapes() {
		rank = len(s.extents)
	}
	if rank == 0 && len(s.origins)+len(s.triples) > 0 {
		return fmt.Errorf("%s does not lead to an array", s.base.Type)
	}
	if err := s.checkRank(rank); err != nil {
		return err
	}
	return s.checkBox(m, op, s.slicedRank(rank))
}

func lowerRebox(f *codegen.Function, op *ir.Op) {
	s, _ := readSection(f.Input, op)
	if s.selects() {
		checkPresent(f, s.base)
	}
	base := openBox(f, s.base)
	contents := descriptor.BoxContents{Element: s.element(f, op, base), Extra: base.Extra()}
	view := base.View(!s.reshapes() && len(s.triples) == 0 || f.Checking())
	switch {
	case !s.reshapes():
		contents.View = s.slice(f, view)
	case view.Rank() == 0:
		contents.View = view.ColumnMajor(s.sizes(f), contents.Size)
	default:
		contents.View = view.ColumnMajor(s.sizes(f), view.Stride(0))
	}
	if f.Checking() {
		s.checkRemap(f, op, view, contents.View)
	}
	contents.Lower = s.lowerBounds(f, contents.View)
	f.Set(op.Result(), newBox(f, op, contents))
}

// newDynamicType returns the type that a fir.rebox_assumed_rank imposes on the elements, or none if they keep theirs.
func newDynamicType(op *ir.Op) ir.Type {
	from, to := boxTypeOf(op.Operands[0].Type), op.Result().Type
	if isPolymorphic(to) || !isPolymorphic(from) && elementOf(from) == elementOf(to) {
		return ir.None
	}
	return elementOf(to)
}

func verifyReboxAssumedRank(m *ir.Module, op *ir.Op) error {
	from, to := boxTypeOf(op.Operands[0].Type), op.Result().Type.(*ir.BoxType)
	switch {
	case !isAssumedRank(ir.Pointee(from)) || !isAssumedRank(ir.Pointee(to)):
		return errors.New("both boxes must be of assumed rank, such as !fir.box<!fir.array<*:f32>>")
	case !sameElement(elementOf(from), elementOf(to)):
		return fmt.Errorf("the result must have elements of type %s, not %s", elementOf(from), elementOf(to))
	}
	_, err := describingSymbol(m, op, newDynamicType(op))
	return err
}

func lowerReboxAssumedRank(f *codegen.Function, op *ir.Op) {
	// The runtime copies the addendum if the operand has one, whatever the result's type says.
	slot := f.Slot(descriptor.BoxLayout{Rank: descriptor.AssumedRank, Addendum: true}.Packed(&f.Target), 0)
	attribute := descriptor.AttributeOf(op.Result().Type.(*ir.BoxType))
	f.CallExtern("_FortranACopyAndUpdateDescriptor", types.Void, slot, f.Scalar(op.Operands[0]),
		describingAddress(f, op, newDynamicType(op)), llbuild.Int(types.I8, int64(attribute)),
		llbuild.Int(types.I32, op.Attrs.Int("lbs_modifier")))
	f.Set(op.Result(), slot)
}
