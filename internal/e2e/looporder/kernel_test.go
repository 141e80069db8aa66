package looporder

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A kernel is a loop nest in one of the forms that memlower reorders or versions.
type kernel struct {
	name, form, elem string
	extents          []int // 0 where the type leaves it open
	operands         []operand
	outputs          int // the last operands
	counted          int // the loop whose counter the body adds, or -1
	inPlace          bool
}

// A term is a loop's counter times a factor. An index is a sum of terms.
type term struct{ loop, factor int }

type operand struct {
	indices  [][]term
	identity bool
	// fastest is a dimension whose stride, step, the type states, or -1.
	fastest, step int
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func newKernel(r *rand.Rand, name string) *kernel {
	k := &kernel{name: name, elem: pick(r, "i8", "i32", "i64", "f32"), outputs: 1, counted: -1,
		form: pick(r, "copy", "pointwise", "pointwise", "reduction", "reduction", "contraction", "contraction", "window", "loops")}
	loops := 1 + r.IntN(4)
	var picks [][]int
	some := func() []int {
		return slices.DeleteFunc(r.Perm(loops), func(int) bool { return r.IntN(3) == 0 })
	}
	switch k.form {
	case "copy":
		order := slices.Sorted(slices.Values(r.Perm(loops)))
		picks = [][]int{order, order}
	case "pointwise", "loops":
		order := slices.Sorted(slices.Values(r.Perm(loops)))
		picks = [][]int{pick(r, order, r.Perm(loops)), pick(r, order, order, some()), pick(r, order, order, r.Perm(loops))}
		if k.inPlace = r.IntN(5) == 0; k.inPlace {
			picks[2] = picks[0]
		} else if r.IntN(3) == 0 {
			picks = slices.Delete(picks, 1, 2)
		}
	case "reduction":
		picks = [][]int{r.Perm(loops), some()}
		if r.IntN(3) == 0 {
			picks, k.outputs = append(picks, pick(r, picks[1], some())), 2
		}
	case "contraction":
		loops = 3 + r.IntN(2)
		picks = [][]int{{0, 2}, {2, 1}, {0, 1}}
		batch := r.IntN(2) == 0
		for i := range picks {
			if loops == 4 && (batch || i < 2) {
				picks[i] = append([]int{3}, picks[i]...)
			}
			if r.IntN(4) == 0 {
				slices.Reverse(picks[i])
			}
		}
	case "window":
		loops, picks = 4, [][]int{{0, 3}, pick(r, []int{2, 3, 1}, []int{1, 3, 2}), pick(r, []int{0, 1}, []int{1, 0})}
	}
	for _, picked := range picks {
		o := operand{identity: r.IntN(3) == 0, fastest: -1}
		for _, loop := range picked {
			o.indices = append(o.indices, []term{{loop, 1}})
		}
		if !o.identity && len(picked) > 0 && r.IntN(2) == 0 {
			o.fastest, o.step = pick(r, len(picked)-1, r.IntN(len(picked))), pick(r, 1, 1, 1, 1, 1, 1, 2, 3, 4, -1)
		}
		k.operands = append(k.operands, o)
	}
	if k.form == "window" {
		k.operands[0].indices[0] = []term{{0, pick(r, 1, 2)}, {2, pick(r, 1, 2)}}
	}
	if k.inPlace {
		k.operands[2] = k.operands[0]
	}
	if k.form != "copy" && r.IntN(6) == 0 {
		k.counted = r.IntN(loops)
	}
	static := pick(r, 0, 0, 50, 100)
	k.extents = make([]int, loops)
	for loop, extent := range k.runExtents(r) {
		if r.IntN(100) < static {
			k.extents[loop] = extent
		}
	}
	return k
}

// runExtents picks the open extents. Most nests are large enough to be reordered, and some need several blocks.
func (k *kernel) runExtents(r *rand.Rand) []int {
	for {
		extents, points := slices.Clone(k.extents), 1
		for loop := range extents {
			if extents[loop] == 0 {
				extents[loop] = pick(r, 1, 2, 3, 4, 5, 7, 8, 9, 13, 16, 21, 33, 40, 70, 300, 1100)
			}
			points *= extents[loop]
		}
		if points <= 60000 && (points >= 1024 || r.IntN(8) == 0) {
			return extents
		}
	}
}

// sizes returns the least that hold the indices, or 0 for one that depends on an extent of 0.
func (o operand) sizes(extents []int) (sizes []int) {
	for _, index := range o.indices {
		size := 1
		for _, t := range index {
			if size += t.factor * (extents[t.loop] - 1); extents[t.loop] == 0 {
				size = 0
				break
			}
		}
		sizes = append(sizes, size)
	}
	return sizes
}

func join[T any](list []T, separator string, spell func(int, T) string) string {
	var parts []string
	for i, item := range list {
		parts = append(parts, spell(i, item))
	}
	return strings.Join(parts, separator)
}

func (k *kernel) typeOf(o operand) string {
	shape := join(o.sizes(k.extents), "", func(_, size int) string {
		if size == 0 {
			return "?x"
		}
		return fmt.Sprint(size, "x")
	})
	if o.identity {
		return fmt.Sprintf("memref<%s%s>", shape, k.elem)
	}
	return fmt.Sprintf("memref<%s%s, strided<[%s], offset: ?>>", shape, k.elem, join(o.indices, ", ", func(dim int, _ []term) string {
		if dim == o.fastest {
			return fmt.Sprint(o.step)
		}
		return "?"
	}))
}

func (o operand) subscripts(prefix string) string {
	return join(o.indices, ", ", func(_ int, index []term) string {
		return join(index, " + ", func(_ int, t term) string { return fmt.Sprintf("%s%d * %d", prefix, t.loop, t.factor) })
	})
}

// argument returns the name of an operand.
func (k *kernel) argument(i int) string {
	if k.inPlace && i == 2 {
		i = 0
	}
	return fmt.Sprintf("%%m%d", i)
}

// body computes %new0... from the elements %e0... and %counter. The order of the updates shows in the result.
func (k *kernel) body() string {
	suffix, factor, cast := "i", "3", "arith.index_cast %counter : index to "+k.elem
	if k.elem == "f32" {
		suffix, factor, cast = "f", "0.75", "arith.sitofp %wide : i64 to f32"
	}
	text := fmt.Sprintf("%%factor = arith.constant %s : %s\n", factor, k.elem)
	arith := func(result, op, x, y string) string {
		text += fmt.Sprintf("%s = arith.%s%s %s, %s : %s\n", result, op, suffix, x, y, k.elem)
		return result
	}
	inputs, x := len(k.operands)-k.outputs, "%e0"
	if inputs == 2 {
		x = arith("%difference", "sub", x, "%e1")
	}
	if k.counted >= 0 {
		text += "%wide = arith.index_cast %counter : index to i64\n%number = " + cast + "\n"
		x = arith("%marked", "add", x, "%number")
	}
	for i := range k.outputs {
		arith(fmt.Sprintf("%%new%d", i), "add", arith(fmt.Sprintf("%%scaled%d", i), "mul", fmt.Sprintf("%%e%d", inputs+i), "%factor"), x)
	}
	return text
}

func (k *kernel) String() string {
	types := func(first, end int) string {
		return join(k.operands[first:end], ", ", func(i int, _ operand) string { return k.argument(first + i) }) + " : " +
			join(k.operands[first:end], ", ", func(_ int, o operand) string { return k.typeOf(o) })
	}
	text := fmt.Sprintf("func.func @%s(%s) attributes {llvm.emit_c_interface} {\n", k.name,
		join(k.operands, ", ", func(i int, o operand) string { return fmt.Sprintf("%%m%d: %s", i, k.typeOf(o)) }))
	inputs := len(k.operands) - k.outputs
	switch k.form {
	case "copy":
		text += fmt.Sprintf("memref.copy %%m0, %%m1 : %s to %s\n", k.typeOf(k.operands[0]), k.typeOf(k.operands[1]))
	case "loops":
		text += k.loops()
	default:
		dims := join(k.extents, ", ", func(loop, _ int) string { return fmt.Sprint("d", loop) })
		text += fmt.Sprintf("linalg.generic {indexing_maps = [%s], iterator_types = [%s]} ins(%s) outs(%s) {\n^bb0(%s):\n",
			join(k.operands, ", ", func(_ int, o operand) string { return fmt.Sprintf("affine_map<(%s) -> (%s)>", dims, o.subscripts("d")) }),
			join(k.extents, ", ", func(int, int) string { return `"parallel"` }), types(0, inputs), types(inputs, len(k.operands)),
			join(k.operands, ", ", func(i int, _ operand) string { return fmt.Sprintf("%%e%d: %s", i, k.elem) }))
		if k.counted >= 0 {
			text += fmt.Sprintf("%%counter = linalg.index %d : index\n", k.counted)
		}
		text += fmt.Sprintf("%slinalg.yield %s : %s\n}\n", k.body(),
			join(k.operands[inputs:], ", ", func(i int, _ operand) string { return fmt.Sprintf("%%new%d", i) }),
			join(k.operands[inputs:], ", ", func(int, operand) string { return k.elem }))
	}
	return text + "return\n}\n"
}

// loops spells the nest with affine.for.
func (k *kernel) loops() (text string) {
	for dim, index := range k.operands[0].indices {
		text += fmt.Sprintf("%%c%d = arith.constant %[1]d : index\n%%n%d = memref.dim %%m0, %%c%[1]d : %[3]s\n", dim, index[0].loop, k.typeOf(k.operands[0]))
	}
	for loop := range k.extents {
		text += fmt.Sprintf("affine.for %%i%d = 0 to %%n%[1]d {\n", loop)
	}
	element := func(i int) string {
		return fmt.Sprintf("%s[%s] : %s\n", k.argument(i), k.operands[i].subscripts("%i"), k.typeOf(k.operands[i]))
	}
	for i := range k.operands {
		text += fmt.Sprintf("%%e%d = affine.load %s", i, element(i))
	}
	text += strings.ReplaceAll(k.body(), "%counter", fmt.Sprintf("%%i%d", k.counted))
	return text + "affine.store %new0, " + element(len(k.operands)-1) + strings.Repeat("}\n", len(k.extents))
}
