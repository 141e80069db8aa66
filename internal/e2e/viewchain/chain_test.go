package viewchain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	maxRank  = 5
	maxSteps = 7
)

// A chain is one function that takes a buffer through random view ops, and prints the last view or commits a fault.
type chain struct {
	*rand.Rand
	name      string
	top, body strings.Builder
	defined   int

	want  []int  // what it prints
	alarm string // part of the message that it stops with

	// The latest view.
	value string
	typ   memrefType
	model model
}

func (c *chain) randomShape() []int {
	return each(upTo(1+c.IntN(4)), func(int) int { return 1 + c.IntN(7) })
}

// memrefs takes a new buffer through some of these steps.
func (c *chain) memrefs(steps []func(*chain)) {
	shape := c.randomShape()
	c.model = wholeBuffer(shape, upTo(product(shape)))
	c.typ = identityType([]string{"i16", "i24", "i32", "i64"}[c.IntN(4)], shape)
	fmt.Fprintf(&c.top, "memref.global \"private\" @%s.data : %s = dense<%s>\n", c.name, c.typ, nested(shape, c.model.buffer))
	c.value = c.define("memref.get_global @%s.data : %s", c.name, c.typ)
	for range 1 + c.IntN(maxSteps) {
		steps[c.IntN(len(steps))](c)
	}
}

func (c *chain) String() string {
	return fmt.Sprintf("%sfunc.func @%s() {\n%s  return\n}\n", &c.top, c.name, &c.body)
}

// print prints the sizes, then the elements.
func (c *chain) print() {
	zero, one := c.constant(0), c.constant(1)
	var sizes, index []string
	for d := range c.rank() {
		sizes = append(sizes, c.define("memref.dim %s, %s : %s", c.value, c.index(d), c.typ))
		c.line("vector.print %s : index", sizes[d])
	}
	for d, size := range sizes {
		index = append(index, fmt.Sprintf("%%i%d", d))
		c.line("scf.for %s = %s to %s step %s {", index[d], zero, size, one)
	}
	c.line("vector.print %s : %s", c.define("memref.load %s[%s] : %s", c.value, commas(index), c.typ), c.typ.element)
	c.line("%s", strings.Repeat("}", c.rank()))
	c.want = slices.Concat(c.model.shape, c.model.values())
}

func (c *chain) rank() int { return len(c.model.shape) }

func (c *chain) oneIn(n int) bool { return c.IntN(n) == 0 }

func (c *chain) line(format string, args ...any) {
	fmt.Fprintf(&c.body, "  "+format+"\n", args...)
}

// define writes an op and returns its result.
func (c *chain) define(format string, args ...any) string {
	c.defined++
	result := fmt.Sprintf("%%v%d", c.defined)
	c.line("%s = %s", result, fmt.Sprintf(format, args...))
	return result
}

func (c *chain) constant(n int) string { return c.define("arith.constant %d : index", n) }

// index makes a value that the lowering can, or else cannot, see to be n.
func (c *chain) index(n int) string {
	if c.oneIn(2) {
		return c.constant(n)
	}
	return c.hidden(n)
}

func (c *chain) hidden(n int) string {
	return c.define("func.call @hide(%s) : (index) -> index", c.constant(n))
}

// hide passes a value through a function, so that it crosses the ABI and nothing is known of it but its type.
func (c *chain) hide(value string, typ any) string {
	callee := fmt.Sprintf("@%s.hide%d", c.name, c.defined)
	fmt.Fprintf(&c.top, "func.func private %s(%%x: %s) -> %[2]s { return %%x : %[2]s }\n", callee, typ)
	return c.define("func.call %s(%s) : (%s) -> %[3]s", callee, value, typ)
}

// blur makes some of the numbers dynamic.
func (c *chain) blur(numbers ...int) []int {
	return each(numbers, func(n int) int {
		if c.oneIn(3) {
			return dynamic
		}
		return n
	})
}

// mixed spells numbers as a list of literals and, where static has none, values.
func (c *chain) mixed(numbers, static []int) string {
	items := each(static, spell)
	for i, n := range numbers {
		if static[i] == dynamic {
			items[i] = c.index(n)
		}
	}
	return "[" + commas(items) + "]"
}

// factors splits n into count factors.
func (c *chain) factors(n, count int) []int {
	var result []int
	for len(result) < count-1 {
		if factor := 1 + c.IntN(max(n, 3)); n%factor == 0 {
			result, n = append(result, factor), n/factor
		}
	}
	return pick(append(result, n), c.Perm(count))
}

func nested(shape, values []int) string {
	if len(shape) == 1 {
		return list(values)
	}
	row := product(shape[1:])
	return "[" + commas(each(upTo(shape[0]), func(i int) string { return nested(shape[1:], values[i*row:][:row]) })) + "]"
}
