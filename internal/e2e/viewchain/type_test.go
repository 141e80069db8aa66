package viewchain

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// dynamic is a size, stride or offset that a type spells as "?".
const dynamic = math.MinInt

// A memrefType follows MLIR's rules for result types, so that the chains verify. No expected value comes from it.
type memrefType struct {
	element  string
	sizes    []int
	strides  []int
	offset   int
	identity bool
}

func identityType(element string, sizes []int) memrefType {
	t := memrefType{element: element, sizes: sizes, strides: make([]int, len(sizes)), identity: true}
	stride := 1
	for d, size := range slices.Backward(sizes) {
		t.strides[d] = stride
		if size == 0 {
			size = dynamic
		}
		stride = times(stride, size)
	}
	return t
}

func dynamicType(element string, rank int) memrefType {
	unknown := slices.Repeat([]int{dynamic}, rank)
	return memrefType{element: element, sizes: unknown, strides: unknown, offset: dynamic}
}

func (t memrefType) String() string {
	shape := strings.Join(append(each(t.sizes, spell), t.element), "x")
	if t.identity {
		return "memref<" + shape + ">"
	}
	return fmt.Sprintf("memref<%s, strided<[%s], offset: %s>>", shape, commas(each(t.strides, spell)), spell(t.offset))
}

// countsAsIdentity also holds for strided<[1]>, whose map is the identity.
func (t memrefType) countsAsIdentity() bool {
	return t.identity || t.offset == 0 && slices.Equal(t.strides, []int{1})
}

func (t memrefType) unranked() string { return "memref<*x" + t.element + ">" }

// dimensions keeps the listed dimensions, in that order.
func (t memrefType) dimensions(list []int) memrefType {
	return memrefType{element: t.element, sizes: pick(t.sizes, list), strides: pick(t.strides, list), offset: t.offset}
}

func (t memrefType) subview(offsets, sizes, steps []int) memrefType {
	result := memrefType{element: t.element, sizes: sizes, offset: t.offset}
	for d, stride := range t.strides {
		result.offset = plus(result.offset, times(offsets[d], stride))
		result.strides = append(result.strides, times(steps[d], stride))
	}
	return result
}

// collapse fails if the static strides of a group leave gaps.
func (t memrefType) collapse(groups [][]int) (result memrefType, ok bool) {
	result = memrefType{element: t.element, offset: t.offset}
	for _, group := range groups {
		size := dynamic
		if sizes := pick(t.sizes, group); !slices.Contains(sizes, dynamic) {
			size = product(sizes)
		}
		last := len(group) - 1
		for last > 0 && t.sizes[group[last]] == 1 {
			last--
		}
		stride := t.strides[group[last]]
		if last > 0 && t.sizes[group[last]] == dynamic {
			stride = dynamic
		}
		result.sizes, result.strides = append(result.sizes, size), append(result.strides, stride)
		for _, d := range slices.Backward(group[1:]) {
			stride = times(stride, t.sizes[d])
			if outer := t.strides[d-1]; t.sizes[d-1] != 1 && stride != dynamic && outer != dynamic && outer != stride {
				return result, false
			}
		}
	}
	if t.countsAsIdentity() {
		result = identityType(t.element, result.sizes)
	}
	return result, true
}

func (t memrefType) expand(groups [][]int, sizes []int) memrefType {
	if t.countsAsIdentity() {
		return identityType(t.element, sizes)
	}
	result := memrefType{element: t.element, sizes: sizes, strides: slices.Repeat([]int{1}, len(sizes)), offset: t.offset}
	for source, group := range groups {
		stride := t.strides[source]
		for _, d := range slices.Backward(group) {
			result.strides[d], stride = stride, times(stride, sizes[d])
		}
	}
	return result
}

func plus(a, b int) int {
	if a == dynamic || b == dynamic {
		return dynamic
	}
	return a + b
}

func times(a, b int) int {
	if a != 0 && b != 0 && (a == dynamic || b == dynamic) {
		return dynamic
	}
	return a * b
}

func spell(n int) string {
	if n == dynamic {
		return "?"
	}
	return strconv.Itoa(n)
}

func commas(items []string) string { return strings.Join(items, ", ") }

// list spells integers, or lists of them, as MLIR does.
func list(items any) string { return strings.ReplaceAll(fmt.Sprint(items), " ", ", ") }
