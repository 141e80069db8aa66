package fir

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
	"github.com/memlower/memlower/lower/internal/codegen"
)

// This file has the run-time checks on the shapes of whole arrays. FIR has no op for an array expression or for SIZE,
// so they are known by the ops that flang prints for them. Call these only when Checking.

func definedBy(v *ir.Value, name string) bool { return v.Def != nil && v.Def.Name == name }

// unconverted returns the value that v is a conversion of, or else v.
func unconverted(v *ir.Value) *ir.Value {
	if definedBy(v, "fir.convert") {
		return v.Def.Operands[0]
	}
	return v
}

// isElementalLoop reports whether op runs over a dimension of an array expression. Such a nest starts and steps by a
// constant of its own, just before it. Optimised FIR shares its constants, and there a loop may rightly cover a part of
// an array, as that of a RESHAPE does.
func isElementalLoop(op *ir.Op) bool {
	if op.Name != "fir.do_loop" || op.Operands[0] != op.Operands[2] {
		return false
	}
	one := op.Operands[0]
	if n, _ := one.ConstantInt(); n != 1 {
		return false
	}
	for op.Block != one.Def.Block && op.Parent().Name == "fir.do_loop" {
		op = op.Parent()
	}
	place, _ := slices.BinarySearchFunc(op.Block.Ops, op, func(a, b *ir.Op) int { return cmp.Compare(a.Pos, b.Pos) })
	return place > 0 && op.Block.Ops[place-1] == one.Def
}

// loopAlong returns the elemental loop whose counter picks the element along a dimension, or nil.
func (s *section) loopAlong(dim int) *ir.Op {
	counter := s.indices[dim]
	if len(s.origins) > 0 { // the index is counter + (origin - 1)
		if !definedBy(counter, "arith.addi") || !definedBy(counter.Def.Operands[1], "arith.subi") {
			return nil
		}
		counter = counter.Def.Operands[0]
	}
	if counter.Def != nil || counter != counter.Block.Args[0] || !isElementalLoop(counter.Block.Region.Owner) {
		return nil
	}
	return counter.Block.Region.Owner
}

// elementalLoops returns the loop along each dimension, if an array_coor takes an operand of an array expression.
func (s *section) elementalLoops() []*ir.Op {
	loops := make([]*ir.Op, len(s.indices))
	for dim := range loops {
		loops[dim] = s.loopAlong(dim)
	}
	if s.selects() || slices.Contains(loops, nil) {
		return nil
	}
	return loops
}

func mustConform(coor *ir.Op) bool { return verifiedSection(coor).elementalLoops() != nil }

// checkConforms checks that an array which is such an operand has the shape of the expression.
func (s *section) checkConforms(f *codegen.Function, view *descriptor.View) {
	for dim, loop := range s.elementalLoops() {
		checkExtent(f, s.base, dim, view.Size(dim), indexOf(f, loop.Operands[1]), llbuild.Bool(false))
	}
}

func checkExtent(f *codegen.Function, array *ir.Value, dim int, extent, wanted, excused llbuild.Value) {
	message := fmt.Sprintf("dimension %d of %s has extent %%lld, but the expression has %%lld", dim+1, quoted(array))
	f.Check(f.Or(excused, f.Equal(extent, wanted)), message, extent, wanted)
}

// checkRuntimeCall checks what the runtime's own functions take on trust.
func checkRuntimeCall(f *codegen.Function, callee string, args []*ir.Value) {
	switch {
	case callee == "_FortranAAssign" && len(args) > 1:
		checkAssignment(f, unconverted(args[0]), unconverted(args[1]))
	case slices.Contains(shapeInquiries, callee):
		for _, arg := range args {
			checkHasShape(f, unconverted(arg))
		}
	}
}

var shapeInquiries = []string{
	"_FortranASize", "_FortranASizeDim", "_FortranAShape", "_FortranALbound", "_FortranALboundDim", "_FortranAUbound",
}

// checkAssignment compares shapes, where the runtime compares only the numbers of elements. to is the address of a box.
func checkAssignment(f *codegen.Function, to, from *ir.Value) {
	toType, fromType := boxTypeOf(to.Type), boxTypeOf(from.Type)
	if toType == nil || fromType == nil || descriptor.AttributeOf(toType) == descriptor.Allocatable {
		return
	}
	rank := descriptor.LayoutOf(toType).Rank
	if rank < 2 || rank != descriptor.LayoutOf(fromType).Rank {
		return
	}
	variable, value := openBox(f, to).View(true), openBox(f, from).View(true)
	empty := f.Equal(variable.Elements(), f.Index(0))
	for dim := range rank {
		checkExtent(f, to, dim, variable.Size(dim), value.Size(dim), empty)
	}
}

// checkHasShape checks that a pointer or an allocatable has an array whose bounds can be asked for.
func checkHasShape(f *codegen.Function, box *ir.Value) {
	if t, ok := box.Type.(*ir.BoxType); ok && descriptor.AttributeOf(t) != descriptor.Other {
		checkAllocated(f, box, llbuild.Bool(false))
	}
}

// checkInquiry is for a convert, by which a bound becomes an integer of the program. flang itself reads the bounds of
// arrays that may be unallocated, but keeps them as indices.
func checkInquiry(f *codegen.Function, op *ir.Op) {
	if isInquiry(op) {
		checkHasShape(f, op.Operands[0].Def.Operands[0])
	}
}

func isInquiry(convert *ir.Op) bool {
	bound := convert.Operands[0]
	return definedBy(bound, "fir.box_dims") && mayBeNull(bound.Def.Operands[0])
}

// checkRemap checks that a rebox gives a pointer no more elements than its target has.
func (s *section) checkRemap(f *codegen.Function, op *ir.Op, target, pointer *descriptor.View) {
	if !s.reshapes() || descriptor.AttributeOf(op.Result().Type.(*ir.BoxType)) != descriptor.Pointer {
		return
	}
	wanted, available := pointer.Elements(), target.Elements()
	f.Check(f.Compare(enum.IPredSLE, wanted, available),
		"the pointer is given %lld elements, but "+quoted(s.base)+" has %lld", wanted, available)
}
