package tensors

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A form is the type of a tensor of i32, with the sizes that it has at run time.
type form struct {
	rows, columns int // a tensor of rank 1 has no rows
	dynamic       bool
}

func (f form) shape() []int {
	if f.rows == 0 {
		return []int{f.columns}
	}
	return []int{f.rows, f.columns}
}

func (f form) count() int { return max(f.rows, 1) * f.columns }

func (f form) String() string {
	text := "tensor<"
	for _, size := range f.shape() {
		if f.dynamic {
			text += "?x"
		} else {
			text += fmt.Sprint(size, "x")
		}
	}
	return text + "i32>"
}

// A value is a tensor or, if it has no form, a scalar.
type value struct {
	name string
	form
}

func (v *value) String() string { return v.name }

// A frame is the model's state in one call. It holds the elements of each value in row-major order, and never changes
// them once they are set. A scalar has one.
type frame struct {
	of      map[*value][]int32
	printed *[]int32
}

func (f frame) number(v *value) int { return int(f.of[v][0]) }

func (f frame) set(v *value, n int) { f.of[v] = []int32{int32(n)} }

// pass gives each of to the contents of its counterpart in another frame, or in the same.
func (f frame) pass(to []*value, source frame, from []*value) {
	for i, elements := range each(from, func(v *value) []int32 { return source.of[v] }) {
		f.of[to[i]] = elements
	}
}

// A model does what some ops do.
type model []func(frame)

func (m model) run(f frame) {
	for _, op := range m {
		op(f)
	}
}

// A program writes random ops and their model side by side.
type program struct {
	*rand.Rand
	name      string
	functions strings.Builder // that are complete
	shown     map[form]bool   // by all programs of the file
	names     int
	budget    int // of steps
	*function
}

// A function is the one that is being written.
type function struct {
	text     strings.Builder
	model    model // of the current block
	tensors  []*value
	counters []*value // of the loops around
	branches bool     // the current region may have several blocks
}

// largestNumber is the most elements that a tensor has. Each function has the constants up to it.
const largestNumber = 12

func each[T, U any](list []T, f func(T) U) (results []U) {
	for _, x := range list {
		results = append(results, f(x))
	}
	return results
}

func join[T any](list []T, spell func(T) string) string { return strings.Join(each(list, spell), ", ") }

func names(values []*value) string { return join(values, (*value).String) }

func types(values []*value) string {
	return join(values, func(v *value) string { return v.form.String() })
}

func typed(values []*value) string { return names(values) + " : " + types(values) }

func declared(values []*value) string {
	return join(values, func(v *value) string { return fmt.Sprint(v, ": ", v.form) })
}

func (p *program) line(format string, args ...any) { fmt.Fprintf(&p.text, "  "+format+"\n", args...) }

func (p *program) does(op func(frame)) { p.model = append(p.model, op) }

func (p *program) oneIn(n int) bool { return p.IntN(n) == 0 }

func (p *program) fresh(prefix string) string {
	p.names++
	return fmt.Sprint(prefix, p.names)
}

func (p *program) newValue(f form) *value { return &value{p.fresh("%v"), f} }

func (p *program) newValuesLike(list []*value) []*value {
	return each(list, func(v *value) *value { return p.newValue(v.form) })
}

// define writes an op with one result, which later ops may use.
func (p *program) define(f form, compute func(frame) []int32, format string, args ...any) *value {
	v := p.newValue(f)
	p.line("%s = %s", v, fmt.Sprintf(format, args...))
	p.does(func(f frame) { f.of[v] = compute(f) })
	if f != (form{}) {
		p.tensors = append(p.tensors, v)
	}
	return v
}

func (p *program) scalar(compute func(frame) int, format string, args ...any) *value {
	return p.define(form{}, func(f frame) []int32 { return []int32{int32(compute(f))} }, format, args...)
}

// block returns the model of what fill writes, which can use args. Its values are out of reach afterwards.
func (p *program) block(args []*value, branches bool, fill func()) model {
	outer, tensors, counters, couldBranch := p.model, p.tensors, p.counters, p.branches
	p.model, p.tensors, p.branches = nil, slices.Concat(tensors, args), branches
	fill()
	inner := p.model
	p.model, p.tensors, p.counters, p.branches = outer, tensors, counters, couldBranch
	return inner
}

// body returns the model of the function that fill writes.
func (p *program) body(heading string, args []*value, fill func()) model {
	outer := p.function
	p.function = &function{tensors: slices.Clone(args), branches: true}
	for n := range largestNumber + 1 {
		p.line("%%c%d = arith.constant %[1]d : index", n)
	}
	fill()
	fmt.Fprintf(&p.functions, "func.func %s {\n%s}\n", heading, &p.text)
	inner := p.model
	p.function = outer
	return inner
}

// old returns any tensor in reach, and most often a recent one.
func (p *program) old() *value {
	return p.tensors[max(p.IntN(len(p.tensors)), p.IntN(len(p.tensors)))]
}

// like returns a tensor in reach that has the form of v.
func (p *program) like(v *value) *value {
	alike := slices.DeleteFunc(slices.Clone(p.tensors), func(other *value) bool { return other.form != v.form })
	return alike[p.IntN(len(alike))]
}

// below returns an index that is less than limit. In a loop it may differ from trip to trip.
func (p *program) below(limit int) *value {
	if len(p.counters) == 0 || p.oneIn(3) {
		n := p.IntN(limit)
		return p.scalar(func(frame) int { return n }, "arith.constant %d : index", n)
	}
	i := p.counters[p.IntN(len(p.counters))]
	return p.scalar(func(f frame) int { return f.number(i) % limit }, "arith.remui %s, %%c%d : index", i, limit)
}

// place returns the indices of an element, and its model's position in row-major order.
func (p *program) place(v *value) (indices string, position func(frame) int) {
	list := each(v.shape(), p.below)
	return names(list), func(f frame) (n int) {
		for dim, size := range v.shape() {
			n = n*size + f.number(list[dim])
		}
		return n
	}
}

// element returns an i32.
func (p *program) element() *value {
	if len(p.tensors) == 0 || p.oneIn(2) {
		n := p.IntN(1000)
		return p.scalar(func(frame) int { return n }, "arith.constant %d : i32", n)
	}
	v := p.old()
	indices, position := p.place(v)
	return p.scalar(func(f frame) int { return int(f.of[v][position(f)]) },
		"tensor.extract %s[%s] : %s", v, indices, v.form)
}

func (p *program) condition() *value {
	x := p.element()
	return p.scalar(func(f frame) int { return f.number(x) & 1 }, "arith.trunci %s : i32 to i1", x)
}

// show prints a hash of all elements.
func (p *program) show(v *value) {
	name := fmt.Sprintf("@show_%d_%d_%t", v.rows, v.columns, v.dynamic)
	if !p.shown[v.form] {
		p.shown[v.form] = true
		indices := "%column"
		if v.rows > 0 {
			indices = "%row, %column"
		}
		fmt.Fprintf(&p.functions, showText, name, v.form, v.count(), v.columns, indices)
	}
	p.line("func.call %s(%s) : (%s) -> ()", name, v, v.form)
	p.does(func(f frame) {
		hash := int32(31)
		for _, x := range f.of[v] {
			hash = hash*31 + x
		}
		*f.printed = append(*f.printed, hash)
	})
}

const showText = `func.func %s(%%t: %s) {
  %%factor = arith.constant 31 : i32
  %%hash = affine.for %%i = 0 to %d iter_args(%%h = %%factor) -> i32 {
    %%row = affine.apply affine_map<(i) -> (i floordiv %d)>(%%i)
    %%column = affine.apply affine_map<(i) -> (i mod %[4]d)>(%%i)
    %%x = tensor.extract %%t[%s] : %[2]s
    %%scaled = arith.muli %%h, %%factor : i32
    %%sum = arith.addi %%scaled, %%x : i32
    affine.yield %%sum : i32
  }
  vector.print %%hash : i32
  return
}
`

// write makes the program's functions, and returns what it has to print.
func (p *program) write() (printed []int32) {
	main := p.body("@"+p.name+"()", nil, func() {
		p.source()
		p.source()
		for p.budget > 0 {
			p.show(p.derive(p.old()))
			p.aside()
		}
		p.show(p.old())
		p.line("return")
	})
	main.run(frame{map[*value][]int32{}, &printed})
	return printed
}

// aside may make a new tensor, or use an old one.
func (p *program) aside() {
	switch p.IntN(10) {
	case 0:
		p.source()
	case 1:
		v := p.old()
		p.extract(v, p.window(v))
	case 2:
		p.derive(p.old())
	case 3, 4:
		p.show(p.old())
	}
}

// successors returns a tensor of the form of each of these, which is most often made from it.
func (p *program) successors(list []*value) []*value {
	p.aside()
	next := each(list, func(v *value) *value {
		if p.oneIn(4) {
			v = p.like(v)
		}
		for range (p.IntN(4) + 1) / 2 {
			v = p.derive(v)
		}
		return v
	})
	p.aside()
	return next
}

// derive returns a tensor of the form of v.
func (p *program) derive(v *value) *value {
	p.budget--
	if p.budget < 0 {
		return p.insert(v)
	}
	if p.oneIn(2) {
		return steps()[p.IntN(len(steps()))](p, v)
	}
	carried := []*value{v}
	for p.oneIn(3) {
		carried = append(carried, p.old())
	}
	results := p.newValuesLike(carried)
	constructs()[p.IntN(len(constructs()))](p, carried, results)
	p.tensors = append(p.tensors, results...)
	return results[0]
}
