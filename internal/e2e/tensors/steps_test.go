package tensors

import (
	"fmt"
	"slices"
	"strings"
)

// steps lists the ways to make a tensor from another of its form, without control flow.
func steps() []func(*program, *value) *value {
	return []func(*program, *value) *value{
		(*program).insert, (*program).subtract, (*program).choose, (*program).tile, (*program).tile, (*program).tile,
		(*program).fill, (*program).generic, (*program).reverse, (*program).reshape, (*program).cast,
	}
}

func tabulate(count int, element func(i int) int32) []int32 {
	elements := make([]int32, count)
	for i := range elements {
		elements[i] = element(i)
	}
	return elements
}

func contentsOf(v *value) func(frame) []int32 { return func(f frame) []int32 { return f.of[v] } }

// constant is dense or sparse. The first is data of the program, and the second is filled in as it runs.
func (p *program) constant(f form) *value {
	elements := tabulate(f.count(), func(int) int32 { return p.Int32N(1000) })
	text := join(slices.Collect(slices.Chunk(elements, f.columns)), func(row []int32) string {
		return strings.ReplaceAll(fmt.Sprint(row), " ", ", ")
	})
	if f.rows > 0 {
		text = "[" + text + "]"
	}
	text = "dense<" + text + ">"
	if p.oneIn(3) {
		clear(elements[1:])
		text = fmt.Sprintf("sparse<[[%s]], [%d]>", spellSizes(make([]int, len(f.shape())), false), elements[0])
	}
	return p.define(f, func(frame) []int32 { return elements }, "arith.constant %s : %s", text, f)
}

// source makes a constant, or a tensor in a buffer of its own.
func (p *program) source() *value {
	v := p.constant(form{rows: p.IntN(2) * (2 + p.IntN(2)), columns: 3 + p.IntN(2)})
	if p.oneIn(4) {
		return v
	}
	p.tensors = p.tensors[:len(p.tensors)-1]
	if p.oneIn(2) {
		v = p.recast(v)
		p.tensors = p.tensors[:len(p.tensors)-1]
	}
	return p.insert(v)
}

func (p *program) insert(v *value) *value {
	x := p.element()
	indices, position := p.place(v)
	return p.define(v.form, func(f frame) []int32 {
		elements := slices.Clone(f.of[v])
		elements[position(f)] = f.of[x][0]
		return elements
	}, "tensor.insert %s into %s[%s] : %s", x, v, indices, v.form)
}

func (p *program) subtract(v *value) *value {
	other := p.like(v)
	return p.define(v.form, func(f frame) []int32 {
		return tabulate(v.count(), func(i int) int32 { return f.of[v][i] - f.of[other][i] })
	}, "arith.subi %s, %s : %s", v, other, v.form)
}

func (p *program) choose(v *value) *value {
	condition, options := p.condition(), [2]*value{p.like(v), v}
	return p.define(v.form, func(f frame) []int32 { return f.of[options[f.number(condition)]] },
		"arith.select %s, %s, %s : %s", condition, options[1], options[0], v.form)
}

func (p *program) fill(v *value) *value {
	x := p.element()
	return p.define(v.form, func(f frame) []int32 { return slices.Repeat(f.of[x], v.count()) },
		"linalg.fill ins(%s : i32) outs(%s : %s) -> %[3]s", x, v, v.form)
}

// destination returns v, or else a tensor of its form that only an op which reads none of it may use.
func (p *program) destination(v *value) *value {
	if !p.oneIn(3) {
		return v
	}
	empty, sizes := p.newValue(v.form), ""
	if v.dynamic {
		sizes = spellSizes(v.shape(), true)
	}
	p.line("%s = tensor.empty(%s) : %s", empty, sizes, v.form)
	return empty
}

// generic adds a tensor to v or to itself, in the place of v.
func (p *program) generic(v *value) *value {
	input, addend, destination, second := p.like(v), v, v, "%out"
	if p.oneIn(2) {
		addend, destination, second = input, p.destination(v), "%in"
	}
	return p.define(v.form, func(f frame) []int32 {
		return tabulate(v.count(), func(i int) int32 { return f.of[input][i] + f.of[addend][i] })
	}, "%s", genericText(input, destination, "j", "arith.addi %in, "+second))
}

// reverse reads each row of a tensor backwards, which it cannot do in place.
func (p *program) reverse(v *value) *value {
	input, last := p.like(v), v.columns-1
	return p.define(v.form, func(f frame) []int32 {
		return tabulate(v.count(), func(i int) int32 { return f.of[input][i+last-2*(i%v.columns)] })
	}, "%s", genericText(input, p.destination(v), fmt.Sprint(last, " - j"), "arith.andi %in, %in"))
}

func genericText(input, output *value, column, op string) string {
	row, kinds := "", `"parallel"`
	if output.rows > 0 {
		row, kinds = "i, ", `"parallel", "parallel"`
	}
	return fmt.Sprintf(`linalg.generic {
      indexing_maps = [affine_map<(%sj) -> (%[1]s%s)>, affine_map<(%[1]sj) -> (%[1]sj)>],
      iterator_types = [%[3]s]} ins(%s : %s) outs(%s : %[5]s) {
  ^bb0(%%in: i32, %%out: i32):
    %%x = %[7]s : i32
    linalg.yield %%x : i32
  } -> %[5]s`, row, column, kinds, input, input.form, output, op)
}

// recast makes a static type dynamic, or a dynamic one static.
func (p *program) recast(v *value) *value {
	other := form{v.rows, v.columns, !v.dynamic}
	return p.define(other, contentsOf(v), "tensor.cast %s : %s to %s", v, v.form, other)
}

func (p *program) cast(v *value) *value { return p.recast(p.derive(p.recast(v))) }

// reshape works on a matrix as one row, or on a row as a matrix.
func (p *program) reshape(v *value) *value {
	if v.rows > 0 {
		return p.expand(p.derive(p.collapse(v)), v.rows)
	}
	return p.collapse(p.derive(p.expand(v, 2-v.columns%2)))
}

func (p *program) collapse(v *value) *value {
	row := form{0, v.count(), v.dynamic}
	return p.define(row, contentsOf(v), "tensor.collapse_shape %s [[0, 1]] : %s into %s", v, v.form, row)
}

func (p *program) expand(v *value, rows int) *value {
	matrix := form{rows, v.columns / rows, v.dynamic}
	return p.define(matrix, contentsOf(v), "tensor.expand_shape %s [[0, 1]] output_shape [%s] : %s into %s",
		v, spellSizes(matrix.shape(), v.dynamic), v.form, matrix)
}

func spellSizes(sizes []int, dynamic bool) string {
	return join(sizes, func(size int) string {
		if dynamic {
			return fmt.Sprintf("%%c%d", size)
		}
		return fmt.Sprint(size)
	})
}

// A window is a slice of tensors of some form.
type window struct {
	whole, tile    form
	offsets        []*value
	sizes, strides []int
}

func (p *program) window(v *value) window {
	w := window{whole: v.form}
	for _, size := range v.shape() {
		stride := 1 + p.IntN(3)/2
		w.sizes, w.strides = append(w.sizes, 1+p.IntN((size+stride-1)/stride)), append(w.strides, stride)
	}
	w.tile = form{columns: w.sizes[len(w.sizes)-1], dynamic: p.oneIn(3)}
	if v.rows > 0 && (w.sizes[0] > 1 || w.tile.dynamic || p.oneIn(3)) {
		w.tile.rows = w.sizes[0]
	}
	return p.moved(w)
}

// moved returns w at any offsets.
func (p *program) moved(w window) window {
	w.offsets = nil
	for dim, size := range w.whole.shape() {
		w.offsets = append(w.offsets, p.below(size-(w.sizes[dim]-1)*w.strides[dim]))
	}
	return w
}

func (w window) String() string {
	return fmt.Sprintf("[%s] [%s] [%s]",
		names(w.offsets), spellSizes(w.sizes, w.tile.dynamic), spellSizes(w.strides, false))
}

// position returns where the ith element of the tile is in the whole.
func (w window) position(f frame, i int) int {
	last := len(w.sizes) - 1
	column := f.number(w.offsets[last]) + i%w.sizes[last]*w.strides[last]
	if last == 0 {
		return column
	}
	return (f.number(w.offsets[0])+i/w.sizes[last]*w.strides[0])*w.whole.columns + column
}

func (w window) inserted(f frame, tile, whole []int32) []int32 {
	elements := slices.Clone(whole)
	for i, x := range tile {
		elements[w.position(f, i)] = x
	}
	return elements
}

func (p *program) extract(v *value, w window) *value {
	return p.define(w.tile, func(f frame) []int32 {
		return tabulate(w.tile.count(), func(i int) int32 { return f.of[v][w.position(f, i)] })
	}, "tensor.extract_slice %s%s : %s to %s", v, w, v.form, w.tile)
}

// tile updates a slice, and most often puts it back where it was.
func (p *program) tile(v *value) *value {
	w := p.window(v)
	tile := p.successors([]*value{p.extract(v, w)})[0]
	result := p.insertNear(tile, v, w)
	if p.oneIn(5) {
		p.insertNear(p.derive(p.like(tile)), v, w)
	}
	return result
}

func (p *program) insertNear(tile, whole *value, w window) *value {
	if p.oneIn(5) {
		w = p.moved(w)
	}
	if p.oneIn(6) {
		whole = p.like(whole)
	}
	return p.define(whole.form, func(f frame) []int32 { return w.inserted(f, f.of[tile], f.of[whole]) },
		"tensor.insert_slice %s into %s%s : %s into %s", tile, whole, w, w.tile, whole.form)
}
