package ir

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// An Attr is a constant attached to an op. A Type is one too.
type Attr interface{ String() string }

// Int is an integer or boolean attribute.
type Int struct {
	Value int64    // sign-extended from the type's width, so true is -1
	Wide  *big.Int // set in place of Value if that cannot hold the number
	Type  Type
}

// Bool returns true or false.
func Bool(truth bool) Int {
	if truth {
		return Int{Value: -1, Type: I1}
	}
	return Int{Type: I1}
}

// Big returns the number, whatever its size.
func (a Int) Big() *big.Int {
	if a.Wide != nil {
		return a.Wide
	}
	return big.NewInt(a.Value)
}

func (a Int) String() string { return fmt.Sprint(a.Big(), " : ", a.Type) }

// Float is a floating-point attribute, held as its bits.
type Float struct {
	Low, High uint64
	Type      *FloatType
}

func (a Float) String() string {
	if a.High != 0 {
		return fmt.Sprintf("0x%X%016X : %s", a.High, a.Low, a.Type)
	}
	return fmt.Sprintf("0x%X : %s", a.Low, a.Type)
}

// String is a string attribute.
type String string

func (a String) String() string { return strconv.Quote(string(a)) }

// Unit is the attribute that says something by being there.
type Unit struct{}

func (Unit) String() string { return "unit" }

// Array is [a, b, ...].
type Array []Attr

func (a Array) String() string { return "[" + Join(a) + "]" }

// Ints is a list of integers, as a message shows it.
type Ints []int64

func (a Ints) String() string {
	items := make([]string, len(a))
	for i, n := range a {
		items[i] = Spell(n)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// An IntArray is array<iN: ...>.
type IntArray struct {
	Ints
	Elem Type
}

// A NumberArray is array<T: ...> of floats, or of integers too wide for an IntArray.
type NumberArray struct {
	Array
	Elem Type
}

// A SymbolRef is @name, or @outer::@inner.
type SymbolRef []string

func (a SymbolRef) String() string { return "@" + strings.Join(a, "::@") }

// Dialect is an attribute kept as text, such as #arith.fastmath<fast>.
type Dialect struct {
	Name string // "arith.fastmath"
	Body string // "fast"
	// Builtin is the text of one of MLIR's own attributes that is not decoded, such as distinct[0]<unit>.
	Builtin string
	Type    Type // that follows the attribute, or nil
}

func (a Dialect) String() string {
	if a.Body == "" {
		return "#" + a.Name
	}
	return "#" + a.Name + "<" + a.Body + ">"
}

// Words splits a body that is a list of flags.
func (a Dialect) Words() []string {
	return strings.Fields(strings.ReplaceAll(a.Body, ",", " "))
}

// A NamedAttr is one entry of a Dict.
type NamedAttr struct {
	Name  string
	Value Attr
}

func (a NamedAttr) String() string { return a.Name + " = " + a.Value.String() }

// A Dict is {name = value, ...}. Its typed getters return the zero value for an entry that is missing.
type Dict []NamedAttr

func (d Dict) String() string { return "{" + Join(d) + "}" }

// Get returns the entry with this name, or nil.
func (d Dict) Get(name string) Attr {
	for _, entry := range d {
		if entry.Name == name {
			return entry.Value
		}
	}
	return nil
}

// Has reports whether there is an entry with this name.
func (d Dict) Has(name string) bool { return d.Get(name) != nil }

// Get returns the entry with this name if it is a T.
func Get[T Attr](d Dict, name string) T {
	value, _ := d.Get(name).(T)
	return value
}

// Int returns an integer entry.
func (d Dict) Int(name string) int64 { return Get[Int](d, name).Value }

// Bool returns a boolean entry.
func (d Dict) Bool(name string) bool { return d.Int(name) != 0 }

// Text returns a string entry.
func (d Dict) Text(name string) string { return string(Get[String](d, name)) }

// Ints returns an entry that is a list of integers.
func (d Dict) Ints(name string) []int64 {
	list, _ := AsInts(d.Get(name))
	return list
}

// AsInts reads a list of integers in any of its spellings: array<i64: 1, 2>, [1, 2] or dense<[1, 2]>.
func AsInts(a Attr) (list []int64, ok bool) {
	switch a := a.(type) {
	case Ints:
		return a, true
	case IntArray:
		return a.Ints, true
	case *Dense:
		return a.ints()
	case Array:
		list = make([]int64, len(a))
		for i, item := range a {
			number, ok := item.(Int)
			if !ok || number.Wide != nil {
				return nil, false
			}
			list[i] = number.Value
		}
		return list, true
	}
	return nil, false
}

// StrayType returns a type other than want that some integer in a has, or nil.
func StrayType(a Attr, want Type) (t Type) {
	switch a := a.(type) {
	case Int:
		t = a.Type
	case IntArray:
		t = a.Elem
	case *Dense:
		t = a.Type.Elem
	case Array:
		for _, item := range a {
			t = cmp.Or(t, StrayType(item, want))
		}
	}
	if t == want {
		return nil
	}
	return t
}

// SameAttr reports whether two attributes, either of which may be nil, are equal.
func SameAttr(a, b Attr) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.String() == b.String()
}
