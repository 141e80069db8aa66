package opdef

import (
	"fmt"
	"slices"

	"github.com/memlower/memlower/internal/diag"
	"github.com/memlower/memlower/internal/ir"
)

// A Class is a set of types. It describes one operand or result, or with Many or Optional a group of them.
type Class struct {
	Name string // with its article: "an index"
	Has  func(ir.Type) bool

	optional, many bool
	group          string
}

// Groups lists an op's operands or results. With more than one group of variable length, operands come with Segments.
type Groups []Class

// Many is any number of c.
func (c Class) Many() Class { c.many = true; return c }

// Optional is one c or none.
func (c Class) Optional() Class { c.optional = true; return c }

// As names a group of operands, for ir.Op.Group.
func (c Class) As(group string) Class { c.group = group; return c }

func (c Class) variable() bool { return c.many || c.optional }

// Or is the union of two classes.
func (c Class) Or(other Class) Class {
	return Class{Name: c.Name + " or " + other.Name, Has: func(t ir.Type) bool { return c.Has(t) || other.Has(t) }}
}

// VectorOf is the class of vectors whose elements are of a class. The name has its article: "a vector of floats".
func VectorOf(name string, elem Class) Class {
	return Class{Name: name, Has: func(t ir.Type) bool { return ir.IsVector(t) && elem.Has(ir.ElemOf(t)) }}
}

// Exactly is the class of one type.
func Exactly(name string, want ir.Type) Class {
	return Class{Name: name, Has: func(t ir.Type) bool { return t == want }}
}

// The classes that several dialects use.
var (
	Any      = Class{Name: "any value", Has: func(ir.Type) bool { return true }}
	Index    = Exactly("an index", ir.Index)
	Bool     = Exactly("an i1", ir.I1)
	Integer  = Class{Name: "an integer", Has: ir.Is[*ir.IntegerType]}
	Signless = Class{Name: "a signless integer", Has: func(t ir.Type) bool {
		integer, ok := t.(*ir.IntegerType)
		return ok && integer.Sign == ir.Signless
	}}
	SignlessOrIndex = Signless.Or(Index)
	Float           = Class{Name: "a float", Has: ir.Is[*ir.FloatType]}
	Complex         = Class{Name: "a complex number", Has: ir.Is[*ir.ComplexType]}
	Ranked          = Class{Name: "a ranked memref", Has: ir.Is[*ir.MemRefType]}
	Tensor          = Class{Name: "a ranked tensor", Has: ir.IsTensor}
	AnyTensor       = Class{Name: "a tensor", Has: ir.IsAnyTensor}
	Vector          = Class{Name: "a vector", Has: ir.IsVector}
	MemRef          = Class{Name: "a memref", Has: ir.IsMemRef}
)

// count returns how many groups have one value, and how many do not have to.
func (groups Groups) count() (fixed, variable int) {
	for _, group := range groups {
		if group.variable() {
			variable++
		}
	}
	return len(groups) - variable, variable
}

// split returns the values of the group at a place. It is never nil.
func (groups Groups) split(values []*ir.Value, segments []int64, place int) []*ir.Value {
	fixed, variable := groups.count()
	start, end := 0, 0
	for i, group := range groups[:place+1] {
		length := 1
		if variable > 1 {
			length = int(segments[i])
		} else if group.variable() {
			length = len(values) - fixed
		}
		start, end = end, end+length
	}
	if start == end {
		return []*ir.Value{}
	}
	return values[start:end]
}

func (groups Groups) check(noun string, values []*ir.Value, segments []int64) error {
	fixed, variable := groups.count()
	switch {
	case len(values) < fixed && variable > 0:
		return fmt.Errorf("expected at least %s, found %d", diag.Count(fixed, noun), len(values))
	case len(values) != fixed && variable == 0:
		return fmt.Errorf("expected %s, found %d", diag.Count(fixed, noun), len(values))
	case len(values) > len(groups) && !slices.ContainsFunc(groups, func(c Class) bool { return c.many }):
		return fmt.Errorf("expected at most %s, found %d", diag.Count(len(groups), noun), len(values))
	case variable > 1 && !groups.fit(segments, len(values)):
		return fmt.Errorf("operandSegmentSizes must split the %s into the op's %d groups",
			diag.Count(len(values), noun), len(groups))
	}
	next := 0
	for place, group := range groups {
		for _, value := range groups.split(values, segments, place) {
			next++
			if !group.Has(value.Type) {
				return fmt.Errorf("%s must be %s, not %s", describe(noun, next, value), group.Name, value.Type)
			}
		}
	}
	return nil
}

func describe(noun string, place int, value *ir.Value) string {
	if noun == "operand" {
		return fmt.Sprintf("operand %d (%%%s)", place, value.Name)
	}
	return fmt.Sprint(noun, " ", place)
}

func (groups Groups) fit(segments []int64, total int) bool {
	if len(segments) != len(groups) {
		return false
	}
	for i, length := range segments {
		if length < 0 || length > int64(total) ||
			!groups[i].many && length != 1 && !(groups[i].optional && length == 0) {
			return false
		}
		total -= int(length)
	}
	return total == 0
}
