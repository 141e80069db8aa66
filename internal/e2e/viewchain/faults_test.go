package viewchain

import (
	"fmt"
	"slices"
	"strings"
)

// A fault ends a chain with one bad op, which misses by as little as it can, so it often stays inside the buffer.
// It returns part of the message that is due. If the view does not allow this fault, it returns "" and writes no bad op.
var (
	memrefFaults = []func(*chain) string{badLoad, badSubview, badSubview, badLinalgSlice, badCast, badRank, badReshape, badExpand, badCopy}
	boxFaults    = []func(*boxChain) string{badElement, badElement, badSection, badSection, absentBox}
)

const faultMark = "// the fault"

func plant[Chain any](c *chain, target Chain, faults []func(Chain) string) {
	for c.alarm == "" {
		c.alarm = faults[c.IntN(len(faults))](target)
	}
	body := strings.TrimSuffix(c.body.String(), "\n")
	c.body.Reset()
	c.body.WriteString(body + " " + faultMark + "\n")
}

// stray picks an index that is just outside the view in one dimension, and inside in the others.
func (c *chain) stray() (index []int, dim int, ok bool) {
	if c.rank() == 0 || len(c.model.cells) == 0 {
		return nil, 0, false
	}
	index, dim = each(c.model.shape, c.IntN), c.IntN(c.rank())
	index[dim] = []int{-1, c.model.shape[dim]}[c.IntN(2)]
	return index, dim, true
}

// strayCut picks the first position, size and step for each dimension, such that one end of one of them is outside.
func (c *chain) strayCut() (firsts, sizes, steps []int, dim, outside int, ok bool) {
	if firsts, dim, ok = c.stray(); !ok {
		return
	}
	sizes, steps = slices.Repeat([]int{1}, c.rank()), slices.Repeat([]int{1}, c.rank())
	outside, inside := firsts[dim], c.IntN(c.model.shape[dim])
	sizes[dim], steps[dim] = 2, inside-outside
	if c.oneIn(2) {
		firsts[dim], steps[dim] = inside, -steps[dim]
	}
	return firsts, sizes, steps, dim, outside, true
}

func (c *chain) outOfBounds(index, dim int) string {
	return fmt.Sprintf("index %d is out of bounds for dimension %d of size %d", index, dim, c.model.shape[dim])
}

// forget casts the view to a type that says nothing, so that the verifier cannot see the fault.
func (c *chain) forget() {
	typ := dynamicType(c.typ.element, c.rank())
	c.value, c.typ = c.define("memref.cast %s : %s to %s", c.value, c.typ, typ), typ
}

func (c *chain) hiddenList(numbers []int) string { return commas(each(numbers, c.hidden)) }

func badLoad(c *chain) string {
	index, dim, ok := c.stray()
	if !ok {
		return ""
	}
	if at := commas(each(index, c.index)); c.oneIn(2) {
		c.define("memref.load %s[%s] : %s", c.value, at, c.typ)
	} else {
		c.line("memref.store %s, %s[%s] : %s", c.define("arith.constant 0 : %s", c.typ.element), c.value, at, c.typ)
	}
	return c.outOfBounds(index[dim], dim)
}

func badSubview(c *chain) string {
	offsets, sizes, steps, dim, outside, ok := c.strayCut()
	if !ok {
		return ""
	}
	alarm := c.outOfBounds(outside, dim)
	if c.oneIn(4) {
		offsets[dim], steps[dim], alarm = 0, 0, fmt.Sprintf("the step of dimension %d is zero", dim)
	}
	c.forget()
	c.define("memref.subview %s[%s] [%s] [%s] : %s to %[5]s", c.value, c.hiddenList(offsets), c.hiddenList(sizes), c.hiddenList(steps), c.typ)
	return alarm
}

func badLinalgSlice(c *chain) string {
	index, dim, ok := c.stray()
	if !ok {
		return ""
	}
	c.define("linalg.slice %s[%s] : %s, %s, %s", c.value, c.hiddenList(index), c.typ, indexTypes(c.rank()), dynamicType(c.typ.element, 0))
	return c.outOfBounds(index[dim], dim)
}

func badCast(c *chain) (alarm string) {
	_, dim, ok := c.stray()
	if !ok {
		return ""
	}
	promised := dynamicType(c.typ.element, c.rank())
	promised.sizes, promised.strides = slices.Clone(promised.sizes), slices.Clone(promised.strides)
	switch distance, even := c.model.spacing(dim); {
	case even && c.oneIn(2):
		promised.strides[dim], alarm = -distance, fmt.Sprintf("the stride of dimension %d is %d", dim, distance)
	case c.oneIn(2):
		promised.offset, alarm = c.model.cells[0]+1, fmt.Sprint("the offset is ", c.model.cells[0])
	default:
		promised.sizes[dim], alarm = c.model.shape[dim]+1, fmt.Sprintf("the size of dimension %d is %d", dim, c.model.shape[dim])
	}
	c.forget()
	c.define("memref.cast %s : %s to %s", c.value, c.typ, promised)
	return alarm
}

func badRank(c *chain) string {
	unranked := c.define("memref.cast %s : %s to %s", c.value, c.typ, c.typ.unranked())
	c.define("memref.cast %s : %s to %s", unranked, c.typ.unranked(), dynamicType(c.typ.element, (c.rank()+1+c.IntN(maxRank))%(maxRank+1)))
	return fmt.Sprint("the rank is ", c.rank())
}

func badReshape(c *chain) string {
	copyToNewBuffer(c)
	count, listType := len(c.model.cells), identityType("index", []int{1})
	sizes := c.allocate(listType, nil)
	c.line("memref.store %s, %s[%s] : %s", c.index(count+1), sizes, c.constant(0), listType)
	c.define("memref.reshape %s(%s) : (%s, %s) -> memref<?x%s>", c.value, sizes, c.typ, listType, c.typ.element)
	return fmt.Sprintf("the source has %d elements", count)
}

func badExpand(c *chain) string {
	if c.rank() == 0 {
		return ""
	}
	c.forget()
	groups := each(upTo(c.rank()), func(d int) []int { return []int{d + 1} })
	groups[0] = []int{0, 1}
	shape := append(c.factors(c.model.shape[0]+1, 2), c.model.shape[1:]...)
	c.define("memref.expand_shape %s %s output_shape [%s] : %s into %s", c.value, list(groups), c.hiddenList(shape), c.typ,
		c.typ.expand(groups, slices.Repeat([]int{dynamic}, len(shape))))
	return fmt.Sprint("dimension 0 has size ", c.model.shape[0])
}

func badCopy(c *chain) string {
	_, dim, ok := c.stray()
	if !ok {
		return ""
	}
	shape, typ := slices.Clone(c.model.shape), identityType(c.typ.element, slices.Repeat([]int{dynamic}, c.rank()))
	shape[dim] += 1 - 2*c.IntN(2)
	c.line("memref.copy %s, %s : %s to %s", c.value, c.allocate(typ, shape), c.typ, typ)
	return fmt.Sprintf("dimension %d has size %d", dim, c.model.shape[dim])
}

func (b *boxChain) outOfBounds(position, dim int, lower []int) string {
	return fmt.Sprintf("index %d is out of bounds for dimension %d of the array, whose bounds are %d:%d",
		lower[dim]+position, dim+1, lower[dim], lower[dim]+b.model.shape[dim]-1)
}

func badElement(b *boxChain) string {
	index, dim, ok := b.stray()
	if !ok {
		return ""
	}
	if b.oneIn(3) {
		b.coordinate("coordinate_of", b.latest(), operand{}, operand{}, each(index, b.index))
		return fmt.Sprint("is out of bounds for dimension ", dim+1)
	}
	shift, lower := b.origins(false)
	b.coordinate("array_coor", b.latest(), shift, operand{}, each(upTo(b.rank()), func(d int) string { return b.index(lower[d] + index[d]) }))
	return b.outOfBounds(index[dim], dim, lower)
}

func badSection(b *boxChain) string {
	firsts, sizes, steps, dim, outside, ok := b.strayCut()
	if !ok {
		return ""
	}
	op, base := "rebox", b.latest()
	if b.model.contiguous(b.width()) && b.oneIn(2) {
		op, base.typ = "embox", strings.Replace(b.box(), "box", "ref", 1)
		base.value = b.define("fir.box_addr %s : (%s) -> %s", b.value, b.box(), base.typ)
	}
	shape, lower := b.origins(op == "embox")
	alarm := b.outOfBounds(outside, dim, lower)
	if b.oneIn(4) {
		steps[dim], alarm = 0, fmt.Sprintf("the step of dimension %d of the array is zero", dim+1)
	}
	var indices []string
	for d, first := range firsts {
		indices = append(indices, b.index(lower[d]+first), b.index(lower[d]+first+(sizes[d]-1)*steps[d]), b.index(steps[d]))
	}
	values, types := operands(base, shape, b.dims("slice", b.rank(), indices))
	b.define("fir.%s %s : (%s) -> %s", op, values, types, b.box())
	return alarm
}

func absentBox(b *boxChain) string {
	absent := operand{b.define("fir.absent %s", b.box()), b.box()}
	b.coordinate("array_coor", absent, operand{}, operand{}, each(slices.Repeat([]int{1}, b.rank()), b.index))
	return "is not present"
}
