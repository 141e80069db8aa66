package contractions

import (
	"fmt"
	"strings"
)

var elementTypes = []string{"f32", "f64", "i32", "i8", "bf16", "f16"}

func isFloat(elem string) bool { return elem[0] != 'i' }

// helpers spells the functions that make a buffer of elements, and that print the checksum of one and free it.
func helpers(elem string) string {
	to, from := "arith.trunci", "arith.extsi"
	if isFloat(elem) {
		to, from = "arith.sitofp", "arith.fptosi"
	}
	return strings.NewReplacer("ELEM", elem, "TO", to, "FROM", from).Replace(`
func.func private @make_ELEM(%length: index, %operand: i64) -> memref<?xELEM> {
  %three = arith.constant 3 : i64
  %seven = arith.constant 7 : i64
  %prime = arith.constant 65521 : i64
  %buffer = memref.alloc(%length) : memref<?xELEM>
  affine.for %i = 0 to %length {
    %0 = arith.index_cast %i : index to i64
    %1 = arith.muli %0, %0 : i64
    %2 = arith.divui %1, %three : i64
    %3 = arith.addi %2, %0 : i64
    %4 = arith.addi %3, %operand : i64
    %5 = arith.remui %4, %prime : i64
    %6 = arith.remui %5, %seven : i64
    %7 = arith.subi %6, %three : i64
    %8 = TO %7 : i64 to ELEM
    memref.store %8, %buffer[%i] : memref<?xELEM>
  }
  return %buffer : memref<?xELEM>
}
func.func private @print_ELEM(%buffer: memref<?xELEM>, %length: index) {
  %zero = arith.constant 0 : i64
  %factor = arith.constant 31 : i64
  %sum = affine.for %i = 0 to %length iter_args(%sofar = %zero) -> i64 {
    %0 = memref.load %buffer[%i] : memref<?xELEM>
    %1 = FROM %0 : ELEM to i64
    %2 = arith.muli %sofar, %factor : i64
    %3 = arith.addi %2, %1 : i64
    affine.yield %3 : i64
  }
  vector.print %sum : i64
  return
}
`)
}

func program(list []*example) string {
	var text, main strings.Builder
	for _, elem := range elementTypes {
		text.WriteString(helpers(elem))
	}
	for n, e := range list {
		text.WriteString(e.global(n) + e.function(n) + e.caller(n))
		fmt.Fprintf(&main, "call @call%d() : () -> ()\n", n)
	}
	return text.String() + "func.func @main() -> i32 {\n" + main.String() + "%0 = arith.constant 0 : i32\nreturn %0 : i32\n}\n"
}

func (e *example) elem(operand int) string { return [...]string{e.input, e.input, e.output}[operand] }

func spell[T any](list []T, format, separator string) string {
	var parts []string
	for _, item := range list {
		parts = append(parts, fmt.Sprintf(format, item))
	}
	return strings.Join(parts, separator)
}

func (e *example) staticType(operand int) string {
	return "memref<" + spell(e.shape(operand), "%dx", "") + e.elem(operand) + ">"
}

func (e *example) typeOf(operand int) string {
	if !e.dynamic || operand == e.constant {
		return e.staticType(operand)
	}
	return "memref<" + strings.Repeat("?x", len(e.operands[operand])) + e.elem(operand) + ">"
}

// view spells the op that gives a flat buffer the shape of an operand.
func (e *example) view(operand int, flat, flatType string) string {
	shape := e.shape(operand)
	strides, stride := make([]int, len(shape)), 1
	for dim := len(shape) - 1; dim >= 0; dim-- {
		strides[dim], stride = stride, stride*shape[dim]
	}
	return fmt.Sprintf("memref.reinterpret_cast %s to offset: [0], sizes: [%s], strides: [%s] : %s to %s\n",
		flat, spell(shape, "%d", ", "), spell(strides, "%d", ", "), flatType, e.staticType(operand))
}

func (e *example) globalType() string {
	return fmt.Sprintf("memref<%dx%s>", e.length(e.constant), e.input)
}

func (e *example) global(n int) string {
	if e.constant < 0 {
		return ""
	}
	elements, format := make([]int64, e.length(e.constant)), "%d"
	for place := range elements {
		elements[place] = element(e.constant, place)
	}
	if isFloat(e.input) {
		format = "%d.0"
	}
	return fmt.Sprintf("memref.global \"private\" constant @data%d : %s = dense<[%s]>\n", n, e.globalType(), spell(elements, format, ","))
}

func (e *example) function(n int) string {
	text := fmt.Sprintf("func.func @case%d(%%m0: %s, %%m1: %s, %%m2: %s, %%scale: %s) {\n", n, e.typeOf(0), e.typeOf(1), e.typeOf(2), e.output)
	inputs, maps := []string{"%m0", "%m1"}, []string{}
	if e.constant >= 0 {
		text += fmt.Sprintf("%%flat = memref.get_global @data%d : %s\n%%data = %s", n, e.globalType(), e.view(e.constant, "%flat", e.globalType()))
		inputs[e.constant] = "%data"
	}
	for _, indices := range e.operands {
		maps = append(maps, fmt.Sprintf("affine_map<(%s) -> (%s)>", spell([]rune(e.loops), "%c", ", "), strings.Join(indices, ", ")))
	}
	body, widen, args := e.integers, "arith.extsi", "%x: IN, %y: IN"
	if isFloat(e.input) {
		body, widen = e.floats, "arith.extf"
	}
	if e.input != e.output {
		body, args = "%x = "+widen+" %a : IN to T; %y = "+widen+" %b : IN to T; "+body, "%a: IN, %b: IN"
	}
	body = strings.NewReplacer("IN", e.input, "T", e.output, "; ", "\n").Replace(
		"^bb0(" + args + ", %old: T):; " + body + "; linalg.yield %new : T")
	return text + fmt.Sprintf("linalg.generic {indexing_maps = [%s], iterator_types = [%s]} ins(%s : %s, %s) outs(%%m2 : %s) {\n%s\n}\nreturn\n}\n",
		strings.Join(maps, ", "), strings.Repeat(`, "parallel"`, len(e.loops))[2:], strings.Join(inputs, ", "),
		e.typeOf(0), e.typeOf(1), e.typeOf(2), body)
}

func (e *example) caller(n int) string {
	text, frees := fmt.Sprintf("func.func @call%d() {\n", n), ""
	for operand := range e.operands {
		flat, flatType := fmt.Sprintf("%%flat%d", operand), "memref<?x"+e.elem(operand)+">"
		text += fmt.Sprintf("%%length%d = arith.constant %d : index\n%%operand%[1]d = arith.constant %[1]d : i64\n", operand, e.length(operand))
		text += fmt.Sprintf("%s = call @make_%s(%%length%d, %%operand%[3]d) : (index, i64) -> %s\n", flat, e.elem(operand), operand, flatType)
		text += fmt.Sprintf("%%view%d = %s", operand, e.view(operand, flat, flatType))
		text += fmt.Sprintf("%%m%d = memref.cast %%view%[1]d : %s to %s\n", operand, e.staticType(operand), e.typeOf(operand))
		frees += fmt.Sprintf("memref.dealloc %s : %s\n", flat, flatType)
	}
	number := fmt.Sprint(scale)
	if isFloat(e.output) {
		number += ".0"
	}
	text += fmt.Sprintf("%%scale = arith.constant %s : %s\n", number, e.output)
	text += fmt.Sprintf("call @case%d(%%m0, %%m1, %%m2, %%scale) : (%s, %s, %s, %s) -> ()\n", n, e.typeOf(0), e.typeOf(1), e.typeOf(2), e.output)
	return text + fmt.Sprintf("call @print_%s(%%flat2, %%length2) : (memref<?x%[1]s>, index) -> ()\n%sreturn\n}\n", e.output, frees)
}
