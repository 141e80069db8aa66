package opdef

import (
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// Has reports whether the row states an attribute with this name.
func (attrs Attrs) Has(name string) bool {
	return slices.ContainsFunc(attrs, func(attr Attr) bool { return attr.Name == name })
}

// SplitAttrs returns the two dictionaries of an op in generic syntax: <{properties}> and {others}. MLIR finds a
// property among the others too, but drops what it does not know from the properties.
func SplitAttrs(op *ir.Op) (properties, others ir.Dict) {
	row, ok := op.Row.(*Row)
	if !ok {
		return nil, op.Attrs
	}
	for _, attr := range op.Attrs {
		if row.hasProperty(attr.Name) {
			properties = append(properties, attr)
		} else {
			others = append(others, attr)
		}
	}
	if _, variable := row.Operands.count(); variable > 1 {
		sizes := ir.IntArray{Ints: op.Segments, Elem: ir.I32}
		properties = append(properties, ir.NamedAttr{Name: ir.SegmentSizes, Value: sizes})
	}
	return properties, others
}

func (r *Row) hasProperty(name string) bool {
	if strings.Contains(name, ".") {
		return false // it belongs to a dialect, and not to the op
	}
	matches := func(attr Attr) bool { return attr.Name == name && !attr.discardable }
	return name == ir.SegmentSizes || slices.ContainsFunc(r.Attrs, matches)
}
