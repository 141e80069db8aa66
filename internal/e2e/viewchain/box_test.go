package viewchain

import (
	"fmt"
	"slices"
	"strings"
)

// A boxChain is a chain whose latest view is a Fortran box.
type boxChain struct {
	*chain
	integer string
	record  bool // each element is a record of recordCells integers
	lower   []int
}

const recordCells = 3

var boxSteps = []func(*boxChain){reboxSection, reboxSection, reboxSection, reboxBounds, reboxShape, emboxAgain, throughMemory, throughAssumedRank}

// boxes takes a new array through some of the boxSteps.
func boxes(c *chain) *boxChain {
	b := &boxChain{chain: c, integer: []string{"i16", "i32", "i64"}[c.IntN(3)], record: c.oneIn(3)}
	shape := c.randomShape()
	buffer := upTo(product(shape) * b.width())
	c.model = model{[]int{product(shape)}, each(upTo(product(shape)), func(i int) int { return i * b.width() }), buffer}
	cells := fmt.Sprintf("%dx%s", len(buffer), b.integer)
	fmt.Fprintf(&c.top, "fir.global @_QE.dt.%s constant : i8 {\n  %%0 = fir.zero_bits i8\n  fir.has_value %%0 : i8\n}\n", c.name)
	fmt.Fprintf(&c.top, "fir.global @%s.data(dense<%s> : tensor<%s>) : !fir.array<%[3]s>\n", c.name, list(buffer), cells)
	address := "!fir.ref<!fir.array<" + cells + ">>"
	b.embox(c.define("fir.address_of(@%s.data) : %s", c.name, address), address, shape)
	for range c.IntN(maxSteps) {
		boxSteps[c.IntN(len(boxSteps))](b)
	}
	return b
}

func (b *boxChain) width() int {
	if b.record {
		return recordCells
	}
	return 1
}

func (b *boxChain) element() string {
	if b.record {
		return fmt.Sprintf("!fir.type<_QT%s{first:%s,rest:!fir.array<2x%[2]s>}>", b.name, b.integer)
	}
	return b.integer
}

func (b *boxChain) array(sizes []int) string {
	return "!fir.array<" + strings.Join(append(each(sizes, spell), b.element()), "x") + ">"
}

func (b *boxChain) box() string {
	return "!fir.box<" + b.array(slices.Repeat([]int{dynamic}, b.rank())) + ">"
}

// An operand is a value with its type. The zero operand is an optional one that is absent.
type operand struct{ value, typ string }

// operands spells a base with its shape and slice, and their types.
func operands(base, shape, slice operand) (values, types string) {
	values, types = base.value, base.typ
	if shape.value != "" {
		values, types = values+"("+shape.value+")", types+", "+shape.typ
	}
	if slice.value != "" {
		values, types = values+" ["+slice.value+"]", types+", "+slice.typ
	}
	return values, types
}

func (b *boxChain) latest() operand { return operand{b.value, b.box()} }

// dims makes a shape, shift or slice of some rank from indices.
func (b *boxChain) dims(op string, rank int, indices []string) operand {
	typ := fmt.Sprintf("!fir.%s<%d>", strings.ReplaceAll(op, "_", ""), rank)
	return operand{b.define("fir.%s %s : (%s) -> %s", op, commas(indices), indexTypes(len(indices)), typ), typ}
}

func indexTypes(count int) string { return commas(slices.Repeat([]string{"index"}, count)) }

// origins gives random lower bounds for the model's dimensions, or nothing, which means ones.
func (b *boxChain) origins(withExtents bool) (shape operand, lower []int) {
	shifted := b.oneIn(2)
	lower = slices.Repeat([]int{1}, b.rank())
	var indices []string
	for d, extent := range b.model.shape {
		if shifted {
			lower[d] = b.IntN(11) - 5
			indices = append(indices, b.index(lower[d]))
		}
		if withExtents {
			indices = append(indices, b.index(extent))
		}
	}
	switch {
	case shifted && withExtents:
		shape = b.dims("shape_shift", b.rank(), indices)
	case shifted:
		shape = b.dims("shift", b.rank(), indices)
	case withExtents:
		shape = b.dims("shape", b.rank(), indices)
	}
	return shape, lower
}

// triple picks first:last:step in a dimension, and lists the positions that a DO loop over it would visit.
func (b *boxChain) triple(lower, extent int) (indices []string, positions []int) {
	first, last, step := b.IntN(extent/2+1), extent-1-b.IntN(2)*b.IntN(extent/2+1), 1+b.IntN(2)*b.IntN(3)
	if b.oneIn(40) { // an empty section may lie anywhere
		first = b.IntN(30) - 15
		last = first - 1 - b.IntN(5)
	}
	for i := first; i <= last; i += step {
		positions = append(positions, i)
	}
	if len(positions) > 0 { // the last index need not be reached, nor exist
		last = positions[len(positions)-1] + b.IntN(step)
	}
	if b.oneIn(3) {
		mirror := func(i int) int { return extent - 1 - i }
		first, last, step, positions = mirror(first), mirror(last), -step, each(positions, mirror)
	}
	return []string{b.index(lower + first), b.index(lower + last), b.index(step)}, positions
}

// section makes a slice, and applies it to the model. With subscripts, it may drop all dimensions but one.
func (b *boxChain) section(lower []int, subscripts bool) operand {
	var indices []string
	var positions [][]int
	var shape []int
	kept, typ := b.IntN(b.rank()), fmt.Sprintf("!fir.slice<%d>", b.rank())
	for d, extent := range b.model.shape {
		if subscripts && d != kept && extent > 0 && b.oneIn(5) {
			at, undefined := b.IntN(extent), b.define("fir.undefined index")
			indices, positions = append(indices, b.index(lower[d]+at), undefined, undefined), append(positions, []int{at})
			continue
		}
		triple, taken := b.triple(lower[d], extent)
		indices, positions, shape = append(indices, triple...), append(positions, taken), append(shape, len(taken))
	}
	b.model = b.model.take(positions).reshape(shape)
	values, types := commas(indices), indexTypes(len(indices))
	if b.record && b.oneIn(3) {
		cell := b.IntN(recordCells)
		if cell == 0 {
			values, types = values+" path "+b.define("fir.field_index first, %s", b.element()), types+", !fir.field"
		} else {
			values, types = values+" path "+b.define("fir.field_index rest, %s", b.element())+", "+b.index(cell-1), types+", !fir.field, index"
		}
		b.model, b.record = b.model.part(cell), false
	}
	return operand{b.define("fir.slice %s : (%s) -> %s", values, types, typ), typ}
}

// makeBox writes an embox or rebox, of a section if sliced.
func (b *boxChain) makeBox(op string, base operand, withExtents, sliced bool) {
	shape, lower := b.origins(withExtents)
	var slice operand
	if sliced {
		slice = b.section(lower, true)
	}
	b.lower = slices.Repeat([]int{1}, b.rank())
	for d, extent := range b.model.shape {
		if extent > 0 && !sliced {
			b.lower[d] = lower[d]
		}
	}
	values, types := operands(base, shape, slice)
	b.value = b.define("fir.%s %s : (%s) -> %s", op, values, types, b.box())
}

// embox lays a shape over the elements at an address.
func (b *boxChain) embox(address, typ string, shape []int) {
	b.model = b.model.remap(shape)
	array := "!fir.ref<" + b.array(b.blur(shape...)) + ">"
	b.makeBox("embox", operand{b.define("fir.convert %s : (%s) -> %s", address, typ, array), array}, true, b.oneIn(2))
}

func reboxSection(b *boxChain) { b.makeBox("rebox", b.latest(), false, true) }

func reboxBounds(b *boxChain) { b.makeBox("rebox", b.latest(), false, false) }

// reboxShape is pointer assignment with bounds remapping, whose target has rank 1.
func reboxShape(b *boxChain) {
	if base := b.latest(); b.rank() == 1 {
		b.model = b.model.remap(b.factors(len(b.model.cells), 1+b.IntN(4)))
		b.makeBox("rebox", base, true, false)
	}
}

// emboxAgain is sequence association.
func emboxAgain(b *boxChain) {
	if b.model.contiguous(b.width()) {
		address := strings.Replace(b.box(), "box", "ref", 1)
		b.embox(b.define("fir.box_addr %s : (%s) -> %s", b.value, b.box(), address), address, b.factors(len(b.model.cells), 1+b.IntN(4)))
	}
}

func throughMemory(b *boxChain) {
	slot := b.define("fir.alloca %s", b.box())
	b.line("fir.store %s to %s : !fir.ref<%s>", b.value, slot, b.box())
	b.value = b.define("fir.load %s : !fir.ref<%s>", slot, b.box())
}

func throughAssumedRank(b *boxChain) {
	assumed := "!fir.box<!fir.array<*:" + b.element() + ">>"
	b.value = b.define("fir.convert %s : (%s) -> %s", b.value, b.box(), assumed)
	b.value = b.define("fir.convert %s : (%s) -> %s", b.value, assumed, b.box())
}

// coordinate writes the op that finds an element. An array_coor has a shape and a slice, which may be absent.
func (b *boxChain) coordinate(op string, base, shape, slice operand, indices []string) string {
	values, types := operands(base, shape, slice)
	if op == "coordinate_of" {
		values += ","
	}
	return b.define("fir.%s %s %s : (%s, %s) -> !fir.ref<%s>", op, values, commas(indices), types, indexTypes(len(indices)), b.element())
}

// print prints the lower bound and extent of each dimension, then the first cell of each element.
func (b *boxChain) print() {
	for d, extent := range b.model.shape {
		b.line("%%dim%d:3 = fir.box_dims %s, %s : (%s, index) -> (index, index, index)", d, b.value, b.index(d), b.box())
		b.line("vector.print %s : i64", b.define("fir.convert %%dim%d#0 : (index) -> i64", d)) // an index prints unsigned
		b.line("vector.print %%dim%d#1 : index", d)
		b.want = append(b.want, b.lower[d], extent)
	}
	op, base, lower := "coordinate_of", b.latest(), make([]int, b.rank())
	var shape, slice operand
	if !b.oneIn(3) {
		op = "array_coor"
		if shape, lower = b.origins(false); b.oneIn(2) {
			slice = b.section(lower, false)
		}
	}
	var indices []string
	for d, extent := range b.model.shape {
		indices = append(indices, fmt.Sprintf("%%i%d", d))
		b.line("fir.do_loop %s = %s to %s step %s {", indices[d], b.index(lower[d]), b.index(lower[d]+extent-1), b.constant(1))
	}
	address := b.coordinate(op, base, shape, slice, indices)
	if b.record {
		address = b.define("fir.coordinate_of %s, first : (!fir.ref<%s>) -> !fir.ref<%s>", address, b.element(), b.integer)
	}
	b.line("vector.print %s : %s", b.define("fir.load %s : !fir.ref<%s>", address, b.integer), b.integer)
	b.line("%s", strings.Repeat("}", b.rank()))
	b.want = append(b.want, b.model.values()...)
}
