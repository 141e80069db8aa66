package transfers

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// prelude hides numbers from LLVM, which cannot know what a public global holds.
const prelude = `memref.global @zero : memref<index> = dense<0>
func.func private @hide(%x: index) -> index {
  %global = memref.get_global @zero : memref<index>
  %zero = memref.load %global[] : memref<index>
  %sum = arith.addi %x, %zero : index
  return %sum : index
}
`

// A source is the text of a function that does one transfer and prints its outcome.
type source struct {
	*transfer
	strings.Builder
	count int // of values
}

func (s *source) line(format string, args ...any) { fmt.Fprintf(s, "  "+format+"\n", args...) }

func (s *source) value(format string, args ...any) string {
	s.count++
	name := "%v" + strconv.Itoa(s.count)
	s.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (s *source) constant(n int) string { return s.value("arith.constant %d : index", n) }

func (s *source) hidden(n int) string {
	return s.value("call @hide(%s) : (index) -> index", s.constant(n))
}

// mixed spells numbers for an op and for its type, and hides each at random if that is wanted.
func (s *source) mixed(numbers []int, hide bool) (operands string, static []string) {
	var spelled []string
	for _, n := range numbers {
		if hide && s.oneIn(2) {
			spelled, static = append(spelled, s.hidden(n)), append(static, "?")
		} else {
			spelled, static = append(spelled, strconv.Itoa(n)), append(static, strconv.Itoa(n))
		}
	}
	return strings.Join(spelled, ", "), static
}

func shaped[T any](shape []T, elem string) (text string) {
	for _, size := range shape {
		text += fmt.Sprint(size, "x")
	}
	return text + elem
}

func literal(n int, elem string) string {
	if strings.Contains(elem, "f") {
		return fmt.Sprint(n, ".0")
	}
	return strconv.Itoa(n)
}

// nested spells numbers as the inside of a dense<...>.
func nested(numbers, shape []int, elem string) string {
	if len(shape) == 0 {
		return literal(numbers[0], elem)
	}
	var parts []string
	for part := range slices.Chunk(numbers, len(numbers)/shape[0]) {
		parts = append(parts, nested(part, shape[1:], elem))
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// A typed is a value and its type.
type typed struct{ name, typ string }

func (s *source) vector(numbers, shape []int, elem string) typed {
	t := "vector<" + shaped(shape, elem) + ">"
	return typed{s.value("arith.constant dense<%s> : %s", nested(numbers, shape, elem), t), t}
}

func (s *source) maskValue() typed {
	mask := s.vector(s.mask, s.maskShape(), "i1")
	if s.oneIn(4) {
		return mask
	}
	always := s.value("arith.cmpi eq, %s, %s : index", s.hidden(1), s.constant(1))
	none := s.value("arith.constant dense<false> : %s", mask.typ)
	return typed{s.value("arith.select %s, %s, %s : %s", always, mask.name, none, mask.typ), mask.typ}
}

func (s *source) view(buffer typed) typed {
	offset, staticOffset := s.mixed([]int{s.offset}, true)
	sizes, staticSizes := s.mixed(s.sizes, s.oneIn(2))
	strides, staticStrides := s.mixed(s.strides, s.oneIn(3))
	t := fmt.Sprintf("memref<%s, strided<[%s], offset: %s>>",
		shaped(staticSizes, s.name), strings.Join(staticStrides, ", "), staticOffset[0])
	return typed{s.value("memref.reinterpret_cast %s to offset: [%s], sizes: [%s], strides: [%s] : %s to %s",
		buffer.name, offset, sizes, strides, buffer.typ, t), t}
}

func (s *source) subscripts() string {
	var indices []string
	for _, index := range s.start {
		indices = append(indices, []func(int) string{s.constant, s.hidden}[s.IntN(2)](index))
	}
	return "[" + strings.Join(indices, ", ") + "]"
}

func (s *source) attributes() string {
	var inputs, results, promises []string
	for dim := range s.sizes {
		inputs = append(inputs, fmt.Sprint("d", dim))
	}
	for n, dim := range s.dims {
		promises = append(promises, strconv.FormatBool(s.staysInside(n) && s.oneIn(2)))
		if dim == broadcast {
			results = append(results, "0")
		} else {
			results = append(results, inputs[dim])
		}
	}
	return fmt.Sprintf("{in_bounds = [%s], permutation_map = affine_map<(%s) -> (%s)>}",
		strings.Join(promises, ", "), strings.Join(inputs, ", "), strings.Join(results, ", "))
}

// isBlock reports whether a load or a store can do the transfer.
func (x *transfer) isBlock() bool {
	for n, dim := range x.dims {
		if dim == broadcast || dim != len(x.sizes)-len(x.dims)+n || !x.staysInside(n) {
			return false
		}
	}
	return len(x.dims) > 0 || x.mask == nil
}

func (s *source) blockOp(view, lanes typed, at string) string {
	switch {
	case s.mask == nil && s.writes:
		return fmt.Sprintf("vector.store %s, %s : %s, %s", lanes.name, at, view.typ, lanes.typ)
	case s.mask == nil:
		return fmt.Sprintf("vector.load %s : %s, %s", at, view.typ, lanes.typ)
	}
	mask, types := s.maskValue(), view.typ+", vector<"+shaped(s.shape, "i1")+">, "+lanes.typ
	if s.writes {
		return fmt.Sprintf("vector.maskedstore %s, %s, %s : %s", at, mask.name, lanes.name, types)
	}
	padding := s.value("arith.constant dense<%s> : %s", literal(s.padding, s.name), lanes.typ)
	return fmt.Sprintf("vector.maskedload %s, %s, %s : %s into %s", at, mask.name, padding, types, lanes.typ)
}

func (s *source) transferOp(view, lanes typed, at string) string {
	head, types, result := "vector.transfer_write "+lanes.name+", "+at, lanes.typ+", "+view.typ, ""
	if !s.writes {
		padding := s.value("arith.constant %s : %s", literal(s.padding, s.name), s.name)
		head, types, result = "vector.transfer_read "+at+", "+padding, view.typ+", "+lanes.typ, " -> "+lanes.typ
	}
	tail := s.attributes() + " : " + types
	if s.mask == nil {
		return head + " " + tail
	}
	mask := s.maskValue()
	if s.oneIn(2) {
		return head + ", " + mask.name + " " + tail
	}
	return fmt.Sprintf("vector.mask %s { %s %s } : %s%s", mask.name, head, tail, mask.typ, result)
}

// spell returns a buffer and a function. Upstream loads and stores only where the last stride is 1, so a transfer that
// is for upstream to read stays one.
func spell(x *transfer, name string, forUpstream bool) string {
	s, length := &source{transfer: x}, []int{len(x.buffer)}
	buffer := typed{typ: "memref<" + shaped(length, x.name) + ">"}
	fmt.Fprintf(s, "memref.global @%s.data : %s = dense<%s>\n", name, buffer.typ, nested(x.buffer, length, x.name))
	fmt.Fprintf(s, "func.func @%s() attributes {no_inline} {\n", name)
	buffer.name = s.value("memref.get_global @%s.data : %s", name, buffer.typ)
	view, lanes, op := s.view(buffer), s.vector(x.lanes, x.shape, x.name), s.transferOp
	if !forUpstream && x.isBlock() && x.oneIn(2) {
		op = s.blockOp
	}
	if text := op(view, lanes, view.name+s.subscripts()); x.writes {
		s.line("%s", text)
		s.line("affine.for %%i = 0 to %d {", len(x.buffer))
		s.line("vector.print %s : %s }", s.value("affine.load %s[%%i] : %s", buffer.name, buffer.typ), x.name)
	} else {
		s.line("vector.print %s : %s", s.value("%s", text), lanes.typ)
	}
	s.line("return\n}")
	return s.String()
}
