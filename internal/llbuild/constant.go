package llbuild

import (
	"fmt"
	"math"
	"strconv"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/memlower/memlower/internal/ir"
)

// llir prints some integers in hex, rounds floats wrongly and has no opaque pointers, so constants are spelled here.

type intConstant struct {
	typ   *types.IntType
	value int64 // sign-extended
}

func (c *intConstant) IsConstant()    {}
func (c *intConstant) Type() Type     { return c.typ }
func (c *intConstant) String() string { return spellType(c.typ, " ", c.Ident()) }
func (c *intConstant) Ident() string {
	if c.typ.BitSize == 1 {
		return strconv.FormatBool(c.value != 0)
	}
	return strconv.FormatInt(c.value, 10)
}

type literal struct {
	typ  Type
	text string
}

func (c *literal) IsConstant()    {}
func (c *literal) Type() Type     { return c.typ }
func (c *literal) Ident() string  { return c.text }
func (c *literal) String() string { return spellType(c.typ, " ", c.text) }

// Literal returns the constant that LLVM spells as text.
func Literal(t Type, text string) constant.Constant { return &literal{t, text} }

var smallIndices = func() (table [128]intConstant) {
	for n := range table {
		table[n] = intConstant{types.I64, int64(n)}
	}
	return table
}()

// Int returns n, wrapped to the integer type t.
func Int(t Type, n int64) constant.Constant {
	integer := t.(*types.IntType)
	if integer == types.I64 && uint64(n) < uint64(len(smallIndices)) {
		return &smallIndices[n]
	}
	return &intConstant{integer, ir.SignExtend(n, int(integer.BitSize))}
}

// Bool returns an i1 constant.
func Bool(truth bool) constant.Constant {
	if truth {
		return Int(types.I1, 1)
	}
	return Int(types.I1, 0)
}

// Index returns an index constant.
func (t *Target) Index(n int64) Value { return Int(t.IndexType, n) }

// Indices returns index constants.
func (t *Target) Indices(list []int64) []Value {
	values := make([]Value, len(list))
	for i, n := range list {
		values[i] = t.Index(n)
	}
	return values
}

// Known returns the sign-extended value of v if it is an integer constant.
func Known(v Value) (n int64, known bool) {
	if c, ok := v.(*intConstant); ok {
		return c.value, true
	}
	return 0, false
}

// Is reports whether v is the constant n.
func Is(v Value, n int64) bool {
	value, known := Known(v)
	return known && value == n
}

// IsConstant reports whether v is a constant of any kind.
func IsConstant(v Value) bool {
	_, ok := v.(constant.Constant)
	return ok
}

// The spellings of the constants that have no digits.
const (
	undef    = "undef"
	null     = "null"
	allZeros = "zeroinitializer"
)

// Undef returns an unspecified value.
func Undef(t Type) constant.Constant { return Literal(t, undef) }

// IsNowhere reports whether a pointer is the null or the unspecified one.
func IsNowhere(pointer Value) bool {
	c, ok := pointer.(*literal)
	return ok && (c.text == null || c.text == undef)
}

// Zero returns the value whose bits are all zero.
func Zero(t Type) constant.Constant {
	switch t.(type) {
	case *types.IntType:
		return Int(t, 0)
	case *Pointer:
		return Literal(t, null)
	}
	return Literal(t, allZeros)
}

// Float returns x, rounded to one of LLVM's float types.
func Float(t Type, x float64) constant.Constant {
	format := ir.FloatNamed(mangled(t))
	return floatConstant(t, format.Encode(x))
}

// Constant returns the value of an ir.Int, an ir.Float, or an ir.Array of the two parts of a complex number.
// A float whose type t is an integer keeps its bits.
func Constant(t Type, a ir.Attr) constant.Constant {
	switch a := a.(type) {
	case ir.Float:
		return floatConstant(t, a)
	case ir.Array:
		part := t.(*types.StructType).Fields[0]
		return Table(t, func(i int) Value { return Constant(part, a[i]) })
	}
	number := a.(ir.Int)
	if number.Wide != nil {
		return Literal(t, number.Wide.String())
	}
	return Int(t, number.Value)
}

func floatConstant(t Type, x ir.Float) constant.Constant {
	if types.IsInt(t) {
		return Int(t, int64(x.Low))
	}
	switch x.Type {
	case ir.F16:
		return Literal(t, fmt.Sprintf("0xH%04X", x.Low))
	case ir.F80:
		return Literal(t, fmt.Sprintf("0xK%04X%016X", x.High, x.Low))
	case ir.F128:
		return Literal(t, fmt.Sprintf("0xL%016X%016X", x.Low, x.High))
	}
	// LLVM writes a float as the double of equal value.
	wide := x.Low
	if x.Type == ir.F32 {
		if narrow := float64(math.Float32frombits(uint32(x.Low))); math.IsNaN(narrow) {
			wide = x.Low>>31<<63 | 0x7FF<<52 | x.Low&(1<<23-1)<<29 // converting would quiet a signalling NaN
		} else {
			wide = math.Float64bits(narrow)
		}
	}
	number := math.Float64frombits(wide)
	const shortEnough = 1 << 20
	if scaled := number * 1024; math.Abs(number) < shortEnough && scaled == math.Trunc(scaled) {
		text := strconv.FormatFloat(number, 'f', -1, 64)
		if number == math.Trunc(number) {
			text += ".0"
		}
		return Literal(t, text)
	}
	return Literal(t, fmt.Sprintf("0x%016X", wide))
}
