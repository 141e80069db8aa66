package opdef

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/memlower/memlower/internal/ir"
)

// An Attr is the rule for one attribute. Attributes that have no rule are ignored.
type Attr struct {
	Name string
	Kind AttrKind

	optional    bool
	discardable bool
	integers    ir.Type // nil for any
}

// Attrs lists an op's attributes.
type Attrs []Attr

// An AttrKind is a set of attributes.
type AttrKind struct {
	Name string // with its article
	Has  func(ir.Attr) bool
}

// Required is an attribute that must be there.
func Required(name string, kind AttrKind) Attr { return Attr{Name: name, Kind: kind} }

// Optional is an attribute that may be left out.
func Optional(name string, kind AttrKind) Attr { return Attr{Name: name, Kind: kind, optional: true} }

// Property is an optional attribute of any kind, which MLIR heeds only among an op's <{properties}>.
func Property(name string) Attr { return Optional(name, AttrOf[ir.Attr]("an attribute")) }

// Discardable marks an attribute that MLIR does not count among the op's properties.
func (a Attr) Discardable() Attr {
	a.discardable = true
	return a
}

// Of fixes the type of the integers in the attribute.
func (a Attr) Of(integers ir.Type) Attr { a.integers = integers; return a }

func (a Attr) check(attrs ir.Dict) error {
	switch given := attrs.Get(a.Name); {
	case given == nil && !a.optional:
		return fmt.Errorf("the attribute '%s' is missing", a.Name)
	case given == nil:
	case !a.Kind.Has(given):
		return fmt.Errorf("'%s' must be %s, not %s", a.Name, a.Kind.Name, given)
	case a.integers != nil && ir.StrayType(given, a.integers) != nil:
		return fmt.Errorf("an integer in '%s' must have type %s, not %s",
			a.Name, a.integers, ir.StrayType(given, a.integers))
	}
	return nil
}

// AttrOf is the kind of attributes whose Go type is T.
func AttrOf[T ir.Attr](name string) AttrKind {
	return AttrKind{name, func(a ir.Attr) bool { _, ok := a.(T); return ok }}
}

// IntAttrWhere is the kind of integers that pass a test.
func IntAttrWhere(name string, test func(int64) bool) AttrKind {
	return AttrKind{name, func(a ir.Attr) bool {
		n, ok := a.(ir.Int)
		return ok && n.Wide == nil && test(n.Value)
	}}
}

// EnumAttr is the kind of an enum's numbers.
func EnumAttr(enum ir.Enum) AttrKind {
	return IntAttrWhere(fmt.Sprint("a number from 0 to ", len(enum)-1), func(n int64) bool {
		return 0 <= n && n < int64(len(enum))
	})
}

// DialectAttr is the kind of a dialect's attribute with this name, such as "arith.fastmath".
func DialectAttr(name string) AttrKind {
	return AttrKind{"#" + name + "<...>", func(a ir.Attr) bool { own, _ := a.(ir.Dialect); return own.Name == name }}
}

// KeywordAttr is the kind of attributes #name<keyword>.
func KeywordAttr(name string, keywords ...string) AttrKind {
	return AttrKind{Name: fmt.Sprintf("#%s<%s>", name, strings.Join(keywords, " | ")), Has: func(a ir.Attr) bool {
		attr, _ := a.(ir.Dialect)
		return attr.Name == name && slices.Contains(keywords, attr.Body)
	}}
}

// ListOf is the kind of lists whose items are of one kind.
func ListOf(name string, item AttrKind) AttrKind {
	return AttrKind{Name: name, Has: func(a ir.Attr) bool {
		list, ok := a.(ir.Array)
		return ok && !slices.ContainsFunc(list, func(a ir.Attr) bool { return !item.Has(a) })
	}}
}

// IteratorsAttr is the kind of an op's iterator_types, each of which is an attribute with this name.
func IteratorsAttr(name string) AttrKind {
	return ListOf(`a list of "parallel" and "reduction"`, KeywordAttr(name, "parallel", "reduction"))
}

// The kinds that several dialects use.
var (
	AnyAttr    = AttrOf[ir.Attr]("an attribute")
	UnitAttr   = AttrOf[ir.Unit]("given with no value")
	StringAttr = AttrOf[ir.String]("a string")
	TypeAttr   = AttrOf[ir.Type]("a type")
	ArrayAttr  = AttrOf[ir.Array]("a list")
	MapAttr    = AttrOf[*ir.AffineMap]("an affine map")
	SymbolAttr = AttrKind{"a symbol such as @name", func(a ir.Attr) bool {
		ref, ok := a.(ir.SymbolRef)
		return ok && len(ref) == 1
	}}
	IntsAttr = AttrKind{"a list of integers", func(a ir.Attr) bool { _, ok := ir.AsInts(a); return ok }}
	BoolAttr = AttrKind{"true or false", func(a ir.Attr) bool {
		n, ok := a.(ir.Int)
		return ok && n.Type == ir.I1
	}}
	IntAttr       = IntAttrWhere("an integer", func(int64) bool { return true })
	AlignmentAttr = IntAttrWhere("a power of two, at most 2^32", func(n int64) bool {
		return n <= 1<<32 && n > 0 && bits.OnesCount64(uint64(n)) == 1
	})
	VisibilityAttr = AttrKind{`"public", "private" or "nested"`, func(a ir.Attr) bool {
		text, _ := a.(ir.String)
		return text == "public" || text == "private" || text == "nested"
	}}
)
