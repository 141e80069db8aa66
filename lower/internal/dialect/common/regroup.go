package common

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/descriptor"
	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/opdef"
)

var groupsAttr = opdef.ListOf("a list of lists of dimensions", opdef.IntsAttr)

// The attributes of collapse_shape and expand_shape, on memrefs and on tensors.
var (
	Reassociation = opdef.Required("reassociation", groupsAttr).Of(ir.I64)
	OutputShape   = opdef.Required("static_output_shape", opdef.IntsAttr).Of(ir.I64)
)

// GroupsOf returns the Reassociation of an op.
func GroupsOf(op *ir.Op) [][]int {
	lists := ir.Get[ir.Array](op.Attrs, "reassociation")
	groups := make([][]int, len(lists))
	for n, list := range lists {
		dims, _ := ir.AsInts(list)
		for _, dim := range dims {
			groups[n] = append(groups[n], int(dim))
		}
	}
	return groups
}

// MergedShape checks that groups partition the dimensions of expanded in order, and returns each group's size.
func MergedShape(groups [][]int, expanded ir.Shape) (ir.Shape, error) {
	if len(groups) == 0 {
		if slices.ContainsFunc(expanded, func(size int64) bool { return size != 1 }) {
			return nil, errors.New("only dimensions of size 1 can become, or come from, rank 0")
		}
		return nil, nil
	}
	misordered := func() error {
		return fmt.Errorf("the groups must list the dimensions 0 to %d in order, and none may be empty",
			len(expanded)-1)
	}
	merged, next := make(ir.Shape, len(groups)), 0
	for n, group := range groups {
		if len(group) == 0 {
			return nil, misordered()
		}
		for _, dim := range group {
			if dim != next || dim >= len(expanded) {
				return nil, misordered()
			}
			next++
		}
		if sizes := expanded[group[0]:next]; sizes.Static() {
			merged[n], _ = sizes.Elements()
		} else {
			merged[n] = ir.Dynamic
		}
	}
	if next != len(expanded) {
		return nil, misordered()
	}
	return merged, nil
}

// CheckExpansion checks the groups and the output shape of an expand_shape, whose result has this shape.
func CheckExpansion(op *ir.Op, source, shape ir.Shape) error {
	groups := GroupsOf(op)
	if len(groups) != len(source) {
		return fmt.Errorf("expected %s, one for each dimension of the source, found %d",
			diag.Count(len(source), "group"), len(groups))
	}
	merged, err := MergedShape(groups, shape)
	if err != nil {
		return err
	}
	for n, size := range merged {
		if size != source[n] {
			return fmt.Errorf("dimension %d has size %s, but its parts multiply to %s",
				n, ir.Spell(source[n]), ir.Spell(size))
		}
	}
	sizes := op.Attrs.Ints("static_output_shape")
	if err := CheckMixed("output size", sizes, op.Operands[1:], len(shape)); err != nil {
		return err
	}
	for dim, size := range shape {
		if size != ir.Dynamic && size != sizes[dim] {
			return fmt.Errorf("the result type gives dimension %d size %d, so output_shape must say %d there",
				dim, size, size)
		}
	}
	return nil
}

// Collapsed returns what the type of a collapsed memref says. merged is its MergedShape.
func Collapsed(source descriptor.Static, groups [][]int, merged ir.Shape) descriptor.Static {
	inferred := source.Abstract().Collapse(groups).Static()
	inferred.Sizes = merged
	for n, group := range groups {
		// Upstream's types leave the stride open wherever the choice is made at run time, even between equals.
		isUnit := func(size int64) bool { return size == 1 }
		inner := slices.DeleteFunc(slices.Clone(source.Sizes[group[0]+1:group[0]+len(group)]), isUnit)
		if len(inner) > 0 && inner[len(inner)-1] == ir.Dynamic {
			inferred.Strides[n] = ir.Dynamic
		}
	}
	return inferred
}

// RegroupedType returns the type of a collapsed or expanded memref. As upstream has it, it has the identity layout
// exactly if the source does.
func RegroupedType(types *ir.Types, source *ir.MemRefType, inferred descriptor.Static) ir.Type {
	if source.HasIdentityLayout() {
		return types.MemRef(inferred.Sizes, source.Elem, nil, source.Space)
	}
	return inferred.Type(types, source)
}
