package ir

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
)

// The FIR types without parameters.
var (
	Field      Type = &KeywordType{spelled{"!fir.field"}}
	DummyScope Type = &KeywordType{spelled{"!fir.dscope"}}
)

// A Keyword tells apart the FIR types that share one Go type. It is the name after "!fir.".
type Keyword string

// The keywords of a RefType, a BoxType and a DimsType.
const (
	Ref     Keyword = "ref"
	Ptr     Keyword = "ptr"
	Heap    Keyword = "heap"
	LLVMPtr Keyword = "llvm_ptr"

	Box   Keyword = "box"
	Class Keyword = "class"

	Extents    Keyword = "shape"
	ShapeShift Keyword = "shapeshift"
	Shift      Keyword = "shift"
	Slice      Keyword = "slice"
)

func firType(keyword Keyword, body ...string) spelled {
	return spelled{"!fir." + string(keyword) + "<" + strings.Join(body, "") + ">"}
}

// firWrapper spells !fir.KEYWORD<BEFORE ELEM AFTER>.
func firWrapper(keyword Keyword, before string, elem Type, after string) composed {
	return compose(func(s speller) string { return firType(keyword, before, s(elem), after).spelling })
}

func volatility(volatile bool) string {
	if volatile {
		return ", volatile"
	}
	return ""
}

// A RefType is an address: !fir.ref<T>, !fir.ptr<T>, !fir.heap<T> or !fir.llvm_ptr<T>.
type RefType struct {
	composed
	Keyword  Keyword
	Elem     Type
	Volatile bool
}

// Ref returns a reference type.
func (ts *Types) Ref(keyword Keyword, elem Type, volatile bool) *RefType {
	return intern(ts, &RefType{firWrapper(keyword, "", elem, volatility(volatile)), keyword, elem, volatile})
}

// A BoxType is a Fortran descriptor: !fir.box<T>, or !fir.class<T> if the dynamic type may extend T.
type BoxType struct {
	composed
	Keyword  Keyword
	Elem     Type // a RefType for a pointer or an allocatable
	Volatile bool
}

// Box returns a box type.
func (ts *Types) Box(keyword Keyword, elem Type, volatile bool) *BoxType {
	return intern(ts, &BoxType{firWrapper(keyword, "", elem, volatility(volatile)), keyword, elem, volatile})
}

// Pointee returns the array or scalar that a reference or a box leads to, and nil for any other type.
func Pointee(t Type) Type {
	switch t := t.(type) {
	case *RefType:
		return t.Elem
	case *BoxType:
		if ref, ok := t.Elem.(*RefType); ok {
			return ref.Elem
		}
		return t.Elem
	}
	return nil
}

// An ArrayType is !fir.array<3x?xT>, whose first index is the fastest. !fir.array<*:T> has no Shape.
type ArrayType struct {
	composed
	Shape Shape
	Elem  Type
}

// Array returns an array type, of assumed rank if the shape is empty.
func (ts *Types) Array(shape Shape, elem Type) *ArrayType {
	if len(shape) == 0 {
		return intern(ts, &ArrayType{firWrapper("array", "*:", elem, ""), nil, elem})
	}
	return intern(ts, &ArrayType{firWrapper("array", shape.String(), elem, ""), shape, elem})
}

// AssumedRank reports whether the rank is known only at run time.
func (t *ArrayType) AssumedRank() bool { return len(t.Shape) == 0 }

// SplitArray returns the shape and element type of an array. Any other type is its own element.
func SplitArray(t Type) (Shape, Type) {
	if array, ok := t.(*ArrayType); ok {
		return array.Shape, array.Elem
	}
	return nil, t
}

// A CharType is !fir.char<KIND,LEN>: Len characters, which may be Dynamic, of Kind bytes each.
type CharType struct {
	spelled
	Kind int
	Len  int64
}

// Char returns a character type.
func (ts *Types) Char(kind int, length int64) *CharType {
	if length == 1 {
		return intern(ts, &CharType{firType("char", strconv.Itoa(kind)), kind, length})
	}
	return intern(ts, &CharType{firType("char", strconv.Itoa(kind), ",", Spell(length)), kind, length})
}

// A LogicalType is !fir.logical<KIND>, which takes Kind bytes.
type LogicalType struct {
	spelled
	Kind int
}

// Logical returns a logical type.
func (ts *Types) Logical(kind int) *LogicalType {
	return intern(ts, &LogicalType{firType("logical", strconv.Itoa(kind)), kind})
}

// A BoxCharType is !fir.boxchar<KIND>: the address and length of a string.
type BoxCharType struct {
	spelled
	Kind int
}

// BoxChar returns a boxchar type.
func (ts *Types) BoxChar(kind int) *BoxCharType {
	return intern(ts, &BoxCharType{firType("boxchar", strconv.Itoa(kind)), kind})
}

// A BoxProcType is !fir.boxproc<T>: the address of a procedure.
type BoxProcType struct {
	composed
	Elem Type
}

// BoxProc returns a boxproc type.
func (ts *Types) BoxProc(elem Type) *BoxProcType {
	return intern(ts, &BoxProcType{firWrapper("boxproc", "", elem, ""), elem})
}

// A TypeDescType is !fir.tdesc<T>: the address of what the runtime knows about T.
type TypeDescType struct {
	composed
	Elem Type
}

// TypeDesc returns a tdesc type.
func (ts *Types) TypeDesc(elem Type) *TypeDescType {
	return intern(ts, &TypeDescType{firWrapper("tdesc", "", elem, ""), elem})
}

// A DimsType says something of each of Rank dimensions: !fir.shape<N>, shapeshift, shift or slice.
type DimsType struct {
	spelled
	Keyword Keyword
	Rank    int
}

// Dims returns a shape, shapeshift, shift or slice type.
func (ts *Types) Dims(keyword Keyword, rank int) *DimsType {
	return intern(ts, &DimsType{firType(keyword, strconv.Itoa(rank)), keyword, rank})
}

// A RecordType is !fir.type<name{field:T,...}>. Its name alone identifies and spells it, since it may refer to itself.
type RecordType struct {
	spelled
	Name string
	body atomic.Pointer[RecordBody]
}

// A RecordBody is what follows a record's name.
type RecordBody struct {
	Fields []RecordField
	Packed bool
	// Parameters are the length parameters.
	Parameters []RecordField

	members []Type
	places  map[string]int
}

// A RecordField is one component of a record.
type RecordField struct {
	Name string
	Type Type
}

// Record returns the record with this name.
func (ts *Types) Record(name string) *RecordType {
	return intern(ts, &RecordType{spelled: firType("type", name), Name: name})
}

// Define gives the record its body. It fails if the record has a different one already.
func (t *RecordType) Define(body *RecordBody) bool {
	if t.Body() == nil {
		body.members, body.places = make([]Type, len(body.Fields)), make(map[string]int, len(body.Fields))
		for i, field := range slices.Backward(body.Fields) {
			body.members[i], body.places[field.Name] = field.Type, i
		}
		t.body.CompareAndSwap(nil, body)
	}
	known := t.Body()
	return known.Packed == body.Packed && len(known.Parameters) == len(body.Parameters) &&
		slices.Equal(known.Fields, body.Fields)
}

// Body returns nil if the input never spells the record out, which is how flang writes one with no components.
func (t *RecordType) Body() *RecordBody { return t.body.Load() }

// Fields returns the record's components.
func (t *RecordType) Fields() []RecordField {
	if body := t.Body(); body != nil {
		return body.Fields
	}
	return nil
}

// FieldIndex returns the place of the component with this name, or -1.
func (t *RecordType) FieldIndex(name string) int {
	if body := t.Body(); body != nil {
		if place, ok := body.places[name]; ok {
			return place
		}
	}
	return -1
}

// Members returns the types in a record, a tuple or a complex number, and whether t is one of those.
func Members(t Type) (members []Type, ok bool) {
	switch t := t.(type) {
	case *RecordType:
		if body := t.Body(); body != nil {
			members = body.members
		}
		return members, true
	case *TupleType:
		return t.Elems, true
	case *ComplexType:
		return []Type{t.Elem, t.Elem}, true
	}
	return nil, false
}

// Shallow reports whether the records, tuples and array dimensions in a t nest at most MaxNesting deep. A record
// names its members' types, so the text does not show that, nor whether it holds itself.
func (ts *Types) Shallow(t Type) bool { return ts.depth(t, MaxNesting) <= MaxNesting }

// depth gives up, and returns more than room, as soon as that is certain.
func (ts *Types) depth(t Type, room int) int {
	members, _ := Members(t)
	own, inner := 1, 0
	if array, ok := t.(*ArrayType); ok {
		members, own = []Type{array.Elem}, len(array.Shape)
	}
	if len(members) == 0 {
		return 0
	}
	if known, ok := ts.depths.Load(t); ok {
		return known.(int)
	}
	for _, member := range members {
		if own+inner > room {
			return room + 1
		}
		inner = max(inner, ts.depth(member, room-own))
	}
	if own+inner <= room {
		ts.depths.Store(t, own+inner)
	}
	return own + inner
}

// MemberNamed returns the member of t that v stands for, being a constant or a fir.field_index of t. Otherwise it is -1.
func MemberNamed(t Type, v *Value) int {
	if n, known := v.ConstantInt(); known && n >= 0 && n <= math.MaxInt32 {
		return int(n)
	}
	if record, ok := t.(*RecordType); ok && v.Def != nil && v.Def.Name == "fir.field_index" {
		return record.FieldIndex(v.Def.Attrs.Text("field_id"))
	}
	return -1
}

// DynamicField stands, in the field_indices of a fir.coordinate_of, for the next operand.
const DynamicField = math.MinInt32

// FIR's enums.
var (
	LowerBoundModifiers = Enum{"preserve", "ones", "zeroes"}
	BoxFields           = Enum{"base_addr", "derived_type"}
)

// A TypeGuard is a case of fir.select_type: #fir.type_is<T>, or #fir.class_is<T>, which extensions of T match too.
type TypeGuard struct {
	Type        Type
	OrExtension bool
}

func (a TypeGuard) String() string { return a.spellWith(Attr.String) }

func (a TypeGuard) spellWith(s speller) string {
	if a.OrExtension {
		return "#fir.class_is<" + s(a.Type) + ">"
	}
	return "#fir.type_is<" + s(a.Type) + ">"
}
