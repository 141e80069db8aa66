package fusion

import (
	"fmt"
	"slices"
	"strings"
)

// mostElements bounds a value, and the points of a nest are at most a few dozen times that.
const mostElements = 250_000

// step writes some ops that start from x, and returns their result. A kind of step gives nil if it does not suit x.
func (p *program) step(x *value) *value {
	for {
		kind := pick(p, p.elementwise, p.elementwise, p.elementwise, p.elementwise, p.normalise, p.transpose,
			p.broadcast, p.reduce, p.multiply, p.multiply, p.expand, p.collapse, p.slide, p.copy, p.softmax, p.pad,
			p.loop)
		if y := kind(x); y != nil {
			p.values = append(p.values, y)
			return y
		}
	}
}

// An operand is a value with an expression for each index.
type operand struct {
	*value
	indices []string
}

func loops(count int) (names []string) {
	for loop := range count {
		names = append(names, fmt.Sprint("d", loop))
	}
	return names
}

func whole(v *value) operand { return operand{v, loops(len(v.shape))} }

func without[T any](list []T, place int) []T {
	return slices.Delete(slices.Clone(list), place, place+1)
}

// structured writes an op on inputs and an output, and returns its result. tail follows the operands.
func (p *program) structured(head string, inputs []*value, out *value, tail string) *value {
	text := head
	if len(inputs) > 0 {
		names := commas(inputs, func(v *value) string { return v.name })
		text += fmt.Sprintf(" ins(%s : %s)", names, commas(inputs, p.typeOf))
	}
	text += fmt.Sprintf(" outs(%s : %s)%s", out.name, p.typeOf(out), tail)
	if !p.tensors {
		p.line("%s", text)
		return out
	}
	result := *out
	result.name = p.define("%s -> %s", text, p.typeOf(out))
	return &result
}

// generic writes a linalg.generic whose body takes %x0, %x1 and so on and %out, and defines %r. An empty one
// yields %x0.
func (p *program) generic(count int, body string, out operand, inputs ...operand) *value {
	maps := commas(append(slices.Clone(inputs), out), func(o operand) string {
		return fmt.Sprintf("affine_map<(%s) -> (%s)>", strings.Join(loops(count), ", "), strings.Join(o.indices, ", "))
	})
	kinds := commas(loops(count), func(loop string) string {
		if slices.Contains(out.indices, loop) {
			return `"parallel"`
		}
		return `"reduction"`
	})
	var args string
	for i, input := range inputs {
		args += fmt.Sprintf("%%x%d: %s, ", i, input.elem)
	}
	head := fmt.Sprintf("linalg.generic {indexing_maps = [%s], iterator_types = [%s]}", maps, kinds)
	text := "linalg.yield %x0"
	if body != "" {
		text = strings.ReplaceAll(body+"; linalg.yield %r", "; ", "\n    ")
	}
	region := fmt.Sprintf(" {\n  ^bb0(%s%%out: %s):\n    %s : %[2]s\n  }", args, out.elem, text)
	return p.structured(head, each(inputs, func(o operand) *value { return o.value }), out.value, region)
}

func (p *program) moved(count int, out, in operand) *value { return p.generic(count, "", out, in) }

func (p *program) binary(x, y string) string {
	return fmt.Sprintf("%%r = arith.%s %s, %s : f32", pick(p, "addf", "subf", "mulf"), x, y)
}

func (p *program) elementwise(x *value) *value {
	rank := len(x.shape)
	switch p.IntN(7) {
	case 0:
		return p.generic(rank, "%r = math.tanh %x0 : f32", whole(p.destination(x.shape)), whole(x))
	case 1:
		if rank > 0 {
			body := fmt.Sprintf("%%i = linalg.index %d : index; %%n = arith.index_cast %%i : index to i32; "+
				"%%f = arith.sitofp %%n : i32 to f32; %%s = math.sin %%f : f32; %s",
				p.IntN(rank), p.binary("%x0", "%s"))
			return p.generic(rank, body, whole(p.destination(x.shape)), whole(x))
		}
	case 2:
		return p.generic(rank, p.binary("%out", "%x0"), whole(p.accumulator(x.shape)), whole(x))
	case 3:
		if rank > 0 {
			dim := p.IntN(rank)
			other := operand{p.input(without(x.shape, dim)), without(loops(rank), dim)}
			return p.generic(rank, p.binary("%x0", "%x1"), whole(p.destination(x.shape)), whole(x), other)
		}
	}
	inputs := []operand{whole(x), whole(p.input(x.shape))}
	p.Shuffle(2, func(i, j int) { inputs[i], inputs[j] = inputs[j], inputs[i] })
	return p.generic(rank, p.binary("%x0", "%x1"), whole(p.destination(x.shape)), inputs...)
}

// accumulator returns an output whose elements are defined.
func (p *program) accumulator(shape []int) *value {
	switch rank := len(shape); {
	case p.oneIn(5):
		return p.input(shape)
	case rank > 0 && p.oneIn(3):
		return p.moved(rank, whole(p.destination(shape)), operand{p.input(shape[rank-1:]), loops(rank)[rank-1:]})
	}
	return p.structured("linalg.fill ins(%half : f32)", nil, p.destination(shape), "")
}

func (p *program) reduceAlong(x *value, dim int) operand {
	rank := len(x.shape)
	out := operand{p.accumulator(without(x.shape, dim)), without(loops(rank), dim)}
	body := fmt.Sprintf("%%r = arith.%s %%out, %%x0 : f32", pick(p, "addf", "addf", "maximumf"))
	return operand{p.generic(rank, body, out, whole(x)), out.indices}
}

func (p *program) reduce(x *value) *value {
	if len(x.shape) == 0 {
		return nil
	}
	return p.reduceAlong(x, p.IntN(len(x.shape))).value
}

// normalise combines each element with a total of its row or column.
func (p *program) normalise(x *value) *value {
	rank := len(x.shape)
	if rank == 0 {
		return nil
	}
	total := p.reduceAlong(x, pick(p, rank-1, rank-1, p.IntN(rank)))
	return p.generic(rank, p.binary("%x0", "%x1"), whole(p.destination(x.shape)), whole(x), total)
}

func (p *program) transpose(x *value) *value {
	rank := len(x.shape)
	order := p.Perm(rank)
	out := operand{
		p.destination(each(order, func(dim int) int { return x.shape[dim] })),
		each(order, func(dim int) string { return loops(rank)[dim] }),
	}
	return p.moved(rank, out, whole(x))
}

func (p *program) broadcast(x *value) *value {
	dim := p.IntN(len(x.shape) + 1)
	shape := slices.Insert(slices.Clone(x.shape), dim, pick(p, p.sizes...))
	if len(shape) > 3 || product(shape) > mostElements {
		return nil
	}
	return p.moved(len(shape), whole(p.destination(shape)), operand{x, without(loops(len(shape)), dim)})
}

// multiply contracts the last dimension of x with a matrix, which may first be transposed or widened.
func (p *program) multiply(x *value) *value {
	rank := len(x.shape)
	if rank == 0 || rank > 3 {
		return nil
	}
	inner, columns := x.shape[rank-1], pick(p, p.sizes[1:]...)
	var matrix *value
	switch shape := []int{inner, columns}; p.IntN(4) {
	case 0:
		transposed := operand{p.input([]int{columns, inner}), []string{"d1", "d0"}}
		matrix = p.moved(2, whole(p.fresh("f32", shape)), transposed)
	case 1:
		narrowing := "%sign = arith.cmpf olt, %x0, %half : f32; %r = arith.extsi %sign : i1 to i8"
		narrow := p.generic(2, narrowing, whole(p.fresh("i8", shape)), whole(p.input(shape)))
		matrix = p.generic(2, "%r = arith.sitofp %x0 : i8 to f32", whole(p.fresh("f32", shape)), whole(narrow))
	default:
		matrix = p.input(shape)
	}
	names := loops(rank + 1)
	out := operand{p.accumulator(append(without(x.shape, rank-1), columns)), names[:rank]}
	return p.generic(rank+1, "%m = arith.mulf %x0, %x1 : f32; %r = arith.addf %out, %m : f32", out,
		operand{x, without(names, rank-1)}, operand{matrix, []string{names[rank], names[rank-1]}})
}

// slide sums a window that moves along a dimension, as pooling does.
func (p *program) slide(x *value) *value {
	rank := len(x.shape)
	if rank == 0 {
		return nil
	}
	dim, width, stride := p.IntN(rank), 2+p.IntN(2), 1+p.IntN(3)
	if x.shape[dim] < width {
		return nil
	}
	shape, window := slices.Clone(x.shape), whole(x)
	shape[dim], window.indices[dim] = (shape[dim]-width)/stride+1, fmt.Sprintf("d%d * %d + d%d", dim, stride, rank)
	weights := operand{p.input([]int{width}), loops(rank + 1)[rank:]}
	body := pick(p, "%m = arith.mulf %x0, %x1 : f32; %r = arith.addf %out, %m : f32", "%r = arith.addf %out, %x0 : f32")
	return p.generic(rank+1, body, whole(p.accumulator(shape)), window, weights)
}

func (p *program) copy(x *value) *value {
	if p.tensors {
		return nil
	}
	out := p.destination(x.shape)
	p.line("memref.copy %s, %s : %s to %s", x.name, out.name, p.typeOf(x), p.typeOf(out))
	return out
}

// loop updates part of a matrix from x in the input's own loops, perhaps from the row before.
func (p *program) loop(x *value) *value {
	if p.tensors || len(x.shape) != 2 {
		return nil
	}
	out, first := p.accumulator(x.shape), p.IntN(2)
	rows, columns, i, j := p.size(x.shape[0]), p.size(x.shape[1]), p.name(), p.name()
	p.line("scf.for %s = %%c%d to %s step %%c1 {", i, first, rows)
	p.line("scf.for %s = %%c0 to %s step %%c1 {", j, columns)
	row := p.define("arith.subi %s, %%c%d : index", i, p.IntN(first+1))
	element := p.define("memref.load %s[%s, %s] : %s", x.name, row, j, p.typeOf(x))
	p.line("%s", p.binary(element, "%half"))
	p.line("memref.store %%r, %s[%s, %s] : %s", out.name, i, j, p.typeOf(out))
	p.line("}}")
	return out
}

func (p *program) softmax(x *value) *value {
	if len(x.shape) == 0 {
		return nil
	}
	head := fmt.Sprintf("linalg.softmax dimension(%d)", p.IntN(len(x.shape)))
	return p.structured(head, []*value{x}, p.destination(x.shape), "")
}

// pad puts x into a larger value, or on memrefs perhaps takes the inside of it.
func (p *program) pad(x *value) *value {
	rank := len(x.shape)
	if rank == 0 || slices.Contains(x.open, true) {
		return nil
	}
	shape, offsets := slices.Clone(x.shape), make([]int, rank)
	dim := p.IntN(rank)
	offsets[dim] = p.IntN(2)
	window := func(sizes []int) string {
		return fmt.Sprintf("[%s] [%s] [%s]", numbers(offsets), numbers(sizes), numbers(slices.Repeat([]int{1}, rank)))
	}
	subview := func(of *value, sizes []int) *value {
		return p.subview(of, window(sizes), offsets, sizes)
	}
	if !p.tensors && x.layout == "" && shape[dim] > 1 && p.oneIn(2) {
		shape[dim]--
		return subview(x, shape)
	}
	shape[dim]++
	if slices.ContainsFunc(shape, func(size int) bool { return slices.Contains(p.dynamic, size) }) {
		return nil
	}
	out := p.structured("linalg.fill ins(%half : f32)", nil, p.fresh("f32", shape), "")
	if p.tensors {
		out.name = p.define("tensor.insert_slice %s into %s%s : %s into %s",
			x.name, out.name, window(x.shape), p.typeOf(x), p.typeOf(out))
		return out
	}
	inside := subview(out, x.shape)
	p.line("memref.copy %s, %s : %s to %s", x.name, inside.name, p.typeOf(x), p.typeOf(inside))
	return out
}

// subview returns a window of a static, row-major memref.
func (p *program) subview(of *value, window string, offsets, sizes []int) *value {
	strides, offset := make([]int, len(sizes)), 0
	for dim := range strides {
		strides[dim] = product(of.shape[dim+1:])
		offset += strides[dim] * offsets[dim]
	}
	v := &value{elem: of.elem, shape: sizes, open: of.open, of: of.of}
	v.layout = fmt.Sprintf(", strided<[%s], offset: %d>", numbers(strides), offset)
	v.name = p.define("memref.subview %s%s : %s to %s", of.name, window, p.typeOf(of), p.typeOf(v))
	return v
}

// groups spells the reassociation that joins dimension dim and the next, of so many.
func groups(rank, dim int) string {
	var list []string
	for other := range rank {
		if other == dim {
			list = append(list, fmt.Sprintf("[%d, %d]", dim, dim+1))
		} else if other != dim+1 {
			list = append(list, fmt.Sprintf("[%d]", other))
		}
	}
	return "[" + strings.Join(list, ", ") + "]"
}

func (p *program) expand(x *value) *value {
	rank := len(x.shape)
	if rank == 0 || rank > 3 || x.layout != "" {
		return nil
	}
	dim, inner := p.IntN(rank), pick(p, 1, 2, 3, 4)
	if x.open[dim] || x.shape[dim]%inner != 0 {
		return nil
	}
	y := &value{elem: x.elem, of: x.of}
	y.shape = slices.Replace(slices.Clone(x.shape), dim, dim+1, x.shape[dim]/inner, inner)
	y.open = slices.Insert(slices.Clone(x.open), dim, false)
	var sizes []string
	for dim, size := range y.shape {
		if y.open[dim] {
			sizes = append(sizes, p.size(size))
		} else {
			sizes = append(sizes, fmt.Sprint(size))
		}
	}
	y.name = p.define("%s.expand_shape %s %s output_shape [%s] : %s into %s",
		p.dialect(), x.name, groups(rank+1, dim), strings.Join(sizes, ", "), p.typeOf(x), p.typeOf(y))
	return y
}

func (p *program) collapse(x *value) *value {
	rank := len(x.shape)
	if rank < 2 || x.layout != "" {
		return nil
	}
	dim := p.IntN(rank - 1)
	if x.open[dim] || x.open[dim+1] || x.shape[dim]*x.shape[dim+1] > 10_000 {
		return nil
	}
	y := &value{elem: x.elem, of: x.of, open: without(x.open, dim)}
	y.shape = slices.Replace(slices.Clone(x.shape), dim, dim+2, x.shape[dim]*x.shape[dim+1])
	y.name = p.define("%s.collapse_shape %s %s : %s into %s",
		p.dialect(), x.name, groups(rank, dim), p.typeOf(x), p.typeOf(y))
	return y
}
