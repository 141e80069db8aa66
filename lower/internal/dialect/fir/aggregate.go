package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/constant"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
	"github.com/memlower/memlower/lower/internal/opdef"
)

func aggregateOps() opdef.Table {
	one, path := opdef.Groups{opdef.Any}, opdef.Attrs{opdef.Required("coor", opdef.ArrayAttr)}
	return opdef.Table{
		"fir.undefined": {
			Summary: "An unspecified value.", Results: one, Effects: ir.Pure, Lower: filledWith(llbuild.Undef),
		},
		"fir.zero_bits": {
			Summary: "The value whose bits are all zero.", Results: one, Effects: ir.Pure,
			Lower: filledWith(llbuild.Zero),
		},
		"fir.extract_value": {
			Summary:  "Reads a member of an array, string, record, tuple or complex value.",
			Operands: one, Results: one, Attrs: path,
			Effects: ir.Pure,
			Verify:  verifyExtract, Lowerable: checkExtract, Lower: lowerExtract,
		},
		"fir.insert_value": {
			Summary:  "Replaces a member of an array, string, record, tuple or complex value.",
			Operands: opdef.Groups{opdef.Any, opdef.Any}, Results: one, Attrs: path,
			Effects: ir.Pure,
			Verify:  verifyInsert, Lowerable: checkInsert, Lower: lowerInsert,
		},
		"fir.insert_on_range": {
			Summary:  "Fills the elements of an array value from one to another, in storage order.",
			Operands: opdef.Groups{{Name: "an array", Has: ir.Is[*ir.ArrayType]}, opdef.Any}, Results: one,
			Attrs:   opdef.Attrs{opdef.Required("coor", opdef.IntsAttr)},
			Effects: ir.Pure,
			Verify:  verifyInsertRange, Lowerable: checkInsertRange, Lower: lowerInsertRange,
		},
	}
}

func filledWith(fill func(llbuild.Type) constant.Constant) func(*codegen.Function, *ir.Op) {
	return func(f *codegen.Function, op *ir.Op) {
		repr := f.Repr(op.Result().Type)
		var parts []llbuild.Value
		for _, t := range repr.PartTypes() {
			parts = append(parts, fill(t))
		}
		f.Set(op.Result(), repr.FromParts(f.Builder, parts))
	}
}

// A selection is a member of an aggregate value, and the way to it.
type selection struct {
	typ ir.Type
	way []member
}

// A member is one of a record, tuple or complex number, or with no type an element of an array.
type member struct {
	of ir.Type
	n  int
}

// indices returns those that lead to the member in LLVM.
func (s selection) indices(m *codegen.Module) (indices []int) {
	for _, member := range s.way {
		if member.of != nil {
			member.n = memberPlace(m, member.of, member.n)
		}
		indices = append(indices, member.n)
	}
	return indices
}

// selectMember follows the op's path from the type of its first operand.
func selectMember(op *ir.Op) (s selection, err error) {
	path := ir.Get[ir.Array](op.Attrs, "coor")
	if len(path) == 0 {
		return s, errors.New("its path is empty")
	}
	s.typ = op.Operands[0].Type
	if !hasStaticSize(s.typ) {
		return s, fmt.Errorf("%s has no fixed size, so it cannot be held as a value", s.typ)
	}
	for len(path) > 0 && err == nil {
		switch t := s.typ.(type) {
		case *ir.ArrayType:
			path, err = s.element(t.Shape, t.Elem, path)
		case *ir.CharType:
			path, err = s.element(ir.Shape{t.Len}, ir.Integer(8*t.Kind, ir.Signless), path)
		default:
			path, err = s.member(path)
		}
	}
	return s, err
}

// element takes one index for each dimension. LLVM nests them the other way round.
func (s *selection) element(shape ir.Shape, elem ir.Type, path ir.Array) (rest ir.Array, err error) {
	indices, ok := ir.AsInts(path[:min(len(shape), len(path))])
	if !ok || len(indices) < len(shape) {
		return nil, fmt.Errorf("%s needs %s", s.typ, diag.Count(len(shape), "index"))
	}
	for d, index := range slices.Backward(indices) {
		if index < 0 || index >= shape[d] {
			return nil, fmt.Errorf("index %d is outside %s", index, s.typ)
		}
		s.way = append(s.way, member{n: int(index)})
	}
	s.typ = elem
	return path[len(shape):], nil
}

// member takes a number, or a component's name followed by the type of its record.
func (s *selection) member(path ir.Array) (rest ir.Array, err error) {
	members, _ := ir.Members(s.typ)
	n, rest := int64(-1), path[1:]
	switch named := path[0].(type) {
	case ir.Int:
		n = named.Value
	case ir.String:
		if record, ok := s.typ.(*ir.RecordType); ok && len(rest) > 0 && ir.SameAttr(rest[0], record) {
			n, rest = int64(record.FieldIndex(string(named))), rest[1:]
		}
	}
	if n < 0 || n >= int64(len(members)) {
		return nil, fmt.Errorf("%s has no member %s", s.typ, path[0])
	}
	s.typ, s.way = members[n], append(s.way, member{s.typ, int(n)})
	return rest, nil
}

// check compares the member's type with that of a value that stands for it. flang mixes types that are held alike,
// such as a signless and an unsigned integer, or a pointer and a reference.
func (s selection) check(m *codegen.Module, v *ir.Value) error {
	if s.typ != v.Type && !m.LLVM(s.typ).Equal(m.LLVM(v.Type)) {
		return fmt.Errorf("the member has type %s, not %s", s.typ, v.Type)
	}
	return nil
}

func packed(f *codegen.Function, v *ir.Value) llbuild.Value {
	return f.Repr(v.Type).Pack(f.Builder, f.Get(v))
}

func verifyExtract(_ *ir.Module, op *ir.Op) error {
	_, err := selectMember(op)
	return err
}

func checkExtract(m *codegen.Module, op *ir.Op) error {
	s, _ := selectMember(op)
	return s.check(m, op.Result())
}

func lowerExtract(f *codegen.Function, op *ir.Op) {
	s, _ := selectMember(op)
	repr := f.Repr(op.Result().Type)
	member := f.Extract(f.Scalar(op.Operands[0]), s.indices(f.Module)...)
	f.Set(op.Result(), repr.Unpack(f.Builder, f.Coerce(member, repr.Packed())))
}

func verifyInsert(_ *ir.Module, op *ir.Op) error {
	if _, err := selectMember(op); err != nil {
		return err
	}
	return opdef.ResultIs(op, op.Operands[0].Type)
}

func checkInsert(m *codegen.Module, op *ir.Op) error {
	s, _ := selectMember(op)
	return s.check(m, op.Operands[1])
}

func lowerInsert(f *codegen.Function, op *ir.Op) {
	s, _ := selectMember(op)
	f.Set(op.Result(), f.Insert(f.Scalar(op.Operands[0]), packed(f, op.Operands[1]), s.indices(f.Module)...))
}

// rangeOf returns the LLVM indices of the two ends of a range, which the op lists dimension by dimension.
func rangeOf(op *ir.Op) (first, last []int) {
	for bounds := op.Attrs.Ints("coor"); len(bounds) > 0; bounds = bounds[:len(bounds)-2] {
		first, last = append(first, int(bounds[len(bounds)-2])), append(last, int(bounds[len(bounds)-1]))
	}
	return first, last
}

func verifyInsertRange(_ *ir.Module, op *ir.Op) error {
	t, bounds := op.Operands[0].Type.(*ir.ArrayType), op.Attrs.Ints("coor")
	if !hasStaticSize(t) {
		return fmt.Errorf("%s has no fixed size, so it cannot be held as a value", t)
	}
	if len(bounds) != 2*len(t.Shape) {
		return fmt.Errorf("each end of the range needs %s", diag.Count(len(t.Shape), "index"))
	}
	for i, index := range bounds {
		if index < 0 || index >= t.Shape[i/2] {
			return fmt.Errorf("index %d is outside %s", index, t)
		}
	}
	if slices.Compare(rangeOf(op)) > 0 {
		return errors.New("the range ends before it starts")
	}
	return opdef.ResultIs(op, t)
}

func checkInsertRange(m *codegen.Module, op *ir.Op) error {
	return selection{typ: op.Result().Type.(*ir.ArrayType).Elem}.check(m, op.Operands[1])
}

func lowerInsertRange(f *codegen.Function, op *ir.Op) {
	first, last := rangeOf(op)
	f.Set(op.Result(), f.InsertRange(f.Scalar(op.Operands[0]), packed(f, op.Operands[1]), first, last))
}
