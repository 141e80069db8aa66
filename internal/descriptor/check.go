package descriptor

import (
	"fmt"
	"math"
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/memlower/memlower/internal/ir"
	"github.com/memlower/memlower/internal/llbuild"
)

// Bounds are what --runtime-checks holds indices to, for memrefs and Fortran arrays alike. Without that flag, the
// checks in this file emit nothing.
type Bounds struct {
	b     *llbuild.Builder
	sizes []Value
	// A Fortran array has these, and its messages speak as Fortran does.
	lower []Value
	array string
}

// Bounds returns those of a memref.
func (v *View) Bounds() Bounds { return Bounds{b: v.b, sizes: v.sizes} }

// FortranBounds returns those of a Fortran array. Its name may be empty. A negative size is an unknown one, as the last
// of an assumed-size array is.
func (v *View) FortranBounds(name string, lower []Value) Bounds {
	return Bounds{v.b, v.sizes, lower, arrayCalled(name)}
}

func arrayCalled(name string) string {
	if name == "" {
		return "the array"
	}
	return "'" + llbuild.Verbatim(name) + "'"
}

// Element is Inside for an access that the input asks for, which is checked.
func (v *View) Element(indices ...Value) Value {
	v.Bounds().CheckIndices(indices)
	return v.Inside(indices...)
}

// CheckIndices checks a zero-based index for each dimension.
func (s Bounds) CheckIndices(indices []Value) {
	if s.b.Checking() {
		for dim, index := range indices {
			s.check(dim, "index", index, llbuild.Bool(false))
		}
	}
}

// check requires an index to lie in a dimension, unless it is excused.
func (s Bounds) check(dim int, noun string, index, excused Value) {
	b, size := s.b, s.sizes[dim]
	if s.lower == nil {
		b.Check(b.Or(excused, b.Compare(enum.IPredULT, index, size)),
			fmt.Sprintf("%s %%lld is out of bounds for dimension %d of size %%lld", noun, dim), index, size)
		return
	}
	lower, upper := s.lower[dim], "%lld"
	if n, known := llbuild.Known(size); known && n < 0 {
		upper = "*"
	}
	limit := b.Select(b.Compare(enum.IPredSLT, size, b.Index(0)), b.Index(math.MaxInt64), size)
	b.Check(b.Or(excused, b.Compare(enum.IPredULT, index, limit)),
		fmt.Sprintf("%s %%lld is out of bounds for dimension %d of %s, whose bounds are %%lld:%s",
			noun, dim+1, s.array, upper),
		b.Add(index, lower), lower, b.Add(b.Sub(size, b.Index(1)), lower))
}

// CheckStep checks the step of a dimension. It comes before anything is divided by it.
func (s Bounds) CheckStep(dim int, step Value) {
	switch {
	case !s.b.Checking():
	case s.lower == nil:
		s.b.Check(s.b.NonZero(step), fmt.Sprintf("the step of dimension %d is zero", dim))
	default:
		s.b.Check(s.b.NonZero(step), fmt.Sprintf("the step of dimension %d of %s is zero", dim+1, s.array))
	}
}

// CheckFortranStep is CheckStep for a Fortran array of which there is no view yet.
func CheckFortranStep(b *llbuild.Builder, name string, dim int, step Value) {
	Bounds{b: b, lower: []Value{}, array: arrayCalled(name)}.CheckStep(dim, step)
}

// CheckCuts checks that a slice selects only elements that exist. One that selects none may lie anywhere.
func (s Bounds) CheckCuts(cuts []Cut) {
	b := s.b
	if !b.Checking() {
		return
	}
	empty := Value(llbuild.Bool(false))
	for dim, cut := range cuts {
		if cut.Size != nil {
			if s.lower == nil { // a Fortran triple's step is checked before its size is computed
				s.CheckStep(dim, cut.Step)
				checkSize(b, dim, cut.Size)
			}
			empty = b.Or(empty, b.Equal(cut.Size, b.Index(0)))
		}
	}
	for dim, cut := range cuts {
		if cut.Size == nil || llbuild.Is(cut.Size, 1) {
			s.check(dim, "index", cut.Start, empty)
			continue
		}
		s.check(dim, "first index", cut.Start, empty)
		distance, exact := b.ExactMul(b.Sub(cut.Size, b.Index(1)), cut.Step)
		b.Check(b.Or(empty, exact), "%lld elements with step %lld overflow the range of an index", cut.Size, cut.Step)
		s.check(dim, "last index", b.Add(cut.Start, distance), empty)
	}
}

func checkSize(b *llbuild.Builder, dim int, size Value) {
	message := fmt.Sprintf("dimension %d has the negative size %%lld", dim)
	b.Check(b.Compare(enum.IPredSGE, size, b.Index(0)), message, size)
}

// CheckedBytes checks that sizes are not negative and that an array of them fits the address space. It returns the
// array's size in bytes, or nil if there are no checks.
func CheckedBytes(b *llbuild.Builder, sizes []Value, elemBytes int64) Value {
	if !b.Checking() {
		return nil
	}
	total := newVolume(b, elemBytes)
	for _, size := range sizes {
		total = total.times(b, size)
	}
	total.check(b)
	return total.bytes
}

// A volume is a product of sizes, whether it is exact, and whether one of them is 0.
type volume struct{ bytes, exact, empty Value }

func newVolume(b *llbuild.Builder, elemBytes int64) volume {
	return volume{b.Index(elemBytes), llbuild.Bool(true), llbuild.Bool(false)}
}

func (v volume) times(b *llbuild.Builder, size Value) volume {
	b.Check(b.Compare(enum.IPredSGE, size, b.Index(0)), "the size %lld is negative", size)
	product, exact := b.ExactMul(v.bytes, size)
	return volume{product, b.And(v.exact, exact), b.Or(v.empty, b.Equal(size, b.Index(0)))}
}

func (v volume) check(b *llbuild.Builder) {
	b.Check(b.Or(v.empty, v.exact), "the size in bytes overflows")
}

// CheckReach checks that the buffer which a view's offset and strides call for fits the address space.
func (v *View) CheckReach() {
	b, zero := v.b, v.b.Index(0)
	if !b.Checking() {
		return
	}
	places, fits := b.Index(1), Value(llbuild.Bool(true))
	add := func(distance, exact Value) {
		distance = b.Max(distance, b.Sub(zero, distance))
		places = b.Add(places, distance)
		fits = b.And(fits, b.And(exact, b.Compare(enum.IPredSGE, b.Or(places, distance), zero)))
	}
	add(v.offset, llbuild.Bool(true))
	for dim, size := range v.sizes {
		add(b.ExactMul(b.Max(b.Sub(size, b.Index(1)), zero), v.strides[dim]))
	}
	bytes, exact := b.ExactMul(places, b.Index(b.SizeOf(v.unit)))
	volume{bytes, b.And(fits, exact), b.Equal(v.Elements(), zero)}.check(b)
}

// CheckPromise checks that v is what a type says. An empty view has no element for an offset or a stride to
// misplace, nor has a dimension of size 1 a second one.
func (r *Ranked) CheckPromise(v *View) {
	b := v.b
	if !b.Checking() {
		return
	}
	promise := func(field string, actual Value, promised int64, excused func() Value) {
		if promised != ir.Dynamic && !llbuild.Is(actual, promised) {
			message := fmt.Sprintf("%s is %%lld, but the result type says %d", field, promised)
			b.Check(b.Or(excused(), b.Equal(actual, b.Index(promised))), message, actual)
		}
	}
	empty := func() Value { return b.Equal(v.Elements(), b.Index(0)) }
	for dim, size := range v.sizes {
		never := func() Value { return llbuild.Bool(false) }
		promise(fmt.Sprint("the size of dimension ", dim), size, r.static.Sizes[dim], never)
	}
	for dim, stride := range v.strides {
		promise(fmt.Sprint("the stride of dimension ", dim), stride, r.static.Strides[dim],
			func() Value { return b.Or(empty(), b.Equal(v.sizes[dim], b.Index(1))) })
	}
	promise("the offset", v.offset, r.static.Offset, empty)
}

// CheckDense checks that the elements follow each other with no gap, the dimensions being stored in this order.
func (v *View) CheckDense(order []int) {
	why := "the layout map needs"
	if slices.IsSorted(order) {
		why = "the identity layout needs"
	}
	if v.b.Checking() {
		v.checkStrides(v.Dense(v.sizes, order), why)
	}
}

// CheckCollapse checks that the dimensions of each group can be merged.
func (v *View) CheckCollapse(groups [][]int) {
	if v.b.Checking() && len(groups) > 0 {
		v.checkStrides(v.Collapse(groups).Expand(groups, v.sizes), "merging it with the next needs")
	}
}

func (v *View) checkStrides(want *View, why string) {
	b := v.b
	empty := b.Equal(v.Elements(), b.Index(0))
	for dim, stride := range v.strides {
		b.Check(b.Or(b.Equal(stride, want.strides[dim]), b.Or(empty, b.Equal(v.sizes[dim], b.Index(1)))),
			fmt.Sprintf("the stride of dimension %d is %%lld, but %s %%lld", dim, why), stride, want.strides[dim])
	}
}

// CheckExpand checks that each group of sizes multiplies to the dimension that it splits.
func (v *View) CheckExpand(groups [][]int, sizes []Value) {
	if !v.b.Checking() {
		return
	}
	for dim, group := range groups {
		product := CheckedBytes(v.b, sizes[group[0]:group[0]+len(group)], 1)
		message := fmt.Sprintf("dimension %d has size %%lld, but its parts multiply to %%lld", dim)
		v.b.Check(v.b.Equal(product, v.sizes[dim]), message, v.sizes[dim], product)
	}
}

// CheckRank checks that u has a rank.
func (u *Unranked) CheckRank(rank Value) {
	if u.b.Checking() {
		u.b.Check(u.b.Equal(u.rank, rank), "the rank is %lld, but must be %lld", u.rank, rank)
	}
}

// CheckSizes is CheckedBytes for a rank that is known at run time.
func (u *Unranked) CheckSizes() {
	b := u.b
	if !b.Checking() {
		return
	}
	one := newVolume(b, 1)
	total := b.Fold(u.rank, []Value{one.bytes, one.exact, one.empty}, func(dim Value, sofar []Value) []Value {
		next := volume{sofar[0], sofar[1], sofar[2]}.times(b, u.Size(dim))
		return []Value{next.bytes, next.exact, next.empty}
	})
	volume{total[0], total[1], total[2]}.check(b)
}

// Elements returns the number of elements.
func (u *Unranked) Elements() Value {
	return u.b.Fold(u.rank, []Value{u.b.Index(1)}, func(dim Value, product []Value) []Value {
		return []Value{u.b.Mul(product[0], u.Size(dim))}
	})[0]
}
