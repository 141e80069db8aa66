package fir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/constant"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/ops"
)

func aggregateOps() ops.Table {
	one, path := ops.Groups{ops.Any}, ops.Attrs{ops.Required("coor", ops.ArrayAttr)}
	return ops.Table{
		"fir.undefined": {Summary: "An unspecified value.", Results: one, Lower: filledWith(llbuild.Undef)},
		"fir.zero_bits": {Summary: "The value whose bits are all zero.", Results: one, Lower: filledWith(llbuild.Zero)},
		"fir.extract_value": {
			Summary:  "Reads a member of an array, string, record, tuple or complex value.",
			Operands: one, Results: one, Attrs: path,
			Verify: verifyExtract, Lower: lowerExtract,
		},
		"fir.insert_value": {
			Summary:  "Replaces a member of an array, string, record, tuple or complex value.",
			Operands: ops.Groups{ops.Any, ops.Any}, Results: one, Attrs: path,
			Verify: verifyInsert, Lower: lowerInsert,
		},
		"fir.insert_on_range": {
			Summary:  "Fills the elements of an array value from one to another, in storage order.",
			Operands: ops.Groups{{Name: "an array", Has: ir.Is[*ir.ArrayType]}, ops.Any}, Results: one,
			Attrs:  ops.Attrs{ops.Required("coor", ops.IntsAttr)},
			Verify: verifyInsertRange, Lower: lowerInsertRange,
		},
	}
}

func filledWith(fill func(llbuild.Type) constant.Constant) func(*ops.Function, *ir.Op) {
	return func(f *ops.Function, op *ir.Op) {
		repr := f.Repr(op.Result().Type)
		var parts []llbuild.Value
		for _, t := range repr.PartTypes() {
			parts = append(parts, fill(t))
		}
		f.Set(op.Result(), repr.FromParts(f.Builder, parts))
	}
}

// A selection is a member of an aggregate value, and the LLVM indices that lead to it.
type selection struct {
	typ     ir.Type
	indices []int
}

// selectMember follows the op's path from the type of its first operand.
func selectMember(m *ops.Module, op *ir.Op) (s selection, err error) {
	path := ir.Get[ir.Array](op.Attrs, "coor")
	if len(path) == 0 {
		return s, errors.New("its path is empty")
	}
	if s.typ = op.Operands[0].Type; !hasStaticSize(s.typ) {
		return s, fmt.Errorf("%s has no fixed size, so it cannot be held as a value", s.typ)
	}
	for len(path) > 0 && err == nil {
		switch t := s.typ.(type) {
		case *ir.ArrayType:
			path, err = s.element(t.Shape, t.Elem, path)
		case *ir.CharType:
			path, err = s.element(ir.Shape{t.Len}, ir.Integer(8*t.Kind, ir.Signless), path)
		default:
			path, err = s.member(m, path)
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
		s.indices = append(s.indices, int(index))
	}
	s.typ = elem
	return path[len(shape):], nil
}

// member takes a number, or a component's name followed by the type of its record.
func (s *selection) member(m *ops.Module, path ir.Array) (rest ir.Array, err error) {
	members, _ := ir.Members(s.typ)
	n, rest := int64(-1), path[1:]
	switch member := path[0].(type) {
	case ir.Int:
		n = member.Value
	case ir.String:
		if record, ok := s.typ.(*ir.RecordType); ok && len(rest) > 0 && ir.SameAttr(rest[0], record) {
			n, rest = int64(record.FieldIndex(string(member))), rest[1:]
		}
	}
	if n < 0 || n >= int64(len(members)) {
		return nil, fmt.Errorf("%s has no member %s", s.typ, path[0])
	}
	s.typ, s.indices = members[n], append(s.indices, memberPlace(m, s.typ, int(n)))
	return rest, nil
}

// check compares the member's type with that of a value that stands for it. flang mixes types that are held alike,
// such as a signless and an unsigned integer, or a pointer and a reference.
func (s selection) check(m *ops.Module, v *ir.Value) error {
	if s.typ != v.Type && !m.LLVM(s.typ).Equal(m.LLVM(v.Type)) {
		return fmt.Errorf("the member has type %s, not %s", s.typ, v.Type)
	}
	return nil
}

func packed(f *ops.Function, v *ir.Value) llbuild.Value {
	return f.Repr(v.Type).Pack(f.Builder, f.Get(v))
}

func verifyExtract(m *ops.Module, op *ir.Op) error {
	s, err := selectMember(m, op)
	if err != nil {
		return err
	}
	return s.check(m, op.Result())
}

func lowerExtract(f *ops.Function, op *ir.Op) {
	s, _ := selectMember(f.Module, op)
	repr := f.Repr(op.Result().Type)
	f.Set(op.Result(), repr.Unpack(f.Builder, f.Coerce(f.Extract(f.Scalar(op.Operands[0]), s.indices...), repr.Packed())))
}

func verifyInsert(m *ops.Module, op *ir.Op) error {
	s, err := selectMember(m, op)
	if err != nil {
		return err
	}
	if err := s.check(m, op.Operands[1]); err != nil {
		return err
	}
	return ops.ResultIs(op, op.Operands[0].Type)
}

func lowerInsert(f *ops.Function, op *ir.Op) {
	s, _ := selectMember(f.Module, op)
	f.Set(op.Result(), f.Insert(f.Scalar(op.Operands[0]), packed(f, op.Operands[1]), s.indices...))
}

// rangeOf returns the LLVM indices of the two ends of a range, which the op lists dimension by dimension.
func rangeOf(op *ir.Op) (first, last []int) {
	for bounds := op.Attrs.Ints("coor"); len(bounds) > 0; bounds = bounds[:len(bounds)-2] {
		first, last = append(first, int(bounds[len(bounds)-2])), append(last, int(bounds[len(bounds)-1]))
	}
	return first, last
}

func verifyInsertRange(m *ops.Module, op *ir.Op) error {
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
	if err := (selection{typ: t.Elem}).check(m, op.Operands[1]); err != nil {
		return err
	}
	return ops.ResultIs(op, t)
}

func lowerInsertRange(f *ops.Function, op *ir.Op) {
	first, last := rangeOf(op)
	f.Set(op.Result(), f.InsertRange(f.Scalar(op.Operands[0]), packed(f, op.Operands[1]), first, last))
}
