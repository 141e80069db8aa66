// Package tensor is the tensor dialect. None of its ops is lowered: each has a rule that rewrites it to ops on memrefs.
package tensor

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/lower/internal/bufferize"
	"github.com/memlower/memlower/lower/internal/opdef"
)

// Dialect is tensor.
var Dialect = &opdef.Dialect{Prefixes: []string{"tensor"}, Effects: ir.Pure, Ops: func() opdef.Table {
	table := opdef.Table{}
	for _, topic := range []func() opdef.Table{
		buildOps,
		castOps,
		elementOps,
		gatherOps,
		joinOps,
		queryOps,
		reshapeOps,
		sliceOps,
	} {
		maps.Copy(table, topic())
	}
	return table
}}

var (
	ranked    = opdef.Groups{opdef.Tensor}
	anyTensor = opdef.Groups{opdef.AnyTensor}
	indices   = opdef.Index.Many()
	integers  = opdef.Class{Name: "a ranked tensor of signless integers or indices", Has: func(t ir.Type) bool {
		return ir.IsTensor(t) && opdef.SignlessOrIndex.Has(ir.ElemOf(t))
	}}

	errTooLarge = errors.New("a size of the result would be 2^63 or more")
)

// typeOf returns the type of a value that is known to be a ranked tensor.
func typeOf(v *ir.Value) *ir.ShapedType { return v.Type.(*ir.ShapedType) }

// checkHolds checks that element has the element type of a tensor.
func checkHolds(tensor, element *ir.Value) error {
	if elem := ir.ElemOf(tensor.Type); element.Type != elem {
		return fmt.Errorf("the elements of %s are %s, not %s", tensor.Type, elem, element.Type)
	}
	return nil
}

// checkIs checks the shape and the elements of a ranked tensor, which may have any encoding.
func checkIs(noun string, v *ir.Value, want *ir.ShapedType) error {
	if t := typeOf(v); t.Elem != want.Elem || !slices.Equal(t.Shape, want.Shape) {
		return fmt.Errorf("%s type must be %s, not %s", noun, want, t)
	}
	return nil
}

// checkElems checks that two tensors have one element type.
func checkElems(a, b *ir.Value) error {
	if ir.ElemOf(a.Type) != ir.ElemOf(b.Type) {
		return fmt.Errorf("%s and %s differ in their element type", a.Type, b.Type)
	}
	return nil
}

// openSizes returns the size of each dimension that the type of a result leaves open.
func openSizes(result *ir.Value, size func(dim int) *ir.Value) (sizes []*ir.Value) {
	for dim, stated := range typeOf(result).Shape {
		if stated == ir.Dynamic {
			sizes = append(sizes, size(dim))
		}
	}
	return sizes
}

// mixed returns a value for each entry of a list of numbers and operands, as in [%i, 0, 4].
func mixed(p *bufferize.Pass, static []int64, dynamic []*ir.Value) []*ir.Value {
	values := make([]*ir.Value, len(static))
	for i, n := range static {
		if n == ir.Dynamic {
			values[i], dynamic = dynamic[0], dynamic[1:]
		} else {
			values[i] = p.Index(n)
		}
	}
	return values
}
