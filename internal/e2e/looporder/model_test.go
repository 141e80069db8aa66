package looporder

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// A run is one call of a kernel, on views of one piece of memory.
type run struct {
	*kernel
	extents  []int
	views    []view
	elements int
}

type view struct {
	first          int
	sizes, strides []int
}

func newRun(r *rand.Rand, k *kernel) run {
	call := run{kernel: k, extents: k.runExtents(r)}
	if loop := r.IntN(len(k.extents)); k.extents[loop] == 0 && r.IntN(12) == 0 {
		call.extents[loop] = 0
	}
	overlap, reversed := r.IntN(4) == 0, r.IntN(4) == 0
	if k.form == "copy" && k.mayBeOneMove() {
		overlap = false
	}
	for _, o := range k.operands {
		v := view{sizes: o.sizes(call.extents)}
		v.strides = o.strides(r, v.sizes, reversed)
		var low, high int
		for dim, size := range v.sizes {
			low, high = low+min((size-1)*v.strides[dim], 0), high+max((size-1)*v.strides[dim], 0)
		}
		start := call.elements
		if overlap {
			start = pick(r, 0, 1, 2, 17, max(start-1, 0), r.IntN(start+1))
		}
		v.first, call.elements = start-low, max(call.elements, start-low+high+1)
		call.views = append(call.views, v)
	}
	if k.inPlace {
		call.views[2] = call.views[0]
	}
	return call
}

// mayBeOneMove reports whether the types of a copy could say that both sides are packed, which makes it a memmove.
func (k *kernel) mayBeOneMove() bool {
	return !slices.ContainsFunc(k.operands, func(o operand) bool {
		for dim, size := range o.sizes(k.extents) {
			if !o.identity && size != 1 && (dim != o.fastest || o.step != 1) {
				return true
			}
		}
		return false
	})
}

// strides lays the dimensions out in some order, with gaps, steps, reversals, and now and then on top of each other.
func (o operand) strides(r *rand.Rand, sizes []int, reversed bool) []int {
	order := slices.Sorted(slices.Values(r.Perm(len(sizes)))) // from the fastest dimension on
	step, regular := 1, o.identity || r.IntN(3) > 0
	switch {
	case o.identity || regular && !reversed && r.IntN(5) > 0:
		slices.Reverse(order)
	case !regular:
		order, step = r.Perm(len(sizes)), pick(r, 1, 1, 1, 2, -1)
	}
	if o.fastest >= 0 {
		order, step = append([]int{o.fastest}, slices.DeleteFunc(order, func(dim int) bool { return dim == o.fastest })...), o.step
	}
	strides := make([]int, len(sizes))
	for _, dim := range order {
		strides[dim], step = step, max(step, -step)*sizes[dim]
		if !regular {
			step = pick(r, step, step, step+1, step+5, -step, -step, step-1, pick(r, 0, 1, step))
		}
	}
	return strides
}

// input spells the run for the driver.
func (c run) input(number int) string {
	floats := map[bool]int{true: 1}[c.elem == "f32"]
	text := fmt.Sprint(number, c.bytes(), floats, c.elements, len(c.views))
	for _, v := range c.views {
		text += " " + join(slices.Concat([]int{len(v.sizes), v.first}, v.sizes, v.strides), " ", func(_, n int) string { return fmt.Sprint(n) })
	}
	return text + "\n"
}

func (k *kernel) bytes() int { return map[string]int{"i8": 1, "i32": 4, "i64": 8, "f32": 4}[k.elem] }

// want returns the driver's hash of the memory after visiting the points in row-major order. It is not to be trusted
// if a NaN arose, whose sign is not defined.
func (c run) want() (hash uint64, trusted bool) {
	var bits []uint64
	trusted = true
	if c.elem == "f32" {
		for _, x := range simulate(c, 7, float32(0.75)) {
			bits, trusted = append(bits, uint64(math.Float32bits(x))), trusted && !math.IsNaN(float64(x))
		}
	} else {
		for _, n := range simulate(c, 1, int64(3)) {
			bits = append(bits, uint64(n)&(math.MaxUint64>>(64-8*c.bytes())))
		}
	}
	for _, b := range bits {
		hash = (hash^hash>>31)*1099511628211 + b
	}
	return hash, trusted
}

func simulate[T int64 | float32](c run, divisor, factor T) []T {
	memory := make([]T, c.elements)
	for i := range memory {
		memory[i] = T(i*7919%251-125) / divisor
	}
	if slices.Contains(c.extents, 0) {
		return memory
	}
	inputs, point := len(c.views)-c.outputs, make([]int, len(c.extents))
	places, elements := make([]int, len(c.views)), make([]T, len(c.views))
	for {
		for i, v := range c.views {
			places[i] = v.first
			for dim, index := range c.operands[i].indices {
				for _, t := range index {
					places[i] += point[t.loop] * t.factor * v.strides[dim]
				}
			}
			elements[i] = memory[places[i]]
		}
		x := elements[0]
		if inputs == 2 {
			x -= elements[1]
		}
		if c.counted >= 0 {
			x += T(point[c.counted])
		}
		for i := inputs; i < len(places); i++ {
			if memory[places[i]] = x; c.form != "copy" {
				memory[places[i]] = T(elements[i]*factor) + x // the conversion forbids fusing
			}
		}
		loop := len(point) - 1
		for ; loop >= 0 && point[loop] == c.extents[loop]-1; loop-- {
			point[loop] = 0
		}
		if loop < 0 {
			return memory
		}
		point[loop]++
	}
}
