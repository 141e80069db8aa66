package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// AffineKind tells the leaves and operators of an affine expression apart.
type AffineKind int

// The kinds of affine expression. Subtraction is addition of a product with -1.
const (
	AffineConstant AffineKind = iota
	AffineDim
	AffineSymbol
	AffineAdd
	AffineMul
	AffineMod
	AffineFloorDiv
	AffineCeilDiv
)

// An AffineExpr is a tree over dimensions, symbols and constants.
type AffineExpr struct {
	Kind        AffineKind
	Value       int64 // the constant, or the place of the dimension or symbol
	Left, Right *AffineExpr
	overDims    bool // either side has a dimension
}

// Constant returns the affine expression n.
func Constant(n int64) *AffineExpr { return &AffineExpr{Kind: AffineConstant, Value: n} }

// Dim returns the affine expression dN.
func Dim(n int) *AffineExpr { return &AffineExpr{Kind: AffineDim, Value: int64(n)} }

// Symbol returns the affine expression sN.
func Symbol(n int) *AffineExpr { return &AffineExpr{Kind: AffineSymbol, Value: int64(n)} }

// Combine applies an operator. It simplifies as MLIR does, since that decides which layouts are the same type.
func Combine(kind AffineKind, left, right *AffineExpr) *AffineExpr {
	if (kind == AffineAdd || kind == AffineMul) && right.precedes(left) {
		left, right = right, left
	}
	if right.Kind == AffineConstant {
		n := right.Value
		switch {
		case left.Kind == AffineConstant && (kind <= AffineMul || n > 0):
			return Constant(foldAffine(kind, left.Value, n))
		case kind == AffineAdd && n == 0, kind != AffineAdd && kind != AffineMod && n == 1:
			return left
		case kind == AffineMul && n == 0, kind == AffineMod && n == 1:
			return Constant(0)
		}
	}
	if simpler := regroup(kind, left, right); simpler != nil {
		return simpler
	}
	return &AffineExpr{Kind: kind, Left: left, Right: right, overDims: left.HasDims() || right.HasDims()}
}

// precedes orders the operands of a sum or product: dimensions, symbols, constants, and leaves by their place.
func (e *AffineExpr) precedes(other *AffineExpr) bool {
	return other.Kind == AffineConstant || e.HasDims() && !other.HasDims() ||
		e.Left == nil && e.Kind == other.Kind && e.Value < other.Value
}

// split takes e apart as rest + n or rest * n, by kind. If it is neither, n is the neutral number.
func (e *AffineExpr) split(kind AffineKind) (rest *AffineExpr, n int64) {
	switch {
	case e.Kind == kind && e.Right.Kind == AffineConstant:
		return e.Left, e.Right.Value
	case kind == AffineMul:
		return e, 1
	}
	return e, 0
}

// regroup brings the constants of a sum, a product or an exact division together. It returns nil if there are none.
func regroup(kind AffineKind, left, right *AffineExpr) *AffineExpr {
	scaled, factor := left.split(AffineMul)
	if kind > AffineMul {
		switch {
		case right.Kind != AffineConstant || right.Value <= 0 || factor%right.Value != 0:
			return nil
		case kind == AffineMod:
			return Constant(0)
		}
		return Combine(AffineMul, scaled, Constant(factor/right.Value))
	}
	if other, more := right.split(AffineMul); kind == AffineAdd && scaled.Left == nil && *scaled == *other {
		return Combine(AffineMul, scaled, Constant(factor+more))
	}
	switch rest, n := left.split(kind); {
	case rest == left:
		return nil
	case right.Kind == AffineConstant:
		return Combine(kind, rest, Constant(foldAffine(kind, n, right.Value)))
	default:
		return Combine(kind, Combine(kind, rest, right), Constant(n))
	}
}

func foldAffine(kind AffineKind, a, b int64) int64 {
	switch kind {
	case AffineAdd:
		return a + b
	case AffineMul:
		return a * b
	}
	quotient, remainder := a/b, a%b
	if remainder < 0 {
		quotient, remainder = quotient-1, remainder+b
	}
	switch {
	case kind == AffineMod:
		return remainder
	case kind == AffineCeilDiv && remainder != 0:
		return quotient + 1
	}
	return quotient
}

// HasDims reports whether any dimension occurs in e.
func (e *AffineExpr) HasDims() bool { return e.Kind == AffineDim || e.overDims }

// sums says whether a + (b + c) keeps its brackets.
type sums bool

const asGrouped, flattened sums = true, false

func (e *AffineExpr) String() string { return e.spell(flattened) }

func (e *AffineExpr) spell(style sums) string {
	var out strings.Builder
	e.write(&out, style)
	return out.String()
}

func (e *AffineExpr) write(out *strings.Builder, style sums) {
	out.WriteString([...]string{AffineDim: "d", AffineSymbol: "s", AffineCeilDiv: ""}[e.Kind])
	if e.Left == nil {
		out.WriteString(strconv.FormatInt(e.Value, 10))
		return
	}
	e.Left.writeOperand(out, style, e.Kind != AffineAdd && e.Left.Kind == AffineAdd)
	out.WriteString([...]string{" + ", " * ", " mod ", " floordiv ", " ceildiv "}[e.Kind-AffineAdd])
	grouped := style == asGrouped && e.Right.Kind == AffineAdd
	e.Right.writeOperand(out, style, grouped || e.Kind != AffineAdd && e.Right.Left != nil)
}

func (e *AffineExpr) writeOperand(out *strings.Builder, style sums, bracketed bool) {
	if bracketed {
		out.WriteByte('(')
		defer out.WriteByte(')')
	}
	e.write(out, style)
}

// An AffineMap is (dims)[symbols] -> (results).
type AffineMap struct {
	Dims, Symbols int
	Results       []*AffineExpr
}

func (m *AffineMap) String() string { return m.spell(flattened) }

func (m *AffineMap) spell(style sums) string {
	results := spellAll(func(result Attr) string { return result.(*AffineExpr).spell(style) }, m.Results)
	return "affine_map<" + m.inputs() + " -> (" + results + ")>"
}

func (m *AffineMap) inputs() string {
	names := func(count int, leaf func(int) *AffineExpr) string {
		list := make([]*AffineExpr, count)
		for i := range list {
			list[i] = leaf(i)
		}
		return Join(list)
	}
	if m.Symbols == 0 {
		return "(" + names(m.Dims, Dim) + ")"
	}
	return fmt.Sprintf("(%s)[%s]", names(m.Dims, Dim), names(m.Symbols, Symbol))
}

// IsIdentity reports whether the map returns its dimensions in order.
func (m *AffineMap) IsIdentity() bool {
	for i, result := range m.Results {
		if result.Kind != AffineDim || result.Value != int64(i) {
			return false
		}
	}
	return len(m.Results) == m.Dims
}

// Permutation returns the dimension at each place of the results, if the map names every dimension once.
func (m *AffineMap) Permutation() (order []int, ok bool) {
	seen := make([]bool, m.Dims)
	for _, result := range m.Results {
		if result.Kind != AffineDim || seen[result.Value] {
			return nil, false
		}
		seen[result.Value] = true
		order = append(order, int(result.Value))
	}
	return order, len(order) == m.Dims
}

// An IntegerSet is (dims)[symbols] : (constraints). Each of the map's results is == 0 or >= 0.
type IntegerSet struct {
	Constraints *AffineMap
	IsEquality  []bool
}

func (s *IntegerSet) String() string { return s.spell(flattened) }

func (s *IntegerSet) spell(style sums) string {
	items := make([]string, len(s.IsEquality))
	for i, expr := range s.Constraints.Results {
		items[i] = expr.spell(style) + " >= 0"
		if s.IsEquality[i] {
			items[i] = expr.spell(style) + " == 0"
		}
	}
	return "affine_set<" + s.Constraints.inputs() + " : (" + strings.Join(items, ", ") + ")>"
}
