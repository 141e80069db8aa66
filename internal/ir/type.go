package ir

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"sync"

	"github.com/memlower/memlower/internal/diag"
)

// A Type is an MLIR type. Types are interned, so == compares them; String spells one for a message.
type Type interface {
	Attr
	isType()
}

// MaxNesting bounds how deep anything in the input may be nested.
const MaxNesting = 500

// spelled is embedded in every type. The spelling is also the key under which the type is interned.
type spelled struct{ spelling string }

func (s *spelled) String() string { return s.spelling }
func (*spelled) isType()          {}

// abridge cuts a spelling that no message could show, so that using a type costs the same whatever its size. A hash
// keeps it distinct, and so the types that hold it.
func (s *spelled) abridge() {
	const longest, kept = 1500, 500
	if len(s.spelling) > longest {
		hash := fnv.New128a()
		hash.Write([]byte(s.spelling))
		s.spelling = fmt.Sprintf("%s#%x", diag.Shorten(s.spelling, kept), hash.Sum(nil))
	}
}

// A speller writes a type or attribute that is part of another: for a message, or for a file.
type speller func(part Attr) string

func spellAll[T Attr](s speller, parts []T) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = s(part)
	}
	return strings.Join(texts, ", ")
}

// composed takes the place of spelled in a type that has parts.
type composed struct {
	spelled
	spell func(speller) string
}

func compose(spell func(speller) string) composed {
	return composed{spelled{spell(Attr.String)}, spell}
}

func (c *composed) spellWith(s speller) string { return c.spell(s) }

// Types interns the composite types of one module. It is safe for concurrent use.
type Types struct {
	bySpelling sync.Map
	depths     sync.Map // Type -> int
}

func intern[T interface {
	Type
	abridge()
}](types *Types, fresh T) T {
	key := fresh.String()
	fresh.abridge()
	known, _ := types.bySpelling.LoadOrStore(key, fresh)
	return known.(T)
}

// A KeywordType has no parameters.
type KeywordType struct{ spelled }

// The types without parameters, and the commonest integers.
var (
	Index Type = &KeywordType{spelled{"index"}}
	None  Type = &KeywordType{spelled{"none"}}
	Range Type = &KeywordType{spelled{"!linalg.range"}}

	I1  Type = Integer(1, Signless)
	I8  Type = Integer(8, Signless)
	I32 Type = Integer(32, Signless)
	I64 Type = Integer(64, Signless)
)

// Signedness is the prefix of an integer type's name.
type Signedness string

// The three families of integer types.
const (
	Signless Signedness = "i"
	Signed   Signedness = "si"
	Unsigned Signedness = "ui"
)

// An IntegerType is iN, siN or uiN.
type IntegerType struct {
	spelled
	Width int
	Sign  Signedness
}

var integerTypes Types

// Integer returns an integer type. These are shared by all modules.
func Integer(width int, sign Signedness) *IntegerType {
	return intern(&integerTypes, &IntegerType{spelled{string(sign) + strconv.Itoa(width)}, width, sign})
}

// IsUnsigned reports whether t is uiN.
func IsUnsigned(t Type) bool {
	integer, ok := t.(*IntegerType)
	return ok && integer.Sign == Unsigned
}

// Is reports whether t is a T.
func Is[T Type](t Type) bool {
	_, ok := t.(T)
	return ok
}

// BitWidth returns the width of an integer or float type, 64 for index, and 0 for any other type.
func BitWidth(t Type) int {
	switch t := t.(type) {
	case *IntegerType:
		return t.Width
	case *FloatType:
		return t.Width
	}
	if t == Index {
		return 64
	}
	return 0
}

// A ComplexType is complex<T>.
type ComplexType struct {
	composed
	Elem Type
}

// Complex returns complex<elem>.
func (ts *Types) Complex(elem Type) *ComplexType {
	spell := func(s speller) string { return "complex<" + s(elem) + ">" }
	return intern(ts, &ComplexType{compose(spell), elem})
}

// A TupleType is tuple<...>.
type TupleType struct {
	composed
	Elems []Type
}

// Tuple returns tuple<elems>.
func (ts *Types) Tuple(elems []Type) *TupleType {
	spell := func(s speller) string { return "tuple<" + spellAll(s, elems) + ">" }
	return intern(ts, &TupleType{compose(spell), elems})
}

// A FunctionType is (inputs) -> (results).
type FunctionType struct {
	composed
	Inputs, Results []Type
}

// Function returns (inputs) -> (results).
func (ts *Types) Function(inputs, results []Type) *FunctionType {
	spell := func(s speller) string { return signature(s, inputs, results) }
	return intern(ts, &FunctionType{compose(spell), inputs, results})
}

func signature(s speller, inputs, results []Type) string {
	returned := spellAll(s, results)
	if len(results) != 1 || Is[*FunctionType](results[0]) {
		returned = "(" + returned + ")"
	}
	return "(" + spellAll(s, inputs) + ") -> " + returned
}

// An OpaqueType belongs to a dialect that memlower does not know. It may appear in attributes that nothing reads.
type OpaqueType struct {
	spelled
	Text string // which is never abridged
}

// Opaque returns the unknown type with this spelling.
func (ts *Types) Opaque(spelling string) *OpaqueType {
	return intern(ts, &OpaqueType{spelled{spelling}, spelling})
}

// Join spells a list with commas between its items.
func Join[T fmt.Stringer](items []T) string {
	var out strings.Builder
	for i, item := range items {
		if i > 0 {
			out.WriteString(", ")
		}
		out.WriteString(item.String())
	}
	return out.String()
}
