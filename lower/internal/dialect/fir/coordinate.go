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
	"github.com/memlower/memlower/lower/internal/opdef"
)

func coordinateOps() opdef.Table {
	base := anyRef.Or(anyBox)
	return opdef.Table{
		"fir.array_coor": {
			Summary:  "Gives the address of an array element, from indices that count from the lower bounds.",
			Operands: opdef.Groups{base, anyBounds.Optional().As("shape"), sliceGroup, indicesGroup, lengthsGroup},
			Results:  opdef.Groups{anyRef},
			Effects:  ir.Pure, Traits: ir.PartView,
			Verify: verifyArrayCoor, Lowerable: checkElements, Lower: lowerArrayCoor, OwnChecks: mustConform,
		},
		"fircg.ext_array_coor": {
			Summary: "Is fir.array_coor with the operands of its shape and slice in their place.",
			Operands: opdef.Groups{
				base, extentsGroup, originsGroup, triplesGroup, pathGroup, indicesGroup, lengthsGroup,
			},
			Results: opdef.Groups{anyRef},
			Effects: ir.Pure, Traits: ir.PartView,
			Verify: verifyArrayCoor, Lowerable: checkElements, Lower: lowerArrayCoor, OwnChecks: mustConform,
		},
		"fir.coordinate_of": {
			Summary: "Gives the address of a part of an array, record, tuple or complex number, " +
				"from fields and zero-based indices.",
			Operands: opdef.Groups{base, anyCoordinate.Many()}, Results: opdef.Groups{anyRef},
			Attrs:   opdef.Attrs{opdef.Optional("field_indices", opdef.IntsAttr)},
			Effects: ir.Pure, Traits: ir.PartView, OnDemand: unlessChecked,
			Verify: verifyCoordinateOf, Lowerable: checkCoordinateOf, Lower: lowerCoordinateOf,
			Speculable: selectsField,
		},
	}
}

// sameElement reports whether what is known as one type may be called the other: a length or a type may be left
// open, and a record may stand for its parent.
func sameElement(a, b ir.Type) bool {
	if x, ok := a.(*ir.CharType); ok {
		if y, ok := b.(*ir.CharType); ok {
			return x.Kind == y.Kind && ir.Compatible(x.Len, y.Len)
		}
	}
	return a == b || a == ir.None || b == ir.None || ir.Is[*ir.RecordType](a) && ir.Is[*ir.RecordType](b)
}

// checkAddressOf checks that an op yields a reference to target.
func checkAddressOf(m *ir.Module, op *ir.Op, target ir.Type) error {
	result := op.Result().Type.(*ir.RefType)
	shape, elem := ir.SplitArray(result.Elem)
	wantShape, wantElem := ir.SplitArray(target)
	if slices.EqualFunc(shape, wantShape, ir.Compatible) && sameElement(elem, wantElem) {
		return nil
	}
	return opdef.ResultIs(op, m.Types.Ref(result.Keyword, target, result.Volatile))
}

// checkStrides checks that an array's type says where its elements are, for which the last extent is not needed.
func checkStrides(m *ir.Module, shape ir.Shape, elem ir.Type) error {
	if !shape[:len(shape)-1].Static() {
		return fmt.Errorf("the extents of %s are not known; use fir.array_coor with a shape",
			m.Types.Array(shape, elem))
	}
	return nil
}

func verifyArrayCoor(m *ir.Module, op *ir.Op) error {
	s, err := readSection(m, op)
	switch {
	case err != nil:
		return err
	case len(s.shape) == 0:
		return fmt.Errorf("%s does not lead to an array", s.base.Type)
	case len(s.indices) != len(s.shape):
		return fmt.Errorf("%s needs %s, not %d", s.base.Type, diag.Count(len(s.shape), "index"), len(s.indices))
	case len(s.substring) > 0:
		return errors.New("the slice cannot have a substring")
	}
	err = s.checkRank(len(s.shape))
	if err == nil && !anyBox.Has(s.base.Type) {
		err = s.checkLength()
		if err == nil && len(s.extents) == 0 {
			err = checkStrides(m, s.shape, s.elem)
		}
	}
	if err != nil {
		return err
	}
	return checkAddressOf(m, op, s.target)
}

func lowerArrayCoor(f *codegen.Function, op *ir.Op) {
	s, _ := readSection(f.Input, op)
	var span []int64
	if f.Checking() {
		span = s.spanOf(f, op)
	}
	checked := span != nil
	if checked {
		checkExists(f, s.base)
	}
	var view *descriptor.View
	switch {
	case anyBox.Has(s.base.Type):
		view = openBox(f, s.base).View(checked)
	case hasDynamicLength(s.elem):
		view = contiguous(f, types.I8, f.Scalar(s.base), s.sizes(f), s.elemBytes(f))
	default:
		view = contiguous(f, f.LLVM(s.elem), f.Scalar(s.base), s.sizes(f), f.Index(1))
	}
	indices := indicesOf(f, s.indices)
	for dim, index := range indices {
		// Every dimension of a slice keeps its index, and that alone counts where the slice has a subscript.
		indices[dim] = s.zeroBased(f, dim, index)
		if len(s.triples) > 0 && !s.isSubscript(dim) {
			cut := descriptor.Cut{
				Start: s.zeroBased(f, dim, indexOf(f, s.triples[3*dim])), Step: indexOf(f, s.triples[3*dim+2]),
			}
			indices[dim] = cut.Index(f.Builder, indices[dim])
		}
	}
	if checked {
		s.checkConforms(f, view)
		s.checkSpan(f, view, indices, span)
	}
	f.Set(op.Result(), advance(f, view.Address(indices...), s.offset(f, s.base)))
}

// A selector is one coordinate: an operand, or if that is nil the number of a field.
type selector struct {
	value *ir.Value
	field int64
}

func selectorsOf(values []*ir.Value) []selector {
	selectors := make([]selector, len(values))
	for i, v := range values {
		selectors[i].value = v
	}
	return selectors
}

// A descent leads from the start of an object to a part of it.
type descent struct {
	target     ir.Type
	fields     []member // all that are on the way
	subscripts []subscript
}

// A subscript selects an element of an array on a descent.
type subscript struct {
	shape   ir.Shape
	elem    ir.Type
	indices []*ir.Value
	// The array is this field of this record, if it is one.
	record *ir.RecordType
	field  string
}

// takeIndices splits the indices of an array off selectors.
func takeIndices(t ir.Type, rank int, selectors []selector) (indices []*ir.Value, rest []selector, err error) {
	for _, selector := range selectors[:min(rank, len(selectors))] {
		if selector.value != nil && anyInteger.Has(selector.value.Type) {
			indices = append(indices, selector.value)
		}
	}
	if len(indices) != rank {
		return nil, nil, fmt.Errorf("%s needs %s, not %d", t, diag.Count(rank, "index"), len(indices))
	}
	return indices, selectors[rank:], nil
}

// descend follows selectors into an object.
func descend(m *ir.Module, t ir.Type, selectors []selector) (r descent, err error) {
	var next subscript
	for len(selectors) > 0 {
		switch whole := t.(type) {
		case *ir.RecordType, *ir.TupleType:
			members, _ := ir.Members(t)
			n := selectors[0].field
			if v := selectors[0].value; v != nil {
				n = int64(ir.MemberNamed(t, v))
			}
			if n < 0 || n >= int64(len(members)) {
				return r, fmt.Errorf("a coordinate in %s must be one of its fields, or a constant below %d",
					t, len(members))
			}
			r.fields = append(r.fields, member{t, int(n)})
			next.record, _ = t.(*ir.RecordType)
			if next.record != nil {
				next.field = next.record.Fields()[n].Name
			}
			t, selectors = members[n], selectors[1:]
			continue
		case *ir.ArrayType:
			if whole.AssumedRank() || hasDynamicLength(whole.Elem) {
				return r, fmt.Errorf("the places of the elements of %s are not known; use fir.array_coor", t)
			}
			next.shape, next.elem = whole.Shape, whole.Elem
		case *ir.ComplexType:
			next = subscript{shape: ir.Shape{2}, elem: whole.Elem}
		case *ir.CharType:
			next = subscript{shape: ir.Shape{whole.Len}, elem: m.Types.Char(whole.Kind, 1)}
		default:
			return r, fmt.Errorf("there are too many coordinates: %s has no parts", t)
		}
		if err = checkStrides(m, next.shape, next.elem); err != nil {
			return r, err
		}
		next.indices, selectors, err = takeIndices(t, len(next.shape), selectors)
		if err != nil {
			return r, err
		}
		r.subscripts, t, next = append(r.subscripts, next), next.elem, subscript{}
	}
	r.target = t
	return r, nil
}

// offset returns the length of the descent from an element of base, in bytes.
func (r descent) offset(f *codegen.Function, base *ir.Value) llbuild.Value {
	var fieldBytes int64
	for _, field := range r.fields {
		fieldBytes += memberOffset(f.Module, field.of, field.n)
	}
	offset := f.Index(fieldBytes)
	for _, s := range r.subscripts {
		array := contiguous(f, types.I8, nil, staticSizes(f, s.shape), f.Index(f.SizeOf(f.LLVM(s.elem))))
		indices := indicesOf(f, s.indices)
		s.check(f, base, array, indices)
		offset = array.Within(offset).Place(indices)
	}
	return offset
}

// readCoordinates returns the indices that go through the strides of a box, and the descent from there.
func readCoordinates(m *ir.Module, op *ir.Op) (indices []*ir.Value, r descent, err error) {
	base, selectors := op.Operands[0].Type, selectorsOf(op.Operands[1:])
	if fields := op.Attrs.Ints("field_indices"); fields != nil {
		for i, n := range fields {
			if n != ir.DynamicField && i <= len(selectors) {
				selectors = slices.Insert(selectors, i, selector{field: n})
			}
		}
		if len(selectors) != len(fields) {
			return nil, r, errors.New("'field_indices' must have a place for each coordinate that is an operand")
		}
	}
	t := ir.Pointee(base)
	if shape, elem := ir.SplitArray(t); anyBox.Has(base) && len(shape) > 0 {
		indices, selectors, err = takeIndices(t, len(shape), selectors)
		if err != nil {
			return nil, r, err
		}
		t = elem
	}
	r, err = descend(m, t, selectors)
	return indices, r, err
}

// readsBits reports whether an integer is taken as the bits of a real or a record, as in the IEEE modules' tables.
func readsBits(stored, read ir.Type) bool {
	return opdef.Integer.Has(stored) && (opdef.Float.Has(read) || anyRecord.Has(read))
}

func verifyCoordinateOf(m *ir.Module, op *ir.Op) error {
	_, r, err := readCoordinates(m, op)
	if err != nil || readsBits(r.target, ir.Pointee(op.Result().Type)) {
		return err
	}
	return checkAddressOf(m, op, r.target)
}

func checkCoordinateOf(m *codegen.Module, op *ir.Op) error {
	if err := checkPointee(m, op); err != nil {
		return err
	}
	read := ir.Pointee(op.Result().Type)
	if !opdef.Float.Has(read) && !anyRecord.Has(read) {
		return nil
	}
	_, r, _ := readCoordinates(m.Input, op)
	if !readsBits(r.target, read) {
		return nil
	}
	if repr, err := m.Represent(read); err == nil && m.SizeOf(repr.Packed()) == m.SizeOf(m.LLVM(r.target)) {
		return nil
	}
	return checkAddressOf(m.Input, op, r.target)
}

func lowerCoordinateOf(f *codegen.Function, op *ir.Op) {
	indices, r, _ := readCoordinates(f.Input, op)
	base := op.Operands[0]
	address := f.Scalar(base)
	if len(indices) > 0 {
		checkExists(f, base)
		view, at := openBox(f, base).View(f.Checking()), indicesOf(f, indices)
		boundsOf(f, base, view, nil).CheckIndices(at)
		address = view.Address(at...)
	} else if anyBox.Has(base.Type) {
		checkPresent(f, base)
		address = openBox(f, base).Address()
	}
	checkFixedSubstring(f, op)
	f.Set(op.Result(), advance(f, address, r.offset(f, base)))
}
