package ownloops

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	side    = 28 // of every matrix, as in driver.c
	longest = 24 // no counter gets this far, which leaves room for an offset
)

var (
	matrices = []string{"%a", "%b", "%c", "%d"}
	sizes    = []string{"%n", "%m", "%p"}
)

// A kernel is a random function of four matrices and three sizes, whose accesses are all in bounds.
type kernel struct {
	*rand.Rand
	name    string
	dialect string // of its loops
	dense   bool   // the matrices have the identity layout
	wild    int    // how many in 100 choices ignore what would keep the loops independent

	text     strings.Builder
	names    int
	counters []string
	values   []string // floats that are in scope
	target   string   // the matrix that is being written
}

func newKernel(r *rand.Rand, name string) *kernel {
	k := &kernel{Rand: r, name: name, dense: r.IntN(3) > 0}
	k.dialect, k.wild = pick(r, "affine", "scf"), pick(r, 0, 5, 15, 40)
	k.line("func.func @%s(%%a: %[2]s, %%b: %[2]s, %%c: %[2]s, %%d: %[2]s, %%n: index, %%m: index, %%p: index) {",
		name, k.matrixType())
	k.line("%%half = arith.constant 0.5 : f32")
	k.line("%%cell = memref.alloca() : memref<f32>")
	k.line("memref.store %%half, %%cell[] : memref<f32>")
	k.loop(func() { k.block(1 + r.IntN(2)) })
	if r.IntN(2) == 0 {
		k.line("memref.store %s, %%d[%[2]s, %[2]s] : %s", k.readCell("%cell"), k.number(side-1), k.matrixType())
	}
	k.line("return\n}")
	return k
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (k *kernel) isWild() bool { return k.IntN(100) < k.wild }

func (k *kernel) matrixType() string {
	if k.dense {
		return fmt.Sprintf("memref<%dx%[1]dxf32>", side)
	}
	return "memref<?x?xf32, strided<[?, ?]>>"
}

func (k *kernel) line(format string, args ...any) { fmt.Fprintf(&k.text, format+"\n", args...) }

func (k *kernel) newName() string {
	k.names++
	return fmt.Sprintf("%%v%d", k.names)
}

// op writes an op with one result, and returns that.
func (k *kernel) op(format string, args ...any) string {
	name := k.newName()
	k.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (k *kernel) number(n int) string { return k.op("arith.constant %d : index", n) }

// block writes statements, and loops that go at most this much deeper.
func (k *kernel) block(depth int) {
	for range pick(k.Rand, 1, 1, 1, 2, 2, 3) {
		if k.target == "" || k.IntN(3) == 0 {
			k.target = pick(k.Rand, matrices[2:]...)
		}
		switch choice := k.IntN(10); {
		case depth > 0 && choice < 6:
			k.loop(func() { k.block(depth - 1) })
		case depth > 0 && choice < 9:
			k.reduction(depth)
		case choice == 0:
			k.values = append(k.values, k.load(k.element(k.source())))
		default:
			k.update(k.product())
		}
	}
}

// update stores a value, perhaps with what the element holds.
func (k *kernel) update(value string) {
	place := k.element(k.target)
	if k.IntN(3) > 0 {
		value = k.op("arith.addf %s, %s : f32", k.load(place), value)
	}
	if k.IntN(8) == 0 {
		k.values = append(k.values, value)
	}
	k.line("%s.store %s, %s : %s", k.memory(), value, place, k.matrixType())
}

// reduction sums products in carried values or in a scalar in memory, and stores the sum.
func (k *kernel) reduction(depth int) {
	place, start := k.element(k.target), "%half"
	if k.IntN(2) == 0 {
		start = k.load(place)
	}
	sum := pick(k.Rand, k.carriedSum, k.carriedSum, k.sumInCell, k.twoSums)(start, depth)
	switch k.IntN(4) {
	case 0:
		k.update(sum)
		return
	case 1:
		sum = k.op("arith.mulf %s, %s : f32", sum, k.load(place))
	}
	k.line("%s.store %s, %s : %s", k.memory(), sum, place, k.matrixType())
}

func (k *kernel) carriedSum(start string, depth int) string {
	if k.dialect == "scf" && k.IntN(4) == 0 {
		return k.parallelSum(start)
	}
	return k.carry([]string{start}, func(current []string) []string {
		if depth > 1 && k.IntN(2) == 0 {
			return []string{k.carriedSum(current[0], depth-1)}
		}
		if k.isWild() {
			k.update(current[0])
		}
		return []string{k.op("arith.addf %s, %s : f32", current[0], k.product())}
	})[0]
}

func (k *kernel) parallelSum(start string) string {
	sum, counter, x, y := k.newName(), k.newName(), k.newName(), k.newName()
	from, to, step := k.scfRange()
	k.line("%s = scf.parallel (%s) = (%s) to (%s) step (%s) init (%s) -> f32 {", sum, counter, from, to, step, start)
	k.inside([]string{counter}, func() {
		k.line("scf.reduce(%s : f32) {\n^bb0(%s: f32, %s: f32):", k.product(), x, y)
		k.line("scf.reduce.return %s : f32\n}", k.op("arith.addf %s, %s : f32", x, y))
	})
	return sum
}

func (k *kernel) twoSums(start string, _ int) string {
	sums := k.carry([]string{start, "%half"}, func(current []string) []string {
		first := k.op("arith.addf %s, %s : f32", current[0], k.product())
		second := k.op("arith.subf %s, %s : f32", current[1], pick(k.Rand, current[0], first, k.product()))
		return pick(k.Rand, []string{first, second}, []string{first, second}, []string{current[1], first})
	})
	return k.op("arith.subf %s, %s : f32", sums[0], sums[1])
}

func (k *kernel) sumInCell(start string, _ int) string {
	cell := "%cell"
	if k.IntN(2) == 0 {
		cell = k.op("memref.alloca() : memref<f32>")
	}
	if cell != "%cell" || !k.isWild() {
		k.line("memref.store %s, %s[] : memref<f32>", start, cell)
	}
	k.loop(func() {
		sum := k.op("arith.addf %s, %s : f32", k.readCell(cell), k.product())
		k.line("memref.store %s, %s[] : memref<f32>", sum, cell)
	})
	return k.readCell(cell)
}

func (k *kernel) readCell(cell string) string { return k.op("memref.load %s[] : memref<f32>", cell) }

func (k *kernel) product() string { return k.op("arith.mulf %s, %s : f32", k.factor(), k.factor()) }

func (k *kernel) factor() string {
	switch choice := k.IntN(12); {
	case choice < 3 && len(k.values) > 0:
		return pick(k.Rand, k.values...)
	case choice == 3:
		counter := k.op("arith.index_cast %s : index to i32", pick(k.Rand, k.counters...))
		return k.op("arith.sitofp %s : i32 to f32", counter)
	}
	return k.load(k.element(k.source()))
}

func (k *kernel) source() string {
	if k.isWild() {
		return pick(k.Rand, matrices...)
	}
	return pick(k.Rand, matrices[:2]...)
}

func (k *kernel) memory() string {
	if k.dialect == "affine" {
		return "affine"
	}
	return "memref"
}

func (k *kernel) load(place string) string {
	return k.op("%s.load %s : %s", k.memory(), place, k.matrixType())
}

// element picks the row of what is written by the outermost counter, unless it is wild.
func (k *kernel) element(matrix string) string {
	row, column := pick(k.Rand, k.counters...), pick(k.Rand, k.counters...)
	isWritten := slices.Index(matrices, matrix) >= 2
	if isWritten && !k.isWild() {
		row, column = k.counters[0], k.counters[min(1+k.IntN(4)/3, len(k.counters)-1)]
	}
	if !isWritten && k.IntN(3) == 0 || k.isWild() {
		row = k.shifted(row)
	}
	if !isWritten && k.IntN(3) == 0 || k.isWild() {
		column = k.shifted(column)
	}
	return fmt.Sprintf("%s[%s, %s]", matrix, row, column)
}

func (k *kernel) shifted(counter string) string {
	offset := 1 + k.IntN(side-longest)
	switch choice := k.IntN(6); {
	case choice == 0:
		return k.number(offset)
	case choice == 1:
		return k.op("affine.apply affine_map<(i) -> (%d - i)>(%s)", longest, counter)
	case k.dialect == "affine":
		return fmt.Sprint(counter, " + ", offset)
	case choice == 2:
		narrow := k.op("arith.index_cast %s : index to i8", counter)
		sum := k.op("arith.addi %s, %s : i8", narrow, k.op("arith.constant %d : i8", offset))
		return k.op("arith.index_cast %s : i8 to index", sum)
	}
	return k.op("arith.addi %s, %s : index", counter, k.number(offset))
}
