package fir

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// This file finds what --runtime-checks needs to know about a Fortran variable. Bounds are checked by the descriptor
// helper. Each check here emits nothing without that flag.

func ones(f *codegen.Function, count int) []llbuild.Value {
	return slices.Repeat([]llbuild.Value{f.Index(1)}, count)
}

// boundsOf returns the bounds of a view of base, with these lower bounds or else 1.
func boundsOf(f *codegen.Function, base *ir.Value, view *descriptor.View, origins []*ir.Value) descriptor.Bounds {
	if !f.Checking() {
		return view.Bounds()
	}
	lower := ones(f, view.Rank())
	copy(lower, indicesOf(f, origins))
	return view.FortranBounds(nameOf(base), lower)
}

// sectionSteps is for a box of a section, whose size flang computes before it makes the box.
func sectionSteps(f *codegen.Function, op *ir.Op) (steps []codegen.StepCheck) {
	s, _ := readSection(f.Input, op)
	for dim := range len(s.triples) / 3 {
		if step := s.triples[3*dim+2]; !s.isSubscript(dim) {
			steps = append(steps, codegen.StepCheck{Value: step, Check: func() {
				descriptor.CheckFortranStep(f.Builder, nameOf(s.base), dim, indexOf(f, step))
			}})
		}
	}
	return steps
}

// quoted returns how a message refers to the variable that v leads to.
func quoted(v *ir.Value) string {
	if name := nameOf(v); name != "" {
		return "'" + llbuild.Verbatim(name) + "'"
	}
	return "the variable"
}

// checkPresent checks that a box or a reference is not an absent argument.
func checkPresent(f *codegen.Function, v *ir.Value) {
	if f.Checking() && (anyBox.Has(v.Type) || isOptional(v)) {
		f.Check(f.NonZero(f.Scalar(v)), quoted(v)+" is not present")
	}
}

// checkAllocated checks that a box or a reference that is present leads to memory, unless none is needed.
func checkAllocated(f *codegen.Function, v *ir.Value, excused llbuild.Value) {
	if !f.Checking() || !anyBox.Has(v.Type) && (!mayBeNull(v) || isOptional(v)) {
		return
	}
	address := f.Scalar(v)
	if anyBox.Has(v.Type) {
		address = openBox(f, v).Address()
	}
	f.Check(f.Or(excused, f.NonZero(address)), quoted(v)+" is not allocated or associated")
}

func checkExists(f *codegen.Function, v *ir.Value) {
	checkPresent(f, v)
	checkAllocated(f, v, llbuild.Bool(false))
}

// checkAccess checks that the object exists of which a load or a store is about to touch a part.
func checkAccess(f *codegen.Function, address *ir.Value) {
	if !f.Checking() {
		return
	}
	for address.Def != nil && address.Def.Name == "fir.coordinate_of" &&
		!isArray(ir.Pointee(address.Def.Operands[0].Type)) {
		address = address.Def.Operands[0]
	}
	checkExists(f, address)
}

// convertedTo returns the type that the result of op is taken to point to, if it is only converted, and the conversion.
func convertedTo(f *codegen.Function, op *ir.Op) (ir.Type, *ir.Op) {
	user := f.SoleUser(op.Result())
	if user == nil || user.Name != "fir.convert" {
		return nil, nil
	}
	return ir.Pointee(user.Result().Type), user
}

// spanOf returns how many elements along each dimension an array_coor stands for, or nil if it is none at all.
// flang writes a contiguous section of constant shape as the address of its first element, converted to that shape.
func (s *section) spanOf(f *codegen.Function, op *ir.Op) []int64 {
	span := slices.Repeat([]int64{1}, len(s.shape))
	t, conversion := convertedTo(f, op)
	shape, elem := ir.SplitArray(t)
	if slices.Contains(shape, 0) {
		return nil
	}
	if len(shape) == 0 || !shape.Static() || elem != s.target || s.selects() {
		return span
	}
	// In a call the shape may be that of the dummy argument, which is free to run on into the next column.
	if user := f.SoleUser(conversion.Result()); user.Is(ir.Call) {
		return span
	}
	shape = slices.DeleteFunc(slices.Clone(shape), func(extent int64) bool { return extent == 1 })
	for dim, extent := range s.shape {
		if extent != 1 && len(shape) > 0 {
			span[dim], shape = shape[0], shape[1:]
		}
	}
	return span
}

// checkSpan checks the elements from the zero-based indices on.
func (s *section) checkSpan(f *codegen.Function, view *descriptor.View, indices []llbuild.Value, span []int64) {
	cuts := make([]descriptor.Cut, len(span))
	for dim, count := range span {
		cuts[dim] = descriptor.Cut{Start: indices[dim], Size: f.Index(count), Step: f.Index(1)}
	}
	boundsOf(f, s.base, view, s.origins).CheckCuts(cuts)
}

// check checks the zero-based indices of an array on the way down from base.
func (s subscript) check(f *codegen.Function, base *ir.Value, array *descriptor.View, indices []llbuild.Value) {
	// Bytes and characters that are no component are the storage of variables and substrings, which may be empty.
	if !f.Checking() || s.record == nil && (s.elem == ir.I8 || ir.Is[*ir.CharType](s.elem)) {
		return
	}
	name, lower := nameOf(base), ones(f, array.Rank())
	if s.record != nil {
		name = componentName(name, s.field)
		copy(lower, staticSizes(f, componentOrigins(f, s.record, s.field)))
	}
	array.FortranBounds(name, lower).CheckIndices(indices)
}

// componentOrigins returns the lower bounds of an array component, or nil if all are 1.
func componentOrigins(f *codegen.Function, record *ir.RecordType, field string) []int64 {
	info, err := f.Input.Lookup(f.Op, record.Name, "fir.type_info")
	if err != nil || info.Regions[1].Empty() {
		return nil
	}
	for _, component := range info.Regions[1].Entry().Ops {
		if component.Attrs.Text("name") == field {
			return component.Attrs.Ints("lower_bounds")
		}
	}
	return nil
}

// lengthOf returns the length of the string at an address, or nil if it cannot be told.
func lengthOf(f *codegen.Function, address *ir.Value) llbuild.Value {
	char, ok := ir.Pointee(address.Type).(*ir.CharType)
	switch def := address.Def; {
	case !ok:
	case char.Len != ir.Dynamic:
		return f.Index(char.Len)
	case def == nil:
	case def.Name == "fir.unboxchar":
		return indexOf(f, def.Results[1])
	case (def.Is(ir.BaseView) || def.Group("indices") != nil) && anyBox.Has(def.Operands[0].Type):
		return f.SDiv(openBox(f, def.Operands[0]).ElemSize(), f.Index(int64(char.Kind)))
	case len(def.Group("lengths")) == 1:
		return indexOf(f, def.Group("lengths")[0])
	}
	return nil
}

func checkSubstring(f *codegen.Function, whole *ir.Value, available, offset, length llbuild.Value) {
	starts := f.Compare(enum.IPredULT, offset, available)
	inside := f.And(starts, f.Compare(enum.IPredSLE, length, f.Sub(available, offset)))
	f.Check(f.Or(f.Compare(enum.IPredSLE, length, f.Index(0)), inside),
		"the substring %lld:%lld is out of bounds for "+quoted(whole)+", whose length is %lld",
		f.Add(offset, f.Index(1)), f.Add(offset, length), available)
}

// checkCharacters checks a substring, if start is the address of one. flang converts a string to an array of single
// characters, and takes the coordinate of the first.
func checkCharacters(f *codegen.Function, start *ir.Op, length llbuild.Value) {
	if start == nil || start.Name != "fir.coordinate_of" || len(start.Operands) != 2 ||
		!anyInteger.Has(start.Operands[1].Type) {
		return
	}
	conversion := start.Operands[0].Def
	if conversion == nil || conversion.Name != "fir.convert" || !anyRef.Has(conversion.Operands[0].Type) ||
		charactersAt(start.Operands[0].Type) == nil {
		return
	}
	whole := conversion.Operands[0]
	available := lengthOf(f, whole)
	if available != nil {
		checkAllocated(f, whole, f.Compare(enum.IPredSLE, length, f.Index(0)))
		checkSubstring(f, whole, available, indexOf(f, start.Operands[1]), length)
	}
}

// checkFixedSubstring is for a coordinate_of. A substring of constant length shows that length in its type.
func checkFixedSubstring(f *codegen.Function, op *ir.Op) {
	if !f.Checking() || len(op.Operands) != 2 {
		return
	}
	t, conversion := convertedTo(f, op)
	if char, ok := t.(*ir.CharType); ok && char.Len != ir.Dynamic {
		checkCharacters(f, op, f.Index(char.Len))
	} else if _, constant := op.Operands[1].ConstantInt(); constant && conversion == nil {
		checkCharacters(f, op, f.Index(1))
	}
}

// checkVaryingSubstring is for an emboxchar, where any other substring first meets its length.
func checkVaryingSubstring(f *codegen.Function, op *ir.Op) {
	if conversion := op.Operands[0].Def; f.Checking() && conversion != nil && conversion.Name == "fir.convert" {
		checkCharacters(f, conversion.Operands[0].Def, f.Resize(f.Scalar(op.Operands[1]), types.I64, true))
	}
}

// checkSlicedSubstring checks the substring that a slice takes of each element.
func (s *section) checkSlicedSubstring(f *codegen.Function) {
	if !f.Checking() || len(s.substring) == 0 {
		return
	}
	char := s.target.(*ir.CharType)
	available := f.Index(char.Len)
	switch {
	case char.Len != ir.Dynamic:
	case anyBox.Has(s.base.Type):
		available = f.SDiv(openBox(f, s.base).ElemSize(), f.Index(int64(char.Kind)))
	case len(s.lengths) > 0:
		available = indexOf(f, s.lengths[len(s.lengths)-1])
	default:
		return
	}
	checkSubstring(f, s.base, available, indexOf(f, s.substring[0]), indexOf(f, s.substring[1]))
}

func checkLoopStep(f *codegen.Function, step llbuild.Value) {
	if f.Checking() {
		f.Check(f.NonZero(step), "the step of the loop is zero")
	}
}
