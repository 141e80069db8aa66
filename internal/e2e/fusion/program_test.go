package fusion

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A program is one random function, and a caller that hands it views of one pool of memory.
type program struct {
	*rand.Rand
	tensors bool
	// sizes are those that new dimensions have. The first is that of most outermost ones.
	sizes   []int
	dynamic []int // the sizes that types leave open

	head, body strings.Builder
	names      int
	values     []*value
	arguments  []*value
	locals     []*value // that have to be freed
	// hoists says that allocations stand at the start, and repeats that the rest is in a loop.
	hoists, repeats bool
}

// A value is a tensor or a memref.
type value struct {
	name, elem string
	shape      []int
	open       []bool // by dimension
	layout     string
	of         *value // the memref that it is a view of, or itself
}

func newProgram(random *rand.Rand) *program {
	p := &program{Rand: random, tensors: random.IntN(5) < 2}
	p.sizes = []int{pick(p, 12, 16, 24, 30), pick(p, 12, 20, 24), pick(p, 1, 2, 6)}
	if p.oneIn(3) { // more than the cache holds
		p.sizes = []int{pick(p, 2048, 2400, 2053), pick(p, 18, 24), pick(p, 1, 2, 4)}
	}
	if p.oneIn(3) {
		p.dynamic = p.sizes[:1+p.IntN(2)]
	}
	p.hoists = !p.tensors && p.oneIn(3)
	p.repeats = p.hoists && p.oneIn(2)
	return p
}

func pick[T any](p *program, choices ...T) T { return choices[p.IntN(len(choices))] }

func (p *program) oneIn(n int) bool { return p.IntN(n) == 0 }

func each[T, U any](list []T, convert func(T) U) (converted []U) {
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}

func commas[T any](list []T, spell func(T) string) string {
	return strings.Join(each(list, spell), ", ")
}

func numbers(list []int) string { return commas(list, func(n int) string { return fmt.Sprint(n) }) }

func product(shape []int) int {
	elements := 1
	for _, size := range shape {
		elements *= size
	}
	return elements
}

func (v *value) spell(keyword string) string {
	text := keyword + "<"
	for dim, size := range v.shape {
		if v.open[dim] {
			text += "?x"
		} else {
			text += fmt.Sprint(size, "x")
		}
	}
	return text + v.elem + v.layout + ">"
}

func (p *program) dialect() string {
	if p.tensors {
		return "tensor"
	}
	return "memref"
}

func (p *program) typeOf(v *value) string { return v.spell(p.dialect()) }

func (p *program) name() string {
	p.names++
	return fmt.Sprintf("%%v%d", p.names)
}

func (p *program) line(format string, args ...any) { fmt.Fprintf(&p.body, "  "+format+"\n", args...) }

// define writes an op with one result, and returns the name of that.
func (p *program) define(format string, args ...any) string {
	name := p.name()
	p.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (p *program) newValue(elem string, shape []int) *value {
	v := &value{name: p.name(), elem: elem, shape: shape}
	v.of, v.open = v, each(shape, func(size int) bool { return slices.Contains(p.dynamic, size) })
	return v
}

func anyStrides(rank int) string {
	return fmt.Sprintf(", strided<[%s], offset: ?>", strings.TrimPrefix(strings.Repeat(", ?", rank), ", "))
}

// argument gives the function another one.
func (p *program) argument(shape []int) *value {
	v := p.newValue("f32", shape)
	if !p.tensors && p.oneIn(3) {
		v.layout = anyStrides(len(shape))
	}
	p.arguments = append(p.arguments, v)
	if p.tensors {
		memref := *v
		p.arguments[len(p.arguments)-1] = &memref
		v.name = p.define("bufferization.to_tensor %s restrict : %s to %s", v.name, v.spell("memref"), p.typeOf(v))
	}
	p.values = append(p.values, v)
	return v
}

// fresh returns a value whose elements are undefined. Its open sizes are mostly read from others.
func (p *program) fresh(elem string, shape []int) *value {
	v := p.newValue(elem, shape)
	var sizes []string
	for dim, size := range shape {
		if v.open[dim] {
			sizes = append(sizes, p.size(size))
		}
	}
	op, text := "tensor.empty", &p.body
	if !p.tensors {
		op, p.locals = "memref.alloc", append(p.locals, v)
	}
	if p.hoists {
		text = &p.head
	}
	fmt.Fprintf(text, "  %s = %s(%s) : %s\n", v.name, op, strings.Join(sizes, ", "), p.typeOf(v))
	return v
}

func (p *program) size(size int) string {
	for _, v := range slices.Backward(p.values) {
		if dim := slices.Index(v.shape, size); dim >= 0 && !p.hoists && !p.oneIn(4) {
			return p.define("%s.dim %s, %%c%d : %s", p.dialect(), v.name, dim, p.typeOf(v))
		}
	}
	if slices.Contains(p.dynamic, size) {
		return fmt.Sprintf("%%size%d", slices.Index(p.sizes, size))
	}
	return p.define("arith.constant %d : index", size)
}

// existing returns a recent value of a shape, or nil.
func (p *program) existing(shape []int) *value {
	for _, v := range slices.Backward(p.values) {
		if slices.Equal(v.shape, shape) && !p.oneIn(3) {
			return v
		}
	}
	return nil
}

func (p *program) input(shape []int) *value {
	if v := p.existing(shape); v != nil {
		return v
	}
	return p.argument(shape)
}

// destination returns where an op that overwrites its output does so.
func (p *program) destination(shape []int) *value {
	if p.oneIn(3) {
		if v := p.existing(shape); v != nil {
			return v
		}
	}
	if !p.tensors && p.oneIn(8) {
		return p.argument(shape)
	}
	return p.fresh("f32", shape)
}

// show prints the hash of a value, or copies it to an argument.
func (p *program) show(v *value) {
	memref := v.name
	if p.tensors {
		memref = p.define("bufferization.to_buffer %s read_only : %s to %s", v.name, p.typeOf(v), v.spell("memref"))
	} else if v.layout != "" || !p.oneIn(3) {
		out := p.argument(v.shape)
		p.line("memref.copy %s, %s : %s to %s", v.name, out.name, p.typeOf(v), p.typeOf(out))
		return
	}
	count := p.define("arith.constant %d : index", product(v.shape))
	flat := p.define("memref.reinterpret_cast %s to offset: [0], sizes: [%s], strides: [1] : %s to memref<?xf32>",
		memref, count, v.spell("memref"))
	p.line("func.call @show(%s) : (memref<?xf32>) -> ()", flat)
}

// freeSome frees a local that is not the latest value, and forgets its views.
func (p *program) freeSome(latest *value) {
	if p.repeats || len(p.locals) == 0 {
		return
	}
	local := pick(p, p.locals...)
	if local != latest.of {
		p.line("memref.dealloc %s : %s", local.name, p.typeOf(local))
		p.locals = slices.DeleteFunc(p.locals, func(v *value) bool { return v == local })
		p.values = slices.DeleteFunc(p.values, func(v *value) bool { return v.of == local })
	}
}

func (p *program) write(number int) string {
	latest := p.argument(slices.Clone(p.sizes[:2+p.IntN(4)/3]))
	for range 2 + p.IntN(8) {
		latest = p.step(latest)
		if p.oneIn(2) {
			p.freeSome(latest)
		}
		if p.oneIn(20) {
			p.show(pick(p, p.values...))
		}
		if p.oneIn(8) {
			latest = pick(p, p.values...)
		}
	}
	p.show(latest)
	if p.repeats {
		p.head.WriteString("  scf.for %trip = %c0 to %c2 step %c1 {\n")
		p.line("}")
	}
	for _, local := range p.locals {
		p.line("memref.dealloc %s : %s", local.name, p.typeOf(local))
	}
	parameters := commas(p.arguments, func(v *value) string { return v.name + ": " + v.spell("memref") })
	function := fmt.Sprintf("func.func @program%d(%s, %%size0: index, %%size1: index) {\n%s%s%s  return\n}\n",
		number, parameters, constants, &p.head, &p.body)
	return function + p.caller(number)
}

const constants = `  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %half = arith.constant 0.5 : f32
`

// caller lays the arguments out in a pool, one after another or, for some programs, on top of each other.
func (p *program) caller(number int) string {
	p.body.Reset()
	overlaps := !p.tensors && p.oneIn(2)
	var starts []int
	end := 0
	for _, v := range p.arguments {
		start := end
		if overlaps && len(starts) > 0 && p.oneIn(2) {
			start = pick(p, starts...) + pick(p, 0, 0, 1, p.sizes[1])
		}
		starts, end = append(starts, start), max(end, start+product(v.shape))
	}
	p.line("%%pool = memref.alloc() : memref<%dxi8>", 4*end)
	view := func(start int, v *value) string {
		at := p.define("arith.constant %d : index", 4*start)
		return p.define("memref.view %%pool[%s][] : memref<%dxi8> to %s", at, 4*end, v.spell("memref"))
	}
	flat := &value{elem: "f32", shape: []int{end}, open: []bool{false}}
	all := p.define("memref.cast %s : %s to memref<?xf32>", view(0, flat), flat.spell("memref"))
	p.line("call @scatter(%s) : (memref<?xf32>) -> ()", all)
	var views []string
	for i, v := range p.arguments {
		static := &value{elem: "f32", shape: v.shape, open: make([]bool, len(v.shape))}
		memref := view(starts[i], static)
		if v.layout != "" {
			memref, static = p.restride(memref, static, overlaps)
		}
		views = append(views, p.define("memref.cast %s : %s to %s", memref, static.spell("memref"), v.spell("memref")))
	}
	for _, size := range p.sizes[:2] {
		views = append(views, p.define("arith.constant %d : index", size))
	}
	types := commas(p.arguments, func(v *value) string { return v.spell("memref") })
	p.line("call @program%d(%s) : (%s, index, index) -> ()", number, strings.Join(views, ", "), types)
	p.line("call @show(%s) : (memref<?xf32>) -> ()", all)
	p.line("memref.dealloc %%pool : memref<%dxi8>", 4*end)
	return fmt.Sprintf("func.func @caller%d() {\n%s  return\n}\n", number, &p.body)
}

// restride returns a column-major view, in which elements may be allowed to share a place.
func (p *program) restride(memref string, v *value, overlaps bool) (string, *value) {
	strides := make([]int, len(v.shape))
	for dim := range strides {
		if !overlaps || !p.oneIn(3) {
			strides[dim] = product(v.shape[:dim])
		}
	}
	strided := *v
	strided.layout = fmt.Sprintf(", strided<[%s]>", numbers(strides))
	return p.define("memref.reinterpret_cast %s to offset: [0], sizes: [%s], strides: [%s] : %s to %s",
		memref, numbers(v.shape), numbers(strides), v.spell("memref"), strided.spell("memref")), &strided
}
