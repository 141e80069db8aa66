package viewchain

import (
	"fmt"
	"slices"
)

// A step adds one view op to a chain, or nothing if the view does not allow that op.
var (
	memrefSteps = []func(*chain){subview, subview, subview, transpose, cast, call, collapse, collapse, expand, reshape}
	allSteps    = append([]func(*chain){linalgSlice, linalgSlice, linalgTranspose, partlyReducingSubview}, memrefSteps...)
)

// subview drops all of its unit dimensions or none.
func subview(c *chain) {
	drop := c.oneIn(2)
	reducingSubview(c, func() bool { return drop })
}

// partlyReducingSubview is not among the memrefSteps, as MLIR cannot always tell which dimensions it drops.
func partlyReducingSubview(c *chain) {
	reducingSubview(c, func() bool { return c.oneIn(2) })
}

func reducingSubview(c *chain, dropUnit func() bool) {
	var offsets, sizes, steps []int
	var positions [][]int
	for _, extent := range c.model.shape {
		offset, step := 0, 1
		if c.oneIn(2) {
			offset, step = c.IntN(extent/2+1), 1+c.IntN(3)
		}
		if extent > 0 && c.oneIn(3) {
			offset, step = extent-1-offset, -step
		}
		var taken []int
		for i := offset; 0 <= i && i < extent; i += step {
			taken = append(taken, i)
		}
		if c.oneIn(60) {
			taken = nil
		} else if len(taken) > 0 && c.oneIn(4) {
			taken = taken[:1+c.IntN(len(taken))]
		}
		offsets, sizes, steps, positions = append(offsets, offset), append(sizes, len(taken)), append(steps, step), append(positions, taken)
	}
	staticOffsets, staticSizes, staticSteps := c.blur(offsets...), c.blur(sizes...), c.blur(steps...)
	for d, size := range sizes {
		if size == 0 { // MLIR finds the static offset of some empty subviews out of bounds.
			staticOffsets[d] = dynamic
		}
	}
	kept := slices.DeleteFunc(upTo(c.rank()), func(d int) bool { return staticSizes[d] == 1 && dropUnit() })
	typ := c.typ.subview(staticOffsets, staticSizes, staticSteps).dimensions(kept)
	c.value = c.define("memref.subview %s%s %s %s : %s to %s", c.value,
		c.mixed(offsets, staticOffsets), c.mixed(sizes, staticSizes), c.mixed(steps, staticSteps), c.typ, typ)
	c.typ, c.model = typ, c.model.take(positions).reshape(pick(sizes, kept))
}

func linalgSlice(c *chain) {
	var operands []string
	var positions [][]int
	var shape []int
	types := []string{c.typ.String()}
	for _, extent := range c.model.shape {
		var taken []int
		if extent > 0 && c.oneIn(5) {
			taken = []int{c.IntN(extent)}
			operands, types = append(operands, c.index(taken[0])), append(types, "index")
		} else {
			from, to, step := c.IntN(extent/3+1), extent+c.IntN(3), 1+c.IntN(2)*c.IntN(3)
			if c.oneIn(10) {
				from, to = c.IntN(extent+2), c.IntN(extent+2)
			}
			for i := from; i < to && i < extent; i += step {
				taken = append(taken, i)
			}
			span := c.define("linalg.range %s:%s:%s : !linalg.range", c.index(from), c.index(to), c.index(step))
			if c.oneIn(4) {
				span = c.hide(span, "!linalg.range")
			}
			operands, types, shape = append(operands, span), append(types, "!linalg.range"), append(shape, len(taken))
		}
		positions = append(positions, taken)
	}
	c.typ = dynamicType(c.typ.element, len(shape))
	if c.oneIn(3) {
		c.typ.sizes = c.blur(shape...)
	}
	c.value = c.define("linalg.slice %s[%s] : %s, %s", c.value, commas(operands), commas(types), c.typ)
	c.model = c.model.take(positions).reshape(shape)
}

func permutationMap(order []int) string {
	name := func(d int) string { return fmt.Sprint("d", d) }
	return fmt.Sprintf("(%s) -> (%s)", commas(each(upTo(len(order)), name)), commas(each(order, name)))
}

func transpose(c *chain) {
	if c.rank() == 0 {
		return
	}
	order := c.Perm(c.rank())
	typ := c.typ.dimensions(order)
	c.value = c.define("memref.transpose %s %s : %s to %s", c.value, permutationMap(order), c.typ, typ)
	c.typ, c.model = typ, c.model.transpose(order)
}

func linalgTranspose(c *chain) {
	if c.rank() == 0 {
		return
	}
	order := c.Perm(c.rank())
	typ, stated := c.typ, ""
	if !slices.IsSorted(order) {
		typ = typ.dimensions(order)
	}
	if c.oneIn(2) {
		stated = " to " + typ.String()
	}
	c.value = c.define("linalg.transpose %s %s : %s%s", c.value, permutationMap(order), c.typ, stated)
	c.typ, c.model = typ, c.model.transpose(order)
}

// cast forgets some static numbers and promises others, which it measures on the model.
func cast(c *chain) {
	strides, offset := slices.Clone(c.typ.strides), c.typ.offset
	for d := range strides {
		if distance, even := c.model.spacing(d); even {
			strides[d] = distance
		}
	}
	if len(c.model.cells) > 0 {
		offset = c.model.cells[0]
	}
	typ := memrefType{element: c.typ.element, sizes: c.blur(c.model.shape...), strides: c.blur(strides...), offset: c.blur(offset)[0]}
	if c.typ.identity && c.oneIn(2) {
		typ = identityType(typ.element, typ.sizes)
	}
	from := c.typ.String()
	if c.oneIn(2) {
		from = typ.unranked()
		c.value = c.define("memref.cast %s : %s to %s", c.value, c.typ, from)
		if c.oneIn(2) {
			c.value = c.hide(c.value, from)
		}
	}
	c.value, c.typ = c.define("memref.cast %s : %s to %s", c.value, from, typ), typ
}

func call(c *chain) { c.value = c.hide(c.value, c.typ) }

func collapse(c *chain) {
	var groups [][]int
	for d := range c.rank() {
		if d == 0 || c.oneIn(3) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], d)
	}
	if !slices.ContainsFunc(c.typ.sizes, func(size int) bool { return size != 1 }) && c.oneIn(2) {
		groups = nil
	}
	collapsed := c.model.reshape(each(groups, func(group []int) int { return product(pick(c.model.shape, group)) }))
	for d, size := range collapsed.shape {
		if _, even := collapsed.spacing(d); !even && size != 1 && !c.typ.identity {
			return
		}
	}
	typ, ok := c.typ.collapse(groups)
	if !ok || len(groups) == c.rank() {
		return
	}
	c.value = c.define("memref.collapse_shape %s %s : %s into %s", c.value, list(groups), c.typ, typ)
	c.typ, c.model = typ, collapsed
}

func expand(c *chain) {
	var groups [][]int
	var shape, static []int
	spare := maxRank - c.rank()
	for d, size := range c.model.shape {
		extra := c.IntN(min(spare, 2) + 1)
		spare -= extra
		factors := c.factors(size, 1+extra)
		groups = append(groups, upTo(len(shape) + len(factors))[len(shape):])
		shape = append(shape, factors...)
		if c.typ.sizes[d] == dynamic {
			factors = c.blur(factors...)
			factors[c.IntN(len(factors))] = dynamic
		}
		static = append(static, factors...)
	}
	if c.rank() == 0 {
		shape, static = []int{1, 1}, []int{1, 1}
	}
	if len(shape) == c.rank() {
		return
	}
	typ := c.typ.expand(groups, static)
	c.value = c.define("memref.expand_shape %s %s output_shape %s : %s into %s", c.value, list(groups), c.mixed(shape, static), c.typ, typ)
	c.typ, c.model = typ, c.model.reshape(shape)
}

func reshape(c *chain) {
	if !c.typ.identity {
		copyToNewBuffer(c)
	}
	shape := c.factors(len(c.model.cells), 1+c.IntN(4))
	integer := []string{"index", "i32"}[c.IntN(2)]
	listType := identityType(integer, c.blur(len(shape)))
	sizes := c.allocate(listType, []int{len(shape)})
	for d, size := range shape {
		c.line("memref.store %s, %s[%s] : %s", c.define("arith.constant %d : %s", size, integer), sizes, c.constant(d), listType)
	}
	typ := identityType(c.typ.element, c.blur(shape...))
	const op = "memref.reshape %s(%s) : (%s, %s) -> %s"
	if listType.sizes[0] == dynamic {
		unranked := c.define(op, c.value, sizes, c.typ, listType, typ.unranked())
		c.value = c.define("memref.cast %s : %s to %s", unranked, typ.unranked(), typ)
	} else {
		c.value = c.define(op, c.value, sizes, c.typ, listType, typ)
	}
	c.typ, c.model = typ, c.model.reshape(shape)
}

func copyToNewBuffer(c *chain) {
	typ := identityType(c.typ.element, c.typ.sizes)
	buffer := c.allocate(typ, c.model.shape)
	c.line("memref.copy %s, %s : %s to %s", c.value, buffer, c.typ, typ)
	c.value, c.typ, c.model = buffer, typ, wholeBuffer(c.model.shape, c.model.values())
}

func (c *chain) allocate(typ memrefType, shape []int) string {
	var operands []string
	for d, size := range shape {
		if typ.sizes[d] == dynamic {
			operands = append(operands, c.index(size))
		}
	}
	return c.define("memref.alloca(%s) : %s", commas(operands), typ)
}
